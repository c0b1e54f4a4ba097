{-# LANGUAGE RoleAnnotations, TypeFamilies #-}

-- | Sets as trees that are balanced by size, after Adams's "Efficient sets: a balancing act".
-- This module has the type, its balancing, and what its instances need.
module Data.Set.Tree
  ( Set (..), Size, bin, balanceL, balanceR, link, merge, glue, valid, balanced
  , empty, singleton, null, size, member, insert, split, splitMember, union, unions
  , lookupMin, lookupMax, minView, maxView
  , foldr, foldl, foldr', foldl', toAscList, fromList, fromDistinctAscList
  ) where

import Control.DeepSeq (NFData (..))
import Data.Containers.Classes
import Data.Containers.Strictness
import Data.Data
import Data.Foldable qualified as Foldable
import Data.Functor.Classes
import Data.Maybe (fromMaybe)
import Data.Semigroup (stimes, stimesIdempotentMonoid)
import GHC.Exts (build)
import GHC.IsList qualified as IsList
import Language.Haskell.TH.Syntax.Lift (Lift)
import Prelude hiding (foldl, foldr, null)
import Text.Read (Read (..), readListPrecDefault)

-- | A set of values of type @a@.
data Set a = Bin {-# UNPACK #-} !Size !a !(Set a) !(Set a) | Tip
type role Set nominal

-- | A number of elements.
type Size = Int

-- | The set with no elements.
empty :: Set a
empty = Tip

-- | The set of one element.
singleton :: a -> Set a
singleton x = Bin 1 x Tip Tip

-- | Whether a set is empty.
null :: Set a -> Bool
null Tip = True
null _ = False

-- | The number of elements.
size :: Set a -> Int
{-# INLINE size #-}
size Tip = 0
size (Bin n _ _ _) = n

-- * Balancing

-- | Whether a subtree of the first size is too large beside one of the second.
outweighs :: Size -> Size -> Bool
{-# INLINE outweighs #-}
outweighs heavy light = heavy > 3 * light && heavy + light > 1

-- | A node over subtrees that are in balance.
bin :: a -> Set a -> Set a -> Set a
{-# INLINE bin #-}
bin x l r = Bin (size l + size r + 1) x l r

-- | A node whose left side may have grown, or right side shrunk, by one; and the other way round.
balanceL, balanceR :: a -> Set a -> Set a -> Set a
{-# INLINE balanceL #-}
balanceL x l r = if size l `outweighs` size r then rotateRight x l r else bin x l r
{-# INLINE balanceR #-}
balanceR x l r = if size r `outweighs` size l then rotateLeft x l r else bin x l r

rotateRight, rotateLeft :: a -> Set a -> Set a -> Set a
rotateRight x (Bin _ y outer inner) r = case inner of
  Bin n z a b | n >= 2 * size outer -> bin z (bin y outer a) (bin x b r)
  _ -> bin y outer (bin x inner r)
rotateRight x Tip r = bin x Tip r
rotateLeft x l (Bin _ y inner outer) = case inner of
  Bin n z a b | n >= 2 * size outer -> bin z (bin x l a) (bin y b outer)
  _ -> bin y (bin x l inner) outer
rotateLeft x l Tip = bin x l Tip

-- | A tree from an element and the trees below and above it, whatever their sizes.
link :: a -> Set a -> Set a -> Set a
link x l r
  | Bin n y a b <- r, n `outweighs` size l = balanceL y (link x l a) b
  | Bin n y a b <- l, n `outweighs` size r = balanceR y a (link x b r)
  | otherwise = bin x l r

-- | Joins a tree and one above it: whatever their sizes, or when they are in balance.
merge, glue :: Set a -> Set a -> Set a
merge Tip r = r
merge l Tip = l
merge l@(Bin m x a b) r@(Bin n y c d)
  | n `outweighs` m = balanceL y (merge l c) d
  | m `outweighs` n = balanceR x a (merge b r)
  | otherwise = glue l r
glue Tip r = r
glue l Tip = l
glue l@(Bin m x a b) r@(Bin n y c d)
  | m > n = case takeMax x a b of View top rest -> balanceR top rest r
  | otherwise = case takeMin y c d of View top rest -> balanceL top l rest

data View a = View !a !(Set a)

takeMin, takeMax :: a -> Set a -> Set a -> View a
takeMin x Tip r = View x r
takeMin x (Bin _ y a b) r = case takeMin y a b of View least l -> View least (balanceR x l r)
takeMax x l Tip = View x l
takeMax x l (Bin _ y a b) = case takeMax y a b of View greatest r -> View greatest (balanceL x l r)

-- | Whether a tree is in order, in balance, and right about its sizes.
valid :: Ord a => Set a -> Bool
valid set = balanced set && and (zipWith (<) (toAscList set) (drop 1 (toAscList set)))

-- | Whether a tree is in balance, and right about its sizes.
balanced :: Set a -> Bool
balanced Tip = True
balanced (Bin n _ l r) =
  n == size l + size r + 1 && not (size l `outweighs` size r || size r `outweighs` size l) && balanced l && balanced r

-- * Elements

-- | Whether a value is in a set.
member :: Ord a => a -> Set a -> Bool
member !_ Tip = False
member x (Bin _ y l r) = case compare x y of
  LT -> member x l
  GT -> member x r
  EQ -> True

-- | Adds a value, in the place of any equal one.
insert :: Ord a => a -> Set a -> Set a
insert !x Tip = singleton x
insert x (Bin n y l r) = case compare x y of
  LT -> balanceL y (insert x l) r
  GT -> balanceR y l (insert x r)
  EQ -> Bin n x l r

-- | The least and the greatest element.
lookupMin, lookupMax :: Set a -> Maybe a
lookupMin Tip = Nothing
lookupMin (Bin _ x l _) = if null l then Just x else lookupMin l
lookupMax Tip = Nothing
lookupMax (Bin _ x _ r) = if null r then Just x else lookupMax r

-- | The least or the greatest element, and the others.
minView, maxView :: Set a -> Maybe (a, Set a)
{-# INLINE minView #-}
minView Tip = Nothing
minView (Bin _ x l r) = case takeMin x l r of View least rest -> Just (least, rest)
{-# INLINE maxView #-}
maxView Tip = Nothing
maxView (Bin _ x l r) = case takeMax x l r of View greatest rest -> Just (greatest, rest)

-- | The elements below and above a value.
split :: Ord a => a -> Set a -> (Set a, Set a)
split x set = case splitMember x set of (below, _, above) -> (below, above)

-- | 'split' that also says whether the value is there.
splitMember :: Ord a => a -> Set a -> (Set a, Bool, Set a)
splitMember _ Tip = (Tip, False, Tip)
splitMember x (Bin _ y l r) = case compare x y of
  LT -> case splitMember x l of (below, found, above) -> let !rest = link y above r in (below, found, rest)
  GT -> case splitMember x r of (below, found, above) -> let !rest = link y l below in (rest, found, above)
  EQ -> (l, True, r)

-- | The elements of either set. Of equal ones, that of the first is kept.
union :: Ord a => Set a -> Set a -> Set a
union set Tip = set
union Tip set = set
union (Bin 1 x _ _) set = insert x set
union set@(Bin _ x l r) other = case split x other of
  (below, above) ->
    let !l' = union l below; !r' = union r above
     in if samePointer l l' && samePointer r r' then set else link x l' r'

-- | The elements of any of the sets.
unions :: (Foldable f, Ord a) => f (Set a) -> Set a
unions = Foldable.foldl' union Tip

-- * Folds and lists

-- | A fold from the greatest element, lazy or strict.
foldr, foldr' :: (a -> b -> b) -> b -> Set a -> b
{-# INLINE foldr #-}
foldr step = go
  where
    go end Tip = end
    go end (Bin _ x l r) = go (step x (go end r)) l
{-# INLINE foldr' #-}
foldr' step = go
  where
    go !end Tip = end
    go end (Bin _ x l r) = let !later = go end r in go (step x later) l

-- | A fold from the least element, lazy or strict.
foldl, foldl' :: (b -> a -> b) -> b -> Set a -> b
{-# INLINE foldl #-}
foldl step = go
  where
    go start Tip = start
    go start (Bin _ x l r) = go (step (go start l) x) r
{-# INLINE foldl' #-}
foldl' step = go
  where
    go !start Tip = start
    go start (Bin _ x l r) = let !earlier = go start l in go (step earlier x) r

-- | The elements from the least.
toAscList :: Set a -> [a]
{-# INLINE toAscList #-}
toAscList set = build (\cons nil -> foldr cons nil set)

-- | Elements that wait for their right subtrees. Their left ones are full, and grow along the stack.
data Ascent a = Ascent !a !(Set a) !(Ascent a) | Bottom

ascend :: Ascent a -> a -> Ascent a
ascend stack x = go Tip stack
  where
    go r (Ascent y l rest) | size l == size r = go (bin y l r) rest
    go r rest = Ascent x r rest

summit :: Set a -> Ascent a -> Set a
summit !r Bottom = r
summit r (Ascent x l rest) = summit (link x l r) rest

-- | The set of some values. It takes linear time as far as they ascend.
fromList :: Ord a => [a] -> Set a
fromList = go Bottom
  where
    go stack@(Ascent previous _ _) list@(x : _) | previous >= x = Foldable.foldl' (flip insert) (summit Tip stack) list
    go stack (x : xs) = go (ascend stack x) xs
    go stack [] = summit Tip stack

-- | The set of some values that must strictly ascend.
fromDistinctAscList :: [a] -> Set a
{-# INLINE fromDistinctAscList #-}
fromDistinctAscList xs = summit Tip (Foldable.foldl' ascend Bottom xs)

instance Eq a => Eq (Set a) where
  (==) = liftEq (==)

instance Ord a => Ord (Set a) where
  compare a b = compare (toAscList a) (toAscList b)

instance Show a => Show (Set a) where
  showsPrec context = showsFromList context . toAscList

instance (Read a, Ord a) => Read (Set a) where
  readPrec = readFromList fromList
  readListPrec = readListPrecDefault

instance Eq1 Set where
  {-# INLINE liftEq #-}
  liftEq same a b = size a == size b && and (zipWith same (toAscList a) (toAscList b))

instance Ord1 Set where
  liftCompare order a b = liftCompare order (toAscList a) (toAscList b)

instance Show1 Set where
  liftShowsPrec _ showItems context = liftShowsFromList showItems context . toAscList

instance Ord a => Semigroup (Set a) where
  (<>) = union
  stimes = stimesIdempotentMonoid

instance Ord a => Monoid (Set a) where
  mempty = Tip
  mconcat = unions

instance Foldable Set where
  {-# INLINE foldMap #-}
  foldMap f = go
    where
      go Tip = mempty
      go (Bin 1 x _ _) = f x
      go (Bin _ x l r) = go l <> (f x <> go r)
  {-# INLINE foldr #-}
  foldr = foldr
  {-# INLINE foldl #-}
  foldl = foldl
  {-# INLINE foldr' #-}
  foldr' = foldr'
  {-# INLINE foldl' #-}
  foldl' = foldl'
  length = size
  null = null
  minimum = fromMaybe (error "Set.findMin: empty set has no minimal element") . lookupMin
  maximum = fromMaybe (error "Set.findMax: empty set has no maximal element") . lookupMax

instance NFData a => NFData (Set a) where
  rnf = foldl' (const rnf) ()

instance Ord a => IsList.IsList (Set a) where
  type Item (Set a) = a
  fromList = fromList
  toList = toAscList

instance (Data a, Ord a) => Data (Set a) where
  gfoldl apply start set = start fromList `apply` toAscList set
  gunfold apply start _ = apply (start fromList)
  toConstr _ = snd description
  dataTypeOf _ = fst description
  dataCast1 f = gcast1 f

description :: (DataType, Constr)
description = describeAsList "Data.Set.Internal.Set"

deriving instance Lift a => Lift (Set a)
