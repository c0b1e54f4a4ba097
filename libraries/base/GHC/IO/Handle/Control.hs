-- | Closing handles, and their settings and positions.
module GHC.IO.Handle.Control
  ( Handle, BufferMode (..), SeekMode (..), HandlePosn (..), HandlePosition
  , Newline (..), NewlineMode (..), nativeNewline, nativeNewlineMode, noNewlineTranslation, universalNewlineMode
  , module GHC.IO.Handle.Text
  , hDuplicate, hDuplicateTo, hFlushAll, hShow
  , hClose, hFlush, hIsEOF, hFileSize, hSetFileSize, hGetBuffering, hSetBuffering
  , hSetBinaryMode, hGetEncoding, hSetEncoding, hSetNewlineMode, hSeek, hTell, hGetPosn, hSetPosn
  , hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice, hGetEcho, hSetEcho
  ) where

import Data.Foldable (foldr, forM_, mapM_)
import Data.Functor
import Data.Maybe (fromMaybe)
import GHC.Base hiding (foldr)
import GHC.Enum
import GHC.IO (finally)
import GHC.IO.Encoding.Internal
import GHC.IO.Encoding.Known (getLocaleEncoding)
import GHC.IO.Exception
import GHC.IO.FD.Type
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Queue
import GHC.IO.Handle.Text
import GHC.IO.Handle.Types
import GHC.IO.System
import GHC.IORef
import GHC.Num
import GHC.Real
import GHC.Show

-- | Writes what is buffered and closes a handle. Closing it again does nothing.
hClose :: Handle -> IO ()
hClose handle = foldr finally (pure ()) [close side | side <- sidesOf handle]
  where
    close side = withSide "hClose" handle side closeHandle >>= mapM_ (annotate "hClose" handle . ioError)

-- | Writes what is buffered.
hFlush :: Handle -> IO ()
hFlush handle = wantWritableHandle "hFlush" handle flushOutput

-- | Writes what is buffered, and gives buffered input back to the file.
hFlushAll :: Handle -> IO ()
hFlushAll handle = configure "hFlushAll" handle (\state -> state <$ (ensureOpen state >> flushOutput state >> discardInput state))

-- | Another handle on the same open file, with its own buffers.
hDuplicate :: Handle -> IO Handle
hDuplicate handle = flushDuplex handle >> duplicate handle

flushDuplex :: Handle -> IO ()
flushDuplex handle = when (isDuplex handle) (hFlushAll handle)

isDuplex :: Handle -> Bool
isDuplex DuplexHandle {} = True
isDuplex FileHandle {} = False

-- | What the handle as a whole may be used for, given its reading side.
usesOf :: Handle -> Handle__ -> HandleType
usesOf handle state = if isDuplex handle && readable state then ReadWriteHandle else haType state

duplicate :: Handle -> IO Handle
duplicate handle = wantOpenHandle "hDuplicate" handle $ \state -> do
  flushOutput state >> discardInput state
  descriptor <- checked (osDuplicate (haDescriptor state) (-1))
  copy <- newHandle (handleName handle) descriptor (usesOf handle state) (haCodec state)
  copy <$ hSetNewlineMode copy (NewlineMode (haInputNL state) (haOutputNL state))

-- | Makes the second handle a duplicate of the first.
hDuplicateTo :: Handle -> Handle -> IO ()
hDuplicateTo source target = do
  flushDuplex source
  wanted <- wantOpenHandle "hDuplicateTo" source (\state -> state <$ (flushOutput state >> discardInput state))
  configure "hDuplicateTo" target $ \state -> do
    flushOutput state >> clear (haInput state) >> writeIORef (haSettled state) Nothing
    _ <- checked (osDuplicate (haDescriptor wanted) (haDescriptor state))
    let changed = state
          { haType = if isDuplex target then haType state else usesOf source wanted
          , haCodec = haCodec wanted, haInputNL = haInputNL wanted, haOutputNL = haOutputNL wanted
          }
    changed <$ when (writable changed && not (writable state)) (flushAtExit state target)

-- | A description of a handle's state.
hShow :: Handle -> IO String
hShow handle = withHandle_ "showHandle" handle $ \state -> pure $ case usesOf handle state of
  ClosedHandle -> "{closed}"
  kind -> "{loc=" ++ handleName handle ++ ",type=" ++ show kind ++ ",buffering=" ++ buffering (haBufferMode state) ++ "}"
  where
    buffering NoBuffering = "none"
    buffering LineBuffering = "line"
    buffering (BlockBuffering size) = "block (" ++ show (fromMaybe (queueSize `quot` 4) size) ++ ")"

-- | Whether there is nothing more to read.
hIsEOF :: Handle -> IO Bool
hIsEOF handle = wantReadableHandle "hIsEOF" handle $ \state -> do
  unread <- buffered (haInput state)
  if unread > 0 then pure False else not <$> fillInput state

-- | The size of a regular file, in bytes.
hFileSize :: Handle -> IO Integer
hFileSize handle = wantOpenHandle "hFileSize" handle $ \state -> do
  flushOutput state
  kind <- deviceKind (haOperations state)
  when (kind /= 0) (failure InappropriateType "not a regular file")
  toInteger <$> deviceSize (haOperations state)

-- | Cuts or extends a file.
hSetFileSize :: Handle -> Integer -> IO ()
hSetFileSize handle size = wantOpenHandle "hSetFileSize" handle $ \state -> do
  flushOutput state
  discardInput state
  deviceTruncate (haOperations state) (fromInteger size)

-- * Settings

configure :: String -> Handle -> (Handle__ -> IO Handle__) -> IO ()
configure operation handle change = forM_ (sidesOf handle) $ \side -> withSide operation handle side $ \state -> do
  when (haType state == ClosedHandle) (ensureOpen state)
  (,()) <$> change state

-- | When output is written.
hGetBuffering :: Handle -> IO BufferMode
hGetBuffering handle = withHandle_ "hGetBuffering" handle $ \state ->
  haBufferMode state <$ when (haType state == ClosedHandle) (ensureOpen state)

-- | Sets when output is written. A terminal that is read without buffering gives each key at once.
hSetBuffering :: Handle -> BufferMode -> IO ()
hSetBuffering handle mode = configure "hSetBuffering" handle $ \state -> do
  case mode of
    BlockBuffering (Just size) | size <= 0 -> failure InvalidArgument ("illegal buffer size " ++ showsPrec 9 size "")
    _ -> pure ()
  terminal <- isTerminal state
  when (terminal && readable state) $
    void (checked (osTerminalFlag (haDescriptor state) 1 (fromEnum (mode /= NoBuffering))))
  pure state {haBufferMode = mode}

-- | Takes each byte for a character, or goes back to the encoding of new handles.
hSetBinaryMode :: Handle -> Bool -> IO ()
hSetBinaryMode handle binary = configure "hSetBinaryMode" handle $ \state -> do
  encoding <- if binary then pure Nothing else Just <$> getLocaleEncoding
  state {haCodec = encoding, haInputNL = LF, haOutputNL = LF} <$ writeIORef (haSettled state) Nothing

-- | The encoding, unless the handle is in binary mode.
hGetEncoding :: Handle -> IO (Maybe TextEncoding)
hGetEncoding handle = withHandle_ "hGetEncoding" handle (pure . haCodec)

-- | Sets the encoding of what is read or written from now on.
hSetEncoding :: Handle -> TextEncoding -> IO ()
hSetEncoding handle encoding = configure "hSetEncoding" handle $ \state -> do
  requireBuiltIn encoding
  state {haCodec = Just encoding} <$ writeIORef (haSettled state) Nothing

-- | Sets the line endings of what is read or written from now on.
hSetNewlineMode :: Handle -> NewlineMode -> IO ()
hSetNewlineMode handle (NewlineMode input output) =
  configure "hSetNewlineMode" handle (\state -> pure state {haInputNL = input, haOutputNL = output})

-- * Positions

-- | A number of bytes from the start of a file.
type HandlePosition = Integer

-- | A position to come back to.
data HandlePosn = HandlePosn Handle HandlePosition
  deriving (Eq)

instance Show HandlePosn where
  showsPrec context (HandlePosn handle position) =
    showsPrec context handle . showString " at position " . shows position

seekable :: Handle__ -> IO Bool
seekable state = (haType state /= AppendHandle &&) <$> isSeekable state

wantSeekableHandle :: String -> Handle -> (Handle__ -> IO a) -> IO a
wantSeekableHandle operation handle use = wantOpenHandle operation handle $ \state -> do
  possible <- seekable state
  if possible then use state else failure IllegalOperation "handle is not seekable"

-- | Moves to a position.
hSeek :: Handle -> SeekMode -> Integer -> IO ()
hSeek handle origin offset = wantSeekableHandle "hSeek" handle $ \state -> do
  flushOutput state
  discardInput state
  void (deviceSeek (haOperations state) (fromInteger offset) (fromEnum origin))

-- | The position.
hTell :: Handle -> IO Integer
hTell handle = wantSeekableHandle "hGetPosn" handle $ \state -> do
  position <- deviceSeek (haOperations state) 0 (fromEnum RelativeSeek)
  unread <- buffered (haInput state)
  unwritten <- buffered (haOutput state)
  pure (toInteger (position - unread + unwritten))

-- | The position, with its handle.
hGetPosn :: Handle -> IO HandlePosn
hGetPosn handle = HandlePosn handle <$> hTell handle

-- | Goes back to a position.
hSetPosn :: HandlePosn -> IO ()
hSetPosn (HandlePosn handle position) = hSeek handle AbsoluteSeek position

-- * Properties

isTerminal :: Handle__ -> IO Bool
isTerminal state = (== 1) <$> deviceKind (haOperations state)

-- | What can be done with a handle. One that is being read lazily is neither open nor closed.
hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice :: Handle -> IO Bool
hIsOpen handle = withHandle_ "hIsOpen" handle (\state -> pure (readable state || writable state))
hIsClosed handle = withHandle_ "hIsClosed" handle (\state -> pure (haType state == ClosedHandle))
hIsReadable handle = wantOpenHandle "hIsReadable" handle (pure . readable)
hIsWritable handle = wantOpenHandle "hIsWritable" handle (\state -> pure (writable state || isDuplex handle))
hIsSeekable handle = wantOpenHandle "hIsSeekable" handle seekable
hIsTerminalDevice handle = wantOpenHandle "hIsTerminalDevice" handle isTerminal

echo :: String -> Handle -> Int -> IO Bool
echo operation handle setting = wantOpenHandle operation handle $ \state -> do
  terminal <- isTerminal state
  if terminal then (== 1) <$> checked (osTerminalFlag (haDescriptor state) 0 setting) else pure False

-- | Whether the handle is a terminal that shows what is typed.
hGetEcho :: Handle -> IO Bool
hGetEcho handle = echo "hGetEcho" handle (-1)

-- | Sets whether a terminal shows what is typed.
hSetEcho :: Handle -> Bool -> IO ()
hSetEcho handle on = void (echo "hSetEcho" handle (fromEnum on))
