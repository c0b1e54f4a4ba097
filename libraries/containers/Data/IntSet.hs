-- | Finite sets of integers. An operation on one element takes at most a step for each bit.
module Data.IntSet
  ( IntSet, Key, empty, singleton, fromList, fromAscList, fromDistinctAscList, insert, delete, alterF
  , member, notMember, lookupLT, lookupGT, lookupLE, lookupGE, null, size, isSubsetOf, isProperSubsetOf, disjoint
  , union, unions, difference, (\\), intersection, filter, partition
  , takeWhileAntitone, dropWhileAntitone, spanAntitone, split, splitMember, splitRoot, map, mapMonotonic
  , foldr, foldl, foldr', foldl', fold, findMin, findMax, deleteMin, deleteMax, deleteFindMin, deleteFindMax
  , minView, maxView, elems, toList, toAscList, toDescList, showTree, showTreeWith
  ) where

import Data.Bits
import Data.Containers.Drawing
import Data.IntSet.Prefix
import Data.IntSet.Tree
import Data.Maybe (fromMaybe)
import GHC.Exts (build)
import Prelude hiding (filter, foldl, foldr, map, null)

infixl 9 \\

-- | The set of some integers that must ascend, or strictly ascend.
fromAscList, fromDistinctAscList :: [Key] -> IntSet
fromAscList = go Nil 0 0
  where
    -- Neighbours are gathered into a leaf before the tree is touched.
    go !set !p !bits (key : keys)
      | leafPrefix key == p = go set p (bits .|. leafBit key) keys
      | otherwise = go (add set p bits) (leafPrefix key) (leafBit key) keys
    go set p bits [] = add set p bits
    add set p bits = if bits == 0 then set else insertLeaf p bits set
fromDistinctAscList = fromAscList

-- | Removes an element.
delete :: Key -> IntSet -> IntSet
delete !key set = case set of
  Bin p m l r | not (isOutside key p m) -> if goesLeft key m then bin p m (delete key l) r else bin p m l (delete key r)
  Tip p bits | p == leafPrefix key -> tip p (bits .&. complement (leafBit key))
  _ -> set

-- | Changes whether an integer is in a set, inside a functor.
alterF :: Functor f => (Bool -> f Bool) -> Key -> IntSet -> f IntSet
alterF decide key set = (\wanted -> if wanted then insert key set else delete key set) <$> decide (member key set)

-- | Whether an integer is in a set, and whether it is not.
member, notMember :: Key -> IntSet -> Bool
member key set = leafAt (leafPrefix key) set .&. leafBit key /= 0
notMember key = not . member key

-- | The nearest element that is less than an integer, greater, not greater, or not less.
lookupLT, lookupGT, lookupLE, lookupGE :: Key -> IntSet -> Maybe Key
lookupLT key = greatest . fst . split key
lookupGT key = least . snd . split key
lookupLE key set = if member key set then Just key else lookupLT key set
lookupGE key set = if member key set then Just key else lookupGT key set

least, greatest :: IntSet -> Maybe Key
least (Bin _ m l r) = least (inOrder m const l r)
least (Tip p bits) = Just $! p + countTrailingZeros bits
least Nil = Nothing
greatest (Bin _ m l r) = greatest (inOrder m const r l)
greatest (Tip p bits) = Just $! p + 63 - countLeadingZeros bits
greatest Nil = Nothing

-- | Whether a set is empty.
null :: IntSet -> Bool
null Nil = True
null _ = False

-- | The number of elements, which takes a walk over the tree.
size :: IntSet -> Int
size = go 0
  where
    go !count (Bin _ _ l r) = go (go count l) r
    go count (Tip _ bits) = count + popCount bits
    go count Nil = count

-- | Whether the first set is within the second, is within it and smaller, or shares nothing with it.
isSubsetOf, isProperSubsetOf, disjoint :: IntSet -> IntSet -> Bool
isSubsetOf Nil _ = True
isSubsetOf (Tip p bits) other = bits .&. complement (leafAt p other) == 0
isSubsetOf set@(Bin p m l r) (Bin q n l' r')
  | isAbove n m = not (isOutside p q n) && isSubsetOf set (if goesLeft p n then l' else r')
  | otherwise = m == n && p == q && isSubsetOf l l' && isSubsetOf r r'
isSubsetOf _ _ = False
isProperSubsetOf a b = isSubsetOf a b && a /= b
disjoint a b = null (intersection a b)

-- | The elements of the first set that are not in the second, or that are.
difference, (\\), intersection :: IntSet -> IntSet -> IntSet
difference = combine (\x y -> x .&. complement y) True False
(\\) = difference
intersection = combine (.&.) False False

-- | The elements that satisfy a predicate; those before the first that fails an antitone one; and the rest.
filter, takeWhileAntitone, dropWhileAntitone :: (Key -> Bool) -> IntSet -> IntSet
filter wanted (Bin p m l r) = bin p m (filter wanted l) (filter wanted r)
filter wanted leaf@(Tip p _) = tip p (foldl' (\bits key -> if wanted key then bits .|. leafBit key else bits) 0 leaf)
filter _ Nil = Nil
takeWhileAntitone holds = fst . spanAntitone holds
dropWhileAntitone holds = snd . spanAntitone holds

-- | Splits by any predicate, or by one that fails for all elements after some point.
partition, spanAntitone :: (Key -> Bool) -> IntSet -> (IntSet, IntSet)
partition wanted set = let !yes = filter wanted set; !no = difference set yes in (yes, no)
spanAntitone holds (Bin p m l r) = inOrder m divide l r
  where
    node = inOrder m (bin p m)
    divide low high
      | any holds (least high) = case spanAntitone holds high of (front, back) -> (,back) $! node low front
      | otherwise = case spanAntitone holds low of (front, back) -> (front,) $! node back high
spanAntitone holds leaf = partition holds leaf

-- | The elements below and above an integer.
split :: Key -> IntSet -> (IntSet, IntSet)
split !key set = case set of
  Bin p m l r
    | isOutside key p m -> beside p
    | m < 0 && key < 0 -> case split key r of (below, above) -> (below,) $! bin p m l above
    | m < 0 -> case split key l of (below, above) -> (,above) $! bin p m below r
    | goesLeft key m -> case split key l of (below, above) -> (below,) $! bin p m above r
    | otherwise -> case split key r of (below, above) -> (,above) $! bin p m l below
  Tip p bits
    | p /= leafPrefix key -> beside p
    | otherwise ->
        let !below = tip p (bits .&. (leafBit key - 1)); !above = tip p (bits .&. negate (2 * leafBit key))
         in (below, above)
  Nil -> (Nil, Nil)
  where
    beside p = if key < p then (Nil, set) else (set, Nil)

-- | 'split' that also says whether the integer is there.
splitMember :: Key -> IntSet -> (IntSet, Bool, IntSet)
splitMember key set = case split key set of (below, above) -> (below, member key set, above)

-- | Pieces of a set, in order, that cost nothing to separate.
splitRoot :: IntSet -> [IntSet]
splitRoot (Bin _ m l r) = inOrder m (\low high -> [low, high]) l r
splitRoot set = [set | not (null set)]

-- | The results of any function, or of one that must be strictly increasing.
map, mapMonotonic :: (Key -> Key) -> IntSet -> IntSet
map f = foldl' (\set key -> insert (f key) set) Nil
mapMonotonic f = fromAscList . fmap f . toAscList

-- | An old name for 'foldr'.
fold :: (Key -> b -> b) -> b -> IntSet -> b
fold = foldr

-- | The least and the greatest element of a set that is not empty.
findMin, findMax :: IntSet -> Key
findMin = fromMaybe (error "findMin: empty set has no minimal element") . least
findMax = fromMaybe (error "findMax: empty set has no maximal element") . greatest

-- | The least or the greatest element, and the others.
minView, maxView :: IntSet -> Maybe (Key, IntSet)
minView set = least set >>= \key -> Just . (key,) $! delete key set
maxView set = greatest set >>= \key -> Just . (key,) $! delete key set

-- | Removes any least or greatest element.
deleteMin, deleteMax :: IntSet -> IntSet
deleteMin = maybe Nil snd . minView
deleteMax = maybe Nil snd . maxView

-- | 'minView' and 'maxView' for a set that is not empty.
deleteFindMin, deleteFindMax :: IntSet -> (Key, IntSet)
deleteFindMin = fromMaybe (error "deleteFindMin: empty set has no minimal element") . minView
deleteFindMax = fromMaybe (error "deleteFindMax: empty set has no maximal element") . maxView

-- | The elements from the least, or from the greatest.
elems, toList, toDescList :: IntSet -> [Key]
{-# INLINE elems #-}
elems = toAscList
{-# INLINE toList #-}
toList = toAscList
{-# INLINE toDescList #-}
toDescList set = build (\cons nil -> foldl (flip cons) nil set)

-- | Draws the tree.
showTree :: IntSet -> String
showTree = showTreeWith True False

-- | Draws the tree hanging down or on its side, and with gaps between the lines or without.
showTreeWith :: Bool -> Bool -> IntSet -> String
showTreeWith hanging wide = drawBinary hanging wide . shape
  where
    shape (Bin _ _ l r) = Fork "*" (shape l) (shape r)
    shape (Tip p bits) = Leaf (" " ++ show p ++ " + " ++ show (toAscList (Tip 0 bits)))
    shape Nil = Absent
