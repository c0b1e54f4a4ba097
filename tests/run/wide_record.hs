-- The selectors of a record with many fields read only their own field, of whatever kind it is.
import Control.Exception
import Data.Word

data Point = Point !Int !Int deriving Show

data Wide = Wide
  { a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16 :: Int
  , byte :: !Word8
  , point :: {-# UNPACK #-} !Point
  , b1, b2, b3, b4, b5, b6, b7, b8, b9, b10, b11, b12, b13, b14, b15, b16 :: !Int
  , unit :: !()
  , ratio :: !Double
  , small :: !Float
  , name :: !String
  , action :: Int -> Int
  }

wide :: Int -> Wide
{-# NOINLINE wide #-}
wide n = Wide n 2 3 4 5 6 7 8 9 10 11 12 13 14 (error "lazy") 16 200 (Point n 5)
  21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 (n + 35) () 0.5 1.5 (show n) (+ n)

main :: IO ()
main = do
  let record = wide 1
  print (map ($ record) [a1, a2, a16, b1, b2, b15, b16])
  print (byte record, point record, unit record, ratio record, small record, name record, action record 2)
  print [(a1 r, b16 r + 1, ratio r, name r) | r <- [wide 2, record {b16 = 7, a1 = 8}]]
  print (length [a15 record, b1 undefined])
  evaluate (a15 record) `catch` \(ErrorCall text) -> 0 <$ putStrLn text
  pure ()
