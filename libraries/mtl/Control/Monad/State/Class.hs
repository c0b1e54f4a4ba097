{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | Monads that have a state.
module Control.Monad.State.Class (MonadState (..), modify, modify', gets) where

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

-- | A monad with a state of type @s@.
class Monad m => MonadState s m | m -> s where
  {-# MINIMAL state | get, put #-}
  get :: m s
  get = state (\s -> (s, s))
  put :: s -> m ()
  put s = state (const ((), s))
  state :: (s -> (a, s)) -> m a
  state f = get >>= \s -> let (x, later) = f s in put later >> return x

-- | Changes the state, lazily and strictly.
modify, modify' :: MonadState s m => (s -> s) -> m ()
modify f = state (\s -> ((), f s))
modify' f = get >>= \s -> put $! f s

-- | A function of the state.
gets :: MonadState s m => (s -> a) -> m a
gets f = f <$> get

instance Monad m => MonadState s (LazyState.StateT s m) where
  get = LazyState.get
  put = LazyState.put
  state = LazyState.state

instance Monad m => MonadState s (StrictState.StateT s m) where
  get = StrictState.get
  put = StrictState.put
  state = StrictState.state

instance (Monoid w, Monad m) => MonadState s (LazyRWS.RWST r w s m) where
  get = LazyRWS.get
  put = LazyRWS.put
  state = LazyRWS.state

instance (Monoid w, Monad m) => MonadState s (StrictRWS.RWST r w s m) where
  get = StrictRWS.get
  put = StrictRWS.put
  state = StrictRWS.state

instance (Monoid w, Monad m) => MonadState s (CPSRWS.RWST r w s m) where
  get = CPSRWS.get
  put = CPSRWS.put
  state = CPSRWS.state

instance MonadState s m => MonadState s (Identity.IdentityT m) where
  get = lift get
  put = lift . put
  state = lift . state

instance MonadState s m => MonadState s (Maybe.MaybeT m) where
  get = lift get
  put = lift . put
  state = lift . state

instance MonadState s m => MonadState s (Except.ExceptT e m) where
  get = lift get
  put = lift . put
  state = lift . state

instance MonadState s m => MonadState s (Reader.ReaderT r m) where
  get = lift get
  put = lift . put
  state = lift . state

instance MonadState s m => MonadState s (Cont.ContT r m) where
  get = lift get
  put = lift . put
  state = lift . state

instance MonadState s m => MonadState s (Select.SelectT r m) where
  get = lift get
  put = lift . put
  state = lift . state

instance (Monoid w, MonadState s m) => MonadState s (Accum.AccumT w m) where
  get = lift get
  put = lift . put
  state = lift . state

instance (Monoid w, MonadState s m) => MonadState s (LazyWriter.WriterT w m) where
  get = lift get
  put = lift . put
  state = lift . state

instance (Monoid w, MonadState s m) => MonadState s (StrictWriter.WriterT w m) where
  get = lift get
  put = lift . put
  state = lift . state

instance (Monoid w, MonadState s m) => MonadState s (CPSWriter.WriterT w m) where
  get = lift get
  put = lift . put
  state = lift . state
