-- A producer and a consumer become one loop.
{-# LANGUAGE NoImplicitPrelude, MagicHash, UnboxedTuples, GADTs, ViewPatterns #-}
module M (anyOdd) where

import GHC.Base

upTo :: Int -> [Int]
{-# INLINE upTo #-}
upTo (I# n) = build (\cons nil -> let go i = if isTrue# (i ># n) then nil else I# i `cons` go (i +# 1#) in go 0#)

anyOdd :: Int -> Bool
anyOdd n = foldr (||) False (map (\(I# i) -> isTrue# (andI# (i *# i) 1#)) (upTo n))
