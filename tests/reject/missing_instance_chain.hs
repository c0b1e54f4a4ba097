-- The missing instance is two steps away from the one that is used.
module Main (main) where

main :: IO ()
main = print [Just not]
