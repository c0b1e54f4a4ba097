{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | Monads that read, write and have a state.
module Control.Monad.RWS.Class (MonadRWS, module Class) where

import Control.Monad.Reader.Class as Class
import Control.Monad.State.Class as Class
import Control.Monad.Trans.Except qualified as Except
import Control.Monad.Trans.Identity qualified as Identity
import Control.Monad.Trans.Maybe qualified as Maybe
import Control.Monad.Trans.RWS.CPS qualified as CPSRWS
import Control.Monad.Trans.RWS.Lazy qualified as LazyRWS
import Control.Monad.Trans.RWS.Strict qualified as StrictRWS
import Control.Monad.Writer.Class as Class
import Prelude

-- | 'MonadReader', 'MonadWriter' and 'MonadState' together.
class (Monoid w, MonadReader r m, MonadWriter w m, MonadState s m) => MonadRWS r w s m | m -> r, m -> w, m -> s

instance (Monoid w, Monad m) => MonadRWS r w s (LazyRWS.RWST r w s m)
instance (Monoid w, Monad m) => MonadRWS r w s (StrictRWS.RWST r w s m)
instance (Monoid w, Monad m) => MonadRWS r w s (CPSRWS.RWST r w s m)
instance MonadRWS r w s m => MonadRWS r w s (Identity.IdentityT m)
instance MonadRWS r w s m => MonadRWS r w s (Maybe.MaybeT m)
instance MonadRWS r w s m => MonadRWS r w s (Except.ExceptT e m)
