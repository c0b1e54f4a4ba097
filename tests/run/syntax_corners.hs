{-# LANGUAGE UnboxedSums #-}
{-# OPTIONS_GHC -fdefer-out-of-scope-variables #-}

import Control.Exception (TypeError, evaluate, try)

type Choice = (# | #)

pick :: Choice Int Char -> String
pick (# number | #) = show number
pick (# | letter #) = [letter]

infixl 4 +>

(+>) :: Int -> [Int] -> [Int]
n +> first : rest = n + first : rest
_ +> [] = []

main :: IO ()
main = do
  {-# COLUMN 70 #-}putStrLn (pick (# 1 | #) ++ pick (# | 'x' #))
  print (1 +> [2, 3])
  outcome <- try (evaluate (absent 'x'))
  putStrLn (either (\(_ :: TypeError) -> "failed when evaluated") id outcome)
