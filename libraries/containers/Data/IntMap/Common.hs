-- | The operations on maps of integers that make no new values, and so are the same in both interfaces.
module Data.IntMap.Common
  ( IntMap, Key, empty, null, size, union, unions, splitLookup, minViewWithKey, maxViewWithKey, toAscList
  , foldrWithKey, foldlWithKey, foldrWithKey', foldlWithKey', foldMapWithKey
  , lookup, member, lookupLT, lookupGT, lookupLE, lookupGE, lookupMin, lookupMax, delete
  , difference, intersection, disjoint, isSubmapOfBy, restrictKeys, withoutKeys, keysSet
  , filterWithKey, partitionWithKey, spanAntitone, splitRoot, mapKeysMonotonic
  , (!), (!?), (\\), notMember, compose, isSubmapOf, isProperSubmapOf, isProperSubmapOfBy, filter, partition
  , takeWhileAntitone, dropWhileAntitone, split, mapKeys, findMin, findMax, deleteMin, deleteMax, deleteFindMin
  , deleteFindMax, minView, maxView, foldr, foldr', foldl, foldl', elems, keys, assocs, toList, toDescList
  ) where

import Control.Applicative ((<|>))
import Data.Containers.Strictness
import Data.IntMap.Tree
import Data.IntMap.Update
import Data.IntSet (IntSet)
import Data.IntSet qualified as IntSet
import Data.IntSet.Prefix
import Data.Maybe (fromMaybe, isJust)
import GHC.Exts (build)
import Prelude hiding (filter, foldl, foldr, lookup, null)

infixl 9 !, !?, \\

-- | The value at a key.
lookup :: Key -> IntMap a -> Maybe a
{-# INLINE lookup #-}
lookup k entries = case leafFor k entries of
  Tip j x | j == k -> Just x
  _ -> Nothing

-- | The only leaf that could hold a key.
leafFor :: Key -> IntMap a -> IntMap a
leafFor !k (Bin _ m l r) = leafFor k (if goesLeft k m then l else r)
leafFor _ leaf = leaf

-- | Whether a key is in a map.
member :: Key -> IntMap a -> Bool
member k = isJust . lookup k

-- | The entry with the nearest key that is less than one given, greater, not greater, or not less.
lookupLT, lookupGT, lookupLE, lookupGE :: Key -> IntMap a -> Maybe (Key, a)
lookupLT k entries = if k == minBound then Nothing else lookupLE (k - 1) entries
lookupGT k entries = if k == maxBound then Nothing else lookupGE (k + 1) entries
lookupLE !k entries = case entries of
  Bin p m l r
    | isOutside k p m -> if k > p then lookupMax entries else Nothing
    | otherwise -> inOrder m (\low high -> if isLow k m then lookupLE k low else lookupLE k high <|> lookupMax low) l r
  Tip j x | j <= k -> Just (j, x)
  _ -> Nothing
lookupGE !k entries = case entries of
  Bin p m l r
    | isOutside k p m -> if k < p then lookupMin entries else Nothing
    | otherwise -> inOrder m (\low high -> if isLow k m then lookupGE k low <|> lookupMin high else lookupGE k high) l r
  Tip j x | j >= k -> Just (j, x)
  _ -> Nothing

-- | Whether a key belongs on the side of a node that has the smaller keys.
isLow :: Key -> Mask -> Bool
isLow k m = goesLeft k m == (m >= 0)

-- | The entry with the least key, and with the greatest.
lookupMin, lookupMax :: IntMap a -> Maybe (Key, a)
lookupMin (Bin _ m l r) = lookupMin (inOrder m const l r)
lookupMin (Tip k x) = Just (k, x)
lookupMin Nil = Nothing
lookupMax (Bin _ m l r) = lookupMax (inOrder m const r l)
lookupMax leaf = lookupMin leaf

-- | The entry with the least or the greatest key, and the others.
minViewWithKey, maxViewWithKey :: IntMap a -> Maybe ((Key, a), IntMap a)
minViewWithKey entries = lookupMin entries >>= \entry -> Just . (entry,) $! delete (fst entry) entries
maxViewWithKey entries = lookupMax entries >>= \entry -> Just . (entry,) $! delete (fst entry) entries

-- | Removes any entry for a key.
delete :: Key -> IntMap a -> IntMap a
delete = alterAt Nothing (\_ _ -> Nothing)

-- | The entries of the first map whose keys are not in the second, or are.
difference, intersection :: IntMap a -> IntMap b -> IntMap a
difference = mergeAll (\_ _ _ -> Nothing) id (const Nil)
intersection = mergeAll (\_ x _ -> Just x) (const Nil) (const Nil)

-- | Whether two maps share no key.
disjoint :: IntMap a -> IntMap b -> Bool
disjoint = mergeAllWith (\_ _ -> (&&)) (\_ _ _ -> False) (const True) (const True)

-- | Whether every key of the first map is in the second, with a related value.
isSubmapOfBy :: (a -> b -> Bool) -> IntMap a -> IntMap b -> Bool
isSubmapOfBy related = mergeAllWith (\_ _ -> (&&)) (const related) null (const True)

-- | The entries whose keys are in a set, or are not.
restrictKeys, withoutKeys :: IntMap a -> IntSet -> IntMap a
restrictKeys entries = intersection entries . asMap
withoutKeys entries = difference entries . asMap

asMap :: IntSet -> IntMap ()
asMap = fromSetUsing Lazy (const ())

-- | The keys.
keysSet :: IntMap a -> IntSet
keysSet = IntSet.fromDistinctAscList . keys

-- | The entries that satisfy a predicate.
filterWithKey :: (Key -> a -> Bool) -> IntMap a -> IntMap a
{-# INLINE filterWithKey #-}
filterWithKey wanted = mapMaybeAll (\k x -> if wanted k x then Just x else Nothing)

-- | The entries that satisfy a predicate, and the others.
partitionWithKey :: (Key -> a -> Bool) -> IntMap a -> (IntMap a, IntMap a)
partitionWithKey wanted = mapEitherAll (\k x -> if wanted k x then Left x else Right x)

-- | Splits before the first key that fails a predicate. It must fail for all after that.
spanAntitone :: (Key -> Bool) -> IntMap a -> (IntMap a, IntMap a)
spanAntitone holds (Bin p m l r) = inOrder m divide l r
  where
    node = inOrder m (bin p m)
    divide low high
      | any (holds . fst) (lookupMin high) = case spanAntitone holds high of (front, back) -> (,back) $! node low front
      | otherwise = case spanAntitone holds low of (front, back) -> (front,) $! node back high
spanAntitone holds leaf = partitionWithKey (\k _ -> holds k) leaf

-- | The entries below a key, its value, and the entries above it.
splitLookup :: Key -> IntMap a -> (IntMap a, Maybe a, IntMap a)
splitLookup !k entries = case entries of
  Bin p m l r -> if isOutside k p m then beside p else inOrder m (divide (inOrder m (bin p m)) (isLow k m)) l r
  Tip j x -> if j == k then (Nil, Just x, Nil) else beside j
  Nil -> (Nil, Nothing, Nil)
  where
    beside p = if k < p then (Nil, Nothing, entries) else (entries, Nothing, Nil)
    divide node True low high = case splitLookup k low of (below, found, above) -> (below,found,) $! node above high
    divide node False low high = case splitLookup k high of (below, found, above) -> (,found,above) $! node low below

-- | Pieces of a map, in order, that cost nothing to separate.
splitRoot :: IntMap a -> [IntMap a]
splitRoot (Bin _ m l r) = inOrder m (\low high -> [low, high]) l r
splitRoot entries = [entries | not (null entries)]

-- | Changes the keys with a function that must be strictly increasing.
mapKeysMonotonic :: (Key -> Key) -> IntMap a -> IntMap a
mapKeysMonotonic f entries = fromDistinctAscListUsing Lazy [(f k, x) | (k, x) <- toAscList entries]

-- * Variations

-- | The value at a key, which must be there.
(!) :: IntMap a -> Key -> a
entries ! k = fromMaybe (error ("IntMap.!: key " ++ show k ++ " is not an element of the map")) (lookup k entries)

-- | 'lookup' with its arguments swapped.
(!?) :: IntMap a -> Key -> Maybe a
entries !? k = lookup k entries

-- | 'difference'.
(\\) :: IntMap a -> IntMap b -> IntMap a
(\\) = difference

-- | Whether a key is not in a map.
notMember :: Key -> IntMap a -> Bool
notMember k = not . member k

-- | Looks up each value of the second map in the first.
compose :: IntMap c -> IntMap Key -> IntMap c
compose outer = mapMaybeAll (\_ key -> lookup key outer)

-- | Whether every entry of the first map is in the second; and whether that also has others.
isSubmapOf, isProperSubmapOf :: Eq a => IntMap a -> IntMap a -> Bool
isSubmapOf = isSubmapOfBy (==)
isProperSubmapOf = isProperSubmapOfBy (==)

-- | 'isSubmapOfBy' where the second map has other keys too.
isProperSubmapOfBy :: (a -> b -> Bool) -> IntMap a -> IntMap b -> Bool
isProperSubmapOfBy related a b = size a < size b && isSubmapOfBy related a b

-- | The entries whose values satisfy a predicate.
filter :: (a -> Bool) -> IntMap a -> IntMap a
filter wanted = filterWithKey (const wanted)

-- | The entries whose values satisfy a predicate, and the others.
partition :: (a -> Bool) -> IntMap a -> (IntMap a, IntMap a)
partition wanted = partitionWithKey (const wanted)

-- | The parts of 'spanAntitone'.
takeWhileAntitone, dropWhileAntitone :: (Key -> Bool) -> IntMap a -> IntMap a
takeWhileAntitone holds = fst . spanAntitone holds
dropWhileAntitone holds = snd . spanAntitone holds

-- | The entries below and above a key.
split :: Key -> IntMap a -> (IntMap a, IntMap a)
split k entries = case splitLookup k entries of (below, _, above) -> (below, above)

-- | Changes the keys. Where several become one, the value of the greatest is kept.
mapKeys :: (Key -> Key) -> IntMap a -> IntMap a
mapKeys f entries = fromListUsing Lazy [(f k, x) | (k, x) <- toAscList entries]

-- | The entry with the least or the greatest key, in a map that is not empty.
findMin, findMax :: IntMap a -> (Key, a)
findMin = fromMaybe (error "findMin: empty map has no minimal element") . lookupMin
findMax = fromMaybe (error "findMax: empty map has no maximal element") . lookupMax

-- | Removes any entry with the least or the greatest key.
deleteMin, deleteMax :: IntMap a -> IntMap a
deleteMin = maybe empty snd . minViewWithKey
deleteMax = maybe empty snd . maxViewWithKey

-- | 'minViewWithKey' and 'maxViewWithKey' for a map that is not empty.
deleteFindMin, deleteFindMax :: IntMap a -> ((Key, a), IntMap a)
deleteFindMin = fromMaybe (error "deleteFindMin: empty map has no minimal element", empty)
  . minViewWithKey
deleteFindMax = fromMaybe (error "deleteFindMax: empty map has no maximal element", empty)
  . maxViewWithKey

-- | The value at the least or the greatest key, and the other entries.
minView, maxView :: IntMap a -> Maybe (a, IntMap a)
minView entries = minViewWithKey entries >>= \((_, x), rest) -> Just (x, rest)
maxView entries = maxViewWithKey entries >>= \((_, x), rest) -> Just (x, rest)

-- | A fold over the values from the greatest key, lazy or strict.
foldr, foldr' :: (a -> b -> b) -> b -> IntMap a -> b
{-# INLINE foldr #-}
foldr step = foldrWithKey (const step)
{-# INLINE foldr' #-}
foldr' step = foldrWithKey' (const step)

-- | A fold over the values from the least key, lazy or strict.
foldl, foldl' :: (b -> a -> b) -> b -> IntMap a -> b
{-# INLINE foldl #-}
foldl step = foldlWithKey (\total _ -> step total)
{-# INLINE foldl' #-}
foldl' step = foldlWithKey' (\total _ -> step total)

-- | The values in the order of their keys.
elems :: IntMap a -> [a]
{-# INLINE elems #-}
elems entries = build (\cons nil -> foldr cons nil entries)

-- | The keys in order.
keys :: IntMap a -> [Key]
{-# INLINE keys #-}
keys entries = build (\cons nil -> foldrWithKey (\k _ -> cons k) nil entries)

-- | The entries from the least key, or from the greatest.
assocs, toList, toDescList :: IntMap a -> [(Key, a)]
{-# INLINE assocs #-}
assocs = toAscList
{-# INLINE toList #-}
toList = toAscList
{-# INLINE toDescList #-}
toDescList entries = build (\cons nil -> foldlWithKey (\rest k x -> cons (k, x) rest) nil entries)
