{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | Waiting for time and for descriptors.
module GHC.Conc.IO
  ( threadDelay, registerDelay, threadWaitRead, threadWaitWrite, threadWaitReadSTM, threadWaitWriteSTM, closeFdWith
  , ensureIOManagerIsRunning, ioManagerCapabilitiesChanged
  ) where

import GHC.Base
import GHC.Conc.Sync
import GHC.Real
import System.Posix.Types

-- | Waits for at least so many microseconds.
threadDelay :: Int -> IO ()
threadDelay (I# microseconds) = IO (\s -> case delay# microseconds s of s1 -> (# s1, () #))

-- | A variable that becomes true after so many microseconds.
registerDelay :: Int -> IO (TVar Bool)
registerDelay microseconds = fmap (\(flag, _) -> flag) (setAfter (threadDelay microseconds))

setAfter :: IO () -> IO (TVar Bool, ThreadId)
setAfter wait = do
  flag <- newTVarIO False
  thread <- forkIOWithUnmask (\unmask -> unmask wait >> atomically (writeTVar flag True))
  pure (flag, thread)

-- | Waits until a descriptor can be read, or written, without blocking.
threadWaitRead, threadWaitWrite :: Fd -> IO ()
threadWaitRead fd = IO (\s -> case fromIntegral fd of I# n -> case waitRead# n s of s1 -> (# s1, () #))
threadWaitWrite fd = IO (\s -> case fromIntegral fd of I# n -> case waitWrite# n s of s1 -> (# s1, () #))

-- | A transaction that waits for a descriptor, and an action that stops watching it.
threadWaitReadSTM, threadWaitWriteSTM :: Fd -> IO (STM (), IO ())
threadWaitReadSTM = watch . threadWaitRead
threadWaitWriteSTM = watch . threadWaitWrite

watch :: IO () -> IO (STM (), IO ())
watch wait = do
  (flag, thread) <- setAfter wait
  pure (readTVar flag >>= \isSet -> if isSet then pure () else retry, killThread thread)

-- | Closes a descriptor with the given action. Threads that wait for it wake, and fail when they use it.
closeFdWith :: (Fd -> IO ()) -> Fd -> IO ()
closeFdWith close = close

-- | The scheduler itself watches timers and descriptors, so there is no manager to start or tell.
ensureIOManagerIsRunning, ioManagerCapabilitiesChanged :: IO ()
ensureIOManagerIsRunning = pure ()
ioManagerCapabilitiesChanged = pure ()
