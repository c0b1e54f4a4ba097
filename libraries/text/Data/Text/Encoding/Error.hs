-- | What to do when bytes are not text, or text cannot be encoded.
module Data.Text.Encoding.Error
  ( UnicodeException (..), OnError, OnDecodeError, OnEncodeError
  , strictDecode, lenientDecode, strictEncode, ignore, replace
  ) where

import Control.DeepSeq (NFData (..))
import Control.Exception (Exception, throw)
import Data.Word (Word8)
import Numeric (showHex)
import Prelude

-- | A description, and the input at fault unless it ended too soon.
data UnicodeException = DecodeError String (Maybe Word8) | EncodeError String (Maybe Char)
  deriving (Eq)

instance Show UnicodeException where
  show (DecodeError problem byte) =
    "Cannot decode " ++ maybe "input" (\b -> "byte '\\x" ++ showHex b "'") byte ++ ": " ++ problem
  show (EncodeError problem c) =
    "Cannot encode " ++ maybe "input" (\x -> "character '\\x" ++ showHex (fromEnum x) "'") c ++ ": " ++ problem

instance Exception UnicodeException

instance NFData UnicodeException where
  rnf (DecodeError problem byte) = rnf (problem, byte)
  rnf (EncodeError problem c) = rnf (problem, c)

-- | Given a description and the input at fault, gives what to put in its place, if anything.
type OnError a b = String -> Maybe a -> Maybe b

-- | A handler for bad bytes.
type OnDecodeError = OnError Word8 Char

-- | A handler for bad characters.
type OnEncodeError = OnError Char Word8

-- | Raises an exception, or puts in U+FFFD.
strictDecode, lenientDecode :: OnDecodeError
strictDecode problem = throw . DecodeError problem
lenientDecode = replace '\xFFFD'

-- | Raises an exception.
strictEncode :: OnEncodeError
strictEncode problem = throw . EncodeError problem

-- | Leaves the input out.
ignore :: OnError a b
ignore _ _ = Nothing

-- | Puts in a given value.
replace :: b -> OnError a b
replace substitute _ _ = Just substitute
