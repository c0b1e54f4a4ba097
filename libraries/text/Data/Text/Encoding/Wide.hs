-- | UTF-16 and UTF-32, on lists.
module Data.Text.Encoding.Wide (Order (..), decode16, decode32, encode16, encode32) where

import Data.Bits
import Data.Char (chr, ord)
import Data.Text.Encoding.Error
import Data.Word (Word8)
import Prelude

-- | A byte order.
data Order = LE | BE
  deriving (Eq, Show)

-- | The value of the first so many bytes, and the rest.
unit :: Order -> Int -> [Word8] -> Maybe (Int, [Word8])
unit order width bytes = case splitAt width bytes of
  (first, rest) | length first == width -> Just (foldl (\n b -> 256 * n + fromIntegral b) 0 (arrange order first), rest)
  _ -> Nothing

arrange :: Order -> [a] -> [a]
arrange order = if order == BE then id else reverse

decodeBy :: String -> Order -> ([Word8] -> Maybe (Int, [Word8])) -> OnDecodeError -> [Word8] -> String
decodeBy bits order next handler = go
  where
    go [] = []
    go bytes@(_ : rest) = case next bytes of
      Just (code, later) -> chr code : go later
      Nothing -> maybe id (:) (handler problem Nothing) (go rest)
    problem =
      "Data.Text.Internal.Encoding.Fusion.streamUtf" ++ bits ++ show order
        ++ ": Invalid UTF-" ++ bits ++ show order ++ " stream"

-- | Decodes bytes. After an error, decoding goes on from the next byte.
decode16, decode32 :: Order -> OnDecodeError -> [Word8] -> String
decode16 order = decodeBy "16" order $ \bytes -> unit order 2 bytes >>= \found@(high, rest) -> case high .&. 0xFC00 of
  0xD800 -> unit order 2 rest >>= \(low, later) ->
    if low .&. 0xFC00 == 0xDC00 then Just (0x10000 + shiftL (high - 0xD800) 10 + low - 0xDC00, later) else Nothing
  0xDC00 -> Nothing
  _ -> Just found
decode32 order = decodeBy "32" order $ \bytes -> unit order 4 bytes >>= \found@(code, _) ->
  if code < 0xD800 || code > 0xDFFF && code <= 0x10FFFF then Just found else Nothing

-- | Encodes characters.
encode16, encode32 :: Order -> String -> [Word8]
encode16 order = concatMap (concatMap (bytesOf order 2) . units . ord)
  where
    units code = if code < 0x10000 then [code] else [0xD7C0 + shiftR code 10, 0xDC00 + code .&. 0x3FF]
encode32 order = concatMap (bytesOf order 4 . ord)

bytesOf :: Order -> Int -> Int -> [Word8]
bytesOf order width n = arrange order [fromIntegral (shiftR n (8 * i)) | i <- [width - 1, width - 2 .. 0]]
