-- | UTF-32, with a choice of what happens to bad input.
module GHC.IO.Encoding.UTF32 (utf32, mkUTF32, utf32le, mkUTF32le, utf32be, mkUTF32be) where

import GHC.IO.Encoding.Failure (CodingFailureMode)
import GHC.IO.Encoding.Internal
import GHC.IO.Encoding.Known

-- | The encoding of that name.
mkUTF32, mkUTF32le, mkUTF32be :: CodingFailureMode -> TextEncoding
mkUTF32 = withFailureMode utf32
mkUTF32le = withFailureMode utf32le
mkUTF32be = withFailureMode utf32be
