-- | Reading decimal numbers from strict or lazy bytes.
module Data.ByteString.Digits (readIntWith, readIntegerWith) where

import Data.ByteString qualified as Strict
import Data.Word (Word8)
import Prelude

type Uncons bytes = bytes -> Maybe (Word8, bytes)

-- | Passes on whether a number is negative and the bytes from its first digit, if there is one.
signed :: Uncons bytes -> (Bool -> bytes -> Maybe a) -> bytes -> Maybe a
{-# INLINE signed #-}
signed uncons digits bytes = uncons bytes >>= \(first, rest) ->
  let start = if first == 43 || first == 45 then rest else bytes
   in uncons start >>= \(digit, _) -> if digit - 48 < 10 then digits (first == 45) start else Nothing

-- | An optional sign and digits. If they are too many for an 'Int' it fails, or wraps around if the flag is set.
readIntWith :: Bool -> Uncons bytes -> bytes -> Maybe (Int, bytes)
{-# INLINE readIntWith #-}
readIntWith wraps uncons = signed uncons (`go` (0 :: Word))
  where
    go !negative !total bytes = case uncons bytes of
      Just (byte, rest) | byte - 48 < 10 ->
        if not wraps && total > 922337203685477580
          then Nothing
          else go negative (10 * total + fromIntegral (byte - 48)) rest
      _ | not wraps && total > fromIntegral (maxBound :: Int) + fromIntegral (fromEnum negative) -> Nothing
        | otherwise -> let !n = fromIntegral (if negative then negate total else total) in Just (n, bytes)

-- | An optional sign and digits, given also how to take the leading digits as a strict string.
readIntegerWith :: Uncons bytes -> (bytes -> (Strict.ByteString, bytes)) -> bytes -> Maybe (Integer, bytes)
{-# INLINE readIntegerWith #-}
readIntegerWith uncons leading = signed uncons $ \negative bytes -> case leading bytes of
  (digits, rest) -> let !n = value digits in Just (if negative then negate n else n, rest)

-- | Long numbers are built from halves, so that reading them is not quadratic.
value :: Strict.ByteString -> Integer
value digits
  | Strict.length digits <= 18 =
      toInteger (Strict.foldl' (\n byte -> 10 * n + fromIntegral byte - 48) (0 :: Int) digits)
  | otherwise = value (Strict.dropEnd low digits) * 10 ^ low + value (Strict.takeEnd low digits)
  where
    low = Strict.length digits `quot` 2
