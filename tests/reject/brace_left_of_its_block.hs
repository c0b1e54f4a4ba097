module Greeting where

greet :: Bool -> IO ()
greet loudly = case loudly of
    _ -> do
  { putStrLn "hello" }
