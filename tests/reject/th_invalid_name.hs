{-# LANGUAGE TemplateHaskell #-}
module Rejected where

import Language.Haskell.TH

value :: Int
value = $(varE (mkName "Upper"))
