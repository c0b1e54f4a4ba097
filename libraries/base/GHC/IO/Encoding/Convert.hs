{-# LANGUAGE RecordWildCards #-}

-- | Converts a whole text with the functions of an encoding.
module GHC.IO.Encoding.Convert (decodeAll, encodeAll) where

import Control.Exception (bracket)
import Foreign
import GHC.IO.Buffer
import GHC.IO.Encoding.Types
import Prelude

-- | The characters that some bytes stand for.
decodeAll :: TextEncoding -> [Word8] -> IO String
decodeAll TextEncoding {mkTextDecoder} = convert mkTextDecoder

-- | The bytes that stand for some characters.
encodeAll :: TextEncoding -> String -> IO [Word8]
encodeAll TextEncoding {mkTextEncoder} = convert mkTextEncoder

convert :: (Storable from, Storable to) => IO (BufferCodec from to state) -> [from] -> IO [to]
convert start elements = bracket start close $ \codec -> do
  let (size, room) = (length elements, 1024)
  source <- mallocForeignPtrArray size
  withForeignPtr source (`pokeArray` elements)
  output <- (\raw -> emptyBuffer raw room WriteBuffer) <$> mallocForeignPtrArray room
  let go pieces input
        | isEmptyBuffer input = pure (concat (reverse pieces))
        | otherwise = do
            (progress, rest, made) <- encode codec input output
            -- What is cut short at the end is wrong too. Recovery waits for an empty output, so that it has room.
            let isStuck = progress /= OutputUnderflow && not (isEmptyBuffer rest) && isEmptyBuffer made
            (after, Buffer {..}) <- if isStuck then recover codec rest made else pure (rest, made)
            piece <- withForeignPtr bufRaw (\first -> peekArray (bufR - bufL) (first `advancePtr` bufL))
            go (piece : pieces) after
  go [] (bufferAdd size (emptyBuffer source size ReadBuffer))
