{-# LANGUAGE Unsafe #-}

-- | Mutable arrays in 'ST'.
module Data.Array.ST (STArray, STUArray, module Data.Array.MArray, runSTArray, runSTUArray) where

import Data.Array.MArray
import Data.Array.Unboxed.Internal
import GHC.Arr (Array, STArray, unsafeFreezeSTArray)
import GHC.Base
import GHC.ST

-- | The array that a computation makes, without a copy.
runSTArray :: (forall s. ST s (STArray s i e)) -> Array i e
{-# INLINE runSTArray #-}
runSTArray action = runST (action >>= unsafeFreezeSTArray)

-- | The unboxed array that a computation makes, without a copy.
runSTUArray :: (forall s. ST s (STUArray s i e)) -> UArray i e
{-# INLINE runSTUArray #-}
runSTUArray action = runST (action >>= unsafeFreezeSTUArray)
