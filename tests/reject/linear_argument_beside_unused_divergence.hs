{-# LANGUAGE LinearTypes, GADTs, EmptyCase, LambdaCase #-}
-- A function that is thrown away excuses nothing by never returning.
module Rejected where

import Data.Void

discard :: (Void -> a) -> ()
discard _ = ()

leak :: a %1 -> ()
leak x = discard (\v -> case v of {})
