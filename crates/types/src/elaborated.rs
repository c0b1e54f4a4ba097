//! The type checker's output: a module with dictionaries made explicit and types reduced to representations.
//!
//! Gone by now: types, classes, instances, newtypes, `coerce`, records, sections, operators, ranges, overloaded
//! literals, deriving, pattern synonyms and the marshalling of foreign calls. What is left for the desugarer: nested
//! patterns, guards, `do`, comprehensions, lists, strings and big integers.
//!
//! The tree is built before its constraints are solved, so what depends on the solution is an index into [`Tables`].

use dashu_int::IBig;
use rhc_prim::{PrimOp, Rep};
use rhc_span::{Module, Name, Span, Symbol};
use rhc_syntax::ast::{Activation, InlineKind, InlinePragma};
use std::rc::Rc;

#[derive(Debug)]
pub struct Program {
    pub module: Module,
    /// One recursive scope. Every variable that they bind is `Global` and lifted.
    pub bindings: Vec<Binding>,
    /// The bindings that other modules may use although the export list cannot name them: instances, default methods,
    /// and the matchers and builders of pattern synonyms.
    pub implicit_exports: Vec<Name>,
    /// The bindings that are instances: `Lambda(dictionaries, App(Con(dictionary), fields))`, with no `Lambda` or `App`
    /// where it would be empty. Each field is a `Global` applied to the dictionaries.
    pub instances: Vec<Name>,
    /// Those declared here, dictionaries included.
    pub constructors: Vec<Rc<Constructor>>,
    pub rules: Vec<Rule>,
    pub specialisations: Vec<Specialisation>,
    /// In the main module, the `IO` action that the program is.
    pub main: Option<Expr>,
    pub stubs: Vec<Stub>,
    /// Where Cmm is imported.
    pub foreign_primops: Vec<Span>,
    pub ticks: Vec<(Span, Tick)>,
    /// The name and body of each `static e`, which is that name applied to `e`. Nothing defines the name yet.
    pub static_forms: Vec<(Name, Span)>,
    pub tables: Tables,
}

/// A C function that the module needs, for a foreign export or a `capi` import. Its types are in C's syntax.
#[derive(Debug)]
pub struct Stub {
    pub span: Span,
    pub symbol: Symbol,
    pub parameters: Vec<String>,
    pub result: Option<String>,
    pub headers: Vec<Symbol>,
    pub action: StubAction,
}

#[derive(Clone, Copy, Debug)]
pub enum StubAction {
    /// Calls a C function or macro.
    Call(Symbol),
    /// Gives the value of a C variable, constant or macro.
    Read(Symbol),
    /// Runs a Haskell function of type `Addr# -> IO ()` on the cells that hold the arguments.
    Enter(Name),
    /// Calls a JavaScript function. The stub is JavaScript too.
    Script { source: Symbol, is_interruptible: bool },
}

/// What the solver found. Index it with any of the identifiers below.
#[derive(Debug, Default)]
pub struct Tables {
    pub locals: Vec<LocalInfo>,
    pub reps: Vec<Rep>,
    pub exprs: Vec<Expr>,
    pub patterns: Vec<Pattern>,
    pub evidence: Vec<Vec<Group>>,
}

macro_rules! identifiers {
    ($($(#[$doc:meta])* $name:ident in $table:ident: $item:ty;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub u32);

        impl std::ops::Index<$name> for Tables {
            type Output = $item;
            fn index(&self, id: $name) -> &$item {
                &self.$table[id.0 as usize]
            }
        }

        impl std::ops::IndexMut<$name> for Tables {
            fn index_mut(&mut self, id: $name) -> &mut $item {
                &mut self.$table[id.0 as usize]
            }
        }
    )*};
}

identifiers! {
    /// A local variable. It is never shadowed, but code that occurs twice in the tree binds the same one in each copy.
    Local in locals: LocalInfo;
    RepId in reps: Rep;
    ExprId in exprs: Expr;
    PatternId in patterns: Pattern;
    /// Lazy bindings of dictionaries, in dependency order. Often there are none.
    EvidenceId in evidence: Vec<Group>;
}

impl RepId {
    pub const LIFTED: Self = Self(0);
}

#[derive(Clone, Copy, Debug)]
pub struct LocalInfo {
    pub name: Symbol,
    pub rep: RepId,
    /// A class dictionary. False for implicit parameters and call stacks.
    pub is_dictionary: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Var {
    Local(Local),
    Global(Name),
}

#[derive(Clone, Debug)]
pub enum Expr {
    Var(Var),
    /// A function of its evidence and then its declared fields, which evaluates and unpacks the strict ones.
    Con(Rc<Constructor>),
    Literal(Literal),
    /// At least one argument. The function may be another `App`, or `Deferred`.
    App(Box<Expr>, Vec<Arg>),
    /// At least one binder.
    Lambda(Vec<Local>, Box<Expr>),
    /// A function of as many arguments as the match has, which may be none.
    Match(Box<Match>),
    /// A match of one argument, applied. It is only as strict as its patterns, but with no clauses it evaluates.
    Case(Box<Expr>, Box<Match>),
    If(Box<Expr>, Box<Expr>, Box<Expr>),
    Let(Vec<Group>, Box<Expr>),
    Evidence(EvidenceId, Box<Expr>),
    /// Statements, and the last action.
    Do(Vec<Statement>, Box<Expr>),
    /// `[result | qualifiers]` on lists. A `Guard::Pattern` is a generator, and its `RepId` is the element's.
    Comprehension(Box<Expr>, Vec<Guard>),
    List(Vec<Expr>),
    UnboxedTuple(Vec<Arg>),
    /// The alternative from 0, the representations of all the alternatives, and the payload.
    UnboxedSum(u32, Vec<RepId>, Box<Expr>),
    /// A field of a dictionary, or a lifted one of a wide record, where it may be a number that is unpacked.
    Select(Rc<Constructor>, u32, Box<Expr>),
    /// Saturated, with its result's representation. Never `Coerce` or `TagToEnum`.
    /// The first argument of `Refine` is a `Token` or a dictionary.
    Prim(PrimOp, Vec<Arg>, RepId),
    /// All the constructors of an enumeration, and an `Int#`.
    TagToEnum(Rc<[Rc<Constructor>]>, Box<Expr>),
    /// Its arguments are unlifted, and the last is the state token. It returns `(# State #)` or `(# State, result #)`.
    Foreign(ForeignCall, Vec<Arg>),
    /// A call of a Cmm procedure, with its result's representation.
    Primitive(Symbol, Vec<Arg>, Rep),
    /// `function "File.hs:3:1-9|text"#`, which never returns. With no span the argument is just the text.
    Failure {
        function: Name,
        span: Option<Span>,
        text: String,
    },
    /// The `GHC.Stack.Types.SrcLoc` of this place.
    Location(Span),
    /// The marks are passed, in order, when it is evaluated.
    Marked(Vec<Mark>, Box<Expr>),
    /// A function whose marks are passed at each call.
    MarkedCalls(Vec<Mark>, Box<Match>),
    Deferred(ExprId),
}

/// What measures a program, or ties it to its source.
#[derive(Clone, Copy, Debug)]
pub enum Mark {
    CostCentre(Symbol, Span),
    /// An index into [`Program::ticks`].
    Tick(u32),
    /// On a `Bool`: this tick if it is true, and the next if it is false.
    Condition(u32),
    Line(Span),
    /// The code of the top-level function or method with this name. It does nothing.
    Definition(Symbol, Span),
}

/// What a coverage counter counts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Tick {
    Expression {
        is_alternative: bool,
    },
    /// With the names of the definitions around it, and its own.
    Definition(Vec<Symbol>),
    /// With the outcome.
    Condition(Test, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Test {
    Guard,
    If,
    Qualifier,
}

#[derive(Clone, Debug)]
pub struct Arg {
    pub value: Expr,
    pub rep: RepId,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    /// An unboxed integer or `Char#`, not yet wrapped to the width of its representation.
    Unboxed(i64, Rep),
    Float(f32),
    Double(f64),
    /// An `Addr#`.
    Bytes(Box<[u8]>),
    /// The `Addr#` of a C symbol.
    Label(Symbol),
    /// The value of `Rep::Token`.
    Token,
    Integer(IBig),
    /// Not negative.
    Natural(IBig),
    /// A list of `Char`.
    String(Box<[u32]>),
}

#[derive(Clone, Copy, Debug)]
pub struct ForeignCall {
    /// `None` when the first argument is the function's address.
    pub symbol: Option<Symbol>,
    pub is_safe: bool,
    /// `None` for C's `void`.
    pub result: Option<Rep>,
}

#[derive(Clone, Debug)]
pub struct Group {
    pub is_recursive: bool,
    pub bindings: Vec<Binding>,
}

/// A binding of an unlifted variable is strict, and alone in a group that is not recursive.
#[derive(Clone, Debug)]
pub enum Binding {
    Value {
        var: Var,
        rhs: Expr,
        /// The pragma, and the number of dictionaries and arguments left of the `=`.
        inline: Option<(InlinePragma, u16)>,
    },
    /// Lazy, unless the pattern starts with `Bang` or binds an unlifted variable. A lazy binding's own `rep` may be
    /// unlifted: `let (# a, b #) = e`.
    Pattern { span: Span, pattern: Pattern, rep: RepId, rhs: Expr },
}

#[derive(Clone, Debug)]
pub struct Match {
    pub span: Span,
    pub site: MatchSite,
    pub arguments: Vec<RepId>,
    pub clauses: Vec<Clause>,
}

/// What a match is, for the message when it fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchSite {
    Function(Symbol),
    Lambda,
    Case,
    LambdaCase,
    LambdaCases,
    MultiIf,
    /// The guards of a pattern binding.
    Guards,
    /// Written by the compiler, and exhaustive.
    Generated,
}

#[derive(Clone, Debug)]
pub struct Clause {
    pub patterns: Vec<Pattern>,
    /// The `where` clause.
    pub bindings: Vec<Group>,
    /// Guards and a result. If the guards of all of them fail, the next clause is tried.
    pub alternatives: Vec<(Vec<Guard>, Expr)>,
}

#[derive(Clone, Debug)]
pub enum Guard {
    Condition(Expr),
    Pattern(Pattern, RepId, Expr),
    Let(Vec<Group>),
}

/// Actions, their results and the operators are lifted.
#[derive(Clone, Debug)]
pub enum Statement {
    /// `operator action rest`
    Then {
        operator: Expr,
        action: Expr,
    },
    /// `operator action (\pattern -> rest)`. If the pattern does not match, `fail` is applied to a `String` that names
    /// the span; with no `fail` it is an ordinary failed match.
    Bind {
        span: Span,
        operator: Expr,
        action: Expr,
        pattern: Pattern,
        fail: Option<Expr>,
    },
    Let(Vec<Group>),
}

#[derive(Clone, Debug)]
pub enum Pattern {
    Wildcard,
    /// `x@p`, and `x` as `x@_`. `Global` only in a top-level binding.
    Bind(Var, Box<Pattern>),
    Lazy(Box<Pattern>),
    Bang(Box<Pattern>),
    Con(Box<ConPattern>),
    /// `Unboxed`, `Float`, `Double`, `Integer` or `String`.
    Literal(Literal),
    List(Vec<Pattern>),
    UnboxedTuple(Vec<(Pattern, RepId)>),
    /// As `Expr::UnboxedSum`.
    UnboxedSum(u32, Vec<RepId>, Box<Pattern>),
    /// A function, and a pattern for its result.
    View(Box<Expr>, RepId, Box<Pattern>),
    /// Binds dictionaries for the inner pattern and for everything matched or run after it.
    Evidence(EvidenceId, Box<Pattern>),
    Deferred(PatternId),
}

#[derive(Clone, Debug)]
pub struct ConPattern {
    pub constructor: Rc<Constructor>,
    /// One for each of `Constructor::evidence`, or none at all.
    pub evidence: Vec<Local>,
    /// Bindings made from `evidence`, for the fields' patterns and for everything matched or run after them.
    pub derived: Option<EvidenceId>,
    /// Positions among the declared fields, in the order of matching. Any other field is a wildcard.
    pub fields: Vec<(u32, Pattern)>,
}

/// A constructor of a data type, or of a class's dictionaries. Newtypes have none.
#[derive(Debug)]
pub struct Constructor {
    pub name: Name,
    pub tag: u32,
    pub family_size: u32,
    pub sort: ConstructorSort,
    /// What it holds before its fields: a `Token` for its equalities, and a `Lifted` for each dictionary.
    pub evidence: Vec<Rep>,
    /// For a dictionary, the superclasses and then the methods.
    pub fields: Vec<FieldLayout>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConstructorSort {
    Data,
    RecursiveData,
    UnliftedData,
    /// With exactly one field, it is that field at run time.
    Dictionary,
}

#[derive(Clone, Debug)]
pub struct FieldLayout {
    pub rep: Rep,
    /// Only a lifted field is.
    pub is_strict: bool,
    /// The field is strict, and the contents of this constructor, which has no evidence, are stored in its place.
    pub unpack: Option<Rc<Constructor>>,
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub span: Span,
    pub name: Symbol,
    pub activation: Option<Activation>,
    /// Dictionaries and then the rule's own variables.
    pub binders: Vec<Local>,
    /// It uses no evidence bindings: a dictionary is a binder, or an instance applied to dictionaries.
    pub lhs: Expr,
    pub rhs: Expr,
}

/// What a `SPECIALISE` pragma asks for: a copy of a top-level function for its leading dictionaries.
#[derive(Clone, Debug)]
pub struct Specialisation {
    pub function: Name,
    pub dictionaries: Vec<Dictionary>,
    pub inline: Option<InlineKind>,
    pub activation: Option<Activation>,
}

#[derive(Clone, Debug)]
pub enum Dictionary {
    /// It stays a parameter of the copy.
    Open,
    /// With the dictionaries of its context.
    Instance(Name, Vec<Dictionary>),
}

impl Tables {
    pub fn rep_of(&self, var: Var) -> Rep {
        match var {
            Var::Local(local) => self[self[local].rep],
            Var::Global(_) => Rep::Lifted,
        }
    }

    /// Looks through `Deferred`, and through `Evidence` that binds nothing.
    pub fn expr<'a>(&'a self, mut expr: &'a Expr) -> &'a Expr {
        loop {
            expr = match expr {
                Expr::Deferred(id) => &self[*id],
                Expr::Evidence(id, body) if self[*id].is_empty() => body,
                _ => return expr,
            }
        }
    }

    /// Looks through `Deferred`, and through `Evidence` that binds nothing.
    pub fn pattern<'a>(&'a self, mut pattern: &'a Pattern) -> &'a Pattern {
        loop {
            pattern = match pattern {
                Pattern::Deferred(id) => &self[*id],
                Pattern::Evidence(id, inner) if self[*id].is_empty() => inner,
                _ => return pattern,
            }
        }
    }
}
