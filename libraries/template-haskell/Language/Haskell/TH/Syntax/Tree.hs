-- | The syntax tree. Its instances are in another module, so that what only defines @Lift@ instances, as
-- @containers@ does, need not wait for them to compile.
module Language.Haskell.TH.Syntax.Tree (module Language.Haskell.TH.Syntax.Tree) where

import GHC.Base (NonEmpty)
import GHC.ForeignPtr (ForeignPtr)
import GHC.Word (Word8)
import Language.Haskell.TH.Syntax.Name
import Prelude

-- * Expressions

data Exp
  = VarE Name
  | ConE Name
  | LitE Lit
  | AppE Exp Exp
  | AppTypeE Exp Type
  | InfixE (Maybe Exp) Exp (Maybe Exp) -- ^ With an operand missing, a section.
  | UInfixE Exp Exp Exp -- ^ A chain of these is nested by fixity when it is spliced.
  | ParensE Exp -- ^ Ends such a chain.
  | LamE [Pat] Exp
  | LamCaseE [Match]
  | LamCasesE [Clause]
  | TupE [Maybe Exp]
  | UnboxedTupE [Maybe Exp]
  | UnboxedSumE Exp SumAlt SumArity
  | CondE Exp Exp Exp
  | MultiIfE [(Guard, Exp)]
  | LetE [Dec] Exp
  | CaseE Exp [Match]
  | DoE (Maybe ModName) [Stmt]
  | MDoE (Maybe ModName) [Stmt]
  | CompE [Stmt] -- ^ The last statement is the result.
  | ArithSeqE Range
  | ListE [Exp]
  | SigE Exp Type
  | RecConE Name [FieldExp]
  | RecUpdE Exp [FieldExp]
  | StaticE Exp
  | UnboundVarE Name -- ^ A hole, or a name that was not in scope where it was quoted.
  | LabelE String
  | ImplicitParamVarE String
  | GetFieldE Exp String
  | ProjectionE (NonEmpty String)

data Lit
  = CharL Char
  | StringL String
  | IntegerL Integer
  | RationalL Rational
  | IntPrimL Integer
  | WordPrimL Integer
  | FloatPrimL Rational
  | DoublePrimL Rational
  | StringPrimL [Word8]
  | BytesPrimL Bytes
  | CharPrimL Char

-- | Raw bytes, which become an @Addr#@ literal.
data Bytes = Bytes {bytesPtr :: ForeignPtr Word8, bytesOffset :: Word, bytesSize :: Word}

data Match = Match Pat Body [Dec]
data Clause = Clause [Pat] Body [Dec]
data Body = GuardedB [(Guard, Exp)] | NormalB Exp
data Guard = NormalG Exp | PatG [Stmt]
data Stmt = BindS Pat Exp | LetS [Dec] | NoBindS Exp | ParS [[Stmt]] | RecS [Stmt]
data Range = FromR Exp | FromThenR Exp Exp | FromToR Exp Exp | FromThenToR Exp Exp Exp
type FieldExp = (Name, Exp)

-- * Patterns

data Pat
  = LitP Lit
  | VarP Name
  | TupP [Pat]
  | UnboxedTupP [Pat]
  | UnboxedSumP Pat SumAlt SumArity
  | ConP Name [Type] [Pat]
  | InfixP Pat Name Pat
  | UInfixP Pat Name Pat
  | ParensP Pat
  | TildeP Pat
  | BangP Pat
  | AsP Name Pat
  | WildP
  | RecP Name [FieldPat]
  | ListP [Pat]
  | SigP Pat Type
  | ViewP Exp Pat

type FieldPat = (Name, Pat)

-- * Types

data Type
  = ForallT [TyVarBndr Specificity] Cxt Type
  | ForallVisT [TyVarBndr ()] Type
  | AppT Type Type
  | AppKindT Type Kind
  | SigT Type Kind
  | VarT Name
  | ConT Name
  | PromotedT Name
  | InfixT Type Name Type
  | UInfixT Type Name Type
  | PromotedInfixT Type Name Type
  | PromotedUInfixT Type Name Type
  | ParensT Type
  | TupleT Int
  | UnboxedTupleT Int
  | UnboxedSumT SumArity
  | ArrowT
  | MulArrowT -- ^ Takes the multiplicity first.
  | EqualityT
  | ListT
  | PromotedTupleT Int
  | PromotedNilT
  | PromotedConsT
  | StarT
  | ConstraintT
  | LitT TyLit
  | WildCardT
  | ImplicitParamT String Type

data TyLit = NumTyLit Integer | StrTyLit String | CharTyLit Char
data TyVarBndr flag = PlainTV Name flag | KindedTV Name flag Kind
data Specificity = SpecifiedSpec | InferredSpec
type Kind = Type
type Pred = Type
type Cxt = [Pred]

-- * Declarations

data Dec
  = FunD Name [Clause]
  | ValD Pat Body [Dec]
  | DataD Cxt Name [TyVarBndr ()] (Maybe Kind) [Con] [DerivClause]
  | NewtypeD Cxt Name [TyVarBndr ()] (Maybe Kind) Con [DerivClause]
  | TypeDataD Name [TyVarBndr ()] (Maybe Kind) [Con]
  | TySynD Name [TyVarBndr ()] Type
  | ClassD Cxt Name [TyVarBndr ()] [FunDep] [Dec]
  | InstanceD (Maybe Overlap) Cxt Type [Dec]
  | SigD Name Type
  | KiSigD Name Kind
  | ForeignD Foreign
  | InfixD Fixity Name
  | DefaultD [Type]
  | PragmaD Pragma
  | DataFamilyD Name [TyVarBndr ()] (Maybe Kind)
  | DataInstD Cxt (Maybe [TyVarBndr ()]) Type (Maybe Kind) [Con] [DerivClause]
  | NewtypeInstD Cxt (Maybe [TyVarBndr ()]) Type (Maybe Kind) Con [DerivClause]
  | TySynInstD TySynEqn
  | OpenTypeFamilyD TypeFamilyHead
  | ClosedTypeFamilyD TypeFamilyHead [TySynEqn]
  | RoleAnnotD Name [Role]
  | StandaloneDerivD (Maybe DerivStrategy) Cxt Type
  | DefaultSigD Name Type
  | PatSynD Name PatSynArgs PatSynDir Pat
  | PatSynSigD Name PatSynType
  | ImplicitParamBindD String Exp

data Con
  = NormalC Name [BangType]
  | RecC Name [VarBangType]
  | InfixC BangType Name BangType
  | ForallC [TyVarBndr Specificity] Cxt Con
  | GadtC [Name] [BangType] Type
  | RecGadtC [Name] [VarBangType] Type

data Bang = Bang SourceUnpackedness SourceStrictness
data SourceUnpackedness = NoSourceUnpackedness | SourceNoUnpack | SourceUnpack
data SourceStrictness = NoSourceStrictness | SourceLazy | SourceStrict
type BangType = (Bang, Type)
type VarBangType = (Name, Bang, Type)

-- | Older names for 'Bang', 'BangType' and 'VarBangType'.
type Strict = Bang
type StrictType = BangType
type VarStrictType = VarBangType

data DerivClause = DerivClause (Maybe DerivStrategy) Cxt
data DerivStrategy = StockStrategy | AnyclassStrategy | NewtypeStrategy | ViaStrategy Type
data Overlap = Overlappable | Overlapping | Overlaps | Incoherent
data FunDep = FunDep [Name] [Name]
data Role = NominalR | RepresentationalR | PhantomR | InferR

data TypeFamilyHead = TypeFamilyHead Name [TyVarBndr ()] FamilyResultSig (Maybe InjectivityAnn)
data FamilyResultSig = NoSig | KindSig Kind | TyVarSig (TyVarBndr ())
data InjectivityAnn = InjectivityAnn Name [Name]
data TySynEqn = TySynEqn (Maybe [TyVarBndr ()]) Type Type

data PatSynArgs = PrefixPatSyn [Name] | InfixPatSyn Name Name | RecordPatSyn [Name]
data PatSynDir = Unidir | ImplBidir | ExplBidir [Clause]

-- | @ForallT universals required (ForallT existentials provided type)@.
type PatSynType = Type

data Foreign = ImportF Callconv Safety String Name Type | ExportF Callconv String Name Type
data Callconv = CCall | StdCall | CApi | Prim | JavaScript
data Safety = Unsafe | Safe | Interruptible

data Fixity = Fixity Int FixityDirection
data FixityDirection = InfixL | InfixR | InfixN

-- | The highest precedence that an operator may have.
maxPrecedence :: Int
maxPrecedence = 9

-- | The fixity of an operator that declares none.
defaultFixity :: Fixity
defaultFixity = Fixity maxPrecedence InfixL

data Pragma
  = InlineP Name Inline RuleMatch Phases
  | OpaqueP Name
  | SpecialiseP Name Type (Maybe Inline) Phases
  | SpecialiseInstP Type
  | RuleP String (Maybe [TyVarBndr ()]) [RuleBndr] Exp Exp Phases
  | AnnP AnnTarget Exp
  | LineP Int String
  | CompleteP [Name] (Maybe Name)

data Inline = NoInline | Inline | Inlinable
data RuleMatch = ConLike | FunLike
data Phases = AllPhases | FromPhase Int | BeforePhase Int
data RuleBndr = RuleVar Name | TypedRuleVar Name Type
data AnnTarget = ModuleAnnotation | TypeAnnotation Name | ValueAnnotation Name

-- * What the compiler can be asked

-- | What @reify@ finds.
data Info
  = ClassI Dec [InstanceDec]
  | ClassOpI Name Type ParentName
  | TyConI Dec
  | FamilyI Dec [InstanceDec]
  | PrimTyConI Name Arity Unlifted
  | DataConI Name Type ParentName
  | PatSynI Name PatSynType
  | VarI Name Type (Maybe Dec)
  | TyVarI Name Type

type InstanceDec = Dec
type ParentName = Name
type Arity = Int
type Unlifted = Bool

data Module = Module PkgName ModName

-- | The modules that a module imports.
data ModuleInfo = ModuleInfo [Module]

data DecidedStrictness = DecidedLazy | DecidedStrict | DecidedUnpack
data AnnLookup = AnnLookupModule Module | AnnLookupName Name
data DocLoc = ModuleDoc | DeclDoc Name | ArgDoc Name Int | InstDoc Type

-- | A range of a source file.
data Loc = Loc {loc_filename :: String, loc_package :: String, loc_module :: String, loc_start :: CharPos, loc_end :: CharPos}

-- | A line and a column.
type CharPos = (Int, Int)
