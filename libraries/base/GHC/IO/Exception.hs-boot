-- | What the 'IO' instances need to fail and to recover.
module GHC.IO.Exception where

import {-# SOURCE #-} GHC.Exception.Type (SomeException)
import GHC.Types (Bool, Char)

mkUserError :: [Char] -> SomeException
isIOException :: SomeException -> Bool
