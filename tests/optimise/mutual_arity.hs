-- Each function can take the state only if the other does.
{-# LANGUAGE NoImplicitPrelude, MagicHash #-}
module M (statement, block) where

import GHC.Base

data Statement = Skip | Set Bool | Nested Block
data Block = End | Statement :> Block

statement :: Statement -> Bool -> Bool
statement Skip = \state -> state
statement (Set new) = \_ -> new
statement (Nested inner) = let run = block inner in \state -> run (run state)

block :: Block -> Bool -> Bool
block End = \state -> state
block (first :> rest) = let { before = statement first; after = statement (Nested rest) } in \state -> after (before (before state))
