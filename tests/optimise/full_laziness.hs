-- Work that a lambda does not depend on leaves it, and a list stays.
{-# LANGUAGE NoImplicitPrelude, MagicHash, UnboxedTuples, GADTs, ViewPatterns #-}
module M (offsets, rows) where

import GHC.Base

size :: [a] -> Int
{-# OPAQUE size #-}
size [] = I# 0#
size (_ : xs) = case size xs of I# n -> I# (n +# 1#)

copies :: a -> [a]
{-# OPAQUE copies #-}
copies x = x : copies x

each :: (a -> b) -> a -> b
{-# OPAQUE each #-}
each f = f

offsets :: [a] -> b -> (b, Int)
offsets xs = each (\y -> (y, size xs))

rows :: a -> b -> (b, [a])
rows x = each (\y -> (y, copies x))
