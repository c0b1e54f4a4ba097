{-# LANGUAGE DerivingStrategies, RoleAnnotations #-}

-- | Pointers to memory that C must not change.
module Foreign.C.ConstPtr (ConstPtr (..)) where

import Foreign.Ptr
import Foreign.Storable
import Prelude

-- | C's @const T *@.
newtype ConstPtr a = ConstPtr {unConstPtr :: Ptr a}
  deriving newtype (Eq, Ord, Storable)
type role ConstPtr representational

instance Show (ConstPtr a) where
  showsPrec precedence (ConstPtr address) = showParen (precedence > 10) (showString "ConstPtr " . showsPrec 11 address)
