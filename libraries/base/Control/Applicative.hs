{-# LANGUAGE DerivingStrategies #-}

-- | Applicative functors.
module Control.Applicative
  ( Applicative (..), Alternative (..), Const (..), ZipList (..), WrappedMonad (..)
  , (<$>), (<$), (<**>), liftA, liftA3, optional, asum
  , WrappedArrow (..)
  ) where

import Control.Arrow hiding (left, right)
import Data.Foldable (asum)
import Data.Functor.Const
import GHC.Base (Alternative (..), MonadPlus (..), ap, liftA, liftA3, liftM, (<**>))
import Prelude

-- | One result or none.
optional :: Alternative f => f a -> f (Maybe a)
optional item = Just <$> item <|> pure Nothing

-- | Lists that are combined position by position.
newtype ZipList a = ZipList {getZipList :: [a]}
  deriving stock (Read, Show, Traversable)
  deriving newtype (Eq, Ord, Functor, Foldable)

instance Applicative ZipList where
  pure = ZipList . repeat
  liftA2 f (ZipList xs) (ZipList ys) = ZipList (zipWith f xs ys)

instance Alternative ZipList where
  empty = ZipList []
  ZipList left <|> ZipList right = ZipList (go left right)
    where
      go [] ys = ys
      go (x : xs) ys = x : go xs (drop 1 ys)

-- | An applicative functor made from the operations of a monad.
newtype WrappedMonad m a = WrapMonad {unwrapMonad :: m a}
  deriving newtype (Monad)

instance Monad m => Functor (WrappedMonad m) where
  fmap = liftM

instance Monad m => Applicative (WrappedMonad m) where
  pure = WrapMonad . return
  (<*>) = ap

instance MonadPlus m => Alternative (WrappedMonad m) where
  empty = WrapMonad mzero
  WrapMonad left <|> WrapMonad right = WrapMonad (mplus left right)

-- | An arrow as an applicative functor of its output.
newtype WrappedArrow a b c = WrapArrow {unwrapArrow :: a b c}

instance Arrow a => Functor (WrappedArrow a b) where
  fmap f (WrapArrow g) = WrapArrow (g >>> arr f)

instance Arrow a => Applicative (WrappedArrow a b) where
  pure = WrapArrow . arr . const
  liftA2 f (WrapArrow g) (WrapArrow h) = WrapArrow (g &&& h >>> arr (uncurry f))

instance (ArrowZero a, ArrowPlus a) => Alternative (WrappedArrow a b) where
  empty = WrapArrow zeroArrow
  WrapArrow f <|> WrapArrow g = WrapArrow (f <+> g)
