-- | The class of array indices.
module Data.Ix (Ix (range, index, inRange, rangeSize)) where

import GHC.Ix
