-- | Functions on monads.
module Control.Monad
  ( Functor (..), (<$>), Monad (..), MonadFail (..), MonadPlus (..)
  , mapM, mapM_, forM, forM_, sequence, sequence_, (=<<), (>=>), (<=<), forever, void, join, msum, mfilter
  , filterM, mapAndUnzipM, zipWithM, zipWithM_, foldM, foldM_, replicateM, replicateM_
  , guard, when, unless, liftM, liftM2, liftM3, liftM4, liftM5, ap, (<$!>)
  ) where

import Control.Monad.Fail
import Data.Foldable hiding (foldr)
import Data.Functor
import Data.Traversable
import GHC.Base hiding (mapM, sequence)
import GHC.List (unzip, zipWith)
import GHC.Num

infixr 1 >=>, <=<
infixl 4 <$!>

-- | Composes two functions with effects, from the left.
(>=>) :: Monad m => (a -> m b) -> (b -> m c) -> a -> m c
f >=> g = \x -> f x >>= g

-- | Composes two functions with effects, from the right.
(<=<) :: Monad m => (b -> m c) -> (a -> m b) -> a -> m c
g <=< f = f >=> g

-- | 'fmap' that evaluates the result.
(<$!>) :: Monad m => (a -> b) -> m a -> m b
{-# INLINE (<$!>) #-}
f <$!> action = action >>= \x -> return $! f x

-- | Repeats an action without end.
forever :: Applicative f => f a -> f b
{-# INLINE forever #-}
forever action = let loop = action *> loop in loop

-- | Fails unless the condition holds.
guard :: Alternative f => Bool -> f ()
{-# INLINE guard #-}
guard condition = if condition then pure () else empty

-- | Runs an action only if the condition does not hold.
unless :: Applicative f => Bool -> f () -> f ()
{-# INLINE unless #-}
unless condition action = if condition then pure () else action

-- | Fails for the results that do not satisfy a predicate.
mfilter :: MonadPlus m => (a -> Bool) -> m a -> m a
mfilter wanted action = action >>= \x -> if wanted x then return x else mzero

-- | @filter@ with effects.
filterM :: Applicative m => (a -> m Bool) -> [a] -> m [a]
{-# INLINE filterM #-}
filterM wanted = foldr (\x -> liftA2 (\keep -> if keep then (x :) else id) (wanted x)) (pure [])

-- | Runs an action for each element, and separates the pairs that it gives.
mapAndUnzipM :: Applicative m => (a -> m (b, c)) -> [a] -> m ([b], [c])
mapAndUnzipM action xs = unzip <$> traverse action xs

-- | 'zipWith' with effects.
zipWithM :: Applicative m => (a -> b -> m c) -> [a] -> [b] -> m [c]
{-# INLINE zipWithM #-}
zipWithM action xs ys = sequenceA (zipWith action xs ys)

-- | 'zipWithM' without the results.
zipWithM_ :: Applicative m => (a -> b -> m c) -> [a] -> [b] -> m ()
{-# INLINE zipWithM_ #-}
zipWithM_ action xs ys = sequenceA_ (zipWith action xs ys)

-- | A fold from the left with effects.
foldM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b
{-# INLINE foldM #-}
foldM = foldlM

-- | 'foldM' without the result.
foldM_ :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m ()
{-# INLINE foldM_ #-}
foldM_ step start structure = foldlM step start structure >> return ()

-- | Runs an action so many times, and collects the results.
replicateM :: Applicative m => Int -> m a -> m [a]
{-# INLINE replicateM #-}
replicateM count action = go count
  where
    go left = if left <= 0 then pure [] else liftA2 (:) action (go (left - 1))

-- | Runs an action so many times.
replicateM_ :: Applicative m => Int -> m a -> m ()
{-# INLINE replicateM_ #-}
replicateM_ count action = go count
  where
    go left = if left <= 0 then pure () else action *> go (left - 1)
