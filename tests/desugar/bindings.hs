-- Lazy patterns become selections, and strict fields are evaluated and unpacked.
{-# LANGUAGE NoImplicitPrelude, MagicHash, UnboxedTuples, GADTs, ViewPatterns #-}
module M (S (..), halves, strict) where

import GHC.Base

data S a = S !Int !a

halves :: (a, Maybe b) -> (b, a)
halves pair = (y, x) where (x, Just y) = pair

strict :: S a -> S Int
strict (S n _) = let !m = n in S m n
