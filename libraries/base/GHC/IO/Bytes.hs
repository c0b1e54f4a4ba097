{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | Raw memory, as handles and encodings use it.
module GHC.IO.Bytes
  ( Bytes, Block, newBlock, blockStart, keepBlock
  , readByte, writeByte, readWord, writeWord, moveBytes, lengthToZero
  ) where

import GHC.Base
import GHC.Ptr
import GHC.Word

-- | The address of some bytes.
type Bytes = Ptr Word8

-- | Memory that does not move, and is freed when nothing refers to it.
data Block = Block (MutableByteArray# RealWorld)

-- | A block of so many bytes.
newBlock :: Int -> IO Block
newBlock (I# size) = IO (\s -> case newPinnedByteArray# size s of (# s1, array #) -> (# s1, Block array #))

-- | The first byte. The address does not keep the block alive.
blockStart :: Block -> Bytes
blockStart (Block array) = Ptr (mutableByteArrayContents# array)

-- | Keeps a block alive until this point.
keepBlock :: Block -> IO ()
keepBlock (Block array) = IO (\s -> case touch# array s of s1 -> (# s1, () #))

-- | The byte, or the word, with an index.
readByte, readWord :: Bytes -> Int -> IO Int
readByte (Ptr a) (I# i) = IO (\s -> case readCharOffAddr# a i s of (# s1, c #) -> (# s1, I# (ord# c) #))
readWord (Ptr a) (I# i) = IO (\s -> case readIntOffAddr# a i s of (# s1, n #) -> (# s1, I# n #))

-- | Stores the low byte, or the whole, of a number at an index.
writeByte, writeWord :: Bytes -> Int -> Int -> IO ()
writeByte (Ptr a) (I# i) (I# n) = IO (\s -> case writeCharOffAddr# a i (chr# n) s of s1 -> (# s1, () #))
writeWord (Ptr a) (I# i) (I# n) = IO (\s -> case writeIntOffAddr# a i n s of s1 -> (# s1, () #))

-- | Copies so many bytes to the first address from the second. They may overlap.
foreign import ccall unsafe "memmove" moveBytes :: Bytes -> Bytes -> Int -> IO ()

-- | The number of bytes before the first zero.
foreign import ccall unsafe "strlen" lengthToZero :: Bytes -> IO Int
