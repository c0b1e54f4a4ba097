{-# LANGUAGE MagicHash, RoleAnnotations, UnboxedTuples, Unsafe #-}

-- | Arrays of evaluated elements, packed into bytes.
module Data.Array.Unboxed.Internal
  ( UArray (..), STUArray (..), IOUArray (..), castSTUArray, castIOUArray
  , freezeSTUArray, thawSTUArray, unsafeFreezeSTUArray, unsafeThawSTUArray
  ) where

import Data.Array.Class
import Data.Array.Element
import GHC.Arr (safeRangeSize)
import GHC.Base hiding (foldr, mapM, sequence)
import GHC.IO (stToIO)
import GHC.Ix
import GHC.Read (Read (..), readListPrecDefault)
import GHC.ST
import Prelude

-- | Bounds, the number of elements, and the bytes.
data UArray i (e :: Type) = UArray !i !i {-# UNPACK #-} !Int ByteArray#
type role UArray nominal nominal

-- | A mutable 'UArray' in 'ST'.
data STUArray s i (e :: Type) = STUArray !i !i {-# UNPACK #-} !Int (MutableByteArray# s)
type role STUArray nominal nominal nominal

-- | A mutable 'UArray' in 'IO'.
newtype IOUArray i e = IOUArray (STUArray RealWorld i e)
  deriving (Eq)

instance Eq (STUArray s i e) where
  STUArray _ _ _ a == STUArray _ _ _ b = isTrue# (reallyUnsafePtrEquality# a b)

instance Element e => MArray (STUArray s) e (ST s) where
  {-# INLINE getBounds #-}
  getBounds (STUArray lower upper _ _) = return (lower, upper)
  {-# INLINE getNumElements #-}
  getNumElements (STUArray _ _ size _) = return size
  newArray_ = zeroed
  unsafeNewArray_ = zeroed
  {-# INLINE unsafeRead #-}
  unsafeRead (STUArray _ _ _ bytes) (I# offset) = ST (\s -> readElement bytes offset s)
  {-# INLINE unsafeWrite #-}
  unsafeWrite (STUArray _ _ _ bytes) (I# offset) x = ST (\s -> case writeElement bytes offset x s of s1 -> (# s1, () #))

zeroed :: forall s i e. (Element e, Ix i) => (i, i) -> ST s (STUArray s i e)
zeroed (lower, upper) = ST $ \s -> case safeRangeSize (lower, upper) of
  size -> case bytesFor (undefined :: e) size of
    I# count -> case newByteArray# count s of
      (# s1, bytes #) -> case setByteArray# bytes 0# count 0# s1 of s2 -> (# s2, STUArray lower upper size bytes #)

instance Element e => MArray IOUArray e IO where
  {-# INLINE getBounds #-}
  getBounds (IOUArray target) = stToIO (getBounds target)
  {-# INLINE getNumElements #-}
  getNumElements (IOUArray target) = stToIO (getNumElements target)
  newArray_ limits = stToIO (IOUArray <$> zeroed limits)
  unsafeNewArray_ = newArray_
  {-# INLINE unsafeRead #-}
  unsafeRead (IOUArray target) offset = stToIO (unsafeRead target offset)
  {-# INLINE unsafeWrite #-}
  unsafeWrite (IOUArray target) offset x = stToIO (unsafeWrite target offset x)

instance Element e => IArray UArray e where
  {-# INLINE bounds #-}
  bounds (UArray lower upper _ _) = (lower, upper)
  {-# INLINE numElements #-}
  numElements (UArray _ _ size _) = size
  {-# INLINE unsafeAt #-}
  unsafeAt (UArray _ _ _ bytes) (I# offset) = indexElement bytes offset
  {-# INLINE unsafeArray #-}
  unsafeArray limits items = runST (zeroed limits >>= replacing items)
  {-# INLINE unsafeReplace #-}
  unsafeReplace source items = runST (thawSTUArray source >>= replacing items)
  {-# INLINE unsafeAccum #-}
  unsafeAccum combine source items = runST (thawSTUArray source >>= accumulating combine items)
  {-# INLINE unsafeAccumArray #-}
  unsafeAccumArray combine start limits items = runST (newArray limits start >>= accumulating combine items)

replacing :: (Element e, Ix i) => [(Int, e)] -> STUArray s i e -> ST s (UArray i e)
{-# INLINE replacing #-}
replacing items target = mapM_ (\(offset, x) -> unsafeWrite target offset x) items >> unsafeFreezeSTUArray target

accumulating :: (Element e, Ix i) => (e -> a -> e) -> [(Int, a)] -> STUArray s i e -> ST s (UArray i e)
{-# INLINE accumulating #-}
accumulating combine items target = mapM_ add items >> unsafeFreezeSTUArray target
  where
    add (offset, x) = unsafeRead target offset >>= \old -> unsafeWrite target offset (combine old x)

instance (Ix i, Eq e, IArray UArray e) => Eq (UArray i e) where
  a == b = if numElements a == 0 then numElements b == 0 else bounds a == bounds b && elems a == elems b

instance (Ix i, Ord e, IArray UArray e) => Ord (UArray i e) where
  compare a b = compare (assocs a) (assocs b)

instance (Ix i, Show i, Show e, IArray UArray e) => Show (UArray i e) where
  showsPrec = showsIArray

instance (Ix i, Read i, Read e, IArray UArray e) => Read (UArray i e) where
  readPrec = readIArray
  readListPrec = readListPrecDefault

-- | An immutable copy, or the array itself, which must then not be written.
freezeSTUArray, unsafeFreezeSTUArray :: STUArray s i e -> ST s (UArray i e)
freezeSTUArray source = unsafeFreezeSTUArray source >>= thawSTUArray >>= unsafeFreezeSTUArray
{-# INLINE unsafeFreezeSTUArray #-}
unsafeFreezeSTUArray (STUArray lower upper size bytes) =
  ST (\s -> case unsafeFreezeByteArray# bytes s of (# s1, same #) -> (# s1, UArray lower upper size same #))

-- | A mutable copy, or the array itself, whose immutable version must then not be used.
thawSTUArray, unsafeThawSTUArray :: UArray i e -> ST s (STUArray s i e)
thawSTUArray (UArray lower upper size bytes) = ST $ \s -> case newByteArray# (sizeofByteArray# bytes) s of
  (# s1, copy #) -> case copyByteArray# bytes 0# copy 0# (sizeofByteArray# bytes) s1 of
    s2 -> (# s2, STUArray lower upper size copy #)
unsafeThawSTUArray (UArray lower upper size bytes) = return (STUArray lower upper size (unsafeCoerce# bytes))

-- | The same bytes as elements of another type. The bounds do not change.
castSTUArray :: STUArray s i a -> ST s (STUArray s i b)
castSTUArray (STUArray lower upper size bytes) = return (STUArray lower upper size bytes)

-- | 'castSTUArray' in 'IO'.
castIOUArray :: IOUArray i a -> IO (IOUArray i b)
castIOUArray (IOUArray source) = stToIO (IOUArray <$> castSTUArray source)

{-# RULES
"freeze/STUArray" freeze = freezeSTUArray
"thaw/STUArray" thaw = thawSTUArray
"unsafeFreeze/STUArray" unsafeFreeze = unsafeFreezeSTUArray
"unsafeThaw/STUArray" unsafeThaw = unsafeThawSTUArray
"freeze/IOUArray" freeze = \(IOUArray source) -> stToIO (freezeSTUArray source)
"thaw/IOUArray" thaw = \source -> stToIO (IOUArray <$> thawSTUArray source)
"unsafeFreeze/IOUArray" unsafeFreeze = \(IOUArray source) -> stToIO (unsafeFreezeSTUArray source)
"unsafeThaw/IOUArray" unsafeThaw = \source -> stToIO (IOUArray <$> unsafeThawSTUArray source)
  #-}
