//! The syntax tree. The parser builds it and the renamer resolves it in place.
//!
//! After renaming without errors:
//! - every [`Ident`] has a [`Target`], and each local binder (term or type variable) has its own [`LocalId`];
//! - no `Operators` chain is left in expressions, patterns or types: they are nested by fixity;
//! - bindings and type declarations are in dependency order;
//! - implicitly bound type variables are listed where they are bound;
//! - untyped splices outside quotations have been run, and a quasi-quotation inside one is a splice;
//! - record wildcards and puns are expanded;
//! - the arguments of every clause of a function are equal in number, and no name is bound twice in one scope.

mod binding;
mod declaration;
mod expression;
mod module;
mod pattern;
mod types;

pub use binding::*;
pub use declaration::*;
pub use expression::*;
pub use module::*;
pub use pattern::*;
pub use types::*;

pub use dashu_int::IBig;
use rhc_span::{Name, Span, Symbol};

/// A local term or type variable. Unique in its module, and dense from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LocalId(pub u32);

/// What an identifier means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Target {
    /// Not renamed yet.
    Unresolved,
    Local(LocalId),
    /// A top-level entity. The parser resolves built-in syntax such as `[]`, `(,)` and `(:)` itself.
    Global(Name),
}

// Note [Quotations own a range of identities]
// The variables that `[| \x -> $(f [| x + y |]) |]` binds get new names each time that it runs. A quotation records the
// first identity that was given inside it, so a variable is its own if it is not less than that, and belongs to no
// inner one. What `[d| f = 1 |]` declares is global, in a made-up module that is named after that same identity.

const QUOTATION_UNIT: &str = "$quotation";

impl LocalId {
    /// Where the declarations of the quotation that starts here are defined.
    pub fn quoted_module(self) -> rhc_span::Module {
        rhc_span::Module::named(QUOTATION_UNIT, &self.0.to_string())
    }
}

impl Target {
    /// Nothing for a real top-level entity. See Note [Quotations own a range of identities].
    pub fn position(self) -> Option<LocalId> {
        match self {
            Self::Local(id) => Some(id),
            Self::Global(name) if name.module().unit().as_str() == QUOTATION_UNIT => {
                name.module().name().as_str().parse().ok().map(LocalId)
            }
            _ => None,
        }
    }
}

/// An occurrence or a binder of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ident {
    pub span: Span,
    pub qualifier: Option<Symbol>,
    /// As written, without parentheses or backquotes.
    pub symbol: Symbol,
    pub target: Target,
}

impl Ident {
    pub fn new(span: Span, symbol: Symbol) -> Self {
        Self { span, qualifier: None, symbol, target: Target::Unresolved }
    }

    pub fn global(span: Span, name: Name) -> Self {
        Self { span, qualifier: None, symbol: name.symbol(), target: Target::Global(name) }
    }

    pub fn local(span: Span, symbol: Symbol, id: LocalId) -> Self {
        Self { span, qualifier: None, symbol, target: Target::Local(id) }
    }

    /// The entity of a renamed identifier that is known to be top-level, such as a constructor.
    pub fn name(&self) -> Name {
        match self.target {
            Target::Global(name) => name,
            _ => panic!("`{}` is not resolved to a top-level name", self.symbol),
        }
    }

    /// The identity of a renamed identifier that is known to be local, such as a type variable.
    pub fn local_id(&self) -> LocalId {
        match self.target {
            Target::Local(id) => id,
            _ => panic!("`{}` is not resolved to a local name", self.symbol),
        }
    }
}

impl std::fmt::Display for Ident {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.qualifier {
            Some(qualifier) => write!(f, "{qualifier}.{}", self.symbol),
            None => write!(f, "{}", crate::plain_spelling(self.symbol)),
        }
    }
}

/// The exact value `mantissa * base ^ exponent`, kept unexpanded because `1e1000000000` is a valid `Double`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    pub mantissa: IBig,
    /// 10, or 2 for a hexadecimal literal.
    pub base: u8,
    pub exponent: i64,
    /// Written `-0.0` under `NegativeLiterals`, or as a primitive literal.
    pub is_negative_zero: bool,
}

/// Characters are code points and not `char`s, because Haskell allows surrogates.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Literal {
    Integer(IBig),
    Fraction(Box<Fraction>),
    Char(u32),
    String(Box<[u32]>),
    /// `1#`
    PrimInt(IBig),
    /// `1##`
    PrimWord(IBig),
    /// `1.0#`
    PrimFloat(Box<Fraction>),
    /// `1.0##`
    PrimDouble(Box<Fraction>),
    /// `'a'#`
    PrimChar(u32),
    /// `"a"#`
    PrimString(Box<[u8]>),
}

/// A Template Haskell splice, in any position.
#[derive(Clone, Debug)]
pub enum Splice {
    /// `$x`, `$(f x)`, or a bare expression at the top level.
    Untyped(Expr),
    /// `$$x`
    Typed(Expr),
    /// `[quoter|text|]`
    Quasi { quoter: Ident, text: String },
}

/// What a splice stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Expr,
    Pat,
    Type,
    Decls,
}

/// What a splice gave, not yet renamed. An identifier that has a target already means exactly that.
#[derive(Clone, Debug)]
pub enum Spliced {
    Expr(Expr),
    Pat(Pat),
    Type(Type),
    Decls(Vec<Decl>),
}
