-- | Mutable variables in 'IO'.
module Data.IORef
  ( IORef, newIORef, readIORef, writeIORef, modifyIORef, modifyIORef'
  , atomicModifyIORef, atomicModifyIORef', atomicWriteIORef
  ) where

import GHC.Base
import GHC.IORef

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
