{-# LANGUAGE GADTs, NoMonoLocalBinds, FunctionalDependencies #-}
{-# OPTIONS_GHC -Wredundant-constraints -Widentities -Wno-overlapping-patterns -Wno-gadt-mono-local-binds #-}
module Needless (Tag (..), number, smaller, widen, sameList, Sized (..), measure, convert) where

data Tag a where
  Number :: Tag Int
  Truth :: Tag Bool

number :: Tag Int -> Int
number Number = 1
number Truth = 2

smaller :: (Ord a, Show a) => a -> a -> Bool
smaller a b = a == b || a < b

widen :: Int -> Integer
widen n = toInteger (toInteger (fromIntegral n :: Int))

sameList :: Eq [a] => a -> Bool
sameList x = [x] == [x]

class Sized a b | a -> b where
  size :: a -> b

measure :: (Sized a b, a ~ Int) => a -> b
measure = size

convert :: (Integral a, Num b) => a -> b
convert = go
  where go n = fromIntegral n
