-- The recursive `anyLeaf` is inlined, and its argument with it.
{-# LANGUAGE NoImplicitPrelude, MagicHash #-}
module M (hasZero) where

import GHC.Base

data Tree = Leaf Int | Node Tree Tree

anyLeaf :: (Int -> Bool) -> Tree -> Bool
anyLeaf test (Leaf n) = test n
anyLeaf test (Node l r) = anyLeaf test l || anyLeaf test r

hasZero :: Tree -> Bool
hasZero = anyLeaf (== I# 0#)
