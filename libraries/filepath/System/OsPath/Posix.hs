{-# LANGUAGE TypeFamilies, Unsafe #-}

-- | POSIX paths as bytes. "System.FilePath.Posix" describes each function.
module System.OsPath.Posix
  ( PosixPath, PosixString, PosixChar, encodeUtf, encodeWith, encodeFS, decodeUtf, decodeWith, decodeFS, pack, unpack
  , unsafeFromChar, toChar, pathSeparator, searchPathSeparator, extSeparator, pathSeparators, isPathSeparator
  , isSearchPathSeparator, isExtSeparator, splitSearchPath, splitExtension, splitExtensions, takeExtension
  , takeExtensions, dropExtension, dropExtensions, addExtension, (<.>), replaceExtension, (-<.>), replaceExtensions
  , hasExtension, isExtensionOf, stripExtension, splitFileName, takeFileName, dropFileName, takeBaseName
  , takeDirectory, replaceFileName, replaceBaseName, replaceDirectory, combine, (</>), splitPath, splitDirectories
  , joinPath, splitDrive, joinDrive, takeDrive, dropDrive, hasDrive, isAbsolute, isRelative, isDrive
  , hasTrailingPathSeparator, addTrailingPathSeparator, dropTrailingPathSeparator, normalise, equalFilePath
  , makeRelative, isValid, makeValid, pstr
  ) where

import Data.Bifunctor (bimap)
import Language.Haskell.TH.Quote (QuasiQuoter)
import Prelude
import System.FilePath.Posix qualified as Text
import System.OsPath.Types
import System.OsString.Posix hiding (pstr)
import System.OsString.Quoter

infixr 7 <.>, -<.>
infixr 5 </>

-- | Types that stand for others in which each byte is a character. Separators are ASCII, so that is enough.
class Bytewise a where
  type AsText a
  fromText :: AsText a -> a
  toText :: a -> AsText a

instance Bytewise Bool where
  type AsText Bool = Bool
  fromText = id
  toText = id

instance Bytewise PosixChar where
  type AsText PosixChar = Char
  fromText = unsafeFromChar
  toText = toChar

instance Bytewise PosixString where
  type AsText PosixString = String
  fromText = pack . fromText
  toText = toText . unpack

instance Bytewise a => Bytewise [a] where
  type AsText [a] = [AsText a]
  fromText = map fromText
  toText = map toText

instance Bytewise a => Bytewise (Maybe a) where
  type AsText (Maybe a) = Maybe (AsText a)
  fromText = fmap fromText
  toText = fmap toText

instance (Bytewise a, Bytewise b) => Bytewise (a, b) where
  type AsText (a, b) = (AsText a, AsText b)
  fromText = bimap fromText fromText
  toText = bimap toText toText

instance (Bytewise a, Bytewise b) => Bytewise (a -> b) where
  type AsText (a -> b) = AsText a -> AsText b
  fromText f = fromText . f . toText
  toText f = toText . f . fromText

pathSeparator, searchPathSeparator, extSeparator :: PosixChar
pathSeparator = fromText Text.pathSeparator
searchPathSeparator = fromText Text.searchPathSeparator
extSeparator = fromText Text.extSeparator

pathSeparators :: [PosixChar]
pathSeparators = fromText Text.pathSeparators

isPathSeparator, isSearchPathSeparator, isExtSeparator :: PosixChar -> Bool
isPathSeparator = fromText Text.isPathSeparator
isSearchPathSeparator = fromText Text.isSearchPathSeparator
isExtSeparator = fromText Text.isExtSeparator

splitSearchPath :: PosixPath -> [PosixPath]
splitSearchPath = fromText Text.splitSearchPath

splitExtension, splitExtensions :: PosixPath -> (PosixPath, PosixPath)
splitExtension = fromText Text.splitExtension
splitExtensions = fromText Text.splitExtensions

takeExtension, takeExtensions :: PosixPath -> PosixPath
takeExtension = fromText Text.takeExtension
takeExtensions = fromText Text.takeExtensions

dropExtension, dropExtensions :: PosixPath -> PosixPath
dropExtension = fromText Text.dropExtension
dropExtensions = fromText Text.dropExtensions

addExtension, (<.>) :: PosixPath -> PosixPath -> PosixPath
addExtension = fromText Text.addExtension
(<.>) = fromText (Text.<.>)

replaceExtension, (-<.>), replaceExtensions :: PosixPath -> PosixPath -> PosixPath
replaceExtension = fromText Text.replaceExtension
(-<.>) = fromText (Text.-<.>)
replaceExtensions = fromText Text.replaceExtensions

hasExtension :: PosixPath -> Bool
hasExtension = fromText Text.hasExtension

isExtensionOf :: PosixPath -> PosixPath -> Bool
isExtensionOf = fromText Text.isExtensionOf

stripExtension :: PosixPath -> PosixPath -> Maybe PosixPath
stripExtension = fromText Text.stripExtension

splitFileName :: PosixPath -> (PosixPath, PosixPath)
splitFileName = fromText Text.splitFileName

takeFileName, dropFileName, takeBaseName, takeDirectory :: PosixPath -> PosixPath
takeFileName = fromText Text.takeFileName
dropFileName = fromText Text.dropFileName
takeBaseName = fromText Text.takeBaseName
takeDirectory = fromText Text.takeDirectory

replaceFileName, replaceBaseName, replaceDirectory :: PosixPath -> PosixPath -> PosixPath
replaceFileName = fromText Text.replaceFileName
replaceBaseName = fromText Text.replaceBaseName
replaceDirectory = fromText Text.replaceDirectory

combine, (</>) :: PosixPath -> PosixPath -> PosixPath
combine = fromText Text.combine
(</>) = fromText (Text.</>)

splitPath, splitDirectories :: PosixPath -> [PosixPath]
splitPath = fromText Text.splitPath
splitDirectories = fromText Text.splitDirectories

joinPath :: [PosixPath] -> PosixPath
joinPath = fromText Text.joinPath

splitDrive :: PosixPath -> (PosixPath, PosixPath)
splitDrive = fromText Text.splitDrive

joinDrive :: PosixPath -> PosixPath -> PosixPath
joinDrive = fromText Text.joinDrive

takeDrive, dropDrive :: PosixPath -> PosixPath
takeDrive = fromText Text.takeDrive
dropDrive = fromText Text.dropDrive

hasDrive, isAbsolute, isRelative :: PosixPath -> Bool
hasDrive = fromText Text.hasDrive
isAbsolute = fromText Text.isAbsolute
isRelative = fromText Text.isRelative

isDrive :: PosixPath -> Bool
isDrive = fromText Text.isDrive

hasTrailingPathSeparator :: PosixPath -> Bool
hasTrailingPathSeparator = fromText Text.hasTrailingPathSeparator

addTrailingPathSeparator, dropTrailingPathSeparator :: PosixPath -> PosixPath
addTrailingPathSeparator = fromText Text.addTrailingPathSeparator
dropTrailingPathSeparator = fromText Text.dropTrailingPathSeparator

normalise :: PosixPath -> PosixPath
normalise = fromText Text.normalise

equalFilePath :: PosixPath -> PosixPath -> Bool
equalFilePath = fromText Text.equalFilePath

makeRelative :: PosixPath -> PosixPath -> PosixPath
makeRelative = fromText Text.makeRelative

isValid :: PosixPath -> Bool
isValid = fromText Text.isValid

makeValid :: PosixPath -> PosixPath
makeValid = fromText Text.makeValid

-- | A literal path, in UTF-8. It must be valid.
pstr :: QuasiQuoter
pstr = quoter encodeUtf isValid
