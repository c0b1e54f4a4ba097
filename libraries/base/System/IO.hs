-- | Input and output through handles.
module System.IO
  ( IO, FilePath, Handle, IOMode (..), fixIO, module GHC.IO.StdHandles
  , readFile, readFile', writeFile, appendFile
  , hClose, hFlush, hIsEOF, isEOF, hFileSize, hSetFileSize, BufferMode (..), hGetBuffering, hSetBuffering
  , HandlePosn, hGetPosn, hSetPosn, SeekMode (..), hSeek, hTell
  , hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice, hGetEcho, hSetEcho
  , module GHC.IO.Handle.Text, hReady, hPrint
  , interact, putChar, putStr, putStrLn, print, getChar, getLine, getContents, getContents', readIO, readLn
  , hSetBinaryMode, TextEncoding, hSetEncoding, hGetEncoding, utf8, latin1, char8, localeEncoding
  , utf8_bom, utf16, utf16le, utf16be, utf32, utf32le, utf32be, mkTextEncoding, hShow
  , hSetNewlineMode, Newline (..), NewlineMode (..)
  , nativeNewline, nativeNewlineMode, noNewlineTranslation, universalNewlineMode
  ) where

import GHC.Base
import GHC.IO
import GHC.IO.Encoding.Known
import GHC.IO.Exception
import GHC.IO.Handle.Control
import GHC.IO.Handle.Text
import GHC.IO.Handle.Types
import GHC.IO.StdHandles hiding (openDescriptor)
import GHC.MVar
import GHC.Read
import GHC.Show

-- | Writes a character to standard output.
putChar :: Char -> IO ()
putChar c = hPutChar stdout c

-- | Writes a string, or a string and a newline, to standard output.
putStr, putStrLn :: String -> IO ()
putStr text = hPutStr stdout text
putStrLn text = hPutStrLn stdout text

-- | Writes a value and a newline to standard output.
print :: Show a => a -> IO ()
print x = putStrLn (show x)

-- | Writes a value and a newline.
hPrint :: Show a => Handle -> a -> IO ()
hPrint handle x = hPutStrLn handle (show x)

-- | Reads a character from standard input.
getChar :: IO Char
getChar = hGetChar stdin

-- | From standard input: a line, all of it lazily, or all of it at once.
getLine, getContents, getContents' :: IO String
getLine = hGetLine stdin
getContents = hGetContents stdin
getContents' = hGetContents' stdin

-- | Whether standard input has ended.
isEOF :: IO Bool
isEOF = hIsEOF stdin

-- | Whether a character can be read without waiting.
hReady :: Handle -> IO Bool
hReady handle = hWaitForInput handle 0

-- | Passes standard input through a function to standard output.
interact :: (String -> String) -> IO ()
interact f = getContents >>= putStr . f

-- | The text of a file, read lazily or at once.
readFile, readFile' :: FilePath -> IO String
readFile path = openFile path ReadMode >>= hGetContents
readFile' path = withFile path ReadMode hGetContents'

-- | Replaces the text of a file, or adds to it.
writeFile, appendFile :: FilePath -> String -> IO ()
writeFile path text = withFile path WriteMode (`hPutStr` text)
appendFile path text = withFile path AppendMode (`hPutStr` text)

-- | Reads a value from a line of standard input.
readLn :: Read a => IO a
readLn = getLine >>= readIO

-- | @read@ that fails with an I/O error.
readIO :: Read a => String -> IO a
readIO text = case [x | (x, rest) <- readsPrec 0 text, ("", "") <- lex rest] of
  [x] -> pure x
  [] -> failIO "Prelude.readIO: no parse"
  _ -> failIO "Prelude.readIO: ambiguous parse"

-- | Gives an action its own result, which it must not evaluate.
fixIO :: (a -> IO a) -> IO a
fixIO f = do
  box <- newEmptyMVar
  promised <- unsafeDupableInterleaveIO (readMVar box `catch` \BlockedIndefinitelyOnMVar -> throwIO FixIOException)
  result <- f promised
  result <$ putMVar box result
