{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | The arrays of bytes that text is kept in. Offsets and sizes are in bytes, and are not checked.
module Data.Text.Array
  ( Array (..), MArray (..)
  , new, newPinned, newFilled, tile, getSizeofMArray, resizeM, shrinkM, unsafeFreeze, unsafeIndex, unsafeWrite
  , toList, empty, run, run2, copyM, copyI, copyFromPointer, copyToPointer, equal, compare
  ) where

import GHC.Exts hiding (toList)
import GHC.ST
import GHC.Word
import Prelude hiding (compare)
import Prelude qualified

-- | An immutable array.
data Array = ByteArray ByteArray#

-- | A mutable array.
data MArray s = MutableByteArray (MutableByteArray# s)

effect :: (State# s -> State# s) -> ST s ()
{-# INLINE effect #-}
effect change = ST (\s -> case change s of s1 -> (# s1, () #))

-- | An array of a size, which may move or not.
new, newPinned :: Int -> ST s (MArray s)
{-# INLINE new #-}
new (I# size) = ST (\s -> case newByteArray# size s of (# s1, array #) -> (# s1, MutableByteArray array #))
newPinned (I# size) = ST (\s -> case newPinnedByteArray# size s of (# s1, array #) -> (# s1, MutableByteArray array #))

-- | An array of a size, with one byte throughout.
newFilled :: Int -> Int -> ST s (MArray s)
newFilled size@(I# count) (I# byte) =
  new size >>= \target@(MutableByteArray array) -> target <$ effect (setByteArray# array 0# count byte)

-- | Repeats the first so many bytes through the rest of an array.
tile :: MArray s -> Int -> ST s ()
tile target width = getSizeofMArray target >>= \size ->
  let go done = if done >= size then pure () else copyM target done target 0 (min done (size - done)) >> go (2 * done)
   in go width

-- | The size.
getSizeofMArray :: MArray s -> ST s Int
getSizeofMArray (MutableByteArray array) =
  ST (\s -> case getSizeofMutableByteArray# array s of (# s1, n #) -> (# s1, I# n #))

-- | An array of another size with the same first bytes. The old one must not be used again.
resizeM :: MArray s -> Int -> ST s (MArray s)
{-# INLINE resizeM #-}
resizeM (MutableByteArray array) (I# size) =
  ST (\s -> case resizeMutableByteArray# array size s of (# s1, other #) -> (# s1, MutableByteArray other #))

-- | Cuts an array to a size.
shrinkM :: MArray s -> Int -> ST s ()
{-# INLINE shrinkM #-}
shrinkM (MutableByteArray array) (I# size) = effect (shrinkMutableByteArray# array size)

-- | The same array, which must not be written again.
unsafeFreeze :: MArray s -> ST s Array
{-# INLINE unsafeFreeze #-}
unsafeFreeze (MutableByteArray array) =
  ST (\s -> case unsafeFreezeByteArray# array s of (# s1, same #) -> (# s1, ByteArray same #))

-- | The byte at an offset.
unsafeIndex :: Array -> Int -> Word8
{-# INLINE unsafeIndex #-}
unsafeIndex (ByteArray array) (I# i) = W8# (indexWord8Array# array i)

-- | Replaces the byte at an offset.
unsafeWrite :: MArray s -> Int -> Word8 -> ST s ()
{-# INLINE unsafeWrite #-}
unsafeWrite (MutableByteArray array) (I# i) (W8# byte) = effect (writeWord8Array# array i byte)

-- | The bytes from an offset, so many.
toList :: Array -> Int -> Int -> [Word8]
toList array offset size = map (unsafeIndex array) [offset .. offset + size - 1]

-- | The array of no bytes.
empty :: Array
empty = run (new 0)

-- | The array that a computation makes.
run :: (forall s. ST s (MArray s)) -> Array
{-# INLINE run #-}
run action = runST (action >>= unsafeFreeze)

-- | 'run' with a further result.
run2 :: (forall s. ST s (MArray s, a)) -> (Array, a)
run2 action = runST (action >>= \(array, result) -> (,result) <$> unsafeFreeze array)

-- | Copies to an array and offset from another, so many bytes.
copyM :: MArray s -> Int -> MArray s -> Int -> Int -> ST s ()
{-# INLINE copyM #-}
copyM (MutableByteArray target) (I# to) (MutableByteArray source) (I# from) (I# size) =
  effect (copyMutableByteArray# source from target to size)

-- | Copies so many bytes to an array and offset from another.
copyI :: Int -> MArray s -> Int -> Array -> Int -> ST s ()
{-# INLINE copyI #-}
copyI (I# size) (MutableByteArray target) (I# to) (ByteArray source) (I# from) =
  effect (copyByteArray# source from target to size)

-- | Copies to an array and offset from an address, so many bytes.
copyFromPointer :: MArray s -> Int -> Ptr Word8 -> Int -> ST s ()
{-# INLINE copyFromPointer #-}
copyFromPointer (MutableByteArray target) (I# to) (Ptr source) (I# size) =
  effect (copyAddrToByteArray# source target to size)

-- | Copies from an array and offset to an address, so many bytes.
copyToPointer :: Array -> Int -> Ptr Word8 -> Int -> ST s ()
{-# INLINE copyToPointer #-}
copyToPointer (ByteArray source) (I# from) (Ptr target) (I# size) =
  effect (copyByteArrayToAddr# source from target size)

-- | Whether so many bytes at two offsets are equal.
equal :: Array -> Int -> Array -> Int -> Int -> Bool
{-# INLINE equal #-}
equal a i b j size = compare a i b j size == EQ

-- | Compares so many bytes at two offsets.
compare :: Array -> Int -> Array -> Int -> Int -> Ordering
{-# INLINE compare #-}
compare (ByteArray a) (I# i) (ByteArray b) (I# j) (I# size) = Prelude.compare (I# (compareByteArrays# a i b j size)) 0
