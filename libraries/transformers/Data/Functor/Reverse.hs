{-# LANGUAGE DerivingStrategies #-}

-- | Elements in the opposite order.
module Data.Functor.Reverse (Reverse (..)) where

import Control.Applicative
import Control.Applicative.Backwards
import Control.Monad (MonadPlus)
import Data.Foldable1 (Foldable1 (foldMap1))
import Data.Functor.Classes
import Data.Functor.Contravariant (Contravariant)
import Data.Monoid (Dual (..))
import GHC.Generics (Generic, Generic1)
import Prelude

-- | The same functor, folded and traversed from its end.
newtype Reverse f a = Reverse {getReverse :: f a}
  deriving stock (Generic, Generic1)
  deriving newtype (Functor, Applicative, Alternative, Monad, MonadFail, MonadPlus, Contravariant)

instance Eq1 f => Eq1 (Reverse f) where
  liftEq same (Reverse x) (Reverse y) = liftEq same x y

instance Ord1 f => Ord1 (Reverse f) where
  liftCompare order (Reverse x) (Reverse y) = liftCompare order x y

instance Read1 f => Read1 (Reverse f) where
  liftReadsPrec one several = readsData (readsUnaryWith inner "Reverse" Reverse)
    where inner = liftReadsPrec one several

instance Show1 f => Show1 (Reverse f) where
  liftShowsPrec one several context = showsUnaryWith inner "Reverse" context . getReverse
    where inner = liftShowsPrec one several

instance (Eq1 f, Eq a) => Eq (Reverse f a) where (==) = eq1
instance (Ord1 f, Ord a) => Ord (Reverse f a) where compare = compare1
instance (Read1 f, Read a) => Read (Reverse f a) where readsPrec = readsPrec1
instance (Show1 f, Show a) => Show (Reverse f a) where showsPrec = showsPrec1

instance Foldable f => Foldable (Reverse f) where
  foldMap f = getDual . foldMap (Dual . f) . getReverse
  foldr step end = foldl (flip step) end . getReverse
  foldl step start = foldr (flip step) start . getReverse
  null = null . getReverse
  length = length . getReverse

instance Foldable1 f => Foldable1 (Reverse f) where
  foldMap1 f = getDual . foldMap1 (Dual . f) . getReverse

instance Traversable f => Traversable (Reverse f) where
  traverse f = fmap Reverse . forwards . traverse (Backwards . f) . getReverse
