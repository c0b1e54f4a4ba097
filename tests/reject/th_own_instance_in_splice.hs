{-# LANGUAGE TemplateHaskell #-}
module Rejected where

import Language.Haskell.TH

data Unit

instance Show Unit where show _ = "unit"

pure []

shown :: String
shown = $(stringE (show (undefined :: Unit)))
