{-# LANGUAGE LambdaCase #-}

-- | Locking a handle, and moving bytes between its buffers and the system.
module GHC.IO.Handle.Internals
  ( newHandle, withHandle, withHandle_, wantOpenHandle, wantReadableHandle, wantWritableHandle, annotate
  , ensureOpen, readable, writable, encodingOf, fillInput, discardInput, queueOutput, flushOutput, closeHandle
  , flushAtExit, flushOpenFiles
  ) where

import Data.Functor
import Data.Maybe
import GHC.Base
import GHC.Finalizers
import GHC.IO
import GHC.IO.Buffer
import GHC.IO.Bytes
import GHC.IO.Encoding.Types
import GHC.IO.Exception
import GHC.IO.Handle.Types
import GHC.IO.System
import GHC.IORef
import GHC.MVar
import GHC.Num
import GHC.Ptr
import GHC.Real

-- | A handle for a descriptor, buffered by lines if that is a terminal.
newHandle :: FilePath -> Int -> HandleType -> Maybe TextEncoding -> IO Handle
newHandle name descriptor kind encoding = do
  input <- newBuffer
  output <- newBuffer
  spare <- newIORef Nothing
  settled <- newIORef Nothing
  terminal <- (== 1) <$> osKind descriptor
  lock@(MVar key) <- newEmptyMVar
  closer <- if kind /= ReadHandle || descriptor == 0 then pure Nothing else do
    finalizers <- newFinalizers key ()
    Just finalizers <$ addFinalizer finalizers osCloseAddress Nothing (nullPtr `plusPtr` descriptor)
  let mode = if terminal then LineBuffering else BlockBuffering Nothing
      state = Handle__ (FD (fromIntegral descriptor) 0) kind input output spare closer mode encoding settled LF LF
      handle = FileHandle name lock
  putMVar lock state
  handle <$ when (writable state) (flushAtExit descriptor handle)

-- | Makes 'flushOpenFiles' write out a handle, until its descriptor is closed.
flushAtExit :: Int -> Handle -> IO ()
flushAtExit descriptor handle = atomicModifyIORef' openWriters (\others -> ((descriptor, handle) : others, ()))

-- | The handles that may hold output, by descriptor.
openWriters :: IORef [(Int, Handle)]
{-# NOINLINE openWriters #-}
openWriters = unsafePerformIO (newIORef [])

-- | Writes out what every open handle holds. If several fail, the last error is raised.
flushOpenFiles :: IO ()
flushOpenFiles = readIORef openWriters >>= foldr (\(_, handle) others -> flush handle `finally` others) (pure ())
  where
    flush handle = withHandle_ "hFlush" handle flushOutput

-- | Gives the errors of an operation its name and its handle.
annotate :: String -> Handle -> IO a -> IO a
annotate operation handle@(FileHandle name _) action = action `catch` \e ->
  ioError e {ioe_handle = Just handle, ioe_location = operation, ioe_filename = ioe_filename e <|> Just name}

-- | Runs the named operation with the lock held. It gives the new state and a result.
withHandle :: String -> Handle -> (Handle__ -> IO (Handle__, a)) -> IO a
withHandle operation handle@(FileHandle _ lock) use = annotate operation handle $ mask_ $ do
  state <- takeMVar lock
  (!changed, result) <- use state `onException` putMVar lock state
  result <$ putMVar lock changed

-- | 'withHandle' for an operation that keeps the state.
withHandle_ :: String -> Handle -> (Handle__ -> IO a) -> IO a
withHandle_ operation handle use = withHandle operation handle (\state -> (state,) <$> use state)

-- | Raises an error for a handle that is closed or semi-closed.
ensureOpen :: Handle__ -> IO ()
ensureOpen state = case haType state of
  ClosedHandle -> failure IllegalOperation "handle is closed"
  SemiClosedHandle -> failure IllegalOperation "handle is semi-closed"
  _ -> pure ()

-- | What a handle is open for.
readable, writable :: Handle__ -> Bool
readable state = haType state == ReadHandle || haType state == ReadWriteHandle
writable state = case haType state of
  WriteHandle -> True
  AppendHandle -> True
  ReadWriteHandle -> True
  _ -> False

-- | 'withHandle_' for a handle that is open, ready for reading, or ready for writing.
wantOpenHandle, wantReadableHandle, wantWritableHandle :: String -> Handle -> (Handle__ -> IO a) -> IO a
wantOpenHandle operation handle use = withHandle_ operation handle (\state -> ensureOpen state >> use state)
wantReadableHandle operation handle use = wantOpenHandle operation handle $ \state ->
  if readable state
    then flushOutput state >> use state
    else failure IllegalOperation "handle is not open for reading"
wantWritableHandle operation handle use = wantOpenHandle operation handle $ \state ->
  if writable state
    then discardInput state >> use state
    else failure IllegalOperation "handle is not open for writing"

-- | The encoding, which in binary mode takes each byte for a character.
encodingOf :: Handle__ -> TextEncoding
encodingOf state = fromMaybe Char8 (haCodec state)

-- | Reads more input after what is buffered. Gives 'False' at the end of the file.
fillInput :: Handle__ -> IO Bool
fillInput state@Handle__ {haInput} = do
  compact haInput
  end <- getEnd haInput
  count <- checked (osRead (haDescriptor state) (bufferBytes haInput `plusPtr` end) (bufferSize - end))
  (count > 0) <$ setEnd haInput (end + count)

-- | Gives buffered input back to the file. A stream cannot take it back, so there it stays.
discardInput :: Handle__ -> IO ()
discardInput state@Handle__ {haInput} = do
  unread <- buffered haInput
  when (unread > 0) $ do
    position <- osSeek (haDescriptor state) (negate unread) 1
    when (position >= 0) (clear haInput)

-- | Adds bytes to the output. They are written if they do not fit, or if the flag asks for it.
queueOutput :: Handle__ -> Bytes -> Int -> Bool -> IO ()
queueOutput state@Handle__ {haOutput} bytes count flush = do
  end <- getEnd haOutput
  if end + count <= bufferSize
    then do
      moveBytes (bufferBytes haOutput `plusPtr` end) bytes count
      setEnd haOutput (end + count)
      when flush (flushOutput state)
    else do
      flushOutput state
      if count < bufferSize
        then queueOutput state bytes count flush
        else void (checked (osWrite (haDescriptor state) bytes count))

-- | Writes the buffered output. If that fails the bytes are dropped, so the error is raised once.
flushOutput :: Handle__ -> IO ()
flushOutput state@Handle__ {haOutput} = do
  end <- getEnd haOutput
  when (end > 0) $ do
    clear haOutput
    void (checked (osWrite (haDescriptor state) (bufferBytes haOutput) end))

-- | Closes the descriptor even if the last write fails. Gives the new state, and any error.
closeHandle :: Handle__ -> IO (Handle__, Maybe IOError)
closeHandle state
  | haType state == ClosedHandle = pure (state, Nothing)
  | otherwise = do
      atomicModifyIORef' openWriters (\writers -> let !others = without writers in (others, ()))
      unwritten <- attempt (flushOutput state)
      unclosed <- attempt (maybe (void (checked (osClose (haDescriptor state)))) runFinalizers (haCloser state))
      pure (state {haType = ClosedHandle}, unwritten <|> unclosed)
  where
    attempt :: IO a -> IO (Maybe IOError)
    attempt action = (Nothing <$ action) `catch` (pure . Just)
    without = \case
      [] -> []
      writer@(descriptor, _) : others
        | descriptor == haDescriptor state -> others
        | otherwise -> (writer :) $! without others
