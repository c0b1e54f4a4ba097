{-# LANGUAGE RoleAnnotations, Unsafe #-}

-- | The representation of arrays in memory that C can use.
module Data.Array.Storable.Internals
  ( StorableArray (..), withStorableArray, touchStorableArray, unsafeForeignPtrToStorableArray
  ) where

import Data.Array.Class
import Foreign.ForeignPtr
import Foreign.Marshal.Array (advancePtr)
import Foreign.Marshal.Utils (fillBytes)
import Foreign.Ptr
import Foreign.Storable
import GHC.Arr (safeRangeSize)
import GHC.ForeignPtr (unsafeWithForeignPtr)
import GHC.Ix
import Prelude

-- | Bounds, the number of elements, and their memory, which never moves.
data StorableArray i e = StorableArray !i !i Int !(ForeignPtr e)
type role StorableArray nominal nominal

instance Storable e => MArray StorableArray e IO where
  getBounds (StorableArray lower upper _ _) = pure (lower, upper)
  getNumElements (StorableArray _ _ size _) = pure size
  unsafeNewArray_ limits = mallocForeignPtrArray (safeRangeSize limits) >>= (`unsafeForeignPtrToStorableArray` limits)
  newArray_ limits = do
    target@(StorableArray _ _ size _) <- unsafeNewArray_ limits
    target <$ withStorableArray target (\start -> fillBytes start 0 (advancePtr start size `minusPtr` start))
  unsafeRead (StorableArray _ _ _ memory) offset = unsafeWithForeignPtr memory (`peekElemOff` offset)
  unsafeWrite (StorableArray _ _ _ memory) offset x = unsafeWithForeignPtr memory (\start -> pokeElemOff start offset x)

-- | Runs an action with the address of the elements.
withStorableArray :: StorableArray i e -> (Ptr e -> IO a) -> IO a
withStorableArray (StorableArray _ _ _ memory) = withForeignPtr memory

-- | Keeps the memory alive until here.
touchStorableArray :: StorableArray i e -> IO ()
touchStorableArray (StorableArray _ _ _ memory) = touchForeignPtr memory

-- | Sees memory as an array. It must be large enough for the bounds.
unsafeForeignPtrToStorableArray :: Ix i => ForeignPtr e -> (i, i) -> IO (StorableArray i e)
unsafeForeignPtrToStorableArray memory (lower, upper) =
  pure (StorableArray lower upper (safeRangeSize (lower, upper)) memory)
