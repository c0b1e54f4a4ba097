-- Tests merge into one switch, and constants fold.
{-# LANGUAGE NoImplicitPrelude, MagicHash, UnboxedTuples, GADTs, ViewPatterns #-}
module M (classify) where

import GHC.Base

classify :: Int -> a -> a -> a
classify n yes no = if n == I# (2# *# 3#) || n == I# 7# || not (n /= I# (divInt# 36# 4#)) then yes else no
