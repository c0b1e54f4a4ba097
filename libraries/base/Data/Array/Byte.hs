{-# LANGUAGE MagicHash, TypeFamilies, UnboxedTuples #-}

-- | Boxes for the primitive arrays of bytes.
module Data.Array.Byte (ByteArray (..), MutableByteArray (..)) where

import Data.Char (intToDigit)
import Data.Data
import Data.List (intercalate)
import Data.List.NonEmpty qualified as NonEmpty
import Data.Semigroup
import GHC.Exts
import GHC.ST
import GHC.Word
import Prelude

-- | Immutable bytes.
data ByteArray = ByteArray ByteArray#

-- | Mutable bytes.
data MutableByteArray s = MutableByteArray (MutableByteArray# s)

instance Eq (MutableByteArray s) where
  MutableByteArray a == MutableByteArray b = isTrue# (sameMutableByteArray# a b)

size :: ByteArray -> Int
size (ByteArray bytes) = I# (sizeofByteArray# bytes)

create :: Int -> (forall s. MutableByteArray# s -> State# s -> State# s) -> ByteArray
create (I# count) fill = runST $ ST $ \s -> case newByteArray# count s of
  (# s1, target #) -> case unsafeFreezeByteArray# target (fill target s1) of
    (# s2, bytes #) -> (# s2, ByteArray bytes #)

instance Eq ByteArray where
  a == b = compare a b == EQ

-- | Shorter arrays come first.
instance Ord ByteArray where
  compare x@(ByteArray a) y@(ByteArray b) =
    compare (size x) (size y) <> compare (I# (compareByteArrays# a 0# b 0# (sizeofByteArray# a))) 0

instance Show ByteArray where
  show bytes = "[" ++ intercalate ", " (map hexadecimal (toList bytes)) ++ "]"
    where hexadecimal byte = "0x" ++ map (intToDigit . fromIntegral) [byte `quot` 16, byte `rem` 16]

instance Semigroup ByteArray where
  a <> b = mconcat [a, b]
  sconcat = mconcat . NonEmpty.toList
  stimes count bytes
    | count < 0 = errorWithoutStackTrace "stimes @ByteArray: negative multiplier"
    | size bytes == 0 = bytes
    | toInteger count * toInteger (size bytes) > toInteger (maxBound :: Int) =
        errorWithoutStackTrace "stimes @ByteArray: length overflow"
    | otherwise = mconcat (replicate (fromIntegral count) bytes)

instance Monoid ByteArray where
  mempty = create 0 (\_ s -> s)
  mconcat parts = create (sum (map size parts)) (copy parts 0#)
    where
      copy :: [ByteArray] -> Int# -> MutableByteArray# s -> State# s -> State# s
      copy [] _ _ s = s
      copy (ByteArray part : rest) offset target s = case sizeofByteArray# part of
        count -> copy rest (offset +# count) target (copyByteArray# part 0# target offset count s)

instance IsList ByteArray where
  type Item ByteArray = Word8
  toList whole@(ByteArray bytes) = [W8# (indexWord8Array# bytes i) | I# i <- [0 .. size whole - 1]]
  fromList items = create (length items) (store items 0#)
    where
      store :: [Word8] -> Int# -> MutableByteArray# s -> State# s -> State# s
      store [] _ _ s = s
      store (W8# byte : rest) offset target s = store rest (offset +# 1#) target (writeWord8Array# target offset byte s)

instance Data ByteArray where
  toConstr _ = error "toConstr"
  gunfold _ _ = error "gunfold"
  dataTypeOf _ = mkNoRepType "Data.Array.Byte.ByteArray"

instance Typeable s => Data (MutableByteArray s) where
  toConstr _ = error "toConstr"
  gunfold _ _ = error "gunfold"
  dataTypeOf _ = mkNoRepType "Data.Array.Byte.MutableByteArray"
