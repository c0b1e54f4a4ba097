{-# LANGUAGE MagicHash, UnboxedTuples #-}
-- Frames keep only live pointers, a cycle is foreseen, a primop is a stub, and a CAF is reached.
module Instructions where

import GHC.Exts

data Tree = Leaf | Node Tree Tree

mirror :: Tree -> Tree
mirror Leaf = Leaf
mirror (Node left right) = case mirror right of !first -> Node first (mirror left)

ring :: Tree -> Tree
ring tree = let { a = Node tree b; b = Node a a } in a

scale :: Int# -> Double# -> (# Double#, Tree #)
scale 0# x = (# x, table #)
scale _ x = (# x *## 2.0##, Leaf #)

table :: Tree
table = mirror Leaf
