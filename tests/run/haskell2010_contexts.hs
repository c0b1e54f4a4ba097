-- Without FlexibleContexts, a constraint's argument may still be a variable applied to types.
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

newtype Wrapped f a = Wrapped (f a)

instance Show (f a) => Show (Wrapped f a) where
  show (Wrapped inner) = "wrapped " ++ show inner

twice :: Show (f Int) => f Int -> String
twice x = show x ++ show x

main :: IO ()
main = print (Wrapped "x") >> putStrLn (twice (Just 1))
