-- Every function on every short path, as a checksum for each function.
import Control.Monad (replicateM)
import Data.List (foldl')
import System.FilePath
import System.IO (utf8)
import qualified System.OsPath as Os
import System.OsPath.Encoding

paths :: Int -> [FilePath]
paths longest = concatMap (`replicateM` "a./") [0 .. longest]

report :: Show a => String -> [a] -> IO ()
report name results = putStrLn (name ++ " " ++ show (foldl' (\h c -> (h * 33 + fromEnum c) `mod` 1000000007) 0 (show results)))

one :: Show a => String -> (FilePath -> a) -> IO ()
one name f = report name (map f (paths 6))

two :: Show a => String -> (FilePath -> FilePath -> a) -> IO ()
two name f = report name (f <$> paths 4 <*> paths 4)

main :: IO ()
main = do
  print (normalise "/a/./b//../c/", makeRelative "/a" "/a/b", "x" </> "y" <.> "z", splitSearchPath "a::b")
  one "splitExtension" splitExtension
  one "splitExtensions" splitExtensions
  one "hasExtension" hasExtension
  one "splitFileName" splitFileName
  one "takeBaseName" takeBaseName
  one "takeDirectory" takeDirectory
  one "splitPath" splitPath
  one "splitDirectories" splitDirectories
  one "splitDrive" splitDrive
  one "isDrive" isDrive
  one "isAbsolute" isAbsolute
  one "addTrailingPathSeparator" addTrailingPathSeparator
  one "dropTrailingPathSeparator" dropTrailingPathSeparator
  one "normalise" normalise
  one "makeValid" makeValid
  two "addExtension" addExtension
  two "replaceExtension" replaceExtension
  two "replaceExtensions" replaceExtensions
  two "isExtensionOf" isExtensionOf
  two "stripExtension" stripExtension
  two "replaceFileName" replaceFileName
  two "replaceBaseName" replaceBaseName
  two "replaceDirectory" replaceDirectory
  two "combine" combine
  two "joinDrive" joinDrive
  two "equalFilePath" equalFilePath
  two "makeRelative" makeRelative
  encodeWithBaseWindows "a\x1F600\xD800b\xDC00\xD800" >>= \bytes -> print bytes >> decodeWithBaseWindows bytes >>= print
  print (Os.encodeWith ucs2le utf8 "\xD83D\xDE00" >>= \path -> mapM (\encoding -> Os.decodeWith encoding utf8 path) [ucs2le, utf16le_b])
  Os.encodeUtf "é/x.tar.gz" >>= mapM Os.decodeUtf . Os.splitDirectories . Os.dropExtension >>= print
