//! Types and kinds as written.

use super::{Boxity, ChainItem, IBig, Ident, Splice};
use rhc_span::{Span, Symbol};

#[derive(Clone, Debug)]
pub struct Type {
    pub span: Span,
    pub kind: TypeKind,
}

#[derive(Clone, Debug)]
pub enum TypeKind {
    Var(Ident),
    /// A type constructor or class, or a promoted data constructor if the name is in `Namespace::Constructor`.
    /// `()`, `[]`, `(,)` and `(##)` are here too. The checker decides whether `()` is the empty constraint.
    Con(Ident),
    /// `'Con`. Only before renaming, which makes it a `Con`.
    Promoted(Ident),
    /// `(->)`, which is `FUN 'Many`.
    Arrow,
    /// `*`, under `StarIsType`.
    Star,
    /// `_`
    Wildcard,
    /// Infix applications are nested `App`s after renaming.
    App(Box<Type>, Box<Type>),
    /// `t @k`
    KindApp(Box<Type>, Box<Type>),
    /// A flat chain of operands and operators, whose operators are `Operand`s at the odd positions.
    /// Only before renaming.
    Operators(Vec<ChainItem<Type>>),
    Function(Box<Type>, Multiplicity, Box<Type>),
    /// `forall a. t`, or `forall a -> t` when visible.
    Forall {
        binders: Vec<TypeBinder>,
        is_visible: bool,
        body: Box<Type>,
    },
    /// `(C a, D b) => t`
    Qualified(Vec<Type>, Box<Type>),
    /// `[t]`, the list type.
    List(Box<Type>),
    /// A tuple of types or of constraints. A boxed one has at least two components.
    Tuple(Boxity, Vec<Type>),
    /// `(# a | b #)`
    Sum(Vec<Type>),
    /// `'[a]`, `'[]` or `[a, b]`
    PromotedList(Vec<Type>),
    /// `'(a, b)`
    PromotedTuple(Vec<Type>),
    Natural(IBig),
    String(Box<[u32]>),
    Char(u32),
    /// `t :: k`
    Kinded(Box<Type>, Box<Type>),
    /// `?x :: t`
    ImplicitParam(Symbol, Box<Type>),
    Paren(Box<Type>),
    Splice(Box<Splice>),
    /// `!t`. Only before renaming: the parser moves those of fields to `ConField`, and the renamer refuses the rest.
    Annotated(FieldAnnotation, Box<Type>),
}

#[derive(Clone, Debug)]
pub enum Multiplicity {
    /// `->`
    Unrestricted,
    /// `%1 ->` or `⊸`
    Linear,
    /// `%m ->`
    Explicit(Box<Type>),
}

/// `a`, `(a :: k)` or `{a}`.
#[derive(Clone, Debug)]
pub struct TypeBinder {
    pub name: Ident,
    pub kind: Option<Type>,
    /// In braces, so not available for type application.
    pub is_inferred: bool,
}

/// A type at a place where variables that are not in scope become bound.
#[derive(Clone, Debug)]
pub struct SigType {
    /// After renaming, the variables that it binds implicitly, in order of first occurrence. Empty for a signature
    /// with an outermost `forall`, which stays in `body`. Under `ScopedTypeVariables` the definition that the signature
    /// belongs to may mention the `LocalId`s of that `forall`'s binders.
    pub implicit: Vec<Ident>,
    /// After renaming, the `_a` variables under `NamedWildCards`.
    pub named_wildcards: Vec<Ident>,
    pub body: Type,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FieldAnnotation {
    /// `!` is `Some(true)` and `~` is `Some(false)`. `StrictData` is not applied here.
    pub strict: Option<bool>,
    /// `UNPACK` is `Some(true)` and `NOUNPACK` is `Some(false)`.
    pub unpack: Option<bool>,
}

impl Type {
    pub fn new(span: Span, kind: TypeKind) -> Self {
        Self { span, kind }
    }

    pub fn without_parens(&self) -> &Self {
        let mut inner = self;
        while let TypeKind::Paren(next) = &inner.kind {
            inner = next;
        }
        inner
    }

    /// What is applied, under all applications, parentheses and kind signatures.
    pub fn head(&self) -> &Self {
        let mut head = self;
        while let TypeKind::App(next, _)
        | TypeKind::KindApp(next, _)
        | TypeKind::Paren(next)
        | TypeKind::Kinded(next, _) = &head.kind
        {
            head = next;
        }
        head
    }
}

impl SigType {
    pub fn new(body: Type) -> Self {
        Self { implicit: Vec::new(), named_wildcards: Vec::new(), body }
    }
}
