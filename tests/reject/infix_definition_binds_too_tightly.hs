module Prepend where

infixl 6 +>

(+>) :: Int -> [Int] -> [Int]
n +> first : rest = n + first : rest
