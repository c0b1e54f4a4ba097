{-# LANGUAGE QuantifiedConstraints, UndecidableInstances #-}
-- A given that needs its own conclusion proves nothing.
module Rejected where

display :: (Show a => Show a) => a -> String
display = show
