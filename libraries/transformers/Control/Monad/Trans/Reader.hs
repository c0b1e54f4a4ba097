-- | Actions that can read an environment.
module Control.Monad.Trans.Reader
  ( Reader, reader, runReader, mapReader, withReader, ReaderT (..), mapReaderT, withReaderT, ask, local, asks
  , liftCallCC, liftCatch
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.IO.Class (MonadIO (..))
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Zip (MonadZip (..))
import Data.Functor.Contravariant (Contravariant (..))
import Data.Functor.Identity
import GHC.Generics (Generic, Generic1)
import Prelude

-- | A function from the environment to an action.
newtype ReaderT r m a = ReaderT {runReaderT :: r -> m a}
  deriving (Generic, Generic1, Functor)

-- | A computation that does nothing but read.
type Reader r = ReaderT r Identity

both :: (m a -> m b -> m c) -> ReaderT r m a -> ReaderT r m b -> ReaderT r m c
{-# INLINE both #-}
both combine first second = ReaderT (\env -> combine (runReaderT first env) (runReaderT second env))

instance Applicative m => Applicative (ReaderT r m) where
  pure = ReaderT . const . pure
  (<*>) = both (<*>)
  (*>) = both (*>)
  (<*) = both (<*)
  liftA2 = both . liftA2

instance Monad m => Monad (ReaderT r m) where
  action >>= next = ReaderT (\env -> runReaderT action env >>= \x -> runReaderT (next x) env)
  {-# INLINE (>>=) #-}
  (>>) = (*>)

instance Alternative m => Alternative (ReaderT r m) where
  empty = ReaderT (const empty)
  (<|>) = both (<|>)

instance MonadPlus m => MonadPlus (ReaderT r m) where
  mzero = lift mzero
  mplus = both mplus

instance MonadFail m => MonadFail (ReaderT r m) where
  fail = lift . fail

instance MonadFix m => MonadFix (ReaderT r m) where
  mfix f = ReaderT (\env -> mfix (\x -> runReaderT (f x) env))

instance MonadTrans (ReaderT r) where
  lift = ReaderT . const

instance MonadIO m => MonadIO (ReaderT r m) where
  liftIO = lift . liftIO

instance MonadZip m => MonadZip (ReaderT r m) where
  mzipWith = both . mzipWith

instance Contravariant m => Contravariant (ReaderT r m) where
  contramap = mapReaderT . contramap

-- | A function of the environment.
reader, asks :: Monad m => (r -> a) -> ReaderT r m a
reader f = ReaderT (return . f)
asks = reader

-- | The result in an environment.
runReader :: Reader r a -> r -> a
runReader action = runIdentity . runReaderT action

-- | Changes the result.
mapReader :: (a -> b) -> Reader r a -> Reader r b
mapReader = fmap

-- | Runs in a changed environment.
withReader :: (r' -> r) -> Reader r a -> Reader r' a
withReader = withReaderT

-- | Changes the action inside.
mapReaderT :: (m a -> n b) -> ReaderT r m a -> ReaderT r n b
mapReaderT f action = ReaderT (f . runReaderT action)

-- | Runs in a changed environment.
withReaderT :: (r' -> r) -> ReaderT r m a -> ReaderT r' m a
withReaderT f action = ReaderT (runReaderT action . f)

-- | The environment.
ask :: Monad m => ReaderT r m r
ask = ReaderT return

-- | Runs in a changed environment of the same type.
local :: (r -> r) -> ReaderT r m a -> ReaderT r m a
local = withReaderT

-- | Lifts @callCC@.
liftCallCC :: CallCC m a b -> CallCC (ReaderT r m) a b
liftCallCC callCC body = ReaderT (\env -> callCC (\exit -> runReaderT (body (ReaderT . const . exit)) env))

-- | Lifts a handler.
liftCatch :: Catch e m a -> Catch e (ReaderT r m) a
liftCatch catch action handler = ReaderT (\env -> catch (runReaderT action env) (\e -> runReaderT (handler e) env))
