module Main (main) where

collatz :: Int -> Int
{-# NOINLINE collatz #-}
collatz n
  | n == 1 = 0
  | even n = 1 + collatz (n `div` 2)
  | otherwise = 1 + collatz (3 * n + 1)

main :: IO ()
main = print (collatz 27)
