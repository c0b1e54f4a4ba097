{-# LANGUAGE DataKinds #-}
{-# OPTIONS_GHC -O0 #-}

-- | The builders that "Language.Haskell.TH.Lib" and "Language.Haskell.TH.Lib.Internal" share.
-- One that is named after a constructor applies it to the results of its arguments, which run from left to right.
module Language.Haskell.TH.Lib.Common (module Language.Haskell.TH.Lib.Common) where

import Data.Kind qualified as Kind
import Data.List.NonEmpty (NonEmpty)
import Data.Word (Word8)
import Foreign.ForeignPtr (ForeignPtr)
import GHC.Exts (TYPE)
import Language.Haskell.TH.Syntax
import Prelude

type BangQ = Q Bang
type BangTypeQ = Q BangType
type BodyQ = Q Body
type ClauseQ = Q Clause
type CodeQ :: TYPE r -> Kind.Type
type CodeQ = Code Q
type ConQ = Q Con
type CxtQ = Q Cxt
type DecQ = Q Dec
type DecsQ = Q [Dec]
type DerivClauseQ = Q DerivClause
type DerivStrategyQ = Q DerivStrategy
type ExpQ = Q Exp
type FamilyResultSigQ = Q FamilyResultSig
type FieldExpQ = Q FieldExp
type FieldPatQ = Q FieldPat
type GuardQ = Q Guard
type InfoQ = Q Info
type KindQ = Q Kind
type MatchQ = Q Match
type PatQ = Q Pat
type PatSynArgsQ = Q PatSynArgs
type PatSynDirQ = Q PatSynDir
type PredQ = Q Pred
type RangeQ = Q Range
type RuleBndrQ = Q RuleBndr
type SourceStrictnessQ = Q SourceStrictness
type SourceUnpackednessQ = Q SourceUnpackedness
type StmtQ = Q Stmt
type StrictTypeQ = Q StrictType
type TExpQ :: TYPE r -> Kind.Type
type TExpQ a = Q (TExp a)
type TyLitQ = Q TyLit
type TySynEqnQ = Q TySynEqn
type TyVarBndrSpec = TyVarBndr Specificity
type TyVarBndrUnit = TyVarBndr ()
type TypeQ = Q Type
type VarBangTypeQ = Q VarBangType
type VarStrictTypeQ = Q VarStrictType

-- * Literals

bytesPrimL :: Bytes -> Lit
bytesPrimL = BytesPrimL

charL :: Char -> Lit
charL = CharL

charPrimL :: Char -> Lit
charPrimL = CharPrimL

charTyLit :: Quote m => Char -> m TyLit
charTyLit a = pure (CharTyLit a)

doublePrimL :: Rational -> Lit
doublePrimL = DoublePrimL

floatPrimL :: Rational -> Lit
floatPrimL = FloatPrimL

intPrimL :: Integer -> Lit
intPrimL = IntPrimL

integerL :: Integer -> Lit
integerL = IntegerL

-- | So many bytes, at an offset from a pointer. The offset comes first.
mkBytes :: ForeignPtr Word8 -> Word -> Word -> Bytes
mkBytes = Bytes

-- | It is an error if the number is negative.
numTyLit :: Quote m => Integer -> m TyLit
numTyLit n = if n >= 0 then pure (NumTyLit n) else error ("Negative type-level number: " ++ show n)

rationalL :: Rational -> Lit
rationalL = RationalL

strTyLit :: Quote m => String -> m TyLit
strTyLit a = pure (StrTyLit a)

stringL :: String -> Lit
stringL = StringL

stringPrimL :: [Word8] -> Lit
stringPrimL = StringPrimL

wordPrimL :: Integer -> Lit
wordPrimL = WordPrimL

-- * Patterns

asP :: Quote m => Name -> m Pat -> m Pat
asP a b = AsP a <$> b

bangP :: Quote m => m Pat -> m Pat
bangP a = BangP <$> a

-- | @name = pattern@, in a record.
fieldPat :: Quote m => Name -> m Pat -> m FieldPat
fieldPat name = fmap (name,)

infixP :: Quote m => m Pat -> Name -> m Pat -> m Pat
infixP a b c = InfixP <$> a <*> pure b <*> c

listP :: Quote m => [m Pat] -> m Pat
listP a = ListP <$> sequenceA a

litP :: Quote m => Lit -> m Pat
litP a = pure (LitP a)

parensP :: Quote m => m Pat -> m Pat
parensP a = ParensP <$> a

recP :: Quote m => Name -> [m FieldPat] -> m Pat
recP a b = RecP a <$> sequenceA b

sigP :: Quote m => m Pat -> m Type -> m Pat
sigP a b = SigP <$> a <*> b

tildeP :: Quote m => m Pat -> m Pat
tildeP a = TildeP <$> a

tupP :: Quote m => [m Pat] -> m Pat
tupP parts = TupP <$> sequenceA parts

uInfixP :: Quote m => m Pat -> Name -> m Pat -> m Pat
uInfixP a b c = UInfixP <$> a <*> pure b <*> c

unboxedSumP :: Quote m => m Pat -> SumAlt -> SumArity -> m Pat
unboxedSumP a b c = UnboxedSumP <$> a <*> pure b <*> pure c

unboxedTupP :: Quote m => [m Pat] -> m Pat
unboxedTupP a = UnboxedTupP <$> sequenceA a

varP :: Quote m => Name -> m Pat
varP a = pure (VarP a)

viewP :: Quote m => m Exp -> m Pat -> m Pat
viewP a b = ViewP <$> a <*> b

wildP :: Quote m => m Pat
wildP = pure WildP

-- * Expressions

appE :: Quote m => m Exp -> m Exp -> m Exp
appE a b = AppE <$> a <*> b

appTypeE :: Quote m => m Exp -> m Type -> m Exp
appTypeE a b = AppTypeE <$> a <*> b

-- | The first expression, applied to the others.
appsE :: Quote m => [m Exp] -> m Exp
appsE [] = error "appsE []"
appsE (function : arguments) = foldl appE function arguments

arithSeqE :: Quote m => m Range -> m Exp
arithSeqE a = ArithSeqE <$> a

bindS :: Quote m => m Pat -> m Exp -> m Stmt
bindS a b = BindS <$> a <*> b

caseE :: Quote m => m Exp -> [m Match] -> m Exp
caseE a b = CaseE <$> a <*> sequenceA b

clause :: Quote m => [m Pat] -> m Body -> [m Dec] -> m Clause
clause a b c = Clause <$> sequenceA a <*> b <*> sequenceA c

compE :: Quote m => [m Stmt] -> m Exp
compE a = CompE <$> sequenceA a

conE :: Quote m => Name -> m Exp
conE a = pure (ConE a)

condE :: Quote m => m Exp -> m Exp -> m Exp -> m Exp
condE a b c = CondE <$> a <*> b <*> c

-- | The variable that has this name where the code is spliced.
dyn :: Quote m => String -> m Exp
dyn = varE . mkName

-- | @name = value@, in a record.
fieldExp :: Quote m => Name -> m Exp -> m (Name, Exp)
fieldExp name = fmap (name,)

-- | @[a ..]@
fromE :: Quote m => m Exp -> m Exp
fromE = arithSeqE . fromR

fromR :: Quote m => m Exp -> m Range
fromR a = FromR <$> a

-- | @[a, b ..]@
fromThenE :: Quote m => m Exp -> m Exp -> m Exp
fromThenE a b = arithSeqE (fromThenR a b)

fromThenR :: Quote m => m Exp -> m Exp -> m Range
fromThenR a b = FromThenR <$> a <*> b

-- | @[a, b .. c]@
fromThenToE :: Quote m => m Exp -> m Exp -> m Exp -> m Exp
fromThenToE a b c = arithSeqE (fromThenToR a b c)

fromThenToR :: Quote m => m Exp -> m Exp -> m Exp -> m Range
fromThenToR a b c = FromThenToR <$> a <*> b <*> c

-- | @[a .. b]@
fromToE :: Quote m => m Exp -> m Exp -> m Exp
fromToE a b = arithSeqE (fromToR a b)

fromToR :: Quote m => m Exp -> m Exp -> m Range
fromToR a b = FromToR <$> a <*> b

getFieldE :: Quote m => m Exp -> String -> m Exp
getFieldE a b = GetFieldE <$> a <*> pure b

guardedB :: Quote m => [m (Guard, Exp)] -> m Body
guardedB a = GuardedB <$> sequenceA a

implicitParamVarE :: Quote m => String -> m Exp
implicitParamVarE a = pure (ImplicitParamVarE a)

-- | An operator between two operands.
infixApp :: Quote m => m Exp -> m Exp -> m Exp -> m Exp
infixApp a operator b = infixE (Just a) operator (Just b)

infixE :: Quote m => Maybe (m Exp) -> m Exp -> Maybe (m Exp) -> m Exp
infixE a b c = InfixE <$> sequenceA a <*> b <*> sequenceA c

labelE :: Quote m => String -> m Exp
labelE a = pure (LabelE a)

-- | A lambda with one parameter.
lam1E :: Quote m => m Pat -> m Exp -> m Exp
lam1E parameter = lamE [parameter]

lamCaseE :: Quote m => [m Match] -> m Exp
lamCaseE a = LamCaseE <$> sequenceA a

lamCasesE :: Quote m => [m Clause] -> m Exp
lamCasesE a = LamCasesE <$> sequenceA a

lamE :: Quote m => [m Pat] -> m Exp -> m Exp
lamE a b = LamE <$> sequenceA a <*> b

letE :: Quote m => [m Dec] -> m Exp -> m Exp
letE a b = LetE <$> sequenceA a <*> b

letS :: Quote m => [m Dec] -> m Stmt
letS a = LetS <$> sequenceA a

listE :: Quote m => [m Exp] -> m Exp
listE a = ListE <$> sequenceA a

litE :: Quote m => Lit -> m Exp
litE a = pure (LitE a)

match :: Quote m => m Pat -> m Body -> [m Dec] -> m Match
match a b c = Match <$> a <*> b <*> sequenceA c

multiIfE :: Quote m => [m (Guard, Exp)] -> m Exp
multiIfE a = MultiIfE <$> sequenceA a

noBindS :: Quote m => m Exp -> m Stmt
noBindS a = NoBindS <$> a

normalB :: Quote m => m Exp -> m Body
normalB a = NormalB <$> a

normalG :: Quote m => m Exp -> m Guard
normalG a = NormalG <$> a

-- | @| condition = result@
normalGE :: Quote m => m Exp -> m Exp -> m (Guard, Exp)
normalGE condition = liftA2 (,) (normalG condition)

parS :: Quote m => [[m Stmt]] -> m Stmt
parS = fmap ParS . traverse sequenceA

parensE :: Quote m => m Exp -> m Exp
parensE a = ParensE <$> a

patG :: Quote m => [m Stmt] -> m Guard
patG a = PatG <$> sequenceA a

-- | @| statements = result@
patGE :: Quote m => [m Stmt] -> m Exp -> m (Guard, Exp)
patGE statements = liftA2 (,) (patG statements)

projectionE :: Quote m => NonEmpty String -> m Exp
projectionE a = pure (ProjectionE a)

recConE :: Quote m => Name -> [m (Name, Exp)] -> m Exp
recConE a b = RecConE a <$> sequenceA b

recS :: Quote m => [m Stmt] -> m Stmt
recS a = RecS <$> sequenceA a

recUpdE :: Quote m => m Exp -> [m (Name, Exp)] -> m Exp
recUpdE a b = RecUpdE <$> a <*> sequenceA b

-- | @(operand op)@
sectionL :: Quote m => m Exp -> m Exp -> m Exp
sectionL a operator = infixE (Just a) operator Nothing

-- | @(op operand)@
sectionR :: Quote m => m Exp -> m Exp -> m Exp
sectionR operator = infixE Nothing operator . Just

sigE :: Quote m => m Exp -> m Type -> m Exp
sigE a b = SigE <$> a <*> b

staticE :: Quote m => m Exp -> m Exp
staticE a = StaticE <$> a

-- | A string literal.
stringE :: Quote m => String -> m Exp
stringE = litE . stringL

uInfixE :: Quote m => m Exp -> m Exp -> m Exp -> m Exp
uInfixE a b c = UInfixE <$> a <*> b <*> c

unboundVarE :: Quote m => Name -> m Exp
unboundVarE a = pure (UnboundVarE a)

unboxedSumE :: Quote m => m Exp -> SumAlt -> SumArity -> m Exp
unboxedSumE a b c = UnboxedSumE <$> a <*> pure b <*> pure c

varE :: Quote m => Name -> m Exp
varE a = pure (VarE a)

-- * Types

-- | One kind, applied to another.
appK :: Kind -> Kind -> Kind
appK = AppT

appKindT :: Quote m => m Type -> m Kind -> m Type
appKindT a b = AppKindT <$> a <*> b

appT :: Quote m => m Type -> m Type -> m Type
appT a b = AppT <$> a <*> b

-- | The kind constructor @(->)@.
arrowK :: Kind
arrowK = ArrowT

arrowT :: Quote m => m Type
arrowT = pure ArrowT

-- | A class, applied to types.
classP :: Quote m => Name -> [m Type] -> m Pred
classP name arguments = foldl AppT (ConT name) <$> sequenceA arguments

-- | A kind, by its name.
conK :: Name -> Kind
conK = ConT

conT :: Quote m => Name -> m Type
conT a = pure (ConT a)

-- | A context of these constraints.
cxt :: Quote m => [m Pred] -> m Cxt
cxt = sequenceA

-- | @a ~ b@
equalP :: Quote m => m Type -> m Type -> m Pred
equalP a b = equalityT `appT` a `appT` b

equalityT :: Quote m => m Type
equalityT = pure EqualityT

forallVisT :: Quote m => [m (TyVarBndr ())] -> m Type -> m Type
forallVisT a b = ForallVisT <$> sequenceA a <*> b

implicitParamT :: Quote m => String -> m Type -> m Type
implicitParamT a b = ImplicitParamT a <$> b

inferredSpec :: Specificity
inferredSpec = InferredSpec

infixT :: Quote m => m Type -> Name -> m Type -> m Type
infixT a b c = InfixT <$> a <*> pure b <*> c

-- | A binder of a @forall@, with its kind.
kindedInvisTV :: Quote m => Name -> Specificity -> m Kind -> m (TyVarBndr Specificity)
kindedInvisTV a b c = KindedTV a b <$> c

-- | The kind constructor of lists.
listK :: Kind
listK = ListT

listT :: Quote m => m Type
listT = pure ListT

litT :: Quote m => m TyLit -> m Type
litT a = LitT <$> a

mulArrowT :: Quote m => m Type
mulArrowT = pure MulArrowT

parensT :: Quote m => m Type -> m Type
parensT a = ParensT <$> a

-- | A binder of a @forall@.
plainInvisTV :: Quote m => Name -> Specificity -> m (TyVarBndr Specificity)
plainInvisTV a b = pure (PlainTV a b)

promotedConsT :: Quote m => m Type
promotedConsT = pure PromotedConsT

promotedInfixT :: Quote m => m Type -> Name -> m Type -> m Type
promotedInfixT a b c = PromotedInfixT <$> a <*> pure b <*> c

promotedNilT :: Quote m => m Type
promotedNilT = pure PromotedNilT

promotedT :: Quote m => Name -> m Type
promotedT a = pure (PromotedT a)

promotedTupleT :: Quote m => Int -> m Type
promotedTupleT a = pure (PromotedTupleT a)

promotedUInfixT :: Quote m => m Type -> Name -> m Type -> m Type
promotedUInfixT a b c = PromotedUInfixT <$> a <*> pure b <*> c

specifiedSpec :: Specificity
specifiedSpec = SpecifiedSpec

-- | The kind constructor of tuples of this size.
tupleK :: Int -> Kind
tupleK = TupleT

tupleT :: Quote m => Int -> m Type
tupleT a = pure (TupleT a)

uInfixT :: Quote m => m Type -> Name -> m Type -> m Type
uInfixT a b c = UInfixT <$> a <*> pure b <*> c

unboxedSumT :: Quote m => SumArity -> m Type
unboxedSumT a = pure (UnboxedSumT a)

unboxedTupleT :: Quote m => Int -> m Type
unboxedTupleT a = pure (UnboxedTupleT a)

-- | A kind variable.
varK :: Name -> Kind
varK = VarT

varT :: Quote m => Name -> m Type
varT a = pure (VarT a)

wildCardT :: Quote m => m Type
wildCardT = pure WildCardT

-- * Constructors

bang :: Quote m => m SourceUnpackedness -> m SourceStrictness -> m Bang
bang a b = Bang <$> a <*> b

-- | A field, with its annotations.
bangType :: Quote m => m Bang -> m Type -> m BangType
bangType = liftA2 (,)

gadtC :: Quote m => [Name] -> [m StrictType] -> m Type -> m Con
gadtC a b c = GadtC a <$> sequenceA b <*> c

infixC :: Quote m => m (Bang, Type) -> Name -> m (Bang, Type) -> m Con
infixC a b c = InfixC <$> a <*> pure b <*> c

-- | @!@
isStrict :: Quote m => m Strict
isStrict = bang noSourceUnpackedness sourceStrict

noSourceStrictness :: Quote m => m SourceStrictness
noSourceStrictness = pure NoSourceStrictness

noSourceUnpackedness :: Quote m => m SourceUnpackedness
noSourceUnpackedness = pure NoSourceUnpackedness

normalC :: Quote m => Name -> [m BangType] -> m Con
normalC a b = NormalC a <$> sequenceA b

-- | No annotation.
notStrict :: Quote m => m Strict
notStrict = bang noSourceUnpackedness noSourceStrictness

recC :: Quote m => Name -> [m VarBangType] -> m Con
recC a b = RecC a <$> sequenceA b

recGadtC :: Quote m => [Name] -> [m VarStrictType] -> m Type -> m Con
recGadtC a b c = RecGadtC a <$> sequenceA b <*> c

sourceLazy :: Quote m => m SourceStrictness
sourceLazy = pure SourceLazy

sourceNoUnpack :: Quote m => m SourceUnpackedness
sourceNoUnpack = pure SourceNoUnpack

sourceStrict :: Quote m => m SourceStrictness
sourceStrict = pure SourceStrict

sourceUnpack :: Quote m => m SourceUnpackedness
sourceUnpack = pure SourceUnpack

-- | The old name of 'bangType'.
strictType :: Quote m => m Strict -> m Type -> m StrictType
strictType = bangType

-- | @!@, with an @UNPACK@ pragma.
unpacked :: Quote m => m Strict
unpacked = bang sourceUnpack sourceStrict

-- | A named field.
varBangType :: Quote m => Name -> m BangType -> m VarBangType
varBangType name field = (\(b, t) -> (name, b, t)) <$> field

-- | The old name of 'varBangType'.
varStrictType :: Quote m => Name -> m StrictType -> m VarStrictType
varStrictType = varBangType

-- * Declarations

anyclassStrategy :: Quote m => m DerivStrategy
anyclassStrategy = pure AnyclassStrategy

cApi :: Callconv
cApi = CApi

cCall :: Callconv
cCall = CCall

defaultD :: Quote m => [m Type] -> m Dec
defaultD a = DefaultD <$> sequenceA a

defaultSigD :: Quote m => Name -> m Type -> m Dec
defaultSigD a b = DefaultSigD a <$> b

explBidir :: Quote m => [m Clause] -> m PatSynDir
explBidir a = ExplBidir <$> sequenceA a

-- | A foreign import, from its convention, safety, entity, name and type.
forImpD :: Quote m => Callconv -> Safety -> String -> Name -> m Type -> m Dec
forImpD convention safety entity name ty = ForeignD . ImportF convention safety entity name <$> ty

funD :: Quote m => Name -> [m Clause] -> m Dec
funD a b = FunD a <$> sequenceA b

funDep :: [Name] -> [Name] -> FunDep
funDep = FunDep

implBidir :: Quote m => m PatSynDir
implBidir = pure ImplBidir

implicitParamBindD :: Quote m => String -> m Exp -> m Dec
implicitParamBindD a b = ImplicitParamBindD a <$> b

inferR :: Role
inferR = InferR

-- | @infixl@
infixLD :: Quote m => Int -> Name -> m Dec
infixLD level = pure . InfixD (Fixity level InfixL)

-- | @infix@
infixND :: Quote m => Int -> Name -> m Dec
infixND level = pure . InfixD (Fixity level InfixN)

infixPatSyn :: Quote m => Name -> Name -> m PatSynArgs
infixPatSyn a b = pure (InfixPatSyn a b)

-- | @infixr@
infixRD :: Quote m => Int -> Name -> m Dec
infixRD level = pure . InfixD (Fixity level InfixR)

injectivityAnn :: Name -> [Name] -> InjectivityAnn
injectivityAnn = InjectivityAnn

-- | An instance, from its context, head and declarations.
instanceD :: Quote m => m Cxt -> m Type -> [m Dec] -> m Dec
instanceD = instanceWithOverlapD Nothing

-- | Likewise, with a pragma such as @OVERLAPPING@.
instanceWithOverlapD :: Quote m => Maybe Overlap -> m Cxt -> m Type -> [m Dec] -> m Dec
instanceWithOverlapD a b c d = InstanceD a <$> b <*> c <*> sequenceA d

interruptible :: Safety
interruptible = Interruptible

javaScript :: Callconv
javaScript = JavaScript

kiSigD :: Quote m => Name -> m Kind -> m Dec
kiSigD a b = KiSigD a <$> b

moduleAnnotation :: AnnTarget
moduleAnnotation = ModuleAnnotation

newtypeStrategy :: Quote m => m DerivStrategy
newtypeStrategy = pure NewtypeStrategy

nominalR :: Role
nominalR = NominalR

patSynD :: Quote m => Name -> m PatSynArgs -> m PatSynDir -> m Pat -> m Dec
patSynD a b c d = PatSynD a <$> b <*> c <*> d

patSynSigD :: Quote m => Name -> m Type -> m Dec
patSynSigD a b = PatSynSigD a <$> b

phantomR :: Role
phantomR = PhantomR

-- | An @ANN@ pragma.
pragAnnD :: Quote m => AnnTarget -> m Exp -> m Dec
pragAnnD subject value = PragmaD . AnnP subject <$> value

-- | A @COMPLETE@ pragma.
pragCompleteD :: Quote m => [Name] -> Maybe Name -> m Dec
pragCompleteD names = pure . PragmaD . CompleteP names

-- | An @INLINE@, @NOINLINE@ or @INLINABLE@ pragma.
pragInlD :: Quote m => Name -> Inline -> RuleMatch -> Phases -> m Dec
pragInlD name inline how = pure . PragmaD . InlineP name inline how

-- | A @LINE@ pragma.
pragLineD :: Quote m => Int -> String -> m Dec
pragLineD line = pure . PragmaD . LineP line

-- | A @SPECIALISE@ pragma.
pragSpecD :: Quote m => Name -> m Type -> Phases -> m Dec
pragSpecD name ty phases = (\t -> PragmaD (SpecialiseP name t Nothing phases)) <$> ty

-- | A @SPECIALISE INLINE@ pragma.
pragSpecInlD :: Quote m => Name -> m Type -> Inline -> Phases -> m Dec
pragSpecInlD name ty inline phases = (\t -> PragmaD (SpecialiseP name t (Just inline) phases)) <$> ty

-- | A @SPECIALISE instance@ pragma.
pragSpecInstD :: Quote m => m Type -> m Dec
pragSpecInstD = fmap (PragmaD . SpecialiseInstP)

prefixPatSyn :: Quote m => [Name] -> m PatSynArgs
prefixPatSyn a = pure (PrefixPatSyn a)

prim :: Callconv
prim = Prim

recordPatSyn :: Quote m => [Name] -> m PatSynArgs
recordPatSyn a = pure (RecordPatSyn a)

representationalR :: Role
representationalR = RepresentationalR

roleAnnotD :: Quote m => Name -> [Role] -> m Dec
roleAnnotD a b = pure (RoleAnnotD a b)

ruleVar :: Quote m => Name -> m RuleBndr
ruleVar a = pure (RuleVar a)

safe :: Safety
safe = Safe

sigD :: Quote m => Name -> m Type -> m Dec
sigD a b = SigD a <$> b

-- | @deriving instance@, with no strategy.
standaloneDerivD :: Quote m => m Cxt -> m Type -> m Dec
standaloneDerivD context ty = StandaloneDerivD Nothing <$> context <*> ty

stdCall :: Callconv
stdCall = StdCall

stockStrategy :: Quote m => m DerivStrategy
stockStrategy = pure StockStrategy

-- | The module in which the splice is.
thisModule :: Q Module
thisModule = (\here -> Module (mkPkgName (loc_package here)) (mkModName (loc_module here))) <$> location

tySynInstD :: Quote m => m TySynEqn -> m Dec
tySynInstD a = TySynInstD <$> a

typeAnnotation :: Name -> AnnTarget
typeAnnotation = TypeAnnotation

typedRuleVar :: Quote m => Name -> m Type -> m RuleBndr
typedRuleVar a b = TypedRuleVar a <$> b

unidir :: Quote m => m PatSynDir
unidir = pure Unidir

unsafe :: Safety
unsafe = Unsafe

valD :: Quote m => m Pat -> m Body -> [m Dec] -> m Dec
valD a b c = ValD <$> a <*> b <*> sequenceA c

valueAnnotation :: Name -> AnnTarget
valueAnnotation = ValueAnnotation

viaStrategy :: Quote m => m Type -> m DerivStrategy
viaStrategy a = ViaStrategy <$> a

{-# DEPRECATED classP "Use conT and appT" #-}
{-# DEPRECATED equalP "Use equalityT" #-}
{-# DEPRECATED isStrict, notStrict, unpacked "Use bang" #-}
{-# DEPRECATED strictType "Use bangType" #-}
{-# DEPRECATED varStrictType "Use varBangType" #-}
