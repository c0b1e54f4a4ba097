-- | Monads in which a prompt could run statements.
module GHC.GHCi (GHCiSandboxIO (..), NoIO) where

import Prelude

-- | A monad whose actions can be run.
class Monad m => GHCiSandboxIO m where
  ghciStepIO :: m a -> IO a

instance GHCiSandboxIO IO where
  ghciStepIO = id

-- | A monad with no effects.
newtype NoIO a = NoIO (IO a)
  deriving (Functor, Applicative, Monad)

instance GHCiSandboxIO NoIO where
  ghciStepIO (NoIO action) = action
