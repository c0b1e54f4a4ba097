-- Derived instances for unlifted fields, GADTs, data families, functions and empty types.
{-# LANGUAGE DeriveAnyClass, DefaultSignatures, DerivingStrategies, GADTs, MagicHash, TypeFamilies #-}
module Main (main) where

import Data.Data
import Data.Ix
import GHC.Exts
import GHC.Generics (Generic (..), Generic1 (..))

data Raw = Raw Int# Double# Char# deriving (Eq, Ord, Show)
data Floats = Floats Int Double deriving (Eq, Ord)
data Infix = Int :+: Int | Int `Plus` Int | (:-) {(%) :: Int} deriving (Eq, Show, Read)
infixl 6 :+:

data Expr a where
  Number :: Int -> Expr Int
  Equal :: (Eq b, Show b) => b -> b -> Expr Bool

deriving instance Show (Expr a)

data family Cell a
data instance Cell Bool = Off | On deriving (Eq, Ord, Show, Enum, Bounded, Ix)
newtype instance Cell [a] = Cells [a] deriving newtype (Semigroup) deriving stock (Show)

newtype Cont r a = Cont {run :: (a -> r) -> r} deriving stock (Functor)
data Rose f a = Rose (a, Int) (f (Rose f a)) deriving (Functor, Foldable, Traversable)
data Empty a deriving (Eq, Show, Functor, Foldable)

data Even a = Zero | Even (Odd a) deriving (Eq, Show)
data Odd a = Odd a (Even a) deriving (Eq, Show)

class Pretty a where
  pretty :: a -> String
  default pretty :: Show a => a -> String
  pretty x = "<" ++ show x ++ ">"

data Pair a = Pair {left :: !a, right :: [Maybe a]} deriving stock (Show, Data, Generic, Generic1) deriving anyclass (Pretty)

main :: IO ()
main = do
  print (Raw -1# 2.5## 'x'#, compare (Raw 1# 2.0## 'a'#) (Raw 1# 2.0## 'b'#))
  let odd' = Floats 1 (0 / 0)
  print (odd' < odd', odd' <= odd', odd' > odd', compare odd' odd')
  let samples = [1 :+: (-2), 3 `Plus` 4, (:-) 5]
  print (samples, read (show samples) == samples)
  print (Number 1, Equal 'a' 'b')
  print ([minBound ..] :: [Cell Bool], index (Off, On) On, Cells "a" <> Cells "b")
  print (run (fmap (+ 1) (Cont ($ 1))) id :: Int)
  total <- sum <$> traverse (\n -> n <$ print n) (fmap (* 2) (Rose (1 :: Int, 0) [Rose (2, 0) []]))
  print (total, null (undefined :: Empty Int), Even (Odd 'a' Zero))
  let pair = Pair 'p' [Just 'q']
  putStrLn (pretty pair)
  print (from pair :: Rep (Pair Char) ())
  print (to1 (from1 pair) :: Pair Char, gmapQ toConstr pair, constrFields (toConstr pair), dataTypeName (dataTypeOf pair))
