-- | Finite maps from integers, whose values are evaluated before they are stored.
-- An operation on one key takes at most a step for each bit.
module Data.IntMap.Strict
  ( module Data.IntMap.Common
  , singleton, findWithDefault, insert, insertWith, insertWithKey, insertLookupWithKey, adjust, adjustWithKey
  , update, updateWithKey, updateLookupWithKey, alter, alterF, updateMin, updateMax, updateMinWithKey
  , updateMaxWithKey, unionWith, unionWithKey, unionsWith, intersectionWith, intersectionWithKey, differenceWith
  , differenceWithKey, mergeWithKey, map, mapWithKey, traverseWithKey, traverseMaybeWithKey, mapAccum
  , mapAccumWithKey, mapAccumRWithKey, mapKeysWith, mapMaybe, mapMaybeWithKey, mapEither, mapEitherWithKey, fromSet
  , fromList, fromListWith, fromListWithKey, fromAscList, fromAscListWith, fromAscListWithKey, fromDistinctAscList
  ) where

import Data.Containers.Runs
import Data.Containers.Strictness
import Data.Foldable qualified as Foldable
import Data.IntMap.Common
import Data.IntMap.Tree (fromDistinctAscListUsing, fromListUsing, mapUsing, mergeAll, traverseUsing)
import Data.IntMap.Tree qualified as Tree
import Data.IntMap.Update
import Data.IntSet (IntSet)
import Data.Maybe (fromMaybe)
import Prelude hiding (lookup, map)

-- | The map of one entry.
singleton :: Key -> a -> IntMap a
singleton = singletonUsing Strict

-- | The value at a key, or a default.
findWithDefault :: a -> Key -> IntMap a -> a
findWithDefault absent k = fromMaybe absent . lookup k

-- * One entry

-- | Adds an entry, in the place of any with an equal key.
insert :: Key -> a -> IntMap a -> IntMap a
insert k !x = Tree.insert k x

-- | Adds an entry, or combines its value with the old one.
insertWith :: (a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
{-# INLINE insertWith #-}
insertWith combine = insertUsing Strict (const combine)

-- | 'insertWith' whose function is also given the key.
insertWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWithKey = insertUsing Strict

-- | 'insertWithKey' that also gives the old value.
insertLookupWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> (Maybe a, IntMap a)
insertLookupWithKey combine k x entries = (lookup k entries,) $! insertWithKey combine k x entries

-- | Changes any value at a key.
adjust :: (a -> a) -> Key -> IntMap a -> IntMap a
adjust f = adjustUsing Strict (const f)

-- | 'adjust' whose function is also given the key.
adjustWithKey :: (Key -> a -> a) -> Key -> IntMap a -> IntMap a
adjustWithKey = adjustUsing Strict

-- | Changes or removes any value at a key.
update :: (a -> Maybe a) -> Key -> IntMap a -> IntMap a
update f = updateWithKey (const f)

-- | 'update' whose function is also given the key.
updateWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> IntMap a
updateWithKey f = alterAt Nothing (\k -> forced . f k)

-- | 'updateWithKey' that also gives the old value.
updateLookupWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> (Maybe a, IntMap a)
updateLookupWithKey f k entries = (lookup k entries,) $! updateWithKey f k entries

-- | Adds, changes or removes the value at a key.
alter :: (Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alter f = alterAt (forced (f Nothing)) (\_ -> forced . f . Just)

-- | 'alter' inside a functor.
alterF :: Functor f => (Maybe a -> f (Maybe a)) -> Key -> IntMap a -> f (IntMap a)
alterF f k entries = (\new -> alter (const new) k entries) <$> f (lookup k entries)

-- | Changes or removes the value at the least key, or at the greatest.
updateMin, updateMax :: (a -> Maybe a) -> IntMap a -> IntMap a
updateMin f = updateMinWithKey (const f)
updateMax f = updateMaxWithKey (const f)

-- | 'updateMin' and 'updateMax' whose function is also given the key.
updateMinWithKey, updateMaxWithKey :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateMinWithKey f = updateLeast (\k -> forced . f k)
updateMaxWithKey f = updateGreatest (\k -> forced . f k)

-- * Two maps

-- | The entries of either map, with the values combined where both have a key.
unionWith :: (a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWith combine = unionUsing Strict (const combine)

-- | 'unionWith' whose function is also given the key.
unionWithKey :: (Key -> a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWithKey = unionUsing Strict

-- | 'unionWith' for any number of maps.
unionsWith :: Foldable f => (a -> a -> a) -> f (IntMap a) -> IntMap a
unionsWith combine = Foldable.foldl' (unionWith combine) empty

-- | The combined values of the keys that are in both maps.
intersectionWith :: (a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWith combine = intersectionUsing Strict (const combine)

-- | 'intersectionWith' whose function is also given the key.
intersectionWithKey :: (Key -> a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWithKey = intersectionUsing Strict

-- | The first map, with the values of keys that are also in the second changed or removed.
differenceWith :: (a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWith combine = differenceWithKey (const combine)

-- | 'differenceWith' whose function is also given the key.
differenceWithKey :: (Key -> a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWithKey combine = mergeWithKey combine id (const empty)

-- | Combines two maps, given what to do with a key in both, and with parts of the first and of the second.
-- Those two functions must give a subset of the keys that they are given.
mergeWithKey
  :: (Key -> a -> b -> Maybe c) -> (IntMap a -> IntMap c) -> (IntMap b -> IntMap c) -> IntMap a -> IntMap b -> IntMap c
{-# INLINE mergeWithKey #-}
mergeWithKey combine = mergeAll (\k x -> forced . combine k x)

-- * Every entry

-- | Applies a function to every value.
map :: (a -> b) -> IntMap a -> IntMap b
{-# INLINE map #-}
map f = mapUsing Strict (const f)

-- | 'map' whose function is also given the key.
mapWithKey :: (Key -> a -> b) -> IntMap a -> IntMap b
{-# INLINE mapWithKey #-}
mapWithKey f = mapUsing Strict f

-- | 'mapWithKey' with effects, in the order of the keys.
traverseWithKey :: Applicative t => (Key -> a -> t b) -> IntMap a -> t (IntMap b)
{-# INLINE traverseWithKey #-}
traverseWithKey f = traverseUsing Strict f

-- | 'mapMaybeWithKey' with effects, in the order of the keys.
traverseMaybeWithKey :: Applicative f => (Key -> a -> f (Maybe b)) -> IntMap a -> f (IntMap b)
traverseMaybeWithKey f = traverseMaybeAll (\k -> fmap forced . f k)

-- | Maps with a state that passes from the least key.
mapAccum :: (s -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccum step = mapAccumWithKey (\s _ -> step s)

-- | 'mapAccum' whose function is also given the key; and the same from the greatest key.
mapAccumWithKey, mapAccumRWithKey :: (s -> Key -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccumWithKey = mapAccumUsing Strict
mapAccumRWithKey = mapAccumRUsing Strict

-- | Changes the keys, and combines the values where several become one.
mapKeysWith :: (a -> a -> a) -> (Key -> Key) -> IntMap a -> IntMap a
mapKeysWith combine f entries = fromListWith combine [(f k, x) | (k, x) <- toAscList entries]

-- | Changes or removes every value.
mapMaybe :: (a -> Maybe b) -> IntMap a -> IntMap b
mapMaybe f = mapMaybeWithKey (const f)

-- | 'mapMaybe' whose function is also given the key.
mapMaybeWithKey :: (Key -> a -> Maybe b) -> IntMap a -> IntMap b
mapMaybeWithKey f = mapMaybeAll (\k -> forced . f k)

-- | Changes every value, and separates the 'Left' results from the 'Right' ones.
mapEither :: (a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEither f = mapEitherWithKey (const f)

-- | 'mapEither' whose function is also given the key.
mapEitherWithKey :: (Key -> a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEitherWithKey f = mapEitherAll (\k -> forcedEither . f k)

-- * From sets and lists

-- | The value of a function at each key of a set.
fromSet :: (Key -> a) -> IntSet -> IntMap a
fromSet = fromSetUsing Strict

-- | The map of some entries. The last for a key counts.
fromList :: [(Key, a)] -> IntMap a
fromList = fromListUsing Strict

-- | 'fromList' that combines each later value for a key with what there is.
fromListWith :: (a -> a -> a) -> [(Key, a)] -> IntMap a
{-# INLINE fromListWith #-}
fromListWith combine = Foldable.foldl' (\entries (k, x) -> insertWith combine k x entries) empty

-- | 'fromListWith' whose function is also given the key.
fromListWithKey :: (Key -> a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWithKey combine = Foldable.foldl' (\entries (k, x) -> insertWithKey combine k x entries) empty

-- | 'fromList' in linear time, for keys that must ascend.
fromAscList :: [(Key, a)] -> IntMap a
fromAscList = fromAscListWith const

-- | 'fromListWith' for such keys.
fromAscListWith :: (a -> a -> a) -> [(Key, a)] -> IntMap a
fromAscListWith combine = fromAscListWithKey (const combine)

-- | 'fromListWithKey' for such keys.
fromAscListWithKey :: (Key -> a -> a -> a) -> [(Key, a)] -> IntMap a
fromAscListWithKey combine = fromDistinctAscList . combineRuns Strict combine

-- | 'fromList' for such keys, of which no two may be equal.
fromDistinctAscList :: [(Key, a)] -> IntMap a
fromDistinctAscList = fromDistinctAscListUsing Strict
