{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | Monads that search by a ranking of their results.
module Control.Monad.Select (MonadSelect (..), LiftingSelect (..)) where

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
import Data.Functor.Identity (Identity)
import Data.Kind (Type)
import Prelude

-- | A monad whose choices are ranked by an @r@.
class Monad m => MonadSelect r m | m -> r where
  select :: ((a -> r) -> a) -> m a

-- | For deriving 'MonadSelect' for a transformer, by lifting.
newtype LiftingSelect (t :: (Type -> Type) -> Type -> Type) m a = LiftingSelect (t m a)
  deriving (Functor, Applicative, Monad)

instance (MonadTrans t, Monad (t m), MonadSelect r m) => MonadSelect r (LiftingSelect t m) where
  select = LiftingSelect . lift . select

instance MonadSelect r (Select.SelectT r Identity) where
  select = Select.select

instance MonadSelect rank m => MonadSelect rank (Identity.IdentityT m) where
  select = lift . select

instance MonadSelect rank m => MonadSelect rank (Maybe.MaybeT m) where
  select = lift . select

instance MonadSelect rank m => MonadSelect rank (Except.ExceptT e m) where
  select = lift . select

instance MonadSelect rank m => MonadSelect rank (Reader.ReaderT r m) where
  select = lift . select

instance MonadSelect rank m => MonadSelect rank (Cont.ContT r m) where
  select = lift . select

instance (Monoid w, MonadSelect rank m) => MonadSelect rank (Accum.AccumT w m) where
  select = lift . select

instance MonadSelect rank m => MonadSelect rank (LazyState.StateT s m) where
  select = lift . select

instance MonadSelect rank m => MonadSelect rank (StrictState.StateT s m) where
  select = lift . select

instance (Monoid w, MonadSelect rank m) => MonadSelect rank (LazyWriter.WriterT w m) where
  select = lift . select

instance (Monoid w, MonadSelect rank m) => MonadSelect rank (StrictWriter.WriterT w m) where
  select = lift . select

instance (Monoid w, MonadSelect rank m) => MonadSelect rank (CPSWriter.WriterT w m) where
  select = lift . select

instance (Monoid w, MonadSelect rank m) => MonadSelect rank (LazyRWS.RWST r w s m) where
  select = lift . select

instance (Monoid w, MonadSelect rank m) => MonadSelect rank (StrictRWS.RWST r w s m) where
  select = lift . select

instance (Monoid w, MonadSelect rank m) => MonadSelect rank (CPSRWS.RWST r w s m) where
  select = lift . select
