//! A module in Core, its pragmas, and what its interface tells importers.

use crate::{Arena, Binder, DataCon, Expr, Signature, leak};
use rhc_span::{Module, Name, Symbol};
use serde::{Deserialize, Serialize};

pub struct Program<'a> {
    pub arena: &'a Arena,
    pub module: Module,
    /// One recursive scope, in any order. After tidy, a binding comes after those that it uses, cycles aside.
    pub bindings: Vec<TopBinding<'a>>,
    /// The constructors declared here, dictionaries included, which need info tables.
    pub constructors: Vec<&'a DataCon<'a>>,
    pub rules: Vec<Rule<'a>>,
    /// The optimiser turns each into a binding and a rule.
    pub specialisations: Vec<Specialisation<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct TopBinding<'a> {
    pub name: Name,
    pub rhs: Expr<'a>,
    /// Other modules may name it: exports, instances, default methods, constructors and `main`. Tidy adds what their
    /// unfoldings and rules mention.
    pub is_exported: bool,
    /// An instance. Its right-hand side is `\d1 .. dn -> Con(dictionary, fields)`, with no lambda if it has no context,
    /// and each field is a top-level binding of its own applied to `d1 .. dn`.
    pub is_dictionary: bool,
    /// A thunk that the optimiser moved out of a function, and whose value the collector may therefore give up.
    pub is_recomputable: bool,
    pub inline: Inline,
    /// The optimiser's: what to inline or specialise instead of `rhs`.
    pub template: Option<Expr<'a>>,
    /// The optimiser's.
    pub signature: Option<&'a Signature<'a>>,
}

impl<'a> TopBinding<'a> {
    /// A private binding with no pragma.
    pub fn new(name: Name, rhs: Expr<'a>) -> Self {
        let inline = Inline::default();
        Self {
            name,
            rhs,
            is_exported: false,
            is_dictionary: false,
            is_recomputable: false,
            inline,
            template: None,
            signature: None,
        }
    }
}

/// The simplifier's phases, in the order in which they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Gentle,
    /// 2, 1 and 0.
    Number(u8),
    /// After worker/wrapper.
    Final,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activation {
    #[default]
    Always,
    /// `[n]`
    From(u8),
    /// `[~n]`
    Before(u8),
    Never,
}

impl Activation {
    pub fn is_active(self, phase: Phase) -> bool {
        let now = match phase {
            Phase::Gentle => u16::MAX,
            Phase::Number(number) => number.into(),
            Phase::Final => 0,
        };
        match self {
            Self::Always => true,
            Self::From(start) => now <= start.into(),
            Self::Before(end) => now > end.into(),
            Self::Never => false,
        }
    }
}

/// An inlining pragma. `NOINLINE` is `Default` with `Never`, and `NOINLINE [n]` is `Default` with `From(n)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inline {
    pub kind: InlineKind,
    pub activation: Activation,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum InlineKind {
    /// By size and benefit. Also `INLINABLE`, since every overloaded function is specialised anyway.
    #[default]
    Default,
    /// `INLINE`: at every call with this many arguments, which are the dictionaries and those left of the `=`.
    Always(u16),
    /// What worker/wrapper leaves under a function's name.
    Wrapper,
    /// `OPAQUE`: never inlined, specialised or split.
    Opaque,
}

/// `forall binders. head args = rhs`
///
/// A dictionary in `args` is a binder, or an instance applied to dictionaries. A binder may occur twice.
/// For a rule about a method, `head` is the constructor of its class's dictionaries, and `args` start with the `Select`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rule<'a> {
    pub name: Symbol,
    pub activation: Activation,
    pub head: Name,
    #[serde(deserialize_with = "leak::slice")]
    pub binders: &'a [Binder<'a>],
    #[serde(deserialize_with = "leak::each")]
    pub args: &'a [Expr<'a>],
    #[serde(deserialize_with = "leak::one")]
    pub rhs: Expr<'a>,
}

/// A `SPECIALISE` pragma: `function` is to have a copy for these leading arguments.
#[derive(Clone, Copy, Debug)]
pub struct Specialisation<'a> {
    pub function: Name,
    /// Each is an instance applied to such dictionaries, or `Unreachable` for one that stays a parameter.
    pub dictionaries: &'a [Expr<'a>],
    /// The copy's own pragma.
    pub inline: Option<Inline>,
    /// When calls are redirected to the copy.
    pub activation: Option<Activation>,
}

/// What the optimiser knows of a top-level value.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ValueInfo<'a> {
    /// The binders of its lambda: a call with fewer arguments does no work.
    #[serde(deserialize_with = "leak::slice")]
    pub params: &'a [Binder<'a>],
    /// It is a function or a constructor, and no thunk.
    pub is_value: bool,
    pub is_dictionary: bool,
    /// It builds no lazy recursive structure, so keeping what it returns cannot leak.
    pub is_stream_free: bool,
    pub inline: Inline,
    pub unfolding: Option<Unfolding<'a>>,
    /// The right-hand side of an overloaded function, as it was before fusion.
    #[serde(deserialize_with = "leak::optional")]
    pub template: Option<Expr<'a>>,
    #[serde(deserialize_with = "leak::optional")]
    pub signature: Option<&'a Signature<'a>>,
}

/// An occurrence-analysed right-hand side.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Unfolding<'a> {
    #[serde(deserialize_with = "leak::one")]
    pub expr: Expr<'a>,
    pub guidance: Guidance<'a>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Guidance<'a> {
    /// Inline a call with this many arguments. `if_boring` allows it even where nothing is known of them.
    Always { arity: u16, if_boring: bool },
    /// Inline where the size, less the discounts for known arguments and a consumed result, is small.
    BySize {
        size: u32,
        #[serde(deserialize_with = "leak::slice")]
        arg_discounts: &'a [u16],
        result_discount: u16,
    },
    /// Only for looking at: a constructor or a dictionary.
    Never,
}

/// The optimiser's part of an interface.
#[derive(Default)]
pub struct Interface<'a> {
    pub values: Vec<(Name, ValueInfo<'a>)>,
    /// By head, which may belong to another module. Specialisations are among them.
    pub rules: Vec<(Name, Vec<Rule<'a>>)>,
}

/// The interfaces of the modules that this one imports, directly or not.
pub trait Imports {
    /// `None` for a name that has no entry, such as one from a boot file.
    fn value(&self, name: Name) -> Option<&'static ValueInfo<'static>>;

    /// The rules for `head` from all of those modules, in a fixed order. Asked once for each head.
    fn rules(&self, head: Name) -> Vec<&'static Rule<'static>>;
}
