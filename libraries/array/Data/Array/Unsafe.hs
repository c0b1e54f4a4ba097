{-# LANGUAGE Unsafe #-}

-- | Converting arrays without copying them.
module Data.Array.Unsafe (unsafeFreeze, unsafeThaw, castSTUArray, castIOUArray) where

import Data.Array.Class
import Data.Array.Unboxed.Internal
