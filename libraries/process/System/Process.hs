{-# LANGUAGE LambdaCase #-}

-- | Running other programs.
module System.Process
  ( createProcess, createProcess_, shell, proc, CreateProcess (..), CmdSpec (..), StdStream (..), ProcessHandle
  , callProcess, callCommand, spawnProcess, spawnCommand, readCreateProcess, readProcess
  , readCreateProcessWithExitCode, readProcessWithExitCode, withCreateProcess, cleanupProcess, showCommandForUser
  , Pid, getPid, getCurrentPid, waitForProcess, getProcessExitCode, terminateProcess, interruptProcessGroupOf
  , createPipe, createPipeFd, runProcess, runCommand, runInteractiveProcess, runInteractiveCommand, system, rawSystem
  ) where

import Control.Concurrent
import Control.Exception
import Control.Monad
import Data.Char (isAlphaNum)
import Foreign.C (CInt)
import GHC.IO.Exception (IOErrorType (InvalidArgument, OtherError, ResourceVanished))
import GHC.IO.Handle.Types (HandleType (..))
import Prelude
import System.Exit (ExitCode (..))
import System.IO
import System.IO.Error
import System.IO.Unsafe (unsafePerformIO)
import System.Posix.IO qualified as Posix
import System.Posix.Process
import System.Posix.Signals (sigINT, sigQUIT, sigTERM, signalProcess, signalProcessGroup)
import System.Posix.Types
import System.Process.Spawn

-- | A process's number.
type Pid = CPid

-- | A child: its number or how it ended, and whether the keyboard's signals are left to it.
data ProcessHandle = ProcessHandle (MVar (Either Pid ExitCode)) Bool

type Started = (Maybe Handle, Maybe Handle, Maybe Handle, ProcessHandle)

-- | How many children the keyboard's signals are left to, and how to take them back.
delegation :: MVar (Int, IO ())
{-# NOINLINE delegation #-}
delegation = unsafePerformIO (newMVar (0, return ()))

delegate, undelegate :: IO ()
delegate = modifyMVar_ delegation $ \(count, restore) ->
  if count > 0 then return (count + 1, restore) else (1,) . sequence_ <$> mapM ignoreSignal [sigINT, sigQUIT]
undelegate = modifyMVar_ delegation (\(count, restore) -> (count - 1, restore) <$ when (count == 1) restore)

-- | Starts a process, and closes the handles that it was given, but for the standard ones.
createProcess :: CreateProcess -> IO Started
createProcess how = createProcess_ "createProcess" how <* closeGiven how

closeGiven :: CreateProcess -> IO ()
closeGiven how = sequence_ [hClose given | UseHandle given <- [std_in how, std_out how, std_err how], given `notElem` [stdin, stdout, stderr]]

-- | Starts a process, and closes nothing. Errors name the caller.
createProcess_ :: String -> CreateProcess -> IO Started
createProcess_ caller how = mask_ $ do
  when (delegate_ctlc how) delegate
  (input, output, errors, child) <- spawn caller how `onException` when (delegate_ctlc how) undelegate
  state <- newMVar (Left child)
  return (input, output, errors, ProcessHandle state (delegate_ctlc how))

-- | Runs an action with a process, which is then stopped if it is still running.
withCreateProcess :: CreateProcess -> (Maybe Handle -> Maybe Handle -> Maybe Handle -> ProcessHandle -> IO a) -> IO a
withCreateProcess how action = bracket (createProcess how) cleanupProcess (\(input, output, errors, child) -> action input output errors child)

using :: String -> CreateProcess -> (Started -> IO a) -> IO a
using caller how = bracket (createProcess_ caller how) cleanupProcess

-- | Stops a process and closes its pipes, without waiting for it.
cleanupProcess :: Started -> IO ()
cleanupProcess (input, output, errors, child) = do
  terminateProcess child
  mapM_ (ignoringBrokenPipe . hClose) input >> mapM_ hClose output >> mapM_ hClose errors
  void (forkIO (handleJust (guard . (== UserInterrupt)) return (void (waitForProcess child))))

ignoringBrokenPipe :: IO () -> IO ()
ignoringBrokenPipe = handleJust (guard . (== ResourceVanished) . ioeGetErrorType) return

-- | How a process ended, if it has. Death by a signal is its negated number.
getProcessExitCode :: ProcessHandle -> IO (Maybe ExitCode)
getProcessExitCode (ProcessHandle state delegates) = join . modifyMVarMasked state $ \case
  Right code -> return (Right code, return (Just code))
  Left child -> getProcessStatus False False child >>= \case
    Just (Exited code) -> ended code
    Just (Terminated signal _) -> ended (ExitFailure (negate (fromIntegral signal)))
    _ -> return (Left child, return Nothing)
  where
    ended code = do
      when delegates undelegate
      let isInterrupted = delegates && code `elem` map (ExitFailure . negate . fromIntegral) [sigINT, sigQUIT]
      return (Right code, if isInterrupted then throwIO UserInterrupt else return (Just code))

-- | Waits for a process to end. Other threads go on.
waitForProcess :: ProcessHandle -> IO ExitCode
waitForProcess child = ask 50
  where ask pause = getProcessExitCode child >>= maybe (threadDelay pause >> ask (min 20000 (pause + pause `div` 4))) return

-- | A process's number, until it has been waited for.
getPid :: ProcessHandle -> IO (Maybe Pid)
getPid (ProcessHandle state _) = either Just (const Nothing) <$> readMVar state

-- | The number of this process.
getCurrentPid :: IO Pid
getCurrentPid = getProcessID

-- | Sends @SIGTERM@ to a process, and @SIGINT@ to its group.
terminateProcess, interruptProcessGroupOf :: ProcessHandle -> IO ()
terminateProcess = whileRunning (signalProcess sigTERM)
interruptProcessGroupOf = whileRunning (getProcessGroupIDOf >=> signalProcessGroup sigINT)

whileRunning :: (Pid -> IO ()) -> ProcessHandle -> IO ()
whileRunning action (ProcessHandle state _) = withMVar state (either action (const (return ())))

-- | Runs a program to its end. Failure is an error.
callProcess :: FilePath -> [String] -> IO ()
callProcess program = call "callProcess" . proc program

-- | Runs a line of the shell to its end. Failure is an error.
callCommand :: String -> IO ()
callCommand = call "callCommand" . shell

call :: String -> CreateProcess -> IO ()
call caller how = finish caller how >>= succeeded caller how

finish :: String -> CreateProcess -> IO ExitCode
finish caller how = using caller how {delegate_ctlc = True} (waitForProcess . childOf)

childOf :: Started -> ProcessHandle
childOf (_, _, _, child) = child

succeeded :: String -> CreateProcess -> ExitCode -> IO ()
succeeded _ _ ExitSuccess = return ()
succeeded caller how (ExitFailure code) = ioError (mkIOError OtherError (caller ++ ": " ++ command ++ " (exit " ++ show code ++ ")") Nothing Nothing)
  where
    command = case cmdspec how of
      ShellCommand line -> line
      RawCommand program arguments -> unwords (program : map show arguments)

-- | Starts a program.
spawnProcess :: FilePath -> [String] -> IO ProcessHandle
spawnProcess program = fmap childOf . createProcess_ "spawnProcess" . proc program

-- | Starts a line of the shell.
spawnCommand, runCommand :: String -> IO ProcessHandle
spawnCommand = fmap childOf . createProcess_ "spawnCommand" . shell
runCommand = fmap childOf . createProcess_ "runCommand" . shell

-- | Feeds a process, and reads its pipes to their ends while it runs.
converse :: String -> CreateProcess -> String -> IO (ExitCode, String, String)
converse caller how text = using caller how {std_in = CreatePipe, std_out = CreatePipe} $ \(input, output, errors, child) ->
  draining output $ \awaitOutput -> draining errors $ \awaitErrors -> do
    forM_ input (\pipe -> ignoringBrokenPipe (hPutStr pipe text) >> ignoringBrokenPipe (hClose pipe))
    (said, complained) <- (,) <$> awaitOutput <*> awaitErrors
    (,said,complained) <$> waitForProcess child
  where
    draining pipe action = do
      result <- newEmptyMVar
      let drain = try @SomeException (maybe (return "") hGetContents' pipe) >>= putMVar result
      bracket (forkIOWithUnmask (\unmask -> unmask drain)) killThread (\_ -> action (takeMVar result >>= either throwIO return))

-- | What a process prints, given its input. Failure is an error.
readCreateProcess :: CreateProcess -> String -> IO String
readCreateProcess how text = converse "readCreateProcess" how text >>= \(code, said, _) -> said <$ succeeded "readCreateProcess" how code

-- | The same for a program.
readProcess :: FilePath -> [String] -> String -> IO String
readProcess program = readCreateProcess . proc program

-- | How a process ends and what it prints on both streams, given its input.
readCreateProcessWithExitCode :: CreateProcess -> String -> IO (ExitCode, String, String)
readCreateProcessWithExitCode how = converse "readCreateProcessWithExitCode" how {std_err = CreatePipe}

-- | The same for a program.
readProcessWithExitCode :: FilePath -> [String] -> String -> IO (ExitCode, String, String)
readProcessWithExitCode program = readCreateProcessWithExitCode . proc program

-- | A command, quoted for the shell.
showCommandForUser :: FilePath -> [String] -> String
showCommandForUser program = unwords . map quoted . (program :)
  where
    quoted word
      | not (null word) && all (\c -> isAlphaNum c || c `elem` "-_/@.") word = word
      | otherwise = "'" ++ concatMap (\c -> if c == '\'' then "'\\''" else [c]) word ++ "'"

-- | The reading and the writing end of a new pipe.
createPipe :: IO (Handle, Handle)
createPipe = privatePipe >>= \(reading, writing) -> (,) <$> pipeHandle ReadHandle reading <*> pipeHandle WriteHandle writing

-- | The same, as descriptors.
createPipeFd :: IO (CInt, CInt)
createPipeFd = (\(Fd reading, Fd writing) -> (reading, writing)) <$> Posix.createPipe

-- | Starts a program, perhaps with its own folder, environment and streams.
runProcess :: FilePath -> [String] -> Maybe FilePath -> Maybe [(String, String)] -> Maybe Handle -> Maybe Handle -> Maybe Handle -> IO ProcessHandle
runProcess program arguments folder variables input output errors = childOf <$> createProcess_ "runProcess" how <* closeGiven how
  where
    how = (proc program arguments) {cwd = folder, env = variables, std_in = stream input, std_out = stream output, std_err = stream errors}
    stream = maybe Inherit UseHandle

-- | Starts a program with a pipe for each stream.
runInteractiveProcess :: FilePath -> [String] -> Maybe FilePath -> Maybe [(String, String)] -> IO (Handle, Handle, Handle, ProcessHandle)
runInteractiveProcess program arguments folder variables = piped "runInteractiveProcess" (proc program arguments) {cwd = folder, env = variables}

-- | Starts a line of the shell with a pipe for each stream.
runInteractiveCommand :: String -> IO (Handle, Handle, Handle, ProcessHandle)
runInteractiveCommand = piped "runInteractiveCommand" . shell

piped :: String -> CreateProcess -> IO (Handle, Handle, Handle, ProcessHandle)
piped caller how = do
  (Just input, Just output, Just errors, child) <- createProcess_ caller how {std_in = CreatePipe, std_out = CreatePipe, std_err = CreatePipe}
  return (input, output, errors, child)

-- | Runs a line of the shell to its end.
system :: String -> IO ExitCode
system "" = ioError (mkIOError InvalidArgument "system" Nothing Nothing `ioeSetErrorString` "null command")
system line = finish "system" (shell line)

-- | Runs a program to its end.
rawSystem :: String -> [String] -> IO ExitCode
rawSystem program = finish "rawSystem" . proc program
