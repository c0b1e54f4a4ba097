-- | The types of merge tactics, the merge itself, and the tactics that make no new values.
module Data.IntMap.Merge.Tactics
  ( WhenMissing (..), WhenMatched (..), SimpleWhenMissing, SimpleWhenMatched, merge, mergeA
  , runWhenMissing, runWhenMatched, dropMissing, preserveMissing, filterMissing, filterAMissing
  ) where

import Data.Functor.Identity
import Data.IntMap.Tree
import Data.IntMap.Update
import Data.IntSet.Prefix (Key)
import Prelude

-- | What to do with a key that is in only one map: with a whole subtree of such keys, and with one.
data WhenMissing f x y = WhenMissing
  { missingSubtree :: IntMap x -> f (IntMap y)
  , missingKey :: Key -> x -> f (Maybe y)
  }

-- | What to do with a key that is in both maps.
newtype WhenMatched f x y z = WhenMatched (Key -> x -> y -> f (Maybe z))

-- | A 'WhenMissing' with no effects.
type SimpleWhenMissing = WhenMissing Identity

-- | A 'WhenMatched' with no effects.
type SimpleWhenMatched = WhenMatched Identity

instance Monad f => Functor (WhenMissing f x) where
  fmap f (WhenMissing subtree key) = WhenMissing (fmap (fmap f) . subtree) (\name -> fmap (fmap f) . key name)

instance Functor f => Functor (WhenMatched f x y) where
  fmap f (WhenMatched both) = WhenMatched (\name x y -> fmap f <$> both name x y)

-- | Applies a tactic to one key.
runWhenMissing :: WhenMissing f x y -> Key -> x -> f (Maybe y)
runWhenMissing = missingKey

-- | Applies a tactic to one key.
runWhenMatched :: WhenMatched f x y z -> Key -> x -> y -> f (Maybe z)
runWhenMatched (WhenMatched both) = both

-- | Drops the entries.
dropMissing :: Applicative f => WhenMissing f x y
dropMissing = WhenMissing (\_ -> pure empty) (\_ _ -> pure Nothing)

-- | Keeps the entries.
preserveMissing :: Applicative f => WhenMissing f x x
preserveMissing = WhenMissing pure (\_ -> pure . Just)

-- | Keeps the entries that satisfy a predicate.
filterMissing :: Applicative f => (Key -> x -> Bool) -> WhenMissing f x x
filterMissing wanted = filterAMissing (\name x -> pure (wanted name x))

-- | 'filterMissing' with effects.
filterAMissing :: Applicative f => (Key -> x -> f Bool) -> WhenMissing f x x
filterAMissing wanted = WhenMissing (traverseMaybeAll decide) decide
  where
    decide name x = (\keep -> if keep then Just x else Nothing) <$> wanted name x

-- | Merges two maps, given tactics for the keys of only the first, of only the second, and of both.
merge
  :: SimpleWhenMissing a c -> SimpleWhenMissing b c -> SimpleWhenMatched a b c
  -> IntMap a -> IntMap b -> IntMap c
{-# INLINE merge #-}
merge first second both a b = runIdentity (mergeA first second both a b)

-- | 'merge' with effects, in the order of the keys.
mergeA
  :: Applicative f => WhenMissing f a c -> WhenMissing f b c -> WhenMatched f a b c
  -> IntMap a -> IntMap b -> f (IntMap c)
{-# INLINE mergeA #-}
mergeA first second (WhenMatched both) =
  mergeAllWith binA (\key x y -> maybe Nil (Tip key) <$> both key x y) (missingSubtree first) (missingSubtree second)

-- | The tactic that treats each key by itself.
eachKey :: Applicative f => (Key -> x -> f (Maybe y)) -> WhenMissing f x y
eachKey f = WhenMissing (traverseMaybeAll f) f

instance Monad f => Applicative (WhenMissing f x) where
  pure y = eachKey (\_ _ -> pure (Just y))
  f <*> g = f >>= (<$> g)

instance Monad f => Monad (WhenMissing f x) where
  tactic >>= next = eachKey $ \name x ->
    missingKey tactic name x >>= maybe (pure Nothing) (\y -> missingKey (next y) name x)

instance Monad f => Applicative (WhenMatched f x y) where
  pure z = WhenMatched (\_ _ _ -> pure (Just z))
  f <*> g = f >>= (<$> g)

instance Monad f => Monad (WhenMatched f x y) where
  tactic >>= next = WhenMatched $ \name x y ->
    runWhenMatched tactic name x y >>= maybe (pure Nothing) (\z -> runWhenMatched (next z) name x y)
