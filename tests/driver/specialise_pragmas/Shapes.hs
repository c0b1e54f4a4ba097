module Shapes (Area (..), Pair (..), weigh, render) where

class Area a where
  area :: a -> Int

instance Area Int where
  area n = n * n

data Pair a = Pair a a

instance Area a => Area (Pair a) where
  {-# SPECIALISE instance Area (Pair Int) #-}
  {-# NOINLINE area #-}
  area (Pair a b) = area a + area b

weigh :: (Num a, Ord a) => [a] -> a
{-# NOINLINE weigh #-}
{-# SPECIALISE weigh :: [Int] -> Int, [Double] -> Double #-}
weigh [] = 0
weigh (x : xs) = max x 0 + 2 * weigh xs

render :: (Show a, Integral n) => n -> a -> String
{-# NOINLINE render #-}
{-# SPECIALISE render :: Show a => Int -> [a] -> String #-}
render n x = take (fromIntegral n) (show x)
