{-# LANGUAGE MagicHash, UnboxedTuples, UnliftedNewtypes, Unsafe #-}

-- | Arrays of arrays, from before an 'Array#' could hold unlifted values. An element must be read
-- at the type at which it was written.
module GHC.ArrayArray
  ( ArrayArray# (..), MutableArrayArray# (..), newArrayArray#, unsafeFreezeArrayArray#
  , sizeofArrayArray#, sizeofMutableArrayArray#, indexByteArrayArray#, indexArrayArrayArray#
  , readByteArrayArray#, readMutableByteArrayArray#, readArrayArrayArray#, readMutableArrayArrayArray#
  , writeByteArrayArray#, writeMutableByteArrayArray#, writeArrayArrayArray#, writeMutableArrayArrayArray#
  , copyArrayArray#, copyMutableArrayArray#, sameArrayArray#, sameMutableArrayArray#
  ) where

import GHC.Base
import Unsafe.Coerce (unsafeCoerceUnlifted)

-- | An immutable array of arrays.
newtype ArrayArray# = ArrayArray# (Array# ByteArray#)

-- | A mutable array of arrays.
newtype MutableArrayArray# s = MutableArrayArray# (MutableArray# s ByteArray#)

-- | An array whose elements must be written before they are read.
newArrayArray# :: Int# -> State# s -> (# State# s, MutableArrayArray# s #)
newArrayArray# size s = case newByteArray# 0# s of
  (# s1, filler #) -> case newArray# size (unsafeCoerceUnlifted filler) s1 of
    (# s2, target #) -> (# s2, MutableArrayArray# target #)

-- | The same array, which must not be written again.
unsafeFreezeArrayArray# :: MutableArrayArray# s -> State# s -> (# State# s, ArrayArray# #)
unsafeFreezeArrayArray# (MutableArrayArray# source) s = case unsafeFreezeArray# source s of
  (# s1, frozen #) -> (# s1, ArrayArray# frozen #)

-- | The number of elements.
sizeofArrayArray# :: ArrayArray# -> Int#
sizeofArrayArray# (ArrayArray# source) = sizeofArray# source

-- | The number of elements.
sizeofMutableArrayArray# :: MutableArrayArray# s -> Int#
sizeofMutableArrayArray# (MutableArrayArray# source) = sizeofMutableArray# source

-- | An element.
indexByteArrayArray# :: ArrayArray# -> Int# -> ByteArray#
indexByteArrayArray# (ArrayArray# source) i = case indexArray# source i of (# element #) -> element

-- | An element.
indexArrayArrayArray# :: ArrayArray# -> Int# -> ArrayArray#
indexArrayArrayArray# source i = unsafeCoerceUnlifted (indexByteArrayArray# source i)

readElement :: forall (a :: UnliftedType) s. MutableArrayArray# s -> Int# -> State# s -> (# State# s, a #)
readElement (MutableArrayArray# source) i s = case readArray# source i s of
  (# s1, element #) -> (# s1, unsafeCoerceUnlifted element #)

writeElement :: forall (a :: UnliftedType) s. MutableArrayArray# s -> Int# -> a -> State# s -> State# s
writeElement (MutableArrayArray# target) i element s = writeArray# target i (unsafeCoerceUnlifted element) s

-- | Reads an element.
readByteArrayArray# :: MutableArrayArray# s -> Int# -> State# s -> (# State# s, ByteArray# #)
readByteArrayArray# = readElement

-- | Writes an element.
writeByteArrayArray# :: MutableArrayArray# s -> Int# -> ByteArray# -> State# s -> State# s
writeByteArrayArray# = writeElement

-- | Reads an element.
readMutableByteArrayArray# :: MutableArrayArray# s -> Int# -> State# s -> (# State# s, MutableByteArray# s #)
readMutableByteArrayArray# = readElement

-- | Writes an element.
writeMutableByteArrayArray# :: MutableArrayArray# s -> Int# -> MutableByteArray# s -> State# s -> State# s
writeMutableByteArrayArray# = writeElement

-- | Reads an element.
readArrayArrayArray# :: MutableArrayArray# s -> Int# -> State# s -> (# State# s, ArrayArray# #)
readArrayArrayArray# = readElement

-- | Writes an element.
writeArrayArrayArray# :: MutableArrayArray# s -> Int# -> ArrayArray# -> State# s -> State# s
writeArrayArrayArray# = writeElement

-- | Reads an element.
readMutableArrayArrayArray# :: MutableArrayArray# s -> Int# -> State# s -> (# State# s, MutableArrayArray# s #)
readMutableArrayArrayArray# = readElement

-- | Writes an element.
writeMutableArrayArrayArray# :: MutableArrayArray# s -> Int# -> MutableArrayArray# s -> State# s -> State# s
writeMutableArrayArrayArray# = writeElement

-- | Copies elements: the source and its offset, the target and its offset, and the count.
copyArrayArray# :: ArrayArray# -> Int# -> MutableArrayArray# s -> Int# -> Int# -> State# s -> State# s
copyArrayArray# (ArrayArray# source) from (MutableArrayArray# target) to count s =
  copyArray# source from target to count s

-- | 'copyArrayArray#' from a mutable array, which may be the target.
copyMutableArrayArray# :: MutableArrayArray# s -> Int# -> MutableArrayArray# s -> Int# -> Int# -> State# s -> State# s
copyMutableArrayArray# (MutableArrayArray# source) from (MutableArrayArray# target) to count s =
  copyMutableArray# source from target to count s

-- | Whether two arrays are one.
sameArrayArray# :: ArrayArray# -> ArrayArray# -> Int#
sameArrayArray# = unsafePtrEquality#

-- | Whether two arrays are one.
sameMutableArrayArray# :: MutableArrayArray# s -> MutableArrayArray# s -> Int#
sameMutableArrayArray# = unsafePtrEquality#
