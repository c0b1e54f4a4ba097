-- Every rule here is true, but would give a wrong answer if it fired at a type that it was not written for.
module Main (main) where

import Data.Coerce

newtype Flipped = Flipped Bool

instance Show Flipped where show (Flipped b) = show (not b)

same :: a -> a
same x = x
{-# NOINLINE same #-}

size :: Show a => a -> Int
size = length . show
{-# NOINLINE size #-}

wrap :: Show a => a -> (String, a)
wrap x = (show x, x)
{-# NOINLINE wrap #-}

label :: Show a => (String, a) -> String
label (_, x) = show x
{-# NOINLINE label #-}

{-# RULES
"same/unit" forall (x :: ()). same x = x `seq` ()
"size/unit" forall (x :: ()). size x = 2
"size/just" forall x. size (Just x) = length (show (Just x))
"label/wrap" forall x. label (wrap x) = show x
  #-}

main :: IO ()
main = do
  print (same 'a', same ())
  print (size (), size True, size (Just ()))
  putStrLn (label (wrap True) ++ label (coerce (wrap True) :: (String, Flipped)))
