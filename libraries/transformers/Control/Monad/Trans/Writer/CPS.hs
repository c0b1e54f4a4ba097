{-# LANGUAGE DerivingStrategies #-}

-- | Actions that write to a monoid in constant space: the output so far is passed along, evaluated.
module Control.Monad.Trans.Writer.CPS
  ( Writer, writer, runWriter, execWriter, mapWriter, WriterT, writerT, runWriterT, execWriterT, mapWriterT
  , tell, listen, listens, pass, censor, liftCallCC, liftCatch
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix (MonadFix)
import Control.Monad.IO.Class (MonadIO)
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Trans.State.Strict (StateT (..))
import Control.Monad.Trans.State.Strict qualified as State
import Data.Functor.Identity
import GHC.Generics (Generic)
import Prelude

-- | An action that adds to an output.
newtype WriterT w m a = WriterT {asState :: StateT w m a}
  deriving stock Generic
  deriving newtype (Functor, Applicative, Alternative, Monad, MonadPlus, MonadFail, MonadFix, MonadIO)

-- | A computation that only writes.
type Writer w = WriterT w Identity

instance MonadTrans (WriterT w) where
  lift = WriterT . lift

-- | A result and an output.
writer :: (Monoid w, Monad m) => (a, w) -> WriterT w m a
writer (x, output) = WriterT (StateT (\earlier -> let !total = earlier <> output in return (x, total)))

-- | An action that gives a result and an output.
writerT :: (Functor m, Monoid w) => m (a, w) -> WriterT w m a
writerT action = WriterT (StateT (\earlier -> fmap (\(x, output) -> let !total = earlier <> output in (x, total)) action))

-- | The result and the output.
runWriter :: Monoid w => Writer w a -> (a, w)
runWriter = runIdentity . runWriterT

-- | The output.
execWriter :: Monoid w => Writer w a -> w
execWriter = snd . runWriter

-- | Changes the result and the output.
mapWriter :: (Monoid w, Monoid w') => ((a, w) -> (b, w')) -> Writer w a -> Writer w' b
mapWriter = mapWriterT . fmap

-- | The action that gives the result and the output.
runWriterT :: Monoid w => WriterT w m a -> m (a, w)
runWriterT action = runStateT (asState action) mempty

-- | The action that gives the output.
execWriterT :: (Monad m, Monoid w) => WriterT w m a -> m w
execWriterT action = State.execStateT (asState action) mempty

-- | Changes the action inside.
mapWriterT :: (Monad n, Monoid w, Monoid w') => (m (a, w) -> n (b, w')) -> WriterT w m a -> WriterT w' n b
mapWriterT f action = lift (f (runWriterT action)) >>= writer

-- | Writes.
tell :: (Monoid w, Monad m) => w -> WriterT w m ()
tell = writer . ((),)

-- | Also gives what the action writes.
listen :: (Monoid w, Monad m) => WriterT w m a -> WriterT w m (a, w)
listen = listens id

-- | Also gives a function of what the action writes.
listens :: (Monoid w, Monad m) => (w -> b) -> WriterT w m a -> WriterT w m (a, b)
listens f = mapWriterT (fmap (\(x, output) -> ((x, f output), output)))

-- | Changes what the action writes by the function that it gives.
pass :: (Monoid w, Monoid w', Monad m) => WriterT w m (a, w -> w') -> WriterT w' m a
pass = mapWriterT (fmap (\((x, f), output) -> (x, f output)))

-- | Changes what the action writes.
censor :: (Monoid w, Monad m) => (w -> w) -> WriterT w m a -> WriterT w m a
censor f = pass . fmap (,f)

-- | Lifts @callCC@.
liftCallCC :: CallCC m (a, w) (b, w) -> CallCC (WriterT w m) a b
liftCallCC callCC body = WriterT (State.liftCallCC callCC (\exit -> asState (body (WriterT . exit))))

-- | Lifts a handler.
liftCatch :: Catch e m (a, w) -> Catch e (WriterT w m) a
liftCatch catch action handler = WriterT (State.liftCatch catch (asState action) (asState . handler))
