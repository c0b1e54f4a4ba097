{-# LANGUAGE MagicHash, RoleAnnotations, UnboxedTuples, Unsafe #-}

-- | Addresses that keep their memory alive.
module GHC.ForeignPtr
  ( ForeignPtr (..), ForeignPtrContents (..), newForeignPtr_, mallocForeignPtr, mallocForeignPtrBytes
  , mallocForeignPtrAlignedBytes, mallocPlainForeignPtrBytes, withForeignPtr, unsafeWithForeignPtr
  , FinalizerPtr, FinalizerEnvPtr, addForeignPtrFinalizer, addForeignPtrFinalizerEnv, finalizeForeignPtr
  , touchForeignPtr, unsafeForeignPtrToPtr, castForeignPtr, plusForeignPtr
  , newConcForeignPtr, addForeignPtrConcFinalizer
  , mallocPlainForeignPtr, mallocPlainForeignPtrAlignedBytes
  ) where

import Data.Foldable (mapM_)
import Data.Maybe
import Foreign.Storable
import GHC.Base
import GHC.Finalizers
import GHC.IORef
import GHC.Ptr
import GHC.STRef
import GHC.Show

-- | An address, and what owns the memory there.
data ForeignPtr (a :: Type) = ForeignPtr Addr# ForeignPtrContents
type role ForeignPtr representational

-- | Memory outside the heap or in a pinned array, with a place for finalizers or without.
data ForeignPtrContents
  = PlainForeignPtr !(IORef (Maybe Finalizers))
  | FinalPtr
  | MallocPtr (MutableByteArray# RealWorld) !(IORef (Maybe Finalizers))
  | PlainPtr (MutableByteArray# RealWorld)

-- | A C function that frees what is at an address.
type FinalizerPtr a = FunPtr (Ptr a -> IO ())

-- | A finalizer that takes another address first.
type FinalizerEnvPtr env a = FunPtr (Ptr env -> Ptr a -> IO ())

instance Eq (ForeignPtr a) where
  p == q = unsafeForeignPtrToPtr p == unsafeForeignPtrToPtr q

instance Ord (ForeignPtr a) where
  compare p q = compare (unsafeForeignPtrToPtr p) (unsafeForeignPtrToPtr q)

instance Show (ForeignPtr a) where
  showsPrec context = showsPrec context . unsafeForeignPtrToPtr

-- | An address with no finalizer yet.
newForeignPtr_ :: Ptr a -> IO (ForeignPtr a)
newForeignPtr_ (Ptr address) = fmap (ForeignPtr address . PlainForeignPtr) (newIORef Nothing)

-- | Room for one value, which the collector frees.
mallocForeignPtr :: forall a. Storable a => IO (ForeignPtr a)
mallocForeignPtr = mallocForeignPtrAlignedBytes (sizeOf (undefined :: a)) (alignment (undefined :: a))

-- | So many bytes, which the collector frees. The plain kind cannot have finalizers.
mallocForeignPtrBytes, mallocPlainForeignPtrBytes :: Int -> IO (ForeignPtr a)
mallocForeignPtrBytes size = mallocForeignPtrAlignedBytes size 16
mallocPlainForeignPtrBytes size = pinned size 16 PlainPtr

-- | So many bytes at a multiple of a power of two, which the collector frees.
mallocForeignPtrAlignedBytes :: Int -> Int -> IO (ForeignPtr a)
mallocForeignPtrAlignedBytes size boundary =
  newIORef Nothing >>= \slot -> pinned size boundary (\array -> MallocPtr array slot)

pinned :: Int -> Int -> (MutableByteArray# RealWorld -> ForeignPtrContents) -> IO (ForeignPtr a)
{-# INLINE pinned #-}
pinned (I# size) (I# boundary) owner
  | isTrue# (size <# 0#) = errorWithoutStackTrace "mallocForeignPtrBytes: size must be >= 0"
  | otherwise = IO $ \s -> case newAlignedPinnedByteArray# size boundary s of
      (# s1, array #) -> (# s1, ForeignPtr (mutableByteArrayContents# array) (owner array) #)

-- | Adds a function to call once the pointer is garbage, or at the end of the program. The last added runs first.
addForeignPtrFinalizer :: FinalizerPtr a -> ForeignPtr a -> IO ()
addForeignPtrFinalizer function = attach function Nothing

-- | 'addForeignPtrFinalizer' with an extra first argument.
addForeignPtrFinalizerEnv :: FinalizerEnvPtr env a -> Ptr env -> ForeignPtr a -> IO ()
addForeignPtrFinalizerEnv function environment = attach function (Just (castPtr environment))

slotOf :: ForeignPtrContents -> Maybe (IORef (Maybe Finalizers))
slotOf (PlainForeignPtr slot) = Just slot
slotOf (MallocPtr _ slot) = Just slot
slotOf _ = Nothing

attach :: FunPtr f -> Maybe (Ptr ()) -> ForeignPtr a -> IO ()
attach function environment (ForeignPtr address owner) =
  withFinalizers owner newFinalizers (\finalizers -> addFinalizer finalizers function environment (Ptr address))

-- | An address with a finalizer in Haskell.
newConcForeignPtr :: Ptr a -> IO () -> IO (ForeignPtr a)
newConcForeignPtr p action = newForeignPtr_ p >>= \owned -> owned <$ addForeignPtrConcFinalizer owned action

-- | Adds a finalizer in Haskell. A pointer cannot have both those and C ones.
addForeignPtrConcFinalizer :: ForeignPtr a -> IO () -> IO ()
addForeignPtrConcFinalizer (ForeignPtr _ owner) action = withFinalizers owner newActions (`addAction` action)

withFinalizers
  :: ForeignPtrContents
  -> (MutVar# RealWorld (Maybe Finalizers) -> ForeignPtrContents -> IO Finalizers)
  -> (Finalizers -> IO ())
  -> IO ()
withFinalizers owner new add = case slotOf owner of
  Nothing -> errorWithoutStackTrace "GHC.ForeignPtr: attempt to add a finalizer to a plain pointer or a final pointer"
  Just slot@(IORef (STRef key)) -> do
    made <- readIORef slot >>= maybe (new key owner) pure
    -- Another thread may have got there first.
    atomicModifyIORef' slot (\found -> let chosen = fromMaybe made found in (Just chosen, chosen)) >>= add

-- | Runs the finalizers now.
finalizeForeignPtr :: ForeignPtr a -> IO ()
finalizeForeignPtr (ForeignPtr _ owner) =
  mapM_ (\slot -> atomicSwapIORef slot Nothing >>= mapM_ runFinalizers) (slotOf owner)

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

-- | Memory for one value, which can have no finalizers.
mallocPlainForeignPtr :: forall a. Storable a => IO (ForeignPtr a)
mallocPlainForeignPtr = mallocPlainForeignPtrAlignedBytes (sizeOf (undefined :: a)) (alignment (undefined :: a))

-- | Memory of a size and an alignment, which can have no finalizers.
mallocPlainForeignPtrAlignedBytes :: Int -> Int -> IO (ForeignPtr a)
mallocPlainForeignPtrAlignedBytes size@(I# count) (I# boundary)
  | size < I# 0# = errorWithoutStackTrace "mallocPlainForeignPtrAlignedBytes: size must be >= 0"
  | otherwise = IO $ \s -> case newAlignedPinnedByteArray# count boundary s of
      (# s1, bytes #) -> (# s1, ForeignPtr (mutableByteArrayContents# bytes) (PlainPtr bytes) #)
