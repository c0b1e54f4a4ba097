{-# LANGUAGE DerivingStrategies #-}

-- | Semigroups, and wrappers that choose one for a type.
module Data.Semigroup
  ( Semigroup (..), module Data.Semigroup.Internal, mtimesDefault, diff, cycle1
  , Min (..), Max (..), First (..), Last (..), WrappedMonoid (..), Arg (..), ArgMin, ArgMax
  ) where

import Control.Monad.Fix
import Data.Bifunctor
import Data.Semigroup.Internal
import GHC.Base (Semigroup (..))
import Prelude

-- | So many copies of a value, which may be none.
mtimesDefault :: (Integral b, Monoid a) => b -> a -> a
mtimesDefault count x = if count == 0 then mempty else stimes count x

-- | A value as the function that puts it in front.
diff :: Semigroup m => m -> Endo m
diff x = Endo (x <>)

-- | A value repeated for ever.
cycle1 :: Semigroup m => m -> m
cycle1 x = let loop = x <> loop in loop

-- | Keeps the least value.
newtype Min a = Min {getMin :: a}
  deriving stock (Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Eq, Ord, Bounded, Enum, Num)

instance Ord a => Semigroup (Min a) where
  Min x <> Min y = Min (min x y)
  stimes = stimesIdempotent

instance (Ord a, Bounded a) => Monoid (Min a) where
  mempty = maxBound

-- | Keeps the greatest value.
newtype Max a = Max {getMax :: a}
  deriving stock (Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Eq, Ord, Bounded, Enum, Num)

instance Ord a => Semigroup (Max a) where
  Max x <> Max y = Max (max x y)
  stimes = stimesIdempotent

instance (Ord a, Bounded a) => Monoid (Max a) where
  mempty = minBound

-- | Keeps the first value.
newtype First a = First {getFirst :: a}
  deriving stock (Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Eq, Ord, Bounded, Enum)

instance Semigroup (First a) where
  x <> _ = x
  stimes = stimesIdempotent

-- | Keeps the last value.
newtype Last a = Last {getLast :: a}
  deriving stock (Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Eq, Ord, Bounded, Enum)

instance Semigroup (Last a) where
  _ <> y = y
  stimes = stimesIdempotent

instance Applicative Min where
  pure = Min
  Min f <*> Min x = Min (f x)

instance Monad Min where
  Min x >>= f = f x

instance Applicative Max where
  pure = Max
  Max f <*> Max x = Max (f x)

instance Monad Max where
  Max x >>= f = f x

instance Applicative First where
  pure = First
  First f <*> First x = First (f x)

instance Monad First where
  First x >>= f = f x

instance Applicative Last where
  pure = Last
  Last f <*> Last x = Last (f x)

instance Monad Last where
  Last x >>= f = f x

-- | A semigroup made from 'mappend'.
newtype WrappedMonoid m = WrapMonoid {unwrapMonoid :: m}
  deriving stock (Read, Show)
  deriving newtype (Eq, Ord, Bounded, Enum)

instance Monoid m => Semigroup (WrappedMonoid m) where
  WrapMonoid x <> WrapMonoid y = WrapMonoid (mappend x y)

instance Monoid m => Monoid (WrappedMonoid m) where
  mempty = WrapMonoid mempty

-- | A value that is compared by its key alone.
data Arg a b = Arg a b
  deriving stock (Read, Show, Functor, Foldable, Traversable)

-- | The value with the least key.
type ArgMin a b = Min (Arg a b)

-- | The value with the greatest key.
type ArgMax a b = Max (Arg a b)

instance Eq a => Eq (Arg a b) where
  Arg a _ == Arg b _ = a == b

instance Ord a => Ord (Arg a b) where
  compare (Arg a _) (Arg b _) = compare a b
  min x@(Arg a _) y@(Arg b _) = if a <= b then x else y
  max x@(Arg a _) y@(Arg b _) = if a >= b then x else y

instance Bifunctor Arg where
  bimap f g (Arg a b) = Arg (f a) (g b)

instance MonadFix Min where
  mfix f = Min (fix (getMin . f))

instance MonadFix Max where
  mfix f = Max (fix (getMax . f))

instance MonadFix First where
  mfix f = First (fix (getFirst . f))

instance MonadFix Last where
  mfix f = Last (fix (getLast . f))
