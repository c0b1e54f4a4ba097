{-# OPTIONS_GHC -O0 -Wno-orphans #-}

-- | Printing types, and the constructors of data types.
module Language.Haskell.TH.Ppr.Type (module Language.Haskell.TH.Ppr.Type) where

import Language.Haskell.TH.Ppr.Class
import Language.Haskell.TH.PprLib
import Language.Haskell.TH.Syntax
import Prelude hiding ((<>))

instance Ppr Type where
  ppr = pprType noPrec

instance Ppr TyLit where
  ppr = pprTyLit

-- | An argument of a type: ordinary, or after @\@@.
data TypeArg = TANormal Type | TyArg Kind

instance Ppr TypeArg where
  ppr (TANormal ty) = parensIf (isStarT ty) (ppr ty)
  ppr (TyArg kind) = char '@' <> parensIf (isStarT kind) (ppr kind)

-- | The argument, unless it is a kind application.
fromTANormal :: TypeArg -> Maybe Type
fromTANormal (TANormal ty) = Just ty
fromTANormal (TyArg _) = Nothing

-- | Whether it is @*@.
isStarT :: Type -> Bool
isStarT StarT = True
isStarT _ = False

-- | The head of a type, and its arguments.
split :: Type -> (Type, [TypeArg])
split = go []
  where
    go arguments (AppT function ty) = go (TANormal ty : arguments) function
    go arguments (AppKindT function kind) = go (TyArg kind : arguments) function
    go arguments ty = (ty, arguments)

-- | A type, in parentheses if the precedence needs them.
pprType :: Precedence -> Type -> Doc
pprType = pprInfixT

-- | A type, applied to arguments.
pprTyApp :: Precedence -> (Type, [TypeArg]) -> Doc
pprTyApp context (function, arguments) = case (function, traverse fromTANormal arguments) of
  (ArrowT, Just [a, b]) -> arrowed a arrow b
  (MulArrowT, Just [PromotedT name, a, b])
    | name == oneName -> arrowed a (text "%1 ->") b
    | name == manyName -> arrowed a arrow b
  (MulArrowT, Just [multiplicity, a, b]) -> arrowed a (char '%' <> pprType appPrec multiplicity <+> arrow) b
  (EqualityT, Just [a, b]) -> parensIf (context >= opPrec) (sep [pprOperand a <+> char '~' <+> pprOperand b])
  (ListT, Just [a]) -> brackets (ppr a)
  (TupleT 1, _) -> pprTyApp context (ConT (tupleTypeName 1), arguments)
  (TupleT size, Just parts) | length parts == size -> parens (commaSep parts)
  (PromotedTupleT 1, _) -> pprTyApp context (PromotedT (tupleDataName 1), arguments)
  (PromotedTupleT size, Just parts) | length parts == size -> quoteParens (commaSep parts)
  _ -> parensIf (context >= appPrec && not (null arguments)) (pprParendType function <+> sep (map pprParendTypeArg arguments))
  where
    arrowed a mark b = parensIf (context >= funPrec) (sep [pprFunArgType a <+> mark, pprType qualPrec b])
    pprOperand ty = parensIf (isQuantified ty) (pprType opPrec ty)
    isQuantified ty = case ty of ForallT {} -> True; ForallVisT {} -> True; _ -> False

-- | A type to the left of an arrow.
pprFunArgType :: Type -> Doc
pprFunArgType ty = case ty of
  ForallT {} -> parens (ppr ty)
  ForallVisT {} -> parens (ppr ty)
  _ -> pprType funPrec ty

-- | An argument, in parentheses unless it is an atom.
pprParendTypeArg :: TypeArg -> Doc
pprParendTypeArg (TANormal ty) = parensIf (isStarT ty) (pprParendType ty)
pprParendTypeArg (TyArg kind) = char '@' <> parensIf (isStarT kind) (pprParendType kind)

-- | A type that can be an argument.
pprParendType :: Type -> Doc
pprParendType ty = case ty of
  VarT name -> pprPrefixOcc name
  ConT name -> pprPrefixOcc name
  PromotedT name -> char '\'' <> pprPrefixOcc name
  LitT literal -> pprTyLit literal
  TupleT 1 -> pprParendType (ConT (tupleTypeName 1))
  TupleT size -> parens (marks comma size)
  UnboxedTupleT size -> hashParens (marks comma size)
  UnboxedSumT size -> hashParens (marks bar size)
  PromotedTupleT 1 -> pprParendType (PromotedT (tupleDataName 1))
  PromotedTupleT size -> quoteParens (marks comma size)
  ArrowT -> text "(->)"
  MulArrowT -> text "FUN"
  EqualityT -> text "(~)"
  ListT -> text "[]"
  PromotedNilT -> text "'[]"
  PromotedConsT -> text "'(:)"
  StarT -> char '*'
  ConstraintT -> text "Constraint"
  WildCardT -> char '_'
  SigT inner kind -> parens (ppr inner <+> dcolon <+> ppr kind)
  ParensT inner -> parens (ppr inner)
  ImplicitParamT name inner -> parens (text ('?' : name) <+> dcolon <+> ppr inner)
  InfixT {} -> parens (pprInfixT noPrec ty)
  UInfixT {} -> parens (pprInfixT noPrec ty)
  PromotedInfixT {} -> parens (pprInfixT noPrec ty)
  PromotedUInfixT {} -> parens (pprInfixT noPrec ty)
  ForallT {} -> parens (ppr ty)
  ForallVisT {} -> parens (ppr ty)
  _ -> pprType appPrec ty
  where
    marks mark size = hcat (replicate (size - 1) mark)

-- | A type that may be an operator between its operands.
pprInfixT :: Precedence -> Type -> Doc
pprInfixT context ty = case ty of
  InfixT a name b -> between opPrec a empty name b
  UInfixT a name b -> between unopPrec a empty name b
  PromotedInfixT a name b -> between opPrec a (char '\'') name b
  PromotedUInfixT a name b -> between unopPrec a (char '\'') name b
  ForallT binders constraints body -> sep [pprForall binders constraints, pprType qualPrec body]
  ForallVisT binders body -> sep [pprForallVis binders [], pprType qualPrec body]
  _ -> pprTyApp context (split ty)
  where
    between own a tick name b =
      parensIf (context >= opPrec || context > own) (pprInfixT own a <+> (tick <> pprName' Infix name) <+> pprInfixT own b)

-- | A literal type.
pprTyLit :: TyLit -> Doc
pprTyLit (NumTyLit n) = integer n
pprTyLit (StrTyLit string) = text (show string)
pprTyLit (CharTyLit c) = text (show c)

-- | The flags of binders.
class PprFlag flag where
  pprTyVarBndr :: TyVarBndr flag -> Doc

instance PprFlag () where
  pprTyVarBndr (PlainTV name ()) = ppr name
  pprTyVarBndr (KindedTV name () kind) = parens (ppr name <+> dcolon <+> ppr kind)

instance PprFlag Specificity where
  pprTyVarBndr (PlainTV name InferredSpec) = braces (ppr name)
  pprTyVarBndr (KindedTV name InferredSpec kind) = braces (ppr name <+> dcolon <+> ppr kind)
  pprTyVarBndr binder = pprTyVarBndr (() <$ binder)

instance PprFlag flag => Ppr (TyVarBndr flag) where
  ppr = pprTyVarBndr

-- | Whether a @forall@ ends in an arrow or a dot.
data ForallVisFlag = ForallVis | ForallInvis deriving (Show)

-- | @forall binders. context =>@
pprForall :: [TyVarBndr Specificity] -> Cxt -> Doc
pprForall = pprForall' ForallInvis

-- | @forall binders -> context =>@
pprForallVis :: [TyVarBndr ()] -> Cxt -> Doc
pprForallVis = pprForall' ForallVis

-- | Either of those.
pprForall' :: PprFlag flag => ForallVisFlag -> [TyVarBndr flag] -> Cxt -> Doc
pprForall' _ [] context = pprCxt context
pprForall' flag binders context = text "forall" <+> hsep (map ppr binders) <+> end <+> pprCxt context
  where
    end = case flag of ForallVis -> arrow; ForallInvis -> char '.'

-- | The @forall@ of a family's equation.
ppr_bndrs :: PprFlag flag => Maybe [TyVarBndr flag] -> Doc
ppr_bndrs = maybe empty (\binders -> text "forall" <+> sep (map ppr binders) <> char '.')

-- | A context with its arrow, or nothing if it is empty.
pprCxt :: Cxt -> Doc
pprCxt [] = empty
pprCxt context = ppr_cxt_preds context <+> text "=>"

-- | A context, without its arrow.
ppr_cxt_preds :: Cxt -> Doc
ppr_cxt_preds [one@ForallT {}] = parens (ppr one)
ppr_cxt_preds [one] = ppr one
ppr_cxt_preds context = parens (commaSep context)

-- | The signature of a pattern synonym.
pprPatSynSig :: Name -> PatSynType -> Doc
pprPatSynSig name ty = text "pattern" <+> pprPrefixOcc name <+> dcolon <+> pprPatSynType ty

-- | Writes out an empty required context where the provided one would be mistaken for it.
pprPatSynType :: PatSynType -> Doc
pprPatSynType (ForallT universals required inner@(ForallT existentials provided body))
  | null existentials && null provided = ppr (ForallT universals required body)
  | null required = pprForall universals [] <+> text "() =>" <+> ppr inner
pprPatSynType ty = ppr ty

instance Ppr Con where
  ppr con = case con of
    NormalC name fields -> pprPrefixOcc name <+> sep (map pprBangType fields)
    RecC name fields -> pprPrefixOcc name <+> braces (commaSepWith pprVarBangType fields)
    InfixC a name b -> pprBangType a <+> pprName' Infix name <+> pprBangType b
    GadtC names fields result -> signature names empty (pprGadtRHS fields result)
    RecGadtC names fields result -> signature names empty (pprRecFields fields result)
    ForallC binders context (GadtC names fields result) -> signature names (pprForall binders context) (pprGadtRHS fields result)
    ForallC binders context (RecGadtC names fields result) ->
      signature names (pprForall binders context) (pprRecFields fields result)
    ForallC binders context inner -> pprForall binders context <+> ppr inner
    where
      signature names quantifier body = commaSepApplied names <+> dcolon <+> quantifier <+> body

-- | The fields and result of a GADT's constructor.
pprGadtRHS :: [(Strict, Type)] -> Type -> Doc
pprGadtRHS [] result = ppr result
pprGadtRHS fields result = sepWith (space <> arrow) pprBangType fields <+> arrow <+> ppr result

-- | Likewise, for a record.
pprRecFields :: [(Name, Strict, Type)] -> Type -> Doc
pprRecFields fields result = braces (commaSepWith pprVarBangType fields) <+> arrow <+> ppr result

-- | A field, with its annotations.
pprBangType, pprStrictType :: BangType -> Doc
pprBangType (marks@(Bang _ NoSourceStrictness), ty) = ppr marks <+> pprParendType ty
pprBangType (marks, ty) = ppr marks <> pprParendType ty
pprStrictType = pprBangType

-- | Likewise, with its name.
pprVarBangType, pprVarStrictType :: VarBangType -> Doc
pprVarBangType (name, marks, ty) = pprPrefixOcc name <+> dcolon <+> pprBangType (marks, ty)
pprVarStrictType = pprVarBangType

instance Ppr Bang where
  ppr (Bang unpackedness strictness) = ppr unpackedness <+> ppr strictness

instance Ppr SourceUnpackedness where
  ppr NoSourceUnpackedness = empty
  ppr SourceNoUnpack = text "{-# NOUNPACK #-}"
  ppr SourceUnpack = text "{-# UNPACK #-}"

instance Ppr SourceStrictness where
  ppr NoSourceStrictness = empty
  ppr SourceLazy = char '~'
  ppr SourceStrict = char '!'

instance Ppr DecidedStrictness where
  ppr DecidedLazy = empty
  ppr DecidedStrict = char '!'
  ppr DecidedUnpack = text "{-# UNPACK #-} !"
