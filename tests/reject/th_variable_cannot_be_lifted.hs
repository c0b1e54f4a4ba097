{-# LANGUAGE TemplateHaskell #-}
module Rejected where

import Language.Haskell.TH

apply :: (Int -> Int) -> Q Exp
apply f = [|f 1|]
