-- | Reading and writing strict text, in the encoding and with the line endings of the handle.
module Data.Text.IO
  ( hGetContents, hGetLine, hGetChunk, hPutStr, hPutStrLn, getContents, getLine, putStr, putStrLn, interact
  , readFile, writeFile, appendFile
  ) where

import Control.Exception (finally)
import Data.Text qualified as Text
import Data.Text.Foreign (fromPtr, useAsPtr)
import Data.Text.Internal
import Foreign.Ptr (plusPtr)
import GHC.IO.Encoding.Internal (TextEncoding (Utf8))
import GHC.IO.Exception (IOErrorType (EOF))
import GHC.IO.Handle.Input
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Queue
import GHC.IO.Handle.Types
import GHC.IO.System (failure)
import Prelude hiding
  ( appendFile, getContents, getLine, interact, putStr, putStrLn, readFile, writeFile
  )
import System.IO (hClose, openFile, stdin, stdout, withFile)
import System.IO qualified as IO

-- Takes some whole characters, which are none only at the end of the file. Plain UTF-8 is copied as it is.
takeText :: Extent -> Handle__ -> IO Text
takeText extent state@Handle__ {haInput} = do
  (start, stop) <- awaitText extent state
  piece <- if encodingOf state == Utf8 && haInputNL state == LF
    then fromPtr (queueBytes haInput `plusPtr` start) (fromIntegral (stop - start))
    else pack <$> decodeInput state start stop []
  piece <$ setStart haInput stop

-- | Reads all that is left and closes the handle; a line, without its newline; or what is at hand.
hGetContents, hGetLine, hGetChunk :: Handle -> IO Text
hGetContents handle = wantReadableHandle "hGetContents" handle (go []) `finally` hClose handle
  where
    go pieces state = takeText Everything state >>= \piece ->
      if Text.null piece then pure $! mconcat (reverse pieces) else go (piece : pieces) state
hGetLine handle = wantReadableHandle "hGetLine" handle (go [])
  where
    go pieces state = takeText OneLine state >>= \piece -> case Text.unsnoc piece of
      Just (final, '\n') -> pure $! mconcat (reverse (final : pieces))
      Just _ -> go (piece : pieces) state
      Nothing -> if null pieces then failure EOF "" else pure $! mconcat (reverse pieces)
hGetChunk handle = wantReadableHandle "hGetChunk" handle (takeText Everything)

-- | Writes text, or text and a newline.
hPutStr, hPutStrLn :: Handle -> Text -> IO ()
hPutStr handle !source = do
  written <- wantWritableHandle "hPutStr" handle $ \state ->
    if encodingOf state == Utf8 && haOutputNL state == LF
      then True <$ useAsPtr source (\p size -> queueOutput state p (fromIntegral size) (flushes (haBufferMode state)))
      else pure False
  if written then pure () else IO.hPutStr handle (unpack source)
  where
    flushes mode = mode == NoBuffering || mode == LineBuffering && Text.elem '\n' source
hPutStrLn handle source = hPutStr handle (Text.snoc source '\n')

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

-- | The text of a file.
readFile :: FilePath -> IO Text
readFile path = openFile path ReadMode >>= hGetContents

-- | Replaces the text of a file, or adds to it.
writeFile, appendFile :: FilePath -> Text -> IO ()
writeFile path source = withFile path WriteMode (`hPutStr` source)
appendFile path source = withFile path AppendMode (`hPutStr` source)
