{-# LANGUAGE TemplateHaskell #-}
module Rejected where

import Language.Haskell.TH

code :: Q Exp
code = [|[|1|]|]
