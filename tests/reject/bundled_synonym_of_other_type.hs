{-# LANGUAGE PatternSynonyms #-}
-- A synonym is exported only with the type that it matches.
module Rejected (Shape (.., Origin)) where

data Shape = Circle

pattern Origin :: (Int, Int)
pattern Origin = (0, 0)
