{-# LANGUAGE Unsafe #-}

-- | Mutable arrays in memory that C can use.
module Data.Array.Storable (StorableArray, module Data.Array.MArray, withStorableArray, touchStorableArray) where

import Data.Array.MArray
import Data.Array.Storable.Internals
