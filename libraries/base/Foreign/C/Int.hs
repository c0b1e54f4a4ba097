{-# LANGUAGE DerivingStrategies #-}

-- | C's @int@. It stands apart from "Foreign.C.Types" because every program needs it, for @errno@.
module Foreign.C.Int (CInt (..)) where

import GHC.Base
import GHC.Bits
import GHC.Enum
import GHC.Int
import GHC.Ix
import GHC.Num
import GHC.Read
import GHC.Real
import GHC.Show

-- | C's @int@.
newtype CInt = CInt Int32
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits)
