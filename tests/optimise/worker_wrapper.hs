-- Strict arguments and the result are unboxed, and the unused argument is dropped.
{-# LANGUAGE NoImplicitPrelude, MagicHash, UnboxedTuples, GADTs, ViewPatterns #-}
module M (total) where

import GHC.Base

data Tree = Leaf | Node Tree Int Tree

total :: a -> (Int, Int) -> Tree -> Int
total _ (I# base, _) Leaf = I# base
total unused pair (Node l (I# n) r) = case (total unused pair l, total unused pair r) of
  (I# a, I# b) -> I# (a +# n +# b)
