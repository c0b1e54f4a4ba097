-- | A queue of bytes in a block of fixed size.
module GHC.IO.Buffer
  ( Buffer, bufferSize, newBuffer, bufferBytes, getStart, getEnd, setStart, setEnd, buffered, clear, compact
  ) where

import GHC.Base
import GHC.IO.Bytes
import GHC.Num
import GHC.Ptr

-- | Two words, which are the offsets where the queued bytes start and end, and then the bytes.
newtype Buffer = Buffer Block

-- | How many bytes a buffer holds.
bufferSize :: Int
bufferSize = 8192

-- | An empty buffer.
newBuffer :: IO Buffer
newBuffer = do
  block <- newBlock (16 + bufferSize)
  Buffer block <$ clear (Buffer block)

-- | The address that offsets count from. It does not keep the buffer alive.
bufferBytes :: Buffer -> Bytes
bufferBytes (Buffer block) = blockStart block `plusPtr` 16

-- | The offsets, and the number of bytes between them.
getStart, getEnd, buffered :: Buffer -> IO Int
getStart (Buffer block) = readWord (blockStart block) 0
getEnd (Buffer block) = readWord (blockStart block) 1
buffered buffer = liftA2 (-) (getEnd buffer) (getStart buffer)

-- | Changes an offset.
setStart, setEnd :: Buffer -> Int -> IO ()
setStart (Buffer block) = writeWord (blockStart block) 0
setEnd (Buffer block) = writeWord (blockStart block) 1

-- | Drops the bytes, or moves them to the front.
clear, compact :: Buffer -> IO ()
clear buffer = setStart buffer 0 >> setEnd buffer 0
compact buffer = do
  start <- getStart buffer
  size <- buffered buffer
  moveBytes (bufferBytes buffer) (bufferBytes buffer `plusPtr` start) size
  setStart buffer 0
  setEnd buffer size
