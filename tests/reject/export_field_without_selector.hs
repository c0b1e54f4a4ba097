{-# LANGUAGE NoFieldSelectors #-}
module Pet (Pet (Pet), name) where

data Pet = Pet {name :: String}
