-- | Merging two maps by tactics, which leave the values that they make unevaluated.
module Data.Map.Merge.Lazy
  ( WhenMissing, WhenMatched, SimpleWhenMissing, SimpleWhenMatched, merge, mergeA, runWhenMissing, runWhenMatched
  , dropMissing, preserveMissing, filterMissing, filterAMissing
  , mapMissing, mapMaybeMissing, traverseMissing, traverseMaybeMissing, mapWhenMissing, lmapWhenMissing
  , contramapFirstWhenMatched, contramapSecondWhenMatched, zipWithMatched, zipWithMaybeMatched, zipWithAMatched
  , zipWithMaybeAMatched, mapWhenMatched
  ) where

import Data.Map.Lazy (map, mapMaybeWithKey, mapWithKey, traverseMaybeWithKey, traverseWithKey)
import Data.Map.Merge.Tactics
import Prelude hiding (map)

-- | Maps each value.
mapMissing :: Applicative f => (k -> x -> y) -> WhenMissing f k x y
mapMissing f = WhenMissing (pure . mapWithKey f) (\k x -> pure (Just (f k x)))

-- | Maps or drops each value.
mapMaybeMissing :: Applicative f => (k -> x -> Maybe y) -> WhenMissing f k x y
mapMaybeMissing f = WhenMissing (pure . mapMaybeWithKey f) (\k x -> pure (f k x))

-- | Maps each value, with effects.
traverseMissing :: Applicative f => (k -> x -> f y) -> WhenMissing f k x y
traverseMissing f = WhenMissing (traverseWithKey f) (\k x -> Just <$> f k x)

-- | Maps or drops each value, with effects.
traverseMaybeMissing :: Applicative f => (k -> x -> f (Maybe y)) -> WhenMissing f k x y
traverseMaybeMissing f = WhenMissing (traverseMaybeWithKey f) f

-- | Applies a function to the results of a tactic.
mapWhenMissing :: (Applicative f, Monad f) => (a -> b) -> WhenMissing f k x a -> WhenMissing f k x b
mapWhenMissing f tactic =
  WhenMissing (fmap (map f) . missingSubtree tactic) (\k -> fmap (fmap f) . missingKey tactic k)

-- | Applies a function to the input of a tactic.
lmapWhenMissing :: (b -> a) -> WhenMissing f k a x -> WhenMissing f k b x
lmapWhenMissing f tactic = WhenMissing (missingSubtree tactic . map f) (\k -> missingKey tactic k . f)

-- | Applies a function to the first input of a tactic.
contramapFirstWhenMatched :: (b -> a) -> WhenMatched f k a y z -> WhenMatched f k b y z
contramapFirstWhenMatched f tactic = WhenMatched (\k -> runWhenMatched tactic k . f)

-- | Applies a function to the second input of a tactic.
contramapSecondWhenMatched :: (b -> a) -> WhenMatched f k x a z -> WhenMatched f k x b z
contramapSecondWhenMatched f tactic = WhenMatched (\k x -> runWhenMatched tactic k x . f)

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
zipWithMaybeAMatched :: (k -> x -> y -> f (Maybe z)) -> WhenMatched f k x y z
zipWithMaybeAMatched f = WhenMatched f

-- | Applies a function to the results of a tactic.
mapWhenMatched :: Functor f => (a -> b) -> WhenMatched f k x y a -> WhenMatched f k x y b
mapWhenMatched f tactic = WhenMatched (\k x y -> fmap f <$> runWhenMatched tactic k x y)
