{-# LANGUAGE DerivingStrategies #-}

-- | Folding structures that are never empty.
module Data.Foldable1
  ( Foldable1 (..), foldr1, foldr1', foldl1, foldl1', intercalate1, foldrM1, foldlM1, foldrMapM1, foldlMapM1
  , maximumBy, minimumBy
  ) where

import Data.Complex (Complex (..))
import Data.Foldable (foldl', foldlM)
import Data.Functor.Compose (Compose (..))
import Data.Functor.Identity (Identity (..))
import Data.Functor.Product qualified as Functor
import Data.Functor.Sum qualified as Functor
import Data.List (intersperse)
import Data.List.NonEmpty (NonEmpty (..))
import Data.List.NonEmpty qualified as NonEmpty
import Data.Monoid (Alt (..), Ap (..))
import Data.Ord (Down (..))
import Data.Semigroup
import Data.Tuple (Solo (..))
import GHC.Generics
import Prelude hiding (foldl1, foldr1, head, last, maximum, minimum)

-- | 'Foldable' for which a 'Semigroup' is enough.
class Foldable t => Foldable1 t where
  {-# MINIMAL foldMap1 | foldrMap1 #-}
  fold1 :: Semigroup m => t m -> m
  fold1 = foldMap1 id
  foldMap1 :: Semigroup m => (a -> m) -> t a -> m
  foldMap1 f = foldrMap1 f ((<>) . f)
  foldMap1' :: Semigroup m => (a -> m) -> t a -> m
  foldMap1' f = foldlMap1' f (\total x -> total <> f x)
  toNonEmpty :: t a -> NonEmpty a
  toNonEmpty structure = before (foldMap1 (Before . (:|)) structure) []
  maximum, minimum :: Ord a => t a -> a
  maximum = foldl1' max
  minimum = foldl1' min
  head, last :: t a -> a
  head = NonEmpty.head . toNonEmpty
  last = foldl1 (\_ x -> x)
  foldrMap1 :: (a -> b) -> (a -> b -> b) -> t a -> b
  foldrMap1 end step structure = let x :| xs = toNonEmpty structure in go x xs
    where
      go x [] = end x
      go x (y : ys) = step x (go y ys)
  foldlMap1' :: (a -> b) -> (b -> a -> b) -> t a -> b
  foldlMap1' start step structure = let x :| xs = toNonEmpty structure in foldl' step (start x) xs
  foldlMap1 :: (a -> b) -> (b -> a -> b) -> t a -> b
  foldlMap1 start step structure = let x :| xs = toNonEmpty structure in foldl step (start x) xs
  foldrMap1' :: (a -> b) -> (a -> b -> b) -> t a -> b
  foldrMap1' end step = foldlMap1' end (flip step) . NonEmpty.reverse . toNonEmpty

-- | Some elements, waiting for those that follow them.
newtype Before a = Before {before :: [a] -> NonEmpty a}

instance Semigroup (Before a) where
  Before f <> Before g = Before (f . NonEmpty.toList . g)

-- | Folds from the right and from the left, lazily and strictly.
foldr1, foldr1', foldl1, foldl1' :: Foldable1 t => (a -> a -> a) -> t a -> a
foldr1 = foldrMap1 id
foldr1' = foldrMap1' id
foldl1 = foldlMap1 id
foldl1' = foldlMap1' id

-- | Joins the elements with a separator between them.
intercalate1 :: (Foldable1 t, Semigroup m) => m -> t m -> m
intercalate1 separator = fold1 . NonEmpty.fromList . intersperse separator . NonEmpty.toList . toNonEmpty

-- | Monadic folds from the right and from the left.
foldrM1, foldlM1 :: (Foldable1 t, Monad m) => (a -> a -> m a) -> t a -> m a
foldrM1 = foldrMapM1 return
foldlM1 = foldlMapM1 return

-- | 'foldrM1' with an action for the last element.
foldrMapM1 :: (Foldable1 t, Monad m) => (a -> m b) -> (a -> b -> m b) -> t a -> m b
foldrMapM1 end step = foldrMap1 end (\x rest -> rest >>= step x)

-- | 'foldlM1' with an action for the first element.
foldlMapM1 :: (Foldable1 t, Monad m) => (a -> m b) -> (b -> a -> m b) -> t a -> m b
foldlMapM1 start step structure = let x :| xs = toNonEmpty structure in start x >>= \first -> foldlM step first xs

-- | The greatest and the least element by an order.
maximumBy, minimumBy :: Foldable1 t => (a -> a -> Ordering) -> t a -> a
maximumBy order = foldl1' (\x y -> if order x y == GT then x else y)
minimumBy order = foldl1' (\x y -> if order x y == GT then y else x)

instance Foldable1 NonEmpty where
  foldMap1 f = foldrMap1 f ((<>) . f)
  toNonEmpty = id

instance Foldable1 Complex where
  foldMap1 f (a :+ b) = f a <> f b

instance Foldable1 ((,) a) where foldMap1 f = f . snd
instance Foldable1 Solo where foldMap1 f (MkSolo x) = f x
instance Foldable1 Identity where foldMap1 f = f . runIdentity
instance Foldable1 Down where foldMap1 f = f . getDown
instance Foldable1 Dual where foldMap1 f = f . getDual
instance Foldable1 Sum where foldMap1 f = f . getSum
instance Foldable1 Product where foldMap1 f = f . getProduct
instance Foldable1 Min where foldMap1 f = f . getMin
instance Foldable1 Max where foldMap1 f = f . getMax
instance Foldable1 First where foldMap1 f = f . getFirst
instance Foldable1 Last where foldMap1 f = f . getLast
instance Foldable1 Par1 where foldMap1 f = f . unPar1
instance Foldable1 V1 where foldMap1 _ x = case x of {}

deriving newtype instance Foldable1 f => Foldable1 (Alt f)
deriving newtype instance Foldable1 f => Foldable1 (Ap f)
deriving newtype instance Foldable1 f => Foldable1 (Rec1 f)
deriving newtype instance Foldable1 f => Foldable1 (M1 i c f)

instance (Foldable1 f, Foldable1 g) => Foldable1 (f :+: g) where
  foldMap1 f (L1 x) = foldMap1 f x
  foldMap1 f (R1 y) = foldMap1 f y

instance (Foldable1 f, Foldable1 g) => Foldable1 (f :*: g) where
  foldMap1 f (x :*: y) = foldMap1 f x <> foldMap1 f y

instance (Foldable1 f, Foldable1 g) => Foldable1 (f :.: g) where
  foldMap1 f = foldMap1 (foldMap1 f) . unComp1

instance (Foldable1 f, Foldable1 g) => Foldable1 (Functor.Sum f g) where
  foldMap1 f (Functor.InL x) = foldMap1 f x
  foldMap1 f (Functor.InR y) = foldMap1 f y

instance (Foldable1 f, Foldable1 g) => Foldable1 (Functor.Product f g) where
  foldMap1 f (Functor.Pair x y) = foldMap1 f x <> foldMap1 f y

instance (Foldable1 f, Foldable1 g) => Foldable1 (Compose f g) where
  foldMap1 f = foldMap1 (foldMap1 f) . getCompose
