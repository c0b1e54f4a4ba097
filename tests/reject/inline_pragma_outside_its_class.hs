module Sized where

class Sized a where
  size :: a -> Int

{-# INLINE size #-}
