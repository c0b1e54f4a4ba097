-- | Sets with their representation.
module Data.Set.Internal (Set (..), Size, bin, balanced, link, merge, module Data.Set) where

import Data.Set hiding (Set)
import Data.Set.Tree
