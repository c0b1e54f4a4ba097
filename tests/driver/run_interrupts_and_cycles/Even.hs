module Even (isEven, main) where

import {-# SOURCE #-} Odd

isEven :: Int -> Bool
isEven n = n == 0 || isOdd (n - 1)

main :: IO ()
main = print (map isEven [7, limit])
