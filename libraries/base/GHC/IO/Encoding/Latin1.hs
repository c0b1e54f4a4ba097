-- | The encodings of one byte, with a choice of what happens to bad input.
module GHC.IO.Encoding.Latin1 (latin1, mkLatin1, latin1_checked, mkLatin1_checked, ascii, mkAscii) where

import GHC.IO.Encoding.Internal
import GHC.IO.Encoding.Scheme
import Prelude

-- | The low byte of any character; the first 256 characters; and the first 128.
latin1, latin1_checked, ascii :: TextEncoding
latin1 = Other (codecOf Char8) {codecName = "ISO-8859-1"}
latin1_checked = Latin1
ascii = Other (Codec "ASCII" (OneByte 128) ErrorOnCodingFailure False)

-- | The encoding of that name.
mkLatin1, mkLatin1_checked, mkAscii :: CodingFailureMode -> TextEncoding
mkLatin1 = withFailureMode latin1
mkLatin1_checked = withFailureMode latin1_checked
mkAscii = withFailureMode ascii
