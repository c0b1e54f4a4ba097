-- | Actions that write to a monoid and can read what has been written.
module Control.Monad.Trans.Accum
  ( Accum, accum, runAccum, execAccum, evalAccum, mapAccum, AccumT (AccumT), runAccumT, execAccumT, evalAccumT, mapAccumT
  , look, looks, add, liftCallCC, liftCallCC', liftCatch, liftListen, liftPass
  , readerToAccumT, writerToAccumT, accumToStateT
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.IO.Class (MonadIO (..))
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Trans.Reader (ReaderT (..))
import Control.Monad.Trans.State (StateT (..))
import Control.Monad.Trans.Writer (WriterT (..))
import Data.Functor.Identity
import GHC.Generics (Generic)
import Prelude

-- | A function from the output so far to an action that gives a result and more output.
newtype AccumT w m a = AccumT (w -> m (a, w)) deriving (Generic, Functor)

-- | A computation that only accumulates.
type Accum w = AccumT w Identity

instance (Monoid w, Monad m) => Applicative (AccumT w m) where
  pure = lift . return
  (<*>) = ap

instance (Monoid w, Monad m) => Monad (AccumT w m) where
  action >>= next = AccumT $ \earlier -> do
    ~(x, early) <- runAccumT action earlier
    ~(y, late) <- runAccumT (next x) (earlier <> early)
    return (y, early <> late)

instance (Monoid w, MonadPlus m) => Alternative (AccumT w m) where
  empty = lift mzero
  AccumT first <|> AccumT second = AccumT (\earlier -> first earlier `mplus` second earlier)

instance (Monoid w, MonadPlus m) => MonadPlus (AccumT w m)

instance (Monoid w, MonadFail m) => MonadFail (AccumT w m) where
  fail = lift . fail

instance (Monoid w, MonadFix m) => MonadFix (AccumT w m) where
  mfix f = AccumT (\earlier -> mfix (\result -> runAccumT (f (fst result)) earlier))

instance Monoid w => MonadTrans (AccumT w) where
  lift = AccumT . const . fmap (,mempty)

instance (Monoid w, MonadIO m) => MonadIO (AccumT w m) where
  liftIO = lift . liftIO

-- | A step that needs no action.
accum :: Monad m => (w -> (a, w)) -> AccumT w m a
accum f = AccumT (return . f)

-- | The result and the new output.
runAccum :: Accum w a -> w -> (a, w)
runAccum action = runIdentity . runAccumT action

-- | The new output.
execAccum :: Accum w a -> w -> w
execAccum action = snd . runAccum action

-- | The result.
evalAccum :: Monoid w => Accum w a -> w -> a
evalAccum action = fst . runAccum action

-- | Changes the result and the new output.
mapAccum :: ((a, w) -> (b, w)) -> Accum w a -> Accum w b
mapAccum = mapAccumT . fmap

-- | The action that gives the result and the new output.
runAccumT :: AccumT w m a -> w -> m (a, w)
runAccumT (AccumT action) = action

-- | The action that gives the new output.
execAccumT :: Monad m => AccumT w m a -> w -> m w
execAccumT action = fmap snd . runAccumT action

-- | The action that gives the result.
evalAccumT :: (Monad m, Monoid w) => AccumT w m a -> w -> m a
evalAccumT action = fmap fst . runAccumT action

-- | Changes the action inside.
mapAccumT :: (m (a, w) -> n (b, w)) -> AccumT w m a -> AccumT w n b
mapAccumT f (AccumT action) = AccumT (f . action)

-- | The output so far.
look :: (Monoid w, Monad m) => AccumT w m w
look = looks id

-- | A function of the output so far.
looks :: (Monoid w, Monad m) => (w -> a) -> AccumT w m a
looks f = accum (\earlier -> (f earlier, mempty))

-- | Writes.
add :: Monad m => w -> AccumT w m ()
add output = accum (const ((), output))

-- | Lifts @callCC@. An exit goes back to the output at the start, or with the prime keeps its own.
liftCallCC, liftCallCC' :: CallCC m (a, w) (b, w) -> CallCC (AccumT w m) a b
liftCallCC callCC body = AccumT (\w -> callCC (\exit -> runAccumT (body (\x -> AccumT (\_ -> exit (x, w)))) w))
liftCallCC' callCC body = AccumT (\w -> callCC (\exit -> runAccumT (body (AccumT . curry exit)) w))

-- | Lifts a handler.
liftCatch :: Catch e m (a, w) -> Catch e (AccumT w m) a
liftCatch catch action handler = AccumT (\w -> catch (runAccumT action w) (\e -> runAccumT (handler e) w))

-- | Lifts @listen@.
liftListen :: Monad m => Listen w m (a, s) -> Listen w (AccumT s m) a
liftListen listen = mapAccumT (fmap (\ ~((x, added), output) -> ((x, output), added)) . listen)

-- | Lifts @pass@.
liftPass :: Monad m => Pass w m (a, s) -> Pass w (AccumT s m) a
liftPass pass = mapAccumT (pass . fmap (\ ~((x, f), added) -> ((x, added), f)))

-- | Reads the output so far as its environment.
readerToAccumT :: (Functor m, Monoid w) => ReaderT w m a -> AccumT w m a
readerToAccumT (ReaderT action) = AccumT (fmap (,mempty) . action)

-- | Writes without reading.
writerToAccumT :: WriterT w m a -> AccumT w m a
writerToAccumT = AccumT . const . runWriterT

-- | Keeps the output so far as a state.
accumToStateT :: (Functor m, Monoid w) => AccumT w m a -> StateT w m a
accumToStateT (AccumT action) = StateT (\earlier -> fmap (\ ~(x, output) -> (x, earlier <> output)) (action earlier))
