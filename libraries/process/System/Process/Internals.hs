-- | The part of "System.Process" that packages import from here.
module System.Process.Internals
  (createProcess_, CreateProcess (..), CmdSpec (..), StdStream (..), ProcessHandle, createPipe, createPipeFd) where

import System.Process
