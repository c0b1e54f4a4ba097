{-# LANGUAGE TemplateHaskell #-}
module Rejected where

import Language.Haskell.TH

twice :: Q Exp
twice = [|\n -> $(litE (integerL n))|]
