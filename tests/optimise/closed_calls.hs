-- A closed call is shared wherever it stands: in a branch, or as a call of a worker.
{-# LANGUAGE NoImplicitPrelude, MagicHash #-}
module M (choose, halves) where

import GHC.Base

split :: [Bool] -> ([Bool], [Bool])
split [] = ([], [])
split (x : xs) = let (a, b) = split xs in (x : b, a)

grow :: [Bool] -> [Bool]
grow [] = []
grow (x : xs) = x : x : grow xs

choose :: Bool -> [Bool]
choose flag = if flag then grow [True] else []

halves :: Bool -> [Bool]
halves flag = case split [False] of (a, b) -> if flag then a else b
