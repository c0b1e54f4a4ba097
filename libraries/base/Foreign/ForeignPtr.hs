-- | Addresses that keep their memory alive.
module Foreign.ForeignPtr
  ( ForeignPtr, newForeignPtr_, withForeignPtr, touchForeignPtr, castForeignPtr, plusForeignPtr
  , mallocForeignPtr, mallocForeignPtrBytes, mallocForeignPtrArray, mallocForeignPtrArray0
  ) where

import Foreign.Storable
import GHC.ForeignPtr
import Prelude

-- | Room for so many elements, or for one more, which the collector frees.
mallocForeignPtrArray, mallocForeignPtrArray0 :: forall a. Storable a => Int -> IO (ForeignPtr a)
mallocForeignPtrArray count = mallocForeignPtrBytes (count * sizeOf (undefined :: a))
mallocForeignPtrArray0 count = mallocForeignPtrArray (count + 1)
