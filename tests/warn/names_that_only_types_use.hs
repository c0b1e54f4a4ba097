{-# LANGUAGE OverloadedRecordDot, PatternSynonyms #-}
module Hidden (pattern Zero, Shown, Bird, cost, total, wingspanOf) where

import Data.Coerce (coerce)
import Data.Monoid (Product (Product), Sum (Sum))
import Foreign.C.Types (CInt (CInt))

foreign import ccall "abs" cost :: CInt -> CInt

total :: Sum Int -> Int
total = coerce

data Shown = Shown {label :: String}

deriving instance Show Shown

data Bird = Bird {wingspan :: Int}

wingspanOf :: Bird -> Int
wingspanOf bird = bird.wingspan

pattern Zero :: Int
pattern Zero <- 0
  where
    Zero = nothing

nothing :: Int
nothing = 0
