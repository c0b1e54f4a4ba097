-- | Reading, writing and passing a state along, strictly.
module Control.Monad.RWS.Strict (module Exported) where

import Control.Monad.RWS.Class as Exported
import Control.Monad.Trans as Exported
import Control.Monad.Trans.RWS.Strict as Exported
  (RWS, RWST (..), evalRWS, evalRWST, execRWS, execRWST, mapRWS, mapRWST, runRWS, rws, withRWS, withRWST)
