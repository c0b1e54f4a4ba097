-- | Reading, writing and passing a state along, in constant space.
module Control.Monad.RWS.CPS (module Exported) where

import Control.Monad.RWS.Class as Exported
import Control.Monad.Trans as Exported
import Control.Monad.Trans.RWS.CPS as Exported
  (RWS, RWST, evalRWS, evalRWST, execRWS, execRWST, mapRWS, mapRWST, runRWS, runRWST, rws, withRWS, withRWST)
