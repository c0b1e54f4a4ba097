{-# LANGUAGE Unsafe #-}

-- | The array classes with their unchecked methods, and the representation of unboxed arrays.
module Data.Array.Base
  ( module Data.Array.Class, UArray (..), STUArray (..), castSTUArray
  , freezeSTUArray, thawSTUArray, unsafeFreezeSTUArray, unsafeThawSTUArray
  , arrEleBottom, safeIndex, safeRangeSize
  ) where

import Data.Array.Class
import Data.Array.Unboxed.Internal
import GHC.Arr (arrEleBottom, safeIndex, safeRangeSize)
