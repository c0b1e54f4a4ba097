{-# LANGUAGE QuantifiedConstraints #-}

-- | Monads that can leave a computation at once.
module Control.Monad.Cont.Class (MonadCont (..), label, label_, liftCallCC) where

import Control.Monad (join)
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
import Control.Monad.Trans.State.Lazy qualified as LazyState
import Control.Monad.Trans.State.Strict qualified as StrictState
import Control.Monad.Trans.Writer.CPS qualified as CPSWriter
import Control.Monad.Trans.Writer.Lazy qualified as LazyWriter
import Control.Monad.Trans.Writer.Strict qualified as StrictWriter
import Data.Function (fix)
import Prelude

-- | A monad whose continuation can be captured.
class Monad m => MonadCont m where
  callCC :: ((a -> m b) -> m a) -> m a

-- | Gives a way to jump back here with a new value, and the value.
label :: MonadCont m => a -> m (a -> m b, a)
label start = callCC (\exit -> let again x = exit (again, x) in return (again, start))

-- | Gives a way to jump back here.
label_ :: MonadCont m => m (m a)
label_ = callCC (return . fix)

-- | Lifts 'callCC' through any transformer.
liftCallCC ::
  (MonadTrans t, Monad m, forall n. Monad n => Monad (t n)) =>
  (((t m a -> m b) -> m (t m a)) -> m (t m a)) -> ((a -> t m b) -> t m a) -> t m a
liftCallCC inner body = join (lift (inner (\exit -> return (body (lift . exit . return)))))

instance MonadCont (Cont.ContT r m) where
  callCC = Cont.callCC

instance MonadCont m => MonadCont (Identity.IdentityT m) where
  callCC = Identity.liftCallCC callCC

instance MonadCont m => MonadCont (Maybe.MaybeT m) where
  callCC = Maybe.liftCallCC callCC

instance MonadCont m => MonadCont (Except.ExceptT e m) where
  callCC = Except.liftCallCC callCC

instance MonadCont m => MonadCont (Reader.ReaderT r m) where
  callCC = Reader.liftCallCC callCC

instance (Monoid w, MonadCont m) => MonadCont (Accum.AccumT w m) where
  callCC = Accum.liftCallCC callCC

instance MonadCont m => MonadCont (LazyState.StateT s m) where
  callCC = LazyState.liftCallCC' callCC

instance MonadCont m => MonadCont (StrictState.StateT s m) where
  callCC = StrictState.liftCallCC' callCC

instance (Monoid w, MonadCont m) => MonadCont (LazyWriter.WriterT w m) where
  callCC = LazyWriter.liftCallCC callCC

instance (Monoid w, MonadCont m) => MonadCont (StrictWriter.WriterT w m) where
  callCC = StrictWriter.liftCallCC callCC

instance (Monoid w, MonadCont m) => MonadCont (CPSWriter.WriterT w m) where
  callCC = CPSWriter.liftCallCC callCC

instance (Monoid w, MonadCont m) => MonadCont (LazyRWS.RWST r w s m) where
  callCC = LazyRWS.liftCallCC' callCC

instance (Monoid w, MonadCont m) => MonadCont (StrictRWS.RWST r w s m) where
  callCC = StrictRWS.liftCallCC' callCC

instance (Monoid w, MonadCont m) => MonadCont (CPSRWS.RWST r w s m) where
  callCC = CPSRWS.liftCallCC' callCC
