-- | Devices that fill and empty a buffer.
module GHC.IO.BufferedIO (BufferedIO (..), readBuf, readBufNonBlocking, writeBuf, writeBufNonBlocking) where

import Data.Word
import Foreign.Ptr
import GHC.IO.Buffer hiding (newBuffer)
import GHC.IO.Device qualified as Device
import GHC.IO.FD.Type (FD)
import Prelude

-- | A device with a buffer of its choosing. For one that is 'Device.RawIO', the functions below are the methods.
class BufferedIO device where
  newBuffer :: device -> BufferState -> IO (Buffer Word8)
  -- | Adds bytes, waiting for the first, and gives their number: 0 at the end.
  fillReadBuffer :: device -> Buffer Word8 -> IO (Int, Buffer Word8)
  -- | Adds what needs no waiting. 'Nothing' is the end.
  fillReadBuffer0 :: device -> Buffer Word8 -> IO (Maybe Int, Buffer Word8)
  -- | Makes a buffer ready for writing.
  emptyWriteBuffer :: device -> Buffer Word8 -> IO (Buffer Word8)
  emptyWriteBuffer _ buffer = pure buffer {bufL = 0, bufR = 0, bufState = WriteBuffer}
  -- | Writes all of the bytes.
  flushWriteBuffer :: device -> Buffer Word8 -> IO (Buffer Word8)
  -- | Writes what needs no waiting, and gives the number of bytes.
  flushWriteBuffer0 :: device -> Buffer Word8 -> IO (Int, Buffer Word8)

instance BufferedIO FD where
  newBuffer _ = newByteBuffer 8192
  fillReadBuffer = readBuf
  fillReadBuffer0 = readBufNonBlocking
  flushWriteBuffer = writeBuf
  flushWriteBuffer0 = writeBufNonBlocking

withRoom, withContents :: (Ptr Word8 -> Word64 -> Int -> IO a) -> Buffer Word8 -> IO a
withRoom use buffer = withBuffer buffer $ \start -> use (start `plusPtr` bufR buffer) (bufOffset buffer) (bufferAvailable buffer)
withContents use buffer = withBuffer buffer $ \start -> use (start `plusPtr` bufL buffer) (bufOffset buffer) (bufferElems buffer)

-- | 'fillReadBuffer' for a raw device.
readBuf :: Device.RawIO device => device -> Buffer Word8 -> IO (Int, Buffer Word8)
readBuf device buffer = (\count -> (count, gain count buffer)) <$> withRoom (Device.read device) buffer

-- | 'fillReadBuffer0' for a raw device.
readBufNonBlocking :: Device.RawIO device => device -> Buffer Word8 -> IO (Maybe Int, Buffer Word8)
readBufNonBlocking device buffer = (\count -> (count, foldr gain buffer count)) <$> withRoom (Device.readNonBlocking device) buffer

-- | 'flushWriteBuffer' for a raw device.
writeBuf :: Device.RawIO device => device -> Buffer Word8 -> IO (Buffer Word8)
writeBuf device buffer = lose (bufferElems buffer) buffer <$ withContents (Device.write device) buffer

-- | 'flushWriteBuffer0' for a raw device.
writeBufNonBlocking :: Device.RawIO device => device -> Buffer Word8 -> IO (Int, Buffer Word8)
writeBufNonBlocking device buffer = (\count -> (count, lose count buffer)) <$> withContents (Device.writeNonBlocking device) buffer

gain, lose :: Int -> Buffer Word8 -> Buffer Word8
gain count = bufferAddOffset count . bufferAdd count
lose count = bufferAddOffset count . bufferRemove count
