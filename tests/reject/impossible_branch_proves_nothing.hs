-- A branch that cannot be taken is still checked.
{-# LANGUAGE GADTs #-}
module Main (main) where

data Tag a where
  Truth :: Tag Bool
  Unit :: Tag ()

pick :: Tag a -> Tag a -> a
pick Truth Unit = ()

main :: IO ()
main = pure ()
