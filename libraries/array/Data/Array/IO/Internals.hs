{-# LANGUAGE Unsafe #-}

-- | The representations of mutable arrays in @IO@.
module Data.Array.IO.Internals (IOArray (..), IOUArray (..), castIOUArray) where

import Data.Array.Unboxed.Internal
import GHC.IOArray
