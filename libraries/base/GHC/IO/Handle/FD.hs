-- | Handles and their file descriptors.
module GHC.IO.Handle.FD
  ( stdin, stdout, stderr, openFile, withFile, openBinaryFile, withBinaryFile, fdToHandle, handleToFd
  ) where

import Data.Bits
import Foreign.C
import GHC.IO.Handle.Internals (newHandle, withHandle_)
import GHC.IO.Handle.Types
import GHC.IO.StdHandles
import Prelude

foreign import ccall unsafe "fcntl" c_fcntl :: CInt -> CInt -> CLong -> IO CInt

-- | A binary handle that takes over a descriptor.
fdToHandle :: CInt -> IO Handle
fdToHandle descriptor = do
  flags <- throwErrnoIfMinus1 "fdToHandle" (c_fcntl descriptor getFlags 0)
  let kind = case flags .&. accessModes of
        0 -> ReadHandle
        1 -> if flags .&. appending /= 0 then AppendHandle else WriteHandle
        _ -> ReadWriteHandle
  newHandle ("<file descriptor: " ++ show descriptor ++ ">") (fromIntegral descriptor) kind Nothing
  where
    (getFlags, accessModes, appending) = (3, 3, 0o2000)

-- | The descriptor of a handle, which keeps it. Nothing is flushed.
handleToFd :: Handle -> IO FD
handleToFd handle = withHandle_ "handleToFd" handle (pure . haDevice)
