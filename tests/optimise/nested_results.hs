-- Neither the pair nor the numbers in it are built, and the strict fields of `Span` hold no pointers.
{-# LANGUAGE NoImplicitPrelude, MagicHash #-}
module M (Span (..), sums) where

import GHC.Base

data Point = Point !Int !Int
data Span = Span {-# UNPACK #-} !Point !Int

sums :: Span -> (Int, Int)
sums (Span (Point (I# a) (I# b)) (I# n))
  | isTrue# (n ==# 0#) = (I# a, I# b)
  | otherwise = case sums (Span (Point (I# b) (I# a)) (I# (n -# 1#))) of (I# x, I# y) -> (I# (x +# a), I# y)
