{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | Natural numbers of any size. They share their limbs, and their slow paths, with 'Integer'.
module GHC.Num.Natural
  ( Natural (..)
  , naturalFromWord, naturalToWord, naturalFromBigNat#, naturalToBigNat#
  , integerFromNatural, integerToNatural
  , naturalIsZero, naturalCompare, naturalAdd, naturalSubUnsafe, naturalMul
  , naturalQuot, naturalRem, naturalGcd, naturalLog2#, naturalLog2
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
