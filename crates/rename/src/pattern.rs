//! Patterns. They bind from left to right, since a view function may use the variables before it.

use crate::expression::literal_conversion;
use crate::fixity::Link;
use crate::renamer::Renamer;
use rhc_span::{Namespace, Span, with_stack};
use rhc_syntax::Extension;
use rhc_syntax::ast::*;

/// How a pattern's variables are bound.
#[derive(Clone, Copy)]
pub(crate) enum Binder {
    /// As new locals, which must differ from all those since this one.
    Local(LocalId),
    /// They are among the module's entities already.
    TopLevel,
}

impl Renamer<'_> {
    pub(crate) fn patterns(&mut self, patterns: &mut [Pat]) {
        let binder = Binder::Local(self.locals.next_id());
        patterns.iter_mut().for_each(|pattern| self.pattern(pattern, binder));
    }

    pub(crate) fn bind_variable(&mut self, name: &mut Ident, binder: Binder) {
        match binder {
            Binder::Local(first) => self.bind_distinct(Namespace::Value, name, first),
            Binder::TopLevel => name.target = Target::Global(self.own_name(Namespace::Value, name.symbol)),
        }
    }

    pub(crate) fn pattern(&mut self, pattern: &mut Pat, binder: Binder) {
        let span = pattern.span;
        with_stack(|| match &mut pattern.kind {
            PatKind::Wildcard => {}
            PatKind::Var(name) => self.bind_variable(name, binder),
            PatKind::Literal(literal) => self.rebind_literal(span, literal, &["=="]),
            PatKind::Negative(literal) => self.rebind_literal(span, literal, &["==", "negate"]),
            PatKind::NPlusK(name, literal) => {
                self.rebind_literal(span, literal, &[">=", "-"]);
                self.bind_variable(name, binder);
            }
            PatKind::Con(con) => self.constructor_pattern(con, binder),
            PatKind::Operators(items) => *pattern = self.pattern_operators(span, std::mem::take(items), binder),
            PatKind::Paren(inner) | PatKind::Lazy(inner) | PatKind::Bang(inner) => self.pattern(inner, binder),
            PatKind::Sum { value, .. } => self.pattern(value, binder),
            PatKind::Tuple(_, parts) => parts.iter_mut().for_each(|part| self.pattern(part, binder)),
            PatKind::List(elements) => {
                self.rebind(span, &["toList"]);
                elements.iter_mut().for_each(|element| self.pattern(element, binder));
            }
            PatKind::As(name, inner) => {
                self.bind_variable(name, binder);
                self.pattern(inner, binder);
            }
            PatKind::View(function, inner) => {
                self.expr(function);
                self.pattern(inner, binder);
            }
            PatKind::Typed(inner, signature) => {
                self.require(Extension::ScopedTypeVariables, signature.body.span, None, "a signature in a pattern");
                self.pattern_signature(signature);
                self.pattern(inner, binder);
            }
            PatKind::Splice(_) => self.pattern_splice(pattern, binder),
        });
    }

    fn rebind_literal(&mut self, span: Span, literal: &Literal, functions: &[&str]) {
        self.rebind(span, literal_conversion(literal));
        self.rebind(span, functions);
    }

    fn constructor_pattern(&mut self, con: &mut ConPat, binder: Binder) {
        self.global(&mut con.constructor, Namespace::Constructor);
        for argument in &mut con.type_args {
            for extension in [Extension::TypeApplications, Extension::ScopedTypeVariables] {
                self.require(extension, argument.body.span, None, "a type argument in a pattern");
            }
            self.type_pattern(argument);
        }
        match &mut con.args {
            ConArgs::Positional(args) => args.iter_mut().for_each(|arg| self.pattern(arg, binder)),
            ConArgs::Record(fields) => self.record_pattern(&con.constructor, fields, binder),
        }
    }

    fn pattern_operators(&mut self, span: Span, items: Vec<ChainItem<Pat>>, binder: Binder) -> Pat {
        let link = |item| match item {
            ChainItem::Operand(mut operand) => {
                self.pattern(&mut operand, binder);
                Link::Operand(operand)
            }
            ChainItem::Operator(mut name) => {
                self.global(&mut name, Namespace::Constructor);
                Link::Operator(name, name)
            }
            ChainItem::Minus(sign) => Link::Minus(sign),
        };
        let links = items.into_iter().map(link).collect();
        let infix = |left: Pat, constructor, right: Pat| {
            let (span, args) = (left.span.to(right.span), ConArgs::Positional(vec![left, right]));
            Pat::new(span, PatKind::Con(Box::new(ConPat { constructor, type_args: Vec::new(), args, is_infix: true })))
        };
        self.nest(span, links, infix, |_, _, operand| operand)
    }
}
