{-# LANGUAGE Unsafe #-}

-- | Characters, with no checks of range or of room.
module Data.Text.Internal.Unsafe.Char (ord, unsafeChr8, unsafeChr16, unsafeChr32, unsafeWrite) where

import Control.Monad.ST (ST)
import Data.Text.Array (MArray)
import Data.Text.Internal (writeChar)
import Data.Word
import GHC.Base (ord, unsafeChr)
import Prelude

-- | The character with a code.
unsafeChr8 :: Word8 -> Char
unsafeChr8 = unsafeChr . fromIntegral

-- | The character with a code.
unsafeChr16 :: Word16 -> Char
unsafeChr16 = unsafeChr . fromIntegral

-- | The character with a code.
unsafeChr32 :: Word32 -> Char
unsafeChr32 = unsafeChr . fromIntegral

-- | Writes a character at an offset, and gives its width.
unsafeWrite :: MArray s -> Int -> Char -> ST s Int
unsafeWrite = writeChar
