-- | Converting between lazy text and lazy bytes. A decoder with no handler raises an exception on bad input.
module Data.Text.Lazy.Encoding
  ( decodeUtf8, decodeLatin1, decodeASCII, decodeUtf8', decodeUtf8With, encodeUtf8, encodeUtf8Builder
  , encodeUtf8BuilderEscaped, decodeUtf16LE, decodeUtf16BE, decodeUtf16LEWith, decodeUtf16BEWith, encodeUtf16LE
  , encodeUtf16BE, decodeUtf32LE, decodeUtf32BE, decodeUtf32LEWith, decodeUtf32BEWith, encodeUtf32LE, encodeUtf32BE
  ) where

import Control.DeepSeq (force)
import Control.Exception (evaluate, try)
import Data.ByteString.Builder (Builder)
import Data.ByteString.Builder.Prim (BoundedPrim)
import Data.ByteString.Lazy (ByteString)
import Data.ByteString.Lazy qualified as Bytes
import Data.Text.Encoding qualified as Strict
import Data.Text.Encoding.Error
import Data.Text.Encoding.Wide
import Data.Text.Lazy (Text, foldrChunks, fromChunks, pack, toChunks, unpack)
import Data.Word (Word8)
import Prelude
import System.IO.Unsafe (unsafeDupablePerformIO)

-- | Decodes UTF-8, Latin-1 or ASCII.
decodeUtf8, decodeLatin1, decodeASCII :: ByteString -> Text
decodeUtf8 = decodeUtf8With strictDecode
decodeLatin1 = fromChunks . map Strict.decodeLatin1 . Bytes.toChunks
decodeASCII = fromChunks . map Strict.decodeASCII . Bytes.toChunks

-- | Decodes all the UTF-8, or gives the error.
decodeUtf8' :: ByteString -> Either UnicodeException Text
decodeUtf8' = unsafeDupablePerformIO . try . evaluate . force . decodeUtf8

-- | Decodes UTF-8, with a handler for each bad byte.
decodeUtf8With :: OnDecodeError -> ByteString -> Text
decodeUtf8With handler = fromChunks . go mempty . Bytes.toChunks
  where
    go pending [] = [Strict.decodeUtf8With handler pending]
    go pending (piece : rest) = case Strict.streamDecodeUtf8With handler (pending <> piece) of
      Strict.Some decoded unfinished _ -> decoded : go unfinished rest

-- | The bytes of UTF-8.
encodeUtf8 :: Text -> ByteString
encodeUtf8 = Bytes.fromChunks . map Strict.encodeUtf8 . toChunks

-- | 'encodeUtf8' as a builder.
encodeUtf8Builder :: Text -> Builder
encodeUtf8Builder = foldrChunks ((<>) . Strict.encodeUtf8Builder) mempty

-- | 'encodeUtf8Builder' with a given encoding for ASCII characters.
encodeUtf8BuilderEscaped :: BoundedPrim Word8 -> Text -> Builder
{-# INLINE encodeUtf8BuilderEscaped #-}
encodeUtf8BuilderEscaped escape = foldrChunks ((<>) . Strict.encodeUtf8BuilderEscaped escape) mempty

-- * UTF-16 and UTF-32

-- | Decodes UTF-16, little-endian or big-endian.
decodeUtf16LE, decodeUtf16BE :: ByteString -> Text
decodeUtf16LE = decodeUtf16LEWith strictDecode
decodeUtf16BE = decodeUtf16BEWith strictDecode

-- | The same, with a handler for bad bytes.
decodeUtf16LEWith, decodeUtf16BEWith :: OnDecodeError -> ByteString -> Text
decodeUtf16LEWith handler = pack . decode16 LE handler . Bytes.unpack
decodeUtf16BEWith handler = pack . decode16 BE handler . Bytes.unpack

-- | The bytes of UTF-16, little-endian or big-endian.
encodeUtf16LE, encodeUtf16BE :: Text -> ByteString
encodeUtf16LE = Bytes.pack . encode16 LE . unpack
encodeUtf16BE = Bytes.pack . encode16 BE . unpack

-- | Decodes UTF-32, little-endian or big-endian.
decodeUtf32LE, decodeUtf32BE :: ByteString -> Text
decodeUtf32LE = decodeUtf32LEWith strictDecode
decodeUtf32BE = decodeUtf32BEWith strictDecode

-- | The same, with a handler for bad bytes.
decodeUtf32LEWith, decodeUtf32BEWith :: OnDecodeError -> ByteString -> Text
decodeUtf32LEWith handler = pack . decode32 LE handler . Bytes.unpack
decodeUtf32BEWith handler = pack . decode32 BE handler . Bytes.unpack

-- | The bytes of UTF-32, little-endian or big-endian.
encodeUtf32LE, encodeUtf32BE :: Text -> ByteString
encodeUtf32LE = Bytes.pack . encode32 LE . unpack
encodeUtf32BE = Bytes.pack . encode32 BE . unpack
