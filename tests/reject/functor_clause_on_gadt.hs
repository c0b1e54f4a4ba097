{-# LANGUAGE GADTs #-}
-- A clause cannot infer a context under an equality.
module Rejected where

data Tagged t a where
  Tagged :: a -> Tagged () a
  deriving (Functor)
