-- | Drawing and checking the tree of a map.
module Data.Map.Internal.Debug (showTree, showTreeWith, valid) where

import Data.Containers.Drawing
import Data.Map.Tree
import Prelude

-- | Draws the tree.
showTree :: (Show k, Show a) => Map k a -> String
showTree = showTreeWith (\k x -> show k ++ ":=" ++ show x) True False

-- | Draws the tree with given labels, hanging down or on its side, and with gaps between the lines or without.
showTreeWith :: (k -> a -> String) -> Bool -> Bool -> Map k a -> String
showTreeWith label hanging wide = drawBinary hanging wide . shape
  where
    shape Tip = Absent
    shape (Bin _ k x Tip Tip) = Leaf (label k x)
    shape (Bin _ k x l r) = Fork (label k x) (shape l) (shape r)
