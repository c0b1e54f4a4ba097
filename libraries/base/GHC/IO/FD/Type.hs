-- | File descriptors, and the operations that a handle needs of what lies beneath it.
module GHC.IO.FD.Type (FD (..), Operations (..)) where

import Foreign.C.Int (CInt)
import GHC.Base
import GHC.IO.Bytes
import GHC.Show

-- | A file descriptor, and whether it is known to be in non-blocking mode.
data FD = FD {fdFD :: !CInt, fdIsNonBlocking :: !Int}

instance Show FD where
  showsPrec context = showsPrec context . fdFD

-- | Each is like its namesake in "GHC.IO.System", but raises its errors.
data Operations = Operations
  { deviceRead, deviceWriteSome :: Bytes -> Int -> IO Int
  , deviceWrite :: Bytes -> Int -> IO ()
  , deviceSeek :: Int -> Int -> IO Int
  , deviceSize, deviceKind :: IO Int
  , deviceTruncate :: Int -> IO ()
  , deviceWaitForInput :: Int -> IO Bool
  , deviceClose :: IO ()
  }
