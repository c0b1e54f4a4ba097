-- | Combining the entries of a sorted list that have equal keys.
module Data.Containers.Runs (combineRuns) where

import Data.Containers.Strictness
import Prelude

-- | The function is given the key, a later value, and the combination of the earlier ones.
combineRuns :: Eq k => Strictness -> (k -> a -> a -> a) -> [(k, a)] -> [(k, a)]
combineRuns _ _ [] = []
combineRuns strictness combine (first : others) = go first others
  where
    go (k, x) ((j, y) : rest) | j == k = hold strictness (combine j y x) (\held -> go (j, held) rest)
    go entry (next : rest) = entry : go next rest
    go entry [] = [entry]
