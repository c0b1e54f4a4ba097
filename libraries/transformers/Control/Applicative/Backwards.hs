{-# LANGUAGE DerivingStrategies #-}

-- | Effects in the opposite order.
module Control.Applicative.Backwards (Backwards (..)) where

import Control.Applicative
import Data.Foldable1 (Foldable1)
import Data.Functor.Classes
import Data.Functor.Contravariant (Contravariant)
import GHC.Generics (Generic, Generic1)
import Prelude

-- | The same functor, whose '<*>' runs its right operand first.
newtype Backwards f a = Backwards {forwards :: f a}
  deriving stock (Generic, Generic1, Traversable)
  deriving newtype (Functor, Foldable, Foldable1, Contravariant)

instance Eq1 f => Eq1 (Backwards f) where
  liftEq same (Backwards x) (Backwards y) = liftEq same x y

instance Ord1 f => Ord1 (Backwards f) where
  liftCompare order (Backwards x) (Backwards y) = liftCompare order x y

instance Read1 f => Read1 (Backwards f) where
  liftReadsPrec one several = readsData (readsUnaryWith inner "Backwards" Backwards)
    where inner = liftReadsPrec one several

instance Show1 f => Show1 (Backwards f) where
  liftShowsPrec one several context = showsUnaryWith inner "Backwards" context . forwards
    where inner = liftShowsPrec one several

instance (Eq1 f, Eq a) => Eq (Backwards f a) where (==) = eq1
instance (Ord1 f, Ord a) => Ord (Backwards f a) where compare = compare1
instance (Read1 f, Read a) => Read (Backwards f a) where readsPrec = readsPrec1
instance (Show1 f, Show a) => Show (Backwards f a) where showsPrec = showsPrec1

instance Applicative f => Applicative (Backwards f) where
  pure = Backwards . pure
  Backwards f <*> Backwards x = Backwards (x <**> f)

instance Alternative f => Alternative (Backwards f) where
  empty = Backwards empty
  Backwards first <|> Backwards second = Backwards (first <|> second)
