-- | An older name of "Control.Monad.ST".
module Control.Monad.ST.Safe {-# DEPRECATED "Use Control.Monad.ST" #-} (module Control.Monad.ST) where

import Control.Monad.ST
