{-# LANGUAGE LambdaCase #-}

-- | Reading and writing characters, strings and bytes.
module GHC.IO.Handle.Text
  ( hGetChar, hLookAhead, hGetLine, hGetContents, hGetContents', hWaitForInput
  , hPutChar, hPutStr, hPutStrLn, hGetBuf, hGetBufSome, hPutBuf
  ) where

import Data.Foldable (mapM_)
import Data.Functor
import GHC.Base
import GHC.Bits
import GHC.IO
import GHC.IO.Buffer
import GHC.IO.Bytes
import GHC.IO.Encoding.Types
import GHC.IO.Exception
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Types
import GHC.IO.System
import GHC.IORef
import GHC.List
import GHC.Num
import GHC.Ptr
import GHC.Real
import GHC.Show

-- * Input

-- | How much text a reader wants from the buffer.
data Extent = OneChar | OneLine | Everything

-- | Reads until the buffer starts with some whole characters. Gives the offsets that they lie
-- between, which are equal at the end of the file. Under 'CRLF' that pair is one character.
awaitText :: Extent -> Handle__ -> IO (Int, Int)
awaitText !extent state@Handle__ {haInput, haInputNL} = do
  start <- getStart haInput
  end <- getEnd haInput
  let scan at
        | at == end = stuck at Incomplete
        | otherwise = readByte bytes at >>= \case
            10 -> newline (at + 1)
            13 | crlf -> carriageReturn at
            byte | byte < 0x80 -> accept (at + 1)
            _ -> charWidth (encodingOf state) bytes at end >>= \case
              Complete width -> accept (at + width)
              problem -> stuck at problem
      carriageReturn at
        | at + 1 == end = stuck at Incomplete
        | otherwise = readByte bytes (at + 1) >>= \byte -> if byte == 10 then newline (at + 2) else accept (at + 1)
      accept next = case extent of { OneChar -> pure (start, next); _ -> scan next }
      newline next = case extent of { Everything -> scan next; _ -> pure (start, next) }
      stuck at _ | at > start = pure (start, at)
      stuck at Invalid = undecodable at
      stuck _ _ = fillInput state >>= \more -> if more then awaitText extent state else leftOver
      skipAscii at
        | at + 8 > end = scan at
        | otherwise = readWord (bytes `plusPtr` at) 0 >>= \eight ->
            if eight .&. complement 0x7F7F7F7F7F7F7F7F == 0 then skipAscii (at + 8) else scan at
  case extent of
    Everything | not crlf -> skipAscii start
    _ -> scan start
  where
    !bytes = bufferBytes haInput
    !crlf = haInputNL == CRLF
    leftOver = buffered haInput >>= \case
      0 -> pure (0, 0)
      _ -> readByte bytes 0 >>= \byte -> if byte == 13 then pure (0, 1) else undecodable 0
    undecodable at = do
      byte <- readByte bytes at
      failure InvalidArgument ("cannot decode byte sequence starting from " ++ show byte)

-- | The characters between two offsets of the input buffer, in front of a string.
decodeInput :: Handle__ -> Int -> Int -> String -> IO String
decodeInput state = decodeBackwards (encodingOf state) (haInputNL state == CRLF) (bufferBytes (haInput state))

endOfFile :: IO a
endOfFile = failure EOF ""

-- | The next character, and the offset after it.
nextChar :: Handle__ -> IO (Char, Int)
nextChar state = do
  (start, stop) <- awaitText OneChar state
  decodeInput state start stop [] >>= \case
    c : _ -> pure (c, stop)
    [] -> endOfFile

-- | The next character, which is taken or left.
hGetChar, hLookAhead :: Handle -> IO Char
hGetChar handle = wantReadableHandle "hGetChar" handle $ \state ->
  nextChar state >>= \(c, stop) -> c <$ setStart (haInput state) stop
hLookAhead handle = wantReadableHandle "hLookAhead" handle $ \state -> nextChar state >>= \(c, _) -> pure c

-- | The next line, without its newline.
hGetLine :: Handle -> IO String
hGetLine handle = wantReadableHandle "hGetLine" handle (go [])
  where
    go pieces state = do
      (start, stop) <- awaitText OneLine state
      if start == stop
        then if null pieces then endOfFile else joined [] pieces
        else do
          ending <- lineEnding state start stop
          piece <- decodeInput state start (stop - ending) []
          setStart (haInput state) stop
          if ending > 0 then joined piece pieces else go (piece : pieces) state
    joined final earlier = pure $! foldl' (flip (++)) final earlier

-- | How many of the bytes between two offsets are a line ending.
lineEnding :: Handle__ -> Int -> Int -> IO Int
lineEnding Handle__ {haInput, haInputNL} start stop = do
  final <- readByte (bufferBytes haInput) (stop - 1)
  before <- readByte (bufferBytes haInput) (max start (stop - 2))
  pure $! if final /= 10 then 0 else if before == 13 && haInputNL == CRLF then 2 else 1

-- | All the remaining text, read as it is needed. The handle is closed at the end of it.
hGetContents :: Handle -> IO String
hGetContents handle = do
  wantReadableHandle "hGetContents" handle (\_ -> pure ())
  withHandle "hGetContents" handle (\state -> pure (state {haType = SemiClosedHandle}, ()))
  lazyRead
  where
    lazyRead = unsafeInterleaveIO (join (withHandle "hGetContents" handle step))
    step state
      | haType state == ClosedHandle = failure IllegalOperation "delayed read on closed handle"
      | otherwise = piece state `catch` \e -> finish state (annotate "hGetContents" handle (ioError e))
    piece state = do
      (start, stop) <- awaitText Everything state
      if start == stop
        then finish state (pure [])
        else do
          text <- lazyRead >>= decodeInput state start stop
          (state, pure text) <$ setStart (haInput state) stop
    finish state outcome = closeHandle state >>= \(closed, _) -> pure (closed, outcome)

-- | All the remaining text, read at once. The handle is closed.
hGetContents' :: Handle -> IO String
hGetContents' handle = hGetContents handle >>= \text -> text <$ evaluate (length text)

-- | Whether a character can be read within so many milliseconds. A negative time has no limit.
hWaitForInput :: Handle -> Int -> IO Bool
hWaitForInput handle milliseconds = wantReadableHandle "hWaitForInput" handle $ \state -> do
  unread <- buffered (haInput state)
  ready <- if unread > 0 then pure 1 else checked (osWaitForInput (haDescriptor state) milliseconds)
  if ready == 0 then pure False else True <$ nextChar state

-- * Output

-- | Writes one character.
hPutChar :: Handle -> Char -> IO ()
hPutChar handle !c = wantWritableHandle "hPutChar" handle $ \state@Handle__ {haOutput, haBufferMode} -> do
  used <- getEnd haOutput
  when (used + 4 > bufferSize) (flushOutput state)
  end <- getEnd haOutput
  width <- encodeOutput (encodingOf state) (haOutputNL state) (bufferBytes haOutput) end c
  when (width == 0) (unencodable c)
  setEnd haOutput (end + width)
  when (haBufferMode == NoBuffering || haBufferMode == LineBuffering && c == '\n') (flushOutput state)

encodeOutput :: TextEncoding -> Newline -> Bytes -> Int -> Char -> IO Int
{-# INLINE encodeOutput #-}
encodeOutput _ CRLF bytes at '\n' = 2 <$ (writeByte bytes at 13 >> writeByte bytes (at + 1) 10)
encodeOutput encoding _ bytes at c = encodeChar encoding bytes at c

unencodable :: Char -> IO a
unencodable c = failure InvalidArgument ("cannot encode character " ++ show c)

-- | Writes a string, or a string and a newline.
hPutStr, hPutStrLn :: Handle -> String -> IO ()
hPutStr handle text = putText handle text False
hPutStrLn handle text = putText handle text True

-- Note [Strings are evaluated outside the lock]
-- Evaluating a string may use the handle that it is written to, as in `hPutStr stderr (trace "x" "y")`.
-- So characters are encoded into a spare buffer, and the lock is taken only to hand that over.
-- If evaluation fails, what was not handed over is lost; a batch has as many characters as in GHC,
-- so that the same text comes out.
putText :: Handle -> String -> Bool -> IO ()
putText handle text withNewline = do
  (state, spare) <- wantWritableHandle "hPutStr" handle $ \state -> do
    spare <- readIORef (haSpare state)
    (state, spare) <$ writeIORef (haSpare state) Nothing
  case haBufferMode state of
    NoBuffering -> mapM_ (hPutChar handle) text >> when withNewline (hPutChar handle '\n')
    mode -> do
      buffer <- case spare of { Just kept -> pure kept; Nothing -> newBuffer }
      putBatches handle state (mode == LineBuffering) (bufferBytes buffer) text withNewline
        `onException` writeIORef (haSpare state) (Just buffer)
      writeIORef (haSpare state) (Just buffer)

putBatches :: Handle -> Handle__ -> Bool -> Bytes -> String -> Bool -> IO ()
putBatches handle state@Handle__ {haOutputNL} !byLine !bytes = go 0 batch
  where
    !encoding = encodingOf state
    batch = bufferSize `quot` 4 - 1
    go :: Int -> Int -> String -> Bool -> IO ()
    go !size !_ [] withNewline = if withNewline then go size 1 "\n" False else commit size False
    go size 0 text withNewline = commit size False >> go 0 batch text withNewline
    go size room (c : cs) withNewline = do
      width <- encodeOutput encoding haOutputNL bytes size c
      if width == 0
        then commit size False >> annotate "commitBuffer" handle (unencodable c)
        else if c == '\n' && byLine
          then commit (size + width) True >> go 0 batch cs withNewline
          else go (size + width) (room - 1) cs withNewline
    commit size flush =
      when (size > 0) (wantWritableHandle "commitBuffer" handle (\now -> queueOutput now bytes size flush))

-- * Bytes

withCount :: Int -> IO a -> IO a
withCount count action
  | count < 0 = failure InvalidArgument ("illegal buffer size " ++ showsPrec 9 count "")
  | otherwise = action

-- | Writes so many bytes as they are.
hPutBuf :: Handle -> Ptr a -> Int -> IO ()
hPutBuf handle source count = wantWritableHandle "hPutBuf" handle $ \state ->
  withCount count $ queueOutput state (castPtr source) count $ case haBufferMode state of
    BlockBuffering _ -> False
    _ -> True

-- | Reads up to so many bytes, and gives their number. 'hGetBuf' stops short only at the end of
-- the file; 'hGetBufSome' waits only for the first byte.
hGetBuf, hGetBufSome :: Handle -> Ptr a -> Int -> IO Int
hGetBuf handle target count = wantReadableHandle "hGetBuf" handle $ \state ->
  let go done = takeBytes state (target `plusPtr` done) (count - done) >>= \case
        0 -> pure done
        more -> go (done + more)
   in withCount count (go 0)
hGetBufSome handle target count = wantReadableHandle "hGetBufSome" handle $ \state ->
  withCount count (takeBytes state (castPtr target) count)

takeBytes :: Handle__ -> Bytes -> Int -> IO Int
takeBytes state@Handle__ {haInput} target wanted = buffered haInput >>= \case
  _ | wanted == 0 -> pure 0
  0 | wanted >= bufferSize -> checked (osRead (haDescriptor state) target wanted)
  0 -> fillInput state >>= \more -> if more then takeBytes state target wanted else pure 0
  unread -> do
    start <- getStart haInput
    let count = min unread wanted
    moveBytes target (bufferBytes haInput `plusPtr` start) count
    count <$ setStart haInput (start + count)
