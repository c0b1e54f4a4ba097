-- | The classes of floating-point numbers.
module GHC.Float.Class (Floating (..), RealFloat (..)) where

import GHC.Base
import GHC.Num
import GHC.Real

infixr 8 **

-- | Numbers with roots, logarithms and trigonometry.
class Fractional a => Floating a where
  pi :: a
  exp, log, sqrt :: a -> a
  (**), logBase :: a -> a -> a
  sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh :: a -> a
  log1p, expm1, log1pexp, log1mexp :: a -> a
  x ** y = exp (log x * y)
  logBase base x = log x / log base
  sqrt x = x ** 0.5
  tan x = sin x / cos x
  tanh x = sinh x / cosh x
  log1p x = log (1 + x)
  expm1 x = exp x - 1
  log1pexp x = log1p (exp x)
  log1mexp x = log1p (negate (exp x))
  {-# MINIMAL pi, exp, log, sin, cos, asin, acos, atan, sinh, cosh, asinh, acosh, atanh #-}

-- | Numbers stored as a significand and an exponent.
class (RealFrac a, Floating a) => RealFloat a where
  floatRadix :: a -> Integer
  floatDigits :: a -> Int
  floatRange :: a -> (Int, Int)
  decodeFloat :: a -> (Integer, Int)
  encodeFloat :: Integer -> Int -> a
  exponent :: a -> Int
  significand :: a -> a
  scaleFloat :: Int -> a -> a
  isNaN, isInfinite, isDenormalized, isNegativeZero, isIEEE :: a -> Bool
  atan2 :: a -> a -> a
  exponent x = case decodeFloat x of (m, e) -> if m == 0 then 0 else e + floatDigits x
  significand x = case decodeFloat x of (m, _) -> encodeFloat m (negate (floatDigits x))
  scaleFloat n x
    | n == 0 || x == 0 || isNaN x || isInfinite x = x
    | otherwise = case decodeFloat x of (m, e) -> encodeFloat m (e + max (negate reach) (min reach n))
    where
      -- Any further and the result is zero or infinite anyway, but the exponent might wrap around.
      reach = case floatRange x of (lowest, highest) -> highest - lowest + 4 * floatDigits x
  atan2 y x
    | x > 0 = atan (y / x)
    | y > 0 && x == 0 = pi / 2
    | y > 0 && x < 0 = pi + atan (y / x)
    | y < 0 && x <= 0 || isNegativeZero y && leftward = negate (atan2 (negate y) x)
    | y == 0 && leftward = pi
    | y == 0 && x == 0 = y
    | otherwise = x + y
    where
      leftward = x < 0 || isNegativeZero x
  {-# MINIMAL floatRadix, floatDigits, floatRange, decodeFloat, encodeFloat,
              isNaN, isInfinite, isDenormalized, isNegativeZero, isIEEE #-}
