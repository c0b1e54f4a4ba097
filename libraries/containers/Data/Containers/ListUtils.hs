-- | Removing duplicates from lists in O(n log n) time, lazily and keeping the order.
module Data.Containers.ListUtils (nubOrd, nubOrdOn, nubInt, nubIntOn) where

import Data.IntSet qualified as IntSet
import Data.Set qualified as Set
import Prelude

-- | Keeps the first of each set of equal elements.
nubOrd :: Ord a => [a] -> [a]
nubOrd = nubOrdOn id

-- | Keeps the first element with each key.
nubOrdOn :: Ord b => (a -> b) -> [a] -> [a]
nubOrdOn = nubWith Set.member Set.insert Set.empty

-- | 'nubOrd' for integers.
nubInt :: [Int] -> [Int]
nubInt = nubIntOn id

-- | 'nubOrdOn' for integer keys.
nubIntOn :: (a -> Int) -> [a] -> [a]
nubIntOn = nubWith IntSet.member IntSet.insert IntSet.empty

nubWith :: (k -> set -> Bool) -> (k -> set -> set) -> set -> (a -> k) -> [a] -> [a]
{-# INLINE nubWith #-}
nubWith member insert none key = go none
  where
    go _ [] = []
    go !seen (x : xs) = let !k = key x in if member k seen then go seen xs else x : go (insert k seen) xs
