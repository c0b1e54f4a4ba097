{-# LANGUAGE AllowAmbiguousTypes, FunctionalDependencies #-}

-- | Fields of records, by name.
module GHC.Records (HasField (..)) where

import GHC.Base ()

-- | The record @r@ has a field @x@ of type @a@. The compiler solves it for the fields that are in scope.
class HasField x r a | x r -> a where
  getField :: r -> a
