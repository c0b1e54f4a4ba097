{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | Mutable variables in 'ST'.
module GHC.STRef (STRef (..), newSTRef, readSTRef, writeSTRef) where

import GHC.Base
import GHC.ST

-- | A mutable variable in the state named @s@.
data STRef s a = STRef (MutVar# s a)

instance Eq (STRef s a) where
  STRef a == STRef b = isTrue# (reallyUnsafePtrEquality# a b)

-- | A new variable with a value.
newSTRef :: a -> ST s (STRef s a)
newSTRef x = ST (\s -> case newMutVar# x s of (# s1, var #) -> (# s1, STRef var #))

-- | The value of a variable.
readSTRef :: STRef s a -> ST s a
readSTRef (STRef var) = ST (\s -> readMutVar# var s)

-- | Replaces the value of a variable.
writeSTRef :: STRef s a -> a -> ST s ()
writeSTRef (STRef var) x = ST (\s -> case writeMutVar# var x s of s1 -> (# s1, () #))
