-- The kind of `x` is `k`, which is bound after it.
module Rejected where

import Data.Kind

data Alike (a :: k) (b :: k) = Alike

data Some = forall x k (y :: k). Some (Alike x y)
