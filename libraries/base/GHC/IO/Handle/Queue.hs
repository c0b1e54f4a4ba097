-- | A queue of bytes in a block of fixed size.
module GHC.IO.Handle.Queue
  ( Queue, queueSize, newQueue, queueBytes, getStart, getEnd, setStart, setEnd, buffered, clear, compact
  ) where

import GHC.Base
import GHC.IO.Bytes
import GHC.Num
import GHC.Ptr

-- | Two words, which are the offsets where the queued bytes start and end, and then the bytes.
newtype Queue = Queue Block

-- | How many bytes a buffer holds.
queueSize :: Int
queueSize = 8192

-- | An empty buffer.
newQueue :: IO Queue
newQueue = do
  block <- newBlock (16 + queueSize)
  Queue block <$ clear (Queue block)

-- | The address that offsets count from. It does not keep the buffer alive.
queueBytes :: Queue -> Bytes
queueBytes (Queue block) = blockStart block `plusPtr` 16

-- | The offsets, and the number of bytes between them.
getStart, getEnd, buffered :: Queue -> IO Int
getStart (Queue block) = readWord (blockStart block) 0
getEnd (Queue block) = readWord (blockStart block) 1
buffered buffer = liftA2 (-) (getEnd buffer) (getStart buffer)

-- | Changes an offset.
setStart, setEnd :: Queue -> Int -> IO ()
setStart (Queue block) = writeWord (blockStart block) 0
setEnd (Queue block) = writeWord (blockStart block) 1

-- | Drops the bytes, or moves them to the front.
clear, compact :: Queue -> IO ()
clear buffer = setStart buffer 0 >> setEnd buffer 0
compact buffer = do
  start <- getStart buffer
  size <- buffered buffer
  moveBytes (queueBytes buffer) (queueBytes buffer `plusPtr` start) size
  setStart buffer 0
  setEnd buffer size
