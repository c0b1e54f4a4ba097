{-# LANGUAGE MagicHash, RoleAnnotations, UnboxedTuples #-}

-- | Addresses that keep their memory alive.
module GHC.ForeignPtr
  ( ForeignPtr (..), ForeignPtrContents (..), newForeignPtr_, mallocForeignPtr, mallocForeignPtrBytes
  , mallocForeignPtrAlignedBytes, mallocPlainForeignPtrBytes, withForeignPtr, unsafeWithForeignPtr
  , touchForeignPtr, unsafeForeignPtrToPtr, castForeignPtr, plusForeignPtr
  ) where

import Foreign.Storable
import GHC.Base
import GHC.Ptr
import GHC.Show

-- | An address, and what owns the memory there.
data ForeignPtr (a :: Type) = ForeignPtr Addr# ForeignPtrContents
type role ForeignPtr representational

-- | Memory that something else owns, or a pinned array.
data ForeignPtrContents = FinalPtr | PlainPtr (MutableByteArray# RealWorld)

instance Eq (ForeignPtr a) where
  p == q = unsafeForeignPtrToPtr p == unsafeForeignPtrToPtr q

instance Ord (ForeignPtr a) where
  compare p q = compare (unsafeForeignPtrToPtr p) (unsafeForeignPtrToPtr q)

instance Show (ForeignPtr a) where
  showsPrec context = showsPrec context . unsafeForeignPtrToPtr

-- | An address whose memory the caller looks after.
newForeignPtr_ :: Ptr a -> IO (ForeignPtr a)
newForeignPtr_ (Ptr address) = pure (ForeignPtr address FinalPtr)

-- | Room for one value, which the collector frees.
mallocForeignPtr :: forall a. Storable a => IO (ForeignPtr a)
mallocForeignPtr = mallocForeignPtrAlignedBytes (sizeOf (undefined :: a)) (alignment (undefined :: a))

-- | So many bytes, which the collector frees.
mallocForeignPtrBytes, mallocPlainForeignPtrBytes :: Int -> IO (ForeignPtr a)
mallocForeignPtrBytes size = mallocForeignPtrAlignedBytes size 16
mallocPlainForeignPtrBytes = mallocForeignPtrBytes

-- | So many bytes at a multiple of a power of two, which the collector frees.
mallocForeignPtrAlignedBytes :: Int -> Int -> IO (ForeignPtr a)
mallocForeignPtrAlignedBytes (I# size) (I# boundary)
  | isTrue# (size <# 0#) = errorWithoutStackTrace "mallocForeignPtrBytes: size must be >= 0"
  | otherwise = IO $ \s -> case newAlignedPinnedByteArray# size boundary s of
      (# s1, array #) -> (# s1, ForeignPtr (mutableByteArrayContents# array) (PlainPtr array) #)

-- | Lends an action the address. The unsafe version is faster, but the action must return.
withForeignPtr, unsafeWithForeignPtr :: ForeignPtr a -> (Ptr a -> IO b) -> IO b
withForeignPtr (ForeignPtr address owner) use = IO (\s -> keepAlive# owner s (unIO (use (Ptr address))))
{-# INLINE unsafeWithForeignPtr #-}
unsafeWithForeignPtr p use = use (unsafeForeignPtrToPtr p) <* touchForeignPtr p

-- | Keeps the memory alive until this point.
touchForeignPtr :: ForeignPtr a -> IO ()
touchForeignPtr (ForeignPtr _ owner) = IO (\s -> case touch# owner s of s1 -> (# s1, () #))

-- | The address alone, which does not keep the memory alive.
unsafeForeignPtrToPtr :: ForeignPtr a -> Ptr a
unsafeForeignPtrToPtr (ForeignPtr address _) = Ptr address

-- | The same address at another type.
castForeignPtr :: ForeignPtr a -> ForeignPtr b
castForeignPtr (ForeignPtr address owner) = ForeignPtr address owner

-- | Moves an address by a number of bytes, within the same memory.
plusForeignPtr :: ForeignPtr a -> Int -> ForeignPtr b
plusForeignPtr (ForeignPtr address owner) (I# offset) = ForeignPtr (plusAddr# address offset) owner
