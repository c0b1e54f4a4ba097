-- | Natural numbers of any size.
module Numeric.Natural (Natural, minusNaturalMaybe) where

import GHC.Base
import GHC.Num

-- | The difference, unless it would be negative.
minusNaturalMaybe :: Natural -> Natural -> Maybe Natural
minusNaturalMaybe x y = if x >= y then Just (x - y) else Nothing
