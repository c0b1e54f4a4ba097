-- Integer and Natural around the edges of a machine word, where the fast and slow paths meet.
import Control.Exception
import Control.Monad (unless)
import Data.Bits
import Data.List (foldl')
import Data.Ratio
import Numeric
import Numeric.Natural

samples :: [Integer]
samples = concat [[n, negate n] | base <- bases, n <- [base - 1, base, base + 1]]
  where
    bases = [1, 10, 2 ^ 31, 2 ^ 32, 2 ^ 62, 2 ^ 63, 2 ^ 64, 2 ^ 128, 3 ^ 100, 7 ^ 900]

digest :: Show a => String -> [a] -> IO ()
digest name results = putStrLn (name ++ " " ++ show (foldl' mix 0 (show results)))
  where
    mix total c = total * 31 + fromEnum c

attempt :: Show a => a -> IO ()
attempt x = try (evaluate x) >>= either (\e -> print (e :: SomeException)) print

main :: IO ()
main = do
  let pairs = [(x, y) | x <- samples, y <- samples]
      divisions = filter ((/= 0) . snd) pairs
      distances = [0, 1, 31, 62, 63, 64, 65, 128, 200]
  mapM_ (\(name, f) -> digest name (map (uncurry f) pairs))
    [("+", (+)), ("-", (-)), ("*", (*)), ("gcd", gcd), ("lcm", lcm), ("and", (.&.)), ("or", (.|.)), ("xor", xor)]
  mapM_ (\(name, f) -> digest name (map (uncurry f) divisions)) [("quot", quot), ("rem", rem), ("div", div), ("mod", mod)]
  digest "both" [(quotRem x y, divMod x y) | (x, y) <- divisions]
  digest "order" [(compare x y, x == y, x /= y, x < y, x <= y, x > y, x >= y) | (x, y) <- pairs]
  digest "unary" [(negate x, abs x, signum x, complement x, popCount x, Just x) | x <- samples]
  digest "shift" [(shiftL x n, shiftR x n, testBit x n, setBit x n, clearBit x n) | x <- samples, n <- distances]
  digest "narrow" [(fromInteger x :: Int, fromInteger x :: Word, fromInteger x :: Double) | x <- samples]
  -- GHC 9.6.6 loses the sign of the least Int here, so that one is checked apart.
  unless (encodeFloat (-2 ^ 63) (-70) == (-7.8125e-3 :: Double)) (fail "encodeFloat")
  digest "encode" [encodeFloat x e :: Double | x <- samples, x /= -2 ^ 63, e <- [-1200, -70, 0, 900, 100000]]
  digest "read" [read (show x) == x && readHex (showHex (abs x) "") == [(abs x, "")] | x <- samples]
  let naturals = map fromInteger (filter (>= 0) samples) :: [Natural]
  digest "natural" [(x + y, x * y, minusNaturalMaybe x y, compare x y, x .&. y) | x <- naturals, y <- naturals]
  digest "natural division" [(quotRem x y, div x y, mod x y, gcd x y) | x <- naturals, y <- naturals, y /= 0]
  print (123456789012345678901234567890, -9223372036854775808, 18446744073709551616 :: Natural)
  print ([2 ^ 63 - 2 .. 2 ^ 63 + 1], [3, 1 .. -4], take 3 [5, 5 .. 5], [4, 2 ..] :: [Natural])
  print (3 % 4 + 5 % (-6), recip (-2 % 3), map round [5 % 2, 7 % 2, -5 % 2], [1 % 2, 1 .. 2], approxRational pi 0.001)
  attempt (1 `div` 0 :: Integer)
  attempt (1 - 2 :: Natural)
  attempt (1 % 0 :: Rational)
  attempt (2 ^ (-1) :: Integer)
  attempt (shiftL 1 (-1) :: Integer)
