{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | Monads that can fail and recover.
module Control.Monad.Error.Class (MonadError (..), liftEither, tryError, withError, handleError, mapError, modifyError) where

import Control.Exception (IOException, catch)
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

-- | A monad with failures of type @e@.
class Monad m => MonadError e m | m -> e where
  throwError :: e -> m a
  catchError :: m a -> (e -> m a) -> m a

-- | Fails on 'Left'.
liftEither :: MonadError e m => Either e a -> m a
liftEither = either throwError return

-- | Gives a failure as a result.
tryError :: MonadError e m => m a -> m (Either e a)
tryError action = fmap Right action `catchError` (return . Left)

-- | Changes the failure.
withError :: MonadError e m => (e -> e) -> m a -> m a
withError f = handleError (throwError . f)

-- | 'catchError' with the handler first.
handleError :: MonadError e m => (e -> m a) -> m a -> m a
handleError = flip catchError

-- | Changes the outcome, and the monad.
mapError :: (MonadError e m, MonadError e' n) => (m (Either e a) -> n (Either e' b)) -> m a -> n b
mapError f action = f (tryError action) >>= liftEither

-- | Turns the failure of an inner action into the monad's own.
modifyError :: MonadError e' m => (e -> e') -> Except.ExceptT e m a -> m a
modifyError f action = Except.runExceptT action >>= either (throwError . f) return

instance MonadError IOException IO where
  throwError = ioError
  catchError = catch

instance MonadError () Maybe where
  throwError () = Nothing
  catchError action handler = maybe (handler ()) Just action

instance MonadError e (Either e) where
  throwError = Left
  catchError action handler = either handler Right action

instance Monad m => MonadError e (Except.ExceptT e m) where
  throwError = Except.throwE
  catchError = Except.catchE

instance MonadError e m => MonadError e (Identity.IdentityT m) where
  throwError = lift . throwError
  catchError = Identity.liftCatch catchError

instance MonadError e m => MonadError e (Maybe.MaybeT m) where
  throwError = lift . throwError
  catchError = Maybe.liftCatch catchError

instance MonadError e m => MonadError e (Reader.ReaderT r m) where
  throwError = lift . throwError
  catchError = Reader.liftCatch catchError

instance (Monoid w, MonadError e m) => MonadError e (Accum.AccumT w m) where
  throwError = lift . throwError
  catchError = Accum.liftCatch catchError

instance MonadError e m => MonadError e (LazyState.StateT s m) where
  throwError = lift . throwError
  catchError = LazyState.liftCatch catchError

instance MonadError e m => MonadError e (StrictState.StateT s m) where
  throwError = lift . throwError
  catchError = StrictState.liftCatch catchError

instance (Monoid w, MonadError e m) => MonadError e (LazyWriter.WriterT w m) where
  throwError = lift . throwError
  catchError = LazyWriter.liftCatch catchError

instance (Monoid w, MonadError e m) => MonadError e (StrictWriter.WriterT w m) where
  throwError = lift . throwError
  catchError = StrictWriter.liftCatch catchError

instance (Monoid w, MonadError e m) => MonadError e (CPSWriter.WriterT w m) where
  throwError = lift . throwError
  catchError = CPSWriter.liftCatch catchError

instance (Monoid w, MonadError e m) => MonadError e (LazyRWS.RWST r w s m) where
  throwError = lift . throwError
  catchError = LazyRWS.liftCatch catchError

instance (Monoid w, MonadError e m) => MonadError e (StrictRWS.RWST r w s m) where
  throwError = lift . throwError
  catchError = StrictRWS.liftCatch catchError

instance (Monoid w, MonadError e m) => MonadError e (CPSRWS.RWST r w s m) where
  throwError = lift . throwError
  catchError = CPSRWS.liftCatch catchError
