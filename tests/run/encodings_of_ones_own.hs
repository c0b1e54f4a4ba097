-- A program defines an encoding with buffers, and drives a built-in one through the same functions.
{-# LANGUAGE RecordWildCards #-}
import Control.Exception
import Data.Char
import Foreign
import GHC.Foreign qualified as C
import GHC.IO.Buffer
import GHC.IO.Encoding
import GHC.IO.Encoding.Failure
import GHC.IO.Encoding.Latin1 (mkAscii)
import GHC.IO.Encoding.UTF16 (mkUTF16le)
import GHC.IO.Encoding.UTF8 (mkUTF8)

-- A letter is its place in the alphabet.
letters mode = TextEncoding {textEncodingName = "letters", mkTextDecoder = decoder, mkTextEncoder = encoder}
  where
    decoder = codec (recoverDecode mode) $ \input output -> do
      byte <- readWord8Buf (bufRaw input) (bufL input)
      if byte < 26 then True <$ writeCharBuf (bufRaw output) (bufR output) (chr (97 + fromIntegral byte)) else pure False
    encoder = codec (recoverEncode mode) $ \input output -> do
      (c, _) <- readCharBuf (bufRaw input) (bufL input)
      if isAsciiLower c then True <$ writeWord8Buf (bufRaw output) (bufR output) (fromIntegral (ord c - 97)) else pure False

codec recover step = pure BufferCodec {encode = go, recover, close = pure (), getState = pure (), setState = pure}
  where
    go input output
      | isEmptyBuffer input = pure (InputUnderflow, input, output)
      | isFullBuffer output = pure (OutputUnderflow, input, output)
      | otherwise = step input output >>= \ok ->
          if ok then go (bufferRemove 1 input) (bufferAdd 1 output) else pure (InvalidSequence, input, output)

rebuilt TextEncoding {..} = TextEncoding ("again " ++ textEncodingName) mkTextDecoder mkTextEncoder

bytesOf encoding text = C.withCStringLen encoding text (\(p, size) -> peekArray size (castPtr p :: Ptr Word8))
textOf encoding bytes = withArrayLen (bytes :: [Word8]) (\size p -> C.peekCStringLen encoding (castPtr p, size))
attempt action = try action >>= putStrLn . either (\e -> show (e :: IOException)) show

main = do
  print (letters ErrorOnCodingFailure, rebuilt utf8)
  attempt (bytesOf (letters ErrorOnCodingFailure) "abz")
  attempt (bytesOf (letters ErrorOnCodingFailure) "a!")
  attempt (bytesOf (letters IgnoreCodingFailure) "a!b")
  attempt (length <$> bytesOf (letters ErrorOnCodingFailure) (replicate 5000 'q'))
  mapM_ (\mode -> attempt (textOf (letters mode) [7, 200, 8])) [ErrorOnCodingFailure, TransliterateCodingFailure, RoundtripFailure]
  attempt (bytesOf (rebuilt utf16be) "a\x1F600")
  attempt (textOf (rebuilt utf16) [255, 254, 97, 0])
  attempt (textOf (rebuilt (mkUTF8 RoundtripFailure)) [195, 169, 195])
  attempt (bytesOf (rebuilt (mkAscii TransliterateCodingFailure)) "\233a")
  attempt (bytesOf (mkUTF16le ErrorOnCodingFailure) "\233")
