//! Nests a chain of operators by their fixities. It uses a stack of its own, since chains may be very long.

use crate::renamer::Renamer;
use rhc_span::{Diagnostic, Span};
use rhc_syntax::ast::{Associativity, Clause, Expr, ExprKind, Fixity, Ident, Pat, PatKind};

const NEGATION: Fixity = Fixity { associativity: Associativity::Left, precedence: 6 };

/// An element of a chain whose names are resolved.
pub(crate) enum Link<T, O> {
    Operand(T),
    Operator(O, Ident),
    Minus(Span),
}

/// An operator as the error messages describe it. A prefix minus has no name.
#[derive(Clone, Copy)]
struct Described {
    name: Option<Ident>,
    fixity: Fixity,
}

impl std::fmt::Display for Described {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.name {
            Some(name) => write!(f, "`{name}` ({})", self.fixity),
            None => write!(f, "a prefix `-` ({})", self.fixity),
        }
    }
}

/// What is waiting for its right operand.
enum Pending<T, O> {
    Infix(T, O),
    Negation(Span),
}

impl Renamer<'_> {
    pub(crate) fn nest<T, O>(
        &mut self,
        span: Span,
        links: Vec<Link<T, O>>,
        infix: impl Fn(T, O, T) -> T,
        negate: impl Fn(&mut Self, Span, T) -> T,
    ) -> T {
        let apply = |renamer: &mut Self, pending, right| match pending {
            Pending::Infix(left, operator) => infix(left, operator, right),
            Pending::Negation(sign) => negate(renamer, sign, right),
        };
        let mut stack: Vec<(Pending<T, O>, Described)> = Vec::new();
        let (mut operand, mut clash) = (None, None);
        for link in links {
            match link {
                Link::Operand(next) => operand = Some(next),
                Link::Minus(sign) => {
                    let minus = Described { name: None, fixity: NEGATION };
                    if let Some(&(_, left)) =
                        stack.last().filter(|(_, left)| left.fixity.precedence >= NEGATION.precedence)
                    {
                        clash = clash.or(Some((left, minus)));
                    }
                    stack.push((Pending::Negation(sign), minus));
                }
                Link::Operator(operator, name) => {
                    let right = Described { name: Some(name), fixity: self.fixity(name.target) };
                    let mut left_operand = operand.take().expect("an operator follows an operand");
                    while let Some(&(_, left)) = stack.last() {
                        match groups_left(left.fixity, right.fixity) {
                            Some(false) => break,
                            Some(true) => {}
                            None => clash = clash.or(Some((left, right))),
                        }
                        left_operand = apply(self, stack.pop().expect("it is not empty").0, left_operand);
                    }
                    stack.push((Pending::Infix(left_operand, operator), right));
                }
            }
        }
        if let Some((left, right)) = clash {
            let error = Diagnostic::error(span, format!("{left} and {right} cannot be mixed without parentheses"));
            self.diagnostics.push(error);
        }
        let last = operand.expect("a chain ends with an operand");
        stack.into_iter().rev().fold(last, |right, (pending, _)| apply(self, pending, right))
    }

    /// Checks that the operator that a clause defines is the outermost one, as it is not in `xs |- y : ys = e`.
    pub(crate) fn check_infix_clause(&mut self, name: &Ident, clause: &Clause) {
        let [left, right, ..] = &clause.patterns[..] else { return };
        if left.span.start != clause.span.start {
            return;
        }
        let describe = |name: Ident| Described { name: Some(name), fixity: self.fixity(name.target) };
        let inner = |operand: &Pat| match &operand.kind {
            PatKind::Con(con) if con.is_infix => Some(describe(con.constructor)),
            _ => None,
        };
        let outer = describe(*name);
        let on_left = inner(left).filter(|inner| groups_left(inner.fixity, outer.fixity) != Some(true));
        let on_right = inner(right).filter(|inner| groups_left(outer.fixity, inner.fixity) != Some(false));
        if let Some(inner) = on_left.or(on_right) {
            self.error(
                left.span.to(right.span),
                None,
                format!("to define {outer}, its operand needs parentheses, as it uses {inner}"),
            );
        }
    }

    /// Checks that the operator of a section is the outermost one, as it is not in `(a + b *)`.
    pub(crate) fn check_section(&mut self, span: Span, operator: &Expr, operand: &Expr, side: Associativity) {
        let describe = |operator: &Expr| match operator.kind {
            ExprKind::Var(name) | ExprKind::Con(name) => {
                Some(Described { name: Some(name), fixity: self.fixity(name.target) })
            }
            _ => None,
        };
        let inner = match &operand.kind {
            ExprKind::Infix(infix) => describe(&infix.operator),
            ExprKind::Negate(_) if !self.has(rhc_syntax::Extension::LexicalNegation) => {
                Some(Described { name: None, fixity: NEGATION })
            }
            _ => None,
        };
        if let (Some(outer), Some(inner)) = (describe(operator), inner)
            && outer.fixity.precedence >= inner.fixity.precedence
            && (outer.fixity.precedence > inner.fixity.precedence || inner.fixity.associativity != side)
        {
            self.error(
                span,
                None,
                format!("the operand of a section of {outer} needs parentheses, as it uses {inner}"),
            );
        }
    }
}

/// Whether `a left b right c` means `(a left b) right c`, or nothing if it is an error.
fn groups_left(left: Fixity, right: Fixity) -> Option<bool> {
    match (left.associativity, right.associativity) {
        _ if left.precedence != right.precedence => Some(left.precedence > right.precedence),
        (Associativity::Left, Associativity::Left) => Some(true),
        (Associativity::Right, Associativity::Right) => Some(false),
        _ => None,
    }
}
