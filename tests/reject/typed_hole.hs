-- A hole, and the variables that would fit it.
module Main (main) where

greet :: String -> Int -> String
greet name times = concat (replicate _count name)

main :: IO ()
main = putStrLn (greet "hi" 2)
