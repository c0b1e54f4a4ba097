{-# LANGUAGE LambdaCase #-}

-- | Reading and writing characters, strings and bytes.
module GHC.IO.Handle.Text
  ( hGetChar, hLookAhead, hGetLine, hGetContents, hGetContents', hWaitForInput
  , hPutChar, hPutStr, hPutStrLn, hGetBuf, hGetBufSome, hGetBufNonBlocking, hPutBuf, hPutBufNonBlocking
  ) where

import Data.Foldable (mapM_)
import Data.Functor
import Data.Maybe (maybe)
import GHC.Base
import GHC.IO
import GHC.IO.Bytes
import GHC.IO.Encoding.Internal
import GHC.IO.Encoding.Scheme
import GHC.IO.Exception
import GHC.IO.FD.Type
import GHC.IO.Handle.Input
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Queue
import GHC.IO.Handle.Types
import GHC.IO.System
import GHC.IORef
import GHC.List
import GHC.Num
import GHC.Ptr
import GHC.Real
import GHC.Show

-- * Input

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
          (piece, ended) <- decodeLine state start stop
          setStart (haInput state) stop
          if ended then joined piece pieces else go (piece : pieces) state
    joined final earlier = pure $! foldl' (flip (++)) final earlier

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
hWaitForInput handle milliseconds = wantReadableHandle "hWaitForInput" handle $ \state ->
  isReady state milliseconds >>= \ready -> if ready then True <$ nextChar state else pure False

isReady :: Handle__ -> Int -> IO Bool
isReady state milliseconds = buffered (haInput state) >>= \unread ->
  if unread > 0 then pure True else deviceWaitForInput (haOperations state) milliseconds

-- * Output

-- | Writes one character.
hPutChar :: Handle -> Char -> IO ()
hPutChar handle !c = wantWritableHandle "hPutChar" handle $ \state@Handle__ {haOutput, haBufferMode} -> do
  encoding <- outputEncoding state
  used <- getEnd haOutput
  when (used + 8 > queueSize) (flushOutput state)
  end <- getEnd haOutput
  width <- encodeOutput encoding (haOutputNL state) (queueBytes haOutput) end c
  when (width < 0) (unencodable c)
  setEnd haOutput (end + width)
  when (haBufferMode == NoBuffering || haBufferMode == LineBuffering && c == '\n') (flushOutput state)

encodeOutput :: TextEncoding -> Newline -> Bytes -> Int -> Char -> IO Int
{-# INLINE encodeOutput #-}
encodeOutput encoding CRLF bytes at '\n' = encodeCRLF encoding bytes at
encodeOutput encoding _ bytes at c = encodeChar encoding bytes at c

encodeCRLF :: TextEncoding -> Bytes -> Int -> IO Int
{-# NOINLINE encodeCRLF #-}
encodeCRLF encoding bytes at = encodeChar encoding bytes at '\r' >>= \width ->
  (+ width) <$> encodeChar encoding bytes (at + width) '\n'

-- | The encoding to write in. The first time, this writes any byte order mark.
outputEncoding :: Handle__ -> IO TextEncoding
{-# INLINE outputEncoding #-}
outputEncoding state = case encodingOf state of
  Other codec -> Other <$> (readIORef (haSettled state) >>= maybe (beginOutput state codec) pure)
  encoding -> pure encoding

beginOutput :: Handle__ -> Codec -> IO Codec
beginOutput state@Handle__ {haOutput} codec = do
  when (codecMarked codec) (flushOutput state >> encodeUnit codec (queueBytes haOutput) 0 0xFEFF >>= setEnd haOutput)
  codec <$ writeIORef (haSettled state) (Just codec)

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
  (state, !encoding, spare) <- wantWritableHandle "hPutStr" handle $ \state -> do
    spare <- readIORef (haSpare state)
    encoding <- outputEncoding state
    (state, encoding, spare) <$ writeIORef (haSpare state) Nothing
  case haBufferMode state of
    NoBuffering -> mapM_ (hPutChar handle) text >> when withNewline (hPutChar handle '\n')
    mode -> do
      buffer <- case spare of { Just kept -> pure kept; Nothing -> newQueue }
      putBatches handle encoding (haOutputNL state) (mode == LineBuffering) (queueBytes buffer) text withNewline
        `onException` writeIORef (haSpare state) (Just buffer)
      writeIORef (haSpare state) (Just buffer)

putBatches :: Handle -> TextEncoding -> Newline -> Bool -> Bytes -> String -> Bool -> IO ()
putBatches handle !encoding !newline !byLine !bytes = go 0 batch
  where
    -- A character takes at most four bytes, and a line ending may be two characters.
    !batch = queueSize `quot` (if newline == CRLF then 8 else 4) - 1
    go :: Int -> Int -> String -> Bool -> IO ()
    go !size !_ [] withNewline = if withNewline then go size 1 "\n" False else commit size False
    go size 0 text withNewline = commit size False >> go 0 batch text withNewline
    go size room (c : cs) withNewline = do
      width <- encodeOutput encoding newline bytes size c
      if width < 0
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

-- | Writes as many of the bytes as it can without waiting, and gives their number.
hPutBufNonBlocking :: Handle -> Ptr a -> Int -> IO Int
hPutBufNonBlocking handle source count = wantWritableHandle "hPutBufNonBlocking" handle $ \state ->
  let go done = deviceWriteSome (haOperations state) (source `plusPtr` done) (count - done) >>= \more ->
        if more == 0 || done + more == count then pure (done + more) else go (done + more)
   in withCount count (flushOutput state >> go 0)

-- | Reads up to so many bytes, and gives their number. 'hGetBuf' stops short only at the end of
-- the file; 'hGetBufSome' waits only for the first byte, and 'hGetBufNonBlocking' for none.
hGetBuf, hGetBufSome, hGetBufNonBlocking :: Handle -> Ptr a -> Int -> IO Int
hGetBuf handle target count = wantReadableHandle "hGetBuf" handle $ \state ->
  let go done = takeBytes state (target `plusPtr` done) (count - done) >>= \case
        0 -> pure done
        more -> go (done + more)
   in withCount count (go 0)
hGetBufSome handle target count = wantReadableHandle "hGetBufSome" handle $ \state ->
  withCount count (takeBytes state (castPtr target) count)
hGetBufNonBlocking handle target count = wantReadableHandle "hGetBufNonBlocking" handle $ \state ->
  let go done = isReady state 0 >>= \ready ->
        (if ready then takeBytes state (target `plusPtr` done) (count - done) else pure 0) >>= \more ->
          if more == 0 then pure done else go (done + more)
   in withCount count (go 0)

takeBytes :: Handle__ -> Bytes -> Int -> IO Int
takeBytes state@Handle__ {haInput} target wanted = buffered haInput >>= \case
  _ | wanted == 0 -> pure 0
  0 | wanted >= queueSize -> deviceRead (haOperations state) target wanted
  0 -> fillInput state >>= \more -> if more then takeBytes state target wanted else pure 0
  unread -> do
    start <- getStart haInput
    let count = min unread wanted
    moveBytes target (queueBytes haInput `plusPtr` start) count
    count <$ setStart haInput (start + count)
