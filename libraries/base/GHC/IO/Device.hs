-- | What lies beneath a handle: a source or sink of bytes, without a buffer.
module GHC.IO.Device (RawIO (..), IODevice (..), IODeviceType (..), SeekMode (..)) where

import Control.Monad (unless, void)
import Data.Word
import Foreign.C.Error (throwErrnoIfMinus1Retry)
import Foreign.C.Types
import Foreign.Marshal.Alloc (allocaBytes)
import Foreign.Ptr
import Foreign.Storable
import GHC.IO.Exception
import GHC.IO.FD.Type (FD (..))
import GHC.IO.Handle.Types (SeekMode (..))
import GHC.IO.System
import Prelude hiding (read)

-- | Reading and writing. The 'Word64' is a position, for a device that keeps none of its own.
class RawIO a where
  -- | Reads at most so many bytes, waiting for the first, and gives their number: 0 at the end.
  read :: a -> Ptr Word8 -> Word64 -> Int -> IO Int
  -- | Reads what needs no waiting. 'Nothing' is the end.
  readNonBlocking :: a -> Ptr Word8 -> Word64 -> Int -> IO (Maybe Int)
  -- | Writes all of so many bytes.
  write :: a -> Ptr Word8 -> Word64 -> Int -> IO ()
  -- | Writes what needs no waiting, and gives the number of bytes.
  writeNonBlocking :: a -> Ptr Word8 -> Word64 -> Int -> IO Int

-- | Everything else. An operation that a device leaves out raises an error, or answers no.
class IODevice a where
  -- | Whether writing ('True') or reading becomes possible within so many milliseconds.
  ready :: a -> Bool -> Int -> IO Bool
  close :: a -> IO ()
  devType :: a -> IO IODeviceType
  isTerminal, isSeekable, getEcho :: a -> IO Bool
  isTerminal _ = pure False
  isSeekable _ = pure False
  getEcho _ = unsupported
  -- | Moves, and gives the new position.
  seek :: a -> SeekMode -> Integer -> IO Integer
  seek _ _ _ = unsupported
  tell, getSize :: a -> IO Integer
  tell _ = unsupported
  getSize _ = unsupported
  setSize :: a -> Integer -> IO ()
  setSize _ _ = unsupported
  setEcho, setRaw :: a -> Bool -> IO ()
  setEcho _ _ = unsupported
  setRaw _ _ = unsupported
  dup :: a -> IO a
  dup _ = unsupported
  -- | Makes the second device a duplicate of the first.
  dup2 :: a -> a -> IO a
  dup2 _ _ = unsupported

unsupported :: IO a
unsupported = ioError unsupportedOperation

-- | The kinds of device. A 'Stream' cannot seek, and a 'RawDevice' can but has a fixed size.
data IODeviceType = Directory | Stream | RegularFile | RawDevice
  deriving (Eq)

number :: FD -> Int
number = fromIntegral . fdFD

instance RawIO FD where
  read fd bytes _ count = checked (osRead (number fd) (castPtr bytes) count)
  readNonBlocking fd bytes position count = do
    waiting <- ready fd False 0
    if waiting then (\got -> if got == 0 then Nothing else Just got) <$> read fd bytes position count else pure (Just 0)
  write fd bytes _ count = void (checked (osWrite (number fd) (castPtr bytes) count))
  writeNonBlocking fd bytes _ count = checked (osWriteSome (number fd) (castPtr bytes) count)

foreign import ccall safe "poll" c_poll :: Ptr () -> CULong -> CInt -> IO CInt

instance IODevice FD where
  ready fd False milliseconds = (/= 0) <$> checked (osWaitForInput (number fd) milliseconds)
  ready fd True milliseconds = allocaBytes 8 $ \request -> do
    let pollOut = 4 :: CShort
    pokeByteOff request 0 (fdFD fd) >> pokeByteOff request 4 pollOut
    (/= 0) <$> throwErrnoIfMinus1Retry "ready" (c_poll request 1 (fromIntegral (max (-1) milliseconds)))
  close = void . checked . osClose . number
  devType fd = deviceType <$> checked (osKind (number fd))
    where
      deviceType 0 = RegularFile
      deviceType 2 = RawDevice
      deviceType _ = Stream
  isTerminal fd = (== 1) <$> osKind (number fd)
  isSeekable fd = (/= Stream) <$> devType fd
  getEcho fd = (== 1) <$> checked (osTerminalFlag (number fd) 0 (-1))
  seek fd origin offset = toInteger <$> checked (osSeek (number fd) (fromInteger offset) (fromEnum origin))
  tell fd = seek fd RelativeSeek 0
  getSize fd = devType fd >>= \kind -> if kind == RegularFile then toInteger <$> checked (osSize (number fd)) else pure (-1)
  setSize fd = void . checked . osTruncate (number fd) . fromInteger
  setEcho fd = void . checked . osTerminalFlag (number fd) 0 . fromEnum
  setRaw fd = void . checked . osTerminalFlag (number fd) 1 . fromEnum . not
  dup fd = (\copy -> fd {fdFD = fromIntegral copy}) <$> checked (osDuplicate (number fd) (-1))
  dup2 fd target = do
    unless (fdFD fd == fdFD target) (void (checked (osDuplicate (number fd) (number target))))
    pure fd {fdFD = fdFD target}
