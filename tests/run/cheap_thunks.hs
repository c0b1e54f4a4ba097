-- A thunk whose work is cheap may be run early, but only where that cannot be seen.
module Main (main) where

import Control.Exception

data Pair = Pair Int Double

-- | Each component is cheap once its inputs are evaluated, but for the division.
delay :: Int -> Int -> Pair -> (Int, Int, Int, Double)
delay a b pair = (a + b, a `quot` b, a `rem` 7, case pair of Pair _ d -> d)
{-# NOINLINE delay #-}

-- | The counter is never forced along the way.
count :: Int -> [a] -> [Int]
count n [] = [n]
count n (_ : rest) = n : count (n + 1) rest
{-# NOINLINE count #-}

attempt :: Show a => a -> IO ()
attempt value = print value `catch` \e -> putStrLn (takeWhile (/= '\n') (show (e :: SomeException)))

main :: IO ()
main = do
  let parts (a, b, c, d) = attempt a >> attempt b >> attempt c >> attempt d
  parts (delay 20 3 (Pair 1 2.5))
  parts (delay 20 0 (Pair undefined (error "field")))
  parts (delay (-20) (error "second") (error "pair"))
  parts (delay (length (show (2 ^ (100 :: Int) :: Integer))) 2 (Pair 1 (sqrt 4)))
  print (last (count 0 (replicate 100000 ())), length (count undefined "abc"))
