-- A loop's Maybe argument is never built.
{-# LANGUAGE NoImplicitPrelude, MagicHash, UnboxedTuples, GADTs, ViewPatterns #-}
module M (final) where

import GHC.Base

final :: Int# -> Int#
final n = go Nothing 0#
  where
    go previous i = case previous of
      Just (I# p) | isTrue# (p ># n) -> p
      _ -> go (Just (I# (i *# i))) (i +# 1#)
