-- | The operations on maps that make no new values, and so are the same in both interfaces.
module Data.Map.Common
  ( Map, empty, null, size, valid, union, unions, splitLookup, minViewWithKey, maxViewWithKey, toAscList
  , foldrWithKey, foldlWithKey, foldrWithKey', foldlWithKey', foldMapWithKey
  , lookup, member, lookupLT, lookupGT, lookupLE, lookupGE, lookupMin, lookupMax, delete
  , difference, intersection, disjoint, isSubmapOfBy, restrictKeys, withoutKeys, keysSet, argSet
  , filterWithKey, partitionWithKey, spanAntitone, splitRoot, mapKeysMonotonic
  , lookupIndex, findIndex, elemAt, deleteAt, take, drop, splitAt
  , (!), (!?), (\\), notMember, compose, isSubmapOf, isProperSubmapOf, isProperSubmapOfBy, filter, partition
  , takeWhileAntitone, dropWhileAntitone, split, mapKeys, findMin, findMax, deleteMin, deleteMax, deleteFindMin
  , deleteFindMax, minView, maxView, foldr, foldr', foldl, foldl', elems, keys, assocs, toList, toDescList
  ) where

import Data.Containers.Strictness
import Data.Map.Tree
import Data.Map.Update
import Data.Maybe (fromMaybe, isNothing)
import Data.Semigroup (Arg (..))
import Data.Set.Tree (Set)
import Data.Set.Tree qualified as Set
import GHC.Exts (build)
import Prelude hiding (drop, filter, foldl, foldr, lookup, null, splitAt, take)

infixl 9 !, !?, \\

-- | The value at a key.
lookup :: Ord k => k -> Map k a -> Maybe a
lookup !_ Tip = Nothing
lookup k (Bin _ j x l r) = case compare k j of
  LT -> lookup k l
  GT -> lookup k r
  EQ -> Just x

-- | Whether a key is in a map.
member :: Ord k => k -> Map k a -> Bool
member !_ Tip = False
member k (Bin _ j _ l r) = case compare k j of
  LT -> member k l
  GT -> member k r
  EQ -> True

-- | The entry with the nearest key that is less than one given, greater, not greater, or not less.
lookupLT, lookupGT, lookupLE, lookupGE :: Ord k => k -> Map k a -> Maybe (k, a)
lookupLT !k = lastWhere (< k)
lookupGT !k = firstWhere (> k)
lookupLE !k = lastWhere (<= k)
lookupGE !k = firstWhere (>= k)

-- | The entry with the least key, and with the greatest.
lookupMin, lookupMax :: Map k a -> Maybe (k, a)
lookupMin = firstWhere (const True)
lookupMax = lastWhere (const True)

lastWhere, firstWhere :: (k -> Bool) -> Map k a -> Maybe (k, a)
{-# INLINE lastWhere #-}
lastWhere holds = go Tip
  where
    go !best Tip = rootEntry best
    go best node@(Bin _ k _ l r) = if holds k then go node r else go best l
{-# INLINE firstWhere #-}
firstWhere holds = go Tip
  where
    go !best Tip = rootEntry best
    go best node@(Bin _ k _ l r) = if holds k then go node l else go best r

rootEntry :: Map k a -> Maybe (k, a)
rootEntry Tip = Nothing
rootEntry (Bin _ k x _ _) = Just (k, x)

-- | Removes any entry for a key.
delete :: Ord k => k -> Map k a -> Map k a
delete !_ Tip = Tip
delete k entries@(Bin _ j x l r) = case compare k j of
  LT -> let !l' = delete k l in if samePointer l l' then entries else balanceR j x l' r
  GT -> let !r' = delete k r in if samePointer r r' then entries else balanceL j x l r'
  EQ -> glue l r

-- * Two maps

-- | The entries of the first map whose keys are not in the second, or are.
difference, intersection :: Ord k => Map k a -> Map k b -> Map k a
difference = mergeAll (\_ _ _ -> Nothing) id (const Tip)
intersection = mergeAll (\_ x _ -> Just x) (const Tip) (const Tip)

-- | Whether two maps share no key.
disjoint :: Ord k => Map k a -> Map k b -> Bool
disjoint Tip _ = True
disjoint _ Tip = True
disjoint (Bin _ k _ l r) other = case splitLookup k other of
  (below, found, above) -> isNothing found && disjoint l below && disjoint r above

-- | Whether every key of the first map is in the second, with a related value.
isSubmapOfBy :: Ord k => (a -> b -> Bool) -> Map k a -> Map k b -> Bool
isSubmapOfBy _ Tip _ = True
isSubmapOfBy related (Bin n k x l r) other = n <= size other && case splitLookup k other of
  (below, found, above) -> any (related x) found && isSubmapOfBy related l below && isSubmapOfBy related r above

-- | The entries whose keys are in a set, or are not.
restrictKeys, withoutKeys :: Ord k => Map k a -> Set k -> Map k a
restrictKeys Tip _ = Tip
restrictKeys _ Set.Tip = Tip
restrictKeys entries@(Bin _ k _ l r) wanted = case Set.splitMember k wanted of
  (below, found, above) -> rebuild found entries (restrictKeys l below) (restrictKeys r above)
withoutKeys Tip _ = Tip
withoutKeys entries Set.Tip = entries
withoutKeys entries@(Bin _ k _ l r) unwanted = case Set.splitMember k unwanted of
  (below, found, above) -> rebuild (not found) entries (withoutKeys l below) (withoutKeys r above)

-- | A node with new subtrees, which keeps its entry or not.
rebuild :: Bool -> Map k a -> Map k a -> Map k a -> Map k a
rebuild True entries@(Bin _ k x l r) l' r' = if samePointer l l' && samePointer r r' then entries else link k x l' r'
rebuild _ _ l' r' = link2 l' r'

-- | The keys.
keysSet :: Map k a -> Set k
keysSet Tip = Set.Tip
keysSet (Bin n k _ l r) = Set.Bin n k (keysSet l) (keysSet r)

-- | The entries, as a set that is ordered by key.
argSet :: Map k a -> Set (Arg k a)
argSet Tip = Set.Tip
argSet (Bin n k x l r) = Set.Bin n (Arg k x) (argSet l) (argSet r)

-- * Selecting

-- | The entries that satisfy a predicate.
filterWithKey :: (k -> a -> Bool) -> Map k a -> Map k a
{-# INLINE filterWithKey #-}
filterWithKey wanted = go
  where
    go Tip = Tip
    go entries@(Bin _ k x l r) = rebuild (wanted k x) entries (go l) (go r)

-- | The entries that satisfy a predicate, and the others.
partitionWithKey :: (k -> a -> Bool) -> Map k a -> (Map k a, Map k a)
partitionWithKey wanted = mapEitherAll (\k x -> if wanted k x then Left x else Right x)

-- | Splits before the first key that fails a predicate. It must fail for all after that.
spanAntitone :: (k -> Bool) -> Map k a -> (Map k a, Map k a)
spanAntitone _ Tip = (Tip, Tip)
spanAntitone holds (Bin _ k x l r)
  | holds k = case spanAntitone holds r of (front, back) -> let !joined = link k x l front in (joined, back)
  | otherwise = case spanAntitone holds l of (front, back) -> let !joined = link k x back r in (front, joined)

-- | Pieces of a map, in order, that cost nothing to separate.
splitRoot :: Map k a -> [Map k a]
splitRoot Tip = []
splitRoot (Bin _ k x l r) = [l, Bin 1 k x Tip Tip, r]

-- | Changes the keys with a function that must be strictly increasing.
mapKeysMonotonic :: (k -> j) -> Map k a -> Map j a
mapKeysMonotonic _ Tip = Tip
mapKeysMonotonic f (Bin n k x l r) = Bin n (f k) x (mapKeysMonotonic f l) (mapKeysMonotonic f r)

-- * Positions

-- | How many keys are less than one that is there.
lookupIndex :: Ord k => k -> Map k a -> Maybe Int
lookupIndex !k = go 0
  where
    go !_ Tip = Nothing
    go before (Bin _ j _ l r) = case compare k j of
      LT -> go before l
      GT -> go (before + size l + 1) r
      EQ -> Just $! before + size l

-- | 'lookupIndex' for a key that must be there.
findIndex :: Ord k => k -> Map k a -> Int
findIndex k = fromMaybe (error "Map.findIndex: element is not in the map") . lookupIndex k

-- | The entry at a position.
elemAt :: Int -> Map k a -> (k, a)
elemAt !_ Tip = error "Map.elemAt: index out of range"
elemAt index (Bin _ k x l r) = case compare index (size l) of
  LT -> elemAt index l
  GT -> elemAt (index - size l - 1) r
  EQ -> (k, x)

-- | Removes the entry at a position; keeps the first so many; drops them.
deleteAt, take, drop :: Int -> Map k a -> Map k a
deleteAt index entries
  | index < 0 || index >= size entries = error "Map.deleteAt: index out of range"
  | otherwise = updatePosition (\_ _ -> Nothing) index entries
take count entries@(Bin n k x l r)
  | count >= n = entries
  | otherwise = if count <= size l then take count l else link k x l (take (count - size l - 1) r)
take !_ Tip = Tip
drop count entries@(Bin _ k x l r)
  | count <= 0 = entries
  | otherwise = if count <= size l then link k x (drop count l) r else drop (count - size l - 1) r
drop !_ Tip = Tip

-- | 'take' and 'drop' together.
splitAt :: Int -> Map k a -> (Map k a, Map k a)
splitAt count entries = let !front = take count entries; !back = drop count entries in (front, back)

-- * Variations

-- | The value at a key, which must be there.
(!) :: Ord k => Map k a -> k -> a
entries ! k = fromMaybe (error "Map.!: given key is not an element in the map") (lookup k entries)

-- | 'lookup' with its arguments swapped.
(!?) :: Ord k => Map k a -> k -> Maybe a
entries !? k = lookup k entries

-- | 'difference'.
(\\) :: Ord k => Map k a -> Map k b -> Map k a
(\\) = difference

-- | Whether a key is not in a map.
notMember :: Ord k => k -> Map k a -> Bool
notMember k = not . member k

-- | Looks up each value of the second map in the first.
compose :: Ord b => Map b c -> Map k b -> Map k c
compose outer = mapMaybeAll (\_ key -> lookup key outer)

-- | Whether every entry of the first map is in the second; and whether that also has others.
isSubmapOf, isProperSubmapOf :: (Ord k, Eq a) => Map k a -> Map k a -> Bool
isSubmapOf = isSubmapOfBy (==)
isProperSubmapOf = isProperSubmapOfBy (==)

-- | 'isSubmapOfBy' where the second map has other keys too.
isProperSubmapOfBy :: Ord k => (a -> b -> Bool) -> Map k a -> Map k b -> Bool
isProperSubmapOfBy related a b = size a < size b && isSubmapOfBy related a b

-- | The entries whose values satisfy a predicate.
filter :: (a -> Bool) -> Map k a -> Map k a
filter wanted = filterWithKey (const wanted)

-- | The entries whose values satisfy a predicate, and the others.
partition :: (a -> Bool) -> Map k a -> (Map k a, Map k a)
partition wanted = partitionWithKey (const wanted)

-- | The parts of 'spanAntitone'.
takeWhileAntitone, dropWhileAntitone :: (k -> Bool) -> Map k a -> Map k a
takeWhileAntitone holds = fst . spanAntitone holds
dropWhileAntitone holds = snd . spanAntitone holds

-- | The entries below and above a key.
split :: Ord k => k -> Map k a -> (Map k a, Map k a)
split k entries = case splitLookup k entries of (below, _, above) -> (below, above)

-- | Changes the keys. Where several become one, the value of the greatest is kept.
mapKeys :: Ord j => (k -> j) -> Map k a -> Map j a
mapKeys f entries = fromListUsing Lazy [(f k, x) | (k, x) <- toAscList entries]

-- | The entry with the least or the greatest key, in a map that is not empty.
findMin, findMax :: Map k a -> (k, a)
findMin = fromMaybe (error "Map.findMin: empty map has no minimal element") . lookupMin
findMax = fromMaybe (error "Map.findMax: empty map has no maximal element") . lookupMax

-- | Removes any entry with the least or the greatest key.
deleteMin, deleteMax :: Map k a -> Map k a
deleteMin = maybe empty snd . minViewWithKey
deleteMax = maybe empty snd . maxViewWithKey

-- | 'minViewWithKey' and 'maxViewWithKey' for a map that is not empty.
deleteFindMin, deleteFindMax :: Map k a -> ((k, a), Map k a)
deleteFindMin = fromMaybe (error "Map.deleteFindMin: can not return the minimal element of an empty map", empty)
  . minViewWithKey
deleteFindMax = fromMaybe (error "Map.deleteFindMax: can not return the maximal element of an empty map", empty)
  . maxViewWithKey

-- | The value at the least or the greatest key, and the other entries.
minView, maxView :: Map k a -> Maybe (a, Map k a)
minView entries = minViewWithKey entries >>= \((_, x), rest) -> Just (x, rest)
maxView entries = maxViewWithKey entries >>= \((_, x), rest) -> Just (x, rest)

-- | A fold over the values from the greatest key, lazy or strict.
foldr, foldr' :: (a -> b -> b) -> b -> Map k a -> b
{-# INLINE foldr #-}
foldr step = foldrWithKey (const step)
{-# INLINE foldr' #-}
foldr' step = foldrWithKey' (const step)

-- | A fold over the values from the least key, lazy or strict.
foldl, foldl' :: (b -> a -> b) -> b -> Map k a -> b
{-# INLINE foldl #-}
foldl step = foldlWithKey (\total _ -> step total)
{-# INLINE foldl' #-}
foldl' step = foldlWithKey' (\total _ -> step total)

-- | The values in the order of their keys.
elems :: Map k a -> [a]
{-# INLINE elems #-}
elems entries = build (\cons nil -> foldr cons nil entries)

-- | The keys in order.
keys :: Map k a -> [k]
{-# INLINE keys #-}
keys entries = build (\cons nil -> foldrWithKey (\k _ -> cons k) nil entries)

-- | The entries from the least key, or from the greatest.
assocs, toList, toDescList :: Map k a -> [(k, a)]
{-# INLINE assocs #-}
assocs = toAscList
{-# INLINE toList #-}
toList = toAscList
{-# INLINE toDescList #-}
toDescList entries = build (\cons nil -> foldlWithKey (\rest k x -> cons (k, x) rest) nil entries)
