-- A default signature may only add a context.
{-# LANGUAGE DefaultSignatures #-}
module Main (main) where

class Sized a where
  size :: a -> Int
  default size :: Show b => b -> Int
  size = length . show

main :: IO ()
main = pure ()
