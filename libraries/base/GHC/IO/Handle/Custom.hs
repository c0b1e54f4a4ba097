-- | Handles over devices that a program defines.
module GHC.IO.Handle.Custom (mkFileHandle, mkDuplexHandle) where

import Data.IORef
import Data.Maybe (fromMaybe)
import Data.Typeable
import Foreign
import GHC.IO.Buffer hiding (newBuffer)
import GHC.IO.BufferedIO
import GHC.IO.Device qualified as Device
import GHC.IO.Encoding.Internal (TextEncoding)
import GHC.IO.FD.Type
import GHC.IO.Handle.Control
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Types
import Prelude

type Device device = (Device.RawIO device, Device.IODevice device, BufferedIO device, Typeable device)

-- | A handle with a name, whose reading and writing share a position. With no encoding it is binary.
mkFileHandle :: Device device => device -> FilePath -> IOMode -> Maybe TextEncoding -> NewlineMode -> IO Handle
mkFileHandle device name mode = over device (\fd operations -> newFileHandle name fd operations (handleType mode))

-- | A handle with a name, which one thread can read while another writes it.
mkDuplexHandle :: Device device => device -> FilePath -> Maybe TextEncoding -> NewlineMode -> IO Handle
mkDuplexHandle device name = over device (newDuplexHandle name)

over
  :: Device device
  => device -> (FD -> Operations -> Maybe TextEncoding -> IO Handle) -> Maybe TextEncoding -> NewlineMode -> IO Handle
over device make encoding newlines = do
  mapM_ requireBuiltIn encoding
  operations <- operationsOf device
  handle <- make (fromMaybe (FD (-1) 0) (cast device)) operations encoding
  handle <$ hSetNewlineMode handle newlines

-- | The bytes pass through the device's own buffers, which may be its very storage.
operationsOf :: Device device => device -> IO Operations
operationsOf device = do
  input <- newBuffer device ReadBuffer >>= newIORef
  output <- newBuffer device WriteBuffer >>= newIORef
  let refill buffer = if isEmptyBuffer buffer then snd <$> fillReadBuffer device buffer {bufL = 0, bufR = 0} else pure buffer
      receive target wanted = do
        buffer <- readIORef input >>= refill
        let count = min wanted (bufferElems buffer)
        withBuffer buffer (\start -> copyBytes target (start `plusPtr` bufL buffer) count)
        count <$ writeIORef input (bufferRemove count buffer)
      stage source wanted = do
        buffer <- readIORef output >>= emptyWriteBuffer device
        let count = min wanted (bufferAvailable buffer)
        withBuffer buffer (\start -> copyBytes (start `plusPtr` bufR buffer) source count)
        pure (bufferAdd count buffer)
      send _ 0 = pure ()
      send source wanted = do
        buffer <- stage source wanted
        flushWriteBuffer device buffer >>= writeIORef output
        send (source `plusPtr` bufferElems buffer) (wanted - bufferElems buffer)
      move offset origin = do
        unread <- bufferElems <$> readIORef input
        let mode = toEnum origin
        position <- Device.seek device mode (toInteger (if mode == RelativeSeek then offset - unread else offset))
        mapM_ (`modifyIORef` \buffer -> buffer {bufL = 0, bufR = 0, bufOffset = fromInteger position}) [input, output]
        pure (fromInteger position)
      kind = do
        isTerminal <- Device.isTerminal device
        canSeek <- Device.isSeekable device
        isRegular <- (== Device.RegularFile) <$> Device.devType device
        pure (if isTerminal then 1 else if not canSeek then 3 else if isRegular then 0 else 2)
  pure Operations
    { deviceRead = receive
    , deviceWrite = send
    , deviceWriteSome = \source wanted -> stage source wanted >>= flushWriteBuffer0 device >>= \(count, rest) ->
        count <$ writeIORef output rest
    , deviceSeek = move
    , deviceSize = fromInteger <$> Device.getSize device
    , deviceKind = kind
    , deviceTruncate = Device.setSize device . toInteger
    , deviceWaitForInput = \milliseconds -> readIORef input >>= \buffer ->
        if isEmptyBuffer buffer then Device.ready device False milliseconds else pure True
    , deviceClose = Device.close device
    }
