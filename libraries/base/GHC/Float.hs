{-# LANGUAGE MagicHash, UnboxedTuples, UnliftedFFITypes #-}
{-# OPTIONS_GHC -Wno-orphans #-}

-- | The numeric instances of 'Float' and 'Double', and conversions to and from them.
module GHC.Float
  ( module GHC.Float.Class, module GHC.Float.Digits, Float (..), Double (..), Float#, Double#
  , double2Int, int2Double, float2Int, int2Float, word2Double, word2Float, double2Float, float2Double
  , castDoubleToWord64, castWord64ToDouble, castFloatToWord32, castWord32ToFloat
  , integerToDouble#, integerToFloat#, rationalToDouble, rationalToFloat, fromRat
  , truncateDouble, roundDouble, floorDouble, ceilingDouble, properFractionDouble
  , eqDouble, eqFloat, negateDouble, expDouble, expm1Double, logDouble, log1pDouble, sqrtDouble, sinDouble
  , cosDouble, tanDouble, asinDouble, acosDouble, atanDouble, sinhDouble, coshDouble, tanhDouble, asinhDouble
  , acoshDouble, atanhDouble, fabsDouble, plusDouble, minusDouble, timesDouble, divideDouble, powerDouble, ltDouble
  , leDouble, gtDouble, geDouble, isDoubleNaN, isDoubleInfinite, isDoubleDenormalized, isDoubleNegativeZero
  , isDoubleFinite, negateFloat, expFloat, expm1Float, logFloat, log1pFloat, sqrtFloat, sinFloat, cosFloat
  , tanFloat, asinFloat, acosFloat, atanFloat, sinhFloat, coshFloat, tanhFloat, asinhFloat, acoshFloat, atanhFloat
  , fabsFloat, plusFloat, minusFloat, timesFloat, divideFloat, powerFloat, ltFloat, leFloat, gtFloat, geFloat
  , isFloatNaN, isFloatInfinite, isFloatDenormalized, isFloatNegativeZero, isFloatFinite, truncateFloat, roundFloat
  , floorFloat, ceilingFloat, properFractionFloat
  ) where

import GHC.Base
import GHC.Bits
import GHC.Enum
import GHC.Float.Class
import GHC.Float.Digits
import GHC.Num
import GHC.Real
import GHC.Show
import GHC.Word

-- * Double

instance Num Double where
  D# x + D# y = D# (x +## y)
  D# x - D# y = D# (x -## y)
  D# x * D# y = D# (x *## y)
  negate (D# x) = D# (negateDouble# x)
  abs (D# x) = D# (fabsDouble# x)
  signum x
    | x > D# 0.0## = D# 1.0##
    | x < D# 0.0## = D# -1.0##
    | otherwise = x
  {-# INLINE fromInteger #-}
  fromInteger n = D# (integerToDouble# n)

instance Real Double where
  toRational x = exactRatio (decodeFloat x)

instance Fractional Double where
  D# x / D# y = D# (x /## y)
  {-# INLINE fromRational #-}
  fromRational (n :% d) = rationalToDouble n d

instance RealFrac Double where
  {-# INLINE properFraction #-}
  properFraction = properFractionDouble
  {-# INLINE truncate #-}
  truncate = truncateDouble
  {-# INLINE round #-}
  round = roundDouble
  {-# INLINE floor #-}
  floor = floorDouble
  {-# INLINE ceiling #-}
  ceiling = ceilingDouble

instance Floating Double where
  pi = D# 3.141592653589793238##
  exp (D# x) = D# (expDouble# x)
  log (D# x) = D# (logDouble# x)
  sqrt (D# x) = D# (sqrtDouble# x)
  sin (D# x) = D# (sinDouble# x)
  cos (D# x) = D# (cosDouble# x)
  tan (D# x) = D# (tanDouble# x)
  asin (D# x) = D# (asinDouble# x)
  acos (D# x) = D# (acosDouble# x)
  atan (D# x) = D# (atanDouble# x)
  sinh (D# x) = D# (sinhDouble# x)
  cosh (D# x) = D# (coshDouble# x)
  tanh (D# x) = D# (tanhDouble# x)
  asinh (D# x) = D# (asinhDouble# x)
  acosh (D# x) = D# (acoshDouble# x)
  atanh (D# x) = D# (atanhDouble# x)
  log1p (D# x) = D# (log1pDouble# x)
  expm1 (D# x) = D# (expm1Double# x)
  D# x ** D# y = D# (x **## y)
  log1pexp = accurateLog1pexp
  log1mexp = accurateLog1mexp

instance RealFloat Double where
  floatRadix _ = 2
  floatDigits _ = 53
  floatRange _ = (-1021, 1024)
  decodeFloat x = decodeBits 11 52 (fromIntegral (castDoubleToWord64 x))
  encodeFloat m (I# e) = D# (integerEncodeDouble# m e)
  isNaN x = x /= x
  isInfinite x = abs x > D# 1.7976931348623157e308##
  isDenormalized x = x /= 0 && abs x < D# 2.2250738585072014e-308##
  isNegativeZero x = castDoubleToWord64 x == bit 63
  isIEEE _ = True

instance Show Double where
  showsPrec = showSignedFloat showDouble

instance Enum Double where
  succ x = x + 1
  pred x = x - 1
  toEnum = int2Double
  fromEnum x = fromInteger (truncate x)
  {-# INLINE enumFrom #-}
  enumFrom = numericEnumFrom
  {-# INLINE enumFromThen #-}
  enumFromThen = numericEnumFromThen
  {-# INLINE enumFromTo #-}
  enumFromTo = numericEnumFromTo
  {-# INLINE enumFromThenTo #-}
  enumFromThenTo = numericEnumFromThenTo

-- * Float

instance Num Float where
  F# x + F# y = F# (plusFloat# x y)
  F# x - F# y = F# (minusFloat# x y)
  F# x * F# y = F# (timesFloat# x y)
  negate (F# x) = F# (negateFloat# x)
  abs (F# x) = F# (fabsFloat# x)
  signum x
    | x > F# 0.0# = F# 1.0#
    | x < F# 0.0# = F# -1.0#
    | otherwise = x
  {-# INLINE fromInteger #-}
  fromInteger n = F# (integerToFloat# n)

instance Real Float where
  toRational x = exactRatio (decodeFloat x)

instance Fractional Float where
  F# x / F# y = F# (divideFloat# x y)
  {-# INLINE fromRational #-}
  fromRational (n :% d) = rationalToFloat n d

instance RealFrac Float where
  {-# INLINE properFraction #-}
  properFraction x = case properFractionDouble (float2Double x) of (whole, part) -> (whole, double2Float part)
  {-# INLINE truncate #-}
  truncate x = truncateDouble (float2Double x)
  {-# INLINE round #-}
  round x = roundDouble (float2Double x)
  {-# INLINE floor #-}
  floor x = floorDouble (float2Double x)
  {-# INLINE ceiling #-}
  ceiling x = ceilingDouble (float2Double x)

instance Floating Float where
  pi = F# 3.141592653589793238#
  exp (F# x) = F# (expFloat# x)
  log (F# x) = F# (logFloat# x)
  sqrt (F# x) = F# (sqrtFloat# x)
  sin (F# x) = F# (sinFloat# x)
  cos (F# x) = F# (cosFloat# x)
  tan (F# x) = F# (tanFloat# x)
  asin (F# x) = F# (asinFloat# x)
  acos (F# x) = F# (acosFloat# x)
  atan (F# x) = F# (atanFloat# x)
  sinh (F# x) = F# (sinhFloat# x)
  cosh (F# x) = F# (coshFloat# x)
  tanh (F# x) = F# (tanhFloat# x)
  asinh (F# x) = F# (asinhFloat# x)
  acosh (F# x) = F# (acoshFloat# x)
  atanh (F# x) = F# (atanhFloat# x)
  log1p (F# x) = F# (log1pFloat# x)
  expm1 (F# x) = F# (expm1Float# x)
  F# x ** F# y = F# (powerFloat# x y)
  log1pexp = accurateLog1pexp
  log1mexp = accurateLog1mexp

instance RealFloat Float where
  floatRadix _ = 2
  floatDigits _ = 24
  floatRange _ = (-125, 128)
  decodeFloat x = decodeBits 8 23 (fromIntegral (castFloatToWord32 x))
  encodeFloat m (I# e) = F# (integerEncodeFloat# m e)
  isNaN x = x /= x
  isInfinite x = abs x > F# 3.4028235e38#
  isDenormalized x = x /= 0 && abs x < F# 1.17549435e-38#
  isNegativeZero x = castFloatToWord32 x == bit 31
  isIEEE _ = True

instance Show Float where
  showsPrec = showSignedFloat showFloat

instance Enum Float where
  succ x = x + 1
  pred x = x - 1
  toEnum = int2Float
  fromEnum x = fromInteger (truncate x)
  {-# INLINE enumFrom #-}
  enumFrom = numericEnumFrom
  {-# INLINE enumFromThen #-}
  enumFromThen = numericEnumFromThen
  {-# INLINE enumFromTo #-}
  enumFromTo = numericEnumFromTo
  {-# INLINE enumFromThenTo #-}
  enumFromThenTo = numericEnumFromThenTo

-- | @log (1 + exp x)@ and @log (1 - exp x)@, by whichever formula loses least for the argument.
accurateLog1pexp, accurateLog1mexp :: (Floating a, Ord a) => a -> a
accurateLog1pexp x
  | x <= 18 = log1p (exp x)
  | x <= 100 = x + exp (negate x)
  | otherwise = x
accurateLog1mexp x = if x > negate (log 2) then log (negate (expm1 x)) else log1p (negate (exp x))

-- * Conversions

-- | Truncates a number that fits an 'Int'.
double2Int :: Double -> Int
double2Int (D# x) = I# (double2Int# x)

-- | Truncates a number that fits an 'Int'.
float2Int :: Float -> Int
float2Int (F# x) = I# (float2Int# x)

-- | The nearest 'Double'.
int2Double :: Int -> Double
int2Double (I# i) = D# (int2Double# i)

-- | The nearest 'Float'.
int2Float :: Int -> Float
int2Float (I# i) = F# (int2Float# i)

-- | The nearest 'Double'.
word2Double :: Word -> Double
word2Double (W# w) = D# (word2Double# w)

-- | The nearest 'Float'.
word2Float :: Word -> Float
word2Float (W# w) = F# (word2Float# w)

-- | The nearest 'Float'.
double2Float :: Double -> Float
double2Float (D# x) = F# (double2Float# x)

-- | The same number as a 'Double'.
float2Double :: Float -> Double
float2Double (F# x) = D# (float2Double# x)

-- | The IEEE 754 bits of a 'Double'.
castDoubleToWord64 :: Double -> Word64
castDoubleToWord64 (D# x) = W64# (castDoubleToWord64# x)

-- | The 'Double' with the given IEEE 754 bits.
castWord64ToDouble :: Word64 -> Double
castWord64ToDouble (W64# bits) = D# (castWord64ToDouble# bits)

-- | The IEEE 754 bits of a 'Float'.
castFloatToWord32 :: Float -> Word32
castFloatToWord32 (F# x) = W32# (castFloatToWord32# x)

-- | The 'Float' with the given IEEE 754 bits.
castWord32ToFloat :: Word32 -> Float
castWord32ToFloat (W32# bits) = F# (castWord32ToFloat# bits)

-- | The nearest 'Double'.
integerToDouble# :: Integer -> Double#
{-# INLINE [1] integerToDouble# #-}
integerToDouble# (IS i) = int2Double# i
integerToDouble# n = case nearestDouble n 1 of D# x -> x

-- | The nearest 'Float'.
integerToFloat# :: Integer -> Float#
{-# INLINE [1] integerToFloat# #-}
integerToFloat# (IS i) = int2Float# i
integerToFloat# n = case nearestFloat n 1 of F# x -> x

{-# RULES
"integerToDouble#/Int" forall i. integerToDouble# (IS i) = int2Double# i
"integerToFloat#/Int" forall i. integerToFloat# (IS i) = int2Float# i
"integerToDouble#/Word" forall w. integerToDouble# (integerFromWord# w) = word2Double# w
"integerToFloat#/Word" forall w. integerToFloat# (integerFromWord# w) = word2Float# w
"realToFrac/Double/Double" realToFrac = \x -> x :: Double
"realToFrac/Float/Float" realToFrac = \x -> x :: Float
"realToFrac/Double/Float" realToFrac = double2Float
"realToFrac/Float/Double" realToFrac = float2Double
"realToFrac/Int/Double" realToFrac = int2Double
"realToFrac/Int/Float" realToFrac = int2Float
  #-}

-- Note [Small ratios divide exactly]
-- When both parts of a ratio are exact in the target type, the machine's division rounds correctly.
-- That is the usual case for literals: in overloaded code 0.1 is `fromRational (1 :% 10)`, and once
-- that is specialised and inlined it folds to a constant.

-- | The 'Double' nearest to a ratio whose denominator is not negative.
rationalToDouble :: Integer -> Integer -> Double
{-# INLINE rationalToDouble #-}
rationalToDouble (IS n) (IS d) | fitsIn 53 (I# n) (I# d) = int2Double (I# n) / int2Double (I# d)
rationalToDouble n d = nearestDouble n d

-- | The 'Float' nearest to a ratio whose denominator is not negative.
rationalToFloat :: Integer -> Integer -> Float
{-# INLINE rationalToFloat #-}
rationalToFloat (IS n) (IS d) | fitsIn 24 (I# n) (I# d) = int2Float (I# n) / int2Float (I# d)
rationalToFloat n d = nearestFloat n d

-- | See Note [Small ratios divide exactly].
fitsIn :: Int -> Int -> Int -> Bool
{-# INLINE fitsIn #-}
fitsIn bits n d = unsafeShiftR (abs n .|. d) bits == 0

nearestDouble :: Integer -> Integer -> Double
{-# NOINLINE nearestDouble #-}
nearestDouble n d = fromRat (n :% d)

nearestFloat :: Integer -> Integer -> Float
{-# NOINLINE nearestFloat #-}
nearestFloat n d = fromRat (n :% d)

-- | The binary floating-point number nearest to a ratio, with a half going to the even one.
fromRat :: forall a. RealFloat a => Rational -> a
fromRat (n :% d)
  | d == 0 = encodeFloat (signum n) 0 / encodeFloat 0 0
  | n == 0 = encodeFloat 0 0
  | n < 0 = negate (fromRat (negate n :% d))
  | otherwise = case nearestSignificand (floatDigits sample) lowest n d of (m, e) -> encodeFloat m e
  where
    sample = encodeFloat 0 0 :: a
    (lowest, _) = floatRange sample

nearestSignificand :: Int -> Int -> Integer -> Integer -> (Integer, Int)
nearestSignificand precision lowest n d = case compare (2 * remainder) divisor of
  GT -> (quotient + 1, e)
  EQ | odd quotient -> (quotient + 1, e)
  _ -> (quotient, e)
  where
    scaledBy k = (shiftL n (max (negate k) 0), shiftL d (max k 0))
    guess = fromIntegral (integerLog2 n) - fromIntegral (integerLog2 d)
    magnitude = case scaledBy guess of (a, b) -> if a >= b then guess + 1 else guess
    e = max lowest magnitude - precision
    (dividend, divisor) = scaledBy e
    (quotient, remainder) = quotRem dividend divisor

-- | The significand and exponent in the bits of an IEEE 754 number with the given field widths.
-- Denormal numbers are normalised.
decodeBits :: Int -> Int -> Int -> (Integer, Int)
{-# INLINE decodeBits #-}
decodeBits exponentWidth fractionWidth bits
  | biased /= 0 = result (fraction .|. bit fractionWidth) (biased - 1 + lowest)
  | fraction == 0 = (0, 0)
  | otherwise = result (unsafeShiftL fraction leadingZeros) (lowest - leadingZeros)
  where
    fraction = bits .&. (bit fractionWidth - 1)
    biased = unsafeShiftR bits fractionWidth .&. (bit exponentWidth - 1)
    lowest = 2 - bit (exponentWidth - 1) - fractionWidth
    leadingZeros = countLeadingZeros fraction - (63 - fractionWidth)
    result m !e = let !n = toInteger (if testBit bits (exponentWidth + fractionWidth) then negate m else m) in (n, e)

exactRatio :: (Integer, Int) -> Rational
exactRatio (m, e)
  | e >= 0 = shiftL m e :% 1
  | otherwise = shiftR m common :% bit (negate e - common)
  where
    common = min (negate e) (countTrailingZeros (fromInteger m :: Int))

-- * Rounding

-- | Whether a number may have a fractional part. All that do fit an 'Int'.
isSmall :: Double -> Bool
{-# INLINE isSmall #-}
isSmall x = abs x < wholeFrom

-- | 2^52, from which on every 'Double' is whole.
wholeFrom :: Double
wholeFrom = D# 4503599627370496.0##

-- | Rounds with the given function, or converts a number that is too large to need rounding.
roundWith :: Integral b => (Double -> Int) -> Double -> b
{-# INLINE roundWith #-}
roundWith toInt x = if isSmall x then fromIntegral (toInt x) else fromInteger (largeToInteger x)

largeToInteger :: Double -> Integer
{-# NOINLINE largeToInteger #-}
largeToInteger x = case decodeFloat x of (m, e) -> shiftL m e

-- | The methods of 'RealFrac' for 'Double'.
truncateDouble, roundDouble, floorDouble, ceilingDouble :: Integral b => Double -> b
{-# INLINE [1] truncateDouble #-}
truncateDouble x = roundWith double2Int x
{-# INLINE roundDouble #-}
roundDouble x = roundWith nearest x
  where
    -- The sum has no room for a fraction, so the machine rounds it, with a half going to even.
    nearest y = let big = if y < 0 then negate wholeFrom else wholeFrom in double2Int (y + big - big)
{-# INLINE floorDouble #-}
floorDouble x = roundWith (\y -> let n = double2Int y in if y < int2Double n then n - 1 else n) x
{-# INLINE ceilingDouble #-}
ceilingDouble x = roundWith (\y -> let n = double2Int y in if y > int2Double n then n + 1 else n) x

{-# RULES "truncateDouble/Int" truncateDouble = double2Int #-}

-- | 'properFraction' for 'Double'.
properFractionDouble :: Integral b => Double -> (b, Double)
{-# INLINE properFractionDouble #-}
properFractionDouble x
  | isSmall x = let !n = double2Int x; !part = x - int2Double n + 0 in (fromIntegral n, part)
  | otherwise = (fromInteger (largeToInteger x), 0)

-- * Showing

foreign import ccall unsafe "rhc_shortest_decimal"
  shortestDecimal :: Double# -> MutableByteArray# RealWorld -> IO Int

-- Note [Fast shortest digits]
-- The runtime finds the shortest digits without big numbers. It may choose a decimal that lies
-- exactly half way to the next Double, as 1e23 does, where 'floatToDigits' never does and gives
-- 9.999999999999999e22. Below 2^52 a half-way point has too many digits to be the shortest, so
-- there the two agree.
showDouble :: Double -> ShowS
{-# NOINLINE showDouble #-}
showDouble x@(D# unboxed) rest
  | x > 0 && isSmall x = case runRW# convert of (# _, number #) -> formatDigits FFGeneric Nothing False number ++ rest
  | otherwise = showFloat x rest
  where
    convert s0 = case newByteArray# 8# s0 of
      (# s1, cell #) -> case unIO (shortestDecimal unboxed cell) s1 of
        (# s2, digits #) -> case readIntArray# cell 0# s2 of
          (# s3, e #) -> (# s3, (explode digits [], I# e) #)
    explode :: Int -> [Int] -> [Int]
    explode 0 done = done
    explode n done = case quotRem n 10 of (higher, !digit) -> explode higher (digit : done)

-- * The methods under their own names

-- | The functions of one 'Double'.
negateDouble, expDouble, expm1Double, logDouble, log1pDouble, sqrtDouble, sinDouble, cosDouble,
  tanDouble, asinDouble, acosDouble, atanDouble, sinhDouble, coshDouble, tanhDouble, asinhDouble,
  acoshDouble, atanhDouble, fabsDouble :: Double -> Double
negateDouble = negate
expDouble = exp
expm1Double = expm1
logDouble = log
log1pDouble = log1p
sqrtDouble = sqrt
sinDouble = sin
cosDouble = cos
tanDouble = tan
asinDouble = asin
acosDouble = acos
atanDouble = atan
sinhDouble = sinh
coshDouble = cosh
tanhDouble = tanh
asinhDouble = asinh
acoshDouble = acosh
atanhDouble = atanh
fabsDouble = abs

-- | Arithmetic at 'Double'.
plusDouble, minusDouble, timesDouble, divideDouble, powerDouble :: Double -> Double -> Double
plusDouble = (+)
minusDouble = (-)
timesDouble = (*)
divideDouble = (/)
powerDouble = (**)

-- | The comparisons at 'Double'.
ltDouble, leDouble, gtDouble, geDouble :: Double -> Double -> Bool
ltDouble = (<)
leDouble = (<=)
gtDouble = (>)
geDouble = (>=)

-- | Tests that give 1 or 0.
isDoubleNaN, isDoubleInfinite, isDoubleDenormalized, isDoubleNegativeZero, isDoubleFinite :: Double -> Int
isDoubleNaN = fromEnum . isNaN
isDoubleInfinite = fromEnum . isInfinite
isDoubleDenormalized = fromEnum . isDenormalized
isDoubleNegativeZero = fromEnum . isNegativeZero
isDoubleFinite x = fromEnum (not (isNaN x || isInfinite x))

-- | The functions of one 'Float'.
negateFloat, expFloat, expm1Float, logFloat, log1pFloat, sqrtFloat, sinFloat, cosFloat, tanFloat,
  asinFloat, acosFloat, atanFloat, sinhFloat, coshFloat, tanhFloat, asinhFloat, acoshFloat,
  atanhFloat, fabsFloat :: Float -> Float
negateFloat = negate
expFloat = exp
expm1Float = expm1
logFloat = log
log1pFloat = log1p
sqrtFloat = sqrt
sinFloat = sin
cosFloat = cos
tanFloat = tan
asinFloat = asin
acosFloat = acos
atanFloat = atan
sinhFloat = sinh
coshFloat = cosh
tanhFloat = tanh
asinhFloat = asinh
acoshFloat = acosh
atanhFloat = atanh
fabsFloat = abs

-- | Arithmetic at 'Float'.
plusFloat, minusFloat, timesFloat, divideFloat, powerFloat :: Float -> Float -> Float
plusFloat = (+)
minusFloat = (-)
timesFloat = (*)
divideFloat = (/)
powerFloat = (**)

-- | The comparisons at 'Float'.
ltFloat, leFloat, gtFloat, geFloat :: Float -> Float -> Bool
ltFloat = (<)
leFloat = (<=)
gtFloat = (>)
geFloat = (>=)

-- | Tests that give 1 or 0.
isFloatNaN, isFloatInfinite, isFloatDenormalized, isFloatNegativeZero, isFloatFinite :: Float -> Int
isFloatNaN = fromEnum . isNaN
isFloatInfinite = fromEnum . isInfinite
isFloatDenormalized = fromEnum . isDenormalized
isFloatNegativeZero = fromEnum . isNegativeZero
isFloatFinite x = fromEnum (not (isNaN x || isInfinite x))

-- | The roundings of a 'Float'.
truncateFloat, roundFloat, floorFloat, ceilingFloat :: Integral b => Float -> b
truncateFloat = truncate
roundFloat = round
floorFloat = floor
ceilingFloat = ceiling

-- | The whole and fractional parts of a 'Float'.
properFractionFloat :: Integral b => Float -> (b, Float)
properFractionFloat = properFraction
