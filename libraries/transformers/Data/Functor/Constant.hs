{-# LANGUAGE DerivingVia #-}

-- | The functor that ignores its elements.
module Data.Functor.Constant (Constant (..)) where

import Data.Bifoldable
import Data.Bifunctor
import Data.Bitraversable
import Data.Data (Data)
import Data.Functor.Classes
import Data.Functor.Const (Const (..))
import Data.Functor.Contravariant (Contravariant)
import GHC.Generics (Generic, Generic1)
import Prelude

-- | An @a@, whatever @b@ is.
newtype Constant a b = Constant {getConstant :: a}
  deriving stock (Eq, Ord, Data, Generic, Generic1, Functor, Foldable, Traversable)
  deriving newtype (Semigroup, Monoid)
  deriving (Applicative, Contravariant, Eq1, Ord1) via Const a

deriving via Const instance Eq2 Constant
deriving via Const instance Ord2 Constant
deriving via Const instance Bifunctor Constant
deriving via Const instance Bifoldable Constant

instance Bitraversable Constant where
  bitraverse f _ (Constant x) = Constant <$> f x

instance Read a => Read (Constant a b) where
  readsPrec = readsData (readsUnaryWith readsPrec "Constant" Constant)

instance Show a => Show (Constant a b) where
  showsPrec context = showsUnaryWith showsPrec "Constant" context . getConstant

instance Read a => Read1 (Constant a) where liftReadsPrec _ _ = readsPrec
instance Show a => Show1 (Constant a) where liftShowsPrec _ _ = showsPrec

instance Read2 Constant where
  liftReadsPrec2 one _ _ _ = readsData (readsUnaryWith one "Constant" Constant)

instance Show2 Constant where
  liftShowsPrec2 one _ _ _ context = showsUnaryWith one "Constant" context . getConstant
