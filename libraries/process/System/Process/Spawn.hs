{-# LANGUAGE RecordWildCards #-}

-- | Starting a process.
module System.Process.Spawn
  (CreateProcess (..), CmdSpec (..), StdStream (..), proc, shell, spawn, privatePipe, pipeHandle, ignoreSignal) where

import Control.Exception
import Control.Monad
import Data.Maybe (isJust)
import Data.String (IsString (..))
import Foreign hiding (void)
import Foreign.C
import GHC.IO.Exception (IOErrorType (UnsupportedOperation))
import GHC.IO.Handle.Internals (newHandle, wantOpenHandle)
import GHC.IO.Handle.Types (HandleType (..), haDescriptor)
import Prelude
import System.IO
import System.IO.Error
import System.Posix.IO (closeFd)
import System.Posix.Path
import System.Posix.Signals (Signal, sigINT, sigPIPE, sigQUIT)
import System.Posix.Types

-- | What to run, and how. The fields for consoles and jobs matter only on Windows.
data CreateProcess = CreateProcess
  { cmdspec :: CmdSpec, cwd :: Maybe FilePath, env :: Maybe [(String, String)], std_in, std_out, std_err :: StdStream
  , close_fds, create_group, delegate_ctlc, detach_console, create_new_console, new_session :: Bool
  , child_group :: Maybe GroupID, child_user :: Maybe UserID, use_process_jobs :: Bool
  }
  deriving (Eq, Show)

-- | A line for the shell, or a program and its arguments.
data CmdSpec = ShellCommand String | RawCommand FilePath [String] deriving (Eq, Show)

instance IsString CmdSpec where
  fromString = ShellCommand

-- | What a standard stream of the child is.
data StdStream = Inherit | UseHandle Handle | CreatePipe | NoStream deriving (Eq, Show)

-- | Runs a program with arguments.
proc :: FilePath -> [String] -> CreateProcess
proc program = plain . RawCommand program

-- | Runs a line in the shell.
shell :: String -> CreateProcess
shell = plain . ShellCommand

plain :: CmdSpec -> CreateProcess
plain command = CreateProcess command Nothing Nothing Inherit Inherit Inherit False False False False False False Nothing Nothing False

foreign import ccall unsafe "posix_spawn_file_actions_init" c_actions_init :: Ptr () -> IO CInt
foreign import ccall unsafe "posix_spawn_file_actions_destroy" c_actions_destroy :: Ptr () -> IO CInt
foreign import ccall unsafe "posix_spawn_file_actions_adddup2" c_add_dup :: Ptr () -> Fd -> Fd -> IO CInt
foreign import ccall unsafe "posix_spawn_file_actions_addclose" c_add_close :: Ptr () -> Fd -> IO CInt
foreign import ccall unsafe "posix_spawn_file_actions_addclosefrom_np" c_add_close_from :: Ptr () -> Fd -> IO CInt
foreign import ccall unsafe "posix_spawn_file_actions_addchdir_np" c_add_chdir :: Ptr () -> CString -> IO CInt
foreign import ccall unsafe "posix_spawnattr_init" c_attributes_init :: Ptr () -> IO CInt
foreign import ccall unsafe "posix_spawnattr_setflags" c_set_flags :: Ptr () -> CShort -> IO CInt
foreign import ccall unsafe "posix_spawnattr_setsigdefault" c_set_defaults :: Ptr () -> Ptr Word64 -> IO CInt
foreign import ccall unsafe "posix_spawnp" c_spawn :: Ptr ProcessID -> CString -> Ptr () -> Ptr () -> Ptr CString -> Ptr CString -> IO CInt
foreign import ccall unsafe "pipe2" c_pipe :: Ptr Fd -> CInt -> IO CInt
foreign import ccall unsafe "fcntl" c_fcntl :: Fd -> CInt -> CLong -> IO Fd
foreign import ccall "&environ" c_environ :: Ptr (Ptr CString)
foreign import ccall unsafe "sigaction" c_sigaction :: Signal -> Ptr Word64 -> Ptr Word64 -> IO CInt

-- | Ignores a signal, and gives the action that puts back exactly what was there.
ignoreSignal :: Signal -> IO (IO ())
ignoreSignal signal = void . exchange <$> exchange (1 : replicate 18 0)
  where
    exchange fields = withArrayLen fields $ \size new' -> allocaArray size $ \old ->
      throwErrnoIfMinus1_ "sigaction" (c_sigaction signal new' old) >> peekArray size old

-- | A pipe that no child inherits by accident.
privatePipe :: IO (Fd, Fd)
privatePipe = allocaArray 2 $ \ends -> throwErrnoIfMinus1_ "createPipe" (c_pipe ends 0o2000000) >> (,) <$> peek ends <*> peekElemOff ends 1

-- | A text handle for an end of a pipe.
pipeHandle :: HandleType -> Fd -> IO Handle
pipeHandle kind end = newHandle ("fd:" ++ show end) (fromIntegral end) kind (Just localeEncoding)

-- | Gives an action what the child gets for a stream, and what the parent keeps. The child's is above 2, so that
-- setting up one stream never overwrites the source of another.
withStream :: Fd -> StdStream -> (Maybe Fd -> Maybe Fd -> IO a) -> IO a
withStream number stream action = case stream of
  UseHandle handle' -> wantOpenHandle "createProcess" handle' (return . fromIntegral . haDescriptor) >>= copied Nothing
  CreatePipe -> bracketOnError (arranged <$> privatePipe) (closeFd . snd) (\(theirs, ours) -> copied (Just ours) theirs `finally` closeFd theirs)
  _ -> action Nothing Nothing
  where
    arranged (reading, writing) = if number == 0 then (reading, writing) else (writing, reading)
    copied ours theirs = bracket (throwErrnoIfMinus1 "createProcess" (c_fcntl theirs duplicateAndCloseOnExec 3)) closeFd (\copy -> action (Just copy) ours)
    duplicateAndCloseOnExec = 1030

-- | Starts a process, and gives the pipes that were asked for. Errors name the caller.
spawn :: String -> CreateProcess -> IO (Maybe Handle, Maybe Handle, Maybe Handle, ProcessID)
spawn caller CreateProcess {..} = do
  when (isJust child_group || isJust child_user) $
    ioError (mkIOError UnsupportedOperation caller Nothing Nothing `ioeSetErrorString` "child_user and child_group are not supported")
  (input, output, errors, child) <-
    withStream 0 std_in $ \theirInput input -> withStream 1 std_out $ \theirOutput output -> withStream 2 std_err $ \theirErrors errors ->
      (input,output,errors,) <$> start (zip3 [0 ..] [std_in, std_out, std_err] [theirInput, theirOutput, theirErrors])
  (,,,child) <$> mapM (pipeHandle WriteHandle) input <*> mapM (pipeHandle ReadHandle) output <*> mapM (pipeHandle ReadHandle) errors
  where
    (program, arguments) = case cmdspec of
      ShellCommand line -> ("/bin/sh", ["-c", line])
      RawCommand path given -> (path, given)
    checked call = call >>= \code -> unless (code == 0) (ioError (errnoToIOError (caller ++ ": posix_spawnp") (Errno code) Nothing (Just program)))
    withEnvironment = maybe (peek c_environ >>=) (withStrings . map (\(name, value) -> name ++ "=" ++ value)) env
    -- The runtime ignores SIGPIPE, and a parent that delegates ignores the keyboard's signals. The child must not.
    restored = sum [bit (fromIntegral signal - 1) | signal <- sigPIPE : if delegate_ctlc then [sigINT, sigQUIT] else []]
    flags = 0x04 + (if new_session then 0x80 else if create_group then 0x02 else 0)
    start streams = allocaBytes 80 $ \actions -> allocaBytes 336 $ \attributes -> bracket_ (checked (c_actions_init actions)) (c_actions_destroy actions) $ do
      forM_ streams $ \(number, stream, source) -> do
        forM_ source (\from -> checked (c_add_dup actions from number))
        when (stream == NoStream) (checked (c_add_close actions number))
      when close_fds (checked (c_add_close_from actions 3))
      forM_ cwd (\folder -> withFilePath folder (checked . c_add_chdir actions))
      checked (c_attributes_init attributes) >> checked (c_set_flags attributes flags)
      withArray (restored : replicate 15 0) (checked . c_set_defaults attributes)
      withFilePath program $ \path -> withStrings (program : arguments) $ \argv -> withEnvironment $ \variables ->
        alloca (\child -> checked (c_spawn child path actions attributes argv variables) >> peek child)
