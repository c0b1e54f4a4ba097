{-# LANGUAGE PatternSynonyms, ViewPatterns, DataKinds #-}
-- The signature is at fault, whatever the pattern is.
module Rejected where

import GHC.Exts

pattern Anything :: forall r (a :: TYPE r). a
pattern Anything <- (undefined -> ())
