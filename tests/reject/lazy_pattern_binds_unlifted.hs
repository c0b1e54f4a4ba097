{-# LANGUAGE MagicHash #-}
-- The lazy part of a strict binding has nowhere to keep an `Int#`.
module Rejected where

import GHC.Exts

second :: (Bool, (Char, Int)) -> Int
second pair = let !(_, ~(_, I# n)) = pair in I# n
