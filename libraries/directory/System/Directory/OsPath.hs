{-# LANGUAGE Unsafe #-}

-- | Files and folders, named by bytes. "System.Directory" describes each function.
module System.Directory.OsPath
  ( createDirectory, createDirectoryIfMissing, removeDirectory, removeDirectoryRecursive, removePathForcibly
  , renameDirectory, listDirectory, getDirectoryContents, getCurrentDirectory, setCurrentDirectory, withCurrentDirectory
  , getHomeDirectory, XdgDirectory (..), getXdgDirectory, XdgDirectoryList (..), getXdgDirectoryList
  , getAppUserDataDirectory, getUserDocumentsDirectory, getTemporaryDirectory
  , removeFile, renameFile, renamePath, copyFile, copyFileWithMetadata, getFileSize
  , canonicalizePath, makeAbsolute, makeRelativeToCurrentDirectory, doesPathExist, doesFileExist, doesDirectoryExist
  , findExecutable, findExecutables, findExecutablesInDirectories, findFile, findFiles, findFileWith, findFilesWith, exeExtension
  , createFileLink, createDirectoryLink, removeDirectoryLink, pathIsSymbolicLink, getSymbolicLinkTarget
  , Permissions, emptyPermissions, readable, writable, executable, searchable
  , setOwnerReadable, setOwnerWritable, setOwnerExecutable, setOwnerSearchable, getPermissions, setPermissions, copyPermissions
  , getAccessTime, getModificationTime, setAccessTime, setModificationTime
  ) where

import Control.Monad ((>=>))
import Data.Time.Clock (UTCTime)
import Prelude
import System.Directory
  ( Permissions (..), XdgDirectory (..), XdgDirectoryList (..)
  , emptyPermissions, setOwnerReadable, setOwnerWritable, setOwnerExecutable, setOwnerSearchable
  )
import System.Directory qualified as Text
import System.OsPath (OsPath, OsString, decodeFS, encodeFS)

doesPathExist, doesFileExist, doesDirectoryExist :: OsPath -> IO Bool
doesPathExist a = decodeFS a >>= \a' -> Text.doesPathExist a'
doesFileExist a = decodeFS a >>= \a' -> Text.doesFileExist a'
doesDirectoryExist a = decodeFS a >>= \a' -> Text.doesDirectoryExist a'

createDirectory, removeDirectory, setCurrentDirectory :: OsPath -> IO ()
createDirectory a = decodeFS a >>= \a' -> Text.createDirectory a'
removeDirectory a = decodeFS a >>= \a' -> Text.removeDirectory a'
setCurrentDirectory a = decodeFS a >>= \a' -> Text.setCurrentDirectory a'

createDirectoryIfMissing :: Bool -> OsPath -> IO ()
createDirectoryIfMissing a b = decodeFS b >>= \b' -> Text.createDirectoryIfMissing a b'

removeDirectoryRecursive :: OsPath -> IO ()
removeDirectoryRecursive a = decodeFS a >>= \a' -> Text.removeDirectoryRecursive a'

removePathForcibly :: OsPath -> IO ()
removePathForcibly a = decodeFS a >>= \a' -> Text.removePathForcibly a'

removeFile, removeDirectoryLink :: OsPath -> IO ()
removeFile a = decodeFS a >>= \a' -> Text.removeFile a'
removeDirectoryLink a = decodeFS a >>= \a' -> Text.removeDirectoryLink a'

renamePath, renameDirectory, renameFile :: OsPath -> OsPath -> IO ()
renamePath a b = decodeFS a >>= \a' -> decodeFS b >>= \b' -> Text.renamePath a' b'
renameDirectory a b = decodeFS a >>= \a' -> decodeFS b >>= \b' -> Text.renameDirectory a' b'
renameFile a b = decodeFS a >>= \a' -> decodeFS b >>= \b' -> Text.renameFile a' b'

getDirectoryContents, listDirectory :: OsPath -> IO [OsPath]
getDirectoryContents a = decodeFS a >>= \a' -> Text.getDirectoryContents a' >>= mapM encodeFS
listDirectory a = decodeFS a >>= \a' -> Text.listDirectory a' >>= mapM encodeFS

getCurrentDirectory :: IO OsPath
getCurrentDirectory = Text.getCurrentDirectory >>= encodeFS

withCurrentDirectory :: OsPath -> IO a -> IO a
withCurrentDirectory a b = decodeFS a >>= \a' -> Text.withCurrentDirectory a' b

getHomeDirectory, getUserDocumentsDirectory, getTemporaryDirectory :: IO OsPath
getHomeDirectory = Text.getHomeDirectory >>= encodeFS
getUserDocumentsDirectory = Text.getUserDocumentsDirectory >>= encodeFS
getTemporaryDirectory = Text.getTemporaryDirectory >>= encodeFS

getAppUserDataDirectory :: OsPath -> IO OsPath
getAppUserDataDirectory a = decodeFS a >>= \a' -> Text.getAppUserDataDirectory a' >>= encodeFS

getXdgDirectory :: XdgDirectory -> OsPath -> IO OsPath
getXdgDirectory a b = decodeFS b >>= \b' -> Text.getXdgDirectory a b' >>= encodeFS

getXdgDirectoryList :: XdgDirectoryList -> IO [OsPath]
getXdgDirectoryList a = Text.getXdgDirectoryList a >>= mapM encodeFS

copyFile, copyFileWithMetadata :: OsPath -> OsPath -> IO ()
copyFile a b = decodeFS a >>= \a' -> decodeFS b >>= \b' -> Text.copyFile a' b'
copyFileWithMetadata a b = decodeFS a >>= \a' -> decodeFS b >>= \b' -> Text.copyFileWithMetadata a' b'

getFileSize :: OsPath -> IO Integer
getFileSize a = decodeFS a >>= \a' -> Text.getFileSize a'

makeAbsolute, makeRelativeToCurrentDirectory :: OsPath -> IO OsPath
makeAbsolute a = decodeFS a >>= \a' -> Text.makeAbsolute a' >>= encodeFS
makeRelativeToCurrentDirectory a = decodeFS a >>= \a' -> Text.makeRelativeToCurrentDirectory a' >>= encodeFS

canonicalizePath :: OsPath -> IO OsPath
canonicalizePath a = decodeFS a >>= \a' -> Text.canonicalizePath a' >>= encodeFS

findExecutable :: OsString -> IO (Maybe OsPath)
findExecutable a = decodeFS a >>= \a' -> Text.findExecutable a' >>= mapM encodeFS

findExecutables :: OsString -> IO [OsPath]
findExecutables a = decodeFS a >>= \a' -> Text.findExecutables a' >>= mapM encodeFS

findExecutablesInDirectories :: [OsPath] -> OsString -> IO [OsPath]
findExecutablesInDirectories a b = mapM decodeFS a >>= \a' -> decodeFS b >>= \b' -> Text.findExecutablesInDirectories a' b' >>= mapM encodeFS

findFile :: [OsPath] -> OsString -> IO (Maybe OsPath)
findFile a b = mapM decodeFS a >>= \a' -> decodeFS b >>= \b' -> Text.findFile a' b' >>= mapM encodeFS

findFiles :: [OsPath] -> OsString -> IO [OsPath]
findFiles a b = mapM decodeFS a >>= \a' -> decodeFS b >>= \b' -> Text.findFiles a' b' >>= mapM encodeFS

findFileWith :: (OsPath -> IO Bool) -> [OsPath] -> OsString -> IO (Maybe OsPath)
findFileWith a b c = mapM decodeFS b >>= \b' -> decodeFS c >>= \c' -> Text.findFileWith (encodeFS >=> a) b' c' >>= mapM encodeFS

findFilesWith :: (OsPath -> IO Bool) -> [OsPath] -> OsString -> IO [OsPath]
findFilesWith a b c = mapM decodeFS b >>= \b' -> decodeFS c >>= \c' -> Text.findFilesWith (encodeFS >=> a) b' c' >>= mapM encodeFS

exeExtension :: OsString
exeExtension = mempty

createFileLink, createDirectoryLink :: OsPath -> OsPath -> IO ()
createFileLink a b = decodeFS a >>= \a' -> decodeFS b >>= \b' -> Text.createFileLink a' b'
createDirectoryLink a b = decodeFS a >>= \a' -> decodeFS b >>= \b' -> Text.createDirectoryLink a' b'

pathIsSymbolicLink :: OsPath -> IO Bool
pathIsSymbolicLink a = decodeFS a >>= \a' -> Text.pathIsSymbolicLink a'

getSymbolicLinkTarget :: OsPath -> IO OsPath
getSymbolicLinkTarget a = decodeFS a >>= \a' -> Text.getSymbolicLinkTarget a' >>= encodeFS

getPermissions :: OsPath -> IO Permissions
getPermissions a = decodeFS a >>= \a' -> Text.getPermissions a'

setPermissions :: OsPath -> Permissions -> IO ()
setPermissions a b = decodeFS a >>= \a' -> Text.setPermissions a' b

copyPermissions :: OsPath -> OsPath -> IO ()
copyPermissions a b = decodeFS a >>= \a' -> decodeFS b >>= \b' -> Text.copyPermissions a' b'

getAccessTime, getModificationTime :: OsPath -> IO UTCTime
getAccessTime a = decodeFS a >>= \a' -> Text.getAccessTime a'
getModificationTime a = decodeFS a >>= \a' -> Text.getModificationTime a'

setAccessTime, setModificationTime :: OsPath -> UTCTime -> IO ()
setAccessTime a b = decodeFS a >>= \a' -> Text.setAccessTime a' b
setModificationTime a b = decodeFS a >>= \a' -> Text.setModificationTime a' b
