-- | Finite maps with ordered keys, whose values are evaluated before they are stored.
-- An operation on one key takes logarithmic time.
module Data.Map.Strict
  ( module Data.Map.Common
  , singleton, findWithDefault, insert, insertWith, insertWithKey, insertLookupWithKey, adjust, adjustWithKey
  , update, updateWithKey, updateLookupWithKey, alter, alterF, updateMin, updateMax, updateMinWithKey
  , updateMaxWithKey, updateAt, unionWith, unionWithKey, unionsWith, intersectionWith, intersectionWithKey
  , differenceWith, differenceWithKey, mergeWithKey, map, mapWithKey, traverseWithKey, traverseMaybeWithKey
  , mapAccum, mapAccumWithKey, mapAccumRWithKey, mapKeysWith, mapMaybe, mapMaybeWithKey, mapEither
  , mapEitherWithKey, fromSet, fromArgSet, fromList, fromListWith, fromListWithKey, fromAscList, fromDescList
  , fromAscListWith, fromDescListWith, fromAscListWithKey, fromDescListWithKey, fromDistinctAscList
  , fromDistinctDescList
  ) where

import Data.Containers.Runs
import Data.Containers.Strictness
import Data.Foldable qualified as Foldable
import Data.Map.Common
import Data.Map.Tree (fromDistinctAscListUsing, fromListUsing, mapUsing, traverseUsing)
import Data.Map.Tree qualified as Tree
import Data.Map.Update
import Data.Maybe (fromMaybe)
import Data.Semigroup (Arg)
import Data.Set.Tree (Set)
import Prelude hiding (lookup, map)

-- | The map of one entry.
singleton :: k -> a -> Map k a
singleton = singletonUsing Strict

-- | The value at a key, or a default.
findWithDefault :: Ord k => a -> k -> Map k a -> a
findWithDefault absent k = fromMaybe absent . lookup k

-- * One entry

-- | Adds an entry, in the place of any with an equal key.
insert :: Ord k => k -> a -> Map k a -> Map k a
insert k !x = Tree.insert k x

-- | Adds an entry, or combines its value with the old one.
insertWith :: Ord k => (a -> a -> a) -> k -> a -> Map k a -> Map k a
{-# INLINE insertWith #-}
insertWith combine = insertUsing Strict (const combine)

-- | 'insertWith' whose function is also given the key.
insertWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWithKey = insertUsing Strict

-- | 'insertWithKey' that also gives the old value.
insertLookupWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> (Maybe a, Map k a)
insertLookupWithKey combine k x entries = (lookup k entries,) $! insertWithKey combine k x entries

-- | Changes any value at a key.
adjust :: Ord k => (a -> a) -> k -> Map k a -> Map k a
adjust f = adjustUsing Strict (const f)

-- | 'adjust' whose function is also given the key.
adjustWithKey :: Ord k => (k -> a -> a) -> k -> Map k a -> Map k a
adjustWithKey = adjustUsing Strict

-- | Changes or removes any value at a key.
update :: Ord k => (a -> Maybe a) -> k -> Map k a -> Map k a
update f = updateWithKey (const f)

-- | 'update' whose function is also given the key.
updateWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> Map k a
updateWithKey f = alterAt Nothing (\k -> forced . f k)

-- | 'updateWithKey' that also gives the new value, or the old one if that was removed.
updateLookupWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> (Maybe a, Map k a)
updateLookupWithKey f k entries = (maybe (lookup k entries) Just (lookup k changed), changed)
  where
    !changed = updateWithKey f k entries

-- | Adds, changes or removes the value at a key.
alter :: Ord k => (Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alter f = alterAt (forced (f Nothing)) (\_ -> forced . f . Just)

-- | 'alter' inside a functor.
alterF :: (Ord k, Functor f) => (Maybe a -> f (Maybe a)) -> k -> Map k a -> f (Map k a)
alterF f k entries = (\new -> alter (const new) k entries) <$> f (lookup k entries)

-- | Changes or removes the value at the least key, or at the greatest.
updateMin, updateMax :: (a -> Maybe a) -> Map k a -> Map k a
updateMin f = updateMinWithKey (const f)
updateMax f = updateMaxWithKey (const f)

-- | 'updateMin' and 'updateMax' whose function is also given the key.
updateMinWithKey, updateMaxWithKey :: (k -> a -> Maybe a) -> Map k a -> Map k a
updateMinWithKey f = updateLeast (\k -> forced . f k)
updateMaxWithKey f = updateGreatest (\k -> forced . f k)

-- | Changes or removes the value at a position.
updateAt :: (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updateAt f = updatePosition (\k -> forced . f k)

-- * Two maps

-- | The entries of either map, with the values combined where both have a key.
unionWith :: Ord k => (a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWith combine = unionUsing Strict (const combine)

-- | 'unionWith' whose function is also given the key.
unionWithKey :: Ord k => (k -> a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWithKey = unionUsing Strict

-- | 'unionWith' for any number of maps.
unionsWith :: (Foldable f, Ord k) => (a -> a -> a) -> f (Map k a) -> Map k a
unionsWith combine = Foldable.foldl' (unionWith combine) empty

-- | The combined values of the keys that are in both maps.
intersectionWith :: Ord k => (a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWith combine = intersectionUsing Strict (const combine)

-- | 'intersectionWith' whose function is also given the key.
intersectionWithKey :: Ord k => (k -> a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWithKey = intersectionUsing Strict

-- | The first map, with the values of keys that are also in the second changed or removed.
differenceWith :: Ord k => (a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWith combine = differenceWithKey (const combine)

-- | 'differenceWith' whose function is also given the key.
differenceWithKey :: Ord k => (k -> a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWithKey combine = mergeWithKey combine id (const empty)

-- | Combines two maps, given what to do with a key in both, and with parts of the first and of the second.
-- Those two functions must give a subset of the keys that they are given.
mergeWithKey
  :: Ord k => (k -> a -> b -> Maybe c) -> (Map k a -> Map k c) -> (Map k b -> Map k c) -> Map k a -> Map k b -> Map k c
{-# INLINE mergeWithKey #-}
mergeWithKey combine = mergeAll (\k x -> forced . combine k x)

-- * Every entry

-- | Applies a function to every value.
map :: (a -> b) -> Map k a -> Map k b
{-# INLINE map #-}
map f = mapUsing Strict (const f)

-- | 'map' whose function is also given the key.
mapWithKey :: (k -> a -> b) -> Map k a -> Map k b
{-# INLINE mapWithKey #-}
mapWithKey f = mapUsing Strict f

-- | 'mapWithKey' with effects, in the order of the keys.
traverseWithKey :: Applicative t => (k -> a -> t b) -> Map k a -> t (Map k b)
{-# INLINE traverseWithKey #-}
traverseWithKey f = traverseUsing Strict f

-- | 'mapMaybeWithKey' with effects, in the order of the keys.
traverseMaybeWithKey :: Applicative f => (k -> a -> f (Maybe b)) -> Map k a -> f (Map k b)
traverseMaybeWithKey f = traverseMaybeAll (\k -> fmap forced . f k)

-- | Maps with a state that passes from the least key.
mapAccum :: (s -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccum step = mapAccumWithKey (\s _ -> step s)

-- | 'mapAccum' whose function is also given the key; and the same from the greatest key.
mapAccumWithKey, mapAccumRWithKey :: (s -> k -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccumWithKey = mapAccumUsing Strict
mapAccumRWithKey = mapAccumRUsing Strict

-- | Changes the keys, and combines the values where several become one.
mapKeysWith :: Ord j => (a -> a -> a) -> (k -> j) -> Map k a -> Map j a
mapKeysWith combine f entries = fromListWith combine [(f k, x) | (k, x) <- toAscList entries]

-- | Changes or removes every value.
mapMaybe :: (a -> Maybe b) -> Map k a -> Map k b
mapMaybe f = mapMaybeWithKey (const f)

-- | 'mapMaybe' whose function is also given the key.
mapMaybeWithKey :: (k -> a -> Maybe b) -> Map k a -> Map k b
mapMaybeWithKey f = mapMaybeAll (\k -> forced . f k)

-- | Changes every value, and separates the 'Left' results from the 'Right' ones.
mapEither :: (a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEither f = mapEitherWithKey (const f)

-- | 'mapEither' whose function is also given the key.
mapEitherWithKey :: (k -> a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEitherWithKey f = mapEitherAll (\k -> forcedEither . f k)

-- * From sets and lists

-- | The value of a function at each key of a set.
fromSet :: (k -> a) -> Set k -> Map k a
fromSet = fromSetUsing Strict

-- | The inverse of 'argSet'.
fromArgSet :: Set (Arg k a) -> Map k a
fromArgSet = fromArgSetUsing Strict

-- | The map of some entries. The last for a key counts.
fromList :: Ord k => [(k, a)] -> Map k a
fromList = fromListUsing Strict

-- | 'fromList' that combines each later value for a key with what there is.
fromListWith :: Ord k => (a -> a -> a) -> [(k, a)] -> Map k a
{-# INLINE fromListWith #-}
fromListWith combine = Foldable.foldl' (\entries (k, x) -> insertWith combine k x entries) empty

-- | 'fromListWith' whose function is also given the key.
fromListWithKey :: Ord k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromListWithKey combine = Foldable.foldl' (\entries (k, x) -> insertWithKey combine k x entries) empty

-- | 'fromList' in linear time, for keys that must ascend, or descend.
fromAscList, fromDescList :: Eq k => [(k, a)] -> Map k a
fromAscList = fromAscListWith const
fromDescList = fromDescListWith const

-- | 'fromListWith' for such keys.
fromAscListWith, fromDescListWith :: Eq k => (a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWith combine = fromAscListWithKey (const combine)
fromDescListWith combine = fromDescListWithKey (const combine)

-- | 'fromListWithKey' for such keys.
fromAscListWithKey, fromDescListWithKey :: Eq k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWithKey combine = fromDistinctAscList . combineRuns Strict combine
fromDescListWithKey combine = fromDistinctDescList . combineRuns Strict combine

-- | 'fromList' for such keys, of which no two may be equal.
fromDistinctAscList, fromDistinctDescList :: [(k, a)] -> Map k a
fromDistinctAscList = fromDistinctAscListUsing Strict
fromDistinctDescList = fromDistinctAscList . reverse
