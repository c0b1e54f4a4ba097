-- | Failure with a reason.
module Control.Monad.Except (module Exported) where

import Control.Monad.Error.Class as Exported
import Control.Monad.Trans.Except as Exported
  (Except, ExceptT (..), mapExcept, mapExceptT, runExcept, runExceptT, withExcept, withExceptT)
