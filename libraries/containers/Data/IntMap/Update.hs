-- | The algorithms that put new values in a map of integers. See Note [One algorithm for both interfaces].
module Data.IntMap.Update
  ( singletonUsing, insertUsing, adjustUsing, unionUsing, intersectionUsing, mapAccumUsing, mapAccumRUsing
  , fromSetUsing, alterAt, mapMaybeAll, traverseMaybeAll, mapEitherAll, updateLeast, updateGreatest, binA
  ) where

import Data.Containers.Strictness
import Data.IntMap.Tree
import Data.IntSet.Prefix
import Data.IntSet.Tree (IntSet)
import Data.IntSet.Tree qualified as IntSet
import Prelude

-- | @singleton@.
singletonUsing :: Strictness -> Key -> a -> IntMap a
{-# INLINE singletonUsing #-}
singletonUsing strictness k x = hold strictness x (Tip k)

-- | @insertWithKey@.
insertUsing :: Strictness -> (Key -> a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
{-# INLINE insertUsing #-}
insertUsing strictness combine !k x = go
  where
    go entries@(Bin p m l r)
      | isOutside k p m = beside p entries
      | otherwise = if goesLeft k m then Bin p m (go l) r else Bin p m l (go r)
    go entries@(Tip j y) = if j == k then singletonUsing strictness k (combine k x y) else beside j entries
    go Nil = singletonUsing strictness k x
    beside = branch Bin k (singletonUsing strictness k x)

-- | @adjustWithKey@.
adjustUsing :: Strictness -> (Key -> a -> a) -> Key -> IntMap a -> IntMap a
{-# INLINE adjustUsing #-}
adjustUsing strictness f !k = go
  where
    go (Bin p m l r) = if goesLeft k m then Bin p m (go l) r else Bin p m l (go r)
    go (Tip j x) | j == k = singletonUsing strictness k (f k x)
    go other = other

-- | Adds, changes or removes the entry for a key, given what to do if it is absent and if it is present.
alterAt :: Maybe a -> (Key -> a -> Maybe a) -> Key -> IntMap a -> IntMap a
{-# INLINE alterAt #-}
alterAt absent present !k = go
  where
    go (Bin p m l r) | not (isOutside k p m) = if goesLeft k m then bin p m (go l) r else bin p m l (go r)
    go (Tip j x) | j == k = maybe Nil (Tip k) (present k x)
    go other = maybe other (\x -> insert k x other) absent

-- | @unionWithKey@.
unionUsing :: Strictness -> (Key -> a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
{-# INLINE unionUsing #-}
unionUsing strictness combine = mergeAllWith Bin (\k x y -> singletonUsing strictness k (combine k x y)) id id

-- | @intersectionWithKey@.
intersectionUsing :: Strictness -> (Key -> a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
{-# INLINE intersectionUsing #-}
intersectionUsing strictness combine =
  mergeAllWith bin (\k x y -> singletonUsing strictness k (combine k x y)) (const Nil) (const Nil)

-- | @mapAccumWithKey@, and @mapAccumRWithKey@.
mapAccumUsing, mapAccumRUsing :: Strictness -> (s -> Key -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccumUsing = accumulate (>= 0)
mapAccumRUsing = accumulate (< 0)

accumulate :: (Mask -> Bool) -> Strictness -> (s -> Key -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
accumulate startsLeft strictness step = go
  where
    go s (Bin p m l r)
      | startsLeft m = let (s1, l') = go s l; (s2, r') = go s1 r in hold strictness (Bin p m l' r') (s2,)
      | otherwise = let (s1, r') = go s r; (s2, l') = go s1 l in hold strictness (Bin p m l' r') (s2,)
    go s (Tip k x) = let (s1, y) = step s k x in hold strictness y (\held -> (s1, Tip k held))
    go s Nil = (s, Nil)

-- | @fromSet@.
fromSetUsing :: Strictness -> (Key -> a) -> IntSet -> IntMap a
fromSetUsing strictness f set = fromDistinctAscListUsing strictness [(k, f k) | k <- IntSet.toAscList set]

-- | @mapMaybeWithKey@.
mapMaybeAll :: (Key -> a -> Maybe b) -> IntMap a -> IntMap b
{-# INLINE mapMaybeAll #-}
mapMaybeAll f = go
  where
    go (Bin p m l r) = bin p m (go l) (go r)
    go (Tip k x) = maybe Nil (Tip k) (f k x)
    go Nil = Nil

-- | 'bin' with effects, of which those for the smaller keys come first.
binA :: Applicative f => Prefix -> Mask -> f (IntMap a) -> f (IntMap a) -> f (IntMap a)
{-# INLINE binA #-}
binA p m = inOrder m (liftA2 (inOrder m (bin p m)))

-- | @traverseMaybeWithKey@.
traverseMaybeAll :: Applicative f => (Key -> a -> f (Maybe b)) -> IntMap a -> f (IntMap b)
traverseMaybeAll f (Bin p m l r) = binA p m (traverseMaybeAll f l) (traverseMaybeAll f r)
traverseMaybeAll f (Tip k x) = maybe Nil (Tip k) <$> f k x
traverseMaybeAll _ Nil = pure Nil

-- | @mapEitherWithKey@.
mapEitherAll :: (Key -> a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEitherAll f (Bin p m l r) = case (mapEitherAll f l, mapEitherAll f r) of
  ((l1, l2), (r1, r2)) -> let !lefts = bin p m l1 r1; !rights = bin p m l2 r2 in (lefts, rights)
mapEitherAll f (Tip k x) = either (\y -> (Tip k y, Nil)) (\z -> (Nil, Tip k z)) (f k x)
mapEitherAll _ Nil = (Nil, Nil)

-- | @updateMinWithKey@, and @updateMaxWithKey@.
updateLeast, updateGreatest :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateLeast f (Bin p m l r) = if m < 0 then bin p m l (updateLeast f r) else bin p m (updateLeast f l) r
updateLeast f leaf = mapMaybeAll f leaf
updateGreatest f (Bin p m l r) = if m < 0 then bin p m (updateGreatest f l) r else bin p m l (updateGreatest f r)
updateGreatest f leaf = mapMaybeAll f leaf
