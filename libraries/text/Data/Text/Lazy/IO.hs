-- | Reading and writing lazy text, in the encoding and with the line endings of the handle.
module Data.Text.Lazy.IO
  ( hGetContents, hGetLine, hPutStr, hPutStrLn, getContents, getLine, putStr, putStrLn, interact, readFile
  , writeFile, appendFile
  ) where

import Control.Exception (onException)
import Data.Text qualified as Strict
import Data.Text.IO qualified as Strict
import Data.Text.Internal.Lazy
import Prelude hiding
  ( appendFile, getContents, getLine, interact, putStr, putStrLn, readFile, writeFile
  )
import System.IO (Handle, IOMode (..), hClose, hPutChar, openFile, stdin, stdout, withFile)
import System.IO.Unsafe (unsafeInterleaveIO)

-- | Reads all that is left as it is needed, and closes the handle at its end; or a line, without its newline.
hGetContents, hGetLine :: Handle -> IO Text
hGetContents handle = unsafeInterleaveIO $ (Strict.hGetChunk handle `onException` hClose handle) >>= \piece ->
  if Strict.null piece then Empty <$ hClose handle else Chunk piece <$> hGetContents handle
hGetLine handle = (`chunk` Empty) <$> Strict.hGetLine handle

-- | Writes text, or text and a newline.
hPutStr, hPutStrLn :: Handle -> Text -> IO ()
hPutStr handle = foldrChunks ((>>) . Strict.hPutStr handle) (pure ())
hPutStrLn handle source = hPutStr handle source >> hPutChar handle '\n'

-- | All of standard input, or a line of it.
getContents, getLine :: IO Text
getContents = hGetContents stdin
getLine = hGetLine stdin

-- | Writes text, or text and a newline, to standard output.
putStr, putStrLn :: Text -> IO ()
putStr = hPutStr stdout
putStrLn = hPutStrLn stdout

-- | Passes standard input through a function to standard output.
interact :: (Text -> Text) -> IO ()
interact f = getContents >>= putStr . f

-- | The text of a file, read as it is needed.
readFile :: FilePath -> IO Text
readFile path = openFile path ReadMode >>= hGetContents

-- | Replaces the text of a file, or adds to it.
writeFile, appendFile :: FilePath -> Text -> IO ()
writeFile path source = withFile path WriteMode (`hPutStr` source)
appendFile path source = withFile path AppendMode (`hPutStr` source)
