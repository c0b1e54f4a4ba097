-- | Actions that write to a monoid, lazily.
module Control.Monad.Trans.Writer.Lazy
  ( Writer, writer, runWriter, execWriter, mapWriter, WriterT (..), execWriterT, mapWriterT
  , tell, listen, listens, pass, censor, liftCallCC, liftCatch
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
import GHC.Generics (Generic)
import Prelude

-- | An action that gives a result and an output.
newtype WriterT w m a = WriterT {runWriterT :: m (a, w)} deriving (Generic, Foldable, Traversable)

-- | A computation that only writes.
type Writer w = WriterT w Identity

instance (Eq w, Eq1 m) => Eq1 (WriterT w m) where
  liftEq same (WriterT x) (WriterT y) = liftEq (liftEq2 same (==)) x y

instance (Ord w, Ord1 m) => Ord1 (WriterT w m) where
  liftCompare order (WriterT x) (WriterT y) = liftCompare (liftCompare2 order compare) x y

instance (Read w, Read1 m) => Read1 (WriterT w m) where
  liftReadsPrec one several = readsData (readsUnaryWith inner "WriterT" WriterT)
    where inner = liftReadsPrec (liftReadsPrec2 one several readsPrec readList) (liftReadList2 one several readsPrec readList)

instance (Show w, Show1 m) => Show1 (WriterT w m) where
  liftShowsPrec one several context = showsUnaryWith inner "WriterT" context . runWriterT
    where inner = liftShowsPrec (liftShowsPrec2 one several showsPrec showList) (liftShowList2 one several showsPrec showList)

instance (Eq w, Eq1 m, Eq a) => Eq (WriterT w m a) where (==) = eq1
instance (Ord w, Ord1 m, Ord a) => Ord (WriterT w m a) where compare = compare1
instance (Read w, Read1 m, Read a) => Read (WriterT w m a) where readsPrec = readsPrec1
instance (Show w, Show1 m, Show a) => Show (WriterT w m a) where showsPrec = showsPrec1

instance Functor m => Functor (WriterT w m) where
  fmap f = mapWriterT (fmap (\ ~(x, output) -> (f x, output)))

instance (Monoid w, Applicative m) => Applicative (WriterT w m) where
  pure x = WriterT (pure (x, mempty))
  WriterT first <*> WriterT second = WriterT (liftA2 (\ ~(f, early) ~(x, late) -> (f x, early <> late)) first second)

instance (Monoid w, Monad m) => Monad (WriterT w m) where
  action >>= next = WriterT $ do
    ~(x, early) <- runWriterT action
    ~(y, late) <- runWriterT (next x)
    return (y, early <> late)
  {-# INLINE (>>=) #-}

instance (Monoid w, Alternative m) => Alternative (WriterT w m) where
  empty = WriterT empty
  WriterT first <|> WriterT second = WriterT (first <|> second)

instance (Monoid w, MonadPlus m) => MonadPlus (WriterT w m)

instance (Monoid w, MonadFail m) => MonadFail (WriterT w m) where
  fail = WriterT . fail

instance (Monoid w, MonadFix m) => MonadFix (WriterT w m) where
  mfix f = WriterT (mfix (runWriterT . f . fst))

instance Monoid w => MonadTrans (WriterT w) where
  lift = WriterT . fmap (,mempty)

instance (Monoid w, MonadIO m) => MonadIO (WriterT w m) where
  liftIO = lift . liftIO

instance (Monoid w, MonadZip m) => MonadZip (WriterT w m) where
  mzipWith f (WriterT a) (WriterT b) = WriterT (mzipWith (\ ~(x, early) ~(y, late) -> (f x y, early <> late)) a b)

instance Contravariant m => Contravariant (WriterT w m) where
  contramap f = mapWriterT (contramap (\ ~(x, output) -> (f x, output)))

-- | A result and an output.
writer :: Monad m => (a, w) -> WriterT w m a
writer = WriterT . return

-- | The result and the output.
runWriter :: Writer w a -> (a, w)
runWriter = runIdentity . runWriterT

-- | The output.
execWriter :: Writer w a -> w
execWriter = snd . runWriter

-- | Changes the result and the output.
mapWriter :: ((a, w) -> (b, w')) -> Writer w a -> Writer w' b
mapWriter = mapWriterT . fmap

-- | The action that gives the output.
execWriterT :: Monad m => WriterT w m a -> m w
execWriterT action = runWriterT action >>= \ ~(_, output) -> return output

-- | Changes the action inside.
mapWriterT :: (m (a, w) -> n (b, w')) -> WriterT w m a -> WriterT w' n b
mapWriterT f = WriterT . f . runWriterT

-- | Writes.
tell :: Monad m => w -> WriterT w m ()
tell = writer . ((),)

-- | Also gives what the action writes.
listen :: Monad m => WriterT w m a -> WriterT w m (a, w)
listen = listens id

-- | Also gives a function of what the action writes.
listens :: Monad m => (w -> b) -> WriterT w m a -> WriterT w m (a, b)
listens f = mapWriterT (fmap (\ ~(x, output) -> ((x, f output), output)))

-- | Changes what the action writes by the function that it gives.
pass :: Monad m => WriterT w m (a, w -> w) -> WriterT w m a
pass = mapWriterT (fmap (\ ~((x, f), output) -> (x, f output)))

-- | Changes what the action writes.
censor :: Monad m => (w -> w) -> WriterT w m a -> WriterT w m a
censor f = mapWriterT (fmap (\ ~(x, output) -> (x, f output)))

-- | Lifts @callCC@.
liftCallCC :: Monoid w => CallCC m (a, w) (b, w) -> CallCC (WriterT w m) a b
liftCallCC callCC body = WriterT (callCC (\exit -> runWriterT (body (WriterT . exit . (,mempty)))))

-- | Lifts a handler.
liftCatch :: Catch e m (a, w) -> Catch e (WriterT w m) a
liftCatch catch action handler = WriterT (catch (runWriterT action) (runWriterT . handler))
