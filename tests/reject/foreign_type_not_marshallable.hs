-- C has no lists.
module Main (main) where

foreign import ccall "strlen" size :: String -> Int

main :: IO ()
main = print (size "x")
