-- Showing, reading, rounding and converting floating-point numbers.
import Data.Complex
import Data.List (foldl')
import Data.Word
import GHC.Float (castWord32ToFloat, castWord64ToDouble)
import Numeric

randomBits :: [Word64]
randomBits = take 600 (iterate (\x -> x * 6364136223846793005 + 1442695040888963407) 1)

edges :: RealFloat a => [a]
edges = [0, -0, 0.1, 0.05, 0.5, 1.5, 2.5, -2.5, 0.999, 9.995, 1e7, 9999999, 12345.678, 1e21, 1e23, 5e-324, 1e-45]

digest :: Show a => String -> [a] -> IO ()
digest name results = putStrLn (name ++ " " ++ show (foldl' (\total c -> total * 31 + fromEnum c) 0 (show results)))

check :: (RealFloat a, Show a, Read a) => [a] -> IO ()
check numbers = do
  let finite = filter (\x -> not (isNaN x || isInfinite x)) (edges ++ numbers)
  digest "show" finite
  print (and [read (show x) == x && fromRational (toRational x) == x | x <- finite])
  digest "decode" [(decodeFloat x, exponent x, significand x, scaleFloat 5 x, isDenormalized x) | x <- finite]
  digest "ratio" (map toRational finite)
  digest "round" [[round x, floor x, ceiling x, truncate x, fst (properFraction x)] :: [Integer] | x <- finite]
  digest "fraction" [snd (properFraction x `asTypeOf` (0 :: Integer, x)) | x <- finite]
  digest "digits" [floatToDigits base (abs x) | x <- take 40 finite, base <- [2, 10, 16]]

main :: IO ()
main = do
  check (map castWord64ToDouble randomBits)
  check [fromIntegral (bits `div` 1000003) / 10 ^ (bits `mod` 23) :: Double | bits <- randomBits]
  check [2 ^^ n :: Double | n <- [-1074, -1057 .. 1023] ++ [-30 .. 60]]
  check (map (castWord32ToFloat . fromIntegral . (`div` 65537)) randomBits)
  sequence_
    [ putStrLn (unwords [format decimals x "" | decimals <- [Nothing, Just 0, Just 2], format <- formats])
    | let formats = [showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt]
    , x <- take 14 edges :: [Double]
    ]
  putStrLn (unwords [showHFloat x "" | x <- edges :: [Double]])
  print (map read ["NaN", "-Infinity", "1e400", "1e-400", "1e99999999999999", "0x10", " 2.5e+1 "] :: [Double])
  print [atan2 y x :: Double | y <- [-1, -0, 0, 1], x <- [-1, -0, 0, 1]]
  print ([0.1, 0.2 .. 0.6] :: [Double], [1 .. 3.5] :: [Float], [3, 2 .. 0.6] :: [Double], Just (-0.0 :: Double))
  print (map ($ 0.75) [exp, log, sqrt, sin, atan, tanh, asinh, atanh, log1p, expm1, log1pexp, logBase 2] :: [Double])
  print (map ($ (0.5 :+ (-2))) [(/ (3 :+ 4)), sqrt, exp, log, sin, tan, tanh, asin, acos, atan, acosh, signum, (** 2)] :: [Complex Double])
