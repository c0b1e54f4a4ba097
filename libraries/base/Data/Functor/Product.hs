-- | Two functors side by side.
module Data.Functor.Product (Product (..)) where

import Control.Applicative
import Control.Monad (MonadPlus)
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.Zip (MonadZip (..))
import Data.Data (Data)
import Data.Functor.Classes
import Data.Typeable (Typeable)
import GHC.Generics (Generic, Generic1)
import Prelude

-- | An @f@ and a @g@ of the same elements.
data Product f g a = Pair (f a) (g a)
  deriving (Generic, Generic1, Functor, Foldable, Traversable)

deriving instance (Eq (f a), Eq (g a)) => Eq (Product f g a)
deriving instance (Ord (f a), Ord (g a)) => Ord (Product f g a)
deriving instance (Read (f a), Read (g a)) => Read (Product f g a)
deriving instance (Show (f a), Show (g a)) => Show (Product f g a)
deriving instance (Typeable a, Typeable f, Typeable g, Typeable k, Data (f a), Data (g a)) => Data (Product f g (a :: k))

left :: Product f g a -> f a
left (Pair x _) = x

right :: Product f g a -> g a
right (Pair _ y) = y

instance (Eq1 f, Eq1 g) => Eq1 (Product f g) where
  liftEq same (Pair a b) (Pair c d) = liftEq same a c && liftEq same b d

instance (Ord1 f, Ord1 g) => Ord1 (Product f g) where
  liftCompare order (Pair a b) (Pair c d) = liftCompare order a c <> liftCompare order b d

instance (Read1 f, Read1 g) => Read1 (Product f g) where
  liftReadPrec one several = readData (readBinaryWith (liftReadPrec one several) (liftReadPrec one several) "Pair" Pair)

instance (Show1 f, Show1 g) => Show1 (Product f g) where
  liftShowsPrec one several context (Pair a b) =
    showsBinaryWith (liftShowsPrec one several) (liftShowsPrec one several) "Pair" context a b

instance (Applicative f, Applicative g) => Applicative (Product f g) where
  pure x = Pair (pure x) (pure x)
  Pair f g <*> Pair a b = Pair (f <*> a) (g <*> b)
  liftA2 f (Pair a b) (Pair c d) = Pair (liftA2 f a c) (liftA2 f b d)

instance (Alternative f, Alternative g) => Alternative (Product f g) where
  empty = Pair empty empty
  Pair a b <|> Pair c d = Pair (a <|> c) (b <|> d)

instance (Monad f, Monad g) => Monad (Product f g) where
  Pair a b >>= next = Pair (a >>= left . next) (b >>= right . next)

instance (MonadPlus f, MonadPlus g) => MonadPlus (Product f g)

instance (MonadFix f, MonadFix g) => MonadFix (Product f g) where
  mfix f = Pair (mfix (left . f)) (mfix (right . f))

instance (MonadZip f, MonadZip g) => MonadZip (Product f g) where
  mzipWith f (Pair a b) (Pair c d) = Pair (mzipWith f a c) (mzipWith f b d)

instance (Semigroup (f a), Semigroup (g a)) => Semigroup (Product f g a) where
  Pair a b <> Pair c d = Pair (a <> c) (b <> d)

instance (Monoid (f a), Monoid (g a)) => Monoid (Product f g a) where
  mempty = Pair mempty mempty
