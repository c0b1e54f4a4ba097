{-# LANGUAGE GADTs, RecordWildCards #-}
module Idle (Point (..), Some (..), across, constant) where

data Point = Point {x :: Int}

data Some where
  Some :: forall a. Int -> Some

across :: Point -> Int
across Point {x = distance, ..} = distance

constant :: forall a _b. Int
constant = 1
  where
    (_, _) = ('a', 'b')
    !() = ()
    _ = 'c'
