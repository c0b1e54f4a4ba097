-- | File descriptors, as the devices of "GHC.IO.Device".
module GHC.IO.FD (FD (..), stdin, stdout, stderr, openFile) where

import GHC.IO.BufferedIO ()
import GHC.IO.Device (IODeviceType, devType)
import GHC.IO.FD.Type (FD (..))
import GHC.IO.Handle.Types (IOMode)
import GHC.IO.StdHandles (openDescriptor)
import Prelude

-- | The standard descriptors.
stdin, stdout, stderr :: FD
stdin = FD 0 0
stdout = FD 1 0
stderr = FD 2 0

-- | Opens and locks a file as "System.IO" does, but makes no handle. Whatever the flag, the descriptor may block.
openFile :: FilePath -> IOMode -> Bool -> IO (FD, IODeviceType)
openFile path mode _ = do
  descriptor <- openDescriptor path mode
  let device = FD (fromIntegral descriptor) 0
  (device,) <$> devType device
