-- | Structures that can be rebuilt with an effect at each element.
module Data.Traversable
  ( Traversable (..), for, forM, forAccumM, mapAccumL, mapAccumR, mapAccumM, fmapDefault, foldMapDefault
  ) where

import Data.Either
import Data.Foldable (Foldable)
import Data.Functor
import GHC.Base hiding (mapM, sequence)
import GHC.Tuple.Prim (Solo (..))

-- | Structures that can be traversed from left to right.
class (Functor t, Foldable t) => Traversable t where
  traverse :: Applicative f => (a -> f b) -> t a -> f (t b)
  {-# INLINE traverse #-}
  traverse f = sequenceA . fmap f
  sequenceA :: Applicative f => t (f a) -> f (t a)
  {-# INLINE sequenceA #-}
  sequenceA = traverse id
  mapM :: Monad m => (a -> m b) -> t a -> m (t b)
  {-# INLINE mapM #-}
  mapM = traverse
  sequence :: Monad m => t (m a) -> m (t a)
  {-# INLINE sequence #-}
  sequence = sequenceA
  {-# MINIMAL traverse | sequenceA #-}

instance Traversable [] where
  {-# INLINE traverse #-}
  traverse f = foldr (\x rest -> liftA2 (:) (f x) rest) (pure [])

instance Traversable Maybe where
  traverse _ Nothing = pure Nothing
  traverse f (Just x) = Just <$> f x

instance Traversable NonEmpty where
  traverse f ~(x :| xs) = liftA2 (:|) (f x) (traverse f xs)

instance Traversable (Either a) where
  traverse _ (Left x) = pure (Left x)
  traverse f (Right y) = Right <$> f y

instance Traversable Solo where
  traverse f (MkSolo x) = MkSolo <$> f x

instance Traversable ((,) a) where
  traverse f (x, y) = (,) x <$> f y

-- | 'traverse' with its arguments swapped.
for :: (Traversable t, Applicative f) => t a -> (a -> f b) -> f (t b)
{-# INLINE for #-}
for structure action = traverse action structure

-- | 'mapM' with its arguments swapped.
forM :: (Traversable t, Monad m) => t a -> (a -> m b) -> m (t b)
{-# INLINE forM #-}
forM structure action = mapM action structure

-- Applicative functors that pass a state to the right, to the left, and to the right with effects.
newtype Rightwards s a = Rightwards (s -> (s, a))
newtype Leftwards s a = Leftwards (s -> (s, a))
newtype Stateful s m a = Stateful (s -> m (s, a))

instance Functor (Rightwards s) where
  fmap = liftA

instance Applicative (Rightwards s) where
  pure x = Rightwards (\s -> (s, x))
  liftA2 f (Rightwards left) (Rightwards right) =
    Rightwards (\s -> let (s1, x) = left s; (s2, y) = right s1 in (s2, f x y))

instance Functor (Leftwards s) where
  fmap = liftA

instance Applicative (Leftwards s) where
  pure x = Leftwards (\s -> (s, x))
  liftA2 f (Leftwards left) (Leftwards right) =
    Leftwards (\s -> let (s1, y) = right s; (s2, x) = left s1 in (s2, f x y))

instance Monad m => Functor (Stateful s m) where
  fmap = liftA

instance Monad m => Applicative (Stateful s m) where
  pure x = Stateful (\s -> return (s, x))
  liftA2 f (Stateful left) (Stateful right) =
    Stateful (\s -> left s >>= \(s1, x) -> right s1 >>= \(s2, y) -> return (s2, f x y))

-- | Maps with a state that passes from left to right, or from right to left.
mapAccumL, mapAccumR :: Traversable t => (s -> a -> (s, b)) -> s -> t a -> (s, t b)
{-# INLINE mapAccumL #-}
mapAccumL step start structure =
  case traverse (Rightwards . flip step) structure of Rightwards run -> run start
mapAccumR step start structure =
  case traverse (Leftwards . flip step) structure of Leftwards run -> run start

-- | 'mapAccumL' with effects.
mapAccumM :: (Monad m, Traversable t) => (s -> a -> m (s, b)) -> s -> t a -> m (s, t b)
mapAccumM step start structure = case traverse (Stateful . flip step) structure of Stateful run -> run start

-- | 'mapAccumM' with the function last.
forAccumM :: (Monad m, Traversable t) => s -> t a -> (s -> a -> m (s, b)) -> m (s, t b)
forAccumM start structure step = mapAccumM step start structure

-- Applicative functors with no effect, and with nothing but an effect.
newtype Plain a = Plain a
newtype Summary m (a :: Type) = Summary m

instance Functor Plain where
  fmap = liftA

instance Applicative Plain where
  pure = Plain
  Plain f <*> Plain x = Plain (f x)

instance Functor (Summary m) where
  fmap _ (Summary m) = Summary m

instance Monoid m => Applicative (Summary m) where
  pure _ = Summary mempty
  Summary left <*> Summary right = Summary (left `mappend` right)

-- | 'fmap' in terms of 'traverse'.
fmapDefault :: Traversable t => (a -> b) -> t a -> t b
{-# INLINE fmapDefault #-}
fmapDefault f structure = case traverse (Plain . f) structure of Plain result -> result

-- | @foldMap@ in terms of 'traverse'.
foldMapDefault :: (Traversable t, Monoid m) => (a -> m) -> t a -> m
{-# INLINE foldMapDefault #-}
foldMapDefault f structure = case traverse (Summary . f) structure of Summary result -> result
