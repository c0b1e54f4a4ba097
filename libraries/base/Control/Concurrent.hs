{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | Light threads, and ways for them to talk.
module Control.Concurrent
  ( ThreadId, myThreadId, forkIO, forkFinally, forkIOWithUnmask, forkOn, forkOnWithUnmask, killThread, throwTo
  , getNumCapabilities, setNumCapabilities, threadCapability, yield, mkWeakThreadId
  , threadDelay, threadWaitRead, threadWaitWrite, threadWaitReadSTM, threadWaitWriteSTM
  , module Control.Concurrent.MVar, module Control.Concurrent.Chan
  , module Control.Concurrent.QSem, module Control.Concurrent.QSemN
  , rtsSupportsBoundThreads, forkOS, forkOSWithUnmask, isCurrentThreadBound, runInBoundThread, runInUnboundThread
  ) where

import Control.Concurrent.Chan
import Control.Concurrent.MVar
import Control.Concurrent.QSem
import Control.Concurrent.QSemN
import Control.Exception
import GHC.Base (Addr#, IO (..), isCurrentThreadBound#, isTrue#)
import GHC.Conc
import GHC.IO (unsafeUnmask)
import GHC.Stable
import Prelude

-- | Runs an action in a new thread, and then, masked, a function of how it ended.
forkFinally :: IO a -> (Either SomeException a -> IO ()) -> IO ThreadId
forkFinally action end = mask (\restore -> forkIO (try (restore action) >>= end))

-- | Whether the program was built with @-threaded@.
foreign import ccall unsafe "rhc_is_threaded" rtsSupportsBoundThreads :: Bool

foreign import ccall unsafe "rhc_fork_system_thread" forkSystemThread :: StablePtr (Addr# -> IO ()) -> IO ()

-- | 'forkIO' for a thread whose foreign calls are all made by one system thread of its own.
forkOS :: IO () -> IO ThreadId
forkOS action
  | not rtsSupportsBoundThreads = fail "RTS doesn't support multiple OS threads (use ghc -threaded when linking)"
  | otherwise = do
      started <- newEmptyMVar
      state <- getMaskingState
      let inherit = case state of
            Unmasked -> unsafeUnmask
            MaskedInterruptible -> id
            MaskedUninterruptible -> uninterruptibleMask_
          run = mask_ ((myThreadId >>= putMVar started >> inherit action) `catch` childHandler)
      mask_ (newStablePtr (\_ -> run) >>= forkSystemThread)
      takeMVar started

-- | 'forkOS' for an action that is given a way to unmask.
forkOSWithUnmask :: ((forall a. IO a -> IO a) -> IO ()) -> IO ThreadId
forkOSWithUnmask action = forkOS (action unsafeUnmask)

-- | Whether this thread's foreign calls are all made by one system thread.
isCurrentThreadBound :: IO Bool
isCurrentThreadBound = IO (\s -> case isCurrentThreadBound# s of (# s1, bound #) -> (# s1, isTrue# bound #))

-- | Runs an action in a thread that is bound, or is not: this one if it will do.
runInBoundThread, runInUnboundThread :: IO a -> IO a
runInBoundThread action = isCurrentThreadBound >>= \bound -> if bound then action else runIn forkOS action
runInUnboundThread action = isCurrentThreadBound >>= \bound -> if bound then runIn forkIO action else action

-- | Waits for an action in another thread, which gets the exceptions that are thrown to this one.
runIn :: (IO () -> IO ThreadId) -> IO a -> IO a
runIn fork action = mask $ \restore -> do
  result <- newEmptyMVar
  thread <- fork (try (restore action) >>= putMVar result)
  let wait = takeMVar result `catch` \(e :: SomeException) -> throwTo thread e >> wait
  wait >>= either (\(e :: SomeException) -> throwIO e) pure
