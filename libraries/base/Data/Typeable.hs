{-# LANGUAGE GADTs #-}

-- | Types at run time, and casts between them.
module Data.Typeable
  ( Typeable, TypeRep, typeOf, typeRep, showsTypeRep, cast, eqT, heqT, gcast, gcast1, gcast2
  , (:~:) (..), (:~~:) (..), Proxy (..), TyCon, typeRepTyCon, tyConPackage, tyConModule, tyConName
  ) where

import Data.Proxy
import Data.Type.Equality
import Data.Typeable.Internal (Typeable, tyConModule, tyConName, tyConPackage)
import Data.Typeable.Internal qualified as Indexed
import GHC.Base
import GHC.Show

-- | A type, as a value.
type TypeRep = Indexed.SomeTypeRep

-- | The type of a value, which is not evaluated.
typeOf :: forall a. Typeable a => a -> TypeRep
typeOf _ = typeRep (Proxy :: Proxy a)

-- | The type that a proxy stands for.
typeRep :: forall {k} proxy (a :: k). Typeable a => proxy a -> TypeRep
typeRep = Indexed.someTypeRep

-- | Shows a type.
showsTypeRep :: TypeRep -> ShowS
showsTypeRep = shows

-- | The constructor at the head of a type.
typeRepTyCon :: TypeRep -> TyCon
typeRepTyCon = Indexed.someTypeRepTyCon

-- | Evidence that two types and their kinds are equal, if they are.
heqT :: forall {k1} {k2} (a :: k1) (b :: k2). (Typeable a, Typeable b) => Maybe (a :~~: b)
heqT = Indexed.eqTypeRep (Indexed.typeRep :: Indexed.TypeRep a) (Indexed.typeRep :: Indexed.TypeRep b)

-- | Evidence that two types are equal, if they are.
eqT :: forall {k} (a :: k) (b :: k). (Typeable a, Typeable b) => Maybe (a :~: b)
eqT = case heqT :: Maybe (a :~~: b) of
  Just HRefl -> Just Refl
  Nothing -> Nothing

-- | The same value, if its type is the one wanted.
cast :: forall a b. (Typeable a, Typeable b) => a -> Maybe b
cast x = case eqT :: Maybe (a :~: b) of
  Just Refl -> Just x
  Nothing -> Nothing

-- | 'cast' under a type constructor.
gcast :: forall {k} (a :: k) (b :: k) c. (Typeable a, Typeable b) => c a -> Maybe (c b)
gcast x = case eqT :: Maybe (a :~: b) of
  Just Refl -> Just x
  Nothing -> Nothing

-- | 'gcast' for a type constructor of one argument.
gcast1 :: forall c t t' a. (Typeable t, Typeable t') => c (t a) -> Maybe (c (t' a))
gcast1 x = case eqT :: Maybe (t :~: t') of
  Just Refl -> Just x
  Nothing -> Nothing

-- | 'gcast' for a type constructor of two arguments.
gcast2 :: forall c t t' a b. (Typeable t, Typeable t') => c (t a b) -> Maybe (c (t' a b))
gcast2 x = case eqT :: Maybe (t :~: t') of
  Just Refl -> Just x
  Nothing -> Nothing
