{-# LANGUAGE QuantifiedConstraints, UndecidableInstances, UndecidableSuperClasses, GADTs #-}
-- The constraint may be an equality, which a circle of dictionaries does not prove. GHC objects only to its uses.
module Rejected where

class claim => Wrapped claim

instance claim => Wrapped claim

data Proof claim = claim => Proof

circular :: (Wrapped claim => claim) => Proof claim
circular = Proof
