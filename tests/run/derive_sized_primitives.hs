{-# LANGUAGE MagicHash #-}
-- Derived Eq, Ord and Show for fields of the sized primitive types.
import GHC.Exts

data Signed = Signed Int8# Int16# Int32# deriving (Eq, Ord, Show)
data Unsigned = Unsigned {a :: Word8#, b :: Word16#, c :: Word32#} deriving (Eq, Ord, Show)
data Wide = Wide Int64# Word64# deriving (Eq, Ord)
data Mixed = Int8# :+ Int# deriving Show

signed :: Int -> Signed
signed (I# n) = Signed (intToInt8# n) (intToInt16# n) (intToInt32# n)

unsigned :: Word -> Unsigned
unsigned (W# n) = Unsigned (wordToWord8# n) (wordToWord16# n) (wordToWord32# n)

wide :: Int -> Word -> Wide
wide (I# n) (W# m) = Wide (intToInt64# n) (wordToWord64# m)

compareAll :: Ord a => [a] -> IO ()
compareAll values = mapM_ (\x -> print [(compare x y, x == y, x < y) | y <- values]) values

report :: (Ord a, Show a) => [a] -> IO ()
report values = mapM_ (print . Just) values >> compareAll values

main :: IO ()
main = do
  report (map signed [0, -1, 200, 256, 65536, minBound])
  report (map unsigned [0, 200, 256, 2 ^ 32, 2 ^ 63, maxBound])
  compareAll [wide 0 1, wide 0 maxBound, wide minBound 0, wide (2 ^ 40) 0]
  print (intToInt8# -3# :+ -4#)
