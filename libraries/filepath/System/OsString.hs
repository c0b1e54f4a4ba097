{-# LANGUAGE Unsafe #-}

-- | Making and reading the strings of this platform. "System.OsString.Posix" describes each function.
module System.OsString
  ( OsString, OsChar, encodeUtf, encodeWith, encodeFS, decodeUtf, decodeWith, decodeFS, pack, unpack, unsafeFromChar
  , toChar, osstr
  ) where

import Data.Coerce (coerce)
import Language.Haskell.TH.Quote (QuasiQuoter)
import Prelude
import System.IO (TextEncoding)
import System.OsPath.Encoding (EncodingException)
import System.OsString.Internal.Types
import System.OsString.Posix qualified as Posix
import System.OsString.Quoter

encodeUtf :: MonadFail m => String -> m OsString
encodeUtf = fmap OsString . Posix.encodeUtf

decodeUtf :: MonadFail m => OsString -> m String
decodeUtf = Posix.decodeUtf . getOsString

-- | The first encoding is for POSIX, and the second for Windows.
encodeWith :: TextEncoding -> TextEncoding -> String -> Either EncodingException OsString
encodeWith encoding _ = coerce (Posix.encodeWith encoding)

decodeWith :: TextEncoding -> TextEncoding -> OsString -> Either EncodingException String
decodeWith encoding _ = coerce (Posix.decodeWith encoding)

encodeFS :: String -> IO OsString
encodeFS = coerce Posix.encodeFS

decodeFS :: OsString -> IO String
decodeFS = coerce Posix.decodeFS

pack :: [OsChar] -> OsString
pack = coerce Posix.pack

unpack :: OsString -> [OsChar]
unpack = coerce Posix.unpack

unsafeFromChar :: Char -> OsChar
unsafeFromChar = coerce Posix.unsafeFromChar

toChar :: OsChar -> Char
toChar = coerce Posix.toChar

-- | A literal string, in UTF-8.
osstr :: QuasiQuoter
osstr = quoter encodeUtf (const True)
