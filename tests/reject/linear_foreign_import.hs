{-# LANGUAGE LinearTypes #-}
-- Nothing checks how C uses its argument.
module Rejected where

foreign import ccall "abs" magnitude :: Int %1 -> Int
