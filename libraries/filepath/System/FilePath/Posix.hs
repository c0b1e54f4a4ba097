-- | Taking POSIX paths apart and putting them together, as text: nothing here looks at the file system.
module System.FilePath.Posix
  ( FilePath, pathSeparator, pathSeparators, isPathSeparator, searchPathSeparator, isSearchPathSeparator
  , extSeparator, isExtSeparator, splitSearchPath, getSearchPath
  , splitExtension, takeExtension, replaceExtension, (-<.>), dropExtension, addExtension, hasExtension, (<.>)
  , splitExtensions, dropExtensions, takeExtensions, replaceExtensions, isExtensionOf, stripExtension
  , splitFileName, takeFileName, replaceFileName, dropFileName, takeBaseName, replaceBaseName
  , takeDirectory, replaceDirectory, combine, (</>), splitPath, joinPath, splitDirectories
  , splitDrive, joinDrive, takeDrive, hasDrive, dropDrive, isDrive
  , hasTrailingPathSeparator, addTrailingPathSeparator, dropTrailingPathSeparator
  , normalise, equalFilePath, makeRelative, isRelative, isAbsolute, isValid, makeValid
  ) where

import Data.List (dropWhileEnd, isPrefixOf, isSuffixOf, stripPrefix)
import Prelude
import System.Environment (getEnv)

infixr 7 <.>, -<.>
infixr 5 </>

-- | What goes between folders, between the entries of a search path, and before an extension.
pathSeparator, searchPathSeparator, extSeparator :: Char
pathSeparator = '/'
searchPathSeparator = ':'
extSeparator = '.'

-- | Everything that may go between folders.
pathSeparators :: [Char]
pathSeparators = [pathSeparator]

-- | Tests for the separators.
isPathSeparator, isSearchPathSeparator, isExtSeparator :: Char -> Bool
isPathSeparator = (== pathSeparator)
isSearchPathSeparator = (== searchPathSeparator)
isExtSeparator = (== extSeparator)

-- | The entries of a search path. An empty one is the current folder.
splitSearchPath :: String -> [FilePath]
splitSearchPath text = (if null entry then "." else entry) : if null rest then [] else splitSearchPath (drop 1 rest)
  where (entry, rest) = break isSearchPathSeparator text

-- | The entries of @PATH@.
getSearchPath :: IO [FilePath]
getSearchPath = splitSearchPath <$> getEnv "PATH"

-- | Splits after the last character that passes the test.
splitAfterLast :: (Char -> Bool) -> String -> (String, String)
splitAfterLast test text = let before = dropWhileEnd (not . test) text in (before, drop (length before) text)

-- | Splits before the last dot of the file name, and before its first.
splitExtension, splitExtensions :: FilePath -> (FilePath, String)
splitExtension path = case splitAfterLast isExtSeparator path of
  (stem@(_ : _), extension) | not (any isPathSeparator extension) -> (init stem, extSeparator : extension)
  _ -> (path, "")
splitExtensions path = (folder ++ stem, extensions)
  where
    (folder, name) = splitAfterLast isPathSeparator path
    (stem, extensions) = break isExtSeparator name

-- | The last extension, and all of them, with the dot.
takeExtension, takeExtensions :: FilePath -> String
takeExtension = snd . splitExtension
takeExtensions = snd . splitExtensions

-- | Without the last extension, and without any.
dropExtension, dropExtensions :: FilePath -> FilePath
dropExtension = fst . splitExtension
dropExtensions = fst . splitExtensions

-- | Adds an extension, whose dot is optional.
addExtension, (<.>) :: FilePath -> String -> FilePath
addExtension path extension = path ++ dotted extension
(<.>) = addExtension

dotted :: String -> String
dotted extension@(first : _) | not (isExtSeparator first) = extSeparator : extension
dotted extension = extension

-- | Replaces the last extension, or with the plural all of them.
replaceExtension, (-<.>), replaceExtensions :: FilePath -> String -> FilePath
replaceExtension = addExtension . dropExtension
(-<.>) = replaceExtension
replaceExtensions = addExtension . dropExtensions

-- | Whether the file name has a dot.
hasExtension :: FilePath -> Bool
hasExtension = any isExtSeparator . takeFileName

-- | Whether the path ends in this extension.
isExtensionOf :: String -> FilePath -> Bool
isExtensionOf extension path = (if null extension then "." else dotted extension) `isSuffixOf` takeExtensions path

-- | The path without this extension, if it ends in it.
stripExtension :: String -> FilePath -> Maybe FilePath
stripExtension extension = fmap reverse . stripPrefix (reverse (dotted extension)) . reverse

-- | The folder with its separator, and the file name.
splitFileName :: FilePath -> (String, String)
splitFileName path = let (folder, name) = splitAfterLast isPathSeparator path in (if null folder then "./" else folder, name)

-- | Parts of a path: @b.c@, @a\/@, @b@ and @a@ of @a\/b.c@.
takeFileName, dropFileName, takeBaseName, takeDirectory :: FilePath -> FilePath
takeFileName = snd . splitFileName
dropFileName = fst . splitFileName
takeBaseName = dropExtension . takeFileName
takeDirectory = dropTrailingPathSeparator . dropFileName

-- | Replaces one of those parts.
replaceFileName, replaceBaseName, replaceDirectory :: FilePath -> String -> FilePath
replaceFileName path name = fst (splitAfterLast isPathSeparator path) </> name
replaceBaseName path base = append (fst (splitAfterLast isPathSeparator path)) (base <.> takeExtension path)
replaceDirectory path folder = append folder (takeFileName path)

append :: FilePath -> FilePath -> FilePath
append first second
  | null first || null second = first ++ second
  | otherwise = addTrailingPathSeparator first ++ second

-- | The second path seen from the first, which an absolute one does not need.
combine, (</>) :: FilePath -> FilePath -> FilePath
combine first second = if isAbsolute second then second else append first second
(</>) = combine

-- | The components, with and without their separators.
splitPath, splitDirectories :: FilePath -> [FilePath]
splitPath "" = []
splitPath path = (name ++ separators) : splitPath rest
  where
    (name, more) = break isPathSeparator path
    (separators, rest) = span isPathSeparator more
splitDirectories = map dropTrailingPathSeparator . splitPath

-- | Combines components.
joinPath :: [FilePath] -> FilePath
joinPath = foldr combine ""

-- | The separators that start a path, and the rest.
splitDrive :: FilePath -> (FilePath, FilePath)
splitDrive = span isPathSeparator

-- | Undoes 'splitDrive'.
joinDrive :: FilePath -> FilePath -> FilePath
joinDrive = append

-- | The halves of 'splitDrive'.
takeDrive, dropDrive :: FilePath -> FilePath
takeDrive = fst . splitDrive
dropDrive = snd . splitDrive

-- | Whether the path starts at the root, or does not.
hasDrive, isAbsolute, isRelative :: FilePath -> Bool
hasDrive = isPrefixOf pathSeparators
isAbsolute = hasDrive
isRelative = not . hasDrive

-- | Whether the path is the root.
isDrive :: FilePath -> Bool
isDrive path = hasDrive path && null (dropDrive path)

-- | Whether the path ends in a separator.
hasTrailingPathSeparator :: FilePath -> Bool
hasTrailingPathSeparator = isSuffixOf pathSeparators

-- | Makes the path end in a separator, or not unless it is the root.
addTrailingPathSeparator, dropTrailingPathSeparator :: FilePath -> FilePath
addTrailingPathSeparator path = if hasTrailingPathSeparator path then path else path ++ pathSeparators
dropTrailingPathSeparator path = if isDrive path then path else dropWhileEnd isPathSeparator path

-- | Removes doubled separators and @.@ components. It keeps @..@, whose meaning depends on links.
normalise :: FilePath -> FilePath
normalise path = if namesFolder then addTrailingPathSeparator result else result
  where
    names = filter (/= ".") (splitDirectories (dropDrive path))
    result = case joinPath ([pathSeparators | hasDrive path] ++ names) of
      "" -> "."
      joined -> joined
    namesFolder = any (`isSuffixOf` path) ["/", "/."]

-- | Equality after 'normalise', whatever the paths end in.
equalFilePath :: FilePath -> FilePath -> Bool
equalFilePath a b = dropTrailingPathSeparator (normalise a) == dropTrailingPathSeparator (normalise b)

-- | The second path without the first, if it starts with it. It never adds @..@.
makeRelative :: FilePath -> FilePath -> FilePath
makeRelative root path
  | equalFilePath root path = "."
  | takeDrive root /= takeDrive path = path
  | otherwise = strip (dropDrive root) (dropDrive path)
  where
    strip "" rest = dropDrive rest
    strip prefix rest
      | equalFilePath (name prefix) (name rest) = strip (after prefix) (after rest)
      | otherwise = path
    name = takeWhile (not . isPathSeparator) . dropDrive
    after = dropDrive . dropWhile (not . isPathSeparator) . dropDrive

-- | Whether a file could have this path.
isValid :: FilePath -> Bool
isValid path = not (null path) && '\0' `notElem` path

-- | The nearest path that is valid.
makeValid :: FilePath -> FilePath
makeValid "" = "_"
makeValid path = map (\c -> if c == '\0' then '_' else c) path
