{-# LANGUAGE GADTs, LambdaCase #-}

-- | A language whose expressions carry their types, so that evaluating one cannot go wrong.
module Main (main) where

data Expr a where
  Number :: Int -> Expr Int
  Add, Times :: Expr Int -> Expr Int -> Expr Int
  Less :: Expr Int -> Expr Int -> Expr Bool
  If :: Expr Bool -> Expr a -> Expr a -> Expr a
  Pair :: Expr a -> Expr b -> Expr (a, b)

evaluate :: Expr a -> a
evaluate = \case
  Number n -> n
  Add x y -> evaluate x + evaluate y
  Times x y -> evaluate x * evaluate y
  Less x y -> evaluate x < evaluate y
  If condition yes no -> evaluate (if evaluate condition then yes else no)
  Pair x y -> (evaluate x, evaluate y)

main :: IO ()
main = print (evaluate (Pair isSmall (If isSmall answer (Number 0))))
  where
    answer = Times (Number 6) (Add (Number 3) (Number 4))
    isSmall = Less answer (Number 100)
