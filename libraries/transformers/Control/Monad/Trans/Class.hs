{-# LANGUAGE QuantifiedConstraints #-}

-- | The class of monad transformers.
module Control.Monad.Trans.Class (MonadTrans (..)) where

import Prelude

-- | A monad that is built on another, whose actions it can run.
class (forall m. Monad m => Monad (t m)) => MonadTrans t where
  lift :: Monad m => m a -> t m a
