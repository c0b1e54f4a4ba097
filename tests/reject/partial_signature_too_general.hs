{-# LANGUAGE PartialTypeSignatures #-}
-- The variables of a partial signature stay distinct.
module Rejected where

choose :: a -> b -> _
choose x y = if True then x else y
