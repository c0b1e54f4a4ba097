-- | This process, and waiting for its children.
module System.Posix.Process
  ( getProcessID, getParentProcessID, getProcessGroupID, getProcessGroupIDOf, createProcessGroupFor, joinProcessGroup
  , createSession, executeFile, exitImmediately, ProcessStatus (..), getProcessStatus, getAnyProcessStatus
  ) where

import Control.Concurrent (threadDelay)
import Foreign
import Foreign.C
import Prelude
import System.Exit (ExitCode (..))
import System.Posix.Path
import System.Posix.Signals (Signal)
import System.Posix.Types

-- | This process.
foreign import ccall unsafe "getpid" getProcessID :: IO ProcessID

-- | The process that started this one.
foreign import ccall unsafe "getppid" getParentProcessID :: IO ProcessID

-- | The group of this process.
foreign import ccall unsafe "getpgrp" getProcessGroupID :: IO ProcessGroupID

foreign import ccall unsafe "getpgid" c_getpgid :: ProcessID -> IO ProcessGroupID
foreign import ccall unsafe "setpgid" c_setpgid :: ProcessID -> ProcessGroupID -> IO CInt
foreign import ccall unsafe "setsid" c_setsid :: IO ProcessGroupID
foreign import ccall unsafe "execv" c_execv :: CString -> Ptr CString -> IO CInt
foreign import ccall unsafe "execvp" c_execvp :: CString -> Ptr CString -> IO CInt
foreign import ccall unsafe "execve" c_execve :: CString -> Ptr CString -> Ptr CString -> IO CInt
foreign import ccall unsafe "execvpe" c_execvpe :: CString -> Ptr CString -> Ptr CString -> IO CInt
foreign import ccall unsafe "exit" c_exit :: CInt -> IO ()
foreign import ccall unsafe "waitpid" c_waitpid :: ProcessID -> Ptr CInt -> CInt -> IO ProcessID

-- | The group of a process.
getProcessGroupIDOf :: ProcessID -> IO ProcessGroupID
getProcessGroupIDOf = throwErrnoIfMinus1 "getProcessGroupIDOf" . c_getpgid

-- | Makes a process the leader of a new group.
createProcessGroupFor :: ProcessID -> IO ProcessGroupID
createProcessGroupFor process = process <$ throwErrnoIfMinus1_ "createProcessGroupFor" (c_setpgid process 0)

-- | Moves this process to a group.
joinProcessGroup :: ProcessGroupID -> IO ()
joinProcessGroup = throwErrnoIfMinus1_ "joinProcessGroup" . c_setpgid 0

-- | Makes this process the leader of a new session.
createSession :: IO ProcessGroupID
createSession = throwErrnoIfMinus1 "createSession" c_setsid

-- | Replaces this program by another, which is looked for on the @PATH@ if told 'True'.
executeFile :: FilePath -> Bool -> [String] -> Maybe [(String, String)] -> IO a
executeFile path searches arguments environment = withFilePath path $ \program -> withStrings (path : arguments) $ \argv -> do
  _ <- case environment of
    Nothing -> (if searches then c_execvp else c_execv) program argv
    Just variables -> withStrings [name ++ "=" ++ value | (name, value) <- variables] ((if searches then c_execvpe else c_execve) program argv)
  throwErrnoPath "executeFile" path

-- | Ends the process without flushing its handles.
exitImmediately :: ExitCode -> IO a
exitImmediately code = c_exit (case code of ExitSuccess -> 0; ExitFailure status -> fromIntegral status) >> exitImmediately code

-- | How a child ended, and whether it dumped core, or why it stopped.
data ProcessStatus = Exited ExitCode | Terminated Signal Bool | Stopped Signal deriving (Eq, Ord, Show)

-- | A child's news. The arguments say whether to wait for some, and whether stopping counts.
getProcessStatus :: Bool -> Bool -> ProcessID -> IO (Maybe ProcessStatus)
getProcessStatus waits stops = fmap (fmap snd) . news "getProcessStatus" waits stops

-- | The same for any child.
getAnyProcessStatus :: Bool -> Bool -> IO (Maybe (ProcessID, ProcessStatus))
getAnyProcessStatus waits stops = news "getAnyProcessStatus" waits stops (-1)

-- | It asks again and again, less and less often: a call that waited would stop every thread.
news :: String -> Bool -> Bool -> ProcessID -> IO (Maybe (ProcessID, ProcessStatus))
news caller waits stops wanted = alloca (ask 50)
  where
    ask pause status = do
      child <- throwErrnoIfMinus1Retry caller (c_waitpid wanted status (if stops then 3 else 1))
      if child /= 0
        then Just . (child,) . decode <$> peek status
        else if waits then threadDelay pause >> ask (min 20000 (pause + pause `div` 4)) status else return Nothing
    decode status = case (status .&. 0x7f, status `shiftR` 8 .&. 0xff) of
      (0, 0) -> Exited ExitSuccess
      (0, code) -> Exited (ExitFailure (fromIntegral code))
      (0x7f, signal) -> Stopped signal
      (signal, _) -> Terminated signal (testBit status 7)
