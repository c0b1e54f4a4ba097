{-# LANGUAGE Unsafe #-}
{-# LANGUAGE DataKinds, GADTs, MagicHash, PatternSynonyms, RoleAnnotations, UnboxedTuples, ViewPatterns #-}
{-# OPTIONS_GHC -Wno-orphans #-}

-- | Representations of types, indexed by the types that they stand for. The compiler solves 'Typeable' with the
-- @mkTr@ functions.
module Data.Typeable.Internal
  ( Typeable (..), TypeRep, SomeTypeRep (..), typeRep, typeOf, someTypeRep, withTypeable, eqTypeRep
  , pattern TypeRep, pattern App, pattern Con, pattern Con', pattern Fun
  , typeRepKind, typeRepTyCon, someTypeRepTyCon, splitApps, fingerprintWords
  , Module, moduleName, modulePackage
  , TyCon, tyConName, tyConModule, tyConPackage, tyConKindArgs, tyConKindRep
  , rnfModule, rnfTyCon, rnfTypeRep, rnfSomeTypeRep
  , mkTrCon, mkTrApp, mkTrFun, mkTrNatural, mkTrSymbol, mkTrChar, mkTyCon
  ) where

import Data.Type.Equality hiding (apply)
import GHC.Base
import GHC.List
import GHC.Magic.Dict
import GHC.Num
import GHC.Show

-- | The type @a@, as a value. Two are equal when their 128-bit fingerprints are. An arrow is an application of 'FUN'.
type TypeRep :: k -> Type
data TypeRep a
  = TrCon Word# Word# !TyCon [SomeTypeRep]
  | TrApp Word# Word# !Untyped !Untyped

type role TypeRep nominal

-- | A representation whose index has been forgotten.
type Untyped = TypeRep (Any :: Type)

reindex :: TypeRep a -> TypeRep b
reindex rep = unsafeCoerce# rep

-- | A representation of some type.
data SomeTypeRep where
  SomeTypeRep :: forall k (a :: k). !(TypeRep a) -> SomeTypeRep

-- | Types that have a representation. Every type without a @forall@ does.
type Typeable :: k -> Constraint
class Typeable a where
  typeRep# :: TypeRep a

-- | The representation of a type.
typeRep :: forall {k} (a :: k). Typeable a => TypeRep a
typeRep = typeRep#

-- | The representation of a value's type.
typeOf :: Typeable a => a -> TypeRep a
typeOf _ = typeRep

-- | The representation of the type that a proxy stands for.
someTypeRep :: forall {k} proxy (a :: k). Typeable a => proxy a -> SomeTypeRep
someTypeRep _ = SomeTypeRep (typeRep :: TypeRep a)

-- | Uses a representation as evidence of 'Typeable'.
withTypeable :: forall k (a :: k) rep (r :: TYPE rep). TypeRep a -> (Typeable a => r) -> r
withTypeable rep continue = withDict @(Typeable a) @(TypeRep a) rep continue

-- | The two halves of a type's fingerprint.
fingerprintWords :: TypeRep a -> (# Word#, Word# #)
fingerprintWords (TrCon high low _ _) = (# high, low #)
fingerprintWords (TrApp high low _ _) = (# high, low #)

-- | Adds a word to a fingerprint. For a fixed word, different fingerprints stay different.
absorb :: (# Word#, Word# #) -> Word# -> (# Word#, Word# #)
absorb (# high, low #) word = (# scramble (low `plusWord#` mixed), mixed #)
  where
    mixed = scramble (high `xor#` word `plusWord#` 0x9e3779b97f4a7c15##)
    scramble x = fold (fold (fold x `timesWord#` 0xbf58476d1ce4e5b9##) `timesWord#` 0x94d049bb133111eb##)
    fold x = x `xor#` uncheckedShiftRL# x 31#

absorbRep :: (# Word#, Word# #) -> TypeRep a -> (# Word#, Word# #)
absorbRep sofar rep = case fingerprintWords rep of
  (# high, low #) -> absorb (absorb (absorb sofar high) low) 0##

-- | A type constructor with its kind arguments.
mkTrCon :: forall k (a :: k). TyCon -> [SomeTypeRep] -> TypeRep a
mkTrCon tyCon@(TyCon first second _ _ _ _) kinds = go (# word64ToWord# first, word64ToWord# second #) kinds
  where
    go (# high, low #) [] = TrCon high low tyCon kinds
    go sofar (SomeTypeRep kind : rest) = go (absorb (absorbRep sofar kind) 1##) rest
{-# NOINLINE mkTrCon #-}

-- | An application.
mkTrApp :: forall k1 k2 (a :: k1 -> k2) (b :: k1). TypeRep a -> TypeRep b -> TypeRep (a b)
mkTrApp function argument = case absorbRep (fingerprintWords function) argument of
  (# high, low #) -> TrApp high low (reindex function) (reindex argument)
{-# NOINLINE mkTrApp #-}

apply :: Untyped -> Untyped -> Untyped
apply function argument = reindex (mkTrApp (reindex function :: TypeRep (Any :: Type -> Type)) argument)

-- | An unrestricted function type.
mkTrFun :: forall r1 r2 (a :: TYPE r1) (b :: TYPE r2). TypeRep a -> TypeRep b -> TypeRep (a -> b)
mkTrFun argument result = reindex (arrow `apply` reindex argument `apply` reindex result)
  where
    arrow = mkTrCon arrowTyCon [SomeTypeRep (typeRep @'Many), runtimeRep argument, runtimeRep result]
    runtimeRep :: TypeRep t -> SomeTypeRep
    runtimeRep rep = case typeRepKind rep of
      TrApp _ _ _ representation -> SomeTypeRep representation
      _ -> SomeTypeRep (typeRep @LiftedRep)

arrowTyCon :: TyCon
arrowTyCon = typeRepTyCon (typeRep @(() -> ()))

-- | A description of a type constructor, from its package, module, name, number of kind variables and kind.
-- The compiler works out the same fingerprint for the ones that it describes.
mkTyCon :: String -> String -> String -> Int -> KindRep -> TyCon
mkTyCon package modul name (I# count) kind = go (# 0##, 0## #) (package ++ '\0' : modul ++ '\0' : name)
  where
    go (# high, low #) [] =
      TyCon (wordToWord64# high) (wordToWord64# low) (Module (TrNameD package) (TrNameD modul)) (TrNameD name) count kind
    go sofar (C# c : rest) = go (absorb sofar (int2Word# (ord# c))) rest

literal :: TypeLitSort -> String -> TypeRep a
literal sort text = mkTrCon (mkTyCon "base" "GHC.TypeLits" text 0 (KindRepTyConApp kind [])) []
  where
    kind = case sort of
      TypeLitNat -> typeRepTyCon (typeRep @Natural)
      TypeLitSymbol -> typeRepTyCon (typeRep @Symbol)
      TypeLitChar -> typeRepTyCon (typeRep @Char)

-- | A type-level number.
mkTrNatural :: Natural -> TypeRep (a :: Natural)
mkTrNatural value = literal TypeLitNat (show value)

-- | A type-level string.
mkTrSymbol :: String -> TypeRep (a :: Symbol)
mkTrSymbol text = literal TypeLitSymbol (show text)

-- | A type-level character.
mkTrChar :: Char -> TypeRep (a :: Char)
mkTrChar c = literal TypeLitChar (show c)

-- | Evidence that two types and their kinds are equal, if they are.
eqTypeRep :: forall k1 k2 (a :: k1) (b :: k2). TypeRep a -> TypeRep b -> Maybe (a :~~: b)
eqTypeRep a b = case compareReps a b of
  EQ -> Just (unsafeCoerce# (HRefl :: a :~~: a))
  _ -> Nothing

compareReps :: TypeRep a -> TypeRep b -> Ordering
compareReps a b = case (# fingerprintWords a, fingerprintWords b #) of
  (# (# high, low #), (# high', low' #) #) -> compare (W# high) (W# high') <> compare (W# low) (W# low')

instance Eq (TypeRep a) where
  _ == _ = True

instance Ord (TypeRep a) where
  compare _ _ = EQ

instance TestEquality TypeRep where
  testEquality a b = case eqTypeRep a b of
    Just HRefl -> Just Refl
    Nothing -> Nothing

instance Eq SomeTypeRep where
  a == b = compare a b == EQ

instance Ord SomeTypeRep where
  compare (SomeTypeRep a) (SomeTypeRep b) = compareReps a b

-- | The constructor at the head of a type, and the arguments other than kinds.
splitApps :: TypeRep a -> (TyCon, [SomeTypeRep])
splitApps rep = go (reindex rep) []
  where
    go :: Untyped -> [SomeTypeRep] -> (TyCon, [SomeTypeRep])
    go (TrCon _ _ tyCon _) arguments = (tyCon, arguments)
    go (TrApp _ _ function argument) arguments = go function (SomeTypeRep argument : arguments)

-- | The constructor at the head of a type.
typeRepTyCon :: TypeRep a -> TyCon
typeRepTyCon rep = case splitApps rep of (tyCon, _) -> tyCon

-- | The constructor at the head of some type.
someTypeRepTyCon :: SomeTypeRep -> TyCon
someTypeRepTyCon (SomeTypeRep rep) = typeRepTyCon rep

-- | The kind of a type.
typeRepKind :: forall k (a :: k). TypeRep a -> TypeRep k
typeRepKind (TrCon _ _ tyCon kinds) = reindex (instantiate kinds (tyConKindRep tyCon))
typeRepKind (TrApp _ _ function _) = case typeRepKind function of
  TrApp _ _ _ result -> reindex result
  _ -> errorWithoutStackTrace "typeRepKind: a type that is not a function is applied"

instantiate :: [SomeTypeRep] -> KindRep -> Untyped
instantiate kinds = go
  where
    go (KindRepVar position) = case kinds !! position of SomeTypeRep kind -> reindex kind
    go (KindRepApp function argument) = go function `apply` go argument
    go (KindRepFun argument result) = reindex (typeRep @((->) :: Type -> Type -> Type)) `apply` go argument `apply` go result
    go (KindRepTYPE (BoxedRep Lifted)) = reindex (typeRep @Type)
    go (KindRepTYPE _) = errorWithoutStackTrace "typeRepKind: an unlifted kind must be written with KindRepTyConApp"
    go (KindRepTypeLitS sort text) = go (KindRepTypeLitD sort (unpackCStringUtf8# text))
    go (KindRepTypeLitD TypeLitSymbol text) = literal TypeLitSymbol (show text)
    go (KindRepTypeLitD TypeLitChar [c]) = literal TypeLitChar (show c)
    go (KindRepTypeLitD sort text) = literal sort text
    go (KindRepTyConApp tyCon arguments) = case splitAt (tyConKindArgs tyCon) (map go arguments) of
      (own, rest) -> foldl apply (mkTrCon tyCon (map SomeTypeRep own)) rest

data Instance a = Typeable a => Instance

-- | Any representation, as evidence of 'Typeable'.
pattern TypeRep :: forall {k} (a :: k). () => Typeable a => TypeRep a
pattern TypeRep <- ((\rep -> withTypeable rep (Instance :: Instance a)) -> Instance)
  where TypeRep = typeRep
{-# COMPLETE TypeRep #-}

type Application :: k -> Type
data Application t where
  Application :: forall k1 k2 (f :: k1 -> k2) (x :: k1). TypeRep f -> TypeRep x -> Application (f x)
  NoApplication :: Application t

application :: TypeRep t -> Application t
application (TrApp _ _ function argument) =
  unsafeCoerce# (Application (reindex function :: TypeRep (Any :: Type -> Type)) argument)
application _ = NoApplication

-- | An application. A function type is one too.
pattern App :: forall k2 (t :: k2). () => forall k1 (a :: k1 -> k2) (b :: k1). t ~ a b => TypeRep a -> TypeRep b -> TypeRep t
pattern App function argument <- (application -> Application function argument)
  where App function argument = mkTrApp function argument

-- | A type constructor.
pattern Con :: forall k (a :: k). TyCon -> TypeRep a
pattern Con tyCon <- TrCon _ _ tyCon _

-- | A type constructor and its kind arguments.
pattern Con' :: forall k (a :: k). TyCon -> [SomeTypeRep] -> TypeRep a
pattern Con' tyCon kinds <- TrCon _ _ tyCon kinds

{-# COMPLETE App, Con #-}
{-# COMPLETE App, Con' #-}

type Arrow :: k -> Type
data Arrow t where
  Arrow :: forall r1 r2 (a :: TYPE r1) (b :: TYPE r2). TypeRep a -> TypeRep b -> Arrow (a -> b)
  NoArrow :: Arrow t

asArrow :: TypeRep t -> Arrow t
asArrow (TrApp _ _ (TrApp _ _ (TrCon _ _ tyCon (multiplicity : _)) argument) result)
  | tyCon == arrowTyCon, multiplicity == SomeTypeRep (typeRep @'Many) = unsafeCoerce# (Arrow argument result)
asArrow _ = NoArrow

-- | An unrestricted function type.
pattern Fun
  :: forall {k} (fun :: k). ()
  => forall r1 r2 (arg :: TYPE r1) (res :: TYPE r2). (k ~ Type, fun ~~ (arg -> res))
  => TypeRep arg -> TypeRep res -> TypeRep fun
pattern Fun argument result <- (asArrow -> Arrow argument result)
  where Fun argument result = mkTrFun argument result

instance Show (TypeRep a) where
  showsPrec context rep
    | SomeTypeRep rep == SomeTypeRep (typeRep @Type) = showChar '*'
    | Arrow argument result <- asArrow rep = showParen (context > 8) (showsPrec 9 argument . showString " -> " . showsPrec 8 result)
    | otherwise = case (rep, splitApps rep) of
        (_, (tyCon, arguments))
          | tyCon == typeRepTyCon (typeRep @[]) -> showChar '[' . foldr ((.) . shows) id arguments . showChar ']'
          | '(' : ',' : commas <- tyConName tyCon, length commas + 1 == length arguments ->
              showChar '(' . separated arguments . showChar ')'
        (TrCon _ _ tyCon kinds, _) ->
          showParen (context > 9 && not (null kinds)) (foldl (\before kind -> before . showChar ' ' . showsPrec 10 kind) (prefix tyCon) kinds)
        (TrApp _ _ function argument, _) -> showParen (context > 9) (showsPrec 8 function . showChar ' ' . showsPrec 10 argument)
    where
      separated [] = id
      separated (first : others) = foldl (\before next -> before . showChar ',' . showsPrec 10 next) (showsPrec 10 first) others
      prefix tyCon = showParen (any (`elem` "!#$%&*+./<=>?@\\^|-~:") (take 1 (tyConName tyCon))) (shows tyCon)

instance Show SomeTypeRep where
  showsPrec context (SomeTypeRep rep) = showsPrec context rep

instance Eq TyCon where
  a == b = compare a b == EQ

instance Ord TyCon where
  compare a b = compareReps (mkTrCon a [] :: Untyped) (mkTrCon b [] :: Untyped)

instance Show TyCon where
  showsPrec _ = showString . tyConName

instance Eq Module where
  a == b = modulePackage a == modulePackage b && moduleName a == moduleName b

instance Show Module where
  showsPrec _ modul = showString (modulePackage modul) . showChar ':' . showString (moduleName modul)

nameText :: TrName -> String
nameText (TrNameS text) = unpackCStringUtf8# text
nameText (TrNameD text) = text

-- | The package that a module is in.
modulePackage :: Module -> String
modulePackage (Module package _) = nameText package

-- | A module's name.
moduleName :: Module -> String
moduleName (Module _ name) = nameText name

-- | The package that declares a type constructor.
tyConPackage :: TyCon -> String
tyConPackage (TyCon _ _ modul _ _ _) = modulePackage modul

-- | The module that declares a type constructor.
tyConModule :: TyCon -> String
tyConModule (TyCon _ _ modul _ _ _) = moduleName modul

-- | A type constructor's name.
tyConName :: TyCon -> String
tyConName (TyCon _ _ _ name _ _) = nameText name

-- | How many kind variables a type constructor has.
tyConKindArgs :: TyCon -> Int
tyConKindArgs (TyCon _ _ _ _ count _) = I# count

-- | A type constructor's kind, in terms of its kind variables.
tyConKindRep :: TyCon -> KindRep
tyConKindRep (TyCon _ _ _ _ _ kind) = kind

-- | Evaluates the names in a module.
rnfModule :: Module -> ()
rnfModule modul = foldr seq () (modulePackage modul ++ moduleName modul)

-- | Evaluates the names in a type constructor.
rnfTyCon :: TyCon -> ()
rnfTyCon tyCon@(TyCon _ _ modul _ _ _) = foldr seq (rnfModule modul) (tyConName tyCon)

-- | Evaluates a representation. Its fingerprint needs all its parts.
rnfTypeRep :: TypeRep a -> ()
rnfTypeRep !_ = ()

-- | Evaluates some representation.
rnfSomeTypeRep :: SomeTypeRep -> ()
rnfSomeTypeRep !_ = ()
