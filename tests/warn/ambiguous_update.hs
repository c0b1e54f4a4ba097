{-# LANGUAGE DuplicateRecordFields, GADTs, Haskell2010 #-}
module Ambiguous (Cat (..), Dog (..), rename, same) where

data Cat = Cat {name :: String}

data Dog = Dog {name :: String}

rename :: Cat -> Cat
rename cat = cat {name = "Tom"}

same :: a ~ b => a -> b
same = id
