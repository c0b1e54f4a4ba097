-- | Merging two maps by tactics, which evaluate the values that they make.
module Data.Map.Merge.Strict
  ( WhenMissing, WhenMatched, SimpleWhenMissing, SimpleWhenMatched, merge, mergeA, runWhenMissing, runWhenMatched
  , dropMissing, preserveMissing, filterMissing, filterAMissing
  , mapMissing, mapMaybeMissing, traverseMissing, traverseMaybeMissing, mapWhenMissing, preserveMissing'
  , zipWithMatched, zipWithMaybeMatched, zipWithAMatched, zipWithMaybeAMatched, mapWhenMatched
  ) where

import Data.Containers.Strictness (forced)
import Data.Map.Strict (map, mapMaybeWithKey, mapWithKey, traverseMaybeWithKey, traverseWithKey)
import Data.Map.Merge.Tactics
import Prelude hiding (map)

-- | Maps each value.
mapMissing :: Applicative f => (k -> x -> y) -> WhenMissing f k x y
mapMissing f = WhenMissing (pure . mapWithKey f) (\k x -> pure (Just $! f k x))

-- | Maps or drops each value.
mapMaybeMissing :: Applicative f => (k -> x -> Maybe y) -> WhenMissing f k x y
mapMaybeMissing f = WhenMissing (pure . mapMaybeWithKey f) (\k x -> pure (forced (f k x)))

-- | Maps each value, with effects.
traverseMissing :: Applicative f => (k -> x -> f y) -> WhenMissing f k x y
traverseMissing f = WhenMissing (traverseWithKey f) (\k x -> (Just $!) <$> f k x)

-- | Maps or drops each value, with effects.
traverseMaybeMissing :: Applicative f => (k -> x -> f (Maybe y)) -> WhenMissing f k x y
traverseMaybeMissing f = WhenMissing (traverseMaybeWithKey f) (\k -> fmap forced . f k)

-- | Applies a function to the results of a tactic.
mapWhenMissing :: Functor f => (a -> b) -> WhenMissing f k x a -> WhenMissing f k x b
mapWhenMissing f tactic =
  WhenMissing (fmap (map f) . missingSubtree tactic) (\k -> fmap (forced . fmap f) . missingKey tactic k)

-- | Keeps each value, evaluated.
preserveMissing' :: Applicative f => WhenMissing f k x x
preserveMissing' = mapMissing (const id)

-- | Combines the two values.
zipWithMatched :: Applicative f => (k -> x -> y -> z) -> WhenMatched f k x y z
zipWithMatched f = zipWithMaybeMatched (\k x y -> Just (f k x y))

-- | Combines or drops the two values.
zipWithMaybeMatched :: Applicative f => (k -> x -> y -> Maybe z) -> WhenMatched f k x y z
zipWithMaybeMatched f = zipWithMaybeAMatched (\k x y -> pure (f k x y))

-- | Combines the two values, with effects.
zipWithAMatched :: Applicative f => (k -> x -> y -> f z) -> WhenMatched f k x y z
zipWithAMatched f = zipWithMaybeAMatched (\k x y -> Just <$> f k x y)

-- | Combines or drops the two values, with effects.
zipWithMaybeAMatched :: Applicative f => (k -> x -> y -> f (Maybe z)) -> WhenMatched f k x y z
zipWithMaybeAMatched f = WhenMatched (\k x y -> forced <$> f k x y)

-- | Applies a function to the results of a tactic.
mapWhenMatched :: Functor f => (a -> b) -> WhenMatched f k x y a -> WhenMatched f k x y b
mapWhenMatched f tactic = WhenMatched (\k x y -> forced . fmap f <$> runWhenMatched tactic k x y)
