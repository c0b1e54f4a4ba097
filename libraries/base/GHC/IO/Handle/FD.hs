-- | Handles and their file descriptors.
module GHC.IO.Handle.FD
  ( stdin, stdout, stderr, openFile, withFile, openBinaryFile, withBinaryFile, fdToHandle, fdToHandle', handleToFd
  ) where

import Foreign.C
import GHC.IO.Device (IODeviceType)
import GHC.IO.Encoding.Known (getLocaleEncoding)
import GHC.IO.FD (FD)
import GHC.IO.Handle.Internals (newHandle, withHandle_)
import GHC.IO.Handle.Types
import GHC.IO.StdHandles
import Prelude
import System.Posix.Internals (fdGetMode)

-- | A binary handle that takes over a descriptor.
fdToHandle :: CInt -> IO Handle
fdToHandle descriptor = do
  mode <- fdGetMode descriptor
  fdToHandle' descriptor Nothing False ("<file descriptor: " ++ show descriptor ++ ">") mode True

-- | A handle that takes over a descriptor, with a name and a mode, and binary if the last flag says so.
-- The system is asked what the descriptor is open on, whatever the type and the first flag claim.
fdToHandle' :: CInt -> Maybe IODeviceType -> Bool -> FilePath -> IOMode -> Bool -> IO Handle
fdToHandle' descriptor _ _ name mode isBinary = do
  encoding <- if isBinary then pure Nothing else Just <$> getLocaleEncoding
  newHandle name (fromIntegral descriptor) (handleType mode) encoding

-- | The descriptor of a handle, which keeps it. Nothing is flushed.
handleToFd :: Handle -> IO FD
handleToFd handle = withHandle_ "handleToFd" handle (pure . haDevice)
