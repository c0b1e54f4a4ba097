{-# LANGUAGE TypeFamilyDependencies #-}
-- Inferring the argument from the result might not end.
module Rejected where

type family Wrap a = r | r -> a where
  Wrap (Maybe a) = [Wrap a]
