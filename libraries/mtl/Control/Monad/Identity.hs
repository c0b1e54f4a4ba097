-- | The monad and the transformer that add nothing.
module Control.Monad.Identity (module Exported) where

import Control.Monad.Trans.Identity as Exported
import Data.Functor.Identity as Exported
