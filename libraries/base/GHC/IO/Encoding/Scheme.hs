{-# LANGUAGE Unsafe #-}

-- | The less common encodings, one character at a time, and what to do when text does not fit them.
module GHC.IO.Encoding.Scheme
  ( Codec (..), Scheme (..), CodingFailureMode (..), Unit (..), decodeUnit, encodeUnit, otherByteOrder
  ) where

import GHC.Base
import GHC.Bits
import GHC.IO.Bytes
import GHC.IO.Encoding.Utf8Bytes
import GHC.Num
import GHC.Show

-- | An encoding with its options.
data Codec = Codec
  { codecName :: String
  , codecScheme :: !Scheme
  , codecFailure :: !CodingFailureMode
  , codecMarked :: !Bool
  -- ^ Whether text starts with a byte order mark.
  }
  deriving (Eq)

-- | How characters become bytes. The flag is set for big-endian.
data Scheme
  = OneByte !Int
  | EightBit
  | SixteenBit !Bool
  | ThirtyTwoBit !Bool
  | -- | Little-endian units of 16 bits, in which a lone surrogate is a character. The flag says whether pairs join.
    LooseSixteenBit !Bool
  deriving (Eq)

-- | What happens to bad input: an error, nothing, a replacement, or a lone surrogate that is written back as it was.
data CodingFailureMode = ErrorOnCodingFailure | IgnoreCodingFailure | TransliterateCodingFailure | RoundtripFailure
  deriving (Eq, Show)

-- | The same scheme with its bytes the other way round.
otherByteOrder :: Scheme -> Scheme
otherByteOrder (SixteenBit big) = SixteenBit (not big)
otherByteOrder (ThirtyTwoBit big) = ThirtyTwoBit (not big)
otherByteOrder scheme = scheme

-- | What some bytes are: a character and its width, a byte to pass over, too few to tell, or an error.
data Unit = Unit !Char !Int | Skipped | Partial | Refused

-- | The character at an offset, given where the bytes end and whether more may follow them.
decodeUnit :: Codec -> Bool -> Bytes -> Int -> Int -> IO Unit
decodeUnit Codec {codecScheme, codecFailure} more bytes at end = case codecScheme of
  OneByte limit -> readByte bytes at >>= \byte -> if byte < limit then found byte 1 else invalid
  EightBit -> readByte bytes at >>= \byte -> if byte < 0x80 then found byte 1 else do
    width <- utf8Width bytes at end
    case width of
      Complete count -> decodeBackwards False False bytes at (at + count) [] >>= \text ->
        pure (foldr (\c _ -> Unit c count) Refused text)
      Incomplete -> short
      Invalid -> invalid
  SixteenBit big -> number big 0 2 $ \first ->
    if not (isSurrogate first) then found first 2 else if first >= 0xDC00 then invalid else number big 2 2 $ \second ->
      if second .&. 0xFC00 == 0xDC00
        then joined first second
        else invalid
  LooseSixteenBit pairs -> number False 0 2 $ \first ->
    if pairs && first .&. 0xFC00 == 0xD800 && (more || at + 4 <= end)
      then number False 2 2 (\second -> if second .&. 0xFC00 == 0xDC00 then joined first second else found first 2)
      else found first 2
  ThirtyTwoBit big -> number big 0 4 (\code -> if code > 0x10FFFF || isSurrogate code then invalid else found code 4)
  where
    found code width = pure (Unit (unsafeChr code) width)
    joined first second = found (0x10000 + unsafeShiftL (first - 0xD800) 10 + second - 0xDC00) 4
    short = if more then pure Partial else invalid
    number big offset width use = if at + offset + width > end then short else go 0 0
      where
        go i !total
          | i == width = use total
          | otherwise = readByte bytes (at + offset + if big then i else width - 1 - i) >>= go (i + 1) . (256 * total +)
    invalid = case codecFailure of
      ErrorOnCodingFailure -> pure Refused
      IgnoreCodingFailure -> pure Skipped
      TransliterateCodingFailure -> found 0xFFFD 1
      RoundtripFailure -> readByte bytes at >>= \byte -> found (if byte < 0x80 then byte else 0xDC00 + byte) 1

-- | Writes up to four bytes at an offset and gives their number, or -1 for an error.
encodeUnit :: Codec -> Bytes -> Int -> Int -> IO Int
encodeUnit codec@Codec {codecScheme, codecFailure} bytes at code = case codecScheme of
  LooseSixteenBit pairs
    | code < 0x10000 -> number False 0 2 code
    | pairs -> encodeUnit codec {codecScheme = SixteenBit False} bytes at code
    | otherwise -> invalid
  _ | isSurrogate code -> invalid
  OneByte limit -> if code < limit then number True 0 1 code else invalid
  EightBit -> encodeUtf8 bytes at code
  SixteenBit big
    | code < 0x10000 -> number big 0 2 code
    | otherwise -> number big 0 2 (0xD7C0 + unsafeShiftR code 10) >> number big 2 2 (0xDC00 + code .&. 0x3FF)
  ThirtyTwoBit big -> number big 0 4 code
  where
    number big offset width value = go 0
      where
        go i
          | i == width = pure (offset + width)
          | otherwise =
              writeByte bytes (at + offset + i) (unsafeShiftR value (8 * if big then width - 1 - i else i))
                >> go (i + 1)
    invalid = case codecFailure of
      IgnoreCodingFailure -> pure 0
      TransliterateCodingFailure -> encodeUnit codec bytes at (ord '?')
      RoundtripFailure | code >= 0xDC80 && code <= 0xDCFF -> number True 0 1 code
      _ -> pure (-1)
