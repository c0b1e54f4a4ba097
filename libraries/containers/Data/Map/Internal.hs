-- | Maps with their representation.
module Data.Map.Internal
  ( Map (..), Size, bin, balance, balanceL, balanceR, link, link2, glue, module Data.Map.Lazy
  , module Data.Map.Merge.Lazy
  ) where

import Data.Map.Lazy hiding (Map)
import Data.Map.Merge.Lazy
import Data.Map.Tree (Map (..), Size, balance, balanceL, balanceR, bin, glue, link, link2)
