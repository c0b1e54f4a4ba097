-- | Merging two maps by tactics, which evaluate the values that they make.
module Data.IntMap.Merge.Strict
  ( WhenMissing, WhenMatched, SimpleWhenMissing, SimpleWhenMatched, merge, mergeA, runWhenMissing, runWhenMatched
  , dropMissing, preserveMissing, filterMissing, filterAMissing
  , mapMissing, mapMaybeMissing, traverseMissing, traverseMaybeMissing, mapWhenMissing, zipWithMatched
  , zipWithMaybeMatched, zipWithAMatched, zipWithMaybeAMatched, mapWhenMatched
  ) where

import Data.Containers.Strictness (forced)
import Data.IntMap.Strict (Key, map, mapMaybeWithKey, mapWithKey, traverseMaybeWithKey, traverseWithKey)
import Data.IntMap.Merge.Tactics
import Prelude hiding (map)

-- | Maps each value.
mapMissing :: Applicative f => (Key -> x -> y) -> WhenMissing f x y
mapMissing f = WhenMissing (pure . mapWithKey f) (\k x -> pure (Just $! f k x))

-- | Maps or drops each value.
mapMaybeMissing :: Applicative f => (Key -> x -> Maybe y) -> WhenMissing f x y
mapMaybeMissing f = WhenMissing (pure . mapMaybeWithKey f) (\k x -> pure (forced (f k x)))

-- | Maps each value, with effects.
traverseMissing :: Applicative f => (Key -> x -> f y) -> WhenMissing f x y
traverseMissing f = WhenMissing (traverseWithKey f) (\k x -> (Just $!) <$> f k x)

-- | Maps or drops each value, with effects.
traverseMaybeMissing :: Applicative f => (Key -> x -> f (Maybe y)) -> WhenMissing f x y
traverseMaybeMissing f = WhenMissing (traverseMaybeWithKey f) (\k -> fmap forced . f k)

-- | Applies a function to the results of a tactic.
mapWhenMissing :: Functor f => (a -> b) -> WhenMissing f x a -> WhenMissing f x b
mapWhenMissing f tactic =
  WhenMissing (fmap (map f) . missingSubtree tactic) (\k -> fmap (forced . fmap f) . missingKey tactic k)

-- | Combines the two values.
zipWithMatched :: Applicative f => (Key -> x -> y -> z) -> WhenMatched f x y z
zipWithMatched f = zipWithMaybeMatched (\k x y -> Just (f k x y))

-- | Combines or drops the two values.
zipWithMaybeMatched :: Applicative f => (Key -> x -> y -> Maybe z) -> WhenMatched f x y z
zipWithMaybeMatched f = zipWithMaybeAMatched (\k x y -> pure (f k x y))

-- | Combines the two values, with effects.
zipWithAMatched :: Applicative f => (Key -> x -> y -> f z) -> WhenMatched f x y z
zipWithAMatched f = zipWithMaybeAMatched (\k x y -> Just <$> f k x y)

-- | Combines or drops the two values, with effects.
zipWithMaybeAMatched :: Applicative f => (Key -> x -> y -> f (Maybe z)) -> WhenMatched f x y z
zipWithMaybeAMatched f = WhenMatched (\k x y -> forced <$> f k x y)

-- | Applies a function to the results of a tactic.
mapWhenMatched :: Functor f => (a -> b) -> WhenMatched f x y a -> WhenMatched f x y b
mapWhenMatched f tactic = WhenMatched (\k x y -> forced . fmap f <$> runWhenMatched tactic k x y)
