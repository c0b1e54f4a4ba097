{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | Monads that can read an environment.
module Control.Monad.Reader.Class (MonadReader (..), asks) where

import Control.Monad.Trans.Accum qualified as Accum
import Control.Monad.Trans.Class
import Control.Monad.Trans.Cont qualified as Cont
import Control.Monad.Trans.Except qualified as Except
import Control.Monad.Trans.Identity qualified as Identity
import Control.Monad.Trans.Maybe qualified as Maybe
import Control.Monad.Trans.RWS.CPS qualified as CPSRWS
import Control.Monad.Trans.RWS.Lazy qualified as LazyRWS
import Control.Monad.Trans.RWS.Strict qualified as StrictRWS
import Control.Monad.Trans.Reader qualified as Reader
import Control.Monad.Trans.Select qualified as Select
import Control.Monad.Trans.State.Lazy qualified as LazyState
import Control.Monad.Trans.State.Strict qualified as StrictState
import Control.Monad.Trans.Writer.CPS qualified as CPSWriter
import Control.Monad.Trans.Writer.Lazy qualified as LazyWriter
import Control.Monad.Trans.Writer.Strict qualified as StrictWriter
import Prelude

-- | A monad with an environment of type @r@.
class Monad m => MonadReader r m | m -> r where
  {-# MINIMAL (ask | reader), local #-}
  ask :: m r
  ask = reader id
  local :: (r -> r) -> m a -> m a
  reader :: (r -> a) -> m a
  reader f = f <$> ask

-- | A function of the environment.
asks :: MonadReader r m => (r -> a) -> m a
asks = reader

instance MonadReader r ((->) r) where
  ask = id
  local f action = action . f
  reader = id

instance Monad m => MonadReader r (Reader.ReaderT r m) where
  ask = Reader.ask
  local = Reader.local
  reader = Reader.reader

instance (Monoid w, Monad m) => MonadReader r (LazyRWS.RWST r w s m) where
  ask = LazyRWS.ask
  local = LazyRWS.local
  reader = LazyRWS.reader

instance (Monoid w, Monad m) => MonadReader r (StrictRWS.RWST r w s m) where
  ask = StrictRWS.ask
  local = StrictRWS.local
  reader = StrictRWS.reader

instance (Monoid w, Monad m) => MonadReader r (CPSRWS.RWST r w s m) where
  ask = CPSRWS.ask
  local = CPSRWS.local
  reader = CPSRWS.reader

instance MonadReader env m => MonadReader env (Identity.IdentityT m) where
  ask = lift ask
  local = Identity.mapIdentityT . local
  reader = lift . reader

instance MonadReader env m => MonadReader env (Maybe.MaybeT m) where
  ask = lift ask
  local = Maybe.mapMaybeT . local
  reader = lift . reader

instance MonadReader env m => MonadReader env (Except.ExceptT e m) where
  ask = lift ask
  local = Except.mapExceptT . local
  reader = lift . reader

instance MonadReader env m => MonadReader env (Cont.ContT r m) where
  ask = lift ask
  local = Cont.liftLocal ask local
  reader = lift . reader

instance MonadReader env m => MonadReader env (Select.SelectT r m) where
  ask = lift ask
  local f search = Select.SelectT (\rank -> ask >>= \env -> local f (Select.runSelectT search (local (const env) . rank)))
  reader = lift . reader

instance (Monoid w, MonadReader env m) => MonadReader env (Accum.AccumT w m) where
  ask = lift ask
  local = Accum.mapAccumT . local
  reader = lift . reader

instance MonadReader env m => MonadReader env (LazyState.StateT s m) where
  ask = lift ask
  local = LazyState.mapStateT . local
  reader = lift . reader

instance MonadReader env m => MonadReader env (StrictState.StateT s m) where
  ask = lift ask
  local = StrictState.mapStateT . local
  reader = lift . reader

instance (Monoid w, MonadReader env m) => MonadReader env (LazyWriter.WriterT w m) where
  ask = lift ask
  local = LazyWriter.mapWriterT . local
  reader = lift . reader

instance (Monoid w, MonadReader env m) => MonadReader env (StrictWriter.WriterT w m) where
  ask = lift ask
  local = StrictWriter.mapWriterT . local
  reader = lift . reader

instance (Monoid w, MonadReader env m) => MonadReader env (CPSWriter.WriterT w m) where
  ask = lift ask
  local = CPSWriter.mapWriterT . local
  reader = lift . reader
