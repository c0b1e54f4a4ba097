{-# LANGUAGE MagicHash #-}

-- | The classes of bitwise operations.
module GHC.Bits
  ( Bits (..), FiniteBits (..), bitDefault, testBitDefault, popCountDefault, toIntegralSized
  ) where

import GHC.Base
import GHC.Num
import GHC.Real

infixl 8 `shift`, `rotate`, `shiftL`, `shiftR`, `rotateL`, `rotateR`, `unsafeShiftL`, `unsafeShiftR`
infixl 7 .&.
infixl 6 `xor`
infixl 5 .|.

-- | Types whose values are sequences of bits, numbered from the least significant.
class Eq a => Bits a where
  (.&.), (.|.), xor :: a -> a -> a
  complement :: a -> a
  shift, rotate :: a -> Int -> a
  zeroBits :: a
  bit :: Int -> a
  setBit, clearBit, complementBit :: a -> Int -> a
  testBit :: a -> Int -> Bool
  bitSizeMaybe :: a -> Maybe Int
  bitSize :: a -> Int
  isSigned :: a -> Bool
  shiftL, unsafeShiftL, shiftR, unsafeShiftR, rotateL, rotateR :: a -> Int -> a
  popCount :: a -> Int
  {-# INLINE shift #-}
  shift x n
    | n < 0 = shiftR x (negate n)
    | n > 0 = shiftL x n
    | otherwise = x
  rotate x n
    | n < 0 = rotateR x (negate n)
    | n > 0 = rotateL x n
    | otherwise = x
  zeroBits = clearBit (bit 0) 0
  setBit x n = x .|. bit n
  clearBit x n = x .&. complement (bit n)
  complementBit x n = x `xor` bit n
  bitSize x = case bitSizeMaybe x of
    Just size -> size
    Nothing -> errorWithoutStackTrace "bitSize is undefined"
  shiftL x n = shift x n
  unsafeShiftL x n = shiftL x n
  shiftR x n = shift x (negate n)
  unsafeShiftR x n = shiftR x n
  rotateL x n = rotate x n
  rotateR x n = rotate x (negate n)
  {-# MINIMAL (.&.), (.|.), xor, complement, (shift | (shiftL, shiftR)), (rotate | (rotateL, rotateR)),
              bitSize, bitSizeMaybe, isSigned, testBit, bit, popCount #-}

-- | Types with a fixed number of bits.
class Bits b => FiniteBits b where
  finiteBitSize, countLeadingZeros, countTrailingZeros :: b -> Int
  countLeadingZeros x = go 0
    where
      go n = if n < finiteBitSize x && not (testBit x (finiteBitSize x - 1 - n)) then go (n + 1) else n
  countTrailingZeros x = go 0
    where
      go n = if n < finiteBitSize x && not (testBit x n) then go (n + 1) else n
  {-# MINIMAL finiteBitSize #-}

-- | 'bit' for numbers.
bitDefault :: (Bits a, Num a) => Int -> a
{-# INLINE bitDefault #-}
bitDefault n = 1 `shiftL` n

-- | 'testBit' for numbers.
testBitDefault :: (Bits a, Num a) => a -> Int -> Bool
{-# INLINE testBitDefault #-}
testBitDefault x n = x .&. bit n /= 0

-- | 'popCount' for numbers.
popCountDefault :: (Bits a, Num a) => a -> Int
popCountDefault = go 0
  where
    go !count x = if x == 0 then count else go (count + 1) (x .&. (x - 1))

-- | Converts a number if the other type can hold it.
toIntegralSized :: forall a b. (Integral a, Integral b, Bits a, Bits b) => a -> Maybe b
toIntegralSized x
  | x < 0 && not (isSigned (zeroBits :: b)) = Nothing
  | toInteger converted == toInteger x = Just converted
  | otherwise = Nothing
  where
    converted = fromIntegral x

instance Bits Bool where
  (.&.) = (&&)
  (.|.) = (||)
  xor = (/=)
  complement = not
  shift x n = n == 0 && x
  rotate x _ = x
  bit n = n == 0
  testBit x n = n == 0 && x
  bitSizeMaybe _ = Just 1
  bitSize _ = 1
  isSigned _ = False
  popCount x = if x then 1 else 0

instance FiniteBits Bool where
  finiteBitSize _ = 1

instance Bits Int where
  I# x .&. I# y = I# (andI# x y)
  I# x .|. I# y = I# (orI# x y)
  xor (I# x) (I# y) = I# (xorI# x y)
  complement (I# x) = I# (notI# x)
  {-# INLINE shiftL #-}
  shiftL (I# x) n@(I# distance) = if n < 0 then overflowError else I# (iShiftL# x distance)
  {-# INLINE shiftR #-}
  shiftR (I# x) n@(I# distance) = if n < 0 then overflowError else I# (iShiftRA# x distance)
  unsafeShiftL (I# x) (I# distance) = I# (uncheckedIShiftL# x distance)
  unsafeShiftR (I# x) (I# distance) = I# (uncheckedIShiftRA# x distance)
  {-# INLINE rotate #-}
  rotate x n = fromIntegral (rotate (fromIntegral x :: Word) n)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 64
  bitSize _ = 64
  isSigned _ = True
  popCount (I# x) = I# (word2Int# (popCnt# (int2Word# x)))

instance FiniteBits Int where
  finiteBitSize _ = 64
  countLeadingZeros (I# x) = I# (word2Int# (clz# (int2Word# x)))
  countTrailingZeros (I# x) = I# (word2Int# (ctz# (int2Word# x)))

instance Bits Word where
  W# x .&. W# y = W# (and# x y)
  W# x .|. W# y = W# (or# x y)
  xor (W# x) (W# y) = W# (xor# x y)
  complement (W# x) = W# (not# x)
  {-# INLINE shiftL #-}
  shiftL (W# x) n@(I# distance) = if n < 0 then overflowError else W# (shiftL# x distance)
  {-# INLINE shiftR #-}
  shiftR (W# x) n@(I# distance) = if n < 0 then overflowError else W# (shiftRL# x distance)
  unsafeShiftL (W# x) (I# distance) = W# (uncheckedShiftL# x distance)
  unsafeShiftR (W# x) (I# distance) = W# (uncheckedShiftRL# x distance)
  {-# INLINE rotate #-}
  rotate x n = unsafeShiftL x (n .&. 63) .|. unsafeShiftR x (negate n .&. 63)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 64
  bitSize _ = 64
  isSigned _ = False
  popCount (W# x) = I# (word2Int# (popCnt# x))

instance FiniteBits Word where
  finiteBitSize _ = 64
  countLeadingZeros (W# x) = I# (word2Int# (clz# x))
  countTrailingZeros (W# x) = I# (word2Int# (ctz# x))

instance Bits Integer where
  (.&.) = integerAnd
  (.|.) = integerOr
  xor = integerXor
  complement = integerComplement
  shiftL x n@(I# distance) = if n < 0 then overflowError else integerShiftL# x (int2Word# distance)
  shiftR x n@(I# distance) = if n < 0 then overflowError else integerShiftR# x (int2Word# distance)
  rotate = shift
  zeroBits = 0
  bit = bitDefault
  testBit x (I# n) = isTrue# (integerTestBit# x (int2Word# n))
  bitSizeMaybe _ = Nothing
  bitSize _ = errorWithoutStackTrace "Data.Bits.bitSize(Integer)"
  isSigned _ = True
  popCount x = I# (integerPopCount# x)

instance Bits Natural where
  x .&. y = integerToNatural (toInteger x .&. toInteger y)
  x .|. y = integerToNatural (toInteger x .|. toInteger y)
  xor x y = integerToNatural (toInteger x `xor` toInteger y)
  complement _ = errorWithoutStackTrace "Bits.complement: Natural complement undefined"
  shiftL x n = integerToNatural (shiftL (toInteger x) n)
  shiftR x n = integerToNatural (shiftR (toInteger x) n)
  rotate = shift
  zeroBits = 0
  bit = bitDefault
  clearBit x n = integerToNatural (clearBit (toInteger x) n)
  testBit x = testBit (toInteger x)
  bitSizeMaybe _ = Nothing
  bitSize _ = errorWithoutStackTrace "Data.Bits.bitSize(Natural)"
  isSigned _ = False
  popCount x = popCount (toInteger x)
