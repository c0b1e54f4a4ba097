{-# LANGUAGE TemplateHaskellQuotes #-}
module Twice (twice, Pair (..)) where

import Language.Haskell.TH

data Pair = Pair !Int !Int

twice :: Pair -> Q Exp
twice (Pair a b) = let n = 2 * (a + b) in [| n |]
