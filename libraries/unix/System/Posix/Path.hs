-- | Passing paths and other bytes of the system to C and back.
module System.Posix.Path (withFilePath, peekFilePath, onPath, onPaths, withStrings) where

import Foreign
import Foreign.C
import GHC.Foreign qualified as Encoded
import GHC.IO.Encoding (getFileSystemEncoding)
import GHC.IO.Exception (IOErrorType (InvalidArgument))
import Prelude
import System.IO.Error

-- | A path for C. One with a NUL in it would name another file, and is refused.
withFilePath :: FilePath -> (CString -> IO a) -> IO a
withFilePath path action
  | '\0' `elem` path = ioError (mkIOError InvalidArgument "checkForInteriorNuls" Nothing (Just path) `ioeSetErrorString` "FilePaths must not contain internal NUL code units.")
  | otherwise = getFileSystemEncoding >>= \encoding -> Encoded.withCString encoding path action

-- | A path from C. Bytes that are no text come back unchanged from 'withFilePath'.
peekFilePath :: CString -> IO FilePath
peekFilePath bytes = getFileSystemEncoding >>= \encoding -> Encoded.peekCString encoding bytes

-- | Makes a call that gives -1 on failure, and raises an error that names the caller and the path.
onPath :: String -> FilePath -> (CString -> IO CInt) -> IO ()
onPath caller path call = withFilePath path (throwErrnoPathIfMinus1_ caller path . call)

-- | The same for a call with a source and a destination.
onPaths :: String -> (CString -> CString -> IO CInt) -> FilePath -> FilePath -> IO ()
onPaths caller call from to = withFilePath from $ \source -> withFilePath to $ \target ->
  throwErrnoIfMinus1_ (caller ++ " '" ++ from ++ "' to '" ++ to ++ "'") (call source target)

-- | An array of strings that ends in a null pointer.
withStrings :: [String] -> (Ptr CString -> IO a) -> IO a
withStrings strings action = withMany withFilePath strings (\pointers -> withArray0 nullPtr pointers action)
