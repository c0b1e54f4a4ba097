-- | Control over a builder's buffers, and numbers in this machine's byte order.
module Data.ByteString.Builder.Extra
  ( toLazyByteStringWith, AllocationStrategy, safeStrategy, untrimmedStrategy, smallChunkSize, defaultChunkSize
  , byteStringCopy, byteStringInsert, byteStringThreshold, lazyByteStringCopy, lazyByteStringInsert
  , lazyByteStringThreshold, flush, BufferWriter, Next (..)
  , runBuilder, word16Host, word32Host, word64Host, wordHost, int16Host, int32Host, int64Host, intHost, floatHost
  , doubleHost
  ) where

import Data.ByteString (ByteString)
import Data.ByteString.Builder.Internal hiding (BuildSignal (..))
import Data.ByteString.Builder.Prim qualified as Prim
import Data.ByteString.Lazy.Internal (defaultChunkSize, smallChunkSize)
import Foreign
import Prelude

-- | Fills a buffer of a size, and gives how much it wrote and what comes next.
type BufferWriter = Ptr Word8 -> Int -> IO (Int, Next)

-- | Nothing more; more that needs at least so much room; or a chunk and then more.
data Next = Done | More !Int BufferWriter | Chunk !ByteString BufferWriter

-- | Runs a builder in the caller's buffers.
runBuilder :: Builder -> BufferWriter
runBuilder source = writer (runBuilderWith source finalBuildStep)
  where
    writer step start room = fillWithBuildStep step finished full inserted (BufferRange start (start `plusPtr` room))
      where
        finished p () = pure (p `minusPtr` start, Done)
        full p needed next = pure (p `minusPtr` start, More needed (writer next))
        inserted p piece next = pure (p `minusPtr` start, Chunk piece (writer next))

-- | The bytes as they are in memory.
word16Host :: Word16 -> Builder
{-# INLINE word16Host #-}
word16Host = Prim.primFixed Prim.word16Host

-- | The bytes as they are in memory.
word32Host :: Word32 -> Builder
{-# INLINE word32Host #-}
word32Host = Prim.primFixed Prim.word32Host

-- | The bytes as they are in memory.
word64Host :: Word64 -> Builder
{-# INLINE word64Host #-}
word64Host = Prim.primFixed Prim.word64Host

-- | The bytes as they are in memory.
wordHost :: Word -> Builder
{-# INLINE wordHost #-}
wordHost = Prim.primFixed Prim.wordHost

-- | The bytes as they are in memory.
int16Host :: Int16 -> Builder
{-# INLINE int16Host #-}
int16Host = Prim.primFixed Prim.int16Host

-- | The bytes as they are in memory.
int32Host :: Int32 -> Builder
{-# INLINE int32Host #-}
int32Host = Prim.primFixed Prim.int32Host

-- | The bytes as they are in memory.
int64Host :: Int64 -> Builder
{-# INLINE int64Host #-}
int64Host = Prim.primFixed Prim.int64Host

-- | The bytes as they are in memory.
intHost :: Int -> Builder
{-# INLINE intHost #-}
intHost = Prim.primFixed Prim.intHost

-- | The bytes as they are in memory.
floatHost :: Float -> Builder
{-# INLINE floatHost #-}
floatHost = Prim.primFixed Prim.floatHost

-- | The bytes as they are in memory.
doubleHost :: Double -> Builder
{-# INLINE doubleHost #-}
doubleHost = Prim.primFixed Prim.doubleHost
