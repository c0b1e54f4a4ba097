{-# LANGUAGE TypeFamilies #-}
-- A kind argument does not make an equation smaller than itself.
module Rejected where

class Shaped a where
  type Shape a
  type Shape a = Shape a
