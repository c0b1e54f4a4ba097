{-# LANGUAGE TypeFamilies #-}
-- Two instances of a data family may wrap one type, so their arguments need not be alike.
module Rejected where

import Data.Coerce

data family Cell key

convert :: Coercible (Cell a) (Cell b) => a -> b
convert = coerce
