module Fare where

band :: Int -> String
band age
  | age < 16 = "child"
  | age < 65 = if even age then "adult" else "<odd>"
  | otherwise = senior
  where senior = "senior"

refund :: Int -> Int
refund = negate
