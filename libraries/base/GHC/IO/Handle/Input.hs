{-# LANGUAGE LambdaCase #-}

-- | Finding whole characters in the input buffer of a handle whose lock is held, and decoding them.
module GHC.IO.Handle.Input (Extent (..), awaitText, decodeInput, decodeLine, lineEnding) where

import GHC.Base
import GHC.Bits
import GHC.IO.Bytes
import GHC.IO.Encoding.Internal
import GHC.IO.Encoding.Scheme
import GHC.IO.Encoding.Utf8Bytes
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Queue
import GHC.IO.Handle.Types
import GHC.IO.System
import GHC.IORef
import GHC.List
import GHC.Num
import GHC.Ptr

-- | How much text a reader wants from the buffer.
data Extent = OneChar | OneLine | Everything

-- | Reads until the buffer starts with some whole characters. Gives the offsets that they lie
-- between, which are equal at the end of the file. Under 'CRLF' that pair is one character.
awaitText :: Extent -> Handle__ -> IO (Int, Int)
awaitText !extent state = case encodingOf state of
  Other _ -> inputCodec state >>= awaitUnits extent state True
  encoding -> awaitBytes extent (encoding /= Utf8) state

awaitBytes :: Extent -> Bool -> Handle__ -> IO (Int, Int)
awaitBytes !extent !singleBytes state@Handle__ {haInput, haInputNL} = do
  start <- getStart haInput
  end <- getEnd haInput
  let scan at
        | at == end = stuck at Incomplete
        | otherwise = readByte bytes at >>= \case
            10 -> newline (at + 1)
            13 | crlf -> carriageReturn at
            byte | byte < 0x80 || singleBytes -> accept (at + 1)
            _ -> utf8Width bytes at end >>= \case
              Complete width -> accept (at + width)
              problem -> stuck at problem
      carriageReturn at
        | at + 1 == end = stuck at Incomplete
        | otherwise = readByte bytes (at + 1) >>= \byte -> if byte == 10 then newline (at + 2) else accept (at + 1)
      accept next = case extent of { OneChar -> pure (start, next); _ -> scan next }
      newline next = case extent of { Everything -> scan next; _ -> pure (start, next) }
      stuck at _ | at > start = pure (start, at)
      stuck at Invalid = undecodable bytes at
      stuck _ _ = fillInput state >>= \more -> if more then awaitBytes extent singleBytes state else leftOver
      skipAscii at
        | at + 8 > end = scan at
        | otherwise = readWord (bytes `plusPtr` at) 0 >>= \eight ->
            if eight .&. complement 0x7F7F7F7F7F7F7F7F == 0 then skipAscii (at + 8) else scan at
  case extent of
    Everything | not crlf -> skipAscii start
    _ -> scan start
  where
    !bytes = queueBytes haInput
    !crlf = haInputNL == CRLF
    leftOver = buffered haInput >>= \case
      0 -> pure (0, 0)
      _ -> readByte bytes 0 >>= \byte -> if byte == 13 then pure (0, 1) else undecodable bytes 0

-- | The same for any encoding, given whether the file may go on after what is buffered.
awaitUnits :: Extent -> Handle__ -> Bool -> Codec -> IO (Int, Int)
awaitUnits extent state@Handle__ {haInput} more codec = do
  start <- getStart haInput
  end <- getEnd haInput
  let scan at = (if at == end then pure Partial else unitAt state codec more at end) >>= \case
        Unit c width -> case extent of
          OneChar -> pure (start, at + width)
          OneLine | c == '\n' -> pure (start, at + width)
          _ -> scan (at + width)
        Skipped | at == start -> setStart haInput (at + 1) >> awaitUnits extent state more codec
        _ | at > start -> pure (start, at)
        Partial | more -> fillInput state >>= \filled -> awaitUnits extent state filled codec
        Partial -> pure (at, at)
        _ -> undecodable (queueBytes haInput) at
  scan start

-- | 'decodeUnit' that takes a CR and an LF for one character if the handle does.
unitAt :: Handle__ -> Codec -> Bool -> Int -> Int -> IO Unit
unitAt Handle__ {haInput, haInputNL} codec more at end = decode at >>= \case
  unit@(Unit '\r' width) | haInputNL == CRLF -> decode (at + width) >>= \case
    Unit '\n' second -> pure (Unit '\n' (width + second))
    Partial | more -> pure Partial
    _ -> pure unit
  unit -> pure unit
  where
    decode offset = if offset == end then pure Partial else decodeUnit codec more (queueBytes haInput) offset end

-- | The codec to read with. The first time, this takes any byte order mark and follows it.
inputCodec :: Handle__ -> IO Codec
inputCodec state@Handle__ {haInput, haSettled} = readIORef haSettled >>= \case
  Just codec -> pure codec
  Nothing -> do
    let given = codecOf (encodingOf state)
        other = given {codecScheme = otherByteOrder (codecScheme given)}
    codec <- if codecMarked given then marked given True (marked other True (pure given)) else pure given
    codec <$ writeIORef haSettled (Just codec)
  where
    marked codec more otherwiseUse = do
      start <- getStart haInput
      end <- getEnd haInput
      (if start == end then pure Partial else decodeUnit codec more (queueBytes haInput) start end) >>= \case
        Unit '\xFEFF' width -> codec <$ setStart haInput (start + width)
        Partial | more -> fillInput state >>= \filled -> marked codec filled otherwiseUse
        _ -> otherwiseUse

-- | The characters between two offsets that 'awaitText' gave, in front of a string.
decodeInput :: Handle__ -> Int -> Int -> String -> IO String
decodeInput state start stop rest = case encodingOf state of
  Other _ -> inputCodec state >>= \codec ->
    let go at reversed = (if at == stop then pure Partial else unitAt state codec False at stop) >>= \case
          Unit c width -> go (at + width) (c : reversed)
          _ -> pure (reverse reversed ++ rest)
     in go start []
  encoding -> decodeBackwards (encoding /= Utf8) (haInputNL state == CRLF) (queueBytes (haInput state)) start stop rest

-- | 'decodeInput' for a part of a line: without its newline, and whether it had one.
decodeLine :: Handle__ -> Int -> Int -> IO (String, Bool)
{-# INLINE decodeLine #-}
decodeLine state start stop = case encodingOf state of
  Other _ -> decodeInput state start stop [] >>= \text -> pure (takeWhile (/= '\n') text, '\n' `elem` text)
  _ -> lineEnding state start stop >>= \ending -> fmap (,ending > 0) (decodeInput state start (stop - ending) [])

-- | How many of the bytes between two offsets are a line ending, in an encoding that agrees on ASCII.
lineEnding :: Handle__ -> Int -> Int -> IO Int
lineEnding Handle__ {haInput, haInputNL} start stop = do
  final <- readByte (queueBytes haInput) (stop - 1)
  before <- readByte (queueBytes haInput) (max start (stop - 2))
  pure $! if final /= 10 then 0 else if before == 13 && haInputNL == CRLF then 2 else 1
