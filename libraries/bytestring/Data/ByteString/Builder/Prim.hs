{-# LANGUAGE MagicHash #-}

-- | Encodings of small values, and builders made of them.
module Data.ByteString.Builder.Prim
  ( FixedPrim, BoundedPrim, emptyF, emptyB, (>$<), (>*<), eitherB, condB, liftFixedToBounded
  , primBounded, primUnfoldrBounded, primMapListBounded, primMapByteStringBounded, primMapLazyByteStringBounded
  , primFixed, primUnfoldrFixed, primMapListFixed, primMapByteStringFixed, primMapLazyByteStringFixed, cstring
  , cstringUtf8, char7, char8, charUtf8, word8, word8HexFixed, word8Dec, word8Hex, word16Host, word16LE, word16BE
  , word16HexFixed, word16Dec, word16Hex, word32Host, word32LE, word32BE, word32HexFixed, word32Dec, word32Hex
  , word64Host, word64LE, word64BE, word64HexFixed, word64Dec, word64Hex, wordHost, wordDec, wordHex, int8
  , int8HexFixed, int8Dec, int16Host, int16LE, int16BE, int16HexFixed, int16Dec, int32Host, int32LE, int32BE
  , int32HexFixed, int32Dec, int64Host, int64LE, int64BE, int64HexFixed, int64Dec, intHost, intDec, floatHost
  , floatLE, floatBE, floatHexFixed, doubleHost, doubleLE, doubleBE, doubleHexFixed
  ) where

import Data.ByteString qualified as Strict
import Data.ByteString.Builder.Internal
import Data.ByteString.Builder.Poke
import Data.ByteString.Builder.Prim.Internal
import Data.ByteString.Internal (ByteString (BS), c2w)
import Data.ByteString.Lazy qualified as Lazy
import Data.List (uncons)
import Foreign
import GHC.Exts (Addr#, Int (..), cstringLength#, unpackCStringUtf8#)
import GHC.Float (castDoubleToWord64, castFloatToWord32)
import GHC.ForeignPtr (ForeignPtr (..), ForeignPtrContents (FinalPtr))
import Prelude

-- | Writes one value.
primBounded :: BoundedPrim a -> a -> Builder
{-# INLINE primBounded #-}
primBounded prim x = builder $ \next (BufferRange p end) ->
  let write at limit = runB prim x at >>= \after -> next (BufferRange after limit)
   in if end `minusPtr` p >= sizeBound prim
        then write p end
        else pure (BufferFull (sizeBound prim) p (\(BufferRange at limit) -> write at limit))

-- | Writes the values that a seed gives.
primUnfoldrBounded :: BoundedPrim b -> (a -> Maybe (b, a)) -> a -> Builder
{-# INLINE primUnfoldrBounded #-}
primUnfoldrBounded prim step start = builder $ \next ->
  let go seed range@(BufferRange p end) = case step seed of
        Nothing -> next range
        Just (x, later)
          | end `minusPtr` p < sizeBound prim -> pure (BufferFull (sizeBound prim) p (go seed))
          | otherwise -> runB prim x p >>= \after -> go later (BufferRange after end)
   in go start

-- | Writes each element.
primMapListBounded :: BoundedPrim a -> [a] -> Builder
{-# INLINE primMapListBounded #-}
primMapListBounded prim = primUnfoldrBounded prim uncons

-- | Writes each byte.
primMapByteStringBounded :: BoundedPrim Word8 -> Strict.ByteString -> Builder
{-# INLINE primMapByteStringBounded #-}
primMapByteStringBounded prim = primUnfoldrBounded prim Strict.uncons

-- | Writes each byte.
primMapLazyByteStringBounded :: BoundedPrim Word8 -> Lazy.ByteString -> Builder
{-# INLINE primMapLazyByteStringBounded #-}
primMapLazyByteStringBounded prim = Lazy.foldrChunks ((<>) . primMapByteStringBounded prim) mempty

-- | 'primBounded' for a fixed size.
primFixed :: FixedPrim a -> a -> Builder
{-# INLINE primFixed #-}
primFixed prim = primBounded (toB prim)

-- | 'primUnfoldrBounded' for a fixed size.
primUnfoldrFixed :: FixedPrim b -> (a -> Maybe (b, a)) -> a -> Builder
{-# INLINE primUnfoldrFixed #-}
primUnfoldrFixed prim = primUnfoldrBounded (toB prim)

-- | 'primMapListBounded' for a fixed size.
primMapListFixed :: FixedPrim a -> [a] -> Builder
{-# INLINE primMapListFixed #-}
primMapListFixed prim = primMapListBounded (toB prim)

-- | 'primMapByteStringBounded' for a fixed size.
primMapByteStringFixed :: FixedPrim Word8 -> Strict.ByteString -> Builder
{-# INLINE primMapByteStringFixed #-}
primMapByteStringFixed prim = primMapByteStringBounded (toB prim)

-- | 'primMapLazyByteStringBounded' for a fixed size.
primMapLazyByteStringFixed :: FixedPrim Word8 -> Lazy.ByteString -> Builder
{-# INLINE primMapLazyByteStringFixed #-}
primMapLazyByteStringFixed prim = primMapLazyByteStringBounded (toB prim)

-- | The bytes of a literal; and those of one in which the bytes C0 80 stand for a zero.
cstring, cstringUtf8 :: Addr# -> Builder
cstring address = byteStringCopy (BS (ForeignPtr address FinalPtr) (I# (cstringLength# address)))
cstringUtf8 address = stringUtf8 (unpackCStringUtf8# address)

-- | The low seven bits of a character, or the low eight.
char7, char8 :: FixedPrim Char
{-# INLINE char7 #-}
char7 = (.&. 127) . c2w >$< word8
{-# INLINE char8 #-}
char8 = c2w >$< word8

-- | A character in UTF-8.
charUtf8 :: BoundedPrim Char
{-# INLINE charUtf8 #-}
charUtf8 = boundedPrim 4 pokeUtf8

hexFixed :: Integral a => Int -> FixedPrim a
{-# INLINE hexFixed #-}
hexFixed digits = fixedPrim digits (\x p -> () <$ pokeHexDigits digits (fromIntegral x) p)

-- | The byte, as it is and as two hexadecimal digits.
word8, word8HexFixed :: FixedPrim Word8
{-# INLINE word8 #-}
word8 = storableToF
{-# INLINE word8HexFixed #-}
word8HexFixed = hexFixed 2

-- | In decimal, and in hexadecimal.
word8Dec, word8Hex :: BoundedPrim Word8
{-# INLINE word8Dec #-}
word8Dec = boundedPrim 3 (pokeDecimal . fromIntegral)
{-# INLINE word8Hex #-}
word8Hex = boundedPrim 2 (pokeHex . fromIntegral)

-- | The bytes in this machine's order, little-endian, big-endian, and as hexadecimal digits.
word16Host, word16LE, word16BE, word16HexFixed :: FixedPrim Word16
{-# INLINE word16Host #-}
word16Host = storableToF
{-# INLINE word16LE #-}
word16LE = storableToF
{-# INLINE word16BE #-}
word16BE = byteSwap16 >$< storableToF
{-# INLINE word16HexFixed #-}
word16HexFixed = hexFixed 4

-- | In decimal, and in hexadecimal.
word16Dec, word16Hex :: BoundedPrim Word16
{-# INLINE word16Dec #-}
word16Dec = boundedPrim 5 (pokeDecimal . fromIntegral)
{-# INLINE word16Hex #-}
word16Hex = boundedPrim 4 (pokeHex . fromIntegral)

-- | The bytes in this machine's order, little-endian, big-endian, and as hexadecimal digits.
word32Host, word32LE, word32BE, word32HexFixed :: FixedPrim Word32
{-# INLINE word32Host #-}
word32Host = storableToF
{-# INLINE word32LE #-}
word32LE = storableToF
{-# INLINE word32BE #-}
word32BE = byteSwap32 >$< storableToF
{-# INLINE word32HexFixed #-}
word32HexFixed = hexFixed 8

-- | In decimal, and in hexadecimal.
word32Dec, word32Hex :: BoundedPrim Word32
{-# INLINE word32Dec #-}
word32Dec = boundedPrim 10 (pokeDecimal . fromIntegral)
{-# INLINE word32Hex #-}
word32Hex = boundedPrim 8 (pokeHex . fromIntegral)

-- | The bytes in this machine's order, little-endian, big-endian, and as hexadecimal digits.
word64Host, word64LE, word64BE, word64HexFixed :: FixedPrim Word64
{-# INLINE word64Host #-}
word64Host = storableToF
{-# INLINE word64LE #-}
word64LE = storableToF
{-# INLINE word64BE #-}
word64BE = byteSwap64 >$< storableToF
{-# INLINE word64HexFixed #-}
word64HexFixed = hexFixed 16

-- | In decimal, and in hexadecimal.
word64Dec, word64Hex :: BoundedPrim Word64
{-# INLINE word64Dec #-}
word64Dec = boundedPrim 20 (pokeDecimal . fromIntegral)
{-# INLINE word64Hex #-}
word64Hex = boundedPrim 16 (pokeHex . fromIntegral)

-- | The bytes as they are in memory.
wordHost :: FixedPrim Word
{-# INLINE wordHost #-}
wordHost = storableToF

-- | In decimal, and in hexadecimal.
wordDec, wordHex :: BoundedPrim Word
{-# INLINE wordDec #-}
wordDec = boundedPrim 20 pokeDecimal
{-# INLINE wordHex #-}
wordHex = boundedPrim 16 pokeHex

-- | The byte, as it is and as two hexadecimal digits.
int8, int8HexFixed :: FixedPrim Int8
{-# INLINE int8 #-}
int8 = storableToF
{-# INLINE int8HexFixed #-}
int8HexFixed = hexFixed 2

-- | In decimal.
int8Dec :: BoundedPrim Int8
{-# INLINE int8Dec #-}
int8Dec = boundedPrim 4 (pokeSigned . fromIntegral)

-- | The bytes in this machine's order, little-endian, big-endian, and as hexadecimal digits.
int16Host, int16LE, int16BE, int16HexFixed :: FixedPrim Int16
{-# INLINE int16Host #-}
int16Host = storableToF
{-# INLINE int16LE #-}
int16LE = storableToF
{-# INLINE int16BE #-}
int16BE = fromIntegral >$< word16BE
{-# INLINE int16HexFixed #-}
int16HexFixed = hexFixed 4

-- | In decimal.
int16Dec :: BoundedPrim Int16
{-# INLINE int16Dec #-}
int16Dec = boundedPrim 6 (pokeSigned . fromIntegral)

-- | The bytes in this machine's order, little-endian, big-endian, and as hexadecimal digits.
int32Host, int32LE, int32BE, int32HexFixed :: FixedPrim Int32
{-# INLINE int32Host #-}
int32Host = storableToF
{-# INLINE int32LE #-}
int32LE = storableToF
{-# INLINE int32BE #-}
int32BE = fromIntegral >$< word32BE
{-# INLINE int32HexFixed #-}
int32HexFixed = hexFixed 8

-- | In decimal.
int32Dec :: BoundedPrim Int32
{-# INLINE int32Dec #-}
int32Dec = boundedPrim 11 (pokeSigned . fromIntegral)

-- | The bytes in this machine's order, little-endian, big-endian, and as hexadecimal digits.
int64Host, int64LE, int64BE, int64HexFixed :: FixedPrim Int64
{-# INLINE int64Host #-}
int64Host = storableToF
{-# INLINE int64LE #-}
int64LE = storableToF
{-# INLINE int64BE #-}
int64BE = fromIntegral >$< word64BE
{-# INLINE int64HexFixed #-}
int64HexFixed = hexFixed 16

-- | In decimal.
int64Dec :: BoundedPrim Int64
{-# INLINE int64Dec #-}
int64Dec = boundedPrim 20 (pokeSigned . fromIntegral)

-- | The bytes as they are in memory.
intHost :: FixedPrim Int
{-# INLINE intHost #-}
intHost = storableToF

-- | In decimal.
intDec :: BoundedPrim Int
{-# INLINE intDec #-}
intDec = boundedPrim 20 pokeSigned

-- | The bytes in this machine's order, little-endian, big-endian, and as hexadecimal digits.
floatHost, floatLE, floatBE, floatHexFixed :: FixedPrim Float
{-# INLINE floatHost #-}
floatHost = castFloatToWord32 >$< word32Host
{-# INLINE floatLE #-}
floatLE = castFloatToWord32 >$< word32LE
{-# INLINE floatBE #-}
floatBE = castFloatToWord32 >$< word32BE
{-# INLINE floatHexFixed #-}
floatHexFixed = castFloatToWord32 >$< word32HexFixed

-- | The bytes in this machine's order, little-endian, big-endian, and as hexadecimal digits.
doubleHost, doubleLE, doubleBE, doubleHexFixed :: FixedPrim Double
{-# INLINE doubleHost #-}
doubleHost = castDoubleToWord64 >$< word64Host
{-# INLINE doubleLE #-}
doubleLE = castDoubleToWord64 >$< word64LE
{-# INLINE doubleBE #-}
doubleBE = castDoubleToWord64 >$< word64BE
{-# INLINE doubleHexFixed #-}
doubleHexFixed = castDoubleToWord64 >$< word64HexFixed
