-- | Operations on lists. Those that make sense for any @Foldable@ or @Traversable@ have that type.
module Data.List (module Data.OldList, module Data.Foldable, module Data.Traversable) where

import Data.Foldable
  ( all, and, any, concat, concatMap, elem, find, foldl, foldl', foldl1, foldr, foldr1, length, maximum
  , maximumBy, minimum, minimumBy, notElem, null, or, product, sum
  )
import Data.OldList hiding
  ( List, all, and, any, augment, build, concat, concatMap, elem, errorEmptyList, find, foldl, foldl', foldl1
  , foldr, foldr', foldr1, length, mapAccumL, mapAccumR, maximum, maximumBy, minimum, minimumBy, notElem
  , null, or, product, sum
  )
import Data.Traversable (mapAccumL, mapAccumR)
