{-# LANGUAGE TypeFamilies #-}
module Shapes where
import Data.List
data T a = L | N (T a) !Int a | R { fa :: Double, fb :: Char } | a :+: a deriving Show
infixl 5 :+:
newtype W = W { un :: [Int] }
class (Eq a) => C a where
  type F a
  op :: a -> Int
  op _ = 1
  op2 :: a -> b -> a
qs :: Ord a => [a] -> [a]
qs [] = []
qs (a:as) = qs left ++ [a] ++ qs right
  where (left,right) = (filter (<=a) as, filter (>a) as)
main = do
  let xs = [3,1,2::Int]
  print (qs xs)
  y <- return 3
  if y > 2 then print y else return ()
  case y of
    1 -> print 1
    n | n > 2 -> let z = n + 1 in print z
type S a = [a]
