{-# LANGUAGE Unsafe #-}

-- | Buffers of bytes and of characters, as encodings and devices that a program defines use them.
module GHC.IO.Buffer
  ( Buffer (..), BufferState (..), CharBuffer, CharBufElem, RawBuffer, RawCharBuffer
  , newBuffer, newByteBuffer, newCharBuffer, emptyBuffer
  , bufferRemove, bufferAdd, bufferAdjustL, bufferAddOffset, bufferAdjustOffset, slideContents
  , isEmptyBuffer, isFullBuffer, isFullCharBuffer, isWriteBuffer, bufferElems, bufferAvailable, bufferOffset
  , summaryBuffer, checkBuffer, withBuffer, withRawBuffer
  , readWord8Buf, writeWord8Buf, peekCharBuf, readCharBuf, writeCharBuf, readCharBufPtr, writeCharBufPtr, charSize
  ) where

import Control.Monad (unless)
import Foreign
import Prelude

-- | Memory for so many elements.
type RawBuffer e = ForeignPtr e

-- | Characters are stored whole.
type CharBufElem = Char

-- | Memory for characters.
type RawCharBuffer = RawBuffer CharBufElem

-- | A buffer of characters.
type CharBuffer = Buffer Char

-- | The elements from 'bufL' up to 'bufR' are in use. 'bufOffset' is the position in the file.
data Buffer e = Buffer
  { bufRaw :: {-# UNPACK #-} !(RawBuffer e)
  , bufState :: !BufferState
  , bufSize :: {-# UNPACK #-} !Int
  , bufOffset :: {-# UNPACK #-} !Word64
  , bufL :: {-# UNPACK #-} !Int
  , bufR :: {-# UNPACK #-} !Int
  }

-- | What a buffer is being used for.
data BufferState = ReadBuffer | WriteBuffer
  deriving (Eq)

-- | An empty buffer in some memory, with its size in elements.
emptyBuffer :: RawBuffer e -> Int -> BufferState -> Buffer e
emptyBuffer raw size state = Buffer {bufRaw = raw, bufState = state, bufSize = size, bufOffset = 0, bufL = 0, bufR = 0}

-- | An empty buffer, given its size in bytes and in elements.
newBuffer :: Int -> Int -> BufferState -> IO (Buffer e)
newBuffer bytes size state = (\raw -> emptyBuffer raw size state) <$> mallocForeignPtrBytes bytes

-- | An empty buffer for so many bytes.
newByteBuffer :: Int -> BufferState -> IO (Buffer Word8)
newByteBuffer size = newBuffer size size

-- | An empty buffer for so many characters.
newCharBuffer :: Int -> BufferState -> IO CharBuffer
newCharBuffer size = newBuffer (size * charSize) size

-- | The bytes of a character.
charSize :: Int
charSize = 4

-- | Drops so many elements from the front; counts so many more at the end; or starts at an index.
bufferRemove, bufferAdd, bufferAdjustL :: Int -> Buffer e -> Buffer e
bufferRemove count buffer = bufferAdjustL (bufL buffer + count) buffer
bufferAdd count buffer = buffer {bufR = bufR buffer + count}
bufferAdjustL start buffer = if start == bufR buffer then buffer {bufL = 0, bufR = 0} else buffer {bufL = start}

-- | Moves the position in the file on.
bufferAddOffset :: Int -> Buffer e -> Buffer e
bufferAddOffset count buffer = bufferAdjustOffset (bufOffset buffer + fromIntegral count) buffer

-- | Sets the position in the file.
bufferAdjustOffset :: Word64 -> Buffer e -> Buffer e
bufferAdjustOffset offset buffer = buffer {bufOffset = offset}

-- | The position in the file.
bufferOffset :: Buffer e -> Word64
bufferOffset = bufOffset

-- | Moves the bytes to the start of the memory.
slideContents :: Buffer Word8 -> IO (Buffer Word8)
slideContents buffer = do
  withBuffer buffer (\start -> moveBytes start (start `plusPtr` bufL buffer) (bufferElems buffer))
  pure buffer {bufL = 0, bufR = bufferElems buffer}

-- | Whether it has no elements, has no room at its end, or is for writing.
isEmptyBuffer, isFullBuffer, isFullCharBuffer, isWriteBuffer :: Buffer e -> Bool
isEmptyBuffer buffer = bufferElems buffer == 0
isFullBuffer buffer = bufferAvailable buffer == 0
isFullCharBuffer = isFullBuffer
isWriteBuffer buffer = bufState buffer == WriteBuffer

-- | How many elements it has, and how many more fit at its end.
bufferElems, bufferAvailable :: Buffer e -> Int
bufferElems buffer = bufR buffer - bufL buffer
bufferAvailable buffer = bufSize buffer - bufR buffer

-- | A description, for debugging.
summaryBuffer :: Buffer e -> String
summaryBuffer Buffer {bufRaw, bufSize, bufL, bufR, bufOffset} =
  concat [show bufRaw, "@buf", show bufSize, "(", show bufL, "-", show bufR, ") (>=", show bufOffset, ")"]

-- | Raises an error if the indices make no sense.
checkBuffer :: Buffer e -> IO ()
checkBuffer buffer@Buffer {bufSize, bufL, bufR} =
  unless isSound (errorWithoutStackTrace ("buffer invariant violation: " ++ summaryBuffer buffer))
  where
    isSound = bufSize > 0 && bufL <= bufR && bufR <= bufSize && (bufL /= bufR || bufL == 0 || isWriteBuffer buffer)

-- | Lends an action the start of the memory.
withBuffer :: Buffer e -> (Ptr e -> IO a) -> IO a
withBuffer = withRawBuffer . bufRaw

-- | Lends an action the start of the memory.
withRawBuffer :: RawBuffer e -> (Ptr e -> IO a) -> IO a
withRawBuffer = withForeignPtr

-- | The byte with an index.
readWord8Buf :: RawBuffer Word8 -> Int -> IO Word8
readWord8Buf raw index = withRawBuffer raw (`peekElemOff` index)

-- | Stores a byte at an index.
writeWord8Buf :: RawBuffer Word8 -> Int -> Word8 -> IO ()
writeWord8Buf raw index byte = withRawBuffer raw (\start -> pokeElemOff start index byte)

-- | The character with an index.
peekCharBuf :: RawCharBuffer -> Int -> IO Char
peekCharBuf raw index = withRawBuffer raw (`peekElemOff` index)

-- | The character with an index, and the next index.
readCharBuf :: RawCharBuffer -> Int -> IO (Char, Int)
readCharBuf raw index = withRawBuffer raw (`readCharBufPtr` index)

-- | Stores a character at an index, and gives the next.
writeCharBuf :: RawCharBuffer -> Int -> Char -> IO Int
writeCharBuf raw index c = withRawBuffer raw (\start -> writeCharBufPtr start index c)

-- | 'readCharBuf' from an address.
readCharBufPtr :: Ptr CharBufElem -> Int -> IO (Char, Int)
readCharBufPtr start index = (,index + 1) <$> peekElemOff start index

-- | 'writeCharBuf' from an address.
writeCharBufPtr :: Ptr CharBufElem -> Int -> Char -> IO Int
writeCharBufPtr start index c = (index + 1) <$ pokeElemOff start index c
