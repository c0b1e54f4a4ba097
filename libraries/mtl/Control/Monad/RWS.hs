-- | Reading, writing and passing a state along, lazily.
module Control.Monad.RWS (module Exported) where

import Control.Monad.RWS.Lazy as Exported
