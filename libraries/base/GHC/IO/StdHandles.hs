-- | The standard streams, and opening files.
module GHC.IO.StdHandles
  ( stdin, stdout, stderr, openFile, openBinaryFile, withFile, withBinaryFile, openTempFile, openBinaryTempFile
  , openTempFileWithDefaultPermissions, openBinaryTempFileWithDefaultPermissions, openDescriptor
  ) where

import GHC.Base
import GHC.Enum
import GHC.IO
import GHC.IO.Encoding.Internal
import GHC.IO.Encoding.Known (getLocaleEncoding)
import GHC.IO.Exception
import GHC.IO.Handle.Control
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Types
import GHC.IO.System
import GHC.List
import GHC.Num
import GHC.Show

-- | The standard streams. Errors are written without buffering.
stdin, stdout, stderr :: Handle
{-# NOINLINE stdin #-}
stdin = unsafePerformIO (inLocale (newHandle "<stdin>" 0 ReadHandle))
{-# NOINLINE stdout #-}
stdout = unsafePerformIO (inLocale (newHandle "<stdout>" 1 WriteHandle))
{-# NOINLINE stderr #-}
stderr = unsafePerformIO $ do
  handle <- inLocale (newHandle "<stderr>" 2 WriteHandle)
  handle <$ hSetBuffering handle NoBuffering

inLocale :: (Maybe TextEncoding -> IO a) -> IO a
inLocale use = getLocaleEncoding >>= use . Just

-- | Gives the errors of an operation its name and its path.
concerning :: String -> FilePath -> IO a -> IO a
concerning operation path action =
  action `catch` \e -> ioError e {ioe_location = operation, ioe_filename = Just path}

open :: FilePath -> IOMode -> Maybe TextEncoding -> IO Handle
open path mode encoding = openLocked path mode >>= \descriptor -> newHandle path descriptor (handleType mode) encoding

-- | Opens a file without making a handle.
openDescriptor :: FilePath -> IOMode -> IO Int
openDescriptor path mode = concerning "openFile" path (openLocked path mode)

openLocked :: FilePath -> IOMode -> IO Int
openLocked path mode = attempt >>= retryIfExhausted >>= opened
  where
    attempt = withPath path (\bytes -> osOpen bytes (fromEnum mode))
    -- After EMFILE, a collection may close the files of handles that are garbage.
    retryIfExhausted result = if result == -24 then collect 1 >> attempt else pure result
    -- EISDIR and EBUSY, which the runtime itself reports, have wording of their own.
    opened (-21) | mode == ReadMode = failure InappropriateType "is a directory"
    opened (-16) = failure ResourceBusy "file is locked"
    opened result = checked (pure result)

-- | Opens a file as text, or as bytes. A file may have one writer or many readers.
openFile, openBinaryFile :: FilePath -> IOMode -> IO Handle
openFile path mode = concerning "openFile" path (inLocale (open path mode))
openBinaryFile path mode = concerning "openBinaryFile" path (open path mode Nothing)

-- | Opens a file for an action, and closes it whatever happens.
withFile, withBinaryFile :: FilePath -> IOMode -> (Handle -> IO r) -> IO r
withFile path mode = concerning "withFile" path . bracket (inLocale (open path mode)) hClose
withBinaryFile path mode = concerning "withBinaryFile" path . bracket (open path mode Nothing) hClose

-- | Makes a private file in a folder. Its name is the template with a number before the extension.
openTempFile, openBinaryTempFile :: FilePath -> String -> IO (FilePath, Handle)
openTempFile folder = inLocale . temporary "openTempFile" 4 folder
openBinaryTempFile folder template = temporary "openBinaryTempFile" 4 folder template Nothing

-- | The same, with the permissions of an ordinary new file.
openTempFileWithDefaultPermissions, openBinaryTempFileWithDefaultPermissions
  :: FilePath -> String -> IO (FilePath, Handle)
openTempFileWithDefaultPermissions folder = inLocale . temporary "openTempFileWithDefaultPermissions" 5 folder
openBinaryTempFileWithDefaultPermissions folder template =
  temporary "openBinaryTempFileWithDefaultPermissions" 5 folder template Nothing

temporary :: String -> Int -> FilePath -> String -> Maybe TextEncoding -> IO (FilePath, Handle)
temporary operation mode folder template encoding
  | '/' `elem` template =
      failIO ("openTempFile': Template string must not contain path separator characters: " ++ template)
  | otherwise = concerning operation folder (osMonotonicTime >>= attempt)
  where
    (stem, extension) = case break (== '.') (reverse template) of
      (after, '.' : before) -> (reverse before, '.' : reverse after)
      _ -> (template, "")
    directory = if null folder || last folder == '/' then folder else folder ++ "/"
    alreadyExists = -17
    attempt number = do
      let path = directory ++ stem ++ show number ++ extension
      result <- withPath path (\bytes -> osOpen bytes mode)
      if result == alreadyExists
        then attempt (number + 1)
        else checked (pure result) >>= \descriptor -> fmap (path,) (newHandle path descriptor ReadWriteHandle encoding)
