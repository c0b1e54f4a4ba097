{-# LANGUAGE FunctionalDependencies #-}
-- The results could agree only as infinite types.
module Rejected where

class Step a b | a -> b

instance Step (a, b) a
instance Step (a, a) [a]
