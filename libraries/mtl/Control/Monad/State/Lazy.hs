-- | Passing a state along, lazily.
module Control.Monad.State.Lazy (module Exported) where

import Control.Monad.State.Class as Exported
import Control.Monad.Trans as Exported
import Control.Monad.Trans.State.Lazy as Exported
  (State, StateT (..), evalState, evalStateT, execState, execStateT, mapState, mapStateT, runState, withState, withStateT)
