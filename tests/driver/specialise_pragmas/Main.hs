import Data.List (genericLength)
import Shapes

{-# SPECIALISE genericLength :: [a] -> Word #-}

main :: IO ()
main = do
  print (weigh [1, -2, 3 :: Int], weigh [0.5 :: Double], weigh [4 :: Integer])
  putStrLn (render (5 :: Int) [True, False] ++ render (2 :: Integer) 'x')
  print (area (Pair 2 3 :: Pair Int), genericLength "abc" :: Word)
