-- | Reading and writing UTF-8 in raw memory.
module GHC.IO.Encoding.Utf8Bytes (isSurrogate, encodeUtf8, Decoded (..), utf8Width, decodeBackwards) where

import GHC.Base
import GHC.Bits
import GHC.IO.Bytes
import GHC.Num

-- | Whether a code point is one of those that only UTF-16 uses, in pairs.
isSurrogate :: Int -> Bool
isSurrogate code = code .&. complement 0x7FF == 0xD800

-- | Writes a code point at an offset, and gives its width.
encodeUtf8 :: Bytes -> Int -> Int -> IO Int
encodeUtf8 !bytes !offset code
  | code < 0x80 = multiple 0 0
  | code < 0x800 = multiple 0xC0 1
  | code < 0x10000 = multiple 0xE0 2
  | otherwise = multiple 0xF0 3
  where
    multiple marker trailing = go trailing code
      where
        go 0 bits = (trailing + 1) <$ writeByte bytes offset (marker .|. bits)
        go i bits = writeByte bytes (offset + i) (0x80 .|. bits .&. 0x3F) >> go (i - 1) (unsafeShiftR bits 6)

-- | What the bytes at some position are.
data Decoded = Complete !Int | Incomplete | Invalid

-- | The width of the character at an offset, which is not ASCII, given where the bytes end.
utf8Width :: Bytes -> Int -> Int -> IO Decoded
utf8Width bytes offset end = readByte bytes offset >>= classify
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
-- backwards builds the list in one loop with no thunks. The first flag takes each byte
-- for a character, and the second drops a CR before an LF.
decodeBackwards :: Bool -> Bool -> Bytes -> Int -> Int -> String -> IO String
decodeBackwards !singleBytes !crlf !bytes !start = go
  where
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
