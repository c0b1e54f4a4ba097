-- | Combinators on functions.
module Data.Function (id, const, (.), flip, ($), (&), on, fix, applyWhen) where

import GHC.Base

infixl 1 &
infixl 0 `on`

-- | Application with the argument first.
(&) :: a -> (a -> b) -> b
x & f = f x

-- | Combines two values after applying a function to each.
on :: (b -> b -> c) -> (a -> b) -> a -> a -> c
{-# INLINE on #-}
on combine f = \x y -> combine (f x) (f y)

-- | The least fixed point of a function.
fix :: (a -> a) -> a
{-# INLINE fix #-}
fix f = let x = f x in x

-- | Applies a function only if the condition holds.
applyWhen :: Bool -> (a -> a) -> a -> a
applyWhen condition f x = if condition then f x else x
