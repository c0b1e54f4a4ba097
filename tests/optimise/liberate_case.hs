-- `step` is lazy, and yet is taken apart only in the first round.
{-# LANGUAGE NoImplicitPrelude, MagicHash #-}
module M (count) where

import GHC.Base

count :: Int -> Int# -> Int#
count step limit = go 0#
  where
    go i | isTrue# (i >=# limit) = i
         | I# by <- step = go (i +# by)
