{-# LANGUAGE DerivingStrategies #-}

-- | Functors that consume their argument.
module Data.Functor.Contravariant
  ( Contravariant (..), phantom, (>$<), (>$$<), ($<)
  , Predicate (..), Comparison (..), defaultComparison, Equivalence (..), defaultEquivalence, comparisonEquivalence, Op (..)
  ) where

import Control.Applicative (Const (..))
import Control.Category qualified as Category
import Data.Function (on)
import Data.Functor.Compose (Compose (..))
import Data.Functor.Product (Product (..))
import Data.Functor.Sum (Sum (..))
import Data.Monoid (Alt (..))
import Data.Proxy (Proxy (..))
import GHC.Generics
import Prelude

infixl 4 >$, $<, >$<, >$$<

-- | A consumer can be adapted by a function into what it consumes.
class Contravariant f where
  contramap :: (a' -> a) -> f a -> f a'
  (>$) :: b -> f b -> f a
  (>$) = contramap . const

-- | What is both co- and contravariant does not use its argument.
phantom :: (Functor f, Contravariant f) => f a -> f b
phantom x = () >$ (() <$ x)

-- | '>$' with its arguments exchanged.
($<) :: Contravariant f => f b -> b -> f a
($<) = flip (>$)

-- | 'contramap' as an operator.
(>$<) :: Contravariant f => (a -> b) -> f b -> f a
(>$<) = contramap

-- | '>$<' with its arguments exchanged.
(>$$<) :: Contravariant f => f b -> (a -> b) -> f a
(>$$<) = flip contramap

-- | A test. Two combine by conjunction.
newtype Predicate a = Predicate {getPredicate :: a -> Bool}

-- | A total order. Two combine lexicographically.
newtype Comparison a = Comparison {getComparison :: a -> a -> Ordering}
  deriving newtype (Semigroup, Monoid)

-- | An equivalence relation. Two combine by conjunction.
newtype Equivalence a = Equivalence {getEquivalence :: a -> a -> Bool}

-- | A function, by its result first.
newtype Op a b = Op {getOp :: b -> a}
  deriving newtype (Semigroup, Monoid)

-- | The order of 'compare'.
defaultComparison :: Ord a => Comparison a
defaultComparison = Comparison compare

-- | The equivalence of '=='.
defaultEquivalence :: Eq a => Equivalence a
defaultEquivalence = Equivalence (==)

-- | Relates what the order does not tell apart.
comparisonEquivalence :: Comparison a -> Equivalence a
comparisonEquivalence (Comparison order) = Equivalence (\x y -> order x y == EQ)

instance Semigroup (Predicate a) where
  Predicate p <> Predicate q = Predicate (\x -> p x && q x)

instance Monoid (Predicate a) where
  mempty = Predicate (const True)

instance Semigroup (Equivalence a) where
  Equivalence p <> Equivalence q = Equivalence (\x y -> p x y && q x y)

instance Monoid (Equivalence a) where
  mempty = Equivalence (\_ _ -> True)

instance Category.Category Op where
  id = Op id
  Op f . Op g = Op (g . f)

onResult :: (a -> a) -> Op a b -> Op a b
onResult f (Op g) = Op (f . g)

onResults :: (a -> a -> a) -> Op a b -> Op a b -> Op a b
onResults f (Op g) (Op h) = Op (liftA2 f g h)

instance Num a => Num (Op a b) where
  (+) = onResults (+)
  (-) = onResults (-)
  (*) = onResults (*)
  abs = onResult abs
  signum = onResult signum
  fromInteger = Op . const . fromInteger

instance Fractional a => Fractional (Op a b) where
  (/) = onResults (/)
  recip = onResult recip
  fromRational = Op . const . fromRational

instance Floating a => Floating (Op a b) where
  pi = Op (const pi)
  exp = onResult exp
  sqrt = onResult sqrt
  log = onResult log
  (**) = onResults (**)
  logBase = onResults logBase
  sin = onResult sin
  cos = onResult cos
  tan = onResult tan
  asin = onResult asin
  acos = onResult acos
  atan = onResult atan
  sinh = onResult sinh
  cosh = onResult cosh
  tanh = onResult tanh
  asinh = onResult asinh
  acosh = onResult acosh
  atanh = onResult atanh

instance Contravariant Predicate where
  contramap f (Predicate p) = Predicate (p . f)

instance Contravariant Comparison where
  contramap f (Comparison order) = Comparison (order `on` f)

instance Contravariant Equivalence where
  contramap f (Equivalence same) = Equivalence (same `on` f)

instance Contravariant (Op a) where
  contramap f (Op g) = Op (g . f)

instance Contravariant Proxy where
  contramap _ _ = Proxy

instance Contravariant (Const a) where
  contramap _ (Const x) = Const x

instance (Contravariant f, Contravariant g) => Contravariant (Product f g) where
  contramap f (Pair x y) = Pair (contramap f x) (contramap f y)

instance (Contravariant f, Contravariant g) => Contravariant (Sum f g) where
  contramap f (InL x) = InL (contramap f x)
  contramap f (InR y) = InR (contramap f y)

instance (Functor f, Contravariant g) => Contravariant (Compose f g) where
  contramap f (Compose x) = Compose (fmap (contramap f) x)

deriving newtype instance Contravariant f => Contravariant (Alt f)
deriving newtype instance Contravariant f => Contravariant (Rec1 f)
deriving newtype instance Contravariant f => Contravariant (M1 i c f)

instance Contravariant V1 where
  contramap _ x = case x of {}

instance Contravariant U1 where
  contramap _ _ = U1

instance Contravariant (K1 i c) where
  contramap _ (K1 x) = K1 x

instance (Contravariant f, Contravariant g) => Contravariant (f :*: g) where
  contramap f (x :*: y) = contramap f x :*: contramap f y

instance (Contravariant f, Contravariant g) => Contravariant (f :+: g) where
  contramap f (L1 x) = L1 (contramap f x)
  contramap f (R1 y) = R1 (contramap f y)

instance (Functor f, Contravariant g) => Contravariant (f :.: g) where
  contramap f (Comp1 x) = Comp1 (fmap (contramap f) x)
