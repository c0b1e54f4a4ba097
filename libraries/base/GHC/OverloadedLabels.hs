{-# LANGUAGE AllowAmbiguousTypes, DataKinds, Unsafe #-}

-- | The meaning of @#label@.
module GHC.OverloadedLabels (IsLabel (..)) where

import GHC.Base

-- | Types in which the label @x@ is a value.
class IsLabel (x :: Symbol) a where
  fromLabel :: a
