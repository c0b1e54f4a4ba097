-- | Continuations.
module Control.Monad.Cont (module Exported) where

import Control.Monad.Cont.Class as Exported
  (MonadCont (..), label, label_)
import Control.Monad.Trans.Cont as Exported
  (Cont, ContT (..), cont, evalCont, evalContT, mapCont, mapContT, runCont, withCont, withContT)
