{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | The lazy state thread, safe and unsafe parts together.
module Control.Monad.ST.Lazy.Imp
  ( ST, runST, fixST, strictToLazyST, lazyToStrictST, RealWorld, stToIO, unsafeInterleaveST, unsafeIOToST
  ) where

import Control.Monad (ap)
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.ST qualified as Strict
import Control.Monad.ST.Unsafe qualified as Strict
import GHC.Exts (RealWorld, State#, runRW#)
import GHC.ST qualified as Strict (ST (..))
import Prelude

-- | Evaluating it runs every effect that came before.
data World s = World (State# s)

-- | A state thread whose effects happen only when something depends on them.
newtype ST s a = ST {advance :: World s -> (a, World s)}

instance Functor (ST s) where
  fmap f (ST action) = ST (\world -> let (x, later) = action world in (f x, later))

instance Applicative (ST s) where
  pure x = ST (x,)
  (<*>) = ap

instance Monad (ST s) where
  ST action >>= next = ST (\world -> let (x, later) = action world in advance (next x) later)

instance MonadFix (ST s) where
  mfix = fixST

-- | The result of a thread whose state nothing else can see.
runST :: (forall s. ST s a) -> a
{-# NOINLINE runST #-}
runST action = runRW# (\state -> fst (advance action (World state)))

-- | Gives an action its own result.
fixST :: (a -> ST s a) -> ST s a
fixST action = ST (\world -> let result = advance (action (fst result)) world in result)

-- | An action that runs whole, when its result or a later effect is needed.
strictToLazyST :: Strict.ST s a -> ST s a
{-# NOINLINE strictToLazyST #-}
strictToLazyST (Strict.ST action) = ST (\(World state) -> case action state of (# later, x #) -> (x, World later))

-- | Runs all the effects of an action.
lazyToStrictST :: ST s a -> Strict.ST s a
lazyToStrictST (ST action) = Strict.ST (\state -> case action (World state) of (x, World later) -> (# later, x #))

-- | Runs a thread over the real world.
stToIO :: ST RealWorld a -> IO a
stToIO = Strict.stToIO . lazyToStrictST

-- | Runs an action when its result is needed, whatever has happened since.
unsafeInterleaveST :: ST s a -> ST s a
unsafeInterleaveST = strictToLazyST . Strict.unsafeInterleaveST . lazyToStrictST

-- | Does I/O inside a thread.
unsafeIOToST :: IO a -> ST s a
unsafeIOToST = strictToLazyST . Strict.unsafeIOToST
