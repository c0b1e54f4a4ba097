{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | Mutable variables in 'IO'.
module Data.IORef
  ( IORef, newIORef, readIORef, writeIORef, modifyIORef, modifyIORef'
  , atomicModifyIORef, atomicModifyIORef', atomicWriteIORef, mkWeakIORef
  ) where

import GHC.Base
import GHC.IORef
import GHC.STRef
import GHC.Weak

-- | Applies a function to the value, lazily or at once.
modifyIORef, modifyIORef' :: IORef a -> (a -> a) -> IO ()
{-# INLINE modifyIORef #-}
modifyIORef ref f = readIORef ref >>= \x -> writeIORef ref (f x)
{-# INLINE modifyIORef' #-}
modifyIORef' ref f = readIORef ref >>= \x -> writeIORef ref $! f x

-- | In one step, replaces the value and gives a result.
atomicModifyIORef :: IORef a -> (a -> (a, b)) -> IO b
atomicModifyIORef ref f = atomicModifyIORef2 ref f >>= \(_, (_, result)) -> pure result

-- | A write that is not reordered with other atomic operations.
atomicWriteIORef :: IORef a -> a -> IO ()
atomicWriteIORef ref x = () <$ atomicSwapIORef ref x

-- | A reference to a variable that does not keep it alive, with an action to run once it is dead.
mkWeakIORef :: IORef a -> IO () -> IO (Weak (IORef a))
mkWeakIORef ref@(IORef (STRef key)) (IO finalizer) = IO $ \s -> case mkWeak# key ref finalizer s of
  (# s1, weak #) -> (# s1, Weak weak #)
