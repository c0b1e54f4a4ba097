-- | Between text and the bytes of a path.
module System.OsPath.Encoding (EncodingException (..), showEncodingException, encodeWithBasePosix, decodeWithBasePosix) where

import Control.DeepSeq (NFData (..))
import Control.Exception (Exception)
import Data.ByteString.Short (ShortByteString, packCStringLen, useAsCStringLen)
import Data.Word (Word8)
import GHC.Foreign (peekCStringLen, withCStringLen)
import GHC.IO.Encoding (getFileSystemEncoding)
import Numeric (showHex)
import Prelude

-- | Why text and bytes could not be converted, and the byte at fault.
data EncodingException = EncodingError String (Maybe Word8) deriving Eq

instance Show EncodingException where
  show = showEncodingException

instance Exception EncodingException

instance NFData EncodingException where
  rnf (EncodingError reason byte) = rnf (reason, byte)

-- | The message.
showEncodingException :: EncodingException -> String
showEncodingException (EncodingError reason (Just byte)) = "Cannot decode byte '\\x" ++ showHex byte "': " ++ reason
showEncodingException (EncodingError reason Nothing) = "Cannot decode input: " ++ reason

-- | The bytes that base would use for a path.
encodeWithBasePosix :: String -> IO ShortByteString
encodeWithBasePosix text = getFileSystemEncoding >>= \encoding -> withCStringLen encoding text packCStringLen

-- | The text that base would give for a path.
decodeWithBasePosix :: ShortByteString -> IO String
decodeWithBasePosix bytes = getFileSystemEncoding >>= \encoding -> useAsCStringLen bytes (peekCStringLen encoding)
