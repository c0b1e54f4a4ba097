-- | The modes, status and names of files.
module System.Posix.Files
  ( unionFileModes, intersectFileModes, nullFileMode, stdFileMode, accessModes, fileTypeModes
  , ownerReadMode, ownerWriteMode, ownerExecuteMode, ownerModes, groupReadMode, groupWriteMode, groupExecuteMode, groupModes
  , otherReadMode, otherWriteMode, otherExecuteMode, otherModes, setUserIDMode, setGroupIDMode
  , blockSpecialMode, characterSpecialMode, namedPipeMode, regularFileMode, directoryMode, symbolicLinkMode, socketMode
  , setFileMode, setFdMode, setFileCreationMask, fileAccess, fileExist
  , FileStatus, getFileStatus, getFdStatus, getSymbolicLinkStatus
  , deviceID, fileID, fileMode, linkCount, fileOwner, fileGroup, specialDeviceID, fileSize
  , accessTime, modificationTime, statusChangeTime, accessTimeHiRes, modificationTimeHiRes, statusChangeTimeHiRes
  , isBlockDevice, isCharacterDevice, isNamedPipe, isRegularFile, isDirectory, isSymbolicLink, isSocket
  , createNamedPipe, createLink, removeLink, createSymbolicLink, readSymbolicLink, rename, setOwnerAndGroup
  , setFileTimes, setFileTimesHiRes, touchFile, setFileSize, setFdSize
  ) where

import Data.Time.Clock.POSIX (POSIXTime)
import Foreign
import Foreign.C
import Prelude
import System.Info (arch)
import System.Posix.Path
import System.Posix.Types

-- | No permissions, those that new files usually ask for, all of them, and the bits of a file's type.
nullFileMode, stdFileMode, accessModes, fileTypeModes :: FileMode
nullFileMode = 0o0
stdFileMode = 0o666
accessModes = 0o777
fileTypeModes = 0o170000

-- | The owner's permissions.
ownerReadMode, ownerWriteMode, ownerExecuteMode, ownerModes :: FileMode
ownerReadMode = 0o400
ownerWriteMode = 0o200
ownerExecuteMode = 0o100
ownerModes = 0o700

-- | The group's permissions.
groupReadMode, groupWriteMode, groupExecuteMode, groupModes :: FileMode
groupReadMode = 0o40
groupWriteMode = 0o20
groupExecuteMode = 0o10
groupModes = 0o70

-- | Everyone else's permissions.
otherReadMode, otherWriteMode, otherExecuteMode, otherModes :: FileMode
otherReadMode = 0o4
otherWriteMode = 0o2
otherExecuteMode = 0o1
otherModes = 0o7

-- | A program runs as its owner, and as its group.
setUserIDMode, setGroupIDMode :: FileMode
setUserIDMode = 0o4000
setGroupIDMode = 0o2000

-- | The types of file.
blockSpecialMode, characterSpecialMode, namedPipeMode, regularFileMode, directoryMode, symbolicLinkMode, socketMode :: FileMode
blockSpecialMode = 0o60000
characterSpecialMode = 0o20000
namedPipeMode = 0o10000
regularFileMode = 0o100000
directoryMode = 0o40000
symbolicLinkMode = 0o120000
socketMode = 0o140000

-- | The bits of either mode, and of both.
unionFileModes, intersectFileModes :: FileMode -> FileMode -> FileMode
unionFileModes = (.|.)
intersectFileModes = (.&.)

foreign import ccall unsafe "chmod" c_chmod :: CString -> FileMode -> IO CInt
foreign import ccall unsafe "fchmod" c_fchmod :: Fd -> FileMode -> IO CInt
foreign import ccall unsafe "access" c_access :: CString -> CInt -> IO CInt
foreign import ccall unsafe "stat" c_stat :: CString -> Ptr () -> IO CInt
foreign import ccall unsafe "lstat" c_lstat :: CString -> Ptr () -> IO CInt
foreign import ccall unsafe "fstat" c_fstat :: Fd -> Ptr () -> IO CInt
foreign import ccall unsafe "mkfifo" c_mkfifo :: CString -> FileMode -> IO CInt
foreign import ccall unsafe "link" c_link :: CString -> CString -> IO CInt
foreign import ccall unsafe "unlink" c_unlink :: CString -> IO CInt
foreign import ccall unsafe "symlink" c_symlink :: CString -> CString -> IO CInt
foreign import ccall unsafe "readlink" c_readlink :: CString -> CString -> CSize -> IO CSsize
foreign import ccall unsafe "rename" c_rename :: CString -> CString -> IO CInt
foreign import ccall unsafe "chown" c_chown :: CString -> UserID -> GroupID -> IO CInt
foreign import ccall unsafe "utimensat" c_utimensat :: CInt -> CString -> Ptr Int64 -> CInt -> IO CInt
foreign import ccall unsafe "truncate" c_truncate :: CString -> FileOffset -> IO CInt
foreign import ccall unsafe "ftruncate" c_ftruncate :: Fd -> FileOffset -> IO CInt

-- | Sets the permissions that new files do not get, and gives those from before.
foreign import ccall unsafe "umask" setFileCreationMask :: FileMode -> IO FileMode

-- | Sets a file's permissions.
setFileMode :: FilePath -> FileMode -> IO ()
setFileMode path mode = onPath "setFileMode" path (`c_chmod` mode)

-- | Sets an open file's permissions.
setFdMode :: Fd -> FileMode -> IO ()
setFdMode descriptor = throwErrnoIfMinus1_ "setFdMode" . c_fchmod descriptor

-- | Whether this process may read, write and execute a file, as far as each is asked.
fileAccess :: FilePath -> Bool -> Bool -> Bool -> IO Bool
fileAccess path reading writing executing =
  access "fileAccess" [eACCES, eROFS, eTXTBSY, ePERM] path (sum [wanted | (wanted, True) <- [(4, reading), (2, writing), (1, executing)]])

-- | Whether there is such a file.
fileExist :: FilePath -> IO Bool
fileExist path = access "fileExist" [eNOENT] path 0

access :: String -> [Errno] -> FilePath -> CInt -> IO Bool
access caller refusals path wanted = withFilePath path $ \name -> do
  result <- c_access name wanted
  errno <- getErrno
  if result == 0 || errno `elem` refusals then return (result == 0) else throwErrnoPath caller path

-- | What @stat@ says of a file.
data FileStatus = FileStatus
  { deviceID :: DeviceID, fileID :: FileID, linkCount :: LinkCount, fileMode :: FileMode, fileOwner :: UserID
  , fileGroup :: GroupID, specialDeviceID :: DeviceID, fileSize :: FileOffset
  , accessTimeHiRes, modificationTimeHiRes, statusChangeTimeHiRes :: POSIXTime
  }

-- | The offsets are those of @struct stat@ on Linux. Those of the fields from the link count to the special device differ.
status :: (Ptr () -> IO ()) -> IO FileStatus
status fill = allocaBytes 144 $ \fields -> do
  fill fields
  let at :: Storable a => Int -> IO a
      at = peekByteOff fields
      time offset = (\seconds nanoseconds -> fromIntegral @Int64 seconds + fromIntegral @Int64 nanoseconds / 1e9) <$> at offset <*> at (offset + 8)
      start = FileStatus <$> at 0 <*> at 8
      middle
        | arch == "x86_64" = start <*> at 16 <*> at 24 <*> at 28 <*> at 32 <*> at 40
        | otherwise = start <*> (fromIntegral @CUInt <$> at 20) <*> at 16 <*> at 24 <*> at 28 <*> at 32
  middle <*> at 48 <*> time 72 <*> time 88 <*> time 104

-- | The status of what a path leads to, and of the link itself.
getFileStatus, getSymbolicLinkStatus :: FilePath -> IO FileStatus
getFileStatus path = status (\fields -> onPath "getFileStatus" path (`c_stat` fields))
getSymbolicLinkStatus path = status (\fields -> onPath "getSymbolicLinkStatus" path (`c_lstat` fields))

-- | The status of an open file.
getFdStatus :: Fd -> IO FileStatus
getFdStatus descriptor = status (throwErrnoIfMinus1_ "getFdStatus" . c_fstat descriptor)

-- | The times in whole seconds.
accessTime, modificationTime, statusChangeTime :: FileStatus -> EpochTime
accessTime = fromInteger . floor . accessTimeHiRes
modificationTime = fromInteger . floor . modificationTimeHiRes
statusChangeTime = fromInteger . floor . statusChangeTimeHiRes

-- | Tests of a file's type.
isBlockDevice, isCharacterDevice, isNamedPipe, isRegularFile, isDirectory, isSymbolicLink, isSocket :: FileStatus -> Bool
isBlockDevice = hasType blockSpecialMode
isCharacterDevice = hasType characterSpecialMode
isNamedPipe = hasType namedPipeMode
isRegularFile = hasType regularFileMode
isDirectory = hasType directoryMode
isSymbolicLink = hasType symbolicLinkMode
isSocket = hasType socketMode

hasType :: FileMode -> FileStatus -> Bool
hasType kind file = fileMode file .&. fileTypeModes == kind

-- | Makes a FIFO.
createNamedPipe :: FilePath -> FileMode -> IO ()
createNamedPipe path mode = onPath "createNamedPipe" path (`c_mkfifo` mode)

-- | Makes the second path a hard link to the first, a symbolic link to it, or its new name.
createLink, createSymbolicLink, rename :: FilePath -> FilePath -> IO ()
createLink = onPaths "createLink" c_link
createSymbolicLink = onPaths "createSymbolicLink" c_symlink
rename = onPaths "rename" c_rename

-- | Removes a name of a file.
removeLink :: FilePath -> IO ()
removeLink path = onPath "removeLink" path c_unlink

-- | What a symbolic link says.
readSymbolicLink :: FilePath -> IO FilePath
readSymbolicLink path = withFilePath path $ \name -> allocaBytes 4097 $ \target -> do
  size <- throwErrnoPathIfMinus1 "readSymbolicLink" path (c_readlink name target 4096)
  pokeElemOff target (fromIntegral size) 0
  peekFilePath target

-- | Gives a file away. -1 leaves either as it is.
setOwnerAndGroup :: FilePath -> UserID -> GroupID -> IO ()
setOwnerAndGroup path owner group = onPath "setOwnerAndGroup" path (\name -> c_chown name owner group)

-- | Sets the times of access and of modification.
setFileTimes :: FilePath -> EpochTime -> EpochTime -> IO ()
setFileTimes path accessed modified = setFileTimesHiRes path (realToFrac accessed) (realToFrac modified)

-- | The same, to the nanosecond.
setFileTimesHiRes :: FilePath -> POSIXTime -> POSIXTime -> IO ()
setFileTimesHiRes path accessed modified = withArray (concatMap fields [accessed, modified]) (setTimes "setFileTimesHiRes" path)
  where fields time = let (seconds, nanoseconds) = floor (time * 1e9) `divMod` 1000000000 in map fromInteger [seconds, nanoseconds]

-- | Sets both times to now.
touchFile :: FilePath -> IO ()
touchFile path = setTimes "touchFile" path nullPtr

setTimes :: String -> FilePath -> Ptr Int64 -> IO ()
setTimes caller path times = onPath caller path (\name -> c_utimensat fromCurrentFolder name times 0)
  where fromCurrentFolder = -100

-- | Cuts or extends a file.
setFileSize :: FilePath -> FileOffset -> IO ()
setFileSize path size = onPath "setFileSize" path (`c_truncate` size)

-- | Cuts or extends an open file.
setFdSize :: Fd -> FileOffset -> IO ()
setFdSize descriptor = throwErrnoIfMinus1_ "setFdSize" . c_ftruncate descriptor
