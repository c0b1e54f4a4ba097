//! Expressions.
//!
//! Invariants, which the lint checks:
//! - No variable is bound twice in one top-level binding. Binders come from [`crate::Arena::binder`].
//! - An argument (of a call, constructor, primop, tuple or jump) is either an atom or lifted. Anything else is first
//!   named by a `Case`: `I# (x +# 1#)` is `case x +# 1# of r -> I# r`. So no argument needs a representation.
//! - `Let`, `LetRec` and top-level bindings bind only lifted values.
//! - Constructors, primops, foreign calls and jumps are saturated, and a jump is a tail call of its `Join`.

use crate::{Inline, Literal, Signature, leak};
use rhc_prim::{PrimOp, Rep, Reps};
use rhc_span::{Name, Symbol};
use serde::{Deserialize, Serialize};

pub type Expr<'a> = &'a Node<'a>;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Node<'a> {
    Var(Var),
    /// A top-level value of any module. A name in the constructor namespace is that constructor as an ordinary
    /// function, which evaluates and unpacks its strict fields.
    Global(Name),
    Lit(Literal<'a>),
    /// At least one argument. Zero-width arguments count.
    App(#[serde(deserialize_with = "leak::one")] Expr<'a>, #[serde(deserialize_with = "leak::each")] &'a [Expr<'a>]),
    /// At least one binder.
    Lam(#[serde(deserialize_with = "leak::slice")] &'a [Binder<'a>], #[serde(deserialize_with = "leak::one")] Expr<'a>),
    /// One argument for each of [`DataCon::fields`]. The argument for a strict field is known to be a value, but its
    /// pointer may lack a tag.
    Con(
        #[serde(deserialize_with = "leak::one")] &'a DataCon<'a>,
        #[serde(deserialize_with = "leak::each")] &'a [Expr<'a>],
    ),
    /// An unboxed tuple.
    Tuple(#[serde(deserialize_with = "leak::each")] &'a [Expr<'a>]),
    /// An unboxed sum: the alternative, counted from 0, the representations of all of them, and the payload.
    Sum(u32, Reps, #[serde(deserialize_with = "leak::one")] Expr<'a>),
    /// Desugaring removes `seq`, `coerce`, `tagToEnum#`, `void#`, `proxy#`, `nullAddr#` and `realWorld#`. The other
    /// pseudo-ops last until prep: `runRW# f` is `f void`, `Refine token x` is `x`, and `unsafeCoerce#`, `lazy`,
    /// `noinline`, `inline` and `oneShot` are their one argument. The optimiser turns `runRW# f` into
    /// `case realWorld# of s -> f s`, where `realWorld#` is a primop with no arguments that yields a fresh token.
    Prim(PrimOp, #[serde(deserialize_with = "leak::each")] &'a [Expr<'a>]),
    /// The last argument is the state token. The result is `(# State #)` or `(# State, result #)`.
    Foreign(
        #[serde(deserialize_with = "leak::one")] &'a ForeignCall,
        #[serde(deserialize_with = "leak::each")] &'a [Expr<'a>],
    ),
    /// The constructor with this `Int#` atom as its tag, among all those of an enumeration.
    TagToEnum(
        #[serde(deserialize_with = "leak::slice")] &'a [DataCon<'a>],
        #[serde(deserialize_with = "leak::one")] Expr<'a>,
    ),
    /// A superclass or method of a dictionary, by its field. Dictionaries are never taken apart by `Case`.
    /// Also a field of a wide record, which may be a number.
    Select(
        #[serde(deserialize_with = "leak::one")] &'a DataCon<'a>,
        u32,
        #[serde(deserialize_with = "leak::one")] Expr<'a>,
    ),
    Let(#[serde(deserialize_with = "leak::one")] &'a Binding<'a>, #[serde(deserialize_with = "leak::one")] Expr<'a>),
    LetRec(
        #[serde(deserialize_with = "leak::slice")] &'a [Binding<'a>],
        #[serde(deserialize_with = "leak::one")] Expr<'a>,
    ),
    /// A label, which may have no parameters.
    Join(#[serde(deserialize_with = "leak::one")] &'a Join<'a>, #[serde(deserialize_with = "leak::one")] Expr<'a>),
    JoinRec(
        #[serde(deserialize_with = "leak::slice")] &'a [Join<'a>],
        #[serde(deserialize_with = "leak::one")] Expr<'a>,
    ),
    Jump(Var, #[serde(deserialize_with = "leak::each")] &'a [Expr<'a>]),
    /// Evaluates the scrutinee, whose representation is the binder's, and names its value. A default alternative comes
    /// last. A value with no alternative cannot occur, so with none at all the scrutinee never returns.
    Case(
        #[serde(deserialize_with = "leak::one")] Expr<'a>,
        #[serde(deserialize_with = "leak::one")] &'a Binder<'a>,
        #[serde(deserialize_with = "leak::slice")] &'a [Alt<'a>],
    ),
    /// Control never gets here.
    Unreachable,
}

/// A local variable or label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Var(pub u32);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Binder<'a> {
    pub var: Var,
    /// For dumps and symbols only.
    pub name: Symbol,
    /// Unused on a label.
    pub rep: Rep,
    /// A class dictionary, on which functions are specialised. False for implicit parameters and call stacks.
    pub is_dictionary: bool,
    /// This lambda is applied at most once for each time that it is built.
    pub one_shot: bool,
    /// A parameter or component that only ever receives values, though their pointers may lack tags.
    pub is_evaluated: bool,
    /// Every mention is a saturated tail call, so the simplifier makes it a label. Valid along with `occurrence`.
    pub is_tail_called: bool,
    /// The pragma on a `let`.
    pub inline: Inline,
    /// Valid only straight after occurrence analysis, and in unfoldings.
    pub occurrence: Occurrence,
    /// What demand analysis found for a local function or label.
    #[serde(skip)]
    pub signature: Option<&'a Signature<'a>>,
}

/// How often a variable is mentioned in its scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occurrence {
    Dead,
    /// At most once on any path: in this many branches, up to 255.
    Once {
        branches: u8,
        inside_lambda: bool,
        /// Each mention is a call or a scrutinee.
        consumed: bool,
    },
    Many,
    /// Cuts a cycle of bindings, so it is never inlined.
    LoopBreaker,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Binding<'a> {
    pub binder: Binder<'a>,
    #[serde(deserialize_with = "leak::one")]
    pub rhs: Expr<'a>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Join<'a> {
    pub label: Binder<'a>,
    #[serde(deserialize_with = "leak::slice")]
    pub params: &'a [Binder<'a>],
    #[serde(deserialize_with = "leak::one")]
    pub body: Expr<'a>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Alt<'a> {
    pub pattern: Pattern<'a>,
    /// One for each field or component.
    #[serde(deserialize_with = "leak::slice")]
    pub binders: &'a [Binder<'a>],
    #[serde(deserialize_with = "leak::one")]
    pub rhs: Expr<'a>,
}

impl Alt<'_> {
    /// Whether the match may prove types equal. Then how `rhs` uses a variable from outside says nothing of its type
    /// elsewhere: inlining may have brought it to a function that suits it only here.
    pub fn binds_evidence(&self) -> bool {
        self.binders.iter().any(|binder| binder.rep == Rep::Token || binder.is_dictionary)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pattern<'a> {
    Con(#[serde(deserialize_with = "leak::one")] &'a DataCon<'a>),
    /// An integer of any width, extended like [`Literal::Integer`]. Floating-point patterns are comparisons.
    Integer(i64),
    Tuple,
    Sum(u32),
    Default,
}

/// A constructor as the machine sees it. Newtypes have none.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct DataCon<'a> {
    pub name: Name,
    /// Its position in the declaration, from 0.
    pub tag: u32,
    /// How many constructors its type has.
    pub family_size: u32,
    /// Equality tokens, dictionaries and the declared fields, after unpacking.
    #[serde(deserialize_with = "leak::slice")]
    pub fields: &'a [Field],
    pub kind: ConKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub rep: Rep,
    /// A lifted field that always holds a value.
    pub is_strict: bool,
    pub is_dictionary: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ConKind {
    Data,
    /// A field may hold its own type, so unboxing it would not end.
    RecursiveData,
    /// A constructor of an unlifted data type. It is not lifted, so as an argument it is first named by a `Case`.
    UnliftedData,
    Dictionary,
    /// The dictionary of a class with one field, which at run time is that field: prep erases its `Con` and `Select`.
    TransparentDictionary,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForeignCall {
    pub target: ForeignTarget,
    pub is_safe: bool,
    /// `None` for C's `void`.
    pub result: Option<Rep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ForeignTarget {
    Symbol(Symbol),
    /// The first argument is the function's address.
    Dynamic,
    /// A Cmm procedure. It takes and returns the values that are not void, as an out-of-line primop does.
    Primitive(Symbol),
}

impl PartialEq for DataCon<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for DataCon<'_> {}

impl std::hash::Hash for DataCon<'_> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl DataCon<'_> {
    /// The only constructor of its type, holding evidence and nothing else, like `Refl`.
    pub fn is_proof(&self) -> bool {
        let is_evidence = |field: &Field| field.rep == Rep::Token || field.is_dictionary;
        self.family_size == 1 && !self.fields.is_empty() && self.fields.iter().all(is_evidence)
    }

    pub fn is_dictionary(&self) -> bool {
        matches!(self.kind, ConKind::Dictionary | ConKind::TransparentDictionary)
    }
}

impl Binder<'_> {
    pub fn is_dead(&self) -> bool {
        self.occurrence == Occurrence::Dead
    }

    /// A function of the state token counts as one-shot: GHC's "state hack".
    pub fn is_one_shot(&self) -> bool {
        self.one_shot || self.rep == Rep::State
    }
}

impl<'a> Node<'a> {
    pub fn is_atom(&self) -> bool {
        matches!(self, Self::Var(_) | Self::Global(_) | Self::Lit(_))
    }

    /// A lambda or a constructor, unless it is a dictionary that at run time is its unevaluated field.
    pub fn is_value(&self) -> bool {
        match self {
            Self::Con(con, _) => con.kind != ConKind::TransparentDictionary,
            _ => matches!(self, Self::Lam(..)),
        }
    }

    /// The function and arguments of a call; anything else is its own head.
    pub fn spine(&'a self) -> (Expr<'a>, &'a [Expr<'a>]) {
        match *self {
            Self::App(function, args) => (function, args),
            _ => (self, &[]),
        }
    }

    /// The binders and body of a lambda; anything else is its own body.
    pub fn lambdas(&'a self) -> (&'a [Binder<'a>], Expr<'a>) {
        match *self {
            Self::Lam(binders, body) => (binders, body),
            _ => (&[], self),
        }
    }
}
