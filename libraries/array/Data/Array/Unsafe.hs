{-# LANGUAGE Unsafe #-}

-- | Converting arrays without copying them.
module Data.Array.Unsafe (unsafeFreeze, unsafeThaw, castSTUArray, castIOUArray, unsafeForeignPtrToStorableArray) where

import Data.Array.Class
import Data.Array.Storable.Internals
import Data.Array.Unboxed.Internal
