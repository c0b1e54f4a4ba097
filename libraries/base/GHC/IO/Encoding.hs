-- | The text encodings, and those that handles, paths and C strings use.
module GHC.IO.Encoding
  ( module GHC.IO.Encoding.Known, TextEncoding (..), BufferCodec (..), CodingProgress (..), TextDecoder, TextEncoder
  ) where

import GHC.IO.Encoding.Known
import GHC.IO.Encoding.Types
