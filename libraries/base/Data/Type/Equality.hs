{-# LANGUAGE MagicHash, DataKinds, GADTs, TypeFamilies, UndecidableInstances #-}

-- | Evidence that two types are equal.
module Data.Type.Equality
  ( type (~), type (~~), (:~:) (..), (:~~:) (..), TestEquality (..)
  , sym, trans, castWith, gcastWith, apply, inner, outer, type (==)
  ) where

import Data.Type.Bool
import GHC.Base hiding ((&&), (==))
import GHC.Enum
import GHC.Show

infix 4 :~:, :~~:, ==

-- | Evidence that two types of one kind are equal.
type (:~:) :: k -> k -> Type
data a :~: b where
  Refl :: a :~: a

-- | Evidence that two types and their kinds are equal.
type (:~~:) :: k1 -> k2 -> Type
data a :~~: b where
  HRefl :: a :~~: a

deriving instance Eq (a :~: b)
deriving instance Ord (a :~: b)
deriving instance Show (a :~: b)
deriving instance Eq (a :~~: b)
deriving instance Ord (a :~~: b)
deriving instance Show (a :~~: b)

-- | Types whose values tell whether their indices are equal.
class TestEquality f where
  testEquality :: f a -> f b -> Maybe (a :~: b)

instance TestEquality ((:~:) a) where
  testEquality Refl Refl = Just Refl

-- | Equality is symmetric.
sym :: a :~: b -> b :~: a
sym Refl = Refl

-- | Equality is transitive.
trans :: a :~: b -> b :~: c -> a :~: c
trans Refl Refl = Refl

-- | Converts between equal types.
castWith :: a :~: b -> a -> b
castWith Refl x = x

-- | Brings an equality into scope.
gcastWith :: a :~: b -> (a ~ b => r) -> r
gcastWith Refl x = x

-- | Applications of equal types to equal types are equal.
apply :: f :~: g -> a :~: b -> f a :~: g b
apply Refl Refl = Refl

-- | The arguments of equal applications are equal.
inner :: f a :~: g b -> a :~: b
inner Refl = Refl

-- | The heads of equal applications are equal.
outer :: f a :~: g b -> f :~: g
outer Refl = Refl

-- | Whether two types are equal.
type (==) :: k -> k -> Bool
type family a == b where
  f a == g b = f == g && a == b
  a == a = 'True
  _ == _ = 'False

instance a ~ b => Bounded (a :~: b) where
  minBound = Refl
  maxBound = Refl

instance a ~ b => Enum (a :~: b) where
  toEnum n = case n of
    I# 0# -> Refl
    _ -> errorWithoutStackTrace "Data.Type.Equality.toEnum: bad argument"
  fromEnum Refl = I# 0#

instance a ~~ b => Bounded (a :~~: b) where
  minBound = HRefl
  maxBound = HRefl

instance a ~~ b => Enum (a :~~: b) where
  toEnum n = case toEnum n :: () :~: () of Refl -> HRefl
  fromEnum HRefl = I# 0#

instance TestEquality ((:~~:) a) where
  testEquality HRefl HRefl = Just Refl
