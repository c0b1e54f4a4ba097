-- | Finite maps from integers. This is the interface of "Data.IntMap.Lazy".
module Data.IntMap (module Data.IntMap.Lazy) where

import Data.IntMap.Lazy
