-- | Drawing the tree of a map of integers.
module Data.IntMap.Internal.Debug (showTree, showTreeWith) where

import Data.Containers.Drawing
import Data.IntMap.Tree
import Prelude

-- | Draws the tree.
showTree :: Show a => IntMap a -> String
showTree = showTreeWith True False

-- | Draws the tree hanging down or on its side, and with gaps between the lines or without.
showTreeWith :: Show a => Bool -> Bool -> IntMap a -> String
showTreeWith hanging wide = drawBinary hanging wide . shape
  where
    shape (Bin _ _ l r) = Fork "*" (shape l) (shape r)
    shape (Tip k x) = Leaf (" " ++ show k ++ ":=" ++ show x)
    shape Nil = Absent
