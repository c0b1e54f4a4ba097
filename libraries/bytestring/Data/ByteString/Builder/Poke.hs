-- | Writing characters and numbers to memory that has room. Each function gives the address after them.
module Data.ByteString.Builder.Poke (pokeUtf8, pokeSigned, pokeDecimal, pokeHex, pokeHexDigits) where

import Data.Char (ord)
import Foreign
import Prelude

-- | A character in UTF-8.
pokeUtf8 :: Char -> Ptr Word8 -> IO (Ptr Word8)
{-# INLINE pokeUtf8 #-}
pokeUtf8 c p = if c < '\x80' then (p `plusPtr` 1) <$ poke p (fromIntegral (ord c)) else pokeWide (ord c) p

pokeWide :: Int -> Ptr Word8 -> IO (Ptr Word8)
pokeWide code p = (p `plusPtr` (trailing + 1)) <$ go trailing code
  where
    trailing = 1 + fromEnum (code >= 0x800) + fromEnum (code >= 0x10000)
    go 0 bits = poke p (fromIntegral (unsafeShiftR 0xF80 trailing .|. bits))
    go i bits = pokeElemOff p i (fromIntegral (0x80 .|. bits .&. 0x3F)) >> go (i - 1) (unsafeShiftR bits 6)

-- | A number in decimal, with a minus sign if it is negative.
pokeSigned :: Int -> Ptr Word8 -> IO (Ptr Word8)
pokeSigned n p
  | n < 0 = poke p 45 >> pokeDecimal (fromIntegral (negate n)) (p `plusPtr` 1)
  | otherwise = pokeDecimal (fromIntegral n) p

-- | A number in decimal, or in lower-case hexadecimal.
pokeDecimal, pokeHex :: Word -> Ptr Word8 -> IO (Ptr Word8)
pokeDecimal number p = (p `plusPtr` width) <$ go (width - 1) number
  where
    width = measure 1 10
    measure :: Int -> Word -> Int
    measure count bound = if count == 20 || number < bound then count else measure (count + 1) (10 * bound)
    go i n = case quotRem n 10 of
      (higher, digit) -> pokeElemOff p i (fromIntegral (48 + digit)) >> if i == 0 then pure () else go (i - 1) higher
pokeHex number = pokeHexDigits ((67 - countLeadingZeros (number .|. 1)) `quot` 4) number

-- | The lowest so many hexadecimal digits of a number.
pokeHexDigits :: Int -> Word -> Ptr Word8 -> IO (Ptr Word8)
pokeHexDigits 0 !_ !p = pure p
pokeHexDigits count number p =
  poke p (digit + if digit < 10 then 48 else 87) >> pokeHexDigits (count - 1) number (p `plusPtr` 1)
  where
    digit = fromIntegral (unsafeShiftR number (4 * (count - 1)) .&. 15)
