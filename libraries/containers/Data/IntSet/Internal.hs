-- | Sets of integers with their representation.
module Data.IntSet.Internal (IntSet (..), Prefix, Mask, BitMap, module Data.IntSet) where

import Data.IntSet hiding (IntSet)
import Data.IntSet.Prefix
import Data.IntSet.Tree
