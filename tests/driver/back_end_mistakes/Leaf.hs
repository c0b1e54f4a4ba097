{-# LANGUAGE MagicHash, NoImplicitPrelude #-}
module Leaf where

data Light = Red | Green

next :: Light -> Light
next Red = Green
next Green = Red
