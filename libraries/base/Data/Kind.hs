-- | The basic kinds.
module Data.Kind (Type, Constraint, FUN) where

import GHC.Base
