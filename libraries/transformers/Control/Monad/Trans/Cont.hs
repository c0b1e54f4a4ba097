-- | Actions in continuation-passing style.
module Control.Monad.Trans.Cont
  ( Cont, cont, runCont, evalCont, mapCont, withCont, reset, shift
  , ContT (..), evalContT, mapContT, withContT, callCC, resetT, shiftT, liftLocal
  ) where

import Control.Monad.IO.Class (MonadIO (..))
import Control.Monad.Trans.Class
import Data.Functor.Identity
import GHC.Generics (Generic)
import Prelude

-- | A function from what follows to the whole action.
newtype ContT r m a = ContT {runContT :: (a -> m r) -> m r} deriving (Generic, Functor)

-- | A computation that has only a continuation.
type Cont r = ContT r Identity

instance Applicative (ContT r m) where
  pure x = ContT ($ x)
  first <*> second = ContT (\rest -> runContT first (\f -> runContT second (rest . f)))
  first *> second = first >>= const second

instance Monad (ContT r m) where
  action >>= next = ContT (\rest -> runContT action (\x -> runContT (next x) rest))
  {-# INLINE (>>=) #-}

instance MonadFail m => MonadFail (ContT r m) where
  fail = ContT . const . fail

instance MonadTrans (ContT r) where
  lift action = ContT (action >>=)

instance MonadIO m => MonadIO (ContT r m) where
  liftIO = lift . liftIO

-- | A function of the continuation.
cont :: ((a -> r) -> r) -> Cont r a
cont f = ContT (\rest -> Identity (f (runIdentity . rest)))

-- | The answer, given what follows.
runCont :: Cont r a -> (a -> r) -> r
runCont action rest = runIdentity (runContT action (Identity . rest))

-- | The answer when nothing follows.
evalCont :: Cont r r -> r
evalCont = runIdentity . evalContT

-- | Changes the answer.
mapCont :: (r -> r) -> Cont r a -> Cont r a
mapCont = mapContT . fmap

-- | Changes what follows.
withCont :: ((b -> r) -> a -> r) -> Cont r a -> Cont r b
withCont f action = cont (runCont action . f)

-- | Delimits the continuation that 'shift' captures.
reset :: Cont r r -> Cont r' r
reset = resetT

-- | Captures the continuation up to the nearest 'reset'.
shift :: ((a -> r) -> Cont r r) -> Cont r a
shift f = cont (evalCont . f)

-- | The action when nothing follows.
evalContT :: Monad m => ContT r m r -> m r
evalContT action = runContT action return

-- | Changes the whole action.
mapContT :: (m r -> m r) -> ContT r m a -> ContT r m a
mapContT f action = ContT (f . runContT action)

-- | Changes what follows.
withContT :: ((b -> m r) -> a -> m r) -> ContT r m a -> ContT r m b
withContT f action = ContT (runContT action . f)

-- | Gives the body a way to leave it at once.
callCC :: ((a -> ContT r m b) -> ContT r m a) -> ContT r m a
callCC body = ContT (\rest -> runContT (body (ContT . const . rest)) rest)

-- | Delimits the continuation that 'shiftT' captures.
resetT :: Monad m => ContT r m r -> ContT r' m r
resetT = lift . evalContT

-- | Captures the continuation up to the nearest 'resetT'.
shiftT :: Monad m => ((a -> m r) -> ContT r m r) -> ContT r m a
shiftT f = ContT (evalContT . f)

-- | Lifts @local@, given @ask@. What follows runs in the original environment.
liftLocal :: Monad m => m r' -> ((r' -> r') -> m r -> m r) -> (r' -> r') -> ContT r m a -> ContT r m a
liftLocal ask local f action = ContT (\rest -> ask >>= \env -> local f (runContT action (local (const env) . rest)))
