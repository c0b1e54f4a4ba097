-- The pragma's type is not an instance of the function's.
module Main (main) where

double :: Num a => a -> a
double x = x + x
{-# SPECIALISE double :: Int -> Bool #-}

main :: IO ()
main = print (double 2)
