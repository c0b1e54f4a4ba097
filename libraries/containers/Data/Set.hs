-- | Finite sets of ordered values. An operation on one element takes logarithmic time.
module Data.Set
  ( Set, empty, singleton, fromList, fromAscList, fromDescList, fromDistinctAscList, fromDistinctDescList, powerSet
  , insert, delete, alterF, member, notMember, lookupLT, lookupGT, lookupLE, lookupGE, null, size
  , isSubsetOf, isProperSubsetOf, disjoint, union, unions, difference, (\\), intersection
  , cartesianProduct, disjointUnion, filter, takeWhileAntitone, dropWhileAntitone, spanAntitone, partition
  , split, splitMember, splitRoot, lookupIndex, findIndex, elemAt, deleteAt, take, drop, splitAt
  , map, mapMonotonic, foldr, foldl, foldr', foldl', fold
  , lookupMin, lookupMax, findMin, findMax, deleteMin, deleteMax, deleteFindMin, deleteFindMax, minView, maxView
  , elems, toList, toAscList, toDescList, showTree, showTreeWith, valid
  ) where

import Data.Containers.Drawing
import Data.Containers.Strictness
import Data.Foldable qualified as Foldable
import Data.List.NonEmpty qualified as NonEmpty
import Data.Maybe (fromMaybe)
import Data.Set.Tree
import GHC.Exts (build)
import Prelude hiding (drop, filter, foldl, foldr, map, null, splitAt, take)

infixl 9 \\

-- | The set of some values that must ascend, descend, or strictly descend.
fromAscList, fromDescList :: Eq a => [a] -> Set a
fromAscList = fromDistinctAscList . fmap NonEmpty.head . NonEmpty.group
fromDescList = fromDistinctDescList . fmap NonEmpty.head . NonEmpty.group

-- | The set of some values that must strictly descend.
fromDistinctDescList :: [a] -> Set a
fromDistinctDescList = fromDistinctAscList . reverse

-- | The set of all subsets.
powerSet :: Set a -> Set (Set a)
powerSet = prepend empty . foldr' extend empty
  where
    prepend x = link x Tip
    extend x later = prepend (singleton x) (mapMonotonic (prepend x) later) `merge` later

-- | Removes a value.
delete :: Ord a => a -> Set a -> Set a
delete !_ Tip = Tip
delete x set@(Bin _ y l r) = case compare x y of
  LT -> let !l' = delete x l in if samePointer l l' then set else balanceR y l' r
  GT -> let !r' = delete x r in if samePointer r r' then set else balanceL y l r'
  EQ -> glue l r

-- | Changes whether a value is in a set, inside a functor.
alterF :: (Ord a, Functor f) => (Bool -> f Bool) -> a -> Set a -> f (Set a)
alterF decide x set = outcome <$> decide present
  where
    present = member x set
    outcome wanted
      | wanted == present = set
      | otherwise = if wanted then insert x set else delete x set

-- | Whether a value is not in a set.
notMember :: Ord a => a -> Set a -> Bool
notMember x = not . member x

-- | The nearest element that is less than a value, greater, not greater, or not less.
lookupLT, lookupGT, lookupLE, lookupGE :: Ord a => a -> Set a -> Maybe a
lookupLT !x = lastWhere (< x)
lookupGT !x = firstWhere (> x)
lookupLE !x = lastWhere (<= x)
lookupGE !x = firstWhere (>= x)

lastWhere, firstWhere :: (a -> Bool) -> Set a -> Maybe a
{-# INLINE lastWhere #-}
lastWhere holds = go Nothing
  where
    go best Tip = best
    go best (Bin _ x l r) = if holds x then go (Just x) r else go best l
{-# INLINE firstWhere #-}
firstWhere holds = go Nothing
  where
    go best Tip = best
    go best (Bin _ x l r) = if holds x then go (Just x) l else go best r

-- * Two sets

-- | Whether the first set is within the second, is within it and smaller, or shares nothing with it.
isSubsetOf, isProperSubsetOf, disjoint :: Ord a => Set a -> Set a -> Bool
isSubsetOf Tip _ = True
isSubsetOf (Bin 1 x _ _) other = member x other
isSubsetOf (Bin n x l r) other = n <= size other && case splitMember x other of
  (below, found, above) -> found && isSubsetOf l below && isSubsetOf r above
isProperSubsetOf a b = size a < size b && isSubsetOf a b
disjoint Tip _ = True
disjoint _ Tip = True
disjoint (Bin 1 x _ _) other = notMember x other
disjoint (Bin _ x l r) other = case splitMember x other of
  (below, found, above) -> not found && disjoint l below && disjoint r above

-- | The elements of the first set that are not in the second, or that are.
difference, (\\), intersection :: Ord a => Set a -> Set a -> Set a
difference Tip _ = Tip
difference set Tip = set
difference set (Bin _ x l r) = case split x set of
  (below, above) ->
    let !l' = difference below l; !r' = difference above r
     in if size l' + size r' == size set then set else merge l' r'
(\\) = difference
intersection Tip _ = Tip
intersection _ Tip = Tip
intersection set@(Bin _ x l r) other = case splitMember x other of
  (below, found, above) -> rebuild found set (intersection l below) (intersection r above)

-- | A node with new subtrees, which keeps its element or not.
rebuild :: Bool -> Set a -> Set a -> Set a -> Set a
rebuild True set@(Bin _ x l r) l' r' = if samePointer l l' && samePointer r r' then set else link x l' r'
rebuild _ _ l' r' = merge l' r'

-- | Every pair of an element of each set.
cartesianProduct :: Set a -> Set b -> Set (a, b)
cartesianProduct _ Tip = Tip
cartesianProduct firsts seconds = go firsts
  where
    go Tip = Tip
    go (Bin _ x l r) = go l `merge` mapMonotonic (x,) seconds `merge` go r

-- | The elements of both sets, marked with their sides.
disjointUnion :: Set a -> Set b -> Set (Either a b)
disjointUnion lefts rights = merge (mapMonotonic Left lefts) (mapMonotonic Right rights)

-- * Selecting

-- | The elements that satisfy a predicate.
filter :: (a -> Bool) -> Set a -> Set a
filter _ Tip = Tip
filter wanted set@(Bin _ x l r) = rebuild (wanted x) set (filter wanted l) (filter wanted r)

-- | The elements before the first that fails a predicate, and the rest. It must fail for all after that.
takeWhileAntitone, dropWhileAntitone :: (a -> Bool) -> Set a -> Set a
takeWhileAntitone holds = fst . spanAntitone holds
dropWhileAntitone holds = snd . spanAntitone holds

-- | Both of those; and the elements that satisfy any predicate, with those that do not.
spanAntitone, partition :: (a -> Bool) -> Set a -> (Set a, Set a)
spanAntitone _ Tip = (Tip, Tip)
spanAntitone holds (Bin _ x l r)
  | holds x = case spanAntitone holds r of (front, back) -> let !joined = link x l front in (joined, back)
  | otherwise = case spanAntitone holds l of (front, back) -> let !joined = link x back r in (front, joined)
partition _ Tip = (Tip, Tip)
partition wanted set@(Bin _ x l r) = case (partition wanted l, partition wanted r) of
  ((lYes, lNo), (rYes, rNo)) ->
    let keep = wanted x; !yes = rebuild keep set lYes rYes; !no = rebuild (not keep) set lNo rNo in (yes, no)

-- | Pieces of a set, in order, that cost nothing to separate.
splitRoot :: Set a -> [Set a]
splitRoot Tip = []
splitRoot (Bin _ x l r) = [l, singleton x, r]

-- * Positions

-- | How many elements are less than one that is there.
lookupIndex :: Ord a => a -> Set a -> Maybe Int
lookupIndex !x = go 0
  where
    go !_ Tip = Nothing
    go before (Bin _ y l r) = case compare x y of
      LT -> go before l
      GT -> go (before + size l + 1) r
      EQ -> Just $! before + size l

-- | 'lookupIndex' for an element that must be there.
findIndex :: Ord a => a -> Set a -> Int
findIndex x = fromMaybe (error "Set.findIndex: element is not in the set") . lookupIndex x

-- | The element at a position.
elemAt :: Int -> Set a -> a
elemAt !_ Tip = error "Set.elemAt: index out of range"
elemAt index (Bin _ x l r) = case compare index (size l) of
  LT -> elemAt index l
  GT -> elemAt (index - size l - 1) r
  EQ -> x

-- | Removes the element at a position; keeps the first so many; drops them.
deleteAt, take, drop :: Int -> Set a -> Set a
deleteAt !_ Tip = error "Set.deleteAt: index out of range"
deleteAt index (Bin _ x l r) = case compare index (size l) of
  LT -> balanceR x (deleteAt index l) r
  GT -> balanceL x l (deleteAt (index - size l - 1) r)
  EQ -> glue l r
take count set@(Bin n x l r)
  | count >= n = set
  | otherwise = if count <= size l then take count l else link x l (take (count - size l - 1) r)
take !_ Tip = Tip
drop count set@(Bin _ x l r)
  | count <= 0 = set
  | otherwise = if count <= size l then link x (drop count l) r else drop (count - size l - 1) r
drop !_ Tip = Tip

-- | 'take' and 'drop' together.
splitAt :: Int -> Set a -> (Set a, Set a)
splitAt count set = let !front = take count set; !back = drop count set in (front, back)

-- * Mapping and listing

-- | The results of a function.
map :: Ord b => (a -> b) -> Set a -> Set b
map f = fromList . fmap f . toAscList

-- | 'map' for a function that must be strictly increasing.
mapMonotonic :: (a -> b) -> Set a -> Set b
mapMonotonic _ Tip = Tip
mapMonotonic f (Bin n x l r) = Bin n (f x) (mapMonotonic f l) (mapMonotonic f r)

-- | An old name for 'foldr'.
fold :: (a -> b -> b) -> b -> Set a -> b
fold = foldr

-- | The least and the greatest element of a set that is not empty.
findMin, findMax :: Set a -> a
findMin = fromMaybe (error "Set.findMin: empty set has no minimal element") . lookupMin
findMax = fromMaybe (error "Set.findMax: empty set has no maximal element") . lookupMax

-- | Removes any least or greatest element.
deleteMin, deleteMax :: Set a -> Set a
deleteMin = maybe Tip snd . minView
deleteMax = maybe Tip snd . maxView

-- | 'minView' and 'maxView' for a set that is not empty.
deleteFindMin, deleteFindMax :: Set a -> (a, Set a)
deleteFindMin = fromMaybe (error "Set.deleteFindMin: can not return the minimal element of an empty set", Tip) . minView
deleteFindMax = fromMaybe (error "Set.deleteFindMax: can not return the maximal element of an empty set", Tip) . maxView

-- | The elements from the least, or from the greatest.
elems, toList, toDescList :: Set a -> [a]
{-# INLINE elems #-}
elems = toAscList
{-# INLINE toList #-}
toList = Foldable.toList
{-# INLINE toDescList #-}
toDescList set = build (\cons nil -> foldl (flip cons) nil set)

-- | Draws the tree.
showTree :: Show a => Set a -> String
showTree = showTreeWith True False

-- | Draws the tree hanging down or on its side, and with gaps between the lines or without.
showTreeWith :: Show a => Bool -> Bool -> Set a -> String
showTreeWith hanging wide = drawBinary hanging wide . shape
  where
    shape Tip = Absent
    shape (Bin _ x Tip Tip) = Leaf (show x)
    shape (Bin _ x l r) = Fork (show x) (shape l) (shape r)
