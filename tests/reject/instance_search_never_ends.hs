-- Each instance needs a larger one.
{-# LANGUAGE UndecidableInstances #-}
module Main (main) where

class Deep a where deep :: a -> Int
instance Deep [[a]] => Deep [a] where deep _ = 0

main :: IO ()
main = print (deep "x")
