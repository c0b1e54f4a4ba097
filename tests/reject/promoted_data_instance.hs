{-# LANGUAGE TypeFamilies, DataKinds #-}
-- Only the constructors of a data type are promoted.
module Rejected where

import Data.Proxy

data family Slot a
data instance Slot Int = Empty

slot :: Proxy 'Empty
slot = Proxy
