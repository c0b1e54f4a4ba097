-- | The text encodings.
module GHC.IO.Encoding (TextEncoding, utf8, latin1, char8, localeEncoding, getLocaleEncoding) where

import GHC.Base
import GHC.IO.Encoding.Types

-- | UTF-8; the first 256 characters; and the low byte of any character.
utf8, latin1, char8 :: TextEncoding
utf8 = Utf8
latin1 = Latin1
char8 = Char8

-- | What new handles use: UTF-8, in every locale.
localeEncoding :: TextEncoding
localeEncoding = Utf8

-- | 'localeEncoding', as an action.
getLocaleEncoding :: IO TextEncoding
getLocaleEncoding = pure localeEncoding
