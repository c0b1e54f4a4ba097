-- A constant list inside a function that is called again later must not be kept, yet a table must stay shared.
import Data.Bits (shiftL, (.&.))
import Data.List (foldl')

-- Each element takes 32 kB, so keeping them would need over 6 GB.
wide :: Integer -> [Integer]
wide !n = let !x = (1 `shiftL` 262144) + n in x : wide (n + 1)
{-# NOINLINE wide #-}

lowBits :: Int -> Int
lowBits n = foldl' (\total x -> total + fromInteger (x .&. 255)) 0 (take n (wide 1))
{-# NOINLINE lowBits #-}

-- The table is larger than the collector keeps for a floated list, and is consulted across many collections.
lookups :: Int -> Int
lookups n = sum [table !! (i * 9973 `mod` 300000) + lowBits 200 | i <- [1 .. n]]
  where table = scanl (+) 0 [1 .. 300000]
{-# NOINLINE lookups #-}

main :: IO ()
main = do
  print (lowBits 200000)
  print (lookups 100)
  print (lowBits 10, lookups 3)
