-- | Actions that read, write and pass a state along, strictly.
module Control.Monad.Trans.RWS.Strict
  ( RWS, rws, runRWS, evalRWS, execRWS, mapRWS, withRWS, RWST (..), evalRWST, execRWST, mapRWST, withRWST
  , reader, ask, local, asks, writer, tell, listen, listens, pass, censor, state, get, put, modify, gets
  , liftCallCC, liftCallCC', liftCatch
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.IO.Class (MonadIO (..))
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Data.Functor.Contravariant (Contravariant (..))
import Data.Functor.Identity
import GHC.Generics (Generic)
import Prelude

-- | A function from an environment and a state to an action that gives a result, the next state and an output.
newtype RWST r w s m a = RWST {runRWST :: r -> s -> m (a, s, w)} deriving Generic

-- | A computation with no other effects.
type RWS r w s = RWST r w s Identity

instance Functor m => Functor (RWST r w s m) where
  fmap f = mapRWST (fmap (\(x, s, output) -> (f x, s, output)))

instance (Monoid w, Monad m) => Applicative (RWST r w s m) where
  pure x = RWST (\_ s -> return (x, s, mempty))
  (<*>) = ap

instance (Monoid w, Monad m) => Monad (RWST r w s m) where
  action >>= next = RWST $ \env s -> do
    (x, middle, early) <- runRWST action env s
    (y, final, late) <- runRWST (next x) env middle
    return (y, final, early <> late)
  {-# INLINE (>>=) #-}

instance (Monoid w, MonadPlus m) => Alternative (RWST r w s m) where
  empty = RWST (\_ _ -> mzero)
  first <|> second = RWST (\env s -> runRWST first env s `mplus` runRWST second env s)

instance (Monoid w, MonadPlus m) => MonadPlus (RWST r w s m)

instance (Monoid w, MonadFail m) => MonadFail (RWST r w s m) where
  fail reason = RWST (\_ _ -> fail reason)

instance (Monoid w, MonadFix m) => MonadFix (RWST r w s m) where
  mfix f = RWST (\env s -> mfix (\result -> runRWST (f (case result of (x, _, _) -> x)) env s))

instance Monoid w => MonadTrans (RWST r w s) where
  lift action = RWST (\_ s -> fmap (,s,mempty) action)

instance (Monoid w, MonadIO m) => MonadIO (RWST r w s m) where
  liftIO = lift . liftIO

instance Contravariant m => Contravariant (RWST r w s m) where
  contramap f = mapRWST (contramap (\(x, s, output) -> (f x, s, output)))

-- | A step that needs no action.
rws :: Monoid w => (r -> s -> (a, s, w)) -> RWS r w s a
rws f = RWST (\env -> Identity . f env)

-- | The result, the last state and the output.
runRWS :: RWS r w s a -> r -> s -> (a, s, w)
runRWS action env = runIdentity . runRWST action env

-- | The result and the output.
evalRWS :: RWS r w s a -> r -> s -> (a, w)
evalRWS action env s = case runRWS action env s of (x, _, output) -> (x, output)

-- | The last state and the output.
execRWS :: RWS r w s a -> r -> s -> (s, w)
execRWS action env s = case runRWS action env s of (_, final, output) -> (final, output)

-- | Changes the result, the last state and the output.
mapRWS :: ((a, s, w) -> (b, s, w')) -> RWS r w s a -> RWS r w' s b
mapRWS = mapRWST . fmap

-- | Runs from a changed environment and state.
withRWS :: (r' -> s -> (r, s)) -> RWS r w s a -> RWS r' w s a
withRWS = withRWST

-- | The action that gives the result and the output.
evalRWST :: Monad m => RWST r w s m a -> r -> s -> m (a, w)
evalRWST action env s = runRWST action env s >>= \(x, _, output) -> return (x, output)

-- | The action that gives the last state and the output.
execRWST :: Monad m => RWST r w s m a -> r -> s -> m (s, w)
execRWST action env s = runRWST action env s >>= \(_, final, output) -> return (final, output)

-- | Changes the action inside.
mapRWST :: (m (a, s, w) -> n (b, s, w')) -> RWST r w s m a -> RWST r w' s n b
mapRWST f action = RWST (\env -> f . runRWST action env)

-- | Runs from a changed environment and state.
withRWST :: (r' -> s -> (r, s)) -> RWST r w s m a -> RWST r' w s m a
withRWST f action = RWST (\env -> uncurry (runRWST action) . f env)

-- | A function of the environment.
reader, asks :: (Monoid w, Monad m) => (r -> a) -> RWST r w s m a
reader f = RWST (\env s -> return (f env, s, mempty))
asks = reader

-- | The environment.
ask :: (Monoid w, Monad m) => RWST r w s m r
ask = reader id

-- | Runs in a changed environment.
local :: (r -> r) -> RWST r w s m a -> RWST r w s m a
local f action = RWST (runRWST action . f)

-- | A result and an output.
writer :: Monad m => (a, w) -> RWST r w s m a
writer (x, output) = RWST (\_ s -> return (x, s, output))

-- | Writes.
tell :: Monad m => w -> RWST r w s m ()
tell = writer . ((),)

-- | Also gives what the action writes.
listen :: Monad m => RWST r w s m a -> RWST r w s m (a, w)
listen = listens id

-- | Also gives a function of what the action writes.
listens :: Monad m => (w -> b) -> RWST r w s m a -> RWST r w s m (a, b)
listens f = mapRWST (fmap (\(x, s, output) -> ((x, f output), s, output)))

-- | Changes what the action writes by the function that it gives.
pass :: Monad m => RWST r w s m (a, w -> w) -> RWST r w s m a
pass = mapRWST (fmap (\((x, f), s, output) -> (x, s, f output)))

-- | Changes what the action writes.
censor :: Monad m => (w -> w) -> RWST r w s m a -> RWST r w s m a
censor f = pass . fmap (,f)

-- | A step of the state.
state :: (Monoid w, Monad m) => (s -> (a, s)) -> RWST r w s m a
state f = RWST (\_ s -> case f s of (x, later) -> return (x, later, mempty))

-- | The state.
get :: (Monoid w, Monad m) => RWST r w s m s
get = gets id

-- | A function of the state.
gets :: (Monoid w, Monad m) => (s -> a) -> RWST r w s m a
gets f = state (\s -> (f s, s))

-- | Replaces the state.
put :: (Monoid w, Monad m) => s -> RWST r w s m ()
put = modify . const

-- | Changes the state.
modify :: (Monoid w, Monad m) => (s -> s) -> RWST r w s m ()
modify f = state (\s -> ((), f s))

-- | Lifts @callCC@. An exit goes back to the state at the start, or with the prime keeps its own.
liftCallCC, liftCallCC' :: Monoid w => CallCC m (a, s, w) (b, s, w) -> CallCC (RWST r w s m) a b
liftCallCC callCC body = RWST (\env s -> callCC (\exit -> runRWST (body (\x -> RWST (\_ _ -> exit (x, s, mempty)))) env s))
liftCallCC' callCC body = RWST (\env s -> callCC (\exit -> runRWST (body (\x -> RWST (\_ -> exit . (x,,mempty)))) env s))

-- | Lifts a handler, which starts from the state before the action.
liftCatch :: Catch e m (a, s, w) -> Catch e (RWST r w s m) a
liftCatch catch action handler = RWST (\env s -> catch (runRWST action env s) (\e -> runRWST (handler e) env s))
