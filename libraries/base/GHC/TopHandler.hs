-- | What happens around @main@, calls from C, and finalizers.
module GHC.TopHandler (runMainIO, runIO, topHandler, flushStdHandles, runFinalizer) where

import Control.Exception.Base
import Data.Functor
import Data.Maybe
import GHC.Base
import GHC.Conc.Sync
import GHC.IO.Exception
import GHC.IO.Handle.Internals
import GHC.IO.StdHandles
import GHC.IO.System
import GHC.Weak

-- | Runs @main@ and writes out what is buffered. An exception is reported, and ends the process.
runMainIO :: IO a -> IO a
runMainIO main = runIO (main <* flushOpenFiles)

-- | Runs an action whose exceptions end the process.
runIO :: IO a -> IO a
runIO action = action `catch` topHandler

-- | Reports an exception, and ends the process with the status that goes with it.
topHandler :: SomeException -> IO a
topHandler exception = ((outcome >>= osExit) `catch` topHandler) >> throwIO exception
  where
    outcome
      | Just code <- fromException exception = status code <$ flushOpenFiles
      | otherwise = flushStdHandles >> failed
    failed
      | Just e <- fromException exception, isClosedPipe e = pure 0
      | Just UserInterrupt <- fromException exception = pure (-2)
      | Just StackOverflow <- fromException exception = 2 <$ reportStackOverflow
      | Just HeapOverflow <- fromException exception = 251 <$ reportHeapOverflow
      | otherwise = 1 <$ (reportError exception >> flushStdHandles)

-- | Writes out what is buffered, as far as that can be done.
flushStdHandles :: IO ()
flushStdHandles = flushOpenFiles `catch` \(_ :: SomeException) -> pure ()

status :: ExitCode -> Int
status ExitSuccess = 0
status (ExitFailure code) = if code > 255 || code < -127 then 255 else code

-- | The reader of the output has gone, as in @program | head@. That is no error.
isClosedPipe :: IOException -> Bool
isClosedPipe e = ioe_type e == ResourceVanished && ioe_handle e == Just stdout

-- | How the runtime runs the finalizer of a weak pointer.
runFinalizer :: IO () -> IO ()
runFinalizer action = action `catch` \e ->
  (getFinalizerExceptionHandler >>= \handler -> handler e) `catch` \(_ :: SomeException) -> pure ()
