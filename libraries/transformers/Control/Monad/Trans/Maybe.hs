-- | Actions that may fail, with no reason given.
module Control.Monad.Trans.Maybe
  ( MaybeT (..), mapMaybeT, hoistMaybe, maybeToExceptT, exceptToMaybeT, liftCallCC, liftCatch, liftListen, liftPass
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.IO.Class (MonadIO (..))
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Trans.Except (ExceptT (..), runExceptT)
import Control.Monad.Zip (MonadZip (..))
import Data.Functor.Classes
import Data.Functor.Contravariant (Contravariant (..))
import Data.Maybe (fromMaybe)
import GHC.Generics (Generic, Generic1)
import Prelude

-- | An action that stops at the first 'Nothing'.
newtype MaybeT m a = MaybeT {runMaybeT :: m (Maybe a)}
  deriving (Generic, Generic1, Functor, Foldable, Traversable)

instance Eq1 m => Eq1 (MaybeT m) where
  liftEq same (MaybeT x) (MaybeT y) = liftEq (liftEq same) x y

instance Ord1 m => Ord1 (MaybeT m) where
  liftCompare order (MaybeT x) (MaybeT y) = liftCompare (liftCompare order) x y

instance Read1 m => Read1 (MaybeT m) where
  liftReadsPrec one several = readsData (readsUnaryWith inner "MaybeT" MaybeT)
    where inner = liftReadsPrec (liftReadsPrec one several) (liftReadList one several)

instance Show1 m => Show1 (MaybeT m) where
  liftShowsPrec one several context = showsUnaryWith inner "MaybeT" context . runMaybeT
    where inner = liftShowsPrec (liftShowsPrec one several) (liftShowList one several)

instance (Eq1 m, Eq a) => Eq (MaybeT m a) where (==) = eq1
instance (Ord1 m, Ord a) => Ord (MaybeT m a) where compare = compare1
instance (Read1 m, Read a) => Read (MaybeT m a) where readsPrec = readsPrec1
instance (Show1 m, Show a) => Show (MaybeT m a) where showsPrec = showsPrec1

instance Monad m => Applicative (MaybeT m) where
  pure = MaybeT . return . Just
  (<*>) = ap
  first *> second = first >>= const second

instance Monad m => Monad (MaybeT m) where
  MaybeT action >>= next = MaybeT (action >>= maybe (return Nothing) (runMaybeT . next))
  {-# INLINE (>>=) #-}

instance Monad m => Alternative (MaybeT m) where
  empty = MaybeT (return Nothing)
  MaybeT first <|> second = MaybeT (first >>= maybe (runMaybeT second) (return . Just))

instance Monad m => MonadPlus (MaybeT m)

instance Monad m => MonadFail (MaybeT m) where
  fail _ = empty

instance MonadFix m => MonadFix (MaybeT m) where
  mfix f = MaybeT (mfix (runMaybeT . f . fromMaybe (error "mfix (MaybeT): inner computation returned Nothing")))

instance MonadTrans MaybeT where
  lift = MaybeT . fmap Just

instance MonadIO m => MonadIO (MaybeT m) where
  liftIO = lift . liftIO

instance MonadZip m => MonadZip (MaybeT m) where
  mzipWith f (MaybeT a) (MaybeT b) = MaybeT (mzipWith (liftA2 f) a b)

instance Contravariant m => Contravariant (MaybeT m) where
  contramap = mapMaybeT . contramap . fmap

-- | Changes the action inside.
mapMaybeT :: (m (Maybe a) -> n (Maybe b)) -> MaybeT m a -> MaybeT n b
mapMaybeT f = MaybeT . f . runMaybeT

-- | Fails on 'Nothing'.
hoistMaybe :: Applicative m => Maybe b -> MaybeT m b
hoistMaybe = MaybeT . pure

-- | Gives failure a reason.
maybeToExceptT :: Functor m => e -> MaybeT m a -> ExceptT e m a
maybeToExceptT reason = ExceptT . fmap (maybe (Left reason) Right) . runMaybeT

-- | Forgets the reason for failure.
exceptToMaybeT :: Functor m => ExceptT e m a -> MaybeT m a
exceptToMaybeT = MaybeT . fmap (either (const Nothing) Just) . runExceptT

-- | Lifts @callCC@.
liftCallCC :: CallCC m (Maybe a) (Maybe b) -> CallCC (MaybeT m) a b
liftCallCC callCC body = MaybeT (callCC (\exit -> runMaybeT (body (MaybeT . exit . Just))))

-- | Lifts a handler.
liftCatch :: Catch e m (Maybe a) -> Catch e (MaybeT m) a
liftCatch catch action handler = MaybeT (catch (runMaybeT action) (runMaybeT . handler))

-- | Lifts @listen@.
liftListen :: Monad m => Listen w m (Maybe a) -> Listen w (MaybeT m) a
liftListen listen = mapMaybeT (fmap (\(result, output) -> (,output) <$> result) . listen)

-- | Lifts @pass@.
liftPass :: Monad m => Pass w m (Maybe a) -> Pass w (MaybeT m) a
liftPass pass = mapMaybeT (pass . fmap (\result -> (fst <$> result, maybe id snd result)))
