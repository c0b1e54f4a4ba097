-- | Drawing binary trees as text, for debugging.
module Data.Containers.Drawing (Shape (..), drawBinary) where

import Prelude

-- | The labels of a tree.
data Shape = Absent | Leaf String | Fork String Shape Shape

-- | Draws a tree hanging down or on its side, and with gaps between the lines or without.
drawBinary :: Bool -> Bool -> Shape -> String
drawBinary hanging wide = unlines . if hanging then hang [] else sideways [] []
  where
    -- The bars to the left of a node are listed from the nearest.
    row bars label = case bars of
      [] -> label
      _ : outer -> concat (reverse outer) ++ "+--" ++ label
    gap bars = [concat (reverse bars) ++ "|" | wide]
    hang bars Absent = [row bars "|"]
    hang bars (Leaf label) = [row bars label]
    hang bars (Fork label l r) = row bars label : gap bars ++ hang ("|  " : bars) l ++ gap bars ++ hang ("   " : bars) r
    sideways below above (Fork label l r) =
      sideways ("|  " : above) ("   " : above) r ++ gap above ++ row below label : gap below
        ++ sideways ("   " : below) ("|  " : below) l
    sideways below _ other = hang below other
