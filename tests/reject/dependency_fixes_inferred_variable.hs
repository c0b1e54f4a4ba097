{-# LANGUAGE FunctionalDependencies #-}
-- `Char` determines the other type, so the binding cannot be general in it.
module Rejected where

class Codec a b | a -> b where
  encode :: a -> b -> String

letter x = encode 'a' x
