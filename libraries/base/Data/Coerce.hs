{-# LANGUAGE Unsafe #-}

-- | Converting between types that have the same representation.
module Data.Coerce (coerce, Coercible) where

import GHC.Base
