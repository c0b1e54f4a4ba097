//! Patterns.

use super::{Boxity, ChainItem, Expr, Fields, Ident, Literal, SigType, Splice};
use rhc_span::Span;

#[derive(Clone, Debug)]
pub struct Pat {
    pub span: Span,
    pub kind: PatKind,
}

#[derive(Clone, Debug)]
pub enum PatKind {
    Wildcard,
    Var(Ident),
    Literal(Literal),
    /// `-1`, holding the `Integer` or `Fraction` after the sign.
    Negative(Literal),
    /// `n + 1`, with an `Integer` literal.
    NPlusK(Ident, Literal),
    /// A constructor or pattern synonym, `()` and `[]` included. Infix uses have two positional arguments.
    Con(Box<ConPat>),
    /// A flat chain of operands and constructor operators. Only before renaming.
    Operators(Vec<ChainItem<Pat>>),
    Paren(Box<Pat>),
    Tuple(Boxity, Vec<Pat>),
    /// `(# | p | #)`. Alternatives count from zero.
    Sum {
        alternative: usize,
        arity: usize,
        value: Box<Pat>,
    },
    /// `[a, b]`, with at least one element unless `OverloadedLists` is on.
    List(Vec<Pat>),
    As(Ident, Box<Pat>),
    Lazy(Box<Pat>),
    Bang(Box<Pat>),
    View(Box<Expr>, Box<Pat>),
    /// `p :: t`. The signature's `implicit` variables are not quantified: the pattern binds them.
    Typed(Box<Pat>, Box<SigType>),
    Splice(Box<Splice>),
}

#[derive(Clone, Debug)]
pub struct ConPat {
    pub constructor: Ident,
    /// `Con @t`. The pattern binds the `implicit` variables of each.
    pub type_args: Vec<SigType>,
    pub args: ConArgs,
    pub is_infix: bool,
}

#[derive(Clone, Debug)]
pub enum ConArgs {
    Positional(Vec<Pat>),
    Record(Fields<Pat>),
}

impl Pat {
    pub fn new(span: Span, kind: PatKind) -> Self {
        Self { span, kind }
    }

    pub fn constructor(span: Span, constructor: Ident, args: Vec<Pat>) -> Self {
        let args = ConArgs::Positional(args);
        Self::new(span, PatKind::Con(Box::new(ConPat { constructor, type_args: Vec::new(), args, is_infix: false })))
    }

    /// Visits the term variables that the pattern binds, from left to right.
    pub fn for_each_binder<'a>(&'a self, visit: &mut impl FnMut(&'a Ident)) {
        rhc_span::with_stack(|| match &self.kind {
            PatKind::Wildcard | PatKind::Literal(_) | PatKind::Negative(_) | PatKind::Splice(_) => {}
            PatKind::Var(binder) | PatKind::NPlusK(binder, _) => visit(binder),
            PatKind::As(binder, inner) => {
                visit(binder);
                inner.for_each_binder(visit);
            }
            PatKind::Con(con) => match &con.args {
                ConArgs::Positional(args) => args.iter().for_each(|arg| arg.for_each_binder(visit)),
                ConArgs::Record(record) => record.fields.iter().for_each(|field| field.value.for_each_binder(visit)),
            },
            PatKind::Operators(items) => {
                for item in items {
                    if let ChainItem::Operand(operand) = item {
                        operand.for_each_binder(visit);
                    }
                }
            }
            PatKind::Tuple(_, parts) | PatKind::List(parts) => {
                parts.iter().for_each(|part| part.for_each_binder(visit))
            }
            PatKind::Paren(inner)
            | PatKind::Lazy(inner)
            | PatKind::Bang(inner)
            | PatKind::View(_, inner)
            | PatKind::Typed(inner, _)
            | PatKind::Sum { value: inner, .. } => inner.for_each_binder(visit),
        })
    }
}
