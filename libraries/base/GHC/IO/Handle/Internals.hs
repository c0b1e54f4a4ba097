{-# LANGUAGE LambdaCase #-}

-- | Locking a handle, and moving bytes between its buffers and the system.
module GHC.IO.Handle.Internals
  ( newHandle, newFileHandle, newDuplexHandle, sidesOf, writingSide, requireBuiltIn, isSeekable
  , withHandle, withHandle_, withSide, wantReadableHandle_
  , wantOpenHandle, wantReadableHandle, wantWritableHandle, annotate
  , ensureOpen, readable, writable, encodingOf, fillInput, discardInput, queueOutput, flushOutput, closeHandle
  , flushAtExit, flushOpenFiles
  ) where

import Data.Functor
import Data.Maybe
import GHC.Base
import GHC.Finalizers
import GHC.IO
import GHC.IO.Bytes
import GHC.IO.Encoding.Internal
import GHC.IO.Encoding.Scheme (Codec)
import GHC.IO.Exception
import GHC.IO.FD.Type
import GHC.IO.Handle.Queue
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
  isStream <- if kind == ReadWriteHandle then not <$> canSeek operations else pure False
  if isStream then newDuplexHandle name fd operations encoding else newFileHandle name fd operations kind encoding
  where
    (fd, operations) = (FD (fromIntegral descriptor) 0, descriptorOperations descriptor)

-- | A handle with one state, over any device.
newFileHandle :: FilePath -> FD -> Operations -> HandleType -> Maybe TextEncoding -> IO Handle
newFileHandle name fd operations kind encoding = do
  state <- newState fd operations kind encoding
  lock@(MVar key) <- newEmptyMVar
  closer <- if kind /= ReadHandle || haDescriptor state <= 0 then pure Nothing else do
    finalizers <- newFinalizers key ()
    Just finalizers <$ addFinalizer finalizers osCloseAddress Nothing (nullPtr `plusPtr` haDescriptor state)
  putMVar lock state {haCloser = closer}
  FileHandle name lock <$ when (writable state) (flushAtExit state (FileHandle name lock))

-- | A handle with a state for reading and one for writing.
newDuplexHandle :: FilePath -> FD -> Operations -> Maybe TextEncoding -> IO Handle
newDuplexHandle name fd operations encoding = do
  output <- newState fd operations WriteHandle encoding
  writing <- newMVar output
  input <- newState fd operations ReadHandle encoding
  handle <- (\reading -> DuplexHandle name reading writing) <$> newMVar input {haOtherSide = Just writing}
  handle <$ flushAtExit output handle

newState :: FD -> Operations -> HandleType -> Maybe TextEncoding -> IO Handle__
newState fd operations kind encoding = do
  input <- newQueue
  output <- newQueue
  spare <- newIORef Nothing
  settled <- newIORef Nothing
  terminal <- (== 1) <$> deviceKind operations
  let mode = if terminal then LineBuffering else BlockBuffering Nothing
  pure (Handle__ fd operations Nothing kind input output spare Nothing mode encoding settled LF LF)

-- | Raises an error for an encoding that a program defines.
requireBuiltIn :: TextEncoding -> IO ()
requireBuiltIn (Custom name _) = failure UnsupportedOperation ("a handle cannot use the program's own encoding " ++ name)
requireBuiltIn _ = pure ()

-- | Makes 'flushOpenFiles' write out a handle, until this state of it is closed.
flushAtExit :: Handle__ -> Handle -> IO ()
flushAtExit Handle__ {haSettled} handle = atomicModifyIORef' openWriters (\others -> ((haSettled, handle) : others, ()))

-- | The handles that may hold output, each with a variable that only its state has.
openWriters :: IORef [(IORef (Maybe Codec), Handle)]
{-# NOINLINE openWriters #-}
openWriters = unsafePerformIO (newIORef [])

-- | Writes out what every open handle holds. If several fail, the last error is raised.
flushOpenFiles :: IO ()
flushOpenFiles = readIORef openWriters >>= foldr (\(_, handle) others -> flush handle `finally` others) (pure ())
  where
    flush handle = withSide "hFlush" handle (writingSide handle) (\state -> (state,) <$> flushOutput state)

-- | Gives the errors of an operation its name and its handle.
annotate :: String -> Handle -> IO a -> IO a
annotate operation handle action = action `catch` \e ->
  ioError e {ioe_handle = Just handle, ioe_location = operation, ioe_filename = ioe_filename e <|> Just (handleName handle)}

-- | Runs the named operation with the lock held. It gives the new state and a result.
withHandle :: String -> Handle -> (Handle__ -> IO (Handle__, a)) -> IO a
withHandle operation handle = withSide operation handle (readingSide handle)

-- | The state that reading uses, and the one that writing does.
readingSide, writingSide :: Handle -> MVar Handle__
readingSide (FileHandle _ lock) = lock
readingSide (DuplexHandle _ lock _) = lock
writingSide (FileHandle _ lock) = lock
writingSide (DuplexHandle _ _ lock) = lock

-- | Each state of a handle.
sidesOf :: Handle -> [MVar Handle__]
sidesOf (FileHandle _ lock) = [lock]
sidesOf (DuplexHandle _ reading writing) = [writing, reading]

-- | 'withHandle' for a chosen state of the handle.
withSide :: String -> Handle -> MVar Handle__ -> (Handle__ -> IO (Handle__, a)) -> IO a
withSide operation handle !lock use = annotate operation handle $ mask_ $ do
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
wantOpenHandle, wantReadableHandle, wantReadableHandle_, wantWritableHandle
  :: String -> Handle -> (Handle__ -> IO a) -> IO a
wantOpenHandle operation handle use = withHandle_ operation handle (\state -> ensureOpen state >> use state)
wantReadableHandle operation handle use = wantOpenHandle operation handle $ \state ->
  if readable state
    then flushOutput state >> use state
    else failure IllegalOperation "handle is not open for reading"
wantReadableHandle_ = wantReadableHandle
wantWritableHandle operation handle use = withSide operation handle (writingSide handle) $ \state -> do
  ensureOpen state
  if writable state
    then discardInput state >> (state,) <$> use state
    else failure IllegalOperation "handle is not open for writing"

-- | The encoding, which in binary mode takes each byte for a character.
encodingOf :: Handle__ -> TextEncoding
encodingOf state = fromMaybe Char8 (haCodec state)

-- | Reads more input after what is buffered. Gives 'False' at the end of the file.
fillInput :: Handle__ -> IO Bool
fillInput state@Handle__ {haInput} = do
  compact haInput
  end <- getEnd haInput
  count <- deviceRead (haOperations state) (queueBytes haInput `plusPtr` end) (queueSize - end)
  (count > 0) <$ setEnd haInput (end + count)

-- | Gives buffered input back to the file. A stream cannot take it back, so there it stays.
discardInput :: Handle__ -> IO ()
discardInput state@Handle__ {haInput} = do
  unread <- buffered haInput
  when (unread > 0) $ do
    isPossible <- isSeekable state
    when isPossible (deviceSeek (haOperations state) (negate unread) 1 >> clear haInput)

-- | Whether the device has a position.
isSeekable :: Handle__ -> IO Bool
isSeekable = canSeek . haOperations

canSeek :: Operations -> IO Bool
canSeek operations = (\kind -> kind == 0 || kind == 2) <$> deviceKind operations

-- | Adds bytes to the output. They are written if they do not fit, or if the flag asks for it.
queueOutput :: Handle__ -> Bytes -> Int -> Bool -> IO ()
queueOutput state@Handle__ {haOutput} bytes count flush = do
  end <- getEnd haOutput
  if end + count <= queueSize
    then do
      moveBytes (queueBytes haOutput `plusPtr` end) bytes count
      setEnd haOutput (end + count)
      when flush (flushOutput state)
    else do
      flushOutput state
      if count < queueSize
        then queueOutput state bytes count flush
        else deviceWrite (haOperations state) bytes count

-- | Writes the buffered output. If that fails the bytes are dropped, so the error is raised once.
flushOutput :: Handle__ -> IO ()
flushOutput state@Handle__ {haOutput} = do
  end <- getEnd haOutput
  when (end > 0) $ do
    clear haOutput
    deviceWrite (haOperations state) (queueBytes haOutput) end

-- | Closes the descriptor even if the last write fails. Gives the new state, and any error.
closeHandle :: Handle__ -> IO (Handle__, Maybe IOError)
closeHandle state
  | haType state == ClosedHandle = pure (state, Nothing)
  | otherwise = do
      atomicModifyIORef' openWriters (\writers -> let !others = without writers in (others, ()))
      unwritten <- attempt (flushOutput state)
      unclosed <- attempt (when (isNothing (haOtherSide state)) (maybe (deviceClose (haOperations state)) runFinalizers (haCloser state)))
      pure (state {haType = ClosedHandle}, unwritten <|> unclosed)
  where
    attempt :: IO a -> IO (Maybe IOError)
    attempt action = (Nothing <$ action) `catch` (pure . Just)
    without = \case
      [] -> []
      writer@(mark, _) : others
        | mark == haSettled state -> others
        | otherwise -> (writer :) $! without others
