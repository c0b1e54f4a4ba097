-- | The algorithms that put new values in a map. See Note [One algorithm for both interfaces].
module Data.Map.Update
  ( singletonUsing, insertUsing, adjustUsing, unionUsing, intersectionUsing, mapAccumUsing, mapAccumRUsing
  , fromSetUsing, fromArgSetUsing, alterAt, mapMaybeAll, traverseMaybeAll, mapEitherAll, mergeAll
  , updateLeast, updateGreatest, updatePosition, linkMaybe
  ) where

import Data.Containers.Strictness
import Data.Map.Tree
import Data.Semigroup (Arg (..))
import Data.Set.Tree (Set)
import Data.Set.Tree qualified as Set
import GHC.Base (liftA3)
import Prelude

-- | @singleton@.
singletonUsing :: Strictness -> k -> a -> Map k a
{-# INLINE singletonUsing #-}
singletonUsing strictness k x = hold strictness x (\held -> Bin 1 k held Tip Tip)

-- | @insertWithKey@.
insertUsing :: Ord k => Strictness -> (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
{-# INLINE insertUsing #-}
insertUsing strictness combine !k x = go
  where
    go Tip = singletonUsing strictness k x
    go (Bin n j y l r) = case compare k j of
      LT -> balanceL j y (go l) r
      GT -> balanceR j y l (go r)
      EQ -> hold strictness (combine k x y) (\held -> Bin n k held l r)

-- | @adjustWithKey@.
adjustUsing :: Ord k => Strictness -> (k -> a -> a) -> k -> Map k a -> Map k a
{-# INLINE adjustUsing #-}
adjustUsing strictness f !k = go
  where
    go Tip = Tip
    go (Bin n j y l r) = case compare k j of
      LT -> Bin n j y (go l) r
      GT -> Bin n j y l (go r)
      EQ -> hold strictness (f j y) (\held -> Bin n j held l r)

-- | Adds, changes or removes the entry for a key, given what to do if it is absent and if it is present.
alterAt :: Ord k => Maybe a -> (k -> a -> Maybe a) -> k -> Map k a -> Map k a
{-# INLINE alterAt #-}
alterAt absent present !k = go
  where
    go Tip = maybe Tip (singletonUsing Lazy k) absent
    go (Bin n j y l r) = case compare k j of
      LT -> balance j y (go l) r
      GT -> balance j y l (go r)
      EQ -> maybe (glue l r) (\z -> Bin n j z l r) (present j y)

-- | @unionWithKey@.
unionUsing :: Ord k => Strictness -> (k -> a -> a -> a) -> Map k a -> Map k a -> Map k a
{-# INLINE unionUsing #-}
unionUsing strictness combine = mergeAll (\k x y -> hold strictness (combine k x y) Just) id id

-- | @intersectionWithKey@.
intersectionUsing :: Ord k => Strictness -> (k -> a -> b -> c) -> Map k a -> Map k b -> Map k c
{-# INLINE intersectionUsing #-}
intersectionUsing strictness combine = mergeAll (\k x y -> hold strictness (combine k x y) Just) (const Tip) (const Tip)

-- | 'link' for an entry that may be absent.
linkMaybe :: k -> Maybe a -> Map k a -> Map k a -> Map k a
{-# INLINE linkMaybe #-}
linkMaybe k = maybe link2 (link k)

-- | @mergeWithKey@.
mergeAll
  :: Ord k => (k -> a -> b -> Maybe c) -> (Map k a -> Map k c) -> (Map k b -> Map k c) -> Map k a -> Map k b -> Map k c
{-# INLINE mergeAll #-}
mergeAll both onlyFirst onlySecond = go
  where
    go Tip Tip = Tip
    go Tip second = onlySecond second
    go first Tip = onlyFirst first
    go (Bin _ k x l r) second = case splitLookup k second of
      (below, found, above) ->
        let !l' = go l below; !r' = go r above
         in linkMaybe k (maybe (root (onlyFirst (Bin 1 k x Tip Tip))) (both k x) found) l' r'
    root Tip = Nothing
    root (Bin _ _ y _ _) = Just y

-- | @mapAccumWithKey@, and @mapAccumRWithKey@.
mapAccumUsing, mapAccumRUsing :: Strictness -> (s -> k -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
{-# INLINE mapAccumUsing #-}
mapAccumUsing strictness step = go
  where
    go s Tip = (s, Tip)
    go s (Bin n k x l r) =
      let (s1, l') = go s l; (s2, y) = step s1 k x; (s3, r') = go s2 r
       in hold strictness y (\held -> (s3, Bin n k held l' r'))
{-# INLINE mapAccumRUsing #-}
mapAccumRUsing strictness step = go
  where
    go s Tip = (s, Tip)
    go s (Bin n k x l r) =
      let (s1, r') = go s r; (s2, y) = step s1 k x; (s3, l') = go s2 l
       in hold strictness y (\held -> (s3, Bin n k held l' r'))

-- | @fromSet@.
fromSetUsing :: Strictness -> (k -> a) -> Set k -> Map k a
{-# INLINE fromSetUsing #-}
fromSetUsing strictness f = go
  where
    go Set.Tip = Tip
    go (Set.Bin n k l r) = hold strictness (f k) (\x -> Bin n k x (go l) (go r))

-- | @fromArgSet@.
fromArgSetUsing :: Strictness -> Set (Arg k a) -> Map k a
fromArgSetUsing _ Set.Tip = Tip
fromArgSetUsing strictness (Set.Bin n (Arg k x) l r) =
  hold strictness x (\held -> Bin n k held (fromArgSetUsing strictness l) (fromArgSetUsing strictness r))

-- | @mapMaybeWithKey@.
mapMaybeAll :: (k -> a -> Maybe b) -> Map k a -> Map k b
{-# INLINE mapMaybeAll #-}
mapMaybeAll f = go
  where
    go Tip = Tip
    go (Bin _ k x l r) = linkMaybe k (f k x) (go l) (go r)

-- | @traverseMaybeWithKey@.
traverseMaybeAll :: Applicative f => (k -> a -> f (Maybe b)) -> Map k a -> f (Map k b)
traverseMaybeAll f = go
  where
    go Tip = pure Tip
    go (Bin 1 k x _ _) = maybe Tip (singletonUsing Lazy k) <$> f k x
    go (Bin _ k x l r) = liftA3 (\l' y r' -> linkMaybe k y l' r') (go l) (f k x) (go r)

-- | @mapEitherWithKey@.
mapEitherAll :: (k -> a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEitherAll _ Tip = (Tip, Tip)
mapEitherAll f (Bin _ k x l r) = case (mapEitherAll f l, mapEitherAll f r) of
  ((l1, l2), (r1, r2)) -> case f k x of
    Left y -> let !lefts = link k y l1 r1; !rights = link2 l2 r2 in (lefts, rights)
    Right z -> let !lefts = link2 l1 r1; !rights = link k z l2 r2 in (lefts, rights)

-- | @updateMinWithKey@, and @updateMaxWithKey@.
updateLeast, updateGreatest :: (k -> a -> Maybe a) -> Map k a -> Map k a
updateLeast f entries = if size entries == 0 then Tip else updatePosition f 0 entries
updateGreatest f entries = if size entries == 0 then Tip else updatePosition f (size entries - 1) entries

-- | @updateAt@.
updatePosition :: (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updatePosition _ !_ Tip = error "Map.updateAt: index out of range"
updatePosition f index (Bin n k x l r) = case compare index (size l) of
  LT -> balanceR k x (updatePosition f index l) r
  GT -> balanceL k x l (updatePosition f (index - size l - 1) r)
  EQ -> maybe (glue l r) (\y -> Bin n k y l r) (f k x)
