-- | The names of Template Haskell.
module Language.Haskell.TH.Syntax.Name
  ( Name (..), OccName (..), ModName (..), PkgName (..), NameFlavour (..), NameSpace (..), NameIs (..), Uniq
  , mkName, mkNameS, mkNameQ, mkNameU, mkNameL, mkNameG, mkNameG_v, mkNameG_d, mkNameG_tc
  , mkOccName, mkModName, mkPkgName, occString, modString, pkgString
  , nameBase, nameModule, namePackage, nameSpace, showName, showName', isOperatorName
  , tupleDataName, tupleTypeName, unboxedTupleDataName, unboxedTupleTypeName, mk_tup_name
  , unboxedSumDataName, unboxedSumTypeName, SumAlt, SumArity
  , trueName, falseName, nothingName, justName, leftName, rightName, nonemptyName, oneName, manyName
  ) where

import Data.Char (isAlpha, isAlphaNum, isUpper)
import Data.List (intercalate)
import Prelude

-- | A spelling, and how it finds what it means.
data Name = Name OccName NameFlavour deriving (Eq)

-- | A name without its module.
newtype OccName = OccName String deriving (Eq, Ord)

-- | A module's name.
newtype ModName = ModName String deriving (Eq, Ord)

-- | A package's name.
newtype PkgName = PkgName String deriving (Eq, Ord)

-- | What decides which entity a name means.
data NameFlavour
  = NameS -- ^ Means whatever is in scope where it is spliced.
  | NameQ ModName -- ^ The same, with a qualifier.
  | NameU !Uniq -- ^ Made by @newName@.
  | NameL !Uniq -- ^ A local variable that is bound outside the splice.
  | NameG NameSpace PkgName ModName -- ^ A top-level entity, by the module that defines it.
  deriving (Eq, Ord)

-- | Variables; constructors; or types and classes.
data NameSpace = VarName | DataName | TcClsName deriving (Eq, Ord)

-- | Where a name is written, which decides its parentheses or backquotes.
data NameIs = Alone | Applied | Infix

-- | What tells apart names that are spelt alike.
type Uniq = Integer

-- | An alternative of an unboxed sum, from 1.
type SumAlt = Int

-- | How many alternatives an unboxed sum has.
type SumArity = Int

-- The flavour tells most names apart sooner than the spelling does.
instance Ord Name where
  compare (Name a x) (Name b y) = compare x y <> compare a b

instance Show Name where
  show = showName

-- | From its text.
mkOccName :: String -> OccName
mkOccName = OccName

-- | From its text.
mkModName :: String -> ModName
mkModName = ModName

-- | From its text.
mkPkgName :: String -> PkgName
mkPkgName = PkgName

-- | Its text.
occString :: OccName -> String
occString (OccName text) = text

-- | Its text.
modString :: ModName -> String
modString (ModName text) = text

-- | Its text.
pkgString :: PkgName -> String
pkgString (PkgName text) = text

-- | A name that can be captured. It may be qualified, as in @"Data.Bits..&."@.
mkName :: String -> Name
mkName = go []
  where
    go parts text@(c : _)
      | isUpper c, (part, '.' : rest@(_ : _)) <- span isNamePart text = go (part : parts) rest
    go [] text = mkNameS text
    go parts text = mkNameQ (intercalate "." (reverse parts)) text
    isNamePart c = isAlphaNum c || c == '_' || c == '\''

-- | An unqualified name, spelt exactly so.
mkNameS :: String -> Name
mkNameS text = Name (OccName text) NameS

-- | A name with a qualifier, which comes first.
mkNameQ :: String -> String -> Name
mkNameQ qualifier text = Name (OccName text) (NameQ (ModName qualifier))

-- | A name as 'newName' makes it, and one of a local variable from outside the quotation.
mkNameU, mkNameL :: String -> Uniq -> Name
mkNameU text = Name (OccName text) . NameU
mkNameL text = Name (OccName text) . NameL

-- | A top-level name, from its package, its module and its spelling.
mkNameG :: NameSpace -> String -> String -> String -> Name
mkNameG space package home text = Name (OccName text) (NameG space (PkgName package) (ModName home))

-- | 'mkNameG' for a variable, a constructor, and a type or class.
mkNameG_v, mkNameG_d, mkNameG_tc :: String -> String -> String -> Name
mkNameG_v = mkNameG VarName
mkNameG_d = mkNameG DataName
mkNameG_tc = mkNameG TcClsName

-- | The spelling, without any qualifier.
nameBase :: Name -> String
nameBase (Name text _) = occString text

-- | The qualifier or the defining module, and the defining package.
nameModule, namePackage :: Name -> Maybe String
nameModule (Name _ (NameQ home)) = Just (modString home)
nameModule (Name _ (NameG _ _ home)) = Just (modString home)
nameModule _ = Nothing
namePackage (Name _ (NameG _ package _)) = Just (pkgString package)
namePackage _ = Nothing

-- | The namespace of a top-level name.
nameSpace :: Name -> Maybe NameSpace
nameSpace (Name _ (NameG space _ _)) = Just space
nameSpace _ = Nothing

-- | A name, with neither parentheses nor backquotes.
showName :: Name -> String
showName = showName' Alone

-- | Shows a name as it must be written in that position.
showName' :: NameIs -> Name -> String
showName' position name@(Name _ flavour) = case position of
  Applied | isOperatorName name -> "(" ++ text ++ ")"
  Infix | not (isOperatorName name) -> "`" ++ text ++ "`"
  _ -> text
  where
    text = case flavour of
      NameU unique -> nameBase name ++ '_' : show unique
      NameL unique -> nameBase name ++ '_' : show unique
      _ -> maybe "" (++ ".") (nameModule name) ++ nameBase name

-- | Whether a name is written with symbols.
isOperatorName :: Name -> Bool
isOperatorName name = case nameBase name of
  c : _ -> not (isAlpha c || c `elem` "_[]()")
  [] -> True

-- | The constructor and the type of tuples of a size.
tupleDataName, tupleTypeName, unboxedTupleDataName, unboxedTupleTypeName :: Int -> Name
tupleDataName size = mk_tup_name size DataName True
tupleTypeName size = mk_tup_name size TcClsName True
unboxedTupleDataName size = mk_tup_name size DataName False
unboxedTupleTypeName size = mk_tup_name size TcClsName False

-- | The name of a tuple, given whether it is boxed.
mk_tup_name :: Int -> NameSpace -> Bool -> Name
mk_tup_name size space isBoxed = mkNameG space "ghc-prim" "GHC.Tuple.Prim" text
  where
    commas = replicate (size - 1) ','
    text
      | size /= 1 = if isBoxed then "(" ++ commas ++ ")" else "(#" ++ commas ++ "#)"
      | not isBoxed = "Solo#"
      | otherwise = if space == DataName then "MkSolo" else "Solo"

-- | The constructor of one alternative of an unboxed sum.
unboxedSumDataName :: SumAlt -> SumArity -> Name
unboxedSumDataName alternative arity
  | alternative < 1 || alternative > arity || arity < 2 =
      error ("unboxedSumDataName: a sum of arity " ++ show arity ++ " has no alternative " ++ show alternative)
  | otherwise = mkNameG_d "ghc-prim" "GHC.Prim" ("(#" ++ bars (alternative - 1) ++ "_" ++ bars (arity - alternative) ++ "#)")

-- | The type of unboxed sums with so many alternatives.
unboxedSumTypeName :: SumArity -> Name
unboxedSumTypeName arity
  | arity < 2 = error ("unboxedSumTypeName: a sum cannot have the arity " ++ show arity)
  | otherwise = mkNameG_tc "ghc-prim" "GHC.Prim" ("(#" ++ bars (arity - 1) ++ "#)")

bars :: Int -> String
bars count = replicate count '|'

-- | The names of some constructors of base.
trueName, falseName, nothingName, justName, leftName, rightName, nonemptyName, oneName, manyName :: Name
trueName = mkNameG_d "ghc-prim" "GHC.Types" "True"
falseName = mkNameG_d "ghc-prim" "GHC.Types" "False"
nothingName = mkNameG_d "base" "GHC.Maybe" "Nothing"
justName = mkNameG_d "base" "GHC.Maybe" "Just"
leftName = mkNameG_d "base" "Data.Either" "Left"
rightName = mkNameG_d "base" "Data.Either" "Right"
nonemptyName = mkNameG_d "base" "GHC.Base" ":|"
oneName = mkNameG_d "ghc-prim" "GHC.Types" "One"
manyName = mkNameG_d "ghc-prim" "GHC.Types" "Many"
