-- | The POSIX interface.
module System.Posix (module Exported) where

import System.Posix.Directory as Exported
import System.Posix.Env as Exported
import System.Posix.Files as Exported
import System.Posix.IO as Exported
import System.Posix.Process as Exported
import System.Posix.Signals as Exported
import System.Posix.Terminal as Exported
import System.Posix.Types as Exported
