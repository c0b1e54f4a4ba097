-- Generalisation, the monomorphism restriction, defaulting and minimal contexts.
module Inference where

compose f g x = f (g x)
limit = 10
half = limit / 2
clamp low x | x < low = low | x == low = low | otherwise = x + 1
ping 0 _ = []
ping n x = x : pong (n - 1) x
pong n x = ping n x
(first, second) = (id, 'x')
local x = let pair y = (x, y) in (pair 'a', pair True)
failing _ = error "no call stack is inferred"
ranked (f :: forall a. a -> a) = (f 'a', f True)
