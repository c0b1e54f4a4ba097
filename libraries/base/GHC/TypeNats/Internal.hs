{-# LANGUAGE DataKinds, TypeFamilies #-}

-- | The comparison of type-level numbers, which "Data.Type.Ord" builds on.
module GHC.TypeNats.Internal (Natural, CmpNat) where

import GHC.Base
import GHC.Num

-- | Compares two numbers. The compiler evaluates it.
type family CmpNat (m :: Natural) (n :: Natural) :: Ordering where {}
