-- Matching this synonym would never end.
{-# LANGUAGE PatternSynonyms #-}
module Main (main) where

pattern Deep :: a -> [a]
pattern Deep x <- _ : Deep x

main :: IO ()
main = pure ()
