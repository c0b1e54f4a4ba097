{-# LANGUAGE Unsafe #-}

-- | The type of optional values.
module GHC.Maybe (Maybe (..)) where

import GHC.Classes
import GHC.Types ()

-- | A value that may be absent.
data Maybe a = Nothing | Just a
  deriving (Eq, Ord)
