-- | The standard streams, and opening files.
module GHC.IO.StdHandles
  ( stdin, stdout, stderr, openFile, openBinaryFile, withFile, withBinaryFile, openTempFile, openBinaryTempFile
  ) where

import GHC.Base
import GHC.Enum
import GHC.IO
import GHC.IO.Encoding.Types
import GHC.IO.Exception
import GHC.IO.Handle
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Types
import GHC.IO.System
import GHC.List
import GHC.Num
import GHC.Show

-- | The standard streams. Errors are written without buffering.
stdin, stdout, stderr :: Handle
{-# NOINLINE stdin #-}
stdin = unsafePerformIO (newHandle "<stdin>" 0 ReadHandle (Just Utf8))
{-# NOINLINE stdout #-}
stdout = unsafePerformIO (newHandle "<stdout>" 1 WriteHandle (Just Utf8))
{-# NOINLINE stderr #-}
stderr = unsafePerformIO $ do
  handle <- newHandle "<stderr>" 2 WriteHandle (Just Utf8)
  handle <$ hSetBuffering handle NoBuffering

-- | Gives the errors of an operation its name and its path.
concerning :: String -> FilePath -> IO a -> IO a
concerning operation path action =
  action `catch` \e -> ioError e {ioe_location = operation, ioe_filename = Just path}

open :: Maybe TextEncoding -> FilePath -> IOMode -> IO Handle
open encoding path mode = attempt >>= retryIfExhausted >>= opened
  where
    attempt = withPath path (\bytes -> osOpen bytes (fromEnum mode))
    -- After EMFILE, a collection may close the files of handles that are garbage.
    retryIfExhausted result = if result == -24 then collect 1 >> attempt else pure result
    -- EISDIR and EBUSY, which the runtime itself reports, have wording of their own.
    opened (-21) | mode == ReadMode = failure InappropriateType "is a directory"
    opened (-16) = failure ResourceBusy "file is locked"
    opened result = checked (pure result) >>= \descriptor -> newHandle path descriptor kind encoding
    kind = case mode of
      ReadMode -> ReadHandle
      WriteMode -> WriteHandle
      AppendMode -> AppendHandle
      ReadWriteMode -> ReadWriteHandle

-- | Opens a file as UTF-8 text, or as bytes. A file may have one writer or many readers.
openFile, openBinaryFile :: FilePath -> IOMode -> IO Handle
openFile path mode = concerning "openFile" path (open (Just Utf8) path mode)
openBinaryFile path mode = concerning "openBinaryFile" path (open Nothing path mode)

-- | Opens a file for an action, and closes it whatever happens.
withFile, withBinaryFile :: FilePath -> IOMode -> (Handle -> IO r) -> IO r
withFile path mode = concerning "withFile" path . bracket (open (Just Utf8) path mode) hClose
withBinaryFile path mode = concerning "withBinaryFile" path . bracket (open Nothing path mode) hClose

-- | Makes a private file in a folder. Its name is the template with a number before the extension.
openTempFile, openBinaryTempFile :: FilePath -> String -> IO (FilePath, Handle)
openTempFile = temporary "openTempFile" (Just Utf8)
openBinaryTempFile = temporary "openBinaryTempFile" Nothing

temporary :: String -> Maybe TextEncoding -> FilePath -> String -> IO (FilePath, Handle)
temporary operation encoding folder template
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
      result <- withPath path (\bytes -> osOpen bytes 4)
      if result == alreadyExists
        then attempt (number + 1)
        else checked (pure result) >>= \descriptor -> fmap (path,) (newHandle path descriptor ReadWriteHandle encoding)
