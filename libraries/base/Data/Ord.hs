{-# LANGUAGE DerivingStrategies #-}

-- | Ordering.
module Data.Ord (Ord (..), Ordering (..), comparing, clamp, Down (..)) where

import Foreign.Storable
import GHC.Bits
import GHC.Ix
import GHC.Read
import Prelude
import Text.Read (Lexeme (Ident), prec, step)

-- | Compares two values by a key.
comparing :: Ord a => (b -> a) -> b -> b -> Ordering
{-# INLINE comparing #-}
comparing key = \x y -> compare (key x) (key y)

-- | The nearest value between two bounds.
clamp :: Ord a => (a, a) -> a -> a
clamp (low, high) x = min high (max x low)

-- | Reverses the order of a type.
newtype Down a = Down {getDown :: a}
  deriving stock (Functor, Foldable, Traversable)
  deriving newtype (Eq, Num, Semigroup, Monoid, Bits, FiniteBits, Floating, Fractional, Ix, Real, RealFrac, RealFloat)

instance Ord a => Ord (Down a) where
  compare (Down x) (Down y) = compare y x
  Down x < Down y = y < x
  Down x <= Down y = y <= x
  Down x > Down y = y > x
  Down x >= Down y = y >= x
  min (Down x) (Down y) = Down (max y x)
  max (Down x) (Down y) = Down (min y x)

instance Bounded a => Bounded (Down a) where
  minBound = Down maxBound
  maxBound = Down minBound

instance Show a => Show (Down a) where
  showsPrec context (Down x) = showParen (context > 10) (showString "Down " . showsPrec 11 x)

instance Read a => Read (Down a) where
  readPrec = parens (prec 10 (expectP (Ident "Down") >> Down <$> step readPrec))

instance Applicative Down where
  pure = Down
  Down f <*> Down x = Down (f x)

instance Monad Down where
  Down x >>= f = f x

deriving newtype instance Storable a => Storable (Down a)

-- | Counts in the opposite direction.
instance (Enum a, Bounded a, Eq a) => Enum (Down a) where
  succ = fmap pred
  pred = fmap succ
  fromEnum = complement . fromEnum . getDown
  toEnum = Down . toEnum . complement
  enumFrom (Down x) = if x == minBound then [Down x] else map Down (enumFromThen x (pred x))
  enumFromThen (Down x) (Down y) = map Down (enumFromThen x y)
