-- Without optimisation a comprehension is a local loop.
{-# LANGUAGE NoImplicitPrelude, MagicHash, UnboxedTuples, GADTs, ViewPatterns #-}
module M (present) where

import GHC.Base

present :: (a -> Bool) -> [Maybe a] -> [a]
present wanted xs = [x | Just x <- xs, wanted x]
