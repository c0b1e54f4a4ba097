-- | Mapping over structures.
module Data.Functor (Functor (..), (<$>), (<&>), ($>), void) where

import GHC.Base

infixl 4 <$>, $>
infixl 1 <&>

-- | 'fmap' as an operator.
(<$>) :: Functor f => (a -> b) -> f a -> f b
(<$>) = fmap

-- | '<$>' with its arguments swapped.
(<&>) :: Functor f => f a -> (a -> b) -> f b
structure <&> f = fmap f structure

-- | Replaces every element with one value.
($>) :: Functor f => f a -> b -> f b
structure $> x = x <$ structure

-- | Discards the result.
void :: Functor f => f a -> f ()
void structure = () <$ structure
