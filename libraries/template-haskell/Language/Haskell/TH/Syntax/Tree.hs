-- | The syntax tree. Its instances are in another module, so that what only defines @Lift@ instances, as
-- @containers@ does, need not wait for them to compile.
module Language.Haskell.TH.Syntax.Tree (module Language.Haskell.TH.Syntax.Tree) where

import GHC.Base (NonEmpty)
import GHC.ForeignPtr (ForeignPtr)
import GHC.Word (Word8)
import Language.Haskell.TH.Syntax.Name
import Prelude

-- * Expressions

-- | An expression.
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

-- | A literal.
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

-- | An alternative of a @case@, with its @where@ declarations.
data Match = Match Pat Body [Dec]

-- | An equation of a function, with its @where@ declarations.
data Clause = Clause [Pat] Body [Dec]

-- | A right-hand side.
data Body = GuardedB [(Guard, Exp)] | NormalB Exp

-- | A condition, or pattern guards.
data Guard = NormalG Exp | PatG [Stmt]

-- | A statement of a @do@ block, a comprehension or a guard.
data Stmt = BindS Pat Exp | LetS [Dec] | NoBindS Exp | ParS [[Stmt]] | RecS [Stmt]

-- | An arithmetic sequence.
data Range = FromR Exp | FromThenR Exp Exp | FromToR Exp Exp | FromThenToR Exp Exp Exp

-- | A field and its value.
type FieldExp = (Name, Exp)

-- * Patterns

-- | A pattern.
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

-- | A field and its pattern.
type FieldPat = (Name, Pat)

-- * Types

-- | A type, a kind or a constraint.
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

-- | A literal type.
data TyLit = NumTyLit Integer | StrTyLit String | CharTyLit Char

-- | The binder of a type variable.
data TyVarBndr flag = PlainTV Name flag | KindedTV Name flag Kind

-- | Whether a type application can set a variable. An inferred one is written in braces.
data Specificity = SpecifiedSpec | InferredSpec

-- | The type of a type.
type Kind = Type

-- | A constraint.
type Pred = Type

-- | A context.
type Cxt = [Pred]

-- * Declarations

-- | A declaration.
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

-- | A constructor's declaration.
data Con
  = NormalC Name [BangType]
  | RecC Name [VarBangType]
  | InfixC BangType Name BangType
  | ForallC [TyVarBndr Specificity] Cxt Con
  | GadtC [Name] [BangType] Type
  | RecGadtC [Name] [VarBangType] Type

-- | The annotations of a field.
data Bang = Bang SourceUnpackedness SourceStrictness

-- | A field's @UNPACK@ or @NOUNPACK@ pragma.
data SourceUnpackedness = NoSourceUnpackedness | SourceNoUnpack | SourceUnpack

-- | A field's @~@ or @!@.
data SourceStrictness = NoSourceStrictness | SourceLazy | SourceStrict

-- | A field.
type BangType = (Bang, Type)

-- | A field of a record.
type VarBangType = (Name, Bang, Type)

-- | Older names for 'Bang', 'BangType' and 'VarBangType'.
type Strict = Bang

-- | The old name of 'BangType'.
type StrictType = BangType

-- | The old name of 'VarBangType'.
type VarStrictType = VarBangType

-- | A @deriving@ clause, with its classes.
data DerivClause = DerivClause (Maybe DerivStrategy) Cxt

-- | How an instance is derived.
data DerivStrategy = StockStrategy | AnyclassStrategy | NewtypeStrategy | ViaStrategy Type

-- | An instance's pragma.
data Overlap = Overlappable | Overlapping | Overlaps | Incoherent

-- | The first variables determine the others.
data FunDep = FunDep [Name] [Name]

-- | The role of a parameter. 'InferR' is an underscore.
data Role = NominalR | RepresentationalR | PhantomR | InferR

-- | What comes between @type family@ and any @where@.
data TypeFamilyHead = TypeFamilyHead Name [TyVarBndr ()] FamilyResultSig (Maybe InjectivityAnn)

-- | What is said of a family's result.
data FamilyResultSig = NoSig | KindSig Kind | TyVarSig (TyVarBndr ())

-- | The result determines these parameters.
data InjectivityAnn = InjectivityAnn Name [Name]

-- | An equation of a type family: its binders, and its two sides.
data TySynEqn = TySynEqn (Maybe [TyVarBndr ()]) Type Type

-- | The parameters of a pattern synonym.
data PatSynArgs = PrefixPatSyn [Name] | InfixPatSyn Name Name | RecordPatSyn [Name]

-- | Whether, and how, a pattern synonym builds values too.
data PatSynDir = Unidir | ImplBidir | ExplBidir [Clause]

-- | @ForallT universals required (ForallT existentials provided type)@.
type PatSynType = Type

-- | A foreign import or export.
data Foreign = ImportF Callconv Safety String Name Type | ExportF Callconv String Name Type

-- | A calling convention.
data Callconv = CCall | StdCall | CApi | Prim | JavaScript

-- | What may happen during a foreign call.
data Safety = Unsafe | Safe | Interruptible

-- | A precedence, from 0 to 9, and an associativity.
data Fixity = Fixity Int FixityDirection

-- | To the left, to the right, or neither.
data FixityDirection = InfixL | InfixR | InfixN

-- | The highest precedence that an operator may have.
maxPrecedence :: Int
maxPrecedence = 9

-- | The fixity of an operator that declares none.
defaultFixity :: Fixity
defaultFixity = Fixity maxPrecedence InfixL

-- | A pragma that stands as a declaration.
data Pragma
  = InlineP Name Inline RuleMatch Phases
  | OpaqueP Name
  | SpecialiseP Name Type (Maybe Inline) Phases
  | SpecialiseInstP Type
  | RuleP String (Maybe [TyVarBndr ()]) [RuleBndr] Exp Exp Phases
  | AnnP AnnTarget Exp
  | LineP Int String
  | CompleteP [Name] (Maybe Name)

-- | The word of an inlining pragma.
data Inline = NoInline | Inline | Inlinable

-- | Whether an inlining pragma has @CONLIKE@.
data RuleMatch = ConLike | FunLike

-- | When a pragma is active: always, @[n]@ or @[~n]@.
data Phases = AllPhases | FromPhase Int | BeforePhase Int

-- | A variable of a rule.
data RuleBndr = RuleVar Name | TypedRuleVar Name Type

-- | What an @ANN@ pragma is about.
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

-- | The declaration of an instance, as @reifyInstances@ gives it.
type InstanceDec = Dec

-- | The type of a constructor, or the class of a method.
type ParentName = Name

-- | How many arguments a primitive type takes.
type Arity = Int

-- | Whether a primitive type is unlifted.
type Unlifted = Bool

-- | A module, with its package.
data Module = Module PkgName ModName

-- | The modules that a module imports.
data ModuleInfo = ModuleInfo [Module]

-- | How the compiler stores a field.
data DecidedStrictness = DecidedLazy | DecidedStrict | DecidedUnpack

-- | Whose annotations are wanted.
data AnnLookup = AnnLookupModule Module | AnnLookupName Name

-- | What a piece of documentation is about. Arguments count from 0.
data DocLoc = ModuleDoc | DeclDoc Name | ArgDoc Name Int | InstDoc Type

-- | A range of a source file.
data Loc = Loc {loc_filename :: String, loc_package :: String, loc_module :: String, loc_start :: CharPos, loc_end :: CharPos}

-- | A line and a column.
type CharPos = (Int, Int)
