{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | The classes of real, integral and fractional numbers, and ratios.
module GHC.Real
  ( Real (..), Integral (..), Fractional (..), RealFrac (..)
  , Ratio (..), Rational, (%), numerator, denominator, reduce, infinity, notANumber, ratioPrec, ratioPrec1
  , fromIntegral, realToFrac, even, odd, (^), (^^), gcd, lcm, showSigned
  , numericEnumFrom, numericEnumFromThen, numericEnumFromTo, numericEnumFromThenTo
  , integralEnumFrom, integralEnumFromThen, integralEnumFromTo, integralEnumFromThenTo
  , divZeroError, overflowError, underflowError, ratioZeroDenominatorError
  , compareWithZero, positivePower, applyTimes
  , mkRationalBase2, mkRationalBase10
  ) where

import GHC.Base
import GHC.Enum
import {-# SOURCE #-} GHC.Exception.Type
import GHC.List
import GHC.Num
import GHC.Show

infixr 8 ^, ^^
infixl 7 /, %, :%, `quot`, `rem`, `div`, `mod`

-- | Numbers that are rational.
class (Num a, Ord a) => Real a where
  toRational :: a -> Rational

-- | Whole numbers. 'quot' rounds towards zero and 'div' rounds down.
class (Real a, Enum a) => Integral a where
  quot, rem, div, mod :: a -> a -> a
  quotRem, divMod :: a -> a -> (a, a)
  toInteger :: a -> Integer
  quot x y = case quotRem x y of (q, _) -> q
  rem x y = case quotRem x y of (_, r) -> r
  div x y = case divMod x y of (q, _) -> q
  mod x y = case divMod x y of (_, r) -> r
  divMod x y = case quotRem x y of
    result@(q, r) -> if signum r == negate (signum y) then (q - 1, r + y) else result
  {-# MINIMAL quotRem, toInteger #-}

-- | Numbers that can be divided.
class Num a => Fractional a where
  (/) :: a -> a -> a
  recip :: a -> a
  fromRational :: Rational -> a
  x / y = x * recip y
  recip x = 1 / x
  {-# MINIMAL fromRational, (recip | (/)) #-}

-- | Fractions that can be rounded. 'round' takes a half to the even neighbour.
class (Real a, Fractional a) => RealFrac a where
  properFraction :: Integral b => a -> (b, a)
  truncate, round, ceiling, floor :: Integral b => a -> b
  truncate x = case properFraction x of (whole, _) -> whole
  round x = case properFraction x of
    (whole, part) ->
      let away = if part < 0 then whole - 1 else whole + 1
       in case compare (abs part) 0.5 of
            LT -> whole
            EQ -> if even whole then whole else away
            GT -> away
  ceiling x = case properFraction x of (whole, part) -> if part > 0 then whole + 1 else whole
  floor x = case properFraction x of (whole, part) -> if part < 0 then whole - 1 else whole
  {-# MINIMAL properFraction #-}

-- | Values that raise an arithmetic exception.
divZeroError, overflowError, underflowError, ratioZeroDenominatorError :: a
{-# NOINLINE divZeroError #-}
divZeroError = raise# divZeroException
{-# NOINLINE overflowError #-}
overflowError = raise# overflowException
{-# NOINLINE underflowError #-}
underflowError = raise# underflowException
{-# NOINLINE ratioZeroDenominatorError #-}
ratioZeroDenominatorError = raise# ratioZeroDenomException

-- * Whole numbers

instance Real Int where
  toRational x = toInteger x :% 1

-- The machine traps on minBound divided by -1, even for the remainder.
instance Integral Int where
  {-# INLINE quot #-}
  quot !x y
    | y == 0 = divZeroError
    | y == -1 = checkedNegate x
    | otherwise = quotInt x y
  {-# INLINE rem #-}
  rem !x y
    | y == 0 = divZeroError
    | y == -1 = 0
    | otherwise = remInt x y
  {-# INLINE div #-}
  div !x y
    | y == 0 = divZeroError
    | y == -1 = checkedNegate x
    | otherwise = divInt x y
  {-# INLINE mod #-}
  mod !x y
    | y == 0 = divZeroError
    | y == -1 = 0
    | otherwise = modInt x y
  {-# INLINE quotRem #-}
  quotRem !x y
    | y == 0 = divZeroError
    | y == -1 && x == minInt = (overflowError, 0)
    | otherwise = quotRemInt x y
  {-# INLINE divMod #-}
  divMod !x y
    | y == 0 = divZeroError
    | y == -1 && x == minInt = (overflowError, 0)
    | otherwise = divModInt x y
  {-# INLINE toInteger #-}
  toInteger (I# i) = IS i

checkedNegate :: Int -> Int
{-# INLINE checkedNegate #-}
checkedNegate x = if x == minInt then overflowError else negate x

instance Real Word where
  toRational x = toInteger x :% 1

instance Integral Word where
  quot (W# x) divisor@(W# y) = if divisor == 0 then divZeroError else W# (quotWord# x y)
  rem (W# x) divisor@(W# y) = if divisor == 0 then divZeroError else W# (remWord# x y)
  quotRem (W# x) divisor@(W# y)
    | divisor == 0 = divZeroError
    | otherwise = case quotRemWord# x y of (# q, r #) -> (W# q, W# r)
  div = quot
  mod = rem
  divMod = quotRem
  {-# INLINE toInteger #-}
  toInteger (W# w) = integerFromWord# w

instance Real Integer where
  toRational x = x :% 1

instance Integral Integer where
  quot !x y = if integerIsZero y then divZeroError else integerQuot x y
  rem !x y = if integerIsZero y then divZeroError else integerRem x y
  div !x y = if integerIsZero y then divZeroError else integerDiv x y
  mod !x y = if integerIsZero y then divZeroError else integerMod x y
  quotRem !x y = if integerIsZero y then divZeroError else case integerQuotRem# x y of (# q, r #) -> (q, r)
  divMod !x y = if integerIsZero y then divZeroError else case integerDivMod# x y of (# q, r #) -> (q, r)
  toInteger x = x

instance Real Natural where
  toRational x = toInteger x :% 1

instance Integral Natural where
  quot !x y = if naturalIsZero y then divZeroError else naturalQuot x y
  rem !x y = if naturalIsZero y then divZeroError else naturalRem x y
  quotRem x y = case quotRem (toInteger x) (toInteger y) of (q, r) -> (integerToNatural q, integerToNatural r)
  div = quot
  mod = rem
  divMod = quotRem
  toInteger = integerFromNatural

-- | Converts a whole number to any numeric type.
fromIntegral :: (Integral a, Num b) => a -> b
{-# INLINE fromIntegral #-}
fromIntegral x = fromInteger (toInteger x)

-- | Converts a real number to any fractional type.
realToFrac :: (Real a, Fractional b) => a -> b
{-# INLINE [1] realToFrac #-}
realToFrac x = fromRational (toRational x)

-- | Whether a number is divisible by two, and whether it is not.
even, odd :: Integral a => a -> Bool
{-# INLINE even #-}
even n = n `rem` 2 == 0
{-# INLINE odd #-}
odd n = not (even n)

-- | Raises a number to a power that is not negative.
(^) :: (Num a, Integral b) => a -> b -> a
{-# INLINE [1] (^) #-}
x ^ n = power x n

power :: (Num a, Integral b) => a -> b -> a
power x n
  | n < 0 = errorWithoutStackTrace "Negative exponent"
  | n == 0 = 1
  | otherwise = squareAndMultiply (*) x n

{-# RULES
"square/Int" forall x. x ^ (2 :: Int) = let y = x in y * y
"square/Integer" forall x. x ^ (2 :: Integer) = let y = x in y * y
"cube/Int" forall x. x ^ (3 :: Int) = let y = x in y * y * y
"cube/Integer" forall x. x ^ (3 :: Integer) = let y = x in y * y * y
  #-}

squareAndMultiply :: Integral b => (a -> a -> a) -> a -> b -> a
{-# INLINE squareAndMultiply #-}
squareAndMultiply times = start
  where
    start x n
      | even n = start (times x x) (n `quot` 2)
      | n == 1 = x
      | otherwise = continue (times x x) (n `quot` 2) x
    continue x n total
      | even n = continue (times x x) (n `quot` 2) total
      | n == 1 = times x total
      | otherwise = continue (times x x) (n `quot` 2) (times x total)

-- | Combines a positive number of copies of a value with an associative operation.
positivePower :: Integral b => (a -> a -> a) -> a -> b -> a
positivePower times x n = squareAndMultiply times x n

-- | The sign of a number.
compareWithZero :: Integral b => b -> Ordering
compareWithZero n = compare n 0

-- | Applies a function a number of times, lazily.
applyTimes :: Integral b => b -> (a -> a) -> a -> a
applyTimes n f x = if n <= 0 then x else f (applyTimes (n - 1) f x)

-- | Raises a number to any whole power.
(^^) :: (Fractional a, Integral b) => a -> b -> a
x ^^ n = if n >= 0 then x ^ n else recip (x ^ negate n)

-- | The greatest common divisor and the least common multiple.
gcd, lcm :: Integral a => a -> a -> a
{-# INLINE [1] gcd #-}
gcd x y = euclid (abs x) (abs y)
lcm _ 0 = 0
lcm 0 _ = 0
lcm x y = abs ((x `quot` gcd x y) * y)

euclid :: Integral a => a -> a -> a
euclid x y = if y == 0 then x else euclid y (x `rem` y)

{-# RULES "gcd/Integer" gcd = integerGcd #-}

-- | Shows a number, given how to show one that is not negative.
showSigned :: Real a => (a -> ShowS) -> Int -> a -> ShowS
showSigned showMagnitude context x
  | x < 0 = showParen (context > 6) (showChar '-' . showMagnitude (negate x))
  | otherwise = showMagnitude x

-- * Ratios

-- | A fraction in its lowest terms, with a positive denominator.
data Ratio a = !a :% !a
  deriving (Eq)

-- | Exact fractions.
type Rational = Ratio Integer

-- | The precedence of '%', and of its operands.
ratioPrec, ratioPrec1 :: Int
ratioPrec = 7
ratioPrec1 = 8

-- | The ratios that 'fromRational' takes to infinity and to NaN.
infinity, notANumber :: Rational
infinity = 1 :% 0
notANumber = 0 :% 0

-- | The ratio of two numbers.
(%) :: Integral a => a -> a -> Ratio a
x % y = reduce (x * signum y) (abs y)

-- | The ratio of two numbers, of which the second is not negative.
reduce :: Integral a => a -> a -> Ratio a
reduce x y
  | y == 0 = ratioZeroDenominatorError
  | otherwise = let common = gcd x y in (x `quot` common) :% (y `quot` common)

-- | The parts of a ratio in its lowest terms.
numerator, denominator :: Ratio a -> a
numerator (x :% _) = x
denominator (_ :% y) = y

instance Integral a => Ord (Ratio a) where
  (a :% b) <= (c :% d) = a * d <= c * b
  (a :% b) < (c :% d) = a * d < c * b

instance Integral a => Num (Ratio a) where
  (a :% b) + (c :% d) = reduce (a * d + c * b) (b * d)
  (a :% b) - (c :% d) = reduce (a * d - c * b) (b * d)
  (a :% b) * (c :% d) = reduce (a * c) (b * d)
  negate (a :% b) = negate a :% b
  abs (a :% b) = abs a :% b
  signum (a :% _) = signum a :% 1
  fromInteger n = fromInteger n :% 1

instance Integral a => Fractional (Ratio a) where
  (a :% b) / (c :% d) = (a * d) % (b * c)
  recip (a :% b)
    | a == 0 = ratioZeroDenominatorError
    | a < 0 = negate b :% negate a
    | otherwise = b :% a
  fromRational (a :% b) = fromInteger a % fromInteger b

instance Integral a => Real (Ratio a) where
  toRational (a :% b) = toInteger a :% toInteger b

instance Integral a => RealFrac (Ratio a) where
  properFraction (a :% b) = let (q, r) = quotRem a b in (fromIntegral q, r :% b)

instance Show a => Show (Ratio a) where
  showsPrec context (a :% b) =
    showParen (context > ratioPrec) (showsPrec ratioPrec1 a . showString " % " . showsPrec ratioPrec1 b)

instance Integral a => Enum (Ratio a) where
  succ x = x + 1
  pred x = x - 1
  toEnum n = fromIntegral n :% 1
  fromEnum x = fromInteger (truncate x)
  enumFrom = numericEnumFrom
  enumFromThen = numericEnumFromThen
  enumFromTo = numericEnumFromTo
  enumFromThenTo = numericEnumFromThenTo

-- * Ranges

-- Each element is computed from the first, so that rounding errors do not add up.

-- | 'enumFrom' for fractions.
numericEnumFrom :: Fractional a => a -> [a]
{-# INLINE numericEnumFrom #-}
numericEnumFrom first = indexed (\index -> first + index)

-- | 'enumFromThen' for fractions.
numericEnumFromThen :: Fractional a => a -> a -> [a]
{-# INLINE numericEnumFromThen #-}
numericEnumFromThen first second = let step = second - first in indexed (\index -> first + index * step)

indexed :: Num a => (a -> a) -> [a]
{-# INLINE indexed #-}
indexed element = build (\cons _ -> let go index = let !x = element index in x `cons` go (index + 1) in go 0)

-- | 'enumFromTo' for fractions, which goes up to half a step past the limit.
numericEnumFromTo :: (Ord a, Fractional a) => a -> a -> [a]
{-# INLINE numericEnumFromTo #-}
numericEnumFromTo first limit = let end = limit + 1 / 2 in takeWhile (<= end) (numericEnumFrom first)

-- | 'enumFromThenTo' for fractions, which goes up to half a step past the limit.
numericEnumFromThenTo :: (Ord a, Fractional a) => a -> a -> a -> [a]
{-# INLINE numericEnumFromThenTo #-}
numericEnumFromThenTo first second limit = takeWhile within (numericEnumFromThen first second)
  where
    end = limit + (second - first) / 2
    within x = if second >= first then x <= end else x >= end

-- | 'enumFrom' by way of 'Integer'.
integralEnumFrom :: (Integral a, Bounded a) => a -> [a]
integralEnumFrom x = integralEnumFromTo x maxBound

-- | 'enumFromThen' by way of 'Integer'.
integralEnumFromThen :: (Integral a, Bounded a) => a -> a -> [a]
integralEnumFromThen x y = integralEnumFromThenTo x y (if y >= x then maxBound else minBound)

-- | 'enumFromTo' by way of 'Integer'.
integralEnumFromTo :: Integral a => a -> a -> [a]
integralEnumFromTo x z = map fromInteger (enumFromTo (toInteger x) (toInteger z))

-- | 'enumFromThenTo' by way of 'Integer'.
integralEnumFromThenTo :: Integral a => a -> a -> a -> [a]
integralEnumFromThenTo x y z = map fromInteger (enumFromThenTo (toInteger x) (toInteger y) (toInteger z))

-- | A hexadecimal literal whose exponent is too large to apply while compiling.
mkRationalBase2 :: Rational -> Integer -> Rational
mkRationalBase2 mantissa scale = mantissa * 2 ^^ scale

-- | A decimal literal whose exponent is too large to apply while compiling.
mkRationalBase10 :: Rational -> Integer -> Rational
mkRationalBase10 mantissa scale = mantissa * 10 ^^ scale
