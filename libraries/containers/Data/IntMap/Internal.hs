-- | Maps from integers with their representation.
module Data.IntMap.Internal
  ( IntMap (..), Prefix, Mask, bin, module Data.IntMap.Lazy, module Data.IntMap.Merge.Lazy
  ) where

import Data.IntMap.Lazy hiding (IntMap)
import Data.IntMap.Merge.Lazy
import Data.IntMap.Tree (IntMap (..), bin)
import Data.IntSet.Prefix
