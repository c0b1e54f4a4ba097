{-# LANGUAGE DerivingStrategies #-}

-- | Monoids, and wrappers that choose one for a type.
module Data.Monoid
  ( Monoid (..), (<>), Dual (..), Endo (..), All (..), Any (..), Sum (..), Product (..)
  , First (..), Last (..), Alt (..), Ap (..)
  ) where

import Data.Semigroup.Internal
import GHC.Base (Alternative (..), MonadPlus, Semigroup (..))
import Prelude

-- | Keeps the first value that is there.
newtype First a = First {getFirst :: Maybe a}
  deriving stock (Read, Show, Foldable, Traversable)
  deriving newtype (Eq, Ord, Functor, Applicative, Monad)

instance Semigroup (First a) where
  First x <> First y = First (x <|> y)
  stimes = stimesIdempotentMonoid

instance Monoid (First a) where
  mempty = First Nothing

-- | Keeps the last value that is there.
newtype Last a = Last {getLast :: Maybe a}
  deriving stock (Read, Show, Foldable, Traversable)
  deriving newtype (Eq, Ord, Functor, Applicative, Monad)

instance Semigroup (Last a) where
  Last x <> Last y = Last (y <|> x)
  stimes = stimesIdempotentMonoid

instance Monoid (Last a) where
  mempty = Last Nothing

-- | An 'Alternative' under choice.
newtype Alt f a = Alt {getAlt :: f a}
  deriving stock (Read, Show, Foldable, Traversable)
  deriving newtype (Eq, Ord, Functor, Applicative, Monad, Alternative, MonadPlus)

instance Alternative f => Semigroup (Alt f a) where
  (<>) = (<|>)
  stimes = stimesMonoid

instance Alternative f => Monoid (Alt f a) where
  mempty = empty

-- | A monoid inside an 'Applicative'.
newtype Ap f a = Ap {getAp :: f a}
  deriving stock (Read, Show, Foldable, Traversable)
  deriving newtype (Eq, Ord, Functor, Applicative, Monad, MonadFail, Alternative, MonadPlus)

instance (Applicative f, Semigroup a) => Semigroup (Ap f a) where
  (<>) = liftA2 (<>)

instance (Applicative f, Monoid a) => Monoid (Ap f a) where
  mempty = pure mempty

instance (Applicative f, Bounded a) => Bounded (Ap f a) where
  minBound = pure minBound
  maxBound = pure maxBound

instance (Applicative f, Num a) => Num (Ap f a) where
  (+) = liftA2 (+)
  (*) = liftA2 (*)
  negate = fmap negate
  abs = fmap abs
  signum = fmap signum
  fromInteger = pure . fromInteger

deriving newtype instance Enum (f a) => Enum (Alt f a)
deriving newtype instance Num (f a) => Num (Alt f a)
deriving newtype instance Enum (f a) => Enum (Ap f a)
