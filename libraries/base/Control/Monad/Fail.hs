-- | Monads in which a pattern in @do@ may fail.
module Control.Monad.Fail (MonadFail (..)) where

import GHC.Base

-- | Monads that can fail with a message.
class Monad m => MonadFail m where
  fail :: String -> m a

instance MonadFail Maybe where
  fail _ = Nothing

instance MonadFail [] where
  fail _ = []

instance MonadFail IO where
  fail = failIO
