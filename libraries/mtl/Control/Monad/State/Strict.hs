-- | Passing a state along, strictly.
module Control.Monad.State.Strict (module Exported) where

import Control.Monad.State.Class as Exported
import Control.Monad.Trans as Exported
import Control.Monad.Trans.State.Strict as Exported
  (State, StateT (..), evalState, evalStateT, execState, execStateT, mapState, mapStateT, runState, withState, withStateT)
