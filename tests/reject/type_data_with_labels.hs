-- The constructors of `type data` have no values, so they have no fields to name.
{-# LANGUAGE TypeData #-}
module Main (main) where

type data Pair = Pair {first :: Bool}

main :: IO ()
main = pure ()
