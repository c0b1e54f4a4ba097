//! Variables, constructors and operators.

use super::{PARSE_ERROR, Parse, Parser, fail};
use crate::ast::{Boxity, Ident, Target};
use crate::lexer::{Kind, Token};
use rhc_span::{Name, Namespace, Span, builtin};

pub(super) fn ident(token: Token) -> Ident {
    let is_cons = token.kind == Kind::ConSym && token.qualifier.is_none() && token.symbol == builtin::cons().symbol();
    let target = if is_cons { Target::Global(builtin::cons()) } else { Target::Unresolved };
    Ident { span: token.span, qualifier: token.qualifier, symbol: token.symbol, target }
}

pub(super) fn tuple_name(span: Span, namespace: Namespace, boxity: Boxity, arity: usize) -> Parse<Name> {
    check_tuple_size(span, arity)?;
    Ok(match boxity {
        Boxity::Boxed => builtin::tuple(namespace, arity),
        Boxity::Unboxed => builtin::unboxed_tuple(namespace, arity),
    })
}

pub(super) fn check_tuple_size(span: Span, arity: usize) -> Parse<()> {
    if arity > builtin::MAX_TUPLE {
        let message = format!("a tuple has at most {} components, and this has {arity}", builtin::MAX_TUPLE);
        return Err(Box::new(rhc_span::Diagnostic::error(span, message).hint("use a record, or nest the tuples")));
    }
    Ok(())
}

impl Parser<'_> {
    /// Whether `(op)` comes next, for an operator of this kind.
    pub(super) fn is_at_parenthesised(&self, operator: Kind) -> bool {
        self.next == Kind::OpenParen && self.ahead(1).kind == operator && self.ahead(2).kind == Kind::CloseParen
    }

    pub(super) fn parenthesised_operator(&mut self) -> Ident {
        let (opener, operator, closer) = (self.bump(), self.bump(), self.bump());
        Ident { span: opener.span.to(closer.span), ..ident(operator) }
    }

    fn name(&mut self, word: Kind, operator: Kind, expected: &str) -> Parse<Ident> {
        if self.next == word || word == Kind::VarId && self.next == Kind::Group {
            Ok(ident(self.bump()))
        } else if self.is_at_parenthesised(operator) {
            Ok(self.parenthesised_operator())
        } else {
            Err(self.unexpected(expected))
        }
    }

    /// `x` or `(+)`, perhaps qualified.
    pub(super) fn variable(&mut self) -> Parse<Ident> {
        self.name(Kind::VarId, Kind::VarSym, "a variable")
    }

    /// `A` or `(:+)`, perhaps qualified.
    pub(super) fn constructor(&mut self) -> Parse<Ident> {
        self.name(Kind::ConId, Kind::ConSym, "a constructor")
    }

    pub(super) fn is_at_constructor(&self) -> bool {
        self.next == Kind::ConId || self.is_at_parenthesised(Kind::ConSym)
    }

    pub(super) fn variable_or_constructor(&mut self) -> Parse<Ident> {
        if self.is_at_constructor() { self.constructor() } else { self.variable() }
    }

    /// `T`, `(:+)` or `(+)`, perhaps qualified.
    pub(super) fn type_constructor(&mut self) -> Parse<Ident> {
        if self.is_at_parenthesised(Kind::VarSym) { self.variable() } else { self.constructor() }
    }

    pub(super) fn type_variable(&mut self) -> Parse<Ident> {
        if self.next != Kind::VarId || self.token().qualifier.is_some() || self.is_word("forall") {
            return Err(self.unexpected("a type variable"));
        }
        Ok(ident(self.bump()))
    }

    pub(super) fn is_at_operator(&self) -> bool {
        matches!(self.next, Kind::VarSym | Kind::ConSym | Kind::Backquote)
    }

    /// `+` or `` `f` ``. A hole in backquotes is the variable `_`.
    pub(super) fn operator(&mut self) -> Parse<Ident> {
        if !self.is_at_operator() {
            return Err(self.unexpected("an operator"));
        }
        let first = self.bump();
        if first.kind != Kind::Backquote {
            return Ok(ident(first));
        }
        let name = match self.next {
            Kind::VarId | Kind::ConId => ident(self.bump()),
            Kind::Underscore => Ident::new(self.bump().span, "_".into()),
            _ => return Err(self.unexpected("a name")),
        };
        self.close(first, Kind::Backquote)?;
        Ok(Ident { span: self.since(first.span.start), ..name })
    }

    /// A name that is being defined, which therefore has no qualifier.
    pub(super) fn binder(&mut self, parse: impl FnOnce(&mut Self) -> Parse<Ident>) -> Parse<Ident> {
        let name = parse(self)?;
        if name.qualifier.is_some() {
            return fail(name.span, PARSE_ERROR, format!("`{name}` is being defined, so it cannot be qualified"));
        }
        Ok(name)
    }
}
