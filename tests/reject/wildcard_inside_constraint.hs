{-# LANGUAGE PartialTypeSignatures #-}
-- A context may end in a wildcard, but not hold one.
module Rejected where

larger :: Ord _ => a -> a -> a
larger = max
