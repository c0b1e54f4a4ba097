{-# LANGUAGE TemplateHaskell #-}
module Rejected where

import Language.Haskell.TH

[d|size = 1|]

[d|size = 2|]
