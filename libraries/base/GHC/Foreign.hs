-- | Strings for C, in a chosen encoding.
module GHC.Foreign
  ( CString, CStringLen, peekCString, peekCStringLen, newCString, newCStringLen, withCString, withCStringLen
  , withCStringsLen, charIsRepresentable
  ) where

import Control.Monad (foldM)
import Foreign
import Foreign.C.String (CString, CStringLen)
import GHC.IO.Bytes (lengthToZero)
import GHC.IO.Encoding.Convert
import GHC.IO.Encoding.Internal
import GHC.IO.Encoding.Scheme
import GHC.IO.System (undecodable, unencodable)
import Prelude
import System.IO.Error (catchIOError)

-- | Reads a string up to its zero.
peekCString :: TextEncoding -> CString -> IO String
peekCString encoding p = lengthToZero (castPtr p) >>= peekCStringLen encoding . (p,)

-- | Reads a string of a known size.
peekCStringLen :: TextEncoding -> CStringLen -> IO String
peekCStringLen encoding@Custom {} (p, size) = peekArray size (castPtr p) >>= decodeAll encoding
peekCStringLen encoding (p, size) = go 0 []
  where
    go at reversed
      | at >= size = pure (reverse reversed)
      | otherwise = decodeUnit (codecOf encoding) False (castPtr p) at size >>= \unit -> case unit of
          Unit c width -> go (at + width) (c : reversed)
          Skipped -> go (at + 1) reversed
          _ -> undecodable (castPtr p) at

-- | Lends an action a string, with a zero after it, and its size.
withCStringLen :: TextEncoding -> String -> (CStringLen -> IO a) -> IO a
withCStringLen encoding@Custom {} text use =
  encodeAll encoding text >>= \bytes -> withArray0 0 bytes (\p -> use (castPtr p, length bytes))
withCStringLen encoding text use = allocaBytes (4 * length text + 1) $ \p -> do
  let write at c = encodeChar encoding p at c >>= \width -> if width < 0 then unencodable c else pure (at + width)
  size <- foldM write 0 text
  pokeElemOff p size 0
  use (castPtr p, size)

-- | Lends an action a string and a zero.
withCString :: TextEncoding -> String -> (CString -> IO a) -> IO a
withCString encoding text use = withCStringLen encoding text (use . fst)

-- | Lends an action an array of strings, and their number.
withCStringsLen :: TextEncoding -> [String] -> (Int -> Ptr CString -> IO a) -> IO a
withCStringsLen encoding texts use = withMany (withCString encoding) texts (`withArrayLen` use)

-- | Stores a string in memory that the caller must free.
newCStringLen :: TextEncoding -> String -> IO CStringLen
newCStringLen encoding text = withCStringLen encoding text $ \(p, size) ->
  mallocBytes (size + 1) >>= \copy -> (copy, size) <$ copyBytes copy p (size + 1)

-- | Stores a string and a zero in memory that the caller must free.
newCString :: TextEncoding -> String -> IO CString
newCString encoding text = fst <$> newCStringLen encoding text

-- | Whether a character survives an encoding.
charIsRepresentable :: TextEncoding -> Char -> IO Bool
charIsRepresentable encoding c =
  withCStringLen encoding [c] (fmap (== [c]) . peekCStringLen encoding) `catchIOError` \_ -> pure False
