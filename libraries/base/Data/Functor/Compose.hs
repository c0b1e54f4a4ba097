{-# LANGUAGE DerivingStrategies, GADTs #-}

-- | One functor inside another.
module Data.Functor.Compose (Compose (..)) where

import Control.Applicative
import Data.Data (Data)
import Data.Functor.Classes
import Data.Kind (Type)
import Data.Type.Equality (TestEquality (..), (:~:) (..))
import Data.Typeable (Typeable)
import GHC.Generics (Generic, Generic1)
import Prelude
import Text.Read (Read (..))

infixr 9 `Compose`

-- | An @f@ of @g@s.
newtype Compose f g a = Compose {getCompose :: f (g a)}
  deriving stock (Generic, Generic1, Functor, Foldable, Traversable)
  deriving newtype (Semigroup, Monoid)

deriving stock instance Eq (f (g a)) => Eq (Compose f g a)
deriving stock instance Ord (f (g a)) => Ord (Compose f g a)
deriving stock instance
  (Typeable a, Typeable f, Typeable g, Typeable j, Typeable k, Data (f (g a))) => Data (Compose (f :: j -> Type) g (a :: k))

instance Read (f (g a)) => Read (Compose f g a) where
  readPrec = readData (readUnaryWith readPrec "Compose" Compose)

instance Show (f (g a)) => Show (Compose f g a) where
  showsPrec context (Compose x) = showsUnaryWith showsPrec "Compose" context x

instance (Eq1 f, Eq1 g) => Eq1 (Compose f g) where
  liftEq same (Compose x) (Compose y) = liftEq (liftEq same) x y

instance (Ord1 f, Ord1 g) => Ord1 (Compose f g) where
  liftCompare order (Compose x) (Compose y) = liftCompare (liftCompare order) x y

instance (Read1 f, Read1 g) => Read1 (Compose f g) where
  liftReadPrec one several =
    readData (readUnaryWith (liftReadPrec (liftReadPrec one several) (liftReadListPrec one several)) "Compose" Compose)

instance (Show1 f, Show1 g) => Show1 (Compose f g) where
  liftShowsPrec one several context (Compose x) =
    showsUnaryWith (liftShowsPrec (liftShowsPrec one several) (liftShowList one several)) "Compose" context x

instance (Applicative f, Applicative g) => Applicative (Compose f g) where
  pure = Compose . pure . pure
  Compose f <*> Compose x = Compose (liftA2 (<*>) f x)
  liftA2 f (Compose x) (Compose y) = Compose (liftA2 (liftA2 f) x y)

instance (Alternative f, Applicative g) => Alternative (Compose f g) where
  empty = Compose empty
  Compose x <|> Compose y = Compose (x <|> y)

instance TestEquality f => TestEquality (Compose f g) where
  testEquality (Compose x) (Compose y) = fmap (\Refl -> Refl) (testEquality x y)
