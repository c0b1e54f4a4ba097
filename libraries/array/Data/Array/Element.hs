{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | The types that can be stored in an array of bytes.
module Data.Array.Element (Element (..)) where

import GHC.Base
import GHC.Bits
import GHC.Int
import GHC.Num
import GHC.Ptr
import GHC.Stable
import GHC.Word

-- | How the elements of a type are laid out. 'bytesFor' does not evaluate its first argument.
class Element e where
  bytesFor :: e -> Int -> Int
  indexElement :: ByteArray# -> Int# -> e
  readElement :: MutableByteArray# s -> Int# -> State# s -> (# State# s, e #)
  writeElement :: MutableByteArray# s -> Int# -> e -> State# s -> State# s

-- | The size of so many elements of a width.
scaled :: Int -> Int -> Int
scaled (I# width) (I# count)
  | isTrue# (mulIntMayOflo# width count) = errorWithoutStackTrace "Data.Array.Base.safe_scale: Overflow"
  | otherwise = I# (width *# count)

-- | One bit for each, in whole words.
instance Element Bool where
  bytesFor _ count = 8 * (unsafeShiftR (count - 1) 6 + 1)
  {-# INLINE indexElement #-}
  indexElement bytes i = isSet (indexWordArray# bytes (wordOf i)) i
  {-# INLINE readElement #-}
  readElement bytes i s = case readWordArray# bytes (wordOf i) s of
    (# s1, word #) -> let !x = isSet word i in (# s1, x #)
  {-# INLINE writeElement #-}
  writeElement bytes i x s = case readWordArray# bytes (wordOf i) s of
    (# s1, word #) ->
      writeWordArray# bytes (wordOf i) (if x then or# word (maskOf i) else and# word (not# (maskOf i))) s1

wordOf :: Int# -> Int#
wordOf i = uncheckedIShiftRL# i 6#

maskOf :: Int# -> Word#
maskOf i = uncheckedShiftL# 1## (andI# i 63#)

isSet :: Word# -> Int# -> Bool
isSet word i = isTrue# (neWord# (and# word (maskOf i)) 0##)

instance Element Char where
  bytesFor _ = scaled 4
  indexElement bytes i = C# (indexWideCharArray# bytes i)
  readElement bytes i s = case readWideCharArray# bytes i s of (# s1, x #) -> (# s1, C# x #)
  writeElement bytes i (C# x) s = writeWideCharArray# bytes i x s

instance Element Int where
  bytesFor _ = scaled 8
  indexElement bytes i = I# (indexIntArray# bytes i)
  readElement bytes i s = case readIntArray# bytes i s of (# s1, x #) -> (# s1, I# x #)
  writeElement bytes i (I# x) s = writeIntArray# bytes i x s

instance Element Word where
  bytesFor _ = scaled 8
  indexElement bytes i = W# (indexWordArray# bytes i)
  readElement bytes i s = case readWordArray# bytes i s of (# s1, x #) -> (# s1, W# x #)
  writeElement bytes i (W# x) s = writeWordArray# bytes i x s

instance Element Float where
  bytesFor _ = scaled 4
  indexElement bytes i = F# (indexFloatArray# bytes i)
  readElement bytes i s = case readFloatArray# bytes i s of (# s1, x #) -> (# s1, F# x #)
  writeElement bytes i (F# x) s = writeFloatArray# bytes i x s

instance Element Double where
  bytesFor _ = scaled 8
  indexElement bytes i = D# (indexDoubleArray# bytes i)
  readElement bytes i s = case readDoubleArray# bytes i s of (# s1, x #) -> (# s1, D# x #)
  writeElement bytes i (D# x) s = writeDoubleArray# bytes i x s

instance Element (Ptr a) where
  bytesFor _ = scaled 8
  indexElement bytes i = Ptr (indexAddrArray# bytes i)
  readElement bytes i s = case readAddrArray# bytes i s of (# s1, x #) -> (# s1, Ptr x #)
  writeElement bytes i (Ptr x) s = writeAddrArray# bytes i x s

instance Element (FunPtr a) where
  bytesFor _ = scaled 8
  indexElement bytes i = FunPtr (indexAddrArray# bytes i)
  readElement bytes i s = case readAddrArray# bytes i s of (# s1, x #) -> (# s1, FunPtr x #)
  writeElement bytes i (FunPtr x) s = writeAddrArray# bytes i x s

instance Element (StablePtr a) where
  bytesFor _ = scaled 8
  indexElement bytes i = StablePtr (indexStablePtrArray# bytes i)
  readElement bytes i s = case readStablePtrArray# bytes i s of (# s1, x #) -> (# s1, StablePtr x #)
  writeElement bytes i (StablePtr x) s = writeStablePtrArray# bytes i x s

instance Element Int8 where
  bytesFor _ = scaled 1
  indexElement bytes i = I8# (indexInt8Array# bytes i)
  readElement bytes i s = case readInt8Array# bytes i s of (# s1, x #) -> (# s1, I8# x #)
  writeElement bytes i (I8# x) s = writeInt8Array# bytes i x s

instance Element Int16 where
  bytesFor _ = scaled 2
  indexElement bytes i = I16# (indexInt16Array# bytes i)
  readElement bytes i s = case readInt16Array# bytes i s of (# s1, x #) -> (# s1, I16# x #)
  writeElement bytes i (I16# x) s = writeInt16Array# bytes i x s

instance Element Int32 where
  bytesFor _ = scaled 4
  indexElement bytes i = I32# (indexInt32Array# bytes i)
  readElement bytes i s = case readInt32Array# bytes i s of (# s1, x #) -> (# s1, I32# x #)
  writeElement bytes i (I32# x) s = writeInt32Array# bytes i x s

instance Element Int64 where
  bytesFor _ = scaled 8
  indexElement bytes i = I64# (indexInt64Array# bytes i)
  readElement bytes i s = case readInt64Array# bytes i s of (# s1, x #) -> (# s1, I64# x #)
  writeElement bytes i (I64# x) s = writeInt64Array# bytes i x s

instance Element Word8 where
  bytesFor _ = scaled 1
  indexElement bytes i = W8# (indexWord8Array# bytes i)
  readElement bytes i s = case readWord8Array# bytes i s of (# s1, x #) -> (# s1, W8# x #)
  writeElement bytes i (W8# x) s = writeWord8Array# bytes i x s

instance Element Word16 where
  bytesFor _ = scaled 2
  indexElement bytes i = W16# (indexWord16Array# bytes i)
  readElement bytes i s = case readWord16Array# bytes i s of (# s1, x #) -> (# s1, W16# x #)
  writeElement bytes i (W16# x) s = writeWord16Array# bytes i x s

instance Element Word32 where
  bytesFor _ = scaled 4
  indexElement bytes i = W32# (indexWord32Array# bytes i)
  readElement bytes i s = case readWord32Array# bytes i s of (# s1, x #) -> (# s1, W32# x #)
  writeElement bytes i (W32# x) s = writeWord32Array# bytes i x s

instance Element Word64 where
  bytesFor _ = scaled 8
  indexElement bytes i = W64# (indexWord64Array# bytes i)
  readElement bytes i s = case readWord64Array# bytes i s of (# s1, x #) -> (# s1, W64# x #)
  writeElement bytes i (W64# x) s = writeWord64Array# bytes i x s
