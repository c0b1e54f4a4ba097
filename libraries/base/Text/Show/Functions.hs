{-# OPTIONS_GHC -Wno-orphans #-}

-- | An instance that shows any function as @\<function\>@.
module Text.Show.Functions () where

import Prelude

instance Show (a -> b) where
  showsPrec _ _ = showString "<function>"
