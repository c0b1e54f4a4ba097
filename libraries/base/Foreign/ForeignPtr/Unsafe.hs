{-# LANGUAGE Unsafe #-}

-- | Taking the address out of a foreign pointer.
module Foreign.ForeignPtr.Unsafe (unsafeForeignPtrToPtr) where

import GHC.ForeignPtr
