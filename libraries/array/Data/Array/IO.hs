{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | Mutable arrays in @IO@.
module Data.Array.IO (IOArray, IOUArray, module Data.Array.MArray, hGetArray, hPutArray) where

import Data.Array.MArray
import Data.Array.Unboxed.Internal
import Data.Word
import Foreign.Marshal.Alloc (allocaBytes)
import GHC.Exts
import GHC.IO (IO (..))
import GHC.IO.Exception
import GHC.IOArray
import Prelude
import System.IO

-- | Reads at most so many bytes into the start of an array, and says how many there were.
hGetArray :: Handle -> IOUArray Int Word8 -> Int -> IO Int
hGetArray handle (IOUArray (STUArray _ _ size bytes)) count = withBuffer "hGetArray" handle size count $ \buffer -> do
  done@(I# n) <- hGetBuf handle buffer count
  case buffer of Ptr address -> IO (\s -> (# copyAddrToByteArray# address bytes 0# n s, done #))

-- | Writes the first so many bytes of an array.
hPutArray :: Handle -> IOUArray Int Word8 -> Int -> IO ()
hPutArray handle (IOUArray (STUArray _ _ size bytes)) count@(I# n) =
  withBuffer "hPutArray" handle size count $ \buffer@(Ptr address) -> do
    IO (\s -> (# copyMutableByteArrayToAddr# bytes 0# address n s, () #))
    hPutBuf handle buffer count

withBuffer :: String -> Handle -> Int -> Int -> (Ptr Word8 -> IO a) -> IO a
withBuffer operation handle size count action
  | count >= 0 && count <= size = allocaBytes count action
  | otherwise = ioError (IOError (Just handle) InvalidArgument operation problem Nothing Nothing)
  where problem = "illegal buffer size " ++ showsPrec 9 count ""
