//! Value bindings, with the signatures and pragmas that go with them.

use super::{Clause, Expr, Ident, Pat, Rhs, SigType, Target};
use rhc_span::{Span, Symbol};
use serde::{Deserialize, Serialize};

/// The contents of a `let`, a `where`, a class or instance body, or the values of a module.
#[derive(Clone, Debug, Default)]
pub struct Bindings {
    /// The parser makes at most one group. The renamer splits it into strongly connected components, each after those
    /// that it uses, counting every use whether or not there is a signature. Methods stay one group in source order.
    pub groups: Vec<BindingGroup>,
    pub signatures: Vec<Signature>,
    /// After renaming, the fixity declarations, if these bindings are in a quotation.
    pub fixities: Vec<(Ident, Fixity)>,
    /// `let ?x = e`. If there are any, there is nothing else.
    pub implicit_params: Vec<ImplicitBinding>,
}

#[derive(Clone, Debug)]
pub struct BindingGroup {
    pub is_recursive: bool,
    pub bindings: Vec<Binding>,
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub span: Span,
    pub kind: BindingKind,
    /// After renaming, without repeats: the local term variables bound outside this binding, and the top-level values
    /// and constructors of this module, that it mentions. Its own binders are included if it is recursive.
    pub uses: Vec<Target>,
}

#[derive(Clone, Debug)]
pub enum BindingKind {
    /// `f x = e`, with its adjacent clauses, or `x = e` as one clause with no patterns.
    /// In a class or instance, the name resolves to the method.
    Function { name: Ident, clauses: Vec<Clause> },
    /// Any other left side, `!x` and `x :: t` included.
    Pattern(Box<Pat>, Rhs),
    /// Only at the top level.
    Synonym(Box<PatternSynonym>),
}

#[derive(Clone, Debug)]
pub struct ImplicitBinding {
    pub span: Span,
    pub name: Symbol,
    pub value: Expr,
}

#[derive(Clone, Debug)]
pub struct PatternSynonym {
    pub name: Ident,
    /// Variables that `pattern` binds.
    pub parameters: Vec<Ident>,
    /// For record syntax, the selector of each parameter.
    pub fields: Option<Vec<Ident>>,
    pub is_infix: bool,
    pub pattern: Pat,
    pub direction: Direction,
}

#[derive(Clone, Debug)]
pub enum Direction {
    /// `<-`
    MatchOnly,
    /// `=`
    Implicit,
    /// `<- p where clauses`. What the clauses mention is not among the binding's `uses`: they may use any value of
    /// the module, so they are checked after all of those.
    Explicit(Vec<Clause>),
}

#[derive(Clone, Debug)]
pub struct Signature {
    pub span: Span,
    pub kind: SignatureKind,
}

#[derive(Clone, Debug)]
pub enum SignatureKind {
    /// `f, g :: t`. In a class it declares methods, and in an instance it is an instance signature.
    Type(Vec<Ident>, SigType),
    /// `default f :: t`
    Default(Vec<Ident>, SigType),
    /// `pattern P, Q :: t`
    Synonym(Vec<Ident>, SigType),
    /// The renamer records these and removes them.
    Fixity(Vec<Ident>, Fixity),
    Inline(Ident, InlinePragma),
    Specialise {
        name: Ident,
        types: Vec<SigType>,
        inline: Option<InlineKind>,
        activation: Option<Activation>,
    },
    SpecialiseInstance(SigType),
    Minimal(Formula),
    Complete(Vec<Ident>, Option<Ident>),
    CostCentre(Ident, Option<Symbol>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixity {
    pub associativity: Associativity,
    pub precedence: i8,
}

impl std::fmt::Display for Fixity {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let keyword = match self.associativity {
            Associativity::Left => "infixl",
            Associativity::Right => "infixr",
            Associativity::None => "infix",
        };
        write!(f, "{keyword} {}", self.precedence)
    }
}

impl Default for Fixity {
    fn default() -> Self {
        Self { associativity: Associativity::Left, precedence: 9 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Associativity {
    Left,
    Right,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InlinePragma {
    pub kind: InlineKind,
    pub activation: Option<Activation>,
    pub is_conlike: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InlineKind {
    Inline,
    Inlinable,
    NoInline,
    Opaque,
}

/// A phase control as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activation {
    /// `[n]`: in phase n and later ones.
    From(u8),
    /// `[~n]`
    Before(u8),
    /// `[~]`
    Never,
}

/// The methods that a `MINIMAL` pragma asks for.
#[derive(Clone, Debug)]
pub enum Formula {
    Method(Ident),
    All(Vec<Formula>),
    Any(Vec<Formula>),
}

impl Bindings {
    pub fn iter(&self) -> impl Iterator<Item = &Binding> {
        self.groups.iter().flat_map(|group| &group.bindings)
    }
}

impl Binding {
    /// Visits the variables, or the pattern synonym and its fields, that it defines.
    pub fn for_each_binder<'a>(&'a self, visit: &mut impl FnMut(&'a Ident)) {
        match &self.kind {
            BindingKind::Function { name, .. } => visit(name),
            BindingKind::Pattern(pattern, _) => pattern.for_each_binder(visit),
            BindingKind::Synonym(synonym) => {
                visit(&synonym.name);
                synonym.fields.iter().flatten().for_each(visit);
            }
        }
    }
}
