-- | Making, reading and entering folders.
module System.Posix.Directory
  ( createDirectory, removeDirectory, DirStream, openDirStream, readDirStream, readDirStreamMaybe, rewindDirStream
  , closeDirStream, getWorkingDirectory, changeWorkingDirectory
  ) where

import Control.Exception (bracket)
import Data.Maybe (fromMaybe)
import Foreign
import Foreign.C
import Prelude
import System.Posix.Path
import System.Posix.Types

-- | A folder that is being read.
newtype DirStream = DirStream (Ptr ())

foreign import ccall unsafe "mkdir" c_mkdir :: CString -> FileMode -> IO CInt
foreign import ccall unsafe "rmdir" c_rmdir :: CString -> IO CInt
foreign import ccall unsafe "chdir" c_chdir :: CString -> IO CInt
foreign import ccall unsafe "getcwd" c_getcwd :: CString -> CSize -> IO CString
foreign import ccall unsafe "opendir" c_opendir :: CString -> IO (Ptr ())
foreign import ccall unsafe "readdir" c_readdir :: DirStream -> IO (Ptr ())
foreign import ccall unsafe "closedir" c_closedir :: DirStream -> IO CInt

-- | Goes back to the first name.
foreign import ccall unsafe "rewinddir" rewindDirStream :: DirStream -> IO ()

-- | Makes a folder.
createDirectory :: FilePath -> FileMode -> IO ()
createDirectory path mode = onPath "createDirectory" path (`c_mkdir` mode)

-- | Removes an empty folder, and enters a folder.
removeDirectory, changeWorkingDirectory :: FilePath -> IO ()
removeDirectory path = onPath "removeDirectory" path c_rmdir
changeWorkingDirectory path = onPath "changeWorkingDirectory" path c_chdir

-- | The current folder.
getWorkingDirectory :: IO FilePath
getWorkingDirectory = bracket (throwErrnoIfNull "getWorkingDirectory" (c_getcwd nullPtr 0)) free peekFilePath

-- | Starts to read a folder.
openDirStream :: FilePath -> IO DirStream
openDirStream path = withFilePath path (fmap DirStream . throwErrnoPathIfNull "openDirStream" path . c_opendir)

-- | The next name, which at the end is empty.
readDirStream :: DirStream -> IO FilePath
readDirStream = fmap (fromMaybe "") . readDirStreamMaybe

-- | The next name, if there is one.
readDirStreamMaybe :: DirStream -> IO (Maybe FilePath)
readDirStreamMaybe stream = do
  resetErrno
  entry <- c_readdir stream
  errno <- getErrno
  if entry /= nullPtr
    then Just <$> peekFilePath (entry `plusPtr` nameOffset)
    else if errno == eOK then return Nothing else throwErrno "readDirStream"
  where nameOffset = 19

-- | Ends the reading.
closeDirStream :: DirStream -> IO ()
closeDirStream = throwErrnoIfMinus1_ "closeDirStream" . c_closedir
