{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | Older names for the operations of "GHC.Num.Integer". No divisor may be zero.
module GHC.Integer
  ( Integer, smallInteger, wordToInteger, integerToWord, integerToInt, hashInteger
  , encodeFloatInteger, encodeDoubleInteger, decodeDoubleInteger
  , plusInteger, minusInteger, timesInteger, negateInteger, absInteger, signumInteger
  , divModInteger, divInteger, modInteger, quotRemInteger, quotInteger, remInteger
  , eqInteger, neqInteger, leInteger, gtInteger, ltInteger, geInteger, compareInteger
  , eqInteger#, neqInteger#, leInteger#, gtInteger#, ltInteger#, geInteger#
  , andInteger, orInteger, xorInteger, complementInteger, shiftLInteger, shiftRInteger
  , testBitInteger, popCountInteger, bitInteger
  ) where

import GHC.Base
import GHC.Num.Integer hiding (integerToInt, integerToWord)

-- | The value of an 'Int#', and two to its power.
smallInteger, bitInteger :: Int# -> Integer
smallInteger = integerFromInt#
bitInteger i = integerBit# (int2Word# i)

-- | The value of a 'Word#'.
wordToInteger :: Word# -> Integer
wordToInteger = integerFromWord#

-- | The low 64 bits.
integerToWord :: Integer -> Word#
integerToWord = integerToWord#

-- | The low 64 bits, which also serve as a hash, and the number of bits set.
integerToInt, hashInteger, popCountInteger :: Integer -> Int#
integerToInt = integerToInt#
hashInteger = integerToInt#
popCountInteger = integerPopCount#

-- | A significand times a power of two.
encodeFloatInteger :: Integer -> Int# -> Float#
encodeFloatInteger = integerEncodeFloat#

-- | A significand times a power of two.
encodeDoubleInteger :: Integer -> Int# -> Double#
encodeDoubleInteger = integerEncodeDouble#

-- | The significand and the exponent.
decodeDoubleInteger :: Double# -> (# Integer, Int# #)
decodeDoubleInteger = integerDecodeDouble#

-- | The operations on two numbers.
plusInteger, minusInteger, timesInteger, divInteger, modInteger, quotInteger, remInteger,
  andInteger, orInteger, xorInteger :: Integer -> Integer -> Integer
plusInteger = integerAdd
minusInteger = integerSub
timesInteger = integerMul
divInteger = integerDiv
modInteger = integerMod
quotInteger = integerQuot
remInteger = integerRem
andInteger = integerAnd
orInteger = integerOr
xorInteger = integerXor

-- | The operations on one number.
negateInteger, absInteger, signumInteger, complementInteger :: Integer -> Integer
negateInteger = integerNegate
absInteger = integerAbs
signumInteger = integerSignum
complementInteger = integerComplement

-- | A quotient with its remainder.
divModInteger, quotRemInteger :: Integer -> Integer -> (# Integer, Integer #)
divModInteger = integerDivMod#
quotRemInteger = integerQuotRem#

-- | The comparisons.
eqInteger, neqInteger, leInteger, gtInteger, ltInteger, geInteger :: Integer -> Integer -> Bool
eqInteger = (==)
neqInteger = (/=)
leInteger = (<=)
gtInteger = (>)
ltInteger = (<)
geInteger = (>=)

-- | Three-way comparison.
compareInteger :: Integer -> Integer -> Ordering
compareInteger = compare

-- | The comparisons, giving 1 or 0.
eqInteger#, neqInteger#, leInteger#, gtInteger#, ltInteger#, geInteger# :: Integer -> Integer -> Int#
eqInteger# = integerEq#
neqInteger# = integerNe#
leInteger# = integerLe#
gtInteger# = integerGt#
ltInteger# = integerLt#
geInteger# = integerGe#

-- | The shifts.
shiftLInteger, shiftRInteger :: Integer -> Int# -> Integer
shiftLInteger n i = integerShiftL# n (int2Word# i)
shiftRInteger n i = integerShiftR# n (int2Word# i)

-- | Whether a bit is set.
testBitInteger :: Integer -> Int# -> Bool
testBitInteger n i = isTrue# (integerTestBit# n (int2Word# i))
