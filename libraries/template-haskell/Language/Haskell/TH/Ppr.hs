{-# OPTIONS_GHC -O0 -Wno-orphans #-}

-- | Printing syntax trees as Haskell. Expressions, patterns and declarations are here, as each holds the others.
module Language.Haskell.TH.Ppr
  (module Language.Haskell.TH.Ppr, module Language.Haskell.TH.Ppr.Class, module Language.Haskell.TH.Ppr.Type) where

import Data.Foldable (toList)
import Language.Haskell.TH.Ppr.Class
import Language.Haskell.TH.Ppr.Type
import Language.Haskell.TH.PprLib
import Language.Haskell.TH.Syntax
import Prelude hiding ((<>))

-- * Expressions

instance Ppr Exp where
  ppr = pprExp noPrec

-- | An expression, in parentheses if the precedence needs them.
pprExp :: Precedence -> Exp -> Doc
pprExp context expression = case expression of
  VarE name -> pprPrefixOcc name
  ConE name -> pprPrefixOcc name
  UnboundVarE name -> pprPrefixOcc name
  LitE literal -> pprLit context literal
  AppE function argument -> parensIf (context >= appPrec) (pprExp opPrec function <+> pprExp appPrec argument)
  AppTypeE function ty -> parensIf (context >= appPrec) (pprExp opPrec function <+> char '@' <> pprParendType ty)
  ParensE inner -> parens (ppr inner)
  UInfixE a operator b -> parensIf (context > unopPrec) (pprExp unopPrec a <+> pprInfixExp operator <+> pprExp unopPrec b)
  InfixE (Just a) operator (Just b) -> parensIf (context >= opPrec) (pprExp opPrec a <+> pprInfixExp operator <+> pprExp opPrec b)
  InfixE a operator b -> parens (pprMaybeExp sigPrec a <+> pprInfixExp operator <+> pprMaybeExp sigPrec b)
  LamE [] body -> pprExp context body
  LamE parameters body -> open (char '\\' <> hsep (map (pprPat appPrec) parameters) <+> arrow <+> ppr body)
  LamCaseE matches -> open (text "\\case" $$ braces (semiSep matches))
  LamCasesE clauses -> open (text "\\cases" $$ braces (semiSepWith (pprClause False) clauses))
  TupE [Just one] -> pprExp context (AppE (ConE (tupleDataName 1)) one)
  TupE parts -> parens (commaSepWith (pprMaybeExp noPrec) parts)
  UnboxedTupE parts -> hashParens (commaSepWith (pprMaybeExp noPrec) parts)
  UnboxedSumE inner alternative arity -> unboxedSumBars (ppr inner) alternative arity
  CondE condition yes no ->
    open (sep [text "if" <+> ppr condition, nest 1 (text "then" <+> ppr yes), nest 1 (text "else" <+> ppr no)])
  MultiIfE [] -> open (text "if {}")
  MultiIfE (first : rest) -> open (vcat (text "if" <+> pprGuarded arrow first : map (nest 3 . pprGuarded arrow) rest))
  LetE decs body -> open (text "let" <+> block decs $$ text " in" <+> ppr body)
  CaseE scrutinee matches -> open (text "case" <+> ppr scrutinee <+> text "of" $$ braces (semiSep matches))
  DoE qualifier statements -> open (qualified qualifier "do" <+> block statements)
  MDoE qualifier statements -> open (qualified qualifier "mdo" <+> block statements)
  CompE [] -> text "<<Empty CompExp>>"
  CompE [result] -> brackets (ppr result)
  CompE statements -> brackets (ppr (last statements) <+> bar <+> commaSep (init statements))
  ArithSeqE range -> ppr range
  ListE elements -> brackets (commaSep elements)
  SigE inner ty -> open (pprExp sigPrec inner <+> dcolon <+> ppr ty)
  RecConE name fields -> pprPrefixOcc name <> braces (pprFields fields)
  RecUpdE record fields -> pprExp appPrec record <> braces (pprFields fields)
  StaticE inner -> parensIf (context >= appPrec) (text "static" <+> pprExp appPrec inner)
  LabelE name -> text ('#' : name)
  ImplicitParamVarE name -> text ('?' : name)
  GetFieldE record field -> pprExp appPrec record <> text ('.' : field)
  ProjectionE fields -> parens (hcat (map (text . ('.' :)) (toList fields)))
  where
    open = parensIf (context > noPrec)
    qualified qualifier keyword = text (maybe "" ((++ ".") . modString) qualifier ++ keyword)
    block :: Ppr a => [a] -> Doc
    block items = if length items > 1 then braces (semiSep items) else ppr items

-- | An operand that may be missing.
pprMaybeExp :: Precedence -> Maybe Exp -> Doc
pprMaybeExp = maybe empty . pprExp

-- | An expression in the place of an operator.
pprInfixExp :: Exp -> Doc
pprInfixExp (VarE name) = pprName' Infix name
pprInfixExp (ConE name) = pprName' Infix name
pprInfixExp (UnboundVarE name) = pprName' Infix name
pprInfixExp other = char '`' <> ppr other <> char '`'

-- | The bindings of a record's fields.
pprFields :: [(Name, Exp)] -> Doc
pprFields = commaSepWith (\(name, value) -> pprPrefixOcc name <+> equals <+> ppr value)

instance Ppr Stmt where
  ppr (BindS binder action) = ppr binder <+> text "<-" <+> ppr action
  ppr (LetS decs) = text "let" <+> braces (semiSep decs)
  ppr (NoBindS action) = ppr action
  ppr (ParS branches) = sepWith bar commaSep branches
  ppr (RecS statements) = text "rec" <+> braces (semiSep statements)

instance Ppr Range where
  ppr range = brackets $ case range of
    FromR a -> ppr a <+> dots
    FromThenR a b -> ppr a <> comma <+> ppr b <+> dots
    FromToR a c -> ppr a <+> dots <+> ppr c
    FromThenToR a b c -> ppr a <> comma <+> ppr b <+> dots <+> ppr c
    where
      dots = text ".."

instance Ppr Match where
  ppr (Match subject body decs) = pprMatchPat subject <+> (pprBody False body $$ where_clause decs)

instance Ppr Clause where
  ppr = pprClause True

-- | With @=@ if the flag is set, and otherwise with an arrow.
pprClause :: Bool -> Clause -> Doc
pprClause isEquation (Clause parameters body decs) =
  hsep (map (pprPat appPrec) parameters) <+> (pprBody isEquation body $$ where_clause decs)

-- | A right-hand side: after @=@ if the flag is set, and otherwise after @->@.
pprBody :: Bool -> Body -> Doc
pprBody isEquation body = case body of
  GuardedB alternatives -> vcat (map (pprGuarded mark) alternatives)
  NormalB result -> mark <+> ppr result
  where
    mark = if isEquation then equals else arrow

-- | A guard and its result, with this mark between them.
pprGuarded :: Doc -> (Guard, Exp) -> Doc
pprGuarded mark (NormalG condition, result) = bar <+> ppr condition <+> mark <+> ppr result
pprGuarded mark (PatG statements, result) =
  bar <+> vcat (punctuate comma (map ppr statements)) $$ nest nestDepth (mark <+> ppr result)

-- | The local declarations of an equation.
where_clause :: [Dec] -> Doc
where_clause [] = empty
where_clause decs = text "where" <+> braces (semiSepWith (ppr_dec False) decs)

-- * Patterns

instance Ppr Pat where
  ppr = pprPat noPrec

-- | The pattern of an alternative, where a signature needs parentheses.
pprMatchPat :: Pat -> Doc
pprMatchPat subject@SigP {} = parens (ppr subject)
pprMatchPat subject = ppr subject

-- | A pattern, in parentheses if the precedence needs them.
pprPat :: Precedence -> Pat -> Doc
pprPat context subject = case subject of
  LitP literal -> pprLit context literal
  VarP name -> pprPrefixOcc name
  TupP [one] -> pprPat context (ConP (tupleDataName 1) [] [one])
  TupP parts -> parens (commaSep parts)
  UnboxedTupP parts -> hashParens (commaSep parts)
  UnboxedSumP inner alternative arity -> unboxedSumBars (ppr inner) alternative arity
  ConP name types fields -> parensIf (context >= appPrec) $
    pprPrefixOcc name <+> sep (map ((char '@' <>) . pprParendType) types) <+> sep (map (pprPat appPrec) fields)
  ParensP inner -> parens (ppr inner)
  UInfixP a name b -> parensIf (context > unopPrec) (pprPat unopPrec a <+> pprName' Infix name <+> pprPat unopPrec b)
  InfixP a name b -> parensIf (context >= opPrec) (pprPat opPrec a <+> pprName' Infix name <+> pprPat opPrec b)
  TildeP inner -> open (char '~' <> pprPat appPrec inner)
  BangP inner -> open (char '!' <> pprPat appPrec inner)
  AsP name inner -> open (ppr name <> char '@' <> pprPat appPrec inner)
  WildP -> char '_'
  RecP name fields ->
    open (pprPrefixOcc name <+> braces (commaSepWith (\(field, inner) -> pprPrefixOcc field <+> equals <+> ppr inner) fields))
  ListP elements -> brackets (commaSep elements)
  SigP inner ty -> open (ppr inner <+> dcolon <+> ppr ty)
  ViewP function inner -> parens (ppr function <+> arrow <+> ppr inner)
  where
    open = parensIf (context > noPrec)

-- * Declarations

instance Ppr Dec where
  ppr = ppr_dec True

-- | The flag says whether it is at the top level, where families and their instances need a keyword.
ppr_dec :: Bool -> Dec -> Doc
ppr_dec isTop dec = case dec of
  FunD name clauses -> vcat (map (\one -> pprPrefixOcc name <+> ppr one) clauses)
  ValD binder body decs -> ppr binder <+> (pprBody True body $$ where_clause decs)
  SigD name ty -> ppr_sig name ty
  KiSigD name kind -> text "type" <+> ppr_sig name kind
  DefaultSigD name ty -> text "default" <+> ppr_sig name ty
  TySynD name binders ty -> ppr_tySyn empty (Just name) (each binders) ty
  DataD context name binders kind cons derivings -> ppr_data empty context (Just name) (each binders) kind cons derivings
  NewtypeD context name binders kind con derivings -> ppr_newtype empty context (Just name) (each binders) kind con derivings
  TypeDataD name binders kind cons -> ppr_type_data empty [] (Just name) (each binders) kind cons []
  ClassD context name binders dependencies decs ->
    text "class" <+> pprCxt context <+> pprPrefixOcc name <+> each binders <+> ppr dependencies $$ members decs
  InstanceD overlap context ty decs ->
    text "instance" <+> maybe empty ppr_overlap overlap <+> pprCxt context <+> ppr ty $$ members decs
  StandaloneDerivD strategy context ty ->
    hsep [text "deriving", maybe empty ppr_deriv_strategy strategy, text "instance", pprCxt context, ppr ty]
  ForeignD inner -> ppr inner
  InfixD fixity name -> pprFixity name fixity
  DefaultD types -> text "default" <+> parens (commaSep types)
  PragmaD pragma -> ppr pragma
  DataFamilyD name binders kind ->
    text "data" <+> atTop "family" <+> pprPrefixOcc name <+> each binders <+> maybe empty ((dcolon <+>) . ppr) kind
  DataInstD context binders ty kind cons derivings -> ppr_data (instanceOf binders) context Nothing (ppr ty) kind cons derivings
  NewtypeInstD context binders ty kind con derivings -> ppr_newtype (instanceOf binders) context Nothing (ppr ty) kind con derivings
  TySynInstD equation -> text "type" <+> atTop "instance" <+> ppr equation
  OpenTypeFamilyD family -> text "type" <+> atTop "family" <+> ppr_tf_head family
  ClosedTypeFamilyD family equations -> hang (text "type family" <+> ppr_tf_head family <+> text "where") nestDepth (ppr equations)
  RoleAnnotD name roles -> text "type role" <+> pprPrefixOcc name <+> each roles
  PatSynD name parameters direction body -> text "pattern" <+> synonymHead name parameters <+> ppr direction <+> case direction of
    ExplBidir clauses -> ppr body <+> text "where" $$ nest nestDepth (ppr (FunD name clauses))
    _ -> ppr body
  PatSynSigD name ty -> pprPatSynSig name ty
  ImplicitParamBindD name value -> text ('?' : name) <+> equals <+> ppr value
  where
    each :: Ppr a => [a] -> Doc
    each = hsep . map ppr
    atTop keyword = if isTop then text keyword else empty
    instanceOf binders = atTop "instance" <+> ppr_bndrs binders
    members = nest nestDepth . where_clause
    synonymHead name (InfixPatSyn a b) = ppr a <+> pprName' Infix name <+> ppr b
    synonymHead name parameters = pprPrefixOcc name <+> ppr parameters

-- | A type signature.
ppr_sig :: Name -> Type -> Doc
ppr_sig name ty = pprPrefixOcc name <+> dcolon <+> ppr ty

-- | Nothing for the default fixity.
pprFixity :: Name -> Fixity -> Doc
pprFixity name fixity@(Fixity level direction)
  | fixity == defaultFixity = empty
  | otherwise = text keyword <+> int level <+> pprName' Infix name
  where
    keyword = case direction of InfixL -> "infixl"; InfixR -> "infixr"; InfixN -> "infix"

-- | An instance's pragma.
ppr_overlap :: Overlap -> Doc
ppr_overlap overlap = text $ case overlap of
  Overlappable -> "{-# OVERLAPPABLE #-}"
  Overlapping -> "{-# OVERLAPPING #-}"
  Overlaps -> "{-# OVERLAPS #-}"
  Incoherent -> "{-# INCOHERENT #-}"

-- | A declaration or instance, from its modifier, context, name, parameters, kind, constructors and clauses.
ppr_data, ppr_type_data :: Doc -> Cxt -> Maybe Name -> Doc -> Maybe Kind -> [Con] -> [DerivClause] -> Doc
ppr_data = ppr_typedef "data"
ppr_type_data = ppr_typedef "type data"

-- | Like 'ppr_data'.
ppr_newtype :: Doc -> Cxt -> Maybe Name -> Doc -> Maybe Kind -> Con -> [DerivClause] -> Doc
ppr_newtype modifier context name parameters kind con = ppr_typedef "newtype" modifier context name parameters kind [con]

-- | A data type, from its keyword, what follows that, and the parts of its head.
ppr_typedef :: String -> Doc -> Cxt -> Maybe Name -> Doc -> Maybe Kind -> [Con] -> [DerivClause] -> Doc
ppr_typedef keyword modifier context name parameters kind cons derivings =
  sep [header, nest nestDepth (vcat constructors), nest nestDepth (ppr derivings)]
  where
    header = text keyword <+> modifier <+> pprCxt context <+> maybe empty pprPrefixOcc name <+> parameters
      <+> maybe empty ((dcolon <+>) . ppr) kind <+> if isGadt then text "where" else empty
    constructors = zipWith (<+>) (if isGadt then repeat empty else equals : repeat bar) (map ppr cons)
    isGadt = not (null cons) && all hasResult cons
    hasResult con = case con of GadtC {} -> True; RecGadtC {} -> True; ForallC _ _ inner -> hasResult inner; _ -> False

-- | A type synonym or instance, from its modifier, name, parameters and meaning.
ppr_tySyn :: Doc -> Maybe Name -> Doc -> Type -> Doc
ppr_tySyn modifier name parameters ty =
  text "type" <+> modifier <+> maybe empty pprPrefixOcc name <+> parameters <+> equals <+> ppr ty

-- | A type family's name, parameters, result and injectivity.
ppr_tf_head :: TypeFamilyHead -> Doc
ppr_tf_head (TypeFamilyHead name binders result injectivity) =
  pprPrefixOcc name <+> hsep (map ppr binders) <+> ppr result <+> maybe empty ppr injectivity

-- | A @deriving@ clause.
ppr_deriv_clause :: DerivClause -> Doc
ppr_deriv_clause (DerivClause strategy classes) = text "deriving" <+> case strategy of
  Just via@ViaStrategy {} -> listed <+> ppr via
  _ -> maybe empty ppr strategy <+> listed
  where
    listed = case classes of [one] -> pprParendType one; _ -> parens (commaSep classes)

-- | A deriving strategy.
ppr_deriv_strategy :: DerivStrategy -> Doc
ppr_deriv_strategy strategy = case strategy of
  StockStrategy -> text "stock"
  AnyclassStrategy -> text "anyclass"
  NewtypeStrategy -> text "newtype"
  ViaStrategy ty -> text "via" <+> pprParendType ty

instance Ppr DerivClause where
  ppr = ppr_deriv_clause

instance Ppr DerivStrategy where
  ppr = ppr_deriv_strategy

instance Ppr TySynEqn where
  ppr (TySynEqn binders lhs rhs) = ppr_bndrs binders <+> ppr lhs <+> equals <+> ppr rhs

instance Ppr FunDep where
  ppr (FunDep from to) = hsep (map ppr from) <+> arrow <+> hsep (map ppr to)
  ppr_list [] = empty
  ppr_list dependencies = bar <+> commaSep dependencies

instance Ppr FamilyResultSig where
  ppr NoSig = empty
  ppr (KindSig kind) = dcolon <+> ppr kind
  ppr (TyVarSig binder) = equals <+> ppr binder

instance Ppr InjectivityAnn where
  ppr (InjectivityAnn result parameters) = ppr [FunDep [result] parameters]

instance Ppr Role where
  ppr NominalR = text "nominal"
  ppr RepresentationalR = text "representational"
  ppr PhantomR = text "phantom"
  ppr InferR = char '_'

instance Ppr PatSynDir where
  ppr ImplBidir = equals
  ppr _ = text "<-"

instance Ppr PatSynArgs where
  ppr (PrefixPatSyn names) = sep (map ppr names)
  ppr (InfixPatSyn a b) = ppr a <+> ppr b
  ppr (RecordPatSyn names) = braces (commaSepApplied names)

instance Ppr Foreign where
  ppr (ImportF convention safety entity name ty) =
    text "foreign import" <+> showtextl convention <+> showtextl safety <+> text (show entity) <+> ppr_sig name ty
  ppr (ExportF convention entity name ty) = text "foreign export" <+> showtextl convention <+> text (show entity) <+> ppr_sig name ty

instance Ppr Pragma where
  ppr pragma = case pragma of
    InlineP name inline how phases -> pragmaOf (ppr inline <+> ppr how <+> ppr phases <+> pprPrefixOcc name)
    OpaqueP name -> pragmaOf (text "OPAQUE" <+> pprPrefixOcc name)
    SpecialiseP name ty inline phases ->
      pragmaOf (text "SPECIALISE" <+> maybe empty ppr inline <+> ppr phases <+> sep [pprPrefixOcc name <+> dcolon, nest 2 (ppr ty)])
    SpecialiseInstP ty -> pragmaOf (text "SPECIALISE instance" <+> ppr ty)
    RuleP name types binders lhs rhs phases -> sep
      [ text "{-# RULES" <+> pprString name <+> ppr phases
      , nest 4 (maybe empty quantified types <+> (if null binders && null types then empty else quantified binders) <+> ppr lhs)
      , nest 4 (equals <+> ppr rhs <+> text "#-}") ]
    AnnP subject value -> pragmaOf (text "ANN" <+> target subject <+> pprExp appPrec value)
    LineP line file -> pragmaOf (text "LINE" <+> int line <+> text (show file))
    CompleteP names ty ->
      pragmaOf (text "COMPLETE" <+> fsep (punctuate comma (map pprPrefixOcc names)) <+> maybe empty ((dcolon <+>) . pprPrefixOcc) ty)
    where
      pragmaOf doc = text "{-#" <+> doc <+> text "#-}"
      quantified :: Ppr a => [a] -> Doc
      quantified binders = text "forall" <+> fsep (map ppr binders) <+> char '.'
      target ModuleAnnotation = text "module"
      target (TypeAnnotation name) = text "type" <+> pprPrefixOcc name
      target (ValueAnnotation name) = pprPrefixOcc name

instance Ppr Inline where
  ppr NoInline = text "NOINLINE"
  ppr Inline = text "INLINE"
  ppr Inlinable = text "INLINABLE"

instance Ppr RuleMatch where
  ppr ConLike = text "CONLIKE"
  ppr FunLike = empty

instance Ppr Phases where
  ppr AllPhases = empty
  ppr (FromPhase phase) = brackets (int phase)
  ppr (BeforePhase phase) = brackets (char '~' <> int phase)

instance Ppr RuleBndr where
  ppr (RuleVar name) = ppr name
  ppr (TypedRuleVar name ty) = parens (ppr name <+> dcolon <+> ppr ty)

instance Ppr Info where
  ppr info = case info of
    TyConI dec -> ppr dec
    ClassI dec instances -> ppr (dec : instances)
    FamilyI dec instances -> ppr (dec : instances)
    PrimTyConI name arity isUnlifted ->
      text "Primitive" <+> (if isUnlifted then text "unlifted" else empty) <+> text "type constructor" <+> quotes (ppr name)
        <+> parens (text "arity" <+> int arity)
    ClassOpI name ty parent -> text "Class op from" <+> ppr parent <> colon <+> ppr_sig name ty
    DataConI name ty parent -> text "Constructor from" <+> ppr parent <> colon <+> ppr_sig name ty
    PatSynI name ty -> pprPatSynSig name ty
    TyVarI name ty -> text "Type variable" <+> ppr name <+> equals <+> ppr ty
    VarI name ty definition -> ppr_sig name ty $$ maybe empty ppr definition
