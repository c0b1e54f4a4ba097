-- | Equality.
module Data.Eq (Eq (..)) where

import GHC.Base
