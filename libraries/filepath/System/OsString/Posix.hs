{-# LANGUAGE Unsafe #-}

-- | Making and reading POSIX strings.
module System.OsString.Posix
  ( PosixString, PosixChar, encodeUtf, encodeWith, encodeFS, decodeUtf, decodeWith, decodeFS, pack, unpack
  , unsafeFromChar, toChar, fromBytes, pstr
  ) where

import Control.Exception (IOException, displayException, try)
import Data.Bifunctor (first)
import Data.ByteString (ByteString)
import Data.ByteString.Short qualified as Short
import Data.Coerce (coerce)
import GHC.Foreign (peekCStringLen, withCStringLen)
import Language.Haskell.TH.Quote (QuasiQuoter)
import Prelude
import System.IO (TextEncoding, utf8)
import System.IO.Unsafe (unsafePerformIO)
import System.OsPath.Encoding
import System.OsString.Internal.Types
import System.OsString.Quoter

converting :: IO a -> Either EncodingException a
converting = first (\problem -> EncodingError (displayException @IOException problem) Nothing) . unsafePerformIO . try

-- | Text as UTF-8.
encodeUtf :: MonadFail m => String -> m PosixString
encodeUtf = either (fail . show) return . encodeWith utf8

-- | Text in an encoding.
encodeWith :: TextEncoding -> String -> Either EncodingException PosixString
encodeWith encoding text = converting (PosixString <$> withCStringLen encoding text Short.packCStringLen)

-- | Text in the file system's encoding.
encodeFS :: String -> IO PosixString
encodeFS = fmap PosixString . encodeWithBasePosix

-- | The text, if it is UTF-8.
decodeUtf :: MonadFail m => PosixString -> m String
decodeUtf = either (fail . show) return . decodeWith utf8

-- | The text in an encoding.
decodeWith :: TextEncoding -> PosixString -> Either EncodingException String
decodeWith encoding (PosixString bytes) = converting (Short.useAsCStringLen bytes (peekCStringLen encoding))

-- | The text in the file system's encoding.
decodeFS :: PosixString -> IO String
decodeFS = decodeWithBasePosix . getPosixString

-- | These very bytes.
fromBytes :: Applicative m => ByteString -> m PosixString
fromBytes = pure . PosixString . Short.toShort

-- | A string of these characters.
pack :: [PosixChar] -> PosixString
pack = coerce Short.pack

-- | The characters of a string.
unpack :: PosixString -> [PosixChar]
unpack = coerce Short.unpack

-- | The lowest byte of a character.
unsafeFromChar :: Char -> PosixChar
unsafeFromChar = PosixChar . fromIntegral . fromEnum

-- | The character with this byte as its code.
toChar :: PosixChar -> Char
toChar = toEnum . fromIntegral . getPosixChar

-- | A literal string, in UTF-8.
pstr :: QuasiQuoter
pstr = quoter encodeUtf (const True)
