-- | Converting between strict text and bytes. A decoder with no handler raises an exception on bad input.
module Data.Text.Encoding
  ( Decoding (..), Utf8State, StrictBuilder
  , decodeUtf8, decodeUtf8Lenient, decodeLatin1, decodeUtf8', decodeUtf8With, streamDecodeUtf8
  , streamDecodeUtf8With, startUtf8State, strictBuilderToText, textToStrictBuilder, validateUtf8Chunk
  , validateUtf8More, decodeUtf8Chunk, decodeUtf8More, decodeASCIIPrefix, decodeASCII', decodeASCII, encodeUtf8
  , encodeUtf8Builder, encodeUtf8BuilderEscaped, decodeUtf16LE, decodeUtf16BE, decodeUtf16LEWith, decodeUtf16BEWith
  , encodeUtf16LE, encodeUtf16BE, decodeUtf32LE, decodeUtf32BE, decodeUtf32LEWith, decodeUtf32BEWith, encodeUtf32LE
  , encodeUtf32BE
  ) where

import Control.Exception (evaluate, try)
import Control.Monad.ST.Unsafe (unsafeSTToIO)
import Data.ByteString (ByteString)
import Data.ByteString qualified as Bytes
import Data.ByteString.Builder (Builder, byteString)
import Data.ByteString.Builder.Prim qualified as Prim
import Data.ByteString.Internal (ByteString (BS), reading, unsafeCreate, unsafeWithForeignPtr, w2c)
import Data.Monoid (Endo (..))
import Data.Text qualified as Text
import Data.Text.Array qualified as Array
import Data.Text.Encoding.Error
import Data.Text.Encoding.Wide
import Data.Text.Internal
import Data.Text.Internal.Encoding.Utf8 (utf8LengthByLeader)
import Foreign (Ptr, Word8)
import GHC.Stack (HasCallStack)
import Prelude
import System.IO.Unsafe (unsafeDupablePerformIO)

foreign import ccall unsafe "rhc_utf8_valid_prefix" validPrefix :: Ptr Word8 -> Int -> Int -> IO Int

-- The text of bytes that are known to be UTF-8.
trusted :: ByteString -> Text
trusted (BS _ 0) = empty
trusted (BS pointer size) = unsafeDupablePerformIO $ unsafeWithForeignPtr pointer $ \p -> unsafeSTToIO $
  Array.new size >>= \target -> Array.copyFromPointer target 0 p size >> finish target size

validLength :: ByteString -> Int
validLength bytes = if Bytes.null bytes then 0 else reading bytes (\p -> validPrefix p 0 (Bytes.length bytes))

-- Whether some bytes that are no character could be the start of one. Between them, these fillers suit any first byte.
isUnfinished :: ByteString -> Bool
isUnfinished bytes = Bytes.null bytes || Bytes.length bytes < width && width <= 4 && any completes [0x80, 0xA0]
  where
    width = utf8LengthByLeader (Bytes.head bytes)
    completes = Bytes.isValidUtf8 . (bytes <>) . Bytes.replicate (width - Bytes.length bytes)

-- * UTF-8

-- | Decodes UTF-8; 'decodeUtf8Lenient' puts U+FFFD for each bad byte. 'decodeLatin1' takes each byte for a character.
decodeUtf8, decodeUtf8Lenient, decodeLatin1 :: ByteString -> Text
decodeUtf8 = decodeUtf8With strictDecode
decodeUtf8Lenient = decodeUtf8With lenientDecode
decodeLatin1 bytes =
  unfoldWithin (Bytes.length bytes) (\i -> (\byte -> (w2c byte, i + 1)) <$> Bytes.indexMaybe bytes i) 0

-- | Decodes UTF-8, or gives the error.
decodeUtf8' :: ByteString -> Either UnicodeException Text
decodeUtf8' = unsafeDupablePerformIO . try . evaluate . decodeUtf8

-- | Decodes UTF-8, with a handler for each bad byte.
decodeUtf8With :: OnDecodeError -> ByteString -> Text
decodeUtf8With handler = fst . decodeUntil Bytes.null handler

-- Decodes until what is left, after some valid bytes, satisfies a predicate.
decodeUntil :: (ByteString -> Bool) -> OnDecodeError -> ByteString -> (Text, ByteString)
decodeUntil stops handler = go []
  where
    go pieces bytes = case Bytes.splitAt (validLength bytes) bytes of
      (valid, rest)
        | stops rest -> let !whole = mconcat (reverse (trusted valid : pieces)) in (whole, rest)
        | otherwise ->
            let !substitute = maybe empty Text.singleton (handler problem (Just (Bytes.head rest)))
             in go (substitute : trusted valid : pieces) (Bytes.drop 1 rest)
    problem = "Data.Text.Encoding: Invalid UTF-8 stream"

-- | Text so far, the bytes of a character that is not finished, and how to go on.
data Decoding = Some !Text !ByteString (ByteString -> Decoding)

instance Show Decoding where
  showsPrec context (Some decoded pending _) = showParen (context > 10) $
    showString "Some " . showsPrec 11 decoded . showChar ' ' . showsPrec 11 pending . showString " _"

-- | Decodes UTF-8 that comes in pieces.
streamDecodeUtf8 :: ByteString -> Decoding
streamDecodeUtf8 = streamDecodeUtf8With strictDecode

-- | 'streamDecodeUtf8' with a handler for each bad byte.
streamDecodeUtf8With :: OnDecodeError -> ByteString -> Decoding
streamDecodeUtf8With handler bytes = case decodeUntil isUnfinished handler bytes of
  (decoded, pending) -> Some decoded pending (streamDecodeUtf8With handler . (pending <>))

-- | The bytes of a character that is not finished.
newtype Utf8State = Utf8State ByteString
  deriving (Show)

-- | Pieces of a text.
newtype StrictBuilder = StrictBuilder (Endo [Text])
  deriving (Semigroup, Monoid)

-- | The state between characters.
startUtf8State :: Utf8State
startUtf8State = Utf8State Bytes.empty

-- | Joins the pieces.
strictBuilderToText :: StrictBuilder -> Text
strictBuilderToText (StrictBuilder pieces) = mconcat (appEndo pieces [])

-- | One piece.
textToStrictBuilder :: Text -> StrictBuilder
textToStrictBuilder piece = StrictBuilder (Endo (piece :))

-- | Where the last whole character ends, and the state to go on from unless what follows it is invalid.
validateUtf8Chunk :: ByteString -> (Int, Maybe Utf8State)
validateUtf8Chunk = validateUtf8More startUtf8State

-- | 'validateUtf8Chunk' from a state. The offset is negative if the unfinished character stays so.
validateUtf8More :: Utf8State -> ByteString -> (Int, Maybe Utf8State)
validateUtf8More (Utf8State pending) bytes =
  (valid - Bytes.length pending, if isUnfinished rest then Just (Utf8State rest) else Nothing)
  where
    whole = pending <> bytes
    valid = validLength whole
    rest = Bytes.drop valid whole

-- | The whole characters, the bytes after them, and the state to go on from unless those are invalid.
decodeUtf8Chunk :: ByteString -> (StrictBuilder, ByteString, Maybe Utf8State)
decodeUtf8Chunk = decodeUtf8More startUtf8State

-- | 'decodeUtf8Chunk' from a state.
decodeUtf8More :: Utf8State -> ByteString -> (StrictBuilder, ByteString, Maybe Utf8State)
decodeUtf8More state@(Utf8State pending) bytes = case validateUtf8More state bytes of
  (valid, next)
    | valid <= 0 -> (mempty, bytes, next)
    | otherwise -> (textToStrictBuilder (trusted (pending <> Bytes.take valid bytes)), Bytes.drop valid bytes, next)

-- | The text of the leading ASCII bytes, and the rest.
decodeASCIIPrefix :: ByteString -> (Text, ByteString)
decodeASCIIPrefix bytes = case Bytes.span (< 0x80) bytes of (ascii, rest) -> (trusted ascii, rest)

-- | The text, if all the bytes are ASCII.
decodeASCII' :: ByteString -> Maybe Text
decodeASCII' bytes =
  case decodeASCIIPrefix bytes of (decoded, rest) -> if Bytes.null rest then Just decoded else Nothing

-- | The text of bytes that must all be ASCII.
decodeASCII :: HasCallStack => ByteString -> Text
decodeASCII bytes = case decodeASCIIPrefix bytes of
  (decoded, rest) -> maybe decoded (refuse (Text.length decoded) . fst) (Bytes.uncons rest)
  where
    refuse position byte =
      error ("decodeASCII: detected non-ASCII codepoint " ++ show byte ++ " at position " ++ show position)

-- | The bytes of UTF-8.
encodeUtf8 :: Text -> ByteString
encodeUtf8 (Text array offset size) = unsafeCreate size (\p -> unsafeSTToIO (Array.copyToPointer array offset p size))

-- | 'encodeUtf8' as a builder.
encodeUtf8Builder :: Text -> Builder
encodeUtf8Builder = byteString . encodeUtf8

-- | 'encodeUtf8Builder' with a given encoding for ASCII characters.
encodeUtf8BuilderEscaped :: Prim.BoundedPrim Word8 -> Text -> Builder
{-# INLINE encodeUtf8BuilderEscaped #-}
encodeUtf8BuilderEscaped escape =
  Prim.primMapByteStringBounded (Prim.condB (< 0x80) escape (Prim.liftFixedToBounded Prim.word8)) . encodeUtf8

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
