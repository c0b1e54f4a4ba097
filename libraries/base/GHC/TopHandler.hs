-- | What happens around @main@.
module GHC.TopHandler (runMainIO) where

import Control.Exception.Base
import Data.Functor
import Data.Maybe
import GHC.Base
import GHC.Environment
import GHC.IO.Encoding.Types
import GHC.IO.Exception
import GHC.IO.Handle.Internals
import GHC.IO.StdHandles
import GHC.IO.System
import GHC.IORef
import GHC.Show

-- | Runs @main@ and writes out what is buffered. An exception is reported, and ends the process.
runMainIO :: IO a -> IO a
runMainIO main = (main <* flushOpenFiles) `catch` \e -> stop e >> throwIO e

stop :: SomeException -> IO ()
stop exception = (outcome >>= osExit) `catch` stop
  where
    outcome
      | Just code <- fromException exception = status code <$ flushOpenFiles
      | Just e <- fromException exception, isClosedPipe e = 0 <$ flushQuietly
      | Just UserInterrupt <- fromException exception = (-2) <$ flushQuietly
      | otherwise = do
          flushQuietly
          report (show exception)
          pure $ case fromException exception of
            Just StackOverflow -> 2
            Just HeapOverflow -> 251
            _ -> 1
    flushQuietly = flushOpenFiles `catch` \(_ :: IOException) -> pure ()

status :: ExitCode -> Int
status ExitSuccess = 0
status (ExitFailure code) = if code > 255 || code < -127 then 255 else code

-- | The reader of the output has gone, as in @program | head@. That is no error.
isClosedPipe :: IOException -> Bool
isClosedPipe e = ioe_type e == ResourceVanished && ioe_handle e == Just stdout

-- | Bypasses the handle, which may be closed or locked.
report :: String -> IO ()
report message = do
  (program, _) <- readIORef commandLine
  void (withEncoded (program ++ ": " ++ message ++ "\n") (osWrite 2))
