{-# LANGUAGE Unsafe #-}

-- | The arithmetic of UTF-16.
module Data.Text.Internal.Encoding.Utf16 (chr2, validate1, validate2) where

import Data.Bits
import Data.Word
import GHC.Base (unsafeChr)
import Prelude

-- | The character of a pair of surrogates.
chr2 :: Word16 -> Word16 -> Char
chr2 high low = unsafeChr (0x10000 + unsafeShiftL (fromIntegral high - 0xD800) 10 + fromIntegral low - 0xDC00)

-- | Whether a unit is a character by itself.
validate1 :: Word16 -> Bool
validate1 unit = unit .&. 0xF800 /= 0xD800

-- | Whether two units are a pair of surrogates.
validate2 :: Word16 -> Word16 -> Bool
validate2 high low = high .&. 0xFC00 == 0xD800 && low .&. 0xFC00 == 0xDC00
