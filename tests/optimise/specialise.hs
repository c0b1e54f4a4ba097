-- An overloaded loop is copied for its dictionary, which is then gone.
{-# LANGUAGE NoImplicitPrelude, MagicHash, UnboxedTuples, GADTs, ViewPatterns #-}
module M (flipAll) where

import GHC.Base

class Toggle a where
  toggle :: a -> a
  isOn :: a -> Bool

instance Toggle Bool where
  toggle = not
  isOn = id

toggleAll :: Toggle a => [a] -> [a]
toggleAll [] = []
toggleAll (x : xs) = if isOn x then toggle x : toggleAll xs else toggleAll xs

flipAll :: [Bool] -> [Bool]
flipAll = toggleAll
