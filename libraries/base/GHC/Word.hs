{-# LANGUAGE MagicHash #-}

-- | Unsigned integers of fixed sizes. Each operation is done at 'Word', and its result is narrowed.
module GHC.Word
  ( Word (..), Word8 (..), Word16 (..), Word32 (..), Word64 (..)
  , byteSwap16, byteSwap32, byteSwap64, bitReverse8, bitReverse16, bitReverse32, bitReverse64
  , eqWord, neWord, ltWord, leWord, gtWord, geWord, uncheckedShiftL64#, uncheckedShiftRL64#, eqWord8, neWord8
  , ltWord8, leWord8, gtWord8, geWord8, eqWord16, neWord16, ltWord16, leWord16, gtWord16, geWord16, eqWord32
  , neWord32, ltWord32, leWord32, gtWord32, geWord32, eqWord64, neWord64, ltWord64, leWord64, gtWord64, geWord64
  ) where

import GHC.Base
import GHC.Bits
import GHC.Enum
import GHC.Ix
import GHC.Num
import GHC.Real
import GHC.Show
import GHC.Narrow

count :: (Word# -> Word#) -> Word -> Int
{-# INLINE count #-}
count counter (W# w) = I# (word2Int# (counter w))

-- * Word8

-- | An unsigned integer of 8 bits.
data Word8 = W8# Word8#

fromWord8 :: Word8 -> Word
fromWord8 (W8# x) = W# (word8ToWord# x)

toWord8 :: Word -> Word8
toWord8 (W# x) = W8# (wordToWord8# x)

instance Eq Word8 where
  x == y = fromWord8 x == fromWord8 y

instance Ord Word8 where
  compare x y = compare (fromWord8 x) (fromWord8 y)
  x < y = fromWord8 x < fromWord8 y
  x <= y = fromWord8 x <= fromWord8 y
  x > y = fromWord8 x > fromWord8 y
  x >= y = fromWord8 x >= fromWord8 y

instance Show Word8 where
  showsPrec context x = showsPrec context (fromWord8 x)

instance Num Word8 where
  x + y = toWord8 (fromWord8 x + fromWord8 y)
  x - y = toWord8 (fromWord8 x - fromWord8 y)
  x * y = toWord8 (fromWord8 x * fromWord8 y)
  negate x = toWord8 (negate (fromWord8 x))
  abs x = toWord8 (abs (fromWord8 x))
  signum x = toWord8 (signum (fromWord8 x))
  {-# INLINE fromInteger #-}
  fromInteger n = toWord8 (fromInteger n)

instance Real Word8 where
  toRational x = toInteger x :% 1

instance Bounded Word8 where
  minBound = 0
  maxBound = 0xFF

instance Enum Word8 where
  succ x = if x == maxBound then succError "Word8" else x + 1
  pred x = if x == minBound then predError "Word8" else x - 1
  toEnum = narrowTag "Word8"
  fromEnum = fromIntegral
  {-# INLINE enumFrom #-}
  enumFrom x = enumFromTo x maxBound
  enumFromThen x y = enumFromThenTo x y (if y >= x then maxBound else minBound)
  {-# INLINE enumFromTo #-}
  enumFromTo x z = map fromIntegral [fromEnum x .. fromEnum z]
  enumFromThenTo x y z = map fromIntegral [fromEnum x, fromEnum y .. fromEnum z]

instance Integral Word8 where
  {-# INLINE quot #-}
  quot x y = toWord8 (quot (fromWord8 x) (fromWord8 y))
  {-# INLINE rem #-}
  rem x y = toWord8 (rem (fromWord8 x) (fromWord8 y))
  {-# INLINE div #-}
  div x y = toWord8 (div (fromWord8 x) (fromWord8 y))
  {-# INLINE mod #-}
  mod x y = toWord8 (mod (fromWord8 x) (fromWord8 y))
  {-# INLINE quotRem #-}
  quotRem x y = both toWord8 (quotRem (fromWord8 x) (fromWord8 y))
  {-# INLINE divMod #-}
  divMod x y = both toWord8 (divMod (fromWord8 x) (fromWord8 y))
  {-# INLINE toInteger #-}
  toInteger x = toInteger (fromWord8 x)

instance Ix Word8 where
  range (lower, upper) = [lower .. upper]
  unsafeIndex (lower, _) i = fromIntegral i - fromIntegral lower
  inRange (lower, upper) i = lower <= i && i <= upper

instance Bits Word8 where
  x .&. y = toWord8 (fromWord8 x .&. fromWord8 y)
  x .|. y = toWord8 (fromWord8 x .|. fromWord8 y)
  xor x y = toWord8 (xor (fromWord8 x) (fromWord8 y))
  complement x = toWord8 (complement (fromWord8 x))
  shiftL x n = toWord8 (shiftL (fromWord8 x) n)
  shiftR x n = toWord8 (shiftR (fromWord8 x) n)
  unsafeShiftL x n = toWord8 (unsafeShiftL (fromWord8 x) n)
  unsafeShiftR x n = toWord8 (unsafeShiftR (fromWord8 x) n)
  rotate x n = unsafeShiftL x (n .&. 7) .|. unsafeShiftR x (negate n .&. 7)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 8
  bitSize _ = 8
  isSigned _ = False
  popCount x = count popCnt8# (fromWord8 x)

instance FiniteBits Word8 where
  finiteBitSize _ = 8
  countLeadingZeros x = count clz8# (fromWord8 x)
  countTrailingZeros x = count ctz8# (fromWord8 x)

-- * Word16

-- | An unsigned integer of 16 bits.
data Word16 = W16# Word16#

fromWord16 :: Word16 -> Word
fromWord16 (W16# x) = W# (word16ToWord# x)

toWord16 :: Word -> Word16
toWord16 (W# x) = W16# (wordToWord16# x)

instance Eq Word16 where
  x == y = fromWord16 x == fromWord16 y

instance Ord Word16 where
  compare x y = compare (fromWord16 x) (fromWord16 y)
  x < y = fromWord16 x < fromWord16 y
  x <= y = fromWord16 x <= fromWord16 y
  x > y = fromWord16 x > fromWord16 y
  x >= y = fromWord16 x >= fromWord16 y

instance Show Word16 where
  showsPrec context x = showsPrec context (fromWord16 x)

instance Num Word16 where
  x + y = toWord16 (fromWord16 x + fromWord16 y)
  x - y = toWord16 (fromWord16 x - fromWord16 y)
  x * y = toWord16 (fromWord16 x * fromWord16 y)
  negate x = toWord16 (negate (fromWord16 x))
  abs x = toWord16 (abs (fromWord16 x))
  signum x = toWord16 (signum (fromWord16 x))
  {-# INLINE fromInteger #-}
  fromInteger n = toWord16 (fromInteger n)

instance Real Word16 where
  toRational x = toInteger x :% 1

instance Bounded Word16 where
  minBound = 0
  maxBound = 0xFFFF

instance Enum Word16 where
  succ x = if x == maxBound then succError "Word16" else x + 1
  pred x = if x == minBound then predError "Word16" else x - 1
  toEnum = narrowTag "Word16"
  fromEnum = fromIntegral
  {-# INLINE enumFrom #-}
  enumFrom x = enumFromTo x maxBound
  enumFromThen x y = enumFromThenTo x y (if y >= x then maxBound else minBound)
  {-# INLINE enumFromTo #-}
  enumFromTo x z = map fromIntegral [fromEnum x .. fromEnum z]
  enumFromThenTo x y z = map fromIntegral [fromEnum x, fromEnum y .. fromEnum z]

instance Integral Word16 where
  {-# INLINE quot #-}
  quot x y = toWord16 (quot (fromWord16 x) (fromWord16 y))
  {-# INLINE rem #-}
  rem x y = toWord16 (rem (fromWord16 x) (fromWord16 y))
  {-# INLINE div #-}
  div x y = toWord16 (div (fromWord16 x) (fromWord16 y))
  {-# INLINE mod #-}
  mod x y = toWord16 (mod (fromWord16 x) (fromWord16 y))
  {-# INLINE quotRem #-}
  quotRem x y = both toWord16 (quotRem (fromWord16 x) (fromWord16 y))
  {-# INLINE divMod #-}
  divMod x y = both toWord16 (divMod (fromWord16 x) (fromWord16 y))
  {-# INLINE toInteger #-}
  toInteger x = toInteger (fromWord16 x)

instance Ix Word16 where
  range (lower, upper) = [lower .. upper]
  unsafeIndex (lower, _) i = fromIntegral i - fromIntegral lower
  inRange (lower, upper) i = lower <= i && i <= upper

instance Bits Word16 where
  x .&. y = toWord16 (fromWord16 x .&. fromWord16 y)
  x .|. y = toWord16 (fromWord16 x .|. fromWord16 y)
  xor x y = toWord16 (xor (fromWord16 x) (fromWord16 y))
  complement x = toWord16 (complement (fromWord16 x))
  shiftL x n = toWord16 (shiftL (fromWord16 x) n)
  shiftR x n = toWord16 (shiftR (fromWord16 x) n)
  unsafeShiftL x n = toWord16 (unsafeShiftL (fromWord16 x) n)
  unsafeShiftR x n = toWord16 (unsafeShiftR (fromWord16 x) n)
  rotate x n = unsafeShiftL x (n .&. 15) .|. unsafeShiftR x (negate n .&. 15)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 16
  bitSize _ = 16
  isSigned _ = False
  popCount x = count popCnt16# (fromWord16 x)

instance FiniteBits Word16 where
  finiteBitSize _ = 16
  countLeadingZeros x = count clz16# (fromWord16 x)
  countTrailingZeros x = count ctz16# (fromWord16 x)

-- * Word32

-- | An unsigned integer of 32 bits.
data Word32 = W32# Word32#

fromWord32 :: Word32 -> Word
fromWord32 (W32# x) = W# (word32ToWord# x)

toWord32 :: Word -> Word32
toWord32 (W# x) = W32# (wordToWord32# x)

instance Eq Word32 where
  x == y = fromWord32 x == fromWord32 y

instance Ord Word32 where
  compare x y = compare (fromWord32 x) (fromWord32 y)
  x < y = fromWord32 x < fromWord32 y
  x <= y = fromWord32 x <= fromWord32 y
  x > y = fromWord32 x > fromWord32 y
  x >= y = fromWord32 x >= fromWord32 y

instance Show Word32 where
  showsPrec context x = showsPrec context (fromWord32 x)

instance Num Word32 where
  x + y = toWord32 (fromWord32 x + fromWord32 y)
  x - y = toWord32 (fromWord32 x - fromWord32 y)
  x * y = toWord32 (fromWord32 x * fromWord32 y)
  negate x = toWord32 (negate (fromWord32 x))
  abs x = toWord32 (abs (fromWord32 x))
  signum x = toWord32 (signum (fromWord32 x))
  {-# INLINE fromInteger #-}
  fromInteger n = toWord32 (fromInteger n)

instance Real Word32 where
  toRational x = toInteger x :% 1

instance Bounded Word32 where
  minBound = 0
  maxBound = 0xFFFFFFFF

instance Enum Word32 where
  succ x = if x == maxBound then succError "Word32" else x + 1
  pred x = if x == minBound then predError "Word32" else x - 1
  toEnum = narrowTag "Word32"
  fromEnum = fromIntegral
  {-# INLINE enumFrom #-}
  enumFrom x = enumFromTo x maxBound
  enumFromThen x y = enumFromThenTo x y (if y >= x then maxBound else minBound)
  {-# INLINE enumFromTo #-}
  enumFromTo x z = map fromIntegral [fromEnum x .. fromEnum z]
  enumFromThenTo x y z = map fromIntegral [fromEnum x, fromEnum y .. fromEnum z]

instance Integral Word32 where
  {-# INLINE quot #-}
  quot x y = toWord32 (quot (fromWord32 x) (fromWord32 y))
  {-# INLINE rem #-}
  rem x y = toWord32 (rem (fromWord32 x) (fromWord32 y))
  {-# INLINE div #-}
  div x y = toWord32 (div (fromWord32 x) (fromWord32 y))
  {-# INLINE mod #-}
  mod x y = toWord32 (mod (fromWord32 x) (fromWord32 y))
  {-# INLINE quotRem #-}
  quotRem x y = both toWord32 (quotRem (fromWord32 x) (fromWord32 y))
  {-# INLINE divMod #-}
  divMod x y = both toWord32 (divMod (fromWord32 x) (fromWord32 y))
  {-# INLINE toInteger #-}
  toInteger x = toInteger (fromWord32 x)

instance Ix Word32 where
  range (lower, upper) = [lower .. upper]
  unsafeIndex (lower, _) i = fromIntegral i - fromIntegral lower
  inRange (lower, upper) i = lower <= i && i <= upper

instance Bits Word32 where
  x .&. y = toWord32 (fromWord32 x .&. fromWord32 y)
  x .|. y = toWord32 (fromWord32 x .|. fromWord32 y)
  xor x y = toWord32 (xor (fromWord32 x) (fromWord32 y))
  complement x = toWord32 (complement (fromWord32 x))
  shiftL x n = toWord32 (shiftL (fromWord32 x) n)
  shiftR x n = toWord32 (shiftR (fromWord32 x) n)
  unsafeShiftL x n = toWord32 (unsafeShiftL (fromWord32 x) n)
  unsafeShiftR x n = toWord32 (unsafeShiftR (fromWord32 x) n)
  rotate x n = unsafeShiftL x (n .&. 31) .|. unsafeShiftR x (negate n .&. 31)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 32
  bitSize _ = 32
  isSigned _ = False
  popCount x = count popCnt32# (fromWord32 x)

instance FiniteBits Word32 where
  finiteBitSize _ = 32
  countLeadingZeros x = count clz32# (fromWord32 x)
  countTrailingZeros x = count ctz32# (fromWord32 x)

-- * Word64

-- | An unsigned integer of 64 bits.
data Word64 = W64# Word64#

fromWord64 :: Word64 -> Word
fromWord64 (W64# x) = W# (word64ToWord# x)

toWord64 :: Word -> Word64
toWord64 (W# x) = W64# (wordToWord64# x)

instance Eq Word64 where
  x == y = fromWord64 x == fromWord64 y

instance Ord Word64 where
  compare x y = compare (fromWord64 x) (fromWord64 y)
  x < y = fromWord64 x < fromWord64 y
  x <= y = fromWord64 x <= fromWord64 y
  x > y = fromWord64 x > fromWord64 y
  x >= y = fromWord64 x >= fromWord64 y

instance Show Word64 where
  showsPrec context x = showsPrec context (fromWord64 x)

instance Num Word64 where
  x + y = toWord64 (fromWord64 x + fromWord64 y)
  x - y = toWord64 (fromWord64 x - fromWord64 y)
  x * y = toWord64 (fromWord64 x * fromWord64 y)
  negate x = toWord64 (negate (fromWord64 x))
  abs x = toWord64 (abs (fromWord64 x))
  signum x = toWord64 (signum (fromWord64 x))
  {-# INLINE fromInteger #-}
  fromInteger n = toWord64 (fromInteger n)

instance Real Word64 where
  toRational x = toInteger x :% 1

instance Bounded Word64 where
  minBound = 0
  maxBound = 0xFFFFFFFFFFFFFFFF

instance Enum Word64 where
  succ x = if x == maxBound then succError "Word64" else x + 1
  pred x = if x == minBound then predError "Word64" else x - 1
  toEnum tag = if tag >= 0 then fromIntegral tag else toEnumError "Word64" tag (minBound, maxBound :: Word64)
  fromEnum x = if testBit x 63 then fromEnumError "Word64" x else fromIntegral x
  {-# INLINE enumFrom #-}
  enumFrom x = enumFromTo x maxBound
  enumFromThen x y = enumFromThenTo x y (if y >= x then maxBound else minBound)
  {-# INLINE enumFromTo #-}
  enumFromTo x z = map toWord64 [fromWord64 x .. fromWord64 z]
  enumFromThenTo x y z = map toWord64 [fromWord64 x, fromWord64 y .. fromWord64 z]

instance Integral Word64 where
  {-# INLINE quot #-}
  quot x y = toWord64 (quot (fromWord64 x) (fromWord64 y))
  {-# INLINE rem #-}
  rem x y = toWord64 (rem (fromWord64 x) (fromWord64 y))
  {-# INLINE div #-}
  div x y = toWord64 (div (fromWord64 x) (fromWord64 y))
  {-# INLINE mod #-}
  mod x y = toWord64 (mod (fromWord64 x) (fromWord64 y))
  {-# INLINE quotRem #-}
  quotRem x y = both toWord64 (quotRem (fromWord64 x) (fromWord64 y))
  {-# INLINE divMod #-}
  divMod x y = both toWord64 (divMod (fromWord64 x) (fromWord64 y))
  {-# INLINE toInteger #-}
  toInteger x = toInteger (fromWord64 x)

instance Ix Word64 where
  range (lower, upper) = [lower .. upper]
  unsafeIndex (lower, _) i = fromIntegral i - fromIntegral lower
  inRange (lower, upper) i = lower <= i && i <= upper

instance Bits Word64 where
  x .&. y = toWord64 (fromWord64 x .&. fromWord64 y)
  x .|. y = toWord64 (fromWord64 x .|. fromWord64 y)
  xor x y = toWord64 (xor (fromWord64 x) (fromWord64 y))
  complement x = toWord64 (complement (fromWord64 x))
  shiftL x n = toWord64 (shiftL (fromWord64 x) n)
  shiftR x n = toWord64 (shiftR (fromWord64 x) n)
  unsafeShiftL x n = toWord64 (unsafeShiftL (fromWord64 x) n)
  unsafeShiftR x n = toWord64 (unsafeShiftR (fromWord64 x) n)
  rotate x n = unsafeShiftL x (n .&. 63) .|. unsafeShiftR x (negate n .&. 63)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 64
  bitSize _ = 64
  isSigned _ = False
  popCount x = count popCnt# (fromWord64 x)

instance FiniteBits Word64 where
  finiteBitSize _ = 64
  countLeadingZeros x = count clz# (fromWord64 x)
  countTrailingZeros x = count ctz# (fromWord64 x)

-- * Reversal

onWord :: (Word# -> Word#) -> Word -> Word
{-# INLINE onWord #-}
onWord operation (W# w) = W# (operation w)

-- | Reverses the order of the bytes.
byteSwap16 :: Word16 -> Word16
byteSwap16 x = toWord16 (onWord byteSwap16# (fromWord16 x))

-- | Reverses the order of the bytes.
byteSwap32 :: Word32 -> Word32
byteSwap32 x = toWord32 (onWord byteSwap32# (fromWord32 x))

-- | Reverses the order of the bytes.
byteSwap64 :: Word64 -> Word64
byteSwap64 x = toWord64 (onWord byteSwap# (fromWord64 x))

-- | Reverses the order of the bits.
bitReverse8 :: Word8 -> Word8
bitReverse8 x = toWord8 (onWord bitReverse8# (fromWord8 x))

-- | Reverses the order of the bits.
bitReverse16 :: Word16 -> Word16
bitReverse16 x = toWord16 (onWord bitReverse16# (fromWord16 x))

-- | Reverses the order of the bits.
bitReverse32 :: Word32 -> Word32
bitReverse32 x = toWord32 (onWord bitReverse32# (fromWord32 x))

-- | Reverses the order of the bits.
bitReverse64 :: Word64 -> Word64
bitReverse64 x = toWord64 (onWord bitReverse# (fromWord64 x))

-- | The comparisons at 'Word8'.
eqWord8, neWord8, ltWord8, leWord8, gtWord8, geWord8 :: Word8 -> Word8 -> Bool
eqWord8 = (==)
neWord8 = (/=)
ltWord8 = (<)
leWord8 = (<=)
gtWord8 = (>)
geWord8 = (>=)

-- | The comparisons at 'Word16'.
eqWord16, neWord16, ltWord16, leWord16, gtWord16, geWord16 :: Word16 -> Word16 -> Bool
eqWord16 = (==)
neWord16 = (/=)
ltWord16 = (<)
leWord16 = (<=)
gtWord16 = (>)
geWord16 = (>=)

-- | The comparisons at 'Word32'.
eqWord32, neWord32, ltWord32, leWord32, gtWord32, geWord32 :: Word32 -> Word32 -> Bool
eqWord32 = (==)
neWord32 = (/=)
ltWord32 = (<)
leWord32 = (<=)
gtWord32 = (>)
geWord32 = (>=)

-- | The comparisons at 'Word64'.
eqWord64, neWord64, ltWord64, leWord64, gtWord64, geWord64 :: Word64 -> Word64 -> Bool
eqWord64 = (==)
neWord64 = (/=)
ltWord64 = (<)
leWord64 = (<=)
gtWord64 = (>)
geWord64 = (>=)
