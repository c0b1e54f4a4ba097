-- | The classes whose instances for functions and pairs were once here.
module Control.Monad.Instances {-# DEPRECATED "The instances are in Prelude" #-} (Functor (..), Monad (..)) where

import Prelude
