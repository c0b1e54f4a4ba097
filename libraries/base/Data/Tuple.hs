-- | Functions on pairs.
module Data.Tuple (Solo (..), getSolo, fst, snd, curry, uncurry, swap) where

import GHC.Tuple (Solo (..), getSolo)

-- | The first component.
fst :: (a, b) -> a
fst (x, _) = x

-- | The second component.
snd :: (a, b) -> b
snd (_, y) = y

-- | Turns a function of a pair into one of two arguments.
curry :: ((a, b) -> c) -> a -> b -> c
curry f x y = f (x, y)

-- | Turns a function of two arguments into one of a pair, which it does not evaluate.
uncurry :: (a -> b -> c) -> (a, b) -> c
uncurry f pair = f (fst pair) (snd pair)

-- | Exchanges the components.
swap :: (a, b) -> (b, a)
swap (x, y) = (y, x)
