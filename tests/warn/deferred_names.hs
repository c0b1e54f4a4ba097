{-# OPTIONS_GHC -fdefer-out-of-scope-variables #-}
module Deferred (pair) where

pair :: (Int, Bool)
pair =
  ( lenght "abc"
  , Ture
  )
