-- | Reading, writing and passing a state along, lazily.
module Control.Monad.RWS.Lazy (module Exported) where

import Control.Monad.RWS.Class as Exported
import Control.Monad.Trans as Exported
import Control.Monad.Trans.RWS.Lazy as Exported
  (RWS, RWST (..), evalRWS, evalRWST, execRWS, execRWST, mapRWS, mapRWST, runRWS, rws, withRWS, withRWST)
