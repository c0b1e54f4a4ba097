-- | Making byte strings from many small pieces.
module Data.ByteString.Builder
  ( Builder, toLazyByteString, hPutBuilder, byteString, lazyByteString, shortByteString, stringUtf8
  , module Data.ByteString.Builder.RealFloat
  , writeFile, char7, char8, charUtf8, string7, string8, integerDec, byteStringHex, lazyByteStringHex, word8
  , word8HexFixed, word8Dec, word8Hex, word16LE, word16BE, word16HexFixed, word16Dec, word16Hex, word32LE, word32BE
  , word32HexFixed, word32Dec, word32Hex, word64LE, word64BE, word64HexFixed, word64Dec, word64Hex, wordDec
  , wordHex, int8, int8HexFixed, int8Dec, int16LE, int16BE, int16HexFixed, int16Dec, int32LE, int32BE
  , int32HexFixed, int32Dec, int64LE, int64BE, int64HexFixed, int64Dec, intDec, floatLE, floatBE, floatHexFixed
  , doubleLE, doubleBE, doubleHexFixed
  ) where

import Data.ByteString qualified as Strict
import Data.ByteString.Builder.Internal
import Data.ByteString.Builder.Prim qualified as Prim
import Data.ByteString.Builder.RealFloat
import Data.ByteString.Lazy qualified as Lazy
import Data.Int
import Data.Word
import Prelude hiding (writeFile)
import System.IO (IOMode (WriteMode), withBinaryFile)

-- | Replaces the bytes of a file.
writeFile :: FilePath -> Builder -> IO ()
writeFile path source = withBinaryFile path WriteMode (`hPutBuilder` source)

-- | A character as its low seven bits, its low eight, or in UTF-8.
char7, char8, charUtf8 :: Char -> Builder
{-# INLINE char7 #-}
char7 = Prim.primFixed Prim.char7
{-# INLINE char8 #-}
char8 = Prim.primFixed Prim.char8
{-# INLINE charUtf8 #-}
charUtf8 = Prim.primBounded Prim.charUtf8

-- | 'char7' or 'char8' for each character.
string7, string8 :: String -> Builder
string7 = Prim.primMapListFixed Prim.char7
string8 = Prim.primMapListFixed Prim.char8

-- | A number in decimal.
integerDec :: Integer -> Builder
integerDec n = if abs n < 2 ^ (63 :: Int) then intDec (fromInteger n) else string7 (show n)

-- | Two hexadecimal digits for each byte.
byteStringHex :: Strict.ByteString -> Builder
byteStringHex = Prim.primMapByteStringFixed Prim.word8HexFixed

-- | Two hexadecimal digits for each byte.
lazyByteStringHex :: Lazy.ByteString -> Builder
lazyByteStringHex = Prim.primMapLazyByteStringFixed Prim.word8HexFixed

-- | The byte, as it is and as two hexadecimal digits.
word8, word8HexFixed :: Word8 -> Builder
{-# INLINE word8 #-}
word8 = Prim.primFixed Prim.word8
{-# INLINE word8HexFixed #-}
word8HexFixed = Prim.primFixed Prim.word8HexFixed

-- | In decimal, and in hexadecimal.
word8Dec, word8Hex :: Word8 -> Builder
{-# INLINE word8Dec #-}
word8Dec = Prim.primBounded Prim.word8Dec
{-# INLINE word8Hex #-}
word8Hex = Prim.primBounded Prim.word8Hex

-- | The bytes little-endian, big-endian, and as hexadecimal digits.
word16LE, word16BE, word16HexFixed :: Word16 -> Builder
{-# INLINE word16LE #-}
word16LE = Prim.primFixed Prim.word16LE
{-# INLINE word16BE #-}
word16BE = Prim.primFixed Prim.word16BE
{-# INLINE word16HexFixed #-}
word16HexFixed = Prim.primFixed Prim.word16HexFixed

-- | In decimal, and in hexadecimal.
word16Dec, word16Hex :: Word16 -> Builder
{-# INLINE word16Dec #-}
word16Dec = Prim.primBounded Prim.word16Dec
{-# INLINE word16Hex #-}
word16Hex = Prim.primBounded Prim.word16Hex

-- | The bytes little-endian, big-endian, and as hexadecimal digits.
word32LE, word32BE, word32HexFixed :: Word32 -> Builder
{-# INLINE word32LE #-}
word32LE = Prim.primFixed Prim.word32LE
{-# INLINE word32BE #-}
word32BE = Prim.primFixed Prim.word32BE
{-# INLINE word32HexFixed #-}
word32HexFixed = Prim.primFixed Prim.word32HexFixed

-- | In decimal, and in hexadecimal.
word32Dec, word32Hex :: Word32 -> Builder
{-# INLINE word32Dec #-}
word32Dec = Prim.primBounded Prim.word32Dec
{-# INLINE word32Hex #-}
word32Hex = Prim.primBounded Prim.word32Hex

-- | The bytes little-endian, big-endian, and as hexadecimal digits.
word64LE, word64BE, word64HexFixed :: Word64 -> Builder
{-# INLINE word64LE #-}
word64LE = Prim.primFixed Prim.word64LE
{-# INLINE word64BE #-}
word64BE = Prim.primFixed Prim.word64BE
{-# INLINE word64HexFixed #-}
word64HexFixed = Prim.primFixed Prim.word64HexFixed

-- | In decimal, and in hexadecimal.
word64Dec, word64Hex :: Word64 -> Builder
{-# INLINE word64Dec #-}
word64Dec = Prim.primBounded Prim.word64Dec
{-# INLINE word64Hex #-}
word64Hex = Prim.primBounded Prim.word64Hex

-- | In decimal, and in hexadecimal.
wordDec, wordHex :: Word -> Builder
{-# INLINE wordDec #-}
wordDec = Prim.primBounded Prim.wordDec
{-# INLINE wordHex #-}
wordHex = Prim.primBounded Prim.wordHex

-- | The byte, as it is and as two hexadecimal digits.
int8, int8HexFixed :: Int8 -> Builder
{-# INLINE int8 #-}
int8 = Prim.primFixed Prim.int8
{-# INLINE int8HexFixed #-}
int8HexFixed = Prim.primFixed Prim.int8HexFixed

-- | In decimal.
int8Dec :: Int8 -> Builder
{-# INLINE int8Dec #-}
int8Dec = Prim.primBounded Prim.int8Dec

-- | The bytes little-endian, big-endian, and as hexadecimal digits.
int16LE, int16BE, int16HexFixed :: Int16 -> Builder
{-# INLINE int16LE #-}
int16LE = Prim.primFixed Prim.int16LE
{-# INLINE int16BE #-}
int16BE = Prim.primFixed Prim.int16BE
{-# INLINE int16HexFixed #-}
int16HexFixed = Prim.primFixed Prim.int16HexFixed

-- | In decimal.
int16Dec :: Int16 -> Builder
{-# INLINE int16Dec #-}
int16Dec = Prim.primBounded Prim.int16Dec

-- | The bytes little-endian, big-endian, and as hexadecimal digits.
int32LE, int32BE, int32HexFixed :: Int32 -> Builder
{-# INLINE int32LE #-}
int32LE = Prim.primFixed Prim.int32LE
{-# INLINE int32BE #-}
int32BE = Prim.primFixed Prim.int32BE
{-# INLINE int32HexFixed #-}
int32HexFixed = Prim.primFixed Prim.int32HexFixed

-- | In decimal.
int32Dec :: Int32 -> Builder
{-# INLINE int32Dec #-}
int32Dec = Prim.primBounded Prim.int32Dec

-- | The bytes little-endian, big-endian, and as hexadecimal digits.
int64LE, int64BE, int64HexFixed :: Int64 -> Builder
{-# INLINE int64LE #-}
int64LE = Prim.primFixed Prim.int64LE
{-# INLINE int64BE #-}
int64BE = Prim.primFixed Prim.int64BE
{-# INLINE int64HexFixed #-}
int64HexFixed = Prim.primFixed Prim.int64HexFixed

-- | In decimal.
int64Dec :: Int64 -> Builder
{-# INLINE int64Dec #-}
int64Dec = Prim.primBounded Prim.int64Dec

-- | In decimal.
intDec :: Int -> Builder
{-# INLINE intDec #-}
intDec = Prim.primBounded Prim.intDec

-- | The bytes little-endian, big-endian, and as hexadecimal digits.
floatLE, floatBE, floatHexFixed :: Float -> Builder
{-# INLINE floatLE #-}
floatLE = Prim.primFixed Prim.floatLE
{-# INLINE floatBE #-}
floatBE = Prim.primFixed Prim.floatBE
{-# INLINE floatHexFixed #-}
floatHexFixed = Prim.primFixed Prim.floatHexFixed

-- | The bytes little-endian, big-endian, and as hexadecimal digits.
doubleLE, doubleBE, doubleHexFixed :: Double -> Builder
{-# INLINE doubleLE #-}
doubleLE = Prim.primFixed Prim.doubleLE
{-# INLINE doubleBE #-}
doubleBE = Prim.primFixed Prim.doubleBE
{-# INLINE doubleHexFixed #-}
doubleHexFixed = Prim.primFixed Prim.doubleHexFixed
