{-# LANGUAGE Unsafe #-}

-- | Paths of this platform as bytes. "System.FilePath.Posix" describes each function.
module System.OsPath
  ( OsPath, OsString, OsChar, encodeUtf, encodeWith, encodeFS, decodeUtf, decodeWith, decodeFS, pack, unpack
  , unsafeFromChar, toChar, pathSeparator, searchPathSeparator, extSeparator, pathSeparators, isPathSeparator
  , isSearchPathSeparator, isExtSeparator, splitSearchPath, splitExtension, splitExtensions, takeExtension
  , takeExtensions, dropExtension, dropExtensions, addExtension, (<.>), replaceExtension, (-<.>), replaceExtensions
  , hasExtension, isExtensionOf, stripExtension, splitFileName, takeFileName, dropFileName, takeBaseName
  , takeDirectory, replaceFileName, replaceBaseName, replaceDirectory, combine, (</>), splitPath, splitDirectories
  , joinPath, splitDrive, joinDrive, takeDrive, dropDrive, hasDrive, isAbsolute, isRelative, isDrive
  , hasTrailingPathSeparator, addTrailingPathSeparator, dropTrailingPathSeparator, normalise, equalFilePath
  , makeRelative, isValid, makeValid, osp
  ) where

import Data.Coerce (coerce)
import Language.Haskell.TH.Quote (QuasiQuoter)
import Prelude
import System.OsPath.Posix qualified as Posix
import System.OsPath.Types (OsPath)
import System.OsString
import System.OsString.Internal.Types
import System.OsString.Quoter

infixr 7 <.>, -<.>
infixr 5 </>

pathSeparator, searchPathSeparator, extSeparator :: OsChar
pathSeparator = coerce Posix.pathSeparator
searchPathSeparator = coerce Posix.searchPathSeparator
extSeparator = coerce Posix.extSeparator

pathSeparators :: [OsChar]
pathSeparators = coerce Posix.pathSeparators

isPathSeparator, isSearchPathSeparator, isExtSeparator :: OsChar -> Bool
isPathSeparator = coerce Posix.isPathSeparator
isSearchPathSeparator = coerce Posix.isSearchPathSeparator
isExtSeparator = coerce Posix.isExtSeparator

splitSearchPath :: OsPath -> [OsPath]
splitSearchPath = coerce Posix.splitSearchPath

splitExtension, splitExtensions :: OsPath -> (OsPath, OsPath)
splitExtension = coerce Posix.splitExtension
splitExtensions = coerce Posix.splitExtensions

takeExtension, takeExtensions :: OsPath -> OsPath
takeExtension = coerce Posix.takeExtension
takeExtensions = coerce Posix.takeExtensions

dropExtension, dropExtensions :: OsPath -> OsPath
dropExtension = coerce Posix.dropExtension
dropExtensions = coerce Posix.dropExtensions

addExtension, (<.>) :: OsPath -> OsPath -> OsPath
addExtension = coerce Posix.addExtension
(<.>) = coerce (Posix.<.>)

replaceExtension, (-<.>), replaceExtensions :: OsPath -> OsPath -> OsPath
replaceExtension = coerce Posix.replaceExtension
(-<.>) = coerce (Posix.-<.>)
replaceExtensions = coerce Posix.replaceExtensions

hasExtension :: OsPath -> Bool
hasExtension = coerce Posix.hasExtension

isExtensionOf :: OsPath -> OsPath -> Bool
isExtensionOf = coerce Posix.isExtensionOf

stripExtension :: OsPath -> OsPath -> Maybe OsPath
stripExtension = coerce Posix.stripExtension

splitFileName :: OsPath -> (OsPath, OsPath)
splitFileName = coerce Posix.splitFileName

takeFileName, dropFileName, takeBaseName, takeDirectory :: OsPath -> OsPath
takeFileName = coerce Posix.takeFileName
dropFileName = coerce Posix.dropFileName
takeBaseName = coerce Posix.takeBaseName
takeDirectory = coerce Posix.takeDirectory

replaceFileName, replaceBaseName, replaceDirectory :: OsPath -> OsPath -> OsPath
replaceFileName = coerce Posix.replaceFileName
replaceBaseName = coerce Posix.replaceBaseName
replaceDirectory = coerce Posix.replaceDirectory

combine, (</>) :: OsPath -> OsPath -> OsPath
combine = coerce Posix.combine
(</>) = coerce (Posix.</>)

splitPath, splitDirectories :: OsPath -> [OsPath]
splitPath = coerce Posix.splitPath
splitDirectories = coerce Posix.splitDirectories

joinPath :: [OsPath] -> OsPath
joinPath = coerce Posix.joinPath

splitDrive :: OsPath -> (OsPath, OsPath)
splitDrive = coerce Posix.splitDrive

joinDrive :: OsPath -> OsPath -> OsPath
joinDrive = coerce Posix.joinDrive

takeDrive, dropDrive :: OsPath -> OsPath
takeDrive = coerce Posix.takeDrive
dropDrive = coerce Posix.dropDrive

hasDrive, isAbsolute, isRelative :: OsPath -> Bool
hasDrive = coerce Posix.hasDrive
isAbsolute = coerce Posix.isAbsolute
isRelative = coerce Posix.isRelative

isDrive :: OsPath -> Bool
isDrive = coerce Posix.isDrive

hasTrailingPathSeparator :: OsPath -> Bool
hasTrailingPathSeparator = coerce Posix.hasTrailingPathSeparator

addTrailingPathSeparator, dropTrailingPathSeparator :: OsPath -> OsPath
addTrailingPathSeparator = coerce Posix.addTrailingPathSeparator
dropTrailingPathSeparator = coerce Posix.dropTrailingPathSeparator

normalise :: OsPath -> OsPath
normalise = coerce Posix.normalise

equalFilePath :: OsPath -> OsPath -> Bool
equalFilePath = coerce Posix.equalFilePath

makeRelative :: OsPath -> OsPath -> OsPath
makeRelative = coerce Posix.makeRelative

isValid :: OsPath -> Bool
isValid = coerce Posix.isValid

makeValid :: OsPath -> OsPath
makeValid = coerce Posix.makeValid

-- | A literal path, in UTF-8. It must be valid.
osp :: QuasiQuoter
osp = quoter encodeUtf isValid
