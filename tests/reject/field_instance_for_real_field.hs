{-# LANGUAGE DataKinds #-}
-- The compiler already solves this constraint.
module Rejected where

import GHC.Records

newtype User = User {name :: String}

instance HasField "name" User String where
  getField = const "nobody"
