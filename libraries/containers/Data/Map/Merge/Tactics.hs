-- | The types of merge tactics, the merge itself, and the tactics that make no new values.
module Data.Map.Merge.Tactics
  ( WhenMissing (..), WhenMatched (..), SimpleWhenMissing, SimpleWhenMatched, merge, mergeA
  , runWhenMissing, runWhenMatched, dropMissing, preserveMissing, filterMissing, filterAMissing
  ) where

import Data.Functor.Identity
import Data.Map.Tree
import Data.Map.Update
import GHC.Base (liftA3)
import Prelude

-- | What to do with a key that is in only one map: with a whole subtree of such keys, and with one.
data WhenMissing f k x y = WhenMissing
  { missingSubtree :: Map k x -> f (Map k y)
  , missingKey :: k -> x -> f (Maybe y)
  }

-- | What to do with a key that is in both maps.
newtype WhenMatched f k x y z = WhenMatched (k -> x -> y -> f (Maybe z))

-- | A 'WhenMissing' with no effects.
type SimpleWhenMissing = WhenMissing Identity

-- | A 'WhenMatched' with no effects.
type SimpleWhenMatched = WhenMatched Identity

instance Monad f => Functor (WhenMissing f k x) where
  fmap f (WhenMissing subtree key) = WhenMissing (fmap (fmap f) . subtree) (\name -> fmap (fmap f) . key name)

instance Functor f => Functor (WhenMatched f k x y) where
  fmap f (WhenMatched both) = WhenMatched (\name x y -> fmap f <$> both name x y)

-- | Applies a tactic to one key.
runWhenMissing :: WhenMissing f k x y -> k -> x -> f (Maybe y)
runWhenMissing = missingKey

-- | Applies a tactic to one key.
runWhenMatched :: WhenMatched f k x y z -> k -> x -> y -> f (Maybe z)
runWhenMatched (WhenMatched both) = both

-- | Drops the entries.
dropMissing :: Applicative f => WhenMissing f k x y
dropMissing = WhenMissing (\_ -> pure empty) (\_ _ -> pure Nothing)

-- | Keeps the entries.
preserveMissing :: Applicative f => WhenMissing f k x x
preserveMissing = WhenMissing pure (\_ -> pure . Just)

-- | Keeps the entries that satisfy a predicate.
filterMissing :: Applicative f => (k -> x -> Bool) -> WhenMissing f k x x
filterMissing wanted = filterAMissing (\name x -> pure (wanted name x))

-- | 'filterMissing' with effects.
filterAMissing :: Applicative f => (k -> x -> f Bool) -> WhenMissing f k x x
filterAMissing wanted = WhenMissing (traverseMaybeAll decide) decide
  where
    decide name x = (\keep -> if keep then Just x else Nothing) <$> wanted name x

-- | Merges two maps, given tactics for the keys of only the first, of only the second, and of both.
merge
  :: Ord k => SimpleWhenMissing k a c -> SimpleWhenMissing k b c -> SimpleWhenMatched k a b c
  -> Map k a -> Map k b -> Map k c
{-# INLINE merge #-}
merge first second both a b = runIdentity (mergeA first second both a b)

-- | 'merge' with effects, in the order of the keys.
mergeA
  :: (Applicative f, Ord k) => WhenMissing f k a c -> WhenMissing f k b c -> WhenMatched f k a b c
  -> Map k a -> Map k b -> f (Map k c)
{-# INLINE mergeA #-}
mergeA first second (WhenMatched both) = go
  where
    go a Tip = missingSubtree first a
    go Tip b = missingSubtree second b
    go (Bin _ k x l r) b = case splitLookup k b of
      (below, found, above) ->
        liftA3 (\l' y -> linkMaybe k y l') (go l below) (maybe (missingKey first k x) (both k x) found) (go r above)

-- | The tactic that treats each key by itself.
eachKey :: Applicative f => (k -> x -> f (Maybe y)) -> WhenMissing f k x y
eachKey f = WhenMissing (traverseMaybeAll f) f

instance Monad f => Applicative (WhenMissing f k x) where
  pure y = eachKey (\_ _ -> pure (Just y))
  f <*> g = f >>= (<$> g)

instance Monad f => Monad (WhenMissing f k x) where
  tactic >>= next = eachKey $ \name x ->
    missingKey tactic name x >>= maybe (pure Nothing) (\y -> missingKey (next y) name x)

instance Monad f => Applicative (WhenMatched f k x y) where
  pure z = WhenMatched (\_ _ _ -> pure (Just z))
  f <*> g = f >>= (<$> g)

instance Monad f => Monad (WhenMatched f k x y) where
  tactic >>= next = WhenMatched $ \name x y ->
    runWhenMatched tactic name x y >>= maybe (pure Nothing) (\z -> runWhenMatched (next z) name x y)
