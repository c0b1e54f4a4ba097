{-# LANGUAGE MagicHash #-}

-- | Signed integers of fixed sizes. Each operation is done at 'Int', and its result is narrowed.
module GHC.Int
  ( Int (..), Int8 (..), Int16 (..), Int32 (..), Int64 (..)
  , eqInt, neInt, ltInt, leInt, gtInt, geInt, uncheckedIShiftL64#, uncheckedIShiftRA64#, eqInt8, neInt8, ltInt8
  , leInt8, gtInt8, geInt8, eqInt16, neInt16, ltInt16, leInt16, gtInt16, geInt16, eqInt32, neInt32, ltInt32
  , leInt32, gtInt32, geInt32, eqInt64, neInt64, ltInt64, leInt64, gtInt64, geInt64
  ) where

import GHC.Base
import GHC.Bits
import GHC.Enum
import GHC.Ix
import GHC.Num
import GHC.Real
import GHC.Show
import GHC.Narrow
import GHC.Word

-- | Whether a quotient is too large for its type.
overflows :: (Bounded a, Eq a, Num a) => a -> a -> Bool
{-# INLINE overflows #-}
overflows x y = y == -1 && x == minBound

-- * Int8

-- | A signed integer of 8 bits.
data Int8 = I8# Int8#

fromInt8 :: Int8 -> Int
fromInt8 (I8# x) = I# (int8ToInt# x)

toInt8 :: Int -> Int8
toInt8 (I# x) = I8# (intToInt8# x)

instance Eq Int8 where
  x == y = fromInt8 x == fromInt8 y

instance Ord Int8 where
  compare x y = compare (fromInt8 x) (fromInt8 y)
  x < y = fromInt8 x < fromInt8 y
  x <= y = fromInt8 x <= fromInt8 y
  x > y = fromInt8 x > fromInt8 y
  x >= y = fromInt8 x >= fromInt8 y

instance Show Int8 where
  showsPrec context x = showsPrec context (fromInt8 x)

instance Num Int8 where
  x + y = toInt8 (fromInt8 x + fromInt8 y)
  x - y = toInt8 (fromInt8 x - fromInt8 y)
  x * y = toInt8 (fromInt8 x * fromInt8 y)
  negate x = toInt8 (negate (fromInt8 x))
  abs x = toInt8 (abs (fromInt8 x))
  signum x = toInt8 (signum (fromInt8 x))
  {-# INLINE fromInteger #-}
  fromInteger n = toInt8 (fromInteger n)

instance Real Int8 where
  toRational x = toInteger x :% 1

instance Bounded Int8 where
  minBound = -0x80
  maxBound = 0x7F

instance Enum Int8 where
  succ x = if x == maxBound then succError "Int8" else x + 1
  pred x = if x == minBound then predError "Int8" else x - 1
  toEnum = narrowTag "Int8"
  fromEnum = fromIntegral
  {-# INLINE enumFrom #-}
  enumFrom x = enumFromTo x maxBound
  enumFromThen x y = enumFromThenTo x y (if y >= x then maxBound else minBound)
  {-# INLINE enumFromTo #-}
  enumFromTo x z = map toInt8 [fromInt8 x .. fromInt8 z]
  enumFromThenTo x y z = map toInt8 [fromInt8 x, fromInt8 y .. fromInt8 z]

instance Integral Int8 where
  {-# INLINE quot #-}
  quot x y = if overflows x y then overflowError else toInt8 (quot (fromInt8 x) (fromInt8 y))
  {-# INLINE rem #-}
  rem x y = toInt8 (rem (fromInt8 x) (fromInt8 y))
  {-# INLINE div #-}
  div x y = if overflows x y then overflowError else toInt8 (div (fromInt8 x) (fromInt8 y))
  {-# INLINE mod #-}
  mod x y = toInt8 (mod (fromInt8 x) (fromInt8 y))
  {-# INLINE quotRem #-}
  quotRem x y
    | overflows x y = (overflowError, 0)
    | otherwise = both toInt8 (quotRem (fromInt8 x) (fromInt8 y))
  {-# INLINE divMod #-}
  divMod x y
    | overflows x y = (overflowError, 0)
    | otherwise = both toInt8 (divMod (fromInt8 x) (fromInt8 y))
  {-# INLINE toInteger #-}
  toInteger x = toInteger (fromInt8 x)

instance Ix Int8 where
  range (lower, upper) = [lower .. upper]
  unsafeIndex (lower, _) i = fromIntegral i - fromIntegral lower
  inRange (lower, upper) i = lower <= i && i <= upper

instance Bits Int8 where
  x .&. y = toInt8 (fromInt8 x .&. fromInt8 y)
  x .|. y = toInt8 (fromInt8 x .|. fromInt8 y)
  xor x y = toInt8 (xor (fromInt8 x) (fromInt8 y))
  complement x = toInt8 (complement (fromInt8 x))
  shiftL x n = toInt8 (shiftL (fromInt8 x) n)
  shiftR x n = toInt8 (shiftR (fromInt8 x) n)
  unsafeShiftL x n = toInt8 (unsafeShiftL (fromInt8 x) n)
  unsafeShiftR x n = toInt8 (unsafeShiftR (fromInt8 x) n)
  rotate x n = fromIntegral (rotate (fromIntegral x :: Word8) n)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 8
  bitSize _ = 8
  isSigned _ = True
  popCount x = popCount (fromIntegral x :: Word8)

instance FiniteBits Int8 where
  finiteBitSize _ = 8
  countLeadingZeros x = countLeadingZeros (fromIntegral x :: Word8)
  countTrailingZeros x = countTrailingZeros (fromIntegral x :: Word8)

-- * Int16

-- | A signed integer of 16 bits.
data Int16 = I16# Int16#

fromInt16 :: Int16 -> Int
fromInt16 (I16# x) = I# (int16ToInt# x)

toInt16 :: Int -> Int16
toInt16 (I# x) = I16# (intToInt16# x)

instance Eq Int16 where
  x == y = fromInt16 x == fromInt16 y

instance Ord Int16 where
  compare x y = compare (fromInt16 x) (fromInt16 y)
  x < y = fromInt16 x < fromInt16 y
  x <= y = fromInt16 x <= fromInt16 y
  x > y = fromInt16 x > fromInt16 y
  x >= y = fromInt16 x >= fromInt16 y

instance Show Int16 where
  showsPrec context x = showsPrec context (fromInt16 x)

instance Num Int16 where
  x + y = toInt16 (fromInt16 x + fromInt16 y)
  x - y = toInt16 (fromInt16 x - fromInt16 y)
  x * y = toInt16 (fromInt16 x * fromInt16 y)
  negate x = toInt16 (negate (fromInt16 x))
  abs x = toInt16 (abs (fromInt16 x))
  signum x = toInt16 (signum (fromInt16 x))
  {-# INLINE fromInteger #-}
  fromInteger n = toInt16 (fromInteger n)

instance Real Int16 where
  toRational x = toInteger x :% 1

instance Bounded Int16 where
  minBound = -0x8000
  maxBound = 0x7FFF

instance Enum Int16 where
  succ x = if x == maxBound then succError "Int16" else x + 1
  pred x = if x == minBound then predError "Int16" else x - 1
  toEnum = narrowTag "Int16"
  fromEnum = fromIntegral
  {-# INLINE enumFrom #-}
  enumFrom x = enumFromTo x maxBound
  enumFromThen x y = enumFromThenTo x y (if y >= x then maxBound else minBound)
  {-# INLINE enumFromTo #-}
  enumFromTo x z = map toInt16 [fromInt16 x .. fromInt16 z]
  enumFromThenTo x y z = map toInt16 [fromInt16 x, fromInt16 y .. fromInt16 z]

instance Integral Int16 where
  {-# INLINE quot #-}
  quot x y = if overflows x y then overflowError else toInt16 (quot (fromInt16 x) (fromInt16 y))
  {-# INLINE rem #-}
  rem x y = toInt16 (rem (fromInt16 x) (fromInt16 y))
  {-# INLINE div #-}
  div x y = if overflows x y then overflowError else toInt16 (div (fromInt16 x) (fromInt16 y))
  {-# INLINE mod #-}
  mod x y = toInt16 (mod (fromInt16 x) (fromInt16 y))
  {-# INLINE quotRem #-}
  quotRem x y
    | overflows x y = (overflowError, 0)
    | otherwise = both toInt16 (quotRem (fromInt16 x) (fromInt16 y))
  {-# INLINE divMod #-}
  divMod x y
    | overflows x y = (overflowError, 0)
    | otherwise = both toInt16 (divMod (fromInt16 x) (fromInt16 y))
  {-# INLINE toInteger #-}
  toInteger x = toInteger (fromInt16 x)

instance Ix Int16 where
  range (lower, upper) = [lower .. upper]
  unsafeIndex (lower, _) i = fromIntegral i - fromIntegral lower
  inRange (lower, upper) i = lower <= i && i <= upper

instance Bits Int16 where
  x .&. y = toInt16 (fromInt16 x .&. fromInt16 y)
  x .|. y = toInt16 (fromInt16 x .|. fromInt16 y)
  xor x y = toInt16 (xor (fromInt16 x) (fromInt16 y))
  complement x = toInt16 (complement (fromInt16 x))
  shiftL x n = toInt16 (shiftL (fromInt16 x) n)
  shiftR x n = toInt16 (shiftR (fromInt16 x) n)
  unsafeShiftL x n = toInt16 (unsafeShiftL (fromInt16 x) n)
  unsafeShiftR x n = toInt16 (unsafeShiftR (fromInt16 x) n)
  rotate x n = fromIntegral (rotate (fromIntegral x :: Word16) n)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 16
  bitSize _ = 16
  isSigned _ = True
  popCount x = popCount (fromIntegral x :: Word16)

instance FiniteBits Int16 where
  finiteBitSize _ = 16
  countLeadingZeros x = countLeadingZeros (fromIntegral x :: Word16)
  countTrailingZeros x = countTrailingZeros (fromIntegral x :: Word16)

-- * Int32

-- | A signed integer of 32 bits.
data Int32 = I32# Int32#

fromInt32 :: Int32 -> Int
fromInt32 (I32# x) = I# (int32ToInt# x)

toInt32 :: Int -> Int32
toInt32 (I# x) = I32# (intToInt32# x)

instance Eq Int32 where
  x == y = fromInt32 x == fromInt32 y

instance Ord Int32 where
  compare x y = compare (fromInt32 x) (fromInt32 y)
  x < y = fromInt32 x < fromInt32 y
  x <= y = fromInt32 x <= fromInt32 y
  x > y = fromInt32 x > fromInt32 y
  x >= y = fromInt32 x >= fromInt32 y

instance Show Int32 where
  showsPrec context x = showsPrec context (fromInt32 x)

instance Num Int32 where
  x + y = toInt32 (fromInt32 x + fromInt32 y)
  x - y = toInt32 (fromInt32 x - fromInt32 y)
  x * y = toInt32 (fromInt32 x * fromInt32 y)
  negate x = toInt32 (negate (fromInt32 x))
  abs x = toInt32 (abs (fromInt32 x))
  signum x = toInt32 (signum (fromInt32 x))
  {-# INLINE fromInteger #-}
  fromInteger n = toInt32 (fromInteger n)

instance Real Int32 where
  toRational x = toInteger x :% 1

instance Bounded Int32 where
  minBound = -0x80000000
  maxBound = 0x7FFFFFFF

instance Enum Int32 where
  succ x = if x == maxBound then succError "Int32" else x + 1
  pred x = if x == minBound then predError "Int32" else x - 1
  toEnum = narrowTag "Int32"
  fromEnum = fromIntegral
  {-# INLINE enumFrom #-}
  enumFrom x = enumFromTo x maxBound
  enumFromThen x y = enumFromThenTo x y (if y >= x then maxBound else minBound)
  {-# INLINE enumFromTo #-}
  enumFromTo x z = map toInt32 [fromInt32 x .. fromInt32 z]
  enumFromThenTo x y z = map toInt32 [fromInt32 x, fromInt32 y .. fromInt32 z]

instance Integral Int32 where
  {-# INLINE quot #-}
  quot x y = if overflows x y then overflowError else toInt32 (quot (fromInt32 x) (fromInt32 y))
  {-# INLINE rem #-}
  rem x y = toInt32 (rem (fromInt32 x) (fromInt32 y))
  {-# INLINE div #-}
  div x y = if overflows x y then overflowError else toInt32 (div (fromInt32 x) (fromInt32 y))
  {-# INLINE mod #-}
  mod x y = toInt32 (mod (fromInt32 x) (fromInt32 y))
  {-# INLINE quotRem #-}
  quotRem x y
    | overflows x y = (overflowError, 0)
    | otherwise = both toInt32 (quotRem (fromInt32 x) (fromInt32 y))
  {-# INLINE divMod #-}
  divMod x y
    | overflows x y = (overflowError, 0)
    | otherwise = both toInt32 (divMod (fromInt32 x) (fromInt32 y))
  {-# INLINE toInteger #-}
  toInteger x = toInteger (fromInt32 x)

instance Ix Int32 where
  range (lower, upper) = [lower .. upper]
  unsafeIndex (lower, _) i = fromIntegral i - fromIntegral lower
  inRange (lower, upper) i = lower <= i && i <= upper

instance Bits Int32 where
  x .&. y = toInt32 (fromInt32 x .&. fromInt32 y)
  x .|. y = toInt32 (fromInt32 x .|. fromInt32 y)
  xor x y = toInt32 (xor (fromInt32 x) (fromInt32 y))
  complement x = toInt32 (complement (fromInt32 x))
  shiftL x n = toInt32 (shiftL (fromInt32 x) n)
  shiftR x n = toInt32 (shiftR (fromInt32 x) n)
  unsafeShiftL x n = toInt32 (unsafeShiftL (fromInt32 x) n)
  unsafeShiftR x n = toInt32 (unsafeShiftR (fromInt32 x) n)
  rotate x n = fromIntegral (rotate (fromIntegral x :: Word32) n)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 32
  bitSize _ = 32
  isSigned _ = True
  popCount x = popCount (fromIntegral x :: Word32)

instance FiniteBits Int32 where
  finiteBitSize _ = 32
  countLeadingZeros x = countLeadingZeros (fromIntegral x :: Word32)
  countTrailingZeros x = countTrailingZeros (fromIntegral x :: Word32)

-- * Int64

-- | A signed integer of 64 bits.
data Int64 = I64# Int64#

fromInt64 :: Int64 -> Int
fromInt64 (I64# x) = I# (int64ToInt# x)

toInt64 :: Int -> Int64
toInt64 (I# x) = I64# (intToInt64# x)

instance Eq Int64 where
  x == y = fromInt64 x == fromInt64 y

instance Ord Int64 where
  compare x y = compare (fromInt64 x) (fromInt64 y)
  x < y = fromInt64 x < fromInt64 y
  x <= y = fromInt64 x <= fromInt64 y
  x > y = fromInt64 x > fromInt64 y
  x >= y = fromInt64 x >= fromInt64 y

instance Show Int64 where
  showsPrec context x = showsPrec context (fromInt64 x)

instance Num Int64 where
  x + y = toInt64 (fromInt64 x + fromInt64 y)
  x - y = toInt64 (fromInt64 x - fromInt64 y)
  x * y = toInt64 (fromInt64 x * fromInt64 y)
  negate x = toInt64 (negate (fromInt64 x))
  abs x = toInt64 (abs (fromInt64 x))
  signum x = toInt64 (signum (fromInt64 x))
  {-# INLINE fromInteger #-}
  fromInteger n = toInt64 (fromInteger n)

instance Real Int64 where
  toRational x = toInteger x :% 1

instance Bounded Int64 where
  minBound = -0x8000000000000000
  maxBound = 0x7FFFFFFFFFFFFFFF

instance Enum Int64 where
  succ x = if x == maxBound then succError "Int64" else x + 1
  pred x = if x == minBound then predError "Int64" else x - 1
  toEnum = toInt64
  fromEnum = fromInt64
  {-# INLINE enumFrom #-}
  enumFrom x = enumFromTo x maxBound
  enumFromThen x y = enumFromThenTo x y (if y >= x then maxBound else minBound)
  {-# INLINE enumFromTo #-}
  enumFromTo x z = map toInt64 [fromInt64 x .. fromInt64 z]
  enumFromThenTo x y z = map toInt64 [fromInt64 x, fromInt64 y .. fromInt64 z]

instance Integral Int64 where
  {-# INLINE quot #-}
  quot x y = toInt64 (quot (fromInt64 x) (fromInt64 y))
  {-# INLINE rem #-}
  rem x y = toInt64 (rem (fromInt64 x) (fromInt64 y))
  {-# INLINE div #-}
  div x y = toInt64 (div (fromInt64 x) (fromInt64 y))
  {-# INLINE mod #-}
  mod x y = toInt64 (mod (fromInt64 x) (fromInt64 y))
  {-# INLINE quotRem #-}
  quotRem x y = both toInt64 (quotRem (fromInt64 x) (fromInt64 y))
  {-# INLINE divMod #-}
  divMod x y = both toInt64 (divMod (fromInt64 x) (fromInt64 y))
  {-# INLINE toInteger #-}
  toInteger x = toInteger (fromInt64 x)

instance Ix Int64 where
  range (lower, upper) = [lower .. upper]
  unsafeIndex (lower, _) i = fromIntegral i - fromIntegral lower
  inRange (lower, upper) i = lower <= i && i <= upper

instance Bits Int64 where
  x .&. y = toInt64 (fromInt64 x .&. fromInt64 y)
  x .|. y = toInt64 (fromInt64 x .|. fromInt64 y)
  xor x y = toInt64 (xor (fromInt64 x) (fromInt64 y))
  complement x = toInt64 (complement (fromInt64 x))
  shiftL x n = toInt64 (shiftL (fromInt64 x) n)
  shiftR x n = toInt64 (shiftR (fromInt64 x) n)
  unsafeShiftL x n = toInt64 (unsafeShiftL (fromInt64 x) n)
  unsafeShiftR x n = toInt64 (unsafeShiftR (fromInt64 x) n)
  rotate x n = fromIntegral (rotate (fromIntegral x :: Word64) n)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 64
  bitSize _ = 64
  isSigned _ = True
  popCount x = popCount (fromIntegral x :: Word64)

instance FiniteBits Int64 where
  finiteBitSize _ = 64
  countLeadingZeros x = countLeadingZeros (fromIntegral x :: Word64)
  countTrailingZeros x = countTrailingZeros (fromIntegral x :: Word64)

-- | The comparisons at 'Int8'.
eqInt8, neInt8, ltInt8, leInt8, gtInt8, geInt8 :: Int8 -> Int8 -> Bool
eqInt8 = (==)
neInt8 = (/=)
ltInt8 = (<)
leInt8 = (<=)
gtInt8 = (>)
geInt8 = (>=)

-- | The comparisons at 'Int16'.
eqInt16, neInt16, ltInt16, leInt16, gtInt16, geInt16 :: Int16 -> Int16 -> Bool
eqInt16 = (==)
neInt16 = (/=)
ltInt16 = (<)
leInt16 = (<=)
gtInt16 = (>)
geInt16 = (>=)

-- | The comparisons at 'Int32'.
eqInt32, neInt32, ltInt32, leInt32, gtInt32, geInt32 :: Int32 -> Int32 -> Bool
eqInt32 = (==)
neInt32 = (/=)
ltInt32 = (<)
leInt32 = (<=)
gtInt32 = (>)
geInt32 = (>=)

-- | The comparisons at 'Int64'.
eqInt64, neInt64, ltInt64, leInt64, gtInt64, geInt64 :: Int64 -> Int64 -> Bool
eqInt64 = (==)
neInt64 = (/=)
ltInt64 = (<)
leInt64 = (<=)
gtInt64 = (>)
geInt64 = (>=)
