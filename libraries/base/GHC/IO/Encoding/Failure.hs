-- | What an encoding does with text that does not fit it.
module GHC.IO.Encoding.Failure
  ( CodingFailureMode (..), codingFailureModeSuffix, isSurrogate, recoverDecode, recoverEncode
  ) where

import Data.Char (chr, ord)
import Data.Word
import GHC.IO.Buffer
import GHC.IO.Encoding.Scheme (CodingFailureMode (..))
import GHC.IO.System (undecodable, unencodable)
import Prelude

-- | What follows the name of an encoding to choose the mode.
codingFailureModeSuffix :: CodingFailureMode -> String
codingFailureModeSuffix ErrorOnCodingFailure = ""
codingFailureModeSuffix IgnoreCodingFailure = "//IGNORE"
codingFailureModeSuffix TransliterateCodingFailure = "//TRANSLIT"
codingFailureModeSuffix RoundtripFailure = "//ROUNDTRIP"

-- | Whether a character is one of those that only UTF-16 uses, in pairs.
isSurrogate :: Char -> Bool
isSurrogate c = c >= '\xD800' && c <= '\xDFFF'

-- | Gets past a bad byte. There must be room for a character.
recoverDecode :: CodingFailureMode -> Buffer Word8 -> Buffer Char -> IO (Buffer Word8, Buffer Char)
recoverDecode mode input output = case mode of
  ErrorOnCodingFailure -> withBuffer input (`undecodable` bufL input)
  IgnoreCodingFailure -> pure (rest, output)
  TransliterateCodingFailure -> put '\xFFFD'
  RoundtripFailure -> readWord8Buf (bufRaw input) (bufL input) >>= put . escape . fromIntegral
  where
    rest = input {bufL = bufL input + 1}
    put c = (rest, bufferAdd 1 output) <$ writeCharBuf (bufRaw output) (bufR output) c
    escape byte = chr (if byte < 0x80 then byte else 0xDC00 + byte)

-- | Gets past a character that the encoding lacks. There must be room for a byte.
recoverEncode :: CodingFailureMode -> Buffer Char -> Buffer Word8 -> IO (Buffer Char, Buffer Word8)
recoverEncode mode input output = peekCharBuf (bufRaw input) (bufL input) >>= \c -> case mode of
  IgnoreCodingFailure -> pure (rest, output)
  TransliterateCodingFailure
    | c == '?' -> pure (rest, output)
    | otherwise -> (input, output) <$ writeCharBuf (bufRaw input) (bufL input) '?'
  RoundtripFailure | c >= '\xDC80' && c <= '\xDCFF' ->
    (rest, bufferAdd 1 output) <$ writeWord8Buf (bufRaw output) (bufR output) (fromIntegral (ord c))
  _ -> unencodable c
  where
    rest = input {bufL = bufL input + 1}
