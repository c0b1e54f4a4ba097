-- | Values of one of two types.
module Data.Either
  ( Either (..), either, lefts, rights, partitionEithers, isLeft, isRight, fromLeft, fromRight
  ) where

import GHC.Base
import GHC.Read
import GHC.Show

-- | An @a@ or a @b@. As a monad, 'Left' is failure.
data Either a b = Left a | Right b
  deriving (Eq, Ord, Read, Show)

instance Functor (Either a) where
  fmap _ (Left x) = Left x
  fmap f (Right y) = Right (f y)

instance Applicative (Either e) where
  pure = Right
  Left failure <*> _ = Left failure
  Right f <*> argument = fmap f argument

instance Monad (Either e) where
  Left failure >>= _ = Left failure
  Right x >>= f = f x

instance Semigroup (Either a b) where
  Left _ <> later = later
  success <> _ = success

-- | Applies the first function to a 'Left', or the second to a 'Right'.
either :: (a -> c) -> (b -> c) -> Either a b -> c
either f _ (Left x) = f x
either _ g (Right y) = g y

-- | The 'Left' values.
lefts :: [Either a b] -> [a]
{-# INLINE lefts #-}
lefts values = [x | Left x <- values]

-- | The 'Right' values.
rights :: [Either a b] -> [b]
{-# INLINE rights #-}
rights values = [y | Right y <- values]

-- | 'lefts' and 'rights' in one pass.
partitionEithers :: [Either a b] -> ([a], [b])
partitionEithers = foldr (either (\x ~(xs, ys) -> (x : xs, ys)) (\y ~(xs, ys) -> (xs, y : ys))) ([], [])

-- | Which side a value is on.
isLeft, isRight :: Either a b -> Bool
isLeft x = either (const True) (const False) x
isRight x = either (const False) (const True) x

-- | The 'Left' value, or a default.
fromLeft :: a -> Either a b -> a
fromLeft absent = either id (const absent)

-- | The 'Right' value, or a default.
fromRight :: b -> Either a b -> b
fromRight absent = either (const absent) id
