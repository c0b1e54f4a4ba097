-- | Writing to a monoid, lazily.
module Control.Monad.Writer (module Exported) where

import Control.Monad.Writer.Lazy as Exported
