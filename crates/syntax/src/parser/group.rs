//! Expressions in parentheses, square brackets and record braces.

use super::expression::Chain;
use super::name::{check_tuple_size, tuple_name};
use super::{Parse, Parser, fail};
use crate::Extension::*;
use crate::ast::*;
use crate::lexer::{Kind, Token};
use rhc_span::{Namespace, builtin};

impl Parser<'_> {
    /// An expression between brackets or commas, where a view pattern needs no parentheses of its own.
    fn element(&mut self) -> Parse<Expr> {
        let expr = self.operators()?;
        self.finish_element(expr)
    }

    fn finish_element(&mut self, expr: Expr) -> Parse<Expr> {
        let expr = self.annotated(expr)?;
        if !self.eat(Kind::RightArrow) {
            return Ok(expr);
        }
        let inner = self.nested(Self::element)?;
        let span = expr.span.to(inner.span);
        let view = PatKind::View(Box::new(expr), Box::new(self.pattern_from(inner)?));
        Ok(Expr::new(span, ExprKind::PatternOnly(Box::new(Pat::new(span, view)))))
    }

    pub(super) fn parenthesised(&mut self) -> Parse<ExprKind> {
        if self.is_at_parenthesised(Kind::VarSym) || self.is_at_parenthesised(Kind::ConSym) {
            return Ok(Expr::from_name(self.parenthesised_operator()).kind);
        }
        let opener = self.bump();
        if opener.kind == Kind::OpenUnboxed {
            return self.unboxed(opener);
        }
        let kind = match self.next {
            Kind::CloseParen | Kind::Comma => return self.tuple(opener, None),
            Kind::PrefixDot => {
                self.bump();
                ExprKind::Projection(self.separated(Kind::TightDot, Self::field_name)?)
            }
            _ if self.is_at_operator() && (!self.is_word("-") || self.has(LexicalNegation)) => {
                let operator = Expr::from_name(self.operator()?);
                ExprKind::RightSection(Box::new(operator), Box::new(self.operators()?))
            }
            _ => match self.chain(true)? {
                Chain { expr, trailing: Some(operator) } => {
                    ExprKind::LeftSection(Box::new(expr), Box::new(Expr::from_name(operator)))
                }
                Chain { expr, trailing: None } => {
                    let expr = self.finish_element(expr)?;
                    if self.next == Kind::Comma {
                        return self.tuple(opener, Some(expr));
                    }
                    ExprKind::Paren(Box::new(expr))
                }
            },
        };
        self.close(opener, Kind::CloseParen)?;
        Ok(kind)
    }

    pub(super) fn bars(&mut self) -> usize {
        std::iter::from_fn(|| self.eat(Kind::Bar).then_some(())).count()
    }

    fn unboxed(&mut self, opener: Token) -> Parse<ExprKind> {
        if matches!(self.next, Kind::Comma | Kind::CloseUnboxed) {
            return self.tuple(opener, None);
        }
        let (alternative, value, later) = (self.bars(), self.element()?, self.bars());
        if alternative + later == 0 {
            return self.tuple(opener, Some(value));
        }
        self.close(opener, Kind::CloseUnboxed)?;
        Ok(ExprKind::Sum { alternative, arity: alternative + later + 1, value: Box::new(value) })
    }

    fn tuple(&mut self, opener: Token, first: Option<Expr>) -> Parse<ExprKind> {
        let (boxity, closer) = match opener.kind {
            Kind::OpenParen => (Boxity::Boxed, Kind::CloseParen),
            _ => (Boxity::Unboxed, Kind::CloseUnboxed),
        };
        let mut parts = vec![first];
        while self.eat(Kind::Comma) {
            parts.push(if self.next == Kind::Comma || self.next == closer { None } else { Some(self.element()?) });
        }
        self.close(opener, closer)?;
        let span = self.since(opener.span.start);
        if parts.iter().all(Option::is_none) {
            let arity = if parts.len() == 1 { 0 } else { parts.len() };
            if arity == 0 && boxity == Boxity::Unboxed {
                return Ok(ExprKind::Tuple(boxity, Vec::new()));
            }
            return Ok(ExprKind::Con(Ident::global(span, tuple_name(span, Namespace::Constructor, boxity, arity)?)));
        }
        if parts.iter().any(Option::is_none) {
            self.require(TupleSections, span, 59155, "a tuple with a missing component");
        }
        check_tuple_size(span, parts.len())?;
        Ok(ExprKind::Tuple(boxity, parts))
    }

    pub(super) fn bracketed(&mut self) -> Parse<ExprKind> {
        let opener = self.bump();
        let mut elements = self.commas_until(Kind::CloseBracket, Self::element)?;
        let kind = if elements.len() <= 2 && self.eat(Kind::DotDot) {
            let to = if self.next == Kind::CloseBracket { None } else { Some(Box::new(self.expression()?)) };
            let from = Box::new(elements.remove(0));
            ExprKind::Range { from, then: elements.pop().map(Box::new), to }
        } else if elements.len() == 1 && self.eat(Kind::Bar) {
            ExprKind::Comprehension(Box::new(elements.remove(0)), self.comprehension()?)
        } else if elements.is_empty() && !self.has(OverloadedLists) {
            ExprKind::Con(Ident::global(opener.span.to(self.token().span), builtin::nil()))
        } else {
            ExprKind::List(elements)
        };
        self.close(opener, Kind::CloseBracket)?;
        Ok(kind)
    }

    /// The braces after `subject`.
    pub(super) fn record(&mut self, subject: Expr) -> Parse<ExprKind> {
        let mut wildcard = None;
        let mut updates = Vec::new();
        self.braces(|parser| {
            while parser.next != Kind::CloseBrace || !updates.is_empty() {
                if parser.next == Kind::DotDot {
                    wildcard = Some(parser.bump().span);
                    break;
                }
                updates.push(parser.field()?);
                if !parser.eat(Kind::Comma) {
                    break;
                }
            }
            Ok(())
        })?;
        let span = self.since(subject.span.start);
        self.require(TraditionalRecordSyntax, span, 65719, "record syntax");
        let is_nested = updates.iter().any(|update| !update.path.is_empty());
        if let ExprKind::Con(constructor) = subject.kind {
            if is_nested {
                return fail(span, 26832, "a nested field can only be updated, not constructed or matched");
            }
            if wildcard.is_some() {
                self.require(RecordWildCards, span, 37132, "`..` in a record");
            }
            let fields = updates.into_iter().map(|update| update.field).collect();
            return Ok(ExprKind::Record(Box::new(constructor), Box::new(Fields { fields, wildcard })));
        }
        if let Some(dots) = wildcard {
            return fail(dots, 70712, "`..` cannot be used in a record update");
        }
        if updates.is_empty() {
            self.report(span, 20825, "a record update needs at least one field");
        }
        if is_nested {
            self.require(OverloadedRecordUpdate, span, 82135, "updating a nested field");
        }
        Ok(ExprKind::Update(Box::new(subject), updates))
    }

    fn field(&mut self) -> Parse<FieldUpdate> {
        let label = self.variable()?;
        let path = self.after(Kind::TightDot, |parser| parser.separated(Kind::TightDot, Self::field_name))?;
        let path = path.unwrap_or_default();
        let value = self.after(Kind::Equals, Self::element)?;
        let is_pun = value.is_none();
        if is_pun {
            self.require(NamedFieldPuns, label.span, 44287, "a field without `=`");
        }
        let value =
            value.unwrap_or_else(|| Expr::from_name(Ident::new(label.span, *path.last().unwrap_or(&label.symbol))));
        Ok(FieldUpdate { field: Field { label, value, is_pun }, candidates: Vec::new(), path })
    }
}
