module Odd where

isOdd :: Int -> Bool
limit :: Int
