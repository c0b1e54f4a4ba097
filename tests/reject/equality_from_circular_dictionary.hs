{-# LANGUAGE TypeFamilies, UndecidableInstances #-}
-- The dictionary is built from itself, so it says nothing about its superclass. GHC accepts this, and it loops.
module Rejected where

class a ~ b => Alike a b

instance Alike a b => Alike a b

convert :: Alike [a] [b] => a -> b
convert x = x

wrong :: Int
wrong = convert 'a'
