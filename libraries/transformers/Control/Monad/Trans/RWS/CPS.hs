-- | Actions that read, write and pass a state along, in constant space: the output so far is passed along too.
module Control.Monad.Trans.RWS.CPS
  ( RWS, rws, runRWS, evalRWS, execRWS, mapRWS, withRWS, RWST, rwsT, runRWST, evalRWST, execRWST, mapRWST, withRWST
  , reader, ask, local, asks, writer, tell, listen, listens, pass, censor, state, get, put, modify, gets
  , liftCallCC, liftCallCC', liftCatch
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.IO.Class (MonadIO (..))
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Data.Functor.Identity
import GHC.Generics (Generic)
import Prelude

-- | An action with an environment, an output and a state.
newtype RWST r w s m a = RWST {continue :: r -> s -> w -> m (a, s, w)} deriving Generic

-- | A computation with no other effects.
type RWS r w s = RWST r w s Identity

instance Functor m => Functor (RWST r w s m) where
  fmap f action = RWST (\env s output -> fmap (\(x, final, total) -> (f x, final, total)) (continue action env s output))

instance Monad m => Applicative (RWST r w s m) where
  pure x = RWST (\_ s output -> return (x, s, output))
  (<*>) = ap
  first *> second = first >>= const second

instance Monad m => Monad (RWST r w s m) where
  action >>= next = RWST (\env s output -> continue action env s output >>= \(x, middle, more) -> continue (next x) env middle more)
  {-# INLINE (>>=) #-}

instance MonadPlus m => Alternative (RWST r w s m) where
  empty = lift mzero
  first <|> second = RWST (\env s output -> continue first env s output `mplus` continue second env s output)

instance MonadPlus m => MonadPlus (RWST r w s m)

instance MonadFail m => MonadFail (RWST r w s m) where
  fail = lift . fail

instance MonadFix m => MonadFix (RWST r w s m) where
  mfix f = RWST (\env s output -> mfix (\ ~(x, _, _) -> continue (f x) env s output))

instance MonadTrans (RWST r w s) where
  lift action = RWST (\_ s output -> fmap (,s,output) action)

instance MonadIO m => MonadIO (RWST r w s m) where
  liftIO = lift . liftIO

-- | A step that needs no action.
rws :: Monoid w => (r -> s -> (a, s, w)) -> RWS r w s a
rws f = rwsT (\env -> Identity . f env)

-- | A step that gives a result, the next state and an output.
rwsT :: (Functor m, Monoid w) => (r -> s -> m (a, s, w)) -> RWST r w s m a
rwsT f = RWST (\env s earlier -> fmap (\(x, later, output) -> let !total = earlier <> output in (x, later, total)) (f env s))

-- | The result, the last state and the output.
runRWS :: Monoid w => RWS r w s a -> r -> s -> (a, s, w)
runRWS action env = runIdentity . runRWST action env

-- | The result and the output.
evalRWS :: Monoid w => RWS r w s a -> r -> s -> (a, w)
evalRWS action env = runIdentity . evalRWST action env

-- | The last state and the output.
execRWS :: Monoid w => RWS r w s a -> r -> s -> (s, w)
execRWS action env = runIdentity . execRWST action env

-- | Changes the result, the last state and the output.
mapRWS :: (Monoid w, Monoid w') => ((a, s, w) -> (b, s, w')) -> RWS r w s a -> RWS r w' s b
mapRWS = mapRWST . fmap

-- | Runs from a changed environment and state.
withRWS :: (r' -> s -> (r, s)) -> RWS r w s a -> RWS r' w s a
withRWS = withRWST

-- | The action that gives the result, the last state and the output.
runRWST :: Monoid w => RWST r w s m a -> r -> s -> m (a, s, w)
runRWST action env s = continue action env s mempty

-- | The action that gives the result and the output.
evalRWST :: (Monad m, Monoid w) => RWST r w s m a -> r -> s -> m (a, w)
evalRWST action env s = runRWST action env s >>= \(x, _, output) -> return (x, output)

-- | The action that gives the last state and the output.
execRWST :: (Monad m, Monoid w) => RWST r w s m a -> r -> s -> m (s, w)
execRWST action env s = runRWST action env s >>= \(_, final, output) -> return (final, output)

-- | Changes the action inside.
mapRWST :: (Monad n, Monoid w, Monoid w') => (m (a, s, w) -> n (b, s, w')) -> RWST r w s m a -> RWST r w' s n b
mapRWST f action = RWST $ \env s earlier ->
  f (runRWST action env s) >>= \(x, later, output) -> continue (writer (x, output)) env later earlier

-- | Runs from a changed environment and state.
withRWST :: (r' -> s -> (r, s)) -> RWST r w s m a -> RWST r' w s m a
withRWST f action = RWST (\env -> uncurry (continue action) . f env)

-- | A function of the environment.
reader, asks :: Monad m => (r -> a) -> RWST r w s m a
reader f = RWST (\env s output -> return (f env, s, output))
asks = reader

-- | The environment.
ask :: Monad m => RWST r w s m r
ask = reader id

-- | Runs in a changed environment.
local :: (r -> r) -> RWST r w s m a -> RWST r w s m a
local f action = RWST (continue action . f)

-- | A result and an output.
writer :: (Monoid w, Monad m) => (a, w) -> RWST r w s m a
writer (x, output) = RWST (\_ s earlier -> let !total = earlier <> output in return (x, s, total))

-- | Writes.
tell :: (Monoid w, Monad m) => w -> RWST r w s m ()
tell = writer . ((),)

-- | Also gives what the action writes.
listen :: (Monoid w, Monad m) => RWST r w s m a -> RWST r w s m (a, w)
listen = listens id

-- | Also gives a function of what the action writes.
listens :: (Monoid w, Monad m) => (w -> b) -> RWST r w s m a -> RWST r w s m (a, b)
listens f = mapRWST (fmap (\(x, s, output) -> ((x, f output), s, output)))

-- | Changes what the action writes by the function that it gives.
pass :: (Monoid w, Monoid w', Monad m) => RWST r w s m (a, w -> w') -> RWST r w' s m a
pass = mapRWST (fmap (\((x, f), s, output) -> (x, s, f output)))

-- | Changes what the action writes.
censor :: (Monoid w, Monad m) => (w -> w) -> RWST r w s m a -> RWST r w s m a
censor f = pass . fmap (,f)

-- | A step of the state.
state :: Monad m => (s -> (a, s)) -> RWST r w s m a
state f = RWST (\_ s output -> case f s of (x, later) -> return (x, later, output))

-- | The state.
get :: Monad m => RWST r w s m s
get = gets id

-- | A function of the state.
gets :: Monad m => (s -> a) -> RWST r w s m a
gets f = state (\s -> (f s, s))

-- | Replaces the state.
put :: Monad m => s -> RWST r w s m ()
put = modify . const

-- | Changes the state.
modify :: Monad m => (s -> s) -> RWST r w s m ()
modify f = state (\s -> ((), f s))

-- | Lifts @callCC@. An exit goes back to the state at the start, or with the prime keeps its own.
liftCallCC, liftCallCC' :: CallCC m (a, s, w) (b, s, w) -> CallCC (RWST r w s m) a b
liftCallCC callCC body = RWST $ \env s output ->
  callCC (\exit -> continue (body (\x -> RWST (\_ _ _ -> exit (x, s, output)))) env s output)
liftCallCC' callCC body = RWST $ \env s output ->
  callCC (\exit -> continue (body (\x -> RWST (\_ later _ -> exit (x, later, output)))) env s output)

-- | Lifts a handler, which starts from the state before the action.
liftCatch :: Catch e m (a, s, w) -> Catch e (RWST r w s m) a
liftCatch catch action handler = RWST $ \env s output ->
  catch (continue action env s output) (\e -> continue (handler e) env s output)
