-- | Actions that may fail with a reason.
module Control.Monad.Trans.Except
  ( Except, except, runExcept, mapExcept, withExcept, ExceptT (ExceptT), runExceptT, mapExceptT, withExceptT
  , throwE, catchE, handleE, tryE, finallyE, liftCallCC, liftListen, liftPass
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.IO.Class (MonadIO (..))
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Zip (MonadZip (..))
import Data.Functor.Classes
import Data.Functor.Contravariant (Contravariant (..))
import Data.Functor.Identity
import GHC.Generics (Generic, Generic1)
import Prelude

-- | An action that stops at the first 'Left'.
newtype ExceptT e m a = ExceptT (m (Either e a))
  deriving (Generic, Generic1, Functor, Foldable, Traversable)

-- | A computation that does nothing but fail or succeed.
type Except e = ExceptT e Identity

instance (Eq e, Eq1 m) => Eq1 (ExceptT e m) where
  liftEq same (ExceptT x) (ExceptT y) = liftEq (liftEq same) x y

instance (Ord e, Ord1 m) => Ord1 (ExceptT e m) where
  liftCompare order (ExceptT x) (ExceptT y) = liftCompare (liftCompare order) x y

instance (Read e, Read1 m) => Read1 (ExceptT e m) where
  liftReadsPrec one several = readsData (readsUnaryWith inner "ExceptT" ExceptT)
    where inner = liftReadsPrec (liftReadsPrec one several) (liftReadList one several)

instance (Show e, Show1 m) => Show1 (ExceptT e m) where
  liftShowsPrec one several context = showsUnaryWith inner "ExceptT" context . runExceptT
    where inner = liftShowsPrec (liftShowsPrec one several) (liftShowList one several)

instance (Eq e, Eq1 m, Eq a) => Eq (ExceptT e m a) where (==) = eq1
instance (Ord e, Ord1 m, Ord a) => Ord (ExceptT e m a) where compare = compare1
instance (Read e, Read1 m, Read a) => Read (ExceptT e m a) where readsPrec = readsPrec1
instance (Show e, Show1 m, Show a) => Show (ExceptT e m a) where showsPrec = showsPrec1

instance Monad m => Applicative (ExceptT e m) where
  pure = ExceptT . return . Right
  (<*>) = ap
  first *> second = first >>= const second

instance Monad m => Monad (ExceptT e m) where
  ExceptT action >>= next = ExceptT (action >>= either (return . Left) (runExceptT . next))
  {-# INLINE (>>=) #-}

instance (Monad m, Monoid e) => Alternative (ExceptT e m) where
  empty = throwE mempty
  first <|> second = first `catchE` \reason -> withExceptT (reason <>) second

instance (Monad m, Monoid e) => MonadPlus (ExceptT e m)

instance MonadFail m => MonadFail (ExceptT e m) where
  fail = ExceptT . fail

instance MonadFix m => MonadFix (ExceptT e m) where
  mfix f = ExceptT (mfix (runExceptT . f . either (const failed) id))
    where failed = error "mfix (ExceptT): inner computation returned Left value"

instance MonadTrans (ExceptT e) where
  lift = ExceptT . fmap Right

instance MonadIO m => MonadIO (ExceptT e m) where
  liftIO = lift . liftIO

instance MonadZip m => MonadZip (ExceptT e m) where
  mzipWith f (ExceptT a) (ExceptT b) = ExceptT (mzipWith (liftA2 f) a b)

instance Contravariant m => Contravariant (ExceptT e m) where
  contramap = mapExceptT . contramap . fmap

-- | Fails on 'Left'.
except :: Monad m => Either e a -> ExceptT e m a
except = ExceptT . return

-- | The reason or the result.
runExcept :: Except e a -> Either e a
runExcept = runIdentity . runExceptT

-- | Changes the outcome.
mapExcept :: (Either e a -> Either e' b) -> Except e a -> Except e' b
mapExcept = mapExceptT . fmap

-- | Changes the reason.
withExcept :: (e -> e') -> Except e a -> Except e' a
withExcept = withExceptT

-- | The action that gives the reason or the result.
runExceptT :: ExceptT e m a -> m (Either e a)
runExceptT (ExceptT action) = action

-- | Changes the action inside.
mapExceptT :: (m (Either e a) -> n (Either e' b)) -> ExceptT e m a -> ExceptT e' n b
mapExceptT f = ExceptT . f . runExceptT

-- | Changes the reason.
withExceptT :: Functor m => (e -> e') -> ExceptT e m a -> ExceptT e' m a
withExceptT f = mapExceptT (fmap (either (Left . f) Right))

-- | Fails.
throwE :: Monad m => e -> ExceptT e m a
throwE = except . Left

-- | Runs the handler if the action fails.
catchE :: Monad m => ExceptT e m a -> (e -> ExceptT e' m a) -> ExceptT e' m a
catchE (ExceptT action) handler = ExceptT (action >>= either (runExceptT . handler) (return . Right))

-- | 'catchE' with the handler first.
handleE :: Monad m => (e -> ExceptT e' m a) -> ExceptT e m a -> ExceptT e' m a
handleE = flip catchE

-- | Gives a failure as a result.
tryE :: Monad m => ExceptT e m a -> ExceptT e m (Either e a)
tryE = lift . runExceptT

-- | Runs the second action whether or not the first fails.
finallyE :: Monad m => ExceptT e m a -> ExceptT e m () -> ExceptT e m a
finallyE action cleanUp = tryE action >>= \outcome -> cleanUp >> except outcome

-- | Lifts @callCC@.
liftCallCC :: CallCC m (Either e a) (Either e b) -> CallCC (ExceptT e m) a b
liftCallCC callCC body = ExceptT (callCC (\exit -> runExceptT (body (ExceptT . exit . Right))))

-- | Lifts @listen@.
liftListen :: Monad m => Listen w m (Either e a) -> Listen w (ExceptT e m) a
liftListen listen = mapExceptT (fmap (\(result, output) -> (,output) <$> result) . listen)

-- | Lifts @pass@.
liftPass :: Monad m => Pass w m (Either e a) -> Pass w (ExceptT e m) a
liftPass pass = mapExceptT (pass . fmap (\result -> (fst <$> result, either (const id) snd result)))
