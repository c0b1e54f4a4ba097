-- `go` does work before its second lambda, but every call has two arguments. `shared` is used twice, so `step` keeps its arity.
{-# LANGUAGE NoImplicitPrelude, MagicHash #-}
module M (flatten, twice) where

import GHC.Base

data Tree = Leaf Int | Node Tree Tree

flatten :: (Tree -> Tree) -> Tree -> [Int]
flatten rotate tree = go tree []
  where
    go t = case rotate t of
      Leaf n -> (n :)
      Node l r -> go l . go r

twice :: (Int -> Bool) -> Int -> Int
twice test n = shared (shared n)
  where
    shared = step n
    {-# NOINLINE step #-}
    step m = if test m then \x -> x else \_ -> m
