module Noncanonical (Box (..)) where

newtype Box a = Box a deriving (Functor)

instance Applicative Box where
  pure = return
  Box f <*> Box x = Box (f x)

instance Monad Box where
  return = Box
  (>>) = (*>)
  Box x >>= f = f x

instance Semigroup (Box a) where
  (<>) = const

instance Monoid a => Monoid (Box a) where
  mempty = Box mempty
  mappend left _ = left
