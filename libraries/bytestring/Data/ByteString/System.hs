-- | Moving strict byte strings to and from handles, C strings and paths.
module Data.ByteString.System
  ( packCString, packCStringLen, useAsCString, useAsCStringLen, fromFilePath, toFilePath
  , hGet, hGetSome, hGetNonBlocking, hGetLine, hGetContents, hPut, hPutStr, hPutNonBlocking
  , getLine, getContents, putStr, interact, readFile, writeFile, appendFile
  ) where

import Control.Exception (finally)
import Data.ByteString.Internal
import Data.ByteString.Lazy.Internal (defaultChunkSize)
import Data.ByteString.Unsafe
import Foreign
import Foreign.C.String
import GHC.IO.Exception (IOErrorType (..), IOException (..))
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Queue
import GHC.IO.Handle.Types
import GHC.IO.System (failure)
import Prelude hiding (appendFile, getContents, getLine, interact, putStr, readFile, writeFile)
import System.IO (hClose, hFileSize, hGetBuf, hGetBufNonBlocking, hGetBufSome, hPutBuf, hPutBufNonBlocking)
import System.IO qualified as IO
import System.IO.Error (catchIOError)

-- | A copy of the bytes up to a zero.
packCString :: CString -> IO ByteString
packCString p = c_strlen p >>= \size -> packCStringLen (p, fromIntegral size)

-- | A copy of so many bytes.
packCStringLen :: CStringLen -> IO ByteString
packCStringLen (source, size)
  | size < 0 = fail ("Data.ByteString.packCStringLen: negative length: " ++ show size)
  | otherwise = create size (\p -> memcpy p (castPtr source) size)

-- | Lends an action a copy of the bytes, with a zero after them.
useAsCString :: ByteString -> (CString -> IO a) -> IO a
useAsCString bytes@(BS _ size) use = allocaBytes (size + 1) $ \p -> do
  unsafeUseAsCString bytes (\source -> copyBytes p source size)
  pokeElemOff p size 0
  use p

-- | Lends an action a copy of the bytes, and their number.
useAsCStringLen :: ByteString -> (CStringLen -> IO a) -> IO a
useAsCStringLen bytes@(BS _ size) use = useAsCString bytes (use . (,size))

-- | The bytes by which the system knows a path.
fromFilePath :: FilePath -> IO ByteString
fromFilePath path = withCStringLen path packCStringLen

-- | The inverse of 'fromFilePath'.
toFilePath :: ByteString -> IO FilePath
toFilePath bytes = unsafeUseAsCStringLen bytes peekCStringLen

readWith :: String -> (Handle -> Ptr Word8 -> Int -> IO Int) -> Handle -> Int -> IO ByteString
readWith operation transfer handle count = case compare count 0 of
  GT -> createAndTrim count (\p -> transfer handle p count)
  EQ -> pure empty
  LT -> ioError (IOError (Just handle) IllegalOperation problem "" Nothing Nothing)
  where
    problem = operation ++ ": illegal ByteString size " ++ showsPrec 9 count ""

-- | Reads up to so many bytes, waiting for all of them, for the first, or not at all.
hGet, hGetSome, hGetNonBlocking :: Handle -> Int -> IO ByteString
hGet = readWith "hGet" hGetBuf
hGetSome = readWith "hGetSome" hGetBufSome
hGetNonBlocking = readWith "hGetNonBlocking" hGetBufNonBlocking

-- | Reads a line, without its newline; or all that is left, and closes the handle.
hGetLine, hGetContents :: Handle -> IO ByteString
hGetLine handle = wantReadableHandle "Data.ByteString.hGetLine" handle (go [])
  where
    go pieces state@Handle__ {haInput} = do
      start <- getStart haInput
      count <- buffered haInput
      let first = queueBytes haInput `plusPtr` start
      newline <- memchr first 10 (fromIntegral count)
      let size = if newline == nullPtr then count else newline `minusPtr` first
      piece <- packCStringLen (castPtr first, size)
      setStart haInput (start + min count (size + 1))
      more <- if newline == nullPtr then fillInput state else pure False
      let line = mconcat (reverse (piece : pieces))
      if more
        then go (piece : pieces) state
        else if newline == nullPtr && line == empty then failure EOF "" else pure $! line
hGetContents handle = readRest handle 1024 `finally` hClose handle

readRest :: Handle -> Int -> IO ByteString
readRest handle = go []
  where
    go pieces room = hGet handle room >>= \piece@(BS _ size) ->
      if size < room
        then pure $! mconcat (reverse (piece : pieces))
        else go (piece : pieces) (min (32 * defaultChunkSize) (2 * room))

-- | Writes bytes.
hPut, hPutStr :: Handle -> ByteString -> IO ()
hPut _ (BS _ 0) = pure ()
hPut handle (BS pointer size) = withForeignPtr pointer (\p -> hPutBuf handle p size)
hPutStr = hPut

-- | Writes what can be written without waiting, and gives the rest.
hPutNonBlocking :: Handle -> ByteString -> IO ByteString
hPutNonBlocking handle bytes@(BS pointer size) =
  (`unsafeDrop` bytes) <$> withForeignPtr pointer (\p -> hPutBufNonBlocking handle p size)

-- | A line, or all, of standard input.
getLine, getContents :: IO ByteString
getLine = hGetLine IO.stdin
getContents = hGetContents IO.stdin

-- | Writes to standard output.
putStr :: ByteString -> IO ()
putStr = hPut IO.stdout

-- | Passes standard input through a function to standard output.
interact :: (ByteString -> ByteString) -> IO ()
interact f = getContents >>= putStr . f

-- | The bytes of a file.
readFile :: FilePath -> IO ByteString
readFile path = IO.withBinaryFile path ReadMode $ \handle -> do
  expected <- hFileSize handle `catchIOError` \_ -> pure 0
  liftA2 (<>) (hGet handle (fromInteger expected)) (readRest handle 256)

-- | Replaces the bytes of a file, or adds to them.
writeFile, appendFile :: FilePath -> ByteString -> IO ()
writeFile path bytes = IO.withBinaryFile path WriteMode (`hPut` bytes)
appendFile path bytes = IO.withBinaryFile path AppendMode (`hPut` bytes)
