{-# LANGUAGE DerivingStrategies #-}

-- | The types of the POSIX interface.
module System.Posix.Types (Fd (..)) where

import Foreign.C.Types
import Foreign.Storable
import GHC.Bits
import GHC.Ix
import Prelude

-- | A file descriptor.
newtype Fd = Fd CInt
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)
