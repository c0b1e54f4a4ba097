{-# OPTIONS_GHC -O0 #-}

-- | Builders of declarations that also attach documentation, when the module has been checked.
module Language.Haskell.TH.Lib.Documented
  ( withDecDoc, withDecsDoc, funD_doc, patSynD_doc, dataD_doc, newtypeD_doc, typeDataD_doc, dataInstD_doc, newtypeInstD_doc
  ) where

import Control.Monad (zipWithM_)
import Data.Foldable (for_, traverse_)
import Language.Haskell.TH.Lib.Common
import Language.Haskell.TH.Syntax
import Prelude

-- | A constructor, with its own documentation and that of its fields.
type DocumentedCon = (Q Con, Maybe String, [Maybe String])

document :: DocLoc -> Maybe String -> Q ()
document subject = traverse_ (addModFinalizer . putDoc subject)

documentArguments :: Name -> [Maybe String] -> Q ()
documentArguments name = zipWithM_ (document . ArgDoc name) [0 ..]

subjectOf :: Dec -> Maybe DocLoc
subjectOf dec = case dec of
  FunD name _ -> named name
  ValD (VarP name) _ _ -> named name
  DataD _ name _ _ _ _ -> named name
  NewtypeD _ name _ _ _ _ -> named name
  TypeDataD name _ _ _ -> named name
  TySynD name _ _ -> named name
  ClassD _ name _ _ _ -> named name
  SigD name _ -> named name
  ForeignD (ImportF _ _ _ name _) -> named name
  ForeignD (ExportF _ _ name _) -> named name
  InfixD _ name -> named name
  DataFamilyD name _ _ -> named name
  OpenTypeFamilyD (TypeFamilyHead name _ _ _) -> named name
  ClosedTypeFamilyD (TypeFamilyHead name _ _ _) _ -> named name
  PatSynD name _ _ _ -> named name
  PatSynSigD name _ -> named name
  InstanceD _ _ ty _ -> Just (InstDoc ty)
  DataInstD _ _ ty _ _ _ -> Just (InstDoc ty)
  NewtypeInstD _ _ ty _ _ _ -> Just (InstDoc ty)
  TySynInstD (TySynEqn _ ty _) -> Just (InstDoc ty)
  _ -> Nothing
  where
    named = Just . DeclDoc

documented :: Maybe String -> Q Dec -> Q Dec
documented text build = build >>= \dec -> dec <$ for_ (subjectOf dec) (`document` text)

-- | Documents a declaration, if it is of a sort that can be.
withDecDoc :: String -> Q Dec -> Q Dec
withDecDoc = documented . Just

-- | Gives several declarations the same documentation.
withDecsDoc :: String -> Q [Dec] -> Q [Dec]
withDecsDoc text decs = decs >>= traverse (withDecDoc text . pure)

constructor :: DocumentedCon -> Q Con
constructor (build, own, fields) = build >>= \con -> con <$ go con
  where
    go (NormalC name _) = positional name
    go (InfixC _ name _) = positional name
    go (GadtC names _ _) = traverse_ positional names
    go (RecC name labelled) = record [name] labelled
    go (RecGadtC names labelled _) = record names labelled
    go (ForallC _ _ con) = go con
    positional name = document (DeclDoc name) own >> documentArguments name fields
    record names labelled = do
      for_ names (\name -> document (DeclDoc name) own)
      zipWithM_ (\(label, _, _) -> document (DeclDoc label)) labelled fields

-- | A function, with documentation for it and for each argument.
funD_doc :: Name -> [Q Clause] -> Maybe String -> [Maybe String] -> Q Dec
funD_doc name clauses text arguments = documentArguments name arguments >> documented text (funD name clauses)

-- | A pattern synonym, with documentation for it and for each argument.
patSynD_doc :: Name -> Q PatSynArgs -> Q PatSynDir -> Q Pat -> Maybe String -> [Maybe String] -> Q Dec
patSynD_doc name parameters direction body text arguments =
  documentArguments name arguments >> documented text (patSynD name parameters direction body)

-- | A data type, with documentation for it and for its constructors.
dataD_doc :: Q Cxt -> Name -> [Q (TyVarBndr ())] -> Maybe (Q Kind) -> [DocumentedCon] -> [Q DerivClause] -> Maybe String -> Q Dec
dataD_doc context name binders kind cons derivings text = documented text $
  DataD <$> context <*> pure name <*> sequenceA binders <*> sequenceA kind <*> traverse constructor cons <*> sequenceA derivings

-- | Likewise, a newtype.
newtypeD_doc :: Q Cxt -> Name -> [Q (TyVarBndr ())] -> Maybe (Q Kind) -> DocumentedCon -> [Q DerivClause] -> Maybe String -> Q Dec
newtypeD_doc context name binders kind con derivings text = documented text $
  NewtypeD <$> context <*> pure name <*> sequenceA binders <*> sequenceA kind <*> constructor con <*> sequenceA derivings

-- | Likewise, a @type data@ declaration.
typeDataD_doc :: Name -> [Q (TyVarBndr ())] -> Maybe (Q Kind) -> [DocumentedCon] -> Maybe String -> Q Dec
typeDataD_doc name binders kind cons text = documented text $
  TypeDataD name <$> sequenceA binders <*> sequenceA kind <*> traverse constructor cons

-- | Likewise, a data instance.
dataInstD_doc ::
  Q Cxt -> Maybe [Q (TyVarBndr ())] -> Q Type -> Maybe (Q Kind) -> [DocumentedCon] -> [Q DerivClause] -> Maybe String -> Q Dec
dataInstD_doc context binders ty kind cons derivings text = documented text $
  DataInstD <$> context <*> traverse sequenceA binders <*> ty <*> sequenceA kind <*> traverse constructor cons
    <*> sequenceA derivings

-- | Likewise, a newtype instance.
newtypeInstD_doc ::
  Q Cxt -> Maybe [Q (TyVarBndr ())] -> Q Type -> Maybe (Q Kind) -> DocumentedCon -> [Q DerivClause] -> Maybe String -> Q Dec
newtypeInstD_doc context binders ty kind con derivings text = documented text $
  NewtypeInstD <$> context <*> traverse sequenceA binders <*> ty <*> sequenceA kind <*> constructor con
    <*> sequenceA derivings
