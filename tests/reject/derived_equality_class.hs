{-# LANGUAGE DeriveAnyClass #-}
-- Deriving is no way around the classes that only the compiler solves.
module Rejected where

import Data.Coerce

data Token = Token deriving (Coercible Int)
