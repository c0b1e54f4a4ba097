-- | Finite maps with ordered keys. This is the interface of "Data.Map.Lazy".
module Data.Map (module Data.Map.Lazy) where

import Data.Map.Lazy
