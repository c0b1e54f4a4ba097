-- | Addresses that keep their memory alive.
module Foreign.ForeignPtr
  ( ForeignPtr, newForeignPtr_, withForeignPtr, touchForeignPtr, castForeignPtr, plusForeignPtr
  , FinalizerPtr, FinalizerEnvPtr, newForeignPtr, newForeignPtrEnv
  , addForeignPtrFinalizer, addForeignPtrFinalizerEnv, finalizeForeignPtr
  , mallocForeignPtr, mallocForeignPtrBytes, mallocForeignPtrArray, mallocForeignPtrArray0
  ) where

import Foreign.Storable
import GHC.ForeignPtr
import GHC.Ptr (Ptr)
import Prelude

-- | An address with a finalizer.
newForeignPtr :: FinalizerPtr a -> Ptr a -> IO (ForeignPtr a)
newForeignPtr function p = newForeignPtr_ p >>= \owned -> owned <$ addForeignPtrFinalizer function owned

-- | 'newForeignPtr' with an extra first argument for the finalizer.
newForeignPtrEnv :: FinalizerEnvPtr env a -> Ptr env -> Ptr a -> IO (ForeignPtr a)
newForeignPtrEnv function environment p =
  newForeignPtr_ p >>= \owned -> owned <$ addForeignPtrFinalizerEnv function environment owned

-- | Room for so many elements, or for one more, which the collector frees.
mallocForeignPtrArray, mallocForeignPtrArray0 :: forall a. Storable a => Int -> IO (ForeignPtr a)
mallocForeignPtrArray count = mallocForeignPtrBytes (count * sizeOf (undefined :: a))
mallocForeignPtrArray0 count = mallocForeignPtrArray (count + 1)
