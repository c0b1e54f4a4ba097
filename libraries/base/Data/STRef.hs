-- | Mutable variables in @ST@.
module Data.STRef (STRef, newSTRef, readSTRef, writeSTRef, modifySTRef, modifySTRef') where

import GHC.Base
import GHC.ST
import GHC.STRef

-- | Applies a function to the value, lazily or at once.
modifySTRef, modifySTRef' :: STRef s a -> (a -> a) -> ST s ()
{-# INLINE modifySTRef #-}
modifySTRef ref f = readSTRef ref >>= \x -> writeSTRef ref (f x)
{-# INLINE modifySTRef' #-}
modifySTRef' ref f = readSTRef ref >>= \x -> writeSTRef ref $! f x
