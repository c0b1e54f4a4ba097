-- | The mean and the highest temperature at each station. It leaks: docs/profiling.md finds out where.
module Main (main) where

import Data.List (foldl')
import qualified Data.Map.Strict as Map
import Text.Printf (printf)

data Summary = Summary { count :: Int, total :: Double, highest :: Double }

combine :: Summary -> Summary -> Summary
combine a b = Summary (count a + count b) (total a + total b) (max (highest a) (highest b))

summarise :: [(String, Double)] -> Map.Map String Summary
summarise = foldl' record Map.empty
  where record table (station, degrees) = Map.insertWith combine station (Summary 1 degrees degrees) table

parse :: String -> (String, Double)
parse line = (station, fromIntegral (digits (drop 1 tenths)) / 10)
  where (station, tenths) = break (== ';') line

digits :: String -> Int
digits = foldl' (\value digit -> value * 10 + fromEnum digit - fromEnum '0') 0

-- | Lines such as @Oslo;123@, in place of a file.
readings :: Int -> [String]
readings size = take size (zipWith line (cycle ["Cairo", "Lima", "Oslo"]) (iterate next 1))
  where
    line station seed = station ++ ";" ++ show (seed `mod` 400 :: Int)
    next seed = seed * 48271 `mod` 2147483647

report :: (String, Summary) -> IO ()
report (station, Summary n degrees top) = printf "%-6s mean %.1f, highest %.1f\n" station (degrees / fromIntegral n) top

main :: IO ()
main = mapM_ report (Map.toList (summarise (map parse (readings 1000000))))
