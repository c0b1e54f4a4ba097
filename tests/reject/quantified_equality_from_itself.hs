-- An equality is assumed in order to prove itself.
{-# LANGUAGE QuantifiedConstraints, UndecidableInstances #-}
module Main (main) where

class a ~ b => Same a b

convert :: forall a b. (Same a b => Same a b) => a -> b
convert x = x

main :: IO ()
main = pure ()
