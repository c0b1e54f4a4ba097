-- | UTF-16, with a choice of what happens to bad input.
module GHC.IO.Encoding.UTF16 (utf16, mkUTF16, utf16le, mkUTF16le, utf16be, mkUTF16be) where

import GHC.IO.Encoding.Failure (CodingFailureMode)
import GHC.IO.Encoding.Internal
import GHC.IO.Encoding.Known

-- | The encoding of that name.
mkUTF16, mkUTF16le, mkUTF16be :: CodingFailureMode -> TextEncoding
mkUTF16 = withFailureMode utf16
mkUTF16le = withFailureMode utf16le
mkUTF16be = withFailureMode utf16be
