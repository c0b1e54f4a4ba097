-- | The type of text encodings, and the encoding of what the system and C take and give.
module GHC.IO.Encoding.Internal
  ( TextEncoding (..), codecOf, withFailureMode, encodeChar, withEncoded, encodeString, decodeBytes, decodeCString
  ) where

import Data.Typeable.Internal (Typeable)
import GHC.Base
import GHC.IO.Bytes
import GHC.IO.Encoding.Scheme
import GHC.IO.Encoding.Utf8Bytes
import GHC.List
import GHC.Num
import GHC.Show

-- | A way to store characters as bytes. The first three agree on ASCII, and handles have fast paths for them.
data TextEncoding
  = Utf8
  | Latin1
  | -- | Like 'Latin1', but a larger character loses its high bits.
    Char8
  | Other !Codec
  | -- | One that a program defines, with its name. "GHC.IO.Encoding.Types" knows what else it holds.
    forall codecs. Typeable codecs => Custom String codecs

instance Eq TextEncoding where
  Utf8 == Utf8 = True
  Latin1 == Latin1 = True
  Char8 == Char8 = True
  Other a == Other b = a == b
  Custom a _ == Custom b _ = a == b
  _ == _ = False

instance Show TextEncoding where
  show = codecName . codecOf

-- | How the slow paths see an encoding. They can do nothing with one that a program defines.
codecOf :: TextEncoding -> Codec
codecOf Utf8 = Codec "UTF-8" EightBit ErrorOnCodingFailure False
codecOf Latin1 = Codec "ISO-8859-1" (OneByte 256) ErrorOnCodingFailure False
codecOf Char8 = Codec "char8" (OneByte 0x110000) ErrorOnCodingFailure False
codecOf (Other codec) = codec
codecOf (Custom name _) = Codec name (OneByte 0) ErrorOnCodingFailure False

-- | The same encoding, with another treatment of bad input.
withFailureMode :: TextEncoding -> CodingFailureMode -> TextEncoding
withFailureMode encoding ErrorOnCodingFailure = encoding
withFailureMode encoding mode = Other (codecOf encoding) {codecFailure = mode}

-- | Writes up to four bytes at an offset and gives their number, or -1 if the encoding lacks the character.
encodeChar :: TextEncoding -> Bytes -> Int -> Char -> IO Int
{-# INLINE encodeChar #-}
encodeChar encoding bytes offset c = case encoding of
  Other codec -> encodeUnit codec bytes offset (ord c)
  _ | c < '\x80' -> 1 <$ writeByte bytes offset (ord c)
  Char8 -> 1 <$ writeByte bytes offset (ord c)
  Utf8 | not (isSurrogate (ord c)) -> encodeUtf8 bytes offset (ord c)
  _ -> encodeUnit (codecOf encoding) bytes offset (ord c)

-- | Text from the operating system or from C. It is UTF-8, in which a byte that is not valid stands
-- for a lone surrogate, so that any bytes survive.
decodeBytes :: Bytes -> Int -> IO String
decodeBytes bytes size = go 0 0
  where
    go start at
      | at == size = decodeBackwards False False bytes start at []
      | otherwise = do
          byte <- readByte bytes at
          found <- if byte < 0x80 then pure (Complete 1) else utf8Width bytes at size
          case found of
            Complete width -> go start (at + width)
            _ -> do
              rest <- go (at + 1) (at + 1)
              decodeBackwards False False bytes start at (unsafeChr (0xDC00 + byte) : rest)

-- | 'decodeBytes' up to a zero.
decodeCString :: Bytes -> IO String
decodeCString bytes = lengthToZero bytes >>= decodeBytes bytes

-- | Writes what 'decodeBytes' reads and a zero, given room for four bytes a character and one more.
-- Gives the size without the zero. A surrogate that stands for no byte becomes a question mark.
encodeString :: Bytes -> String -> IO Int
encodeString bytes = go 0
  where
    go size [] = size <$ writeByte bytes size 0
    go size (c : cs)
      | c >= '\xDC80' && c <= '\xDCFF' = writeByte bytes size (ord c) >> go (size + 1) cs
      | otherwise =
          encodeUtf8 bytes size (ord (if isSurrogate (ord c) then '?' else c)) >>= \width -> go (size + width) cs

-- | Lends an action the result of 'encodeString', and its size. The action must return normally,
-- or make no use of the bytes.
withEncoded :: String -> (Bytes -> Int -> IO a) -> IO a
withEncoded text use = do
  block <- newBlock (4 * length text + 1)
  result <- encodeString (blockStart block) text >>= use (blockStart block)
  result <$ keepBlock block
