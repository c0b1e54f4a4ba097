-- | Passing a state along, lazily.
module Control.Monad.State (module Exported) where

import Control.Monad.State.Lazy as Exported
