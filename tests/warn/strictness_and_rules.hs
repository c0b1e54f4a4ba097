{-# LANGUAGE DeriveAnyClass, MagicHash #-}
{-# OPTIONS_GHC -Wmissing-local-signatures -Wno-missing-signatures -Wmissing-exported-signatures #-}
module Assorted (Name (..), Named, double, halve, next, release) where

import Foreign (FunPtr, Ptr)
import GHC.Exts (Int (I#), (+#))

foreign import ccall "free" release :: FunPtr (Ptr () -> IO ())

class Named a

newtype Name = Name String deriving (Named)

next :: Int -> Int
next number = same (I# (lazy +# strict))
  where
    I# lazy = number
    !(I# strict) = one
    same x = x

one = 1 :: Int

double n = n + n :: Int

halve :: Int -> Int
halve n = n `div` 2
{-# NOINLINE [1] halve #-}

{-# RULES "double" forall n. double n = 2 * n #-}
{-# RULES "halve" halve 0 = 0 #-}
