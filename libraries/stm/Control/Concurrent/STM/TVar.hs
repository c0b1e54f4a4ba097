{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | Variables that transactions share.
module Control.Concurrent.STM.TVar
  ( TVar, newTVar, newTVarIO, readTVar, readTVarIO, writeTVar
  , modifyTVar, modifyTVar', stateTVar, swapTVar, registerDelay, mkWeakTVar
  ) where

import GHC.Base
import GHC.Conc
import GHC.Weak

-- | Applies a function to the value, lazily or at once.
modifyTVar, modifyTVar' :: TVar a -> (a -> a) -> STM ()
modifyTVar variable f = readTVar variable >>= writeTVar variable . f
modifyTVar' variable f = readTVar variable >>= \x -> writeTVar variable $! f x

-- | Applies a function that gives a result and the new value.
stateTVar :: TVar s -> (s -> (a, s)) -> STM a
stateTVar variable f = do
  ~(result, new) <- fmap f (readTVar variable)
  writeTVar variable new
  pure result

-- | Sets the value, and gives the old one.
swapTVar :: TVar a -> a -> STM a
swapTVar variable new = readTVar variable <* writeTVar variable new

-- | A reference to a variable that does not keep it alive, with an action to run once it is dead.
mkWeakTVar :: TVar a -> IO () -> IO (Weak (TVar a))
mkWeakTVar variable@(TVar key) (IO finalizer) = IO $ \s -> case mkWeak# key variable finalizer s of
  (# s1, weak #) -> (# s1, Weak weak #)
