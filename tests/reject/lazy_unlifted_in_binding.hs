{-# LANGUAGE MagicHash #-}
module Lazy where
import GHC.Exts

f :: Bool
f = b where !(b, ~(I# x)) = (True, 5)
