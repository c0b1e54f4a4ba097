{-# LANGUAGE Unsafe #-}

-- | The system calls on files and descriptors, as C has them. The constants and offsets are those of x86-64 Linux.
module System.Posix.Internals
  ( FD, CFilePath, CStat, CTermios, CFLock, CPasswd, CGroup, CSigset, CTm, CTms, CUtimbuf, CUtsname
  , withFilePath, newFilePath, peekFilePath, peekFilePathLen, puts
  , fdFileSize, fileType, fdType, fdStat, statGetType, fdGetMode, setNonBlockingFD, setCloseOnExec
  , getEcho, setEcho, setCooked
  , c_access, c_chmod, c_close, c_creat, c_dup, c_dup2, c_fstat, c_stat, lstat, c_isatty, c_lseek, c_open, c_safe_open
  , c_read, c_safe_read, c_write, c_safe_write, c_umask, c_ftruncate, c_unlink, c_getpid, c_link, c_mkfifo, c_pipe
  , c_fcntl_read, c_fcntl_write, c_fcntl_lock, c_waitpid
  , o_RDONLY, o_WRONLY, o_RDWR, o_APPEND, o_CREAT, o_EXCL, o_TRUNC, o_NOCTTY, o_NONBLOCK, o_BINARY
  , const_f_getfl, const_f_setfl, const_f_setfd, const_fd_cloexec, sEEK_SET, sEEK_CUR, sEEK_END
  , sizeof_stat, st_dev, st_ino, st_mode, st_size, st_mtime, s_isreg, s_ischr, s_isblk, s_isdir, s_isfifo, s_issock
  ) where

import Control.Monad (void)
import Foreign hiding (void)
import Foreign.C
import GHC.IO.Device qualified as Device
import GHC.IO.FD.Type qualified as Type
import GHC.IO.IOMode
import GHC.IO.System (withPath)
import Prelude
import System.Posix.Types

-- | A descriptor.
type FD = CInt

-- | A path.
type CFilePath = CString

-- | The structures of those names.
data CStat

-- | @struct termios@
data CTermios

-- | @struct flock@
data CFLock

-- | @struct passwd@
data CPasswd

-- | @struct group@
data CGroup

-- | @sigset_t@
data CSigset

-- | @struct tm@
data CTm

-- | @struct tms@
data CTms

-- | @struct utimbuf@
data CUtimbuf

-- | @struct utsname@
data CUtsname

-- | Lends an action the bytes of a path.
withFilePath :: FilePath -> (CString -> IO a) -> IO a
withFilePath path use = withPath path (use . castPtr)

-- | Stores a path in memory that the caller must free.
newFilePath :: FilePath -> IO CString
newFilePath path = withFilePath path (\_ -> newCString path)

-- | Reads a path up to its zero.
peekFilePath :: CString -> IO FilePath
peekFilePath = peekCString

-- | Reads a path of a known size.
peekFilePathLen :: CStringLen -> IO FilePath
peekFilePathLen = peekCStringLen

-- | Writes a line straight to the descriptor of standard output.
puts :: String -> IO ()
puts text = withCAStringLen (text ++ "\n") (\(bytes, size) -> void (c_write 1 (castPtr bytes) (fromIntegral size)))

device :: FD -> Type.FD
device descriptor = Type.FD descriptor 0

withStatus :: String -> (Ptr CStat -> IO CInt) -> (Ptr CStat -> IO a) -> IO a
withStatus operation fill use = allocaBytes sizeof_stat (\status -> throwErrnoIfMinus1Retry_ operation (fill status) >> use status)

-- | The size of a regular file, and -1 for anything else.
fdFileSize :: FD -> IO Integer
fdFileSize = Device.getSize . device

-- | What a path leads to.
fileType :: FilePath -> IO Device.IODeviceType
fileType path = withFilePath path (\bytes -> withStatus "fileType" (c_stat bytes) statGetType)

-- | What a descriptor is open on.
fdType :: FD -> IO Device.IODeviceType
fdType descriptor = withStatus "fdType" (c_fstat descriptor) statGetType

-- | The same, with the file's device and number.
fdStat :: FD -> IO (Device.IODeviceType, CDev, CIno)
fdStat descriptor = withStatus "fdType" (c_fstat descriptor) (\status -> (,,) <$> statGetType status <*> st_dev status <*> st_ino status)

-- | What a status describes.
statGetType :: Ptr CStat -> IO Device.IODeviceType
statGetType status = classify <$> st_mode status
  where
    classify mode
      | s_isdir mode = Device.Directory
      | s_isreg mode = Device.RegularFile
      | s_isblk mode = Device.RawDevice
      | otherwise = Device.Stream

-- | What a descriptor was opened for.
fdGetMode :: FD -> IO IOMode
fdGetMode descriptor = classify <$> throwErrnoIfMinus1Retry "fdGetMode" (c_fcntl_read descriptor const_f_getfl)
  where
    classify flags
      | flags .&. o_WRONLY /= 0 = if flags .&. o_APPEND /= 0 then AppendMode else WriteMode
      | otherwise = if flags .&. o_RDWR /= 0 then ReadWriteMode else ReadMode

-- | Sets whether calls on a descriptor fail where they would wait.
setNonBlockingFD :: FD -> Bool -> IO ()
setNonBlockingFD descriptor isOn = do
  flags <- throwErrnoIfMinus1Retry "setNonBlockingFD" (c_fcntl_read descriptor const_f_getfl)
  void (c_fcntl_write descriptor const_f_setfl (fromIntegral (if isOn then flags .|. o_NONBLOCK else flags .&. complement o_NONBLOCK)))

-- | Keeps a descriptor from the programs that this one runs.
setCloseOnExec :: FD -> IO ()
setCloseOnExec descriptor = throwErrnoIfMinus1_ "setCloseOnExec" (c_fcntl_write descriptor const_f_setfd const_fd_cloexec)

-- | Whether a terminal shows what is typed.
getEcho :: FD -> IO Bool
getEcho = Device.getEcho . device

-- | Sets whether a terminal shows what is typed, or gives it a line at a time.
setEcho, setCooked :: FD -> Bool -> IO ()
setEcho = Device.setEcho . device
setCooked descriptor = Device.setRaw (device descriptor) . not

-- | C's @access@.
foreign import ccall unsafe "access" c_access :: CString -> CInt -> IO CInt

-- | C's @chmod@.
foreign import ccall unsafe "chmod" c_chmod :: CString -> CMode -> IO CInt

-- | C's @close@.
foreign import ccall unsafe "close" c_close :: CInt -> IO CInt

-- | C's @creat@.
foreign import ccall unsafe "creat" c_creat :: CString -> CMode -> IO CInt

-- | C's @dup@.
foreign import ccall unsafe "dup" c_dup :: CInt -> IO CInt

-- | C's @dup2@.
foreign import ccall unsafe "dup2" c_dup2 :: CInt -> CInt -> IO CInt

-- | C's @fstat@.
foreign import ccall unsafe "fstat" c_fstat :: CInt -> Ptr CStat -> IO CInt

-- | C's @stat@.
foreign import ccall unsafe "stat" c_stat :: CFilePath -> Ptr CStat -> IO CInt

-- | C's @lstat@.
foreign import ccall unsafe "lstat" lstat :: CFilePath -> Ptr CStat -> IO CInt

-- | C's @isatty@.
foreign import ccall unsafe "isatty" c_isatty :: CInt -> IO CInt

-- | C's @lseek@.
foreign import ccall unsafe "lseek" c_lseek :: CInt -> COff -> CInt -> IO COff

-- | C's @open@.
foreign import ccall unsafe "open" c_open :: CFilePath -> CInt -> CMode -> IO CInt

-- | C's @open@, as a safe call.
foreign import ccall safe "open" c_safe_open :: CFilePath -> CInt -> CMode -> IO CInt

-- | C's @read@.
foreign import ccall unsafe "read" c_read :: CInt -> Ptr Word8 -> CSize -> IO CSsize

-- | C's @read@, as a safe call.
foreign import ccall safe "read" c_safe_read :: CInt -> Ptr Word8 -> CSize -> IO CSsize

-- | C's @write@.
foreign import ccall unsafe "write" c_write :: CInt -> Ptr Word8 -> CSize -> IO CSsize

-- | C's @write@, as a safe call.
foreign import ccall safe "write" c_safe_write :: CInt -> Ptr Word8 -> CSize -> IO CSsize

-- | C's @umask@.
foreign import ccall unsafe "umask" c_umask :: CMode -> IO CMode

-- | C's @ftruncate@.
foreign import ccall unsafe "ftruncate" c_ftruncate :: CInt -> COff -> IO CInt

-- | C's @unlink@.
foreign import ccall unsafe "unlink" c_unlink :: CString -> IO CInt

-- | C's @getpid@.
foreign import ccall unsafe "getpid" c_getpid :: IO CPid

-- | C's @link@.
foreign import ccall unsafe "link" c_link :: CString -> CString -> IO CInt

-- | C's @mkfifo@.
foreign import ccall unsafe "mkfifo" c_mkfifo :: CString -> CMode -> IO CInt

-- | C's @pipe@.
foreign import ccall unsafe "pipe" c_pipe :: Ptr CInt -> IO CInt

-- | C's @fcntl@, with no third argument.
foreign import ccall unsafe "fcntl" c_fcntl_read :: CInt -> CInt -> IO CInt

-- | C's @fcntl@, with a number.
foreign import ccall unsafe "fcntl" c_fcntl_write :: CInt -> CInt -> CLong -> IO CInt

-- | C's @fcntl@, with a lock.
foreign import ccall unsafe "fcntl" c_fcntl_lock :: CInt -> CInt -> Ptr CFLock -> IO CInt

-- | C's @waitpid@.
foreign import ccall unsafe "waitpid" c_waitpid :: CPid -> Ptr CInt -> CInt -> IO CPid

-- | The flags of 'c_open'.
o_RDONLY, o_WRONLY, o_RDWR, o_APPEND, o_CREAT, o_EXCL, o_TRUNC, o_NOCTTY, o_NONBLOCK, o_BINARY :: CInt
o_RDONLY = 0
o_WRONLY = 1
o_RDWR = 2
o_APPEND = 0o2000
o_CREAT = 0o100
o_EXCL = 0o200
o_TRUNC = 0o1000
o_NOCTTY = 0o400
o_NONBLOCK = 0o4000
o_BINARY = 0

-- | The commands of @fcntl@, and the origins of 'c_lseek'.
const_f_getfl, const_f_setfl, const_f_setfd, sEEK_SET, sEEK_CUR, sEEK_END :: CInt
const_f_getfl = 3
const_f_setfl = 4
const_f_setfd = 2
sEEK_SET = 0
sEEK_CUR = 1
sEEK_END = 2

-- | The flag that 'setCloseOnExec' sets.
const_fd_cloexec :: CLong
const_fd_cloexec = 1

-- | The bytes of a 'CStat'.
sizeof_stat :: Int
sizeof_stat = 144

-- | The device that holds the file.
st_dev :: Ptr CStat -> IO CDev
st_dev = (`peekByteOff` 0)

-- | The file's number.
st_ino :: Ptr CStat -> IO CIno
st_ino = (`peekByteOff` 8)

-- | The file's type and permissions.
st_mode :: Ptr CStat -> IO CMode
st_mode = (`peekByteOff` 24)

-- | The file's size.
st_size :: Ptr CStat -> IO COff
st_size = (`peekByteOff` 48)

-- | When the file last changed.
st_mtime :: Ptr CStat -> IO CTime
st_mtime = (`peekByteOff` 88)

-- | Whether a mode is that of a regular file, a character device, a block device, a folder, a pipe or a socket.
s_isreg, s_ischr, s_isblk, s_isdir, s_isfifo, s_issock :: CMode -> Bool
s_isreg = hasType 0o100000
s_ischr = hasType 0o020000
s_isblk = hasType 0o060000
s_isdir = hasType 0o040000
s_isfifo = hasType 0o010000
s_issock = hasType 0o140000

hasType :: CMode -> CMode -> Bool
hasType wanted mode = mode .&. 0o170000 == wanted
