-- | UTF-8, with a choice of what happens to bad input.
module GHC.IO.Encoding.UTF8 (utf8, mkUTF8, utf8_bom, mkUTF8_bom) where

import GHC.IO.Encoding.Failure (CodingFailureMode)
import GHC.IO.Encoding.Internal
import GHC.IO.Encoding.Known

-- | The encoding of that name.
mkUTF8, mkUTF8_bom :: CodingFailureMode -> TextEncoding
mkUTF8 = withFailureMode utf8
mkUTF8_bom = withFailureMode utf8_bom
