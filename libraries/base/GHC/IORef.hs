{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | Mutable variables in 'IO'.
module GHC.IORef
  ( IORef (..), newIORef, readIORef, writeIORef, atomicModifyIORef2, atomicModifyIORef', atomicSwapIORef
  , atomicModifyIORef'_, atomicModifyIORefLazy_, atomicModifyIORef2Lazy
  ) where

import GHC.Base
import GHC.IO
import GHC.STRef

-- | A mutable variable.
newtype IORef a = IORef (STRef RealWorld a)
  deriving (Eq)

-- | A new variable with a value.
newIORef :: a -> IO (IORef a)
newIORef x = stToIO (newSTRef x) >>= \var -> pure (IORef var)

-- | The value of a variable.
readIORef :: IORef a -> IO a
readIORef (IORef var) = stToIO (readSTRef var)

-- | Replaces the value of a variable.
writeIORef :: IORef a -> a -> IO ()
writeIORef (IORef var) x = stToIO (writeSTRef var x)

-- | In one step, stores the first part of a function's result. Gives the old value and the result.
atomicModifyIORef2 :: IORef a -> (a -> (a, b)) -> IO (a, (a, b))
atomicModifyIORef2 (IORef (STRef var)) f = do
  (old, pending) <- IO (\s -> case atomicModifyMutVar2# var f s of (# s1, old, new #) -> (# s1, (old, new) #))
  result <- evaluate pending
  pure (old, result)

-- | In one step, replaces a value and gives a result; then evaluates both.
atomicModifyIORef' :: IORef a -> (a -> (a, b)) -> IO b
atomicModifyIORef' ref f = do
  (_, (_, result)) <- atomicModifyIORef2 ref (\old -> case f old of pair@(!_, _) -> pair)
  evaluate result

-- | In one step, stores a value and gives the old one.
atomicSwapIORef :: IORef a -> a -> IO a
atomicSwapIORef ref new = atomicModifyIORef2 ref (\_ -> (new, ())) >>= \(old, _) -> pure old

-- | Applies a function atomically, and gives the old and the new value. The new one is evaluated.
atomicModifyIORef'_ :: IORef a -> (a -> a) -> IO (a, a)
atomicModifyIORef'_ reference f = atomicModifyIORefLazy_ reference f >>= \both@(_, !_) -> pure both

-- | The same, evaluating nothing.
atomicModifyIORefLazy_ :: IORef a -> (a -> a) -> IO (a, a)
atomicModifyIORefLazy_ (IORef (STRef cell)) f = IO $ \s -> case atomicModifyMutVar_# cell f s of
  (# s1, old, new #) -> (# s1, (old, new) #)

-- | 'atomicModifyIORef2', without evaluating the function's result.
atomicModifyIORef2Lazy :: IORef a -> (a -> (a, b)) -> IO (a, (a, b))
atomicModifyIORef2Lazy (IORef (STRef cell)) f = IO $ \s -> case atomicModifyMutVar2# cell f s of
  (# s1, old, result #) -> (# s1, (old, result) #)
