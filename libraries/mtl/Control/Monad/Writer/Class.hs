{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | Monads that write to a monoid.
module Control.Monad.Writer.Class (MonadWriter (..), listens, censor) where

import Control.Monad.Trans.Accum qualified as Accum
import Control.Monad.Trans.Class
import Control.Monad.Trans.Except qualified as Except
import Control.Monad.Trans.Identity qualified as Identity
import Control.Monad.Trans.Maybe qualified as Maybe
import Control.Monad.Trans.RWS.CPS qualified as CPSRWS
import Control.Monad.Trans.RWS.Lazy qualified as LazyRWS
import Control.Monad.Trans.RWS.Strict qualified as StrictRWS
import Control.Monad.Trans.Reader qualified as Reader
import Control.Monad.Trans.State.Lazy qualified as LazyState
import Control.Monad.Trans.State.Strict qualified as StrictState
import Control.Monad.Trans.Writer.CPS qualified as CPSWriter
import Control.Monad.Trans.Writer.Lazy qualified as LazyWriter
import Control.Monad.Trans.Writer.Strict qualified as StrictWriter
import Prelude

-- | A monad with an output of type @w@.
class (Monoid w, Monad m) => MonadWriter w m | m -> w where
  {-# MINIMAL (writer | tell), listen, pass #-}
  writer :: (a, w) -> m a
  writer ~(x, output) = tell output >> return x
  tell :: w -> m ()
  tell = writer . ((),)
  listen :: m a -> m (a, w)
  pass :: m (a, w -> w) -> m a

-- | Also gives a function of what the action writes.
listens :: MonadWriter w m => (w -> b) -> m a -> m (a, b)
listens f = fmap (\ ~(x, output) -> (x, f output)) . listen

-- | Changes what the action writes.
censor :: MonadWriter w m => (w -> w) -> m a -> m a
censor f = pass . fmap (,f)

instance Monoid w => MonadWriter w ((,) w) where
  writer ~(x, output) = (output, x)
  listen ~(output, x) = (output, (x, output))
  pass ~(output, (x, f)) = (f output, x)

instance (Monoid w, Monad m) => MonadWriter w (LazyWriter.WriterT w m) where
  writer = LazyWriter.writer
  tell = LazyWriter.tell
  listen = LazyWriter.listen
  pass = LazyWriter.pass

instance (Monoid w, Monad m) => MonadWriter w (StrictWriter.WriterT w m) where
  writer = StrictWriter.writer
  tell = StrictWriter.tell
  listen = StrictWriter.listen
  pass = StrictWriter.pass

instance (Monoid w, Monad m) => MonadWriter w (CPSWriter.WriterT w m) where
  writer = CPSWriter.writer
  tell = CPSWriter.tell
  listen = CPSWriter.listen
  pass = CPSWriter.pass

instance (Monoid w, Monad m) => MonadWriter w (LazyRWS.RWST r w s m) where
  writer = LazyRWS.writer
  tell = LazyRWS.tell
  listen = LazyRWS.listen
  pass = LazyRWS.pass

instance (Monoid w, Monad m) => MonadWriter w (StrictRWS.RWST r w s m) where
  writer = StrictRWS.writer
  tell = StrictRWS.tell
  listen = StrictRWS.listen
  pass = StrictRWS.pass

instance (Monoid w, Monad m) => MonadWriter w (CPSRWS.RWST r w s m) where
  writer = CPSRWS.writer
  tell = CPSRWS.tell
  listen = CPSRWS.listen
  pass = CPSRWS.pass

instance MonadWriter out m => MonadWriter out (Identity.IdentityT m) where
  writer = lift . writer
  tell = lift . tell
  listen = Identity.mapIdentityT listen
  pass = Identity.mapIdentityT pass

instance MonadWriter out m => MonadWriter out (Reader.ReaderT r m) where
  writer = lift . writer
  tell = lift . tell
  listen = Reader.mapReaderT listen
  pass = Reader.mapReaderT pass

instance MonadWriter out m => MonadWriter out (Maybe.MaybeT m) where
  writer = lift . writer
  tell = lift . tell
  listen = Maybe.liftListen listen
  pass = Maybe.liftPass pass

instance MonadWriter out m => MonadWriter out (Except.ExceptT e m) where
  writer = lift . writer
  tell = lift . tell
  listen = Except.liftListen listen
  pass = Except.liftPass pass

instance (Monoid w, MonadWriter out m) => MonadWriter out (Accum.AccumT w m) where
  writer = lift . writer
  tell = lift . tell
  listen = Accum.liftListen listen
  pass = Accum.liftPass pass

instance MonadWriter out m => MonadWriter out (LazyState.StateT s m) where
  writer = lift . writer
  tell = lift . tell
  listen = LazyState.liftListen listen
  pass = LazyState.liftPass pass

instance MonadWriter out m => MonadWriter out (StrictState.StateT s m) where
  writer = lift . writer
  tell = lift . tell
  listen = StrictState.liftListen listen
  pass = StrictState.liftPass pass
