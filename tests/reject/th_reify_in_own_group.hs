{-# LANGUAGE TemplateHaskell #-}
module Rejected where

import Language.Haskell.TH

data Point = Point

described :: String
described = $(reify ''Point >>= stringE . pprint)
