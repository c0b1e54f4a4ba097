{-# LANGUAGE RecordWildCards #-}

-- | File descriptors.
module System.Posix.IO
  ( stdInput, stdOutput, stdError, OpenMode (..), OpenFileFlags (..), defaultFileFlags, openFd, createFile, closeFd
  , fdReadBuf, fdWriteBuf, fdRead, fdWrite, fdSeek, FdOption (..), queryFdOption, setFdOption
  , createPipe, dup, dupTo, handleToFd, fdToHandle
  ) where

import Control.Concurrent (threadWaitRead, threadWaitWrite)
import Control.Exception (bracket)
import Control.Monad (when)
import Data.Maybe (fromMaybe, isJust)
import Foreign
import Foreign.C
import GHC.IO.Handle.FD qualified as Handle
import GHC.IO.Handle.Internals (wantOpenHandle)
import GHC.IO.Handle.Types (haDescriptor)
import Prelude
import System.IO
import System.IO.Error (eofErrorType, ioeSetErrorString, mkIOError)
import System.Posix.Path
import System.Posix.Types

foreign import ccall unsafe "open" c_open :: CString -> CInt -> FileMode -> IO Fd
foreign import ccall unsafe "close" c_close :: Fd -> IO CInt
foreign import ccall safe "read" c_read :: Fd -> Ptr Word8 -> CSize -> IO CSsize
foreign import ccall safe "write" c_write :: Fd -> Ptr Word8 -> CSize -> IO CSsize
foreign import ccall unsafe "lseek" c_lseek :: Fd -> FileOffset -> CInt -> IO FileOffset
foreign import ccall unsafe "fcntl" c_fcntl :: Fd -> CInt -> CLong -> IO CInt
foreign import ccall unsafe "pipe" c_pipe :: Ptr Fd -> IO CInt
foreign import ccall unsafe "dup" c_dup :: Fd -> IO Fd
foreign import ccall unsafe "dup2" c_dup2 :: Fd -> Fd -> IO Fd

-- | The standard descriptors.
stdInput, stdOutput, stdError :: Fd
stdInput = 0
stdOutput = 1
stdError = 2

-- | What a file is opened for.
data OpenMode = ReadOnly | WriteOnly | ReadWrite deriving (Read, Show, Eq, Ord)

-- | The flags of @open@. 'creat' has the permissions for a file that does not exist yet.
data OpenFileFlags = OpenFileFlags
  {append, exclusive, noctty, nonBlock, trunc, nofollow :: Bool, creat :: Maybe FileMode, cloexec, directory, sync :: Bool}
  deriving (Read, Show, Eq, Ord)

-- | No flags.
defaultFileFlags :: OpenFileFlags
defaultFileFlags = OpenFileFlags False False False False False False Nothing False False False

-- | Opens a file.
openFd :: FilePath -> OpenMode -> OpenFileFlags -> IO Fd
openFd path mode OpenFileFlags {..} = withFilePath path $ \name ->
  throwErrnoPathIfMinus1 "openFd" path (c_open name (sum [flag | (True, flag) <- flags]) (fromMaybe 0 creat))
  where
    flags =
      [ (mode == WriteOnly, 1), (mode == ReadWrite, 2), (isJust creat, 0o100), (exclusive, 0o200), (noctty, 0o400), (trunc, 0o1000)
      , (append, 0o2000), (nonBlock, 0o4000), (directory, 0o200000), (nofollow, 0o400000), (cloexec, 0o2000000), (sync, 0o4010000) ]

-- | Makes or empties a file, and opens it for writing.
createFile :: FilePath -> FileMode -> IO Fd
createFile path mode = openFd path WriteOnly defaultFileFlags {trunc = True, creat = Just mode}

-- | Closes a descriptor.
closeFd :: Fd -> IO ()
closeFd = throwErrnoIfMinus1_ "closeFd" . c_close

-- | Reads or writes at most so many bytes, and says how many. Only this thread waits.
fdReadBuf, fdWriteBuf :: Fd -> Ptr Word8 -> ByteCount -> IO ByteCount
fdReadBuf = transfer "fdReadBuf" threadWaitRead c_read
fdWriteBuf = transfer "fdWriteBuf" threadWaitWrite c_write

transfer :: String -> (Fd -> IO ()) -> (Fd -> Ptr Word8 -> CSize -> IO CSsize) -> Fd -> Ptr Word8 -> ByteCount -> IO ByteCount
transfer _ _ _ _ _ 0 = return 0
transfer caller wait call descriptor buffer size = do
  returnsAtOnce <- queryFdOption descriptor NonBlockingRead
  if returnsAtOnce then return () else wait descriptor
  fromIntegral <$> throwErrnoIfMinus1Retry caller (call descriptor buffer size)

-- | Reads text from at most so many bytes, and says how many. The end of the file is an error.
fdRead :: Fd -> ByteCount -> IO (String, ByteCount)
fdRead descriptor size = allocaBytes (fromIntegral size) $ \buffer -> do
  count <- fdReadBuf descriptor buffer size
  when (count == 0 && size > 0) (ioError (mkIOError eofErrorType "fdRead" Nothing Nothing `ioeSetErrorString` "EOF"))
  (,count) <$> peekCStringLen (castPtr buffer, fromIntegral count)

-- | Writes text, and says how many bytes of it.
fdWrite :: Fd -> String -> IO ByteCount
fdWrite descriptor text = withCStringLen text (\(buffer, size) -> fdWriteBuf descriptor (castPtr buffer) (fromIntegral size))

-- | Moves in a file, and says where to.
fdSeek :: Fd -> SeekMode -> FileOffset -> IO FileOffset
fdSeek descriptor from offset = throwErrnoIfMinus1 "fdSeek" (c_lseek descriptor offset (fromIntegral (fromEnum from)))

-- | The settings of a descriptor.
data FdOption = AppendOnWrite | CloseOnExec | NonBlockingRead | SynchronousWrites

-- | The command that reads an option, after which comes the one that sets it, and its bits.
location :: FdOption -> (CInt, CInt)
location CloseOnExec = (1, 1)
location AppendOnWrite = (3, 0o2000)
location NonBlockingRead = (3, 0o4000)
location SynchronousWrites = (3, 0o4010000)

-- | Whether an option is on.
queryFdOption :: Fd -> FdOption -> IO Bool
queryFdOption descriptor option = (\flags -> flags .&. mask /= 0) <$> throwErrnoIfMinus1 "queryFdOption" (c_fcntl descriptor command 0)
  where (command, mask) = location option

-- | Turns an option on or off.
setFdOption :: Fd -> FdOption -> Bool -> IO ()
setFdOption descriptor option on = do
  flags <- throwErrnoIfMinus1 "setFdOption" (c_fcntl descriptor command 0)
  throwErrnoIfMinus1_ "setFdOption" (c_fcntl descriptor (command + 1) (fromIntegral (if on then flags .|. mask else flags .&. complement mask)))
  where (command, mask) = location option

-- | The reading and the writing end of a new pipe.
createPipe :: IO (Fd, Fd)
createPipe = allocaArray 2 $ \ends -> throwErrnoIfMinus1_ "createPipe" (c_pipe ends) >> (,) <$> peek ends <*> peekElemOff ends 1

-- | Another descriptor for the same file.
dup :: Fd -> IO Fd
dup = throwErrnoIfMinus1 "dup" . c_dup

-- | Makes the second descriptor one for the first's file.
dupTo :: Fd -> Fd -> IO Fd
dupTo from = throwErrnoIfMinus1 "dupTo" . c_dup2 from

-- | Flushes and closes a handle, but for its descriptor.
handleToFd :: Handle -> IO Fd
handleToFd handle = do
  descriptor <- wantOpenHandle "handleToFd" handle (return . fromIntegral . haDescriptor)
  bracket (dup descriptor) closeFd (\copy -> hClose handle >> dupTo copy descriptor)

-- | A binary handle that takes over a descriptor.
fdToHandle :: Fd -> IO Handle
fdToHandle (Fd descriptor) = Handle.fdToHandle descriptor
