-- | Monads that are built on 'IO'.
module Control.Monad.IO.Class (MonadIO (..)) where

import GHC.Base

-- | Monads that can run an 'IO' action.
class Monad m => MonadIO m where
  liftIO :: IO a -> m a

instance MonadIO IO where
  liftIO action = action
