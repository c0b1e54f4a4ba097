-- | All that can be done with a handle.
module GHC.IO.Handle
  ( module GHC.IO.Handle.Control, mkFileHandle, mkDuplexHandle, LockMode (..), hLock, hTryLock, isEOF
  ) where

import GHC.IO.Handle.Control
import GHC.IO.Handle.Custom
import GHC.IO.Handle.Lock
import System.IO (isEOF)
