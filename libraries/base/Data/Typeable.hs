{-# LANGUAGE GADTs #-}

-- | Types at run time, and casts between them.
module Data.Typeable
  ( Typeable, TypeRep, typeOf, typeRep, showsTypeRep, cast, eqT, heqT, gcast, gcast1, gcast2
  , (:~:) (..), (:~~:) (..), Proxy (..), TyCon, typeRepTyCon, tyConPackage, tyConModule, tyConName
  , typeRepArgs, splitTyConApp, funResultTy, mkFunTy, rnfTypeRep, rnfTyCon, typeRepFingerprint, tyConFingerprint
  , typeOf1, typeOf2, typeOf3, typeOf4, typeOf5, typeOf6, typeOf7
  ) where

import Data.Proxy
import Data.Type.Equality
import Data.Typeable.Internal (Typeable, rnfTyCon, tyConModule, tyConName, tyConPackage)
import Data.Typeable.Internal qualified as Indexed
import GHC.Base
import GHC.Fingerprint.Type
import GHC.Show
import Type.Reflection.Unsafe (someTypeRepFingerprint, tyConFingerprint)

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

-- | The constructor at the head of a type, and its arguments.
splitTyConApp :: TypeRep -> (TyCon, [TypeRep])
splitTyConApp (Indexed.SomeTypeRep rep) = Indexed.splitApps rep

-- | The arguments of the constructor at the head of a type.
typeRepArgs :: TypeRep -> [TypeRep]
typeRepArgs rep = case splitTyConApp rep of (_, arguments) -> arguments

-- | The result of a function type, if it takes the given argument.
funResultTy :: TypeRep -> TypeRep -> Maybe TypeRep
funResultTy (Indexed.SomeTypeRep (Indexed.Fun parameter result)) argument
  | Indexed.SomeTypeRep parameter == argument = Just (Indexed.SomeTypeRep result)
funResultTy _ _ = Nothing

-- | The type of functions between two types of kind 'Type'.
mkFunTy :: TypeRep -> TypeRep -> TypeRep
mkFunTy (Indexed.SomeTypeRep argument) (Indexed.SomeTypeRep result)
  | Just HRefl <- Indexed.eqTypeRep (Indexed.typeRepKind argument) (Indexed.typeRep @Type)
  , Just HRefl <- Indexed.eqTypeRep (Indexed.typeRepKind result) (Indexed.typeRep @Type) =
      Indexed.SomeTypeRep (Indexed.mkTrFun argument result)
  | otherwise = errorWithoutStackTrace "mkFunTy: the argument and result must have kind Type"

-- | Evaluates a type.
rnfTypeRep :: TypeRep -> ()
rnfTypeRep = Indexed.rnfSomeTypeRep

-- | What identifies a type.
typeRepFingerprint :: TypeRep -> Fingerprint
typeRepFingerprint = someTypeRepFingerprint

-- | A value's type without its last argument.
typeOf1 :: forall t (a :: Type). Typeable t => t a -> TypeRep
typeOf1 _ = typeRep (Proxy @t)

-- | A value's type without its last 2 arguments.
typeOf2 :: forall t (a :: Type) (b :: Type). Typeable t => t a b -> TypeRep
typeOf2 _ = typeRep (Proxy @t)

-- | A value's type without its last 3 arguments.
typeOf3 :: forall t (a :: Type) (b :: Type) (c :: Type). Typeable t => t a b c -> TypeRep
typeOf3 _ = typeRep (Proxy @t)

-- | A value's type without its last 4 arguments.
typeOf4 :: forall t (a :: Type) (b :: Type) (c :: Type) (d :: Type). Typeable t => t a b c d -> TypeRep
typeOf4 _ = typeRep (Proxy @t)

-- | A value's type without its last 5 arguments.
typeOf5 :: forall t (a :: Type) (b :: Type) (c :: Type) (d :: Type) (e :: Type). Typeable t => t a b c d e -> TypeRep
typeOf5 _ = typeRep (Proxy @t)

-- | A value's type without its last 6 arguments.
typeOf6 :: forall t (a :: Type) (b :: Type) (c :: Type) (d :: Type) (e :: Type) (f :: Type).
  Typeable t => t a b c d e f -> TypeRep
typeOf6 _ = typeRep (Proxy @t)

-- | A value's type without its last 7 arguments.
typeOf7 :: forall t (a :: Type) (b :: Type) (c :: Type) (d :: Type) (e :: Type) (f :: Type) (g :: Type).
  Typeable t => t a b c d e f g -> TypeRep
typeOf7 _ = typeRep (Proxy @t)
