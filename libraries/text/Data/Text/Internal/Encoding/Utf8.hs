{-# LANGUAGE Unsafe #-}

-- | The arithmetic of UTF-8. The bytes must be valid.
module Data.Text.Internal.Encoding.Utf8
  ( utf8Length, utf8LengthByLeader, chr2, chr3, chr4, ord2, ord3, ord4
  ) where

import Data.Bits
import Data.Word
import GHC.Base (ord, unsafeChr)
import Prelude

-- | The number of bytes in a character.
utf8Length :: Char -> Int
{-# INLINE utf8Length #-}
utf8Length c = 1 + fromEnum (c >= '\x80') + fromEnum (c >= '\x800') + fromEnum (c >= '\x10000')

-- | The number of bytes in a character, from the first.
utf8LengthByLeader :: Word8 -> Int
{-# INLINE utf8LengthByLeader #-}
utf8LengthByLeader byte = if byte < 0x80 then 1 else countLeadingZeros (complement byte)

followedBy :: Int -> Word8 -> Int
{-# INLINE followedBy #-}
followedBy bits byte = unsafeShiftL bits 6 .|. fromIntegral byte .&. 0x3F

-- | The character of two bytes.
chr2 :: Word8 -> Word8 -> Char
chr2 a b = unsafeChr ((fromIntegral a .&. 0x1F) `followedBy` b)

-- | The character of three bytes.
chr3 :: Word8 -> Word8 -> Word8 -> Char
chr3 a b c = unsafeChr ((fromIntegral a .&. 0x0F) `followedBy` b `followedBy` c)

-- | The character of four bytes.
chr4 :: Word8 -> Word8 -> Word8 -> Word8 -> Char
chr4 a b c d = unsafeChr ((fromIntegral a .&. 0x07) `followedBy` b `followedBy` c `followedBy` d)

part :: Word8 -> Int -> Char -> Word8
{-# INLINE part #-}
part marker position c = marker .|. fromIntegral (unsafeShiftR (ord c) position) .&. 0x3F

-- | The bytes of a character that has two.
ord2 :: Char -> (Word8, Word8)
ord2 c = (part 0xC0 6 c, part 0x80 0 c)

-- | The bytes of a character that has three.
ord3 :: Char -> (Word8, Word8, Word8)
ord3 c = (part 0xE0 12 c, part 0x80 6 c, part 0x80 0 c)

-- | The bytes of a character that has four.
ord4 :: Char -> (Word8, Word8, Word8, Word8)
ord4 c = (part 0xF0 18 c, part 0x80 12 c, part 0x80 6 c, part 0x80 0 c)
