-- | File descriptors, as the devices of "GHC.IO.Device".
module GHC.IO.FD (FD (..), stdin, stdout, stderr) where

import GHC.IO.BufferedIO ()
import GHC.IO.FD.Type (FD (..))
import Prelude ()

-- | The standard descriptors.
stdin, stdout, stderr :: FD
stdin = FD 0 0
stdout = FD 1 0
stderr = FD 2 0
