-- A type that stores `Coercible` evidence for its parameter can itself be coerced.
{-# LANGUAGE GADTs #-}
import Data.Coerce

data From a where
  Same :: Coercible Int a => From a
  By :: (Int -> a) -> From a

newtype Age = Age Int deriving (Show)

convert :: From a -> Int -> a
convert Same = coerce
convert (By f) = f

recast :: Coercible a b => From a -> From b
recast = coerce

main = print [convert (recast way) 3 :: Age | way <- [Same, By (+ 1) :: From Int]]
