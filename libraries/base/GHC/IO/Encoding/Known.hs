-- | The text encodings, and the one that new handles use.
module GHC.IO.Encoding.Known
  ( TextEncoding, mkTextEncoding, utf8, utf8_bom, utf16, utf16le, utf16be, utf32, utf32le, utf32be
  , latin1, char8, localeEncoding, initLocaleEncoding, getLocaleEncoding, setLocaleEncoding
  , getFileSystemEncoding, getForeignEncoding, argvEncoding, setFileSystemEncoding, setForeignEncoding
  ) where

import GHC.Base
import GHC.IO
import GHC.IO.Encoding.Internal
import GHC.IO.Encoding.Scheme
import GHC.IO.Exception
import GHC.IO.Handle.Internals (requireBuiltIn)
import GHC.IORef
import GHC.List
import GHC.Show
import GHC.Unicode (toUpper)

-- | UTF-8; the first 256 characters; and the low byte of any character.
utf8, latin1, char8 :: TextEncoding
utf8 = Utf8
latin1 = Latin1
char8 = Char8

-- | Encodings that write a byte order mark, and follow one that they read.
utf8_bom, utf16, utf32 :: TextEncoding
utf8_bom = Other (Codec "UTF-8BOM" EightBit ErrorOnCodingFailure True)
utf16 = Other (Codec "UTF-16" (SixteenBit True) ErrorOnCodingFailure True)
utf32 = Other (Codec "UTF-32" (ThirtyTwoBit True) ErrorOnCodingFailure True)

-- | Encodings with a fixed byte order.
utf16le, utf16be, utf32le, utf32be :: TextEncoding
utf16le = Other (Codec "UTF16-LE" (SixteenBit False) ErrorOnCodingFailure False)
utf16be = Other (Codec "UTF-16BE" (SixteenBit True) ErrorOnCodingFailure False)
utf32le = Other (Codec "UTF-32LE" (ThirtyTwoBit False) ErrorOnCodingFailure False)
utf32be = Other (Codec "UTF-32BE" (ThirtyTwoBit True) ErrorOnCodingFailure False)

-- | A Unicode encoding, Latin-1 or ASCII by its name, perhaps followed by @//IGNORE@, @//TRANSLIT@ or @//ROUNDTRIP@.
mkTextEncoding :: String -> IO TextEncoding
mkTextEncoding request = case (lookup (map toUpper (filter (`notElem` "-_") name)) known, lookup suffix modes) of
  (Just encoding, Just mode) -> pure (withFailureMode encoding mode)
  _ -> ioError (IOError Nothing NoSuchThing "mkTextEncoding" ("unknown encoding:" ++ request) Nothing Nothing)
  where
    (name, suffix) = break (== '/') request
    ascii = Other (Codec "ASCII" (OneByte 128) ErrorOnCodingFailure False)
    known =
      [ ("UTF8", utf8), ("UTF16", utf16), ("UTF16LE", utf16le), ("UTF16BE", utf16be), ("UTF32", utf32)
      , ("UTF32LE", utf32le), ("UTF32BE", utf32be), ("ISO88591", latin1), ("LATIN1", latin1), ("L1", latin1)
      , ("ASCII", ascii), ("USASCII", ascii), ("ANSIX3.41968", ascii)
      ]
    modes =
      [ ("", ErrorOnCodingFailure), ("//IGNORE", IgnoreCodingFailure), ("//TRANSLIT", TransliterateCodingFailure)
      , ("//ROUNDTRIP", RoundtripFailure)
      ]

-- | What new handles use at first: UTF-8, in every locale.
localeEncoding, initLocaleEncoding :: TextEncoding
localeEncoding = Utf8
initLocaleEncoding = Utf8

chosen :: IORef TextEncoding
{-# NOINLINE chosen #-}
chosen = unsafePerformIO (newIORef Utf8)

-- | What new handles use now; and what paths, C strings and arguments use, which keeps any bytes.
getLocaleEncoding, getFileSystemEncoding, getForeignEncoding, argvEncoding :: IO TextEncoding
getLocaleEncoding = readIORef chosen
getFileSystemEncoding = pure (Other (codecOf Utf8) {codecFailure = RoundtripFailure})
getForeignEncoding = getFileSystemEncoding
argvEncoding = getFileSystemEncoding

-- | Sets what new handles use.
setLocaleEncoding :: TextEncoding -> IO ()
setLocaleEncoding encoding = requireBuiltIn encoding >> writeIORef chosen encoding

-- | Paths and C strings are always UTF-8, so these refuse any other encoding.
setFileSystemEncoding, setForeignEncoding :: TextEncoding -> IO ()
setFileSystemEncoding = requireUtf8 "setFileSystemEncoding"
setForeignEncoding = requireUtf8 "setForeignEncoding"

requireUtf8 :: String -> TextEncoding -> IO ()
requireUtf8 operation encoding = when ((codecOf encoding) {codecFailure = ErrorOnCodingFailure} /= codecOf Utf8) $
  ioError (IOError Nothing UnsupportedOperation operation ("only UTF-8 is possible, not " ++ show encoding) Nothing Nothing)
