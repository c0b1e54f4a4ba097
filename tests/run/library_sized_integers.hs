-- Wrapping, division, ranges and bits of the integers of fixed sizes.
import Control.Exception
import Control.Monad
import Data.Bits
import Data.Int
import Data.Ix
import Data.List (foldl')
import Data.Word

outcome :: Show a => a -> IO String
outcome x = (show x <$ evaluate (length (show x))) `catch` \e -> pure (show (e :: SomeException))

check :: forall a. (Integral a, Bounded a, FiniteBits a, Ix a, Show a, Read a) => a -> IO ()
check _ = do
  let (low, high) = (minBound, maxBound) :: (a, a)
      samples = [low, low + 1, high - 1, high] ++ map fromInteger [-7, -1, 0, 1, 2, 7, 100, 0x123456789ABCDEF]
  binary <- forM [(x, y) | x <- samples, y <- samples] $ \(x, y) -> concat <$> sequence
    [ outcome (x + y, x - y, x * y, x .&. y, x .|. y, xor x y, compare x y, take 3 [x, y ..], take 2 [x .. y])
    , outcome (quot x y), outcome (rem x y), outcome (div x y), outcome (mod x y)
    , outcome (quotRem x y), outcome (divMod x y), outcome (snd (divMod x y))
    ]
  let unary =
        [ show (negate x, abs x, signum x, complement x, popCount x, countLeadingZeros x, countTrailingZeros x)
            ++ show (toInteger x, fromIntegral x :: Int8, fromIntegral x :: Double, read (show x) == x)
            ++ show (toIntegralSized x :: Maybe Int16, toIntegralSized x :: Maybe Word64)
            ++ show [(shiftL x n, shiftR x n, rotateL x n, rotateR x n, testBit x n) | n <- [0, 1, 7, 8, 31, 63, 64, 99]]
        | x <- samples
        ]
  print [foldl' (\total c -> total * 31 + fromEnum c) 0 (concat results) | results <- [binary, unary]]
  print ([high - 2 ..], [low + 2, low + 1 ..], [low, 1 .. high] `seq` take 3 [low, 1 .. high], index (2, 9) (5 :: a))
  mapM_ (>>= putStrLn) [outcome (succ high), outcome (pred low), outcome (toEnum (-300) :: a), outcome (fromEnum high)]

main :: IO ()
main = do
  check (0 :: Int) >> check (0 :: Int8) >> check (0 :: Int16) >> check (0 :: Int32) >> check (0 :: Int64)
  check (0 :: Word) >> check (0 :: Word8) >> check (0 :: Word16) >> check (0 :: Word32) >> check (0 :: Word64)
  print (byteSwap16 0x1234, byteSwap32 0x12345678, byteSwap64 1, bitReverse8 3, bitReverse32 1)
