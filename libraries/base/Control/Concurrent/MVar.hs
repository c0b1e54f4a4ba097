{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | Variables that are full or empty. Threads that wait for one are served in order.
module Control.Concurrent.MVar
  ( MVar, newEmptyMVar, newMVar, takeMVar, putMVar, readMVar, swapMVar
  , tryTakeMVar, tryPutMVar, tryReadMVar, isEmptyMVar
  , withMVar, withMVarMasked, modifyMVar_, modifyMVar, modifyMVarMasked_, modifyMVarMasked
  , mkWeakMVar, addMVarFinalizer
  ) where

import GHC.Base
import GHC.Conc.Sync (modifyMVar_, withMVar)
import GHC.IO
import GHC.MVar
import GHC.Weak

-- | Takes the value and puts another.
swapMVar :: MVar a -> a -> IO a
swapMVar box new = mask_ (takeMVar box <* putMVar box new)

-- | 'withMVar' with the action masked.
withMVarMasked :: MVar a -> (a -> IO b) -> IO b
{-# INLINE withMVarMasked #-}
withMVarMasked box use = mask_ (withMVar box use)

-- | 'modifyMVar_' with the action masked.
modifyMVarMasked_ :: MVar a -> (a -> IO a) -> IO ()
{-# INLINE modifyMVarMasked_ #-}
modifyMVarMasked_ box change = mask_ (modifyMVar_ box change)

-- | 'modifyMVar_' with a result too.
modifyMVar, modifyMVarMasked :: MVar a -> (a -> IO (a, b)) -> IO b
{-# INLINE modifyMVar #-}
modifyMVar box change = mask $ \restore -> do
  old <- takeMVar box
  (new, result) <- restore (change old >>= evaluate) `onException` putMVar box old
  putMVar box new
  pure result
{-# INLINE modifyMVarMasked #-}
modifyMVarMasked box change = mask_ (modifyMVar box change)

-- | A reference to a variable that does not keep it alive, with an action to run once it is dead.
mkWeakMVar :: MVar a -> IO () -> IO (Weak (MVar a))
mkWeakMVar box@(MVar key) (IO finalizer) = IO $ \s -> case mkWeak# key box finalizer s of
  (# s1, weak #) -> (# s1, Weak weak #)
