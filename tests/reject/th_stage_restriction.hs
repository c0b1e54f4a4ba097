{-# LANGUAGE TemplateHaskell #-}
module Rejected where

import Language.Haskell.TH

one :: Q Exp
one = [|1|]

two :: Int
two = $one + 1
