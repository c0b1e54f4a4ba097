{-# LANGUAGE MagicHash, UnboxedSums, UnboxedTuples, Unsafe #-}

-- | Natural numbers of any size. They share their limbs, and their slow paths, with 'Integer'.
module GHC.Num.Natural
  ( Natural (..)
  , naturalFromWord, naturalToWord, naturalFromBigNat#, naturalToBigNat#
  , integerFromNatural, integerToNatural
  , naturalIsZero, naturalCompare, naturalAdd, naturalSubUnsafe, naturalMul
  , naturalQuot, naturalRem, naturalGcd, naturalLog2#, naturalLog2
  , naturalZero, naturalOne, naturalEq, naturalNe, naturalLt, naturalLe, naturalGt, naturalGe, naturalEq#
  , naturalNe#, naturalLt#, naturalLe#, naturalGt#, naturalGe#, naturalIsOne, naturalCheck, naturalAnd
  , naturalAndNot, naturalOr, naturalXor, naturalLcm, naturalSubThrow, naturalSqr, naturalSignum, naturalNegate
  , naturalQuotRem#, naturalQuotRem, naturalPowMod, naturalFromWord#, naturalBit#, naturalBit, naturalFromWord2#
  , naturalToWord#, naturalToWordClamp#, naturalPopCount#, naturalToWordClamp, naturalPopCount
  , integerToNaturalClamp, integerToNaturalThrow, naturalShiftL#, naturalShiftR#, naturalSetBit#, naturalClearBit#
  , naturalComplementBit#, naturalShiftL, naturalShiftR, naturalSetBit, naturalClearBit, naturalComplementBit
  , naturalTestBit#, naturalTestBit, naturalLogBase#, naturalLogBase, naturalLogBaseWord#, naturalSizeInBase#
  , naturalLogBaseWord, naturalEncodeDouble#, naturalEncodeFloat#
  , naturalSub, naturalToWordMaybe#, naturalIsPowerOf2#, integerRecipMod#, integerPowMod#
  ) where

import GHC.Classes
import GHC.Num.BigNat
import GHC.Num.Integer
import GHC.Prim
import GHC.Types

-- | A natural number of any size. Every value that fits a 'Word' is an 'NS'.
data Natural = NS Word# | NB BigNat#

instance Eq Natural where
  x == y = naturalCompare x y == EQ

instance Ord Natural where
  compare = naturalCompare

-- | The value of a 'Word'.
naturalFromWord :: Word -> Natural
naturalFromWord (W# w) = NS w

-- | The low 64 bits.
naturalToWord :: Natural -> Word
naturalToWord (NS w) = W# w
naturalToWord (NB a) = W# (bigNatToWord# a)

-- | The number with the given limbs.
naturalFromBigNat# :: BigNat# -> Natural
naturalFromBigNat# a = if isTrue# (bigNatSize# a <=# 1#) then NS (bigNatToWord# a) else NB a

-- | The limbs of a number.
naturalToBigNat# :: Natural -> BigNat#
naturalToBigNat# (NS w) = bigNatFromWord# w
naturalToBigNat# (NB a) = a

-- | The same value as an 'Integer'.
integerFromNatural :: Natural -> Integer
integerFromNatural (NS w) = integerFromWord# w
integerFromNatural (NB a) = IP a

-- | The magnitude of an 'Integer'.
integerToNatural :: Integer -> Natural
integerToNatural (IS i) = NS (int2Word# (if isTrue# (i <# 0#) then negateInt# i else i))
integerToNatural (IP a) = naturalFromBigNat# a
integerToNatural (IN a) = naturalFromBigNat# a

-- | Whether a number is zero.
naturalIsZero :: Natural -> Bool
naturalIsZero (NS 0##) = True
naturalIsZero _ = False

-- | Three-way comparison.
naturalCompare :: Natural -> Natural -> Ordering
naturalCompare (NS x) (NS y) = compare (W# x) (W# y)
naturalCompare (NS _) (NB _) = LT
naturalCompare (NB _) (NS _) = GT
naturalCompare (NB a) (NB b) = bigNatCompare a b

asIntegers :: (Integer -> Integer -> Integer) -> Natural -> Natural -> Natural
{-# NOINLINE asIntegers #-}
asIntegers operation !x !y = integerToNatural (operation (integerFromNatural x) (integerFromNatural y))

-- | Arithmetic. A difference must not be negative, nor a divisor zero.
naturalAdd, naturalSubUnsafe, naturalMul, naturalQuot, naturalRem, naturalGcd
  :: Natural -> Natural -> Natural
naturalAdd (NS x) (NS y) | isTrue# (geWord# (plusWord# x y) x) = NS (plusWord# x y)
naturalAdd x y = asIntegers integerAdd x y
naturalSubUnsafe (NS x) (NS y) = NS (minusWord# x y)
naturalSubUnsafe x y = asIntegers integerSub x y
naturalMul (NS x) (NS y) | (# 0##, low #) <- timesWord2# x y = NS low
naturalMul x y = asIntegers integerMul x y
naturalQuot (NS x) (NS y) = NS (quotWord# x y)
naturalQuot x y = asIntegers integerQuot x y
naturalRem (NS x) (NS y) = NS (remWord# x y)
naturalRem x y = asIntegers integerRem x y
naturalGcd = asIntegers integerGcd

-- | The logarithm to base two, rounded down; zero for zero.
naturalLog2# :: Natural -> Word#
naturalLog2# n = integerLog2# (integerFromNatural n)

-- | 'naturalLog2#', boxed.
naturalLog2 :: Natural -> Word
naturalLog2 n = W# (naturalLog2# n)

-- | The constants.
naturalZero, naturalOne :: Natural
naturalZero = NS 0##
naturalOne = NS 1##

-- | The comparisons.
naturalEq, naturalNe, naturalLt, naturalLe, naturalGt, naturalGe :: Natural -> Natural -> Bool
naturalEq = (==)
naturalNe = (/=)
naturalLt = (<)
naturalLe = (<=)
naturalGt = (>)
naturalGe = (>=)

-- | The comparisons, giving 1 or 0.
naturalEq#, naturalNe#, naturalLt#, naturalLe#, naturalGt#, naturalGe# :: Natural -> Natural -> Int#
naturalEq# x y = flag (x == y)
naturalNe# x y = flag (x /= y)
naturalLt# x y = flag (x < y)
naturalLe# x y = flag (x <= y)
naturalGt# x y = flag (x > y)
naturalGe# x y = flag (x >= y)

flag :: Bool -> Int#
flag condition = if condition then 1# else 0#

-- | Whether a number is one, and whether it has its proper representation.
naturalIsOne, naturalCheck :: Natural -> Bool
naturalIsOne = naturalEq naturalOne
naturalCheck (NS _) = True
naturalCheck (NB a) = isTrue# (bigNatSize# a ># 1#) && integerCheck (IP a)

-- | The bitwise operations, the least common multiple, and a difference that must not be negative.
naturalAnd, naturalAndNot, naturalOr, naturalXor, naturalLcm, naturalSubThrow :: Natural -> Natural -> Natural
naturalAnd = asIntegers integerAnd
naturalAndNot = asIntegers (\x y -> integerAnd x (integerComplement y))
naturalOr = asIntegers integerOr
naturalXor = asIntegers integerXor
naturalLcm = asIntegers integerLcm
naturalSubThrow x y = if x < y then raiseUnderflow# (# #) else naturalSubUnsafe x y

-- | The square, the sign, and the negation, which only zero has.
naturalSqr, naturalSignum, naturalNegate :: Natural -> Natural
naturalSqr n = naturalMul n n
naturalSignum = min naturalOne
naturalNegate = naturalSubThrow naturalZero

-- | A quotient with its remainder.
naturalQuotRem# :: Natural -> Natural -> (# Natural, Natural #)
naturalQuotRem# x y = case integerQuotRem# (integerFromNatural x) (integerFromNatural y) of
  (# q, r #) -> (# integerToNatural q, integerToNatural r #)

-- | 'naturalQuotRem#', boxed.
naturalQuotRem :: Natural -> Natural -> (Natural, Natural)
naturalQuotRem x y = case naturalQuotRem# x y of (# q, r #) -> (q, r)

-- | A base to a power, modulo the third number.
naturalPowMod :: Natural -> Natural -> Natural -> Natural
naturalPowMod base power modulus = go (naturalLog2# power) (naturalRem naturalOne modulus)
  where
    times x y = naturalRem (naturalMul x y) modulus
    go bit !sofar =
      let next = if isTrue# (naturalTestBit# power bit) then times base (times sofar sofar) else times sofar sofar
      in if isTrue# (eqWord# bit 0##) then next else go (minusWord# bit 1##) next

-- | The value of a word, and two to its power.
naturalFromWord#, naturalBit# :: Word# -> Natural
naturalFromWord# w = NS w
naturalBit# bit = integerToNatural (integerBit# bit)

-- | A power of two.
naturalBit :: Word -> Natural
naturalBit (W# bit) = naturalBit# bit

-- | The value of a high and a low word.
naturalFromWord2# :: Word# -> Word# -> Natural
naturalFromWord2# high low = naturalFromBigNat# (bigNatFromWord2# high low)

-- | The low 64 bits, the nearest word, and the number of bits set.
naturalToWord#, naturalToWordClamp#, naturalPopCount# :: Natural -> Word#
naturalToWord# n = case naturalToWord n of W# w -> w
naturalToWordClamp# (NS w) = w
naturalToWordClamp# (NB _) = not# 0##
naturalPopCount# n = int2Word# (integerPopCount# (integerFromNatural n))

-- | The nearest word, and the number of bits set.
naturalToWordClamp, naturalPopCount :: Natural -> Word
naturalToWordClamp n = W# (naturalToWordClamp# n)
naturalPopCount n = W# (naturalPopCount# n)

-- | The value of an 'Integer'. A negative one gives zero, or an underflow.
integerToNaturalClamp, integerToNaturalThrow :: Integer -> Natural
integerToNaturalClamp n = integerToNatural (max integerZero n)
integerToNaturalThrow n = if integerIsNegative n then raiseUnderflow# (# #) else integerToNatural n

-- | The shifts, and the changes to one bit.
naturalShiftL#, naturalShiftR#, naturalSetBit#, naturalClearBit#, naturalComplementBit# :: Natural -> Word# -> Natural
naturalShiftL# n bits = integerToNatural (integerShiftL# (integerFromNatural n) bits)
naturalShiftR# n bits = integerToNatural (integerShiftR# (integerFromNatural n) bits)
naturalSetBit# n bit = naturalOr n (naturalBit# bit)
naturalClearBit# n bit = if isTrue# (naturalTestBit# n bit) then naturalComplementBit# n bit else n
naturalComplementBit# n bit = naturalXor n (naturalBit# bit)

-- | The same, boxed.
naturalShiftL, naturalShiftR, naturalSetBit, naturalClearBit, naturalComplementBit :: Natural -> Word -> Natural
naturalShiftL n (W# w) = naturalShiftL# n w
naturalShiftR n (W# w) = naturalShiftR# n w
naturalSetBit n (W# w) = naturalSetBit# n w
naturalClearBit n (W# w) = naturalClearBit# n w
naturalComplementBit n (W# w) = naturalComplementBit# n w

-- | Whether a bit is set.
naturalTestBit# :: Natural -> Word# -> Int#
naturalTestBit# n bit = integerTestBit# (integerFromNatural n) bit

-- | 'naturalTestBit#', boxed.
naturalTestBit :: Natural -> Word -> Bool
naturalTestBit n (W# bit) = isTrue# (naturalTestBit# n bit)

-- | The logarithm to the base given first, which must be more than one, rounded down.
naturalLogBase# :: Natural -> Natural -> Word#
naturalLogBase# base n = integerLogBase# (integerFromNatural base) (integerFromNatural n)

-- | 'naturalLogBase#', boxed.
naturalLogBase :: Natural -> Natural -> Word
naturalLogBase base n = W# (naturalLogBase# base n)

-- | 'naturalLogBase#' for a base that fits a word, and the number of digits in that base.
naturalLogBaseWord#, naturalSizeInBase# :: Word# -> Natural -> Word#
naturalLogBaseWord# base n = naturalLogBase# (NS base) n
naturalSizeInBase# base n = integerSizeInBase# base (integerFromNatural n)

-- | 'naturalLogBaseWord#', boxed.
naturalLogBaseWord :: Word -> Natural -> Word
naturalLogBaseWord (W# base) n = W# (naturalLogBaseWord# base n)

-- | A significand times a power of two.
naturalEncodeDouble# :: Natural -> Int# -> Double#
naturalEncodeDouble# n e = integerEncodeDouble# (integerFromNatural n) e

-- | A significand times a power of two.
naturalEncodeFloat# :: Natural -> Int# -> Float#
naturalEncodeFloat# n e = integerEncodeFloat# (integerFromNatural n) e

-- | The difference, unless it would be negative.
naturalSub :: Natural -> Natural -> (# (# #) | Natural #)
naturalSub x y = if x < y then (# (# #) | #) else case naturalSubUnsafe x y of !rest -> (# | rest #)

-- | The value as a word, and as an exponent of two, if it is one.
naturalToWordMaybe#, naturalIsPowerOf2# :: Natural -> (# (# #) | Word# #)
naturalToWordMaybe# (NS w) = (# | w #)
naturalToWordMaybe# (NB _) = (# (# #) | #)
naturalIsPowerOf2# n = integerIsPowerOf2# (integerFromNatural n)

-- | The inverse modulo a number, if there is one.
integerRecipMod# :: Integer -> Natural -> (# Natural | () #)
integerRecipMod# x modulus
  | modulus > naturalOne, (# divisor, factor, _ #) <- integerGcde# x m, integerIsOne divisor =
      case integerToNatural (integerMod factor m) of !inverse -> (# inverse | #)
  | True = (# | () #)
  where
    m = integerFromNatural modulus

-- | A power modulo a number that must not be zero. A negative exponent needs the base to have an inverse.
integerPowMod# :: Integer -> Integer -> Natural -> (# Natural | () #)
integerPowMod# base power modulus
  | integerIsNegative power = case integerRecipMod# base modulus of
      (# inverse | #) -> raised inverse
      (# | _ #) -> (# | () #)
  | True = raised (integerToNatural (integerMod base (integerFromNatural modulus)))
  where
    raised :: Natural -> (# Natural | () #)
    raised n = case naturalPowMod n (integerToNatural (integerAbs power)) modulus of !result -> (# result | #)
