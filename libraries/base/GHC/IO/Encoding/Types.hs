{-# LANGUAGE PatternSynonyms, RecordWildCards, ViewPatterns #-}

-- | A text encoding as a pair of functions between buffers, which is how a program defines its own.
module GHC.IO.Encoding.Types
  ( TextEncoding (TextEncoding, textEncodingName, mkTextDecoder, mkTextEncoder), BufferCodec (..), CodingProgress (..)
  , TextDecoder, TextEncoder, CodeBuffer, DecodeBuffer, EncodeBuffer
  ) where

import Data.IORef
import Data.Typeable (cast)
import Foreign
import GHC.IO.Buffer
import GHC.IO.Encoding.Failure
import GHC.IO.Encoding.Internal
import GHC.IO.Encoding.Scheme
import Prelude

-- | Turns elements of one type into those of another, with some state.
data BufferCodec from to state = BufferCodec
  { encode :: CodeBuffer from to
  , recover :: Buffer from -> Buffer to -> IO (Buffer from, Buffer to)
  -- ^ Gets past what 'encode' cannot, or raises an error.
  , close :: IO ()
  , getState :: IO state
  , setState :: state -> IO ()
  }

-- | Takes what it can from the first buffer and adds it to the second. Says why it stopped.
type CodeBuffer from to = Buffer from -> Buffer to -> IO (CodingProgress, Buffer from, Buffer to)

-- | From bytes to characters.
type DecodeBuffer = CodeBuffer Word8 Char

-- | From characters to bytes.
type EncodeBuffer = CodeBuffer Char Word8

-- | From bytes to characters.
type TextDecoder state = BufferCodec Word8 CharBufElem state

-- | From characters to bytes.
type TextEncoder state = BufferCodec CharBufElem Word8 state

-- | More input is needed, or more room, or the input is wrong.
data CodingProgress = InputUnderflow | OutputUnderflow | InvalidSequence
  deriving (Eq, Show)

data Codecs = forall decoding encoding. Codecs String (IO (TextDecoder decoding)) (IO (TextEncoder encoding))

-- | An encoding's name, and how to start decoding and encoding.
pattern TextEncoding
  :: () => forall decoding encoding. String -> IO (TextDecoder decoding) -> IO (TextEncoder encoding) -> TextEncoding
pattern TextEncoding {textEncodingName, mkTextDecoder, mkTextEncoder} <-
  (codecs -> Codecs textEncodingName mkTextDecoder mkTextEncoder)
  where
    TextEncoding name decoder encoder = Custom name (Codecs name decoder encoder)

{-# COMPLETE TextEncoding #-}

codecs :: TextEncoding -> Codecs
codecs (Custom _ (cast -> Just own)) = own
codecs (codecOf -> codec) = Codecs (codecName codec) (start recoverDecode decodeStep) (start recoverEncode encodeStep)
  where
    -- The state is what is left of the codec: no mark once that is behind, and the byte order that it showed.
    start :: (CodingFailureMode -> Buffer a -> Buffer b -> IO (Buffer a, Buffer b)) -> Step a b -> IO (BufferCodec a b Codec)
    start recovery step = do
      state <- newIORef codec {codecFailure = ErrorOnCodingFailure}
      let run input output
            | isEmptyBuffer input = pure (InputUnderflow, input, output)
            | otherwise = step state input output >>= either (pure . (,input,output)) (uncurry run)
      pure (BufferCodec run (recovery (codecFailure codec)) (pure ()) (readIORef state) (writeIORef state))

-- | Converts the first character, or says why it cannot.
type Step from to = IORef Codec -> Buffer from -> Buffer to -> IO (Either CodingProgress (Buffer from, Buffer to))

decodeStep :: Step Word8 Char
decodeStep state input@Buffer {..} output = do
  codec <- readIORef state
  let unitIn chosen = withRawBuffer bufRaw (\bytes -> decodeUnit chosen True bytes bufL bufR)
      swapped = codec {codecScheme = otherByteOrder (codecScheme codec)}
      settle chosen width = Right (bufferRemove width input, output) <$ writeIORef state chosen {codecMarked = False}
  units <- (,) <$> unitIn codec <*> unitIn swapped
  case units of
    (Unit '\xFEFF' width, _) | codecMarked codec -> settle codec width
    (_, Unit '\xFEFF' width) | codecMarked codec -> settle swapped width
    (Partial, _) -> pure (Left InputUnderflow)
    _ | codecMarked codec -> settle codec 0
      | isFullBuffer output -> pure (Left OutputUnderflow)
    (Unit c width, _) -> Right (bufferRemove width input, bufferAdd 1 output) <$ append output c
    _ -> pure (Left InvalidSequence)

append :: Buffer Char -> Char -> IO Int
append Buffer {..} = writeCharBuf bufRaw bufR

encodeStep :: Step Char Word8
encodeStep state input output = allocaBytes 4 $ \scratch -> do
  codec@Codec {codecMarked} <- readIORef state
  c <- if codecMarked then pure '\xFEFF' else peekCharBuf (bufRaw input) (bufL input)
  width <- encodeUnit codec scratch 0 (fromEnum c)
  if width < 0 || width > bufferAvailable output
    then pure (Left (if width < 0 then InvalidSequence else OutputUnderflow))
    else do
      withBuffer output (\bytes -> copyBytes (bytes `plusPtr` bufR output) scratch width)
      writeIORef state codec {codecMarked = False}
      pure (Right (if codecMarked then input else bufferRemove 1 input, bufferAdd width output))
