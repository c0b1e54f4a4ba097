{-# LANGUAGE PatternSynonyms #-}

-- | Representations of types that are indexed by those types, so that matching on one refines its index.
module Type.Reflection
  ( Typeable, typeRep, withTypeable, (:~:) (..), (:~~:) (..)
  , TypeRep, pattern TypeRep, pattern App, pattern Con, pattern Con', pattern Fun
  , typeOf, typeRepTyCon, rnfTypeRep, eqTypeRep, typeRepKind, splitApps
  , SomeTypeRep (..), someTypeRep, someTypeRepTyCon, rnfSomeTypeRep
  , TyCon, tyConPackage, tyConModule, tyConName, rnfTyCon, Module, moduleName, modulePackage, rnfModule
  ) where

import Data.Type.Equality
import Data.Typeable.Internal
