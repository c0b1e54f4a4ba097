-- | Actions that pass a state along, lazily.
module Control.Monad.Trans.State.Lazy
  ( State, state, runState, evalState, execState, mapState, withState
  , StateT (..), evalStateT, execStateT, mapStateT, withStateT, get, put, modify, modify', modifyM, gets
  , liftCallCC, liftCallCC', liftCatch, liftListen, liftPass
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

-- | A function from a state to an action that gives a result and the next state.
newtype StateT s m a = StateT {runStateT :: s -> m (a, s)} deriving Generic

-- | A computation that has only a state.
type State s = StateT s Identity

instance Functor m => Functor (StateT s m) where
  fmap f action = StateT (\s -> fmap (\ ~(x, later) -> (f x, later)) (runStateT action s))
  {-# INLINE fmap #-}

instance Monad m => Applicative (StateT s m) where
  pure x = StateT (\s -> return (x, s))
  {-# INLINE pure #-}
  (<*>) = ap
  {-# INLINE (<*>) #-}
  first *> second = first >>= const second
  {-# INLINE (*>) #-}

instance Monad m => Monad (StateT s m) where
  action >>= next = StateT (\s -> runStateT action s >>= \ ~(x, later) -> runStateT (next x) later)
  {-# INLINE (>>=) #-}

instance MonadPlus m => Alternative (StateT s m) where
  empty = StateT (const mzero)
  first <|> second = StateT (\s -> runStateT first s `mplus` runStateT second s)

instance MonadPlus m => MonadPlus (StateT s m)

instance MonadFail m => MonadFail (StateT s m) where
  fail = StateT . const . fail

instance MonadFix m => MonadFix (StateT s m) where
  mfix f = StateT (\s -> mfix (\result -> runStateT (f (fst result)) s))

instance MonadTrans (StateT s) where
  lift action = StateT (\s -> action >>= \x -> return (x, s))
  {-# INLINE lift #-}

instance MonadIO m => MonadIO (StateT s m) where
  liftIO = lift . liftIO

instance Contravariant m => Contravariant (StateT s m) where
  contramap f = mapStateT (contramap (\ ~(x, s) -> (f x, s)))

-- | A step that needs no action.
state :: Monad m => (s -> (a, s)) -> StateT s m a
state f = StateT (return . f)

-- | The result and the last state.
runState :: State s a -> s -> (a, s)
runState action = runIdentity . runStateT action

-- | The result.
evalState :: State s a -> s -> a
evalState action = fst . runState action

-- | The last state.
execState :: State s a -> s -> s
execState action = snd . runState action

-- | Changes the result and the last state.
mapState :: ((a, s) -> (b, s)) -> State s a -> State s b
mapState = mapStateT . fmap

-- | Runs from a changed state.
withState :: (s -> s) -> State s a -> State s a
withState = withStateT

-- | The action that gives the result.
evalStateT :: Monad m => StateT s m a -> s -> m a
evalStateT action s = runStateT action s >>= \ ~(x, _) -> return x

-- | The action that gives the last state.
execStateT :: Monad m => StateT s m a -> s -> m s
execStateT action s = runStateT action s >>= \ ~(_, final) -> return final

-- | Changes the action inside.
mapStateT :: (m (a, s) -> n (b, s)) -> StateT s m a -> StateT s n b
mapStateT f action = StateT (f . runStateT action)

-- | Runs from a changed state.
withStateT :: (s -> s) -> StateT s m a -> StateT s m a
withStateT f action = StateT (runStateT action . f)

-- | The state.
get :: Monad m => StateT s m s
get = gets id

-- | A function of the state.
gets :: Monad m => (s -> a) -> StateT s m a
gets f = state (\s -> (f s, s))

-- | Replaces the state.
put :: Monad m => s -> StateT s m ()
put = modify . const

-- | Changes the state, lazily and strictly.
modify, modify' :: Monad m => (s -> s) -> StateT s m ()
modify f = state (\s -> ((), f s))
modify' f = get >>= \s -> put $! f s

-- | Changes the state by an action.
modifyM :: Functor m => (s -> m s) -> StateT s m ()
modifyM f = StateT (fmap ((),) . f)

-- | Lifts @callCC@. An exit goes back to the state at the start, or with the prime keeps its own.
liftCallCC, liftCallCC' :: CallCC m (a, s) (b, s) -> CallCC (StateT s m) a b
liftCallCC callCC body = StateT (\s -> callCC (\exit -> runStateT (body (\x -> StateT (\_ -> exit (x, s)))) s))
liftCallCC' callCC body = StateT (\s -> callCC (\exit -> runStateT (body (StateT . curry exit)) s))

-- | Lifts a handler, which starts from the state before the action.
liftCatch :: Catch e m (a, s) -> Catch e (StateT s m) a
liftCatch catch action handler = StateT (\s -> catch (runStateT action s) (\e -> runStateT (handler e) s))

-- | Lifts @listen@.
liftListen :: Monad m => Listen w m (a, s) -> Listen w (StateT s m) a
liftListen listen = mapStateT (fmap (\ ~((x, s), output) -> ((x, output), s)) . listen)

-- | Lifts @pass@.
liftPass :: Monad m => Pass w m (a, s) -> Pass w (StateT s m) a
liftPass pass = mapStateT (pass . fmap (\ ~((x, f), s) -> ((x, s), f)))
