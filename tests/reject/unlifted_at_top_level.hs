-- A top-level variable may be a thunk, so it must be lifted.
{-# LANGUAGE MagicHash #-}
module Main (main) where

import GHC.Exts

three = 3#

main :: IO ()
main = print (I# three)
