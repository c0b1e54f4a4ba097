{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | Monads that write to a monoid and can read what has been written.
module Control.Monad.Accum (MonadAccum (..), looks, LiftingAccum (..)) where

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
import Data.Kind (Type)
import Prelude

-- | A monad that accumulates a @w@.
class (Monoid w, Monad m) => MonadAccum w m | m -> w where
  {-# MINIMAL accum | look, add #-}
  look :: m w
  look = accum (,mempty)
  add :: w -> m ()
  add output = accum (const ((), output))
  accum :: (w -> (a, w)) -> m a
  accum f = look >>= \earlier -> let (x, output) = f earlier in x <$ add output

-- | A function of the output so far.
looks :: MonadAccum w m => (w -> a) -> m a
looks f = f <$> look

-- | For deriving 'MonadAccum' for a transformer, by lifting.
newtype LiftingAccum (t :: (Type -> Type) -> Type -> Type) m a = LiftingAccum (t m a)
  deriving (Functor, Applicative, Monad)

instance (MonadTrans t, Monad (t m), MonadAccum w m) => MonadAccum w (LiftingAccum t m) where
  accum = LiftingAccum . lift . accum

instance (Monoid w, Monad m) => MonadAccum w (Accum.AccumT w m) where
  look = Accum.look
  add = Accum.add
  accum = Accum.accum

instance MonadAccum acc m => MonadAccum acc (Identity.IdentityT m) where
  accum = lift . accum

instance MonadAccum acc m => MonadAccum acc (Maybe.MaybeT m) where
  accum = lift . accum

instance MonadAccum acc m => MonadAccum acc (Except.ExceptT e m) where
  accum = lift . accum

instance MonadAccum acc m => MonadAccum acc (Reader.ReaderT r m) where
  accum = lift . accum

instance MonadAccum acc m => MonadAccum acc (Cont.ContT r m) where
  accum = lift . accum

instance MonadAccum acc m => MonadAccum acc (Select.SelectT r m) where
  accum = lift . accum

instance MonadAccum acc m => MonadAccum acc (LazyState.StateT s m) where
  accum = lift . accum

instance MonadAccum acc m => MonadAccum acc (StrictState.StateT s m) where
  accum = lift . accum

instance (Monoid w, MonadAccum acc m) => MonadAccum acc (LazyWriter.WriterT w m) where
  accum = lift . accum

instance (Monoid w, MonadAccum acc m) => MonadAccum acc (StrictWriter.WriterT w m) where
  accum = lift . accum

instance (Monoid w, MonadAccum acc m) => MonadAccum acc (CPSWriter.WriterT w m) where
  accum = lift . accum

instance (Monoid w, MonadAccum acc m) => MonadAccum acc (LazyRWS.RWST r w s m) where
  accum = lift . accum

instance (Monoid w, MonadAccum acc m) => MonadAccum acc (StrictRWS.RWST r w s m) where
  accum = lift . accum

instance (Monoid w, MonadAccum acc m) => MonadAccum acc (CPSRWS.RWST r w s m) where
  accum = lift . accum
