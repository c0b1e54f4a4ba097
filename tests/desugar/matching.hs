-- Neighbouring rows share a case, and a failed run jumps to the next.
{-# LANGUAGE NoImplicitPrelude, MagicHash, UnboxedTuples, GADTs, ViewPatterns #-}
module M (both, guarded) where

import GHC.Base

data T = A | B T | C Int#

both :: T -> T -> T
both A y = y
both (B A) (C 1#) = A
both (B x) _ = x
both _ (B y) = y

guarded :: (T -> Maybe T) -> T -> T
guarded f (f -> Just x) | B y <- x = y
guarded _ x = x
