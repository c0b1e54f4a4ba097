-- | Strings for C: as UTF-8, as one byte for each character (@CAString@), and as wide characters.
module Foreign.C.String
  ( CString, CStringLen, peekCString, peekCStringLen, newCString, newCStringLen, withCString, withCStringLen
  , peekCAString, peekCAStringLen, newCAString, newCAStringLen, withCAString, withCAStringLen
  , CWString, CWStringLen, peekCWString, peekCWStringLen, newCWString, newCWStringLen, withCWString, withCWStringLen
  , castCharToCChar, castCCharToChar, castCharToCUChar, castCUCharToChar, castCharToCSChar, castCSCharToChar
  , charIsRepresentable
  ) where

import Data.Char (GeneralCategory (Surrogate), chr, generalCategory, ord)
import Foreign.C.Types
import Foreign.Marshal.Alloc
import Foreign.Marshal.Array
import Foreign.Ptr
import GHC.IO.Encoding.Internal
import Prelude

-- | Bytes that end in a zero.
type CString = Ptr CChar

-- | Bytes and their number.
type CStringLen = (Ptr CChar, Int)

-- | Wide characters that end in a zero.
type CWString = Ptr CWchar

-- | Wide characters and their number.
type CWStringLen = (Ptr CWchar, Int)

-- | Reads a string up to its zero.
peekCString, peekCAString :: CString -> IO String
peekCString = decodeCString . castPtr
peekCAString p = map castCCharToChar <$> peekArray0 0 p

-- | Reads a string of a known size.
peekCStringLen, peekCAStringLen :: CStringLen -> IO String
peekCStringLen (p, size) = decodeBytes (castPtr p) size
peekCAStringLen (p, size) = map castCCharToChar <$> peekArray size p

-- | Stores a string and a zero in memory that the caller must free.
newCString, newCAString :: String -> IO CString
newCString text = fst <$> newCStringLen text
newCAString = newArray0 0 . map castCharToCChar

-- | Stores a string in memory that the caller must free.
newCStringLen, newCAStringLen :: String -> IO CStringLen
newCStringLen text = withCStringLen text $ \(p, size) -> do
  copy <- mallocBytes (size + 1)
  (copy, size) <$ copyArray copy p (size + 1)
newCAStringLen text = (,length text) <$> newArray (map castCharToCChar text)

-- | Lends an action a string and a zero.
withCString, withCAString :: String -> (CString -> IO a) -> IO a
withCString text use = withCStringLen text (use . fst)
withCAString = withArray0 0 . map castCharToCChar

-- | Lends an action a string and its size.
withCStringLen, withCAStringLen :: String -> (CStringLen -> IO a) -> IO a
withCStringLen text use =
  allocaBytes (4 * length text + 1) (\p -> encodeString (castPtr p) text >>= \size -> use (p, size))
withCAStringLen text use = withArrayLen (map castCharToCChar text) (\size p -> use (p, size))

wide :: String -> [CWchar]
wide = map (fromIntegral . ord)

-- | Reads a wide string up to its zero.
peekCWString :: CWString -> IO String
peekCWString p = map (chr . fromIntegral) <$> peekArray0 0 p

-- | Reads a wide string of a known size.
peekCWStringLen :: CWStringLen -> IO String
peekCWStringLen (p, size) = map (chr . fromIntegral) <$> peekArray size p

-- | Stores a wide string and a zero in memory that the caller must free.
newCWString :: String -> IO CWString
newCWString = newArray0 0 . wide

-- | Stores a wide string in memory that the caller must free.
newCWStringLen :: String -> IO CWStringLen
newCWStringLen text = (,length text) <$> newArray (wide text)

-- | Lends an action a wide string and a zero.
withCWString :: String -> (CWString -> IO a) -> IO a
withCWString = withArray0 0 . wide

-- | Lends an action a wide string and its size.
withCWStringLen :: String -> (CWStringLen -> IO a) -> IO a
withCWStringLen text use = withArrayLen (wide text) (\size p -> use (p, size))

-- | The low byte of a character.
castCharToCChar :: Char -> CChar
castCharToCChar = fromIntegral . ord

-- | A byte as one of the first 256 characters.
castCCharToChar :: CChar -> Char
castCCharToChar byte = chr (fromIntegral byte `mod` 256)

-- | The low byte of a character.
castCharToCUChar :: Char -> CUChar
castCharToCUChar = fromIntegral . ord

-- | A byte as one of the first 256 characters.
castCUCharToChar :: CUChar -> Char
castCUCharToChar byte = chr (fromIntegral byte `mod` 256)

-- | The low byte of a character.
castCharToCSChar :: Char -> CSChar
castCharToCSChar = fromIntegral . ord

-- | A byte as one of the first 256 characters.
castCSCharToChar :: CSChar -> Char
castCSCharToChar byte = chr (fromIntegral byte `mod` 256)

-- | Whether a character survives 'withCString'.
charIsRepresentable :: Char -> IO Bool
charIsRepresentable c = pure (generalCategory c /= Surrogate || c >= '\xDC80' && c <= '\xDCFF')
