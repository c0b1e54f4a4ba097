{-# LANGUAGE LambdaCase, Unsafe #-}

-- | Files and folders.
module System.Directory
  ( createDirectory, createDirectoryIfMissing, removeDirectory, removeDirectoryRecursive, removePathForcibly
  , renameDirectory, listDirectory, getDirectoryContents, getCurrentDirectory, setCurrentDirectory, withCurrentDirectory
  , getHomeDirectory, XdgDirectory (..), getXdgDirectory, XdgDirectoryList (..), getXdgDirectoryList
  , getAppUserDataDirectory, getUserDocumentsDirectory, getTemporaryDirectory
  , removeFile, renameFile, renamePath, copyFile, copyFileWithMetadata, getFileSize
  , canonicalizePath, makeAbsolute, makeRelativeToCurrentDirectory, doesPathExist, doesFileExist, doesDirectoryExist
  , findExecutable, findExecutables, findExecutablesInDirectories, findFile, findFiles, findFileWith, findFilesWith, exeExtension
  , createFileLink, createDirectoryLink, removeDirectoryLink, pathIsSymbolicLink, isSymbolicLink, getSymbolicLinkTarget
  , Permissions, emptyPermissions, readable, writable, executable, searchable
  , setOwnerReadable, setOwnerWritable, setOwnerExecutable, setOwnerSearchable, getPermissions, setPermissions, copyPermissions
  , getAccessTime, getModificationTime, setAccessTime, setModificationTime
  ) where

import Control.Exception (bracket, bracketOnError)
import Control.Monad
import Data.Bits ((.&.))
import Data.Either (lefts)
import Data.Maybe (fromMaybe)
import Data.Time.Clock (UTCTime)
import Data.Time.Clock.POSIX
import Foreign (allocaBytes, nullPtr, peek)
import Foreign qualified
import Foreign.C
import GHC.IO.Exception (IOErrorType (InappropriateType))
import Prelude
import System.Environment (lookupEnv)
import System.FilePath
import System.IO
import System.IO.Error
import System.Posix.Directory qualified as Posix
import System.Posix.Files (FileStatus, fileMode, getFileStatus, getSymbolicLinkStatus, isDirectory)
import System.Posix.Files qualified as Posix
import System.Posix.Path (peekFilePath)
import System.Posix.Types (CUid (..), UserID)

-- | Adds a caller's name to the errors of an action.
within :: String -> IO a -> IO a
within caller = modifyIOError (\problem -> ioeSetLocation problem (caller ++ ":" ++ ioeGetLocation problem))

quietly :: IO a -> IO ()
quietly = void . tryIOError

inappropriate :: String -> String -> FilePath -> IO a
inappropriate caller reason path = ioError (mkIOError InappropriateType caller Nothing (Just path) `ioeSetErrorString` reason)

satisfies :: (FilePath -> IO FileStatus) -> (FileStatus -> Bool) -> FilePath -> IO Bool
satisfies inspect test = fmap (either (const False) test) . tryIOError . inspect

-- | Whether a path leads to anything, to something that is no folder, and to a folder.
doesPathExist, doesFileExist, doesDirectoryExist :: FilePath -> IO Bool
doesPathExist = satisfies getFileStatus (const True)
doesFileExist = satisfies getFileStatus (not . isDirectory)
doesDirectoryExist = satisfies getFileStatus isDirectory

-- | Makes a folder, removes an empty one, and enters one.
createDirectory, removeDirectory, setCurrentDirectory :: FilePath -> IO ()
createDirectory path = Posix.createDirectory path 0o777
removeDirectory = Posix.removeDirectory
setCurrentDirectory = Posix.changeWorkingDirectory

-- | Makes a folder unless it exists, and if told 'True' those above it.
createDirectoryIfMissing :: Bool -> FilePath -> IO ()
createDirectoryIfMissing withParents = go withParents . dropTrailingPathSeparator . normalise
  where
    go mayClimb path = createDirectory path `catchIOError` \problem ->
      if isDoesNotExistError problem && mayClimb && takeDirectory path /= path
        then go True (takeDirectory path) >> go False path
        else doesDirectoryExist path >>= (`unless` ioError problem)

-- | Removes a folder and what is in it. It follows no link.
removeDirectoryRecursive :: FilePath -> IO ()
removeDirectoryRecursive top = within "removeDirectoryRecursive" $ do
  status <- getSymbolicLinkStatus top
  if isDirectory status then remove top else inappropriate "" "not a directory" top
  where
    remove path = getSymbolicLinkStatus path >>= \status ->
      if isDirectory status then listDirectory path >>= mapM_ (remove . (path </>)) >> removeDirectory path else removeFile path

-- | Removes whatever is at a path, taking the permissions that it needs. It goes on after an error, and raises the first.
removePathForcibly :: FilePath -> IO ()
removePathForcibly = within "removePathForcibly" . remove
  where
    remove path = (`catchIOError` \problem -> unless (isDoesNotExistError problem) (ioError problem)) $ do
      status <- getSymbolicLinkStatus path
      if not (isDirectory status) then removeFile path else do
        quietly (Posix.setFileMode path (fileMode status `Posix.unionFileModes` Posix.ownerModes))
        names <- listDirectory path
        outcomes <- mapM tryIOError (map (remove . (path </>)) names ++ [removeDirectory path])
        mapM_ ioError (take 1 (lefts outcomes))

-- | Removes a file or a link.
removeFile, removeDirectoryLink :: FilePath -> IO ()
removeFile = Posix.removeLink
removeDirectoryLink = within "removeDirectoryLink" . Posix.removeLink

-- | Gives anything, a folder, or something that is no folder, a new name.
renamePath, renameDirectory, renameFile :: FilePath -> FilePath -> IO ()
renamePath from = within "renamePath" . Posix.rename from
renameDirectory from to = within "renameDirectory" $ do
  status <- getFileStatus from
  if isDirectory status then renamePath from to else inappropriate "renameDirectory" "not a directory" from
renameFile from to = within "renameFile" $ do
  forM_ [from, to] $ \path -> satisfies getSymbolicLinkStatus isDirectory path >>= (`when` inappropriate "renameFile" "is a directory" path)
  renamePath from to

-- | The names in a folder, with and without @.@ and @..@.
getDirectoryContents, listDirectory :: FilePath -> IO [FilePath]
getDirectoryContents path = within "getDirectoryContents" (bracket (Posix.openDirStream path) Posix.closeDirStream (collect []))
  where collect names stream = Posix.readDirStreamMaybe stream >>= maybe (return (reverse names)) (\name -> collect (name : names) stream)
listDirectory = fmap (filter (`notElem` [".", ".."])) . getDirectoryContents

-- | The current folder.
getCurrentDirectory :: IO FilePath
getCurrentDirectory = within "getCurrentDirectory" Posix.getWorkingDirectory

-- | Runs an action in another folder.
withCurrentDirectory :: FilePath -> IO a -> IO a
withCurrentDirectory path action = bracket getCurrentDirectory setCurrentDirectory (\_ -> setCurrentDirectory path >> action)

foreign import ccall unsafe "geteuid" c_geteuid :: IO UserID
foreign import ccall unsafe "getpwuid" c_getpwuid :: UserID -> IO (Foreign.Ptr CString)

-- | The user's home, their documents, and the folder for temporary files.
getHomeDirectory, getUserDocumentsDirectory, getTemporaryDirectory :: IO FilePath
getHomeDirectory = lookupEnv "HOME" >>= (`maybe` return) registered
  where
    registered = c_geteuid >>= c_getpwuid >>= \entry ->
      if entry == nullPtr
        then ioError (mkIOError doesNotExistErrorType "getHomeDirectory" Nothing Nothing)
        else peek (entry `Foreign.advancePtr` 4) >>= peekFilePath
getUserDocumentsDirectory = getHomeDirectory
getTemporaryDirectory = fromMaybe "/tmp" <$> lookupEnv "TMPDIR"

-- | As in @~\/.name@.
getAppUserDataDirectory :: FilePath -> IO FilePath
getAppUserDataDirectory name = (</> '.' : name) <$> getHomeDirectory

-- | The user's folders of the XDG specification.
data XdgDirectory = XdgData | XdgConfig | XdgCache | XdgState deriving (Bounded, Enum, Eq, Ord, Read, Show)

-- | A path in one of them.
getXdgDirectory :: XdgDirectory -> FilePath -> IO FilePath
getXdgDirectory which path = fmap (normalise . (</> path)) $ lookupEnv variable >>= \case
  Just folder | isAbsolute folder -> return folder
  _ -> (</> usual) <$> getHomeDirectory
  where
    (variable, usual) = case which of
      XdgData -> ("XDG_DATA_HOME", ".local/share")
      XdgConfig -> ("XDG_CONFIG_HOME", ".config")
      XdgCache -> ("XDG_CACHE_HOME", ".cache")
      XdgState -> ("XDG_STATE_HOME", ".local/state")

-- | The system's folders of the XDG specification.
data XdgDirectoryList = XdgDataDirs | XdgConfigDirs deriving (Bounded, Enum, Eq, Ord, Read, Show)

-- | Those folders, the most important first.
getXdgDirectoryList :: XdgDirectoryList -> IO [FilePath]
getXdgDirectoryList XdgDataDirs = maybe ["/usr/local/share/", "/usr/share/"] splitSearchPath <$> lookupEnv "XDG_DATA_DIRS"
getXdgDirectoryList XdgConfigDirs = maybe ["/etc/xdg"] splitSearchPath <$> lookupEnv "XDG_CONFIG_DIRS"

-- | Copies a file and its permissions, and with the longer name also its owner and times. The copy appears whole.
copyFile, copyFileWithMetadata :: FilePath -> FilePath -> IO ()
copyFile from to = within "copyFile" (copyWith (quietly . copyPermissions from) from to)
copyFileWithMetadata from to = within "copyFileWithMetadata" $ getFileStatus from >>= \status -> (\finish -> copyWith finish from to) $ \copy -> do
  quietly (Posix.setOwnerAndGroup copy (Posix.fileOwner status) (Posix.fileGroup status))
  Posix.setFileMode copy (fileMode status)
  Posix.setFileTimesHiRes copy (Posix.accessTimeHiRes status) (Posix.modificationTimeHiRes status)

copyWith :: (FilePath -> IO ()) -> FilePath -> FilePath -> IO ()
copyWith finish from to = withBinaryFile from ReadMode $ \source ->
  bracketOnError (openBinaryTempFile (takeDirectory to) ".copyFile.tmp") (\(path, copy) -> quietly (hClose copy) >> quietly (removeFile path)) $
    \(path, copy) -> allocaBytes size (pump source copy) >> hClose copy >> finish path >> renameFile path to
  where
    size = 131072
    pump source copy buffer = hGetBuf source buffer size >>= \count -> when (count > 0) (hPutBuf copy buffer count >> pump source copy buffer)

-- | A file's size in bytes.
getFileSize :: FilePath -> IO Integer
getFileSize = within "getFileSize" . fmap (toInteger . Posix.fileSize) . getFileStatus

-- | A path from the root, and one from the current folder if it is in it.
makeAbsolute, makeRelativeToCurrentDirectory :: FilePath -> IO FilePath
makeAbsolute path = ending . normalise <$> if isAbsolute path then return path else (</> path) <$> getCurrentDirectory
  where ending = if hasTrailingPathSeparator path then addTrailingPathSeparator else dropTrailingPathSeparator
makeRelativeToCurrentDirectory path = (`makeRelative` path) <$> getCurrentDirectory

-- | A path from the root with no links, as far as it exists.
canonicalizePath :: FilePath -> IO FilePath
canonicalizePath path = within "canonicalizePath" (makeAbsolute path >>= resolve (64 :: Int) "/" . components)
  where
    components = splitDirectories . dropDrive
    resolve _ done [] = return done
    resolve links done ("." : rest) = resolve links done rest
    resolve links done (".." : rest) = doesDirectoryExist done >>= \exists -> resolve links (if exists then takeDirectory done else done </> "..") rest
    resolve links done (name : rest) = tryIOError (Posix.readSymbolicLink (done </> name)) >>= \case
      Right target | links > 0 -> resolve (links - 1) (if isAbsolute target then "/" else done) (components target ++ rest)
      _ -> resolve links (done </> name) rest

-- | The first program of this name on the @PATH@.
findExecutable :: String -> IO (Maybe FilePath)
findExecutable name = getSearchPath >>= \folders -> findFileWith isProgram folders name

-- | Every program of this name on the @PATH@.
findExecutables :: String -> IO [FilePath]
findExecutables name = getSearchPath >>= (`findExecutablesInDirectories` name)

-- | Every program of this name in these folders.
findExecutablesInDirectories :: [FilePath] -> String -> IO [FilePath]
findExecutablesInDirectories = findFilesWith isProgram

isProgram :: FilePath -> IO Bool
isProgram = fmap executable . getPermissions

-- | The first file of this name in these folders.
findFile :: [FilePath] -> String -> IO (Maybe FilePath)
findFile = findFileWith (const (return True))

-- | Every file of this name in these folders.
findFiles :: [FilePath] -> String -> IO [FilePath]
findFiles = findFilesWith (const (return True))

-- | The first that also passes a test.
findFileWith :: (FilePath -> IO Bool) -> [FilePath] -> String -> IO (Maybe FilePath)
findFileWith test folders = foldr (\path later -> passes test path >>= \found -> if found then return (Just path) else later) (return Nothing) . candidates folders

-- | All that also pass a test.
findFilesWith :: (FilePath -> IO Bool) -> [FilePath] -> String -> IO [FilePath]
findFilesWith test folders = filterM (passes test) . candidates folders

candidates :: [FilePath] -> String -> [FilePath]
candidates folders name = if isAbsolute name then [name] else map (</> name) folders

passes :: (FilePath -> IO Bool) -> FilePath -> IO Bool
passes test path = doesFileExist path >>= \exists -> if exists then test path else return False

-- | What the names of programs end in.
exeExtension :: String
exeExtension = ""

-- | Makes the second path a symbolic link to the first.
createFileLink, createDirectoryLink :: FilePath -> FilePath -> IO ()
createFileLink target = within "createFileLink" . Posix.createSymbolicLink target
createDirectoryLink target = within "createDirectoryLink" . Posix.createSymbolicLink target

-- | Whether a path names a symbolic link.
pathIsSymbolicLink, isSymbolicLink :: FilePath -> IO Bool
pathIsSymbolicLink = within "pathIsSymbolicLink" . fmap Posix.isSymbolicLink . getSymbolicLinkStatus
isSymbolicLink = pathIsSymbolicLink
{-# DEPRECATED isSymbolicLink "Use pathIsSymbolicLink" #-}

-- | What a symbolic link says.
getSymbolicLinkTarget :: FilePath -> IO FilePath
getSymbolicLinkTarget = within "getSymbolicLinkTarget" . Posix.readSymbolicLink

-- | What may be done with a file. Only a folder is 'searchable', and none is 'executable'.
data Permissions = Permissions {readable, writable, executable, searchable :: Bool} deriving (Eq, Ord, Read, Show)

-- | Nothing may be done.
emptyPermissions :: Permissions
emptyPermissions = Permissions False False False False

-- | Changes one permission.
setOwnerReadable, setOwnerWritable, setOwnerExecutable, setOwnerSearchable :: Bool -> Permissions -> Permissions
setOwnerReadable allowed permissions = permissions {readable = allowed}
setOwnerWritable allowed permissions = permissions {writable = allowed}
setOwnerExecutable allowed permissions = permissions {executable = allowed}
setOwnerSearchable allowed permissions = permissions {searchable = allowed}

-- | What this process may do with a file.
getPermissions :: FilePath -> IO Permissions
getPermissions path = within "getPermissions" $ do
  isFolder <- isDirectory <$> getFileStatus path
  runs <- Posix.fileAccess path False False True
  Permissions <$> Posix.fileAccess path True False False <*> Posix.fileAccess path False True False <*> pure (runs && not isFolder) <*> pure (runs && isFolder)

-- | Sets the owner's permissions, and leaves those of others.
setPermissions :: FilePath -> Permissions -> IO ()
setPermissions path (Permissions reads' writes runs searches) = within "setPermissions" $ do
  mode <- fileMode <$> getFileStatus path
  Posix.setFileMode path ((mode .&. 0o7077) + sum [flag | (flag, True) <- [(0o400, reads'), (0o200, writes), (0o100, runs || searches)]])

-- | Gives the second file all the permissions of the first.
copyPermissions :: FilePath -> FilePath -> IO ()
copyPermissions from to = within "copyPermissions" (getFileStatus from >>= Posix.setFileMode to . fileMode)

-- | When a file was last read, and written.
getAccessTime, getModificationTime :: FilePath -> IO UTCTime
getAccessTime = within "getAccessTime" . fmap (posixSecondsToUTCTime . Posix.accessTimeHiRes) . getFileStatus
getModificationTime = within "getModificationTime" . fmap (posixSecondsToUTCTime . Posix.modificationTimeHiRes) . getFileStatus

-- | Changes one of those times.
setAccessTime, setModificationTime :: FilePath -> UTCTime -> IO ()
setAccessTime path time = within "setAccessTime" $
  getFileStatus path >>= Posix.setFileTimesHiRes path (utcTimeToPOSIXSeconds time) . Posix.modificationTimeHiRes
setModificationTime path time = within "setModificationTime" $
  getFileStatus path >>= \status -> Posix.setFileTimesHiRes path (Posix.accessTimeHiRes status) (utcTimeToPOSIXSeconds time)
