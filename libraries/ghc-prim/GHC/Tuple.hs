-- | The tuple types.
module GHC.Tuple (module GHC.Tuple.Prim) where

import GHC.Tuple.Prim
