{-# LANGUAGE DerivingStrategies #-}

-- | The wrappers that "Data.Monoid" and "Data.Semigroup" share.
module Data.Semigroup.Internal
  ( Dual (..), Endo (..), All (..), Any (..), Sum (..), Product (..)
  , stimesIdempotent, stimesIdempotentMonoid, stimesMonoid
  ) where

import GHC.Base (Semigroup (..))
import GHC.Real (positivePower)
import Prelude

-- | 'stimes' for a semigroup in which @x <> x@ is @x@.
stimesIdempotent :: Integral b => b -> a -> a
stimesIdempotent count x
  | count <= 0 = errorWithoutStackTrace "stimesIdempotent: positive multiplier expected"
  | otherwise = x

-- | 'stimes' that allows zero: for a monoid in which @x <> x@ is @x@, and for any monoid.
stimesIdempotentMonoid, stimesMonoid :: (Integral b, Monoid a) => b -> a -> a
stimesIdempotentMonoid count x = case compare count 0 of
  LT -> errorWithoutStackTrace "stimesIdempotentMonoid: negative multiplier"
  EQ -> mempty
  GT -> x
stimesMonoid count x = case compare count 0 of
  LT -> errorWithoutStackTrace "stimesMonoid: negative multiplier"
  EQ -> mempty
  GT -> positivePower mappend x count

-- | A monoid with its operands swapped.
newtype Dual a = Dual {getDual :: a}
  deriving stock (Eq, Ord, Read, Show, Bounded, Functor, Foldable, Traversable)

instance Semigroup a => Semigroup (Dual a) where
  Dual x <> Dual y = Dual (y <> x)
  stimes count (Dual x) = Dual (stimes count x)

instance Monoid a => Monoid (Dual a) where
  mempty = Dual mempty

-- | Functions under composition.
newtype Endo a = Endo {appEndo :: a -> a}

instance Semigroup (Endo a) where
  Endo f <> Endo g = Endo (f . g)
  stimes = stimesMonoid

instance Monoid (Endo a) where
  mempty = Endo id

-- | Truth values under conjunction.
newtype All = All {getAll :: Bool}
  deriving stock (Eq, Ord, Read, Show, Bounded)

instance Semigroup All where
  All x <> All y = All (x && y)
  stimes = stimesIdempotentMonoid

instance Monoid All where
  mempty = All True

-- | Truth values under disjunction.
newtype Any = Any {getAny :: Bool}
  deriving stock (Eq, Ord, Read, Show, Bounded)

instance Semigroup Any where
  Any x <> Any y = Any (x || y)
  stimes = stimesIdempotentMonoid

instance Monoid Any where
  mempty = Any False

-- | Numbers under addition.
newtype Sum a = Sum {getSum :: a}
  deriving stock (Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Eq, Ord, Bounded, Num)

instance Num a => Semigroup (Sum a) where
  Sum x <> Sum y = Sum (x + y)
  stimes count (Sum x) = Sum (fromIntegral count * x)

instance Num a => Monoid (Sum a) where
  mempty = Sum 0

-- | Numbers under multiplication.
newtype Product a = Product {getProduct :: a}
  deriving stock (Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Eq, Ord, Bounded, Num)

instance Num a => Semigroup (Product a) where
  Product x <> Product y = Product (x * y)
  stimes count (Product x) = Product (x ^ count)

instance Num a => Monoid (Product a) where
  mempty = Product 1

instance Applicative Dual where
  pure = Dual
  Dual f <*> Dual x = Dual (f x)

instance Monad Dual where
  Dual x >>= f = f x

instance Applicative Sum where
  pure = Sum
  Sum f <*> Sum x = Sum (f x)

instance Monad Sum where
  Sum x >>= f = f x

instance Applicative Product where
  pure = Product
  Product f <*> Product x = Product (f x)

instance Monad Product where
  Product x >>= f = f x
