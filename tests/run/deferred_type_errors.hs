-- Under -fdefer-type-errors a mistake is an exception, raised only if it is reached.
{-# OPTIONS_GHC -fdefer-type-errors #-}
module Main (main) where

import Control.Exception

data Opaque = Opaque
newtype Wrapper = Wrapper Opaque deriving (Show)

fine :: Int
fine = const 1 flag

flag :: Bool
flag = 'x'

wrongPattern :: Int -> Int
wrongPattern True = 1

attempt :: Show a => a -> IO ()
attempt value = try (evaluate (length (show value))) >>= putStrLn . either (\(TypeError _) -> "type error") (const (show value))

main :: IO ()
main = do
  attempt fine
  attempt flag
  attempt (Wrapper Opaque)
  attempt (wrongPattern 1)
  attempt (length [_hole, ()])
  attempt (_hole :: Int)
