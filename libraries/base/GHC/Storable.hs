-- | 'peekElemOff' and 'pokeElemOff' at the basic types.
module GHC.Storable
  ( readWideCharOffPtr, writeWideCharOffPtr, readIntOffPtr, writeIntOffPtr, readWordOffPtr, writeWordOffPtr
  , readPtrOffPtr, writePtrOffPtr, readFunPtrOffPtr, writeFunPtrOffPtr, readFloatOffPtr, writeFloatOffPtr
  , readDoubleOffPtr, writeDoubleOffPtr, readStablePtrOffPtr, writeStablePtrOffPtr, readInt8OffPtr, writeInt8OffPtr
  , readInt16OffPtr, writeInt16OffPtr, readInt32OffPtr, writeInt32OffPtr, readInt64OffPtr, writeInt64OffPtr
  , readWord8OffPtr, writeWord8OffPtr, readWord16OffPtr, writeWord16OffPtr, readWord32OffPtr, writeWord32OffPtr
  , readWord64OffPtr, writeWord64OffPtr
  ) where

import Foreign
import Prelude

-- | Reads an element.
readWideCharOffPtr :: Ptr Char -> Int -> IO Char
readWideCharOffPtr = peekElemOff

-- | Writes an element.
writeWideCharOffPtr :: Ptr Char -> Int -> Char -> IO ()
writeWideCharOffPtr = pokeElemOff

-- | Reads an element.
readIntOffPtr :: Ptr Int -> Int -> IO Int
readIntOffPtr = peekElemOff

-- | Writes an element.
writeIntOffPtr :: Ptr Int -> Int -> Int -> IO ()
writeIntOffPtr = pokeElemOff

-- | Reads an element.
readWordOffPtr :: Ptr Word -> Int -> IO Word
readWordOffPtr = peekElemOff

-- | Writes an element.
writeWordOffPtr :: Ptr Word -> Int -> Word -> IO ()
writeWordOffPtr = pokeElemOff

-- | Reads an element.
readPtrOffPtr :: Ptr (Ptr a) -> Int -> IO (Ptr a)
readPtrOffPtr = peekElemOff

-- | Writes an element.
writePtrOffPtr :: Ptr (Ptr a) -> Int -> Ptr a -> IO ()
writePtrOffPtr = pokeElemOff

-- | Reads an element.
readFunPtrOffPtr :: Ptr (FunPtr a) -> Int -> IO (FunPtr a)
readFunPtrOffPtr = peekElemOff

-- | Writes an element.
writeFunPtrOffPtr :: Ptr (FunPtr a) -> Int -> FunPtr a -> IO ()
writeFunPtrOffPtr = pokeElemOff

-- | Reads an element.
readFloatOffPtr :: Ptr Float -> Int -> IO Float
readFloatOffPtr = peekElemOff

-- | Writes an element.
writeFloatOffPtr :: Ptr Float -> Int -> Float -> IO ()
writeFloatOffPtr = pokeElemOff

-- | Reads an element.
readDoubleOffPtr :: Ptr Double -> Int -> IO Double
readDoubleOffPtr = peekElemOff

-- | Writes an element.
writeDoubleOffPtr :: Ptr Double -> Int -> Double -> IO ()
writeDoubleOffPtr = pokeElemOff

-- | Reads an element.
readStablePtrOffPtr :: Ptr (StablePtr a) -> Int -> IO (StablePtr a)
readStablePtrOffPtr = peekElemOff

-- | Writes an element.
writeStablePtrOffPtr :: Ptr (StablePtr a) -> Int -> StablePtr a -> IO ()
writeStablePtrOffPtr = pokeElemOff

-- | Reads an element.
readInt8OffPtr :: Ptr Int8 -> Int -> IO Int8
readInt8OffPtr = peekElemOff

-- | Writes an element.
writeInt8OffPtr :: Ptr Int8 -> Int -> Int8 -> IO ()
writeInt8OffPtr = pokeElemOff

-- | Reads an element.
readInt16OffPtr :: Ptr Int16 -> Int -> IO Int16
readInt16OffPtr = peekElemOff

-- | Writes an element.
writeInt16OffPtr :: Ptr Int16 -> Int -> Int16 -> IO ()
writeInt16OffPtr = pokeElemOff

-- | Reads an element.
readInt32OffPtr :: Ptr Int32 -> Int -> IO Int32
readInt32OffPtr = peekElemOff

-- | Writes an element.
writeInt32OffPtr :: Ptr Int32 -> Int -> Int32 -> IO ()
writeInt32OffPtr = pokeElemOff

-- | Reads an element.
readInt64OffPtr :: Ptr Int64 -> Int -> IO Int64
readInt64OffPtr = peekElemOff

-- | Writes an element.
writeInt64OffPtr :: Ptr Int64 -> Int -> Int64 -> IO ()
writeInt64OffPtr = pokeElemOff

-- | Reads an element.
readWord8OffPtr :: Ptr Word8 -> Int -> IO Word8
readWord8OffPtr = peekElemOff

-- | Writes an element.
writeWord8OffPtr :: Ptr Word8 -> Int -> Word8 -> IO ()
writeWord8OffPtr = pokeElemOff

-- | Reads an element.
readWord16OffPtr :: Ptr Word16 -> Int -> IO Word16
readWord16OffPtr = peekElemOff

-- | Writes an element.
writeWord16OffPtr :: Ptr Word16 -> Int -> Word16 -> IO ()
writeWord16OffPtr = pokeElemOff

-- | Reads an element.
readWord32OffPtr :: Ptr Word32 -> Int -> IO Word32
readWord32OffPtr = peekElemOff

-- | Writes an element.
writeWord32OffPtr :: Ptr Word32 -> Int -> Word32 -> IO ()
writeWord32OffPtr = pokeElemOff

-- | Reads an element.
readWord64OffPtr :: Ptr Word64 -> Int -> IO Word64
readWord64OffPtr = peekElemOff

-- | Writes an element.
writeWord64OffPtr :: Ptr Word64 -> Int -> Word64 -> IO ()
writeWord64OffPtr = pokeElemOff
