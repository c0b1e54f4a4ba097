-- | Folding structures that have elements of two types.
module Data.Bifoldable
  ( Bifoldable (..), bifoldr', bifoldr1, bifoldrM, bifoldl', bifoldl1, bifoldlM
  , bitraverse_, bifor_, bimapM_, biforM_, bimsum, bisequenceA_, bisequence_, biasum
  , biList, binull, bilength, bielem, bimaximum, biminimum, bisum, biproduct, biconcat, biconcatMap
  , biand, bior, biany, biall, bimaximumBy, biminimumBy, binotElem, bifind
  ) where

import Control.Applicative
import Data.Foldable
import Data.Monoid (Dual (..), Endo (..))
import Data.Semigroup (Arg (..))
import GHC.Generics (K1 (..))
import Prelude

-- | 'Foldable' with a function for each type of element.
class Bifoldable p where
  {-# MINIMAL bifoldr | bifoldMap #-}
  bifold :: Monoid m => p m m -> m
  bifold = bifoldMap id id
  bifoldMap :: Monoid m => (a -> m) -> (b -> m) -> p a b -> m
  bifoldMap f g = bifoldr (mappend . f) (mappend . g) mempty
  bifoldr :: (a -> c -> c) -> (b -> c -> c) -> c -> p a b -> c
  bifoldr f g end structure = appEndo (bifoldMap (Endo . f) (Endo . g) structure) end
  bifoldl :: (c -> a -> c) -> (c -> b -> c) -> c -> p a b -> c
  bifoldl f g start structure = appEndo (getDual (bifoldMap (Dual . Endo . flip f) (Dual . Endo . flip g) structure)) start

instance Bifoldable (,) where
  bifoldMap f g ~(a, b) = f a <> g b

instance Bifoldable ((,,) x) where
  bifoldMap f g ~(_, a, b) = f a <> g b

instance Bifoldable ((,,,) x y) where
  bifoldMap f g ~(_, _, a, b) = f a <> g b

instance Bifoldable ((,,,,) x y z) where
  bifoldMap f g ~(_, _, _, a, b) = f a <> g b

instance Bifoldable ((,,,,,) x y z w) where
  bifoldMap f g ~(_, _, _, _, a, b) = f a <> g b

instance Bifoldable ((,,,,,,) x y z w v) where
  bifoldMap f g ~(_, _, _, _, _, a, b) = f a <> g b

instance Bifoldable Either where
  bifoldMap = either

instance Bifoldable Const where
  bifoldMap f _ (Const a) = f a

instance Bifoldable (K1 i) where
  bifoldMap f _ (K1 a) = f a

-- | What the functions make of the elements, in order.
collect :: Bifoldable t => (a -> c) -> (b -> c) -> t a b -> [c]
collect f g = bifoldr ((:) . f) ((:) . g) []

nonEmpty :: Bifoldable t => String -> t a a -> [a]
nonEmpty caller structure
  | binull structure = errorWithoutStackTrace (caller ++ ": empty structure")
  | otherwise = biList structure

-- | The elements, in order.
biList :: Bifoldable t => t a a -> [a]
biList = collect id id

-- | 'bifoldr', evaluating each intermediate result.
bifoldr' :: Bifoldable t => (a -> c -> c) -> (b -> c -> c) -> c -> t a b -> c
bifoldr' f g end = foldr' id end . collect f g

-- | 'bifoldl', evaluating each intermediate result.
bifoldl' :: Bifoldable t => (a -> b -> a) -> (a -> c -> a) -> a -> t b c -> a
bifoldl' f g start = foldl' (flip id) start . collect (flip f) (flip g)

-- | Folds that start from the last, and from the first, element.
bifoldr1, bifoldl1 :: Bifoldable t => (a -> a -> a) -> t a a -> a
bifoldr1 f = foldr1 f . nonEmpty "bifoldr1"
bifoldl1 f = foldl1 f . nonEmpty "bifoldl1"

-- | A monadic fold from the right.
bifoldrM :: (Bifoldable t, Monad m) => (a -> c -> m c) -> (b -> c -> m c) -> c -> t a b -> m c
bifoldrM f g end = foldrM id end . collect f g

-- | A monadic fold from the left.
bifoldlM :: (Bifoldable t, Monad m) => (a -> b -> m a) -> (a -> c -> m a) -> a -> t b c -> m a
bifoldlM f g start = foldlM (flip id) start . collect (flip f) (flip g)

-- | Runs an action for each element.
bitraverse_, bimapM_ :: (Bifoldable t, Applicative f) => (a -> f c) -> (b -> f d) -> t a b -> f ()
bitraverse_ f g = bifoldr ((*>) . f) ((*>) . g) (pure ())
bimapM_ = bitraverse_

-- | 'bitraverse_' with the structure first.
bifor_, biforM_ :: (Bifoldable t, Applicative f) => t a b -> (a -> f c) -> (b -> f d) -> f ()
bifor_ structure f g = bitraverse_ f g structure
biforM_ = bifor_

-- | Runs the elements.
bisequence_, bisequenceA_ :: (Bifoldable t, Applicative f) => t (f a) (f b) -> f ()
bisequence_ = bitraverse_ id id
bisequenceA_ = bisequence_

-- | The elements as alternatives.
biasum, bimsum :: (Bifoldable t, Alternative f) => t (f a) (f a) -> f a
biasum = asum . biList
bimsum = biasum

-- | Whether there are no elements.
binull :: Bifoldable t => t a b -> Bool
binull = bifoldr (\_ _ -> False) (\_ _ -> False) True

-- | The number of elements.
bilength :: Bifoldable t => t a b -> Int
bilength = length . collect (const ()) (const ())

-- | Whether a value is, or is not, an element.
bielem, binotElem :: (Bifoldable t, Eq a) => a -> t a a -> Bool
bielem x = elem x . biList
binotElem x = not . bielem x

-- | The greatest and the least element.
bimaximum, biminimum :: (Bifoldable t, Ord a) => t a a -> a
bimaximum = maximum . nonEmpty "bimaximum"
biminimum = minimum . nonEmpty "biminimum"

-- | The greatest and the least element by an order.
bimaximumBy, biminimumBy :: Bifoldable t => (a -> a -> Ordering) -> t a a -> a
bimaximumBy order = bifoldr1 (\x y -> if order x y == GT then x else y)
biminimumBy order = bifoldr1 (\x y -> if order x y == GT then y else x)

-- | The sum and the product of the elements.
bisum, biproduct :: (Bifoldable t, Num a) => t a a -> a
bisum = sum . biList
biproduct = product . biList

-- | The lists, joined.
biconcat :: Bifoldable t => t [a] [a] -> [a]
biconcat = bifold

-- | The lists that the functions make, joined.
biconcatMap :: Bifoldable t => (a -> [c]) -> (b -> [c]) -> t a b -> [c]
biconcatMap = bifoldMap

-- | The conjunction and the disjunction of the elements.
biand, bior :: Bifoldable t => t Bool Bool -> Bool
biand = and . biList
bior = or . biList

-- | Whether some, or every, element passes its test.
biany, biall :: Bifoldable t => (a -> Bool) -> (b -> Bool) -> t a b -> Bool
biany p q = or . collect p q
biall p q = and . collect p q

-- | The first element that passes the test.
bifind :: Bifoldable t => (a -> Bool) -> t a a -> Maybe a
bifind p = find p . biList

instance Bifoldable Arg where
  bifoldMap f g (Arg key x) = f key <> g x
