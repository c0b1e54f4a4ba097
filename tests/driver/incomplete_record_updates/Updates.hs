{-# LANGUAGE GADTs #-}
module Updates (Shape (..), Slot (..), careless, cleared, grown, guarded) where

data Shape = Point | Circle {radius :: Int} | Ring {radius :: Int, hole :: Int}

careless :: Shape -> Shape
careless shape = shape {radius = 1}

grown :: Shape -> Shape
grown Point = Point
grown shape = shape {radius = 2}

guarded :: Shape -> Shape
guarded shape@Ring {} = shape {hole = 0}
guarded shape = shape {hole = 1}

data Slot a where
  Empty :: Slot ()
  Full :: {count :: Int} -> Slot Int

cleared :: Slot Int -> Slot Int
cleared slot = slot {count = 0}
