-- Every form of command, on functions and on Kleisli arrows.
{-# LANGUAGE Arrows, LambdaCase #-}
module Main (main) where

import Control.Arrow

classify :: ArrowChoice a => a (Either Int String) String
classify = proc input -> case input of
  Left n | even n -> returnA -< "even " ++ half
         | otherwise -> returnA -< "odd"
    where half = show (n `div` 2)
  Right "" -> returnA -< "empty"
  Right (c : _) -> if c == 'x' then returnA -< "x" else arr reverse -< "rehto"

stacked :: Int -> Int
stacked = proc x -> (\y -> \case { True -> returnA -< x + y; False -> returnA -< x - y }) (x * 2) (x > 0)

higher :: (Int -> Int, Int) -> Int
higher = proc (f, x) -> let y = x + 1 in f -<< y

choices :: Kleisli [] Int Int
choices = proc x -> (returnA -< x) <+> ((| (&&&) (returnA -< x) (returnA -< 10) |) `bind` (\(a, b) -> returnA -< a * b))
  where bind u f = arr id &&& u >>> arr (\((e, s), v) -> (e, (v, s))) >>> f

knot :: Int -> [Int]
knot = proc n -> do
  rec ones <- uncurry (:) -< (n, twos)
      let twos = map (* 2) ones
  returnA -< take 4 ones

main :: IO ()
main = do
  print (map classify [Left 4, Left 3, Right "", Right "xy", Right "y"])
  print (stacked 3, stacked (-3), higher (negate, 1))
  print (runKleisli choices 5)
  print (knot 1)
