{-# LANGUAGE TypeFamilies, DataKinds, UndecidableInstances #-}
-- The kind of `Zero` would change with the newtype.
module Rejected where

class Pointed a where
  type Zero a :: a

instance Pointed Bool where
  type Zero Bool = 'False

newtype Flag = Flag Bool deriving (Pointed)
