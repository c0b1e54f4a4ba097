{-# LANGUAGE Unsafe #-}

-- | Between text and the bytes of a path.
module System.OsPath.Encoding
  ( EncodingException (..), showEncodingException, encodeWithBasePosix, decodeWithBasePosix
  , ucs2le, mkUcs2le, utf16le_b, mkUTF16le_b, encodeWithBaseWindows, decodeWithBaseWindows
  ) where

import Control.DeepSeq (NFData (..))
import Control.Exception (Exception)
import Data.ByteString.Short (ShortByteString, packCStringLen, useAsCStringLen)
import Data.Word (Word8)
import GHC.Foreign (peekCStringLen, withCStringLen)
import GHC.IO.Encoding.Internal (TextEncoding (..))
import GHC.IO.Encoding.Known (getFileSystemEncoding)
import GHC.IO.Encoding.Scheme (Codec (..), CodingFailureMode (..), Scheme (..))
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

-- | UCS-2, and UTF-16 that lets lone surrogates through, as the names of files on Windows may have them.
ucs2le, utf16le_b :: TextEncoding
ucs2le = mkUcs2le ErrorOnCodingFailure
utf16le_b = mkUTF16le_b ErrorOnCodingFailure

-- | The same, with a way to treat what they cannot convert.
mkUcs2le, mkUTF16le_b :: CodingFailureMode -> TextEncoding
mkUcs2le failure = Other (Codec "UCS-2LE" (LooseSixteenBit False) failure False)
mkUTF16le_b failure = Other (Codec "UTF-16LE_b" (LooseSixteenBit True) failure False)

-- | The bytes that base would use for a path on Windows.
encodeWithBaseWindows :: String -> IO ShortByteString
encodeWithBaseWindows text = withCStringLen utf16le_b text packCStringLen

-- | The text that base would give for a path on Windows.
decodeWithBaseWindows :: ShortByteString -> IO String
decodeWithBaseWindows bytes = useAsCStringLen bytes (peekCStringLen utf16le_b)
