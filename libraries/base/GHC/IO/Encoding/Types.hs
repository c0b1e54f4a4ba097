-- | The text encodings, one character at a time.
module GHC.IO.Encoding.Types
  ( TextEncoding (..), encodeChar, Decoded (..), charWidth, decodeBackwards
  , withEncoded, encodeString, decodeBytes, decodeCString
  ) where

import GHC.Base
import GHC.Bits
import GHC.IO.Bytes
import GHC.List
import GHC.Num
import GHC.Show

-- | A way to store characters as bytes. All agree on ASCII.
data TextEncoding
  = Utf8
  | -- | UTF-8 in which a byte that is not valid stands for a lone surrogate, so that any bytes survive.
    Utf8Roundtrip
  | Latin1
  | -- | Like 'Latin1', but a larger character loses its high bits.
    Char8
  deriving (Eq)

instance Show TextEncoding where
  show Utf8 = "UTF-8"
  show Utf8Roundtrip = "UTF-8//ROUNDTRIP"
  show Latin1 = "ISO-8859-1"
  show Char8 = "char8"

-- | Writes up to four bytes at an offset and gives their number, which is zero if the encoding
-- lacks the character.
encodeChar :: TextEncoding -> Bytes -> Int -> Char -> IO Int
{-# INLINE encodeChar #-}
encodeChar encoding bytes offset c
  | c < '\x80' = 1 <$ writeByte bytes offset (ord c)
  | otherwise = encodeWide encoding bytes offset (ord c)

encodeWide :: TextEncoding -> Bytes -> Int -> Int -> IO Int
{-# NOINLINE encodeWide #-}
encodeWide !encoding !bytes !offset !code
  | encoding == Char8 = single
  | encoding == Latin1 = if code < 0x100 then single else pure 0
  | code < 0x800 = multiple 0xC0 1
  | code >= 0xDC80 && code <= 0xDCFF && encoding == Utf8Roundtrip = single
  | code >= 0xD800 && code <= 0xDFFF = pure 0
  | code < 0x10000 = multiple 0xE0 2
  | otherwise = multiple 0xF0 3
  where
    single = 1 <$ writeByte bytes offset code
    multiple marker trailing = go trailing code
      where
        go 0 bits = (trailing + 1) <$ writeByte bytes offset (marker .|. bits)
        go i bits = writeByte bytes (offset + i) (0x80 .|. bits .&. 0x3F) >> go (i - 1) (unsafeShiftR bits 6)

-- | What the bytes at some position are.
data Decoded = Complete !Int | Incomplete | Invalid

-- | The width of the character at an offset, which is not ASCII, given where the bytes end.
charWidth :: TextEncoding -> Bytes -> Int -> Int -> IO Decoded
charWidth encoding bytes offset end
  | encoding == Latin1 || encoding == Char8 = pure (Complete 1)
  | otherwise = readByte bytes offset >>= classify
  where
    -- The range of the second byte rules out overlong forms, surrogates, and what is past U+10FFFF.
    classify lead
      | lead < 0xC2 || lead > 0xF4 = pure Invalid
      | lead < 0xE0 = trailing 2 1 0x80 0xBF
      | lead < 0xF0 = trailing 3 1 (if lead == 0xE0 then 0xA0 else 0x80) (if lead == 0xED then 0x9F else 0xBF)
      | otherwise = trailing 4 1 (if lead == 0xF0 then 0x90 else 0x80) (if lead == 0xF4 then 0x8F else 0xBF)
    trailing :: Int -> Int -> Int -> Int -> IO Decoded
    trailing width i !low !high
      | i == width = pure (Complete width)
      | offset + i == end = pure Incomplete
      | otherwise = do
          byte <- readByte bytes (offset + i)
          if byte >= low && byte <= high then trailing width (i + 1) 0x80 0xBF else pure Invalid

-- | Puts the characters between two offsets, which must be valid, in front of a string. Going
-- backwards builds the list in one loop with no thunks. The flag drops a CR before an LF.
decodeBackwards :: TextEncoding -> Bool -> Bytes -> Int -> Int -> String -> IO String
decodeBackwards !encoding !crlf !bytes !start = go
  where
    !singleBytes = encoding == Latin1 || encoding == Char8
    go end done
      | end <= start = pure done
      | otherwise = readByte bytes (end - 1) >>= \byte -> step byte (end - 1) done
    step :: Int -> Int -> String -> IO String
    step byte at done
      | byte == 10 && crlf && at > start = do
          before <- readByte bytes (at - 1)
          go (if before == 13 then at - 1 else at) ('\n' : done)
      | byte < 0x80 || singleBytes = let !c = unsafeChr byte in go at (c : done)
      | otherwise = wide (byte .&. 0x3F) 1 (at - 1) done
    wide :: Int -> Int -> Int -> String -> IO String
    wide !bits !trailing at done = do
      byte <- readByte bytes at
      let with payload = bits .|. unsafeShiftL payload (6 * trailing)
      if byte < 0xC0
        then wide (with (byte .&. 0x3F)) (trailing + 1) (at - 1) done
        else let !c = unsafeChr (with (byte .&. unsafeShiftR 0x3F trailing)) in go at (c : done)

-- | Text from the operating system or from C, as 'Utf8Roundtrip'.
decodeBytes :: Bytes -> Int -> IO String
decodeBytes bytes size = go 0 0
  where
    go start at
      | at == size = decodeBackwards Utf8 False bytes start at []
      | otherwise = do
          byte <- readByte bytes at
          found <- if byte < 0x80 then pure (Complete 1) else charWidth Utf8 bytes at size
          case found of
            Complete width -> go start (at + width)
            _ -> do
              rest <- go (at + 1) (at + 1)
              decodeBackwards Utf8 False bytes start at (unsafeChr (0xDC00 + byte) : rest)

-- | 'decodeBytes' up to a zero.
decodeCString :: Bytes -> IO String
decodeCString bytes = lengthToZero bytes >>= decodeBytes bytes

-- | Writes text as 'Utf8Roundtrip' and a zero, given room for four bytes a character and one more.
-- Gives the size without the zero. A surrogate that stands for no byte becomes a question mark.
encodeString :: Bytes -> String -> IO Int
encodeString bytes = go 0
  where
    go size [] = size <$ writeByte bytes size 0
    go size (c : cs) = do
      width <- encodeChar Utf8Roundtrip bytes size c
      if width == 0 then go size ('?' : cs) else go (size + width) cs

-- | Lends an action the result of 'encodeString', and its size. The action must return normally,
-- or make no use of the bytes.
withEncoded :: String -> (Bytes -> Int -> IO a) -> IO a
withEncoded text use = do
  block <- newBlock (4 * length text + 1)
  result <- encodeString (blockStart block) text >>= use (blockStart block)
  result <$ keepBlock block
