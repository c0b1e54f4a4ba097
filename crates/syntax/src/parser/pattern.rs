//! Patterns, which are read as expressions and then converted.

use super::{Parse, Parser, fail};
use crate::Extension::*;
use crate::ast::*;
use crate::is_constructor_name;
use rhc_span::{Span, with_stack};

const NOT_A_PATTERN: u32 = 7626;

impl Parser<'_> {
    pub(super) fn pattern(&mut self) -> Parse<Pat> {
        let expr = self.expression()?;
        self.pattern_from(expr)
    }

    pub(super) fn atomic_pattern(&mut self) -> Parse<Pat> {
        let expr = self.argument()?;
        self.pattern_from(expr)
    }

    pub(super) fn atomic_patterns(&mut self) -> Parse<Vec<Pat>> {
        std::iter::from_fn(|| self.is_at_argument().then(|| self.atomic_pattern())).collect()
    }

    fn convert_all(&mut self, exprs: impl IntoIterator<Item = Expr>) -> Parse<Vec<Pat>> {
        exprs.into_iter().map(|expr| self.pattern_from(expr)).collect()
    }

    pub(super) fn pattern_from(&mut self, expr: Expr) -> Parse<Pat> {
        Ok(Pat::new(expr.span, with_stack(|| self.pattern_kind(expr))?))
    }

    fn pattern_kind(&mut self, Expr { span, kind }: Expr) -> Parse<PatKind> {
        let refuse = |code, what: &str| fail(span, code, format!("{what} cannot be used in a pattern"));
        Ok(match kind {
            ExprKind::Var(name) => PatKind::Var(name),
            ExprKind::Hole(_) => PatKind::Wildcard,
            ExprKind::Con(name) => Pat::constructor(span, name, Vec::new()).kind,
            ExprKind::Literal(Literal::PrimString(_)) => return refuse(69925, "a primitive string"),
            ExprKind::Literal(Literal::PrimFloat(_) | Literal::PrimDouble(_)) => {
                return refuse(76595, "a primitive floating-point literal");
            }
            ExprKind::Literal(literal) => PatKind::Literal(literal),
            ExprKind::Negate(operand) => negative(span, *operand)?,
            ExprKind::App(function, args) => self.constructor_pattern(span, *function, args)?,
            ExprKind::Operators(items) => self.chain_pattern(span, items)?.kind,
            ExprKind::Paren(inner) => PatKind::Paren(Box::new(self.pattern_from(*inner)?)),
            ExprKind::Tuple(_, parts) if parts.iter().any(Option::is_none) => return refuse(9646, "a tuple section"),
            ExprKind::Tuple(boxity, parts) => PatKind::Tuple(boxity, self.convert_all(parts.into_iter().flatten())?),
            ExprKind::Sum { alternative, arity, value } => {
                PatKind::Sum { alternative, arity, value: Box::new(self.pattern_from(*value)?) }
            }
            ExprKind::List(elements) => PatKind::List(self.convert_all(elements)?),
            ExprKind::Record(constructor, record) => {
                let fields = (record.fields.into_iter())
                    .map(|Field { label, value, is_pun }| Ok(Field { label, value: self.pattern_from(value)?, is_pun }))
                    .collect::<Parse<_>>()?;
                let args = ConArgs::Record(Fields { fields, wildcard: record.wildcard });
                PatKind::Con(Box::new(ConPat {
                    constructor: *constructor,
                    type_args: Vec::new(),
                    args,
                    is_infix: false,
                }))
            }
            ExprKind::Typed(inner, ty) => PatKind::Typed(Box::new(self.pattern_from(*inner)?), ty),
            ExprKind::Splice(splice) => PatKind::Splice(splice),
            ExprKind::PatternOnly(pattern) => {
                match pattern.kind {
                    PatKind::Bang(_) => self.require(BangPatterns, span, 79767, "a bang pattern"),
                    PatKind::View(..) => self.require(ViewPatterns, span, 22406, "a view pattern"),
                    _ => {}
                }
                pattern.kind
            }
            ExprKind::Do(_) => return refuse(6446, "a `do` block"),
            ExprKind::If(..) => return refuse(45696, "`if`"),
            ExprKind::Case(..) => return refuse(53786, "`case`"),
            ExprKind::LambdaCase(_) | ExprKind::LambdaCases(_) => return refuse(7636, "`\\case`"),
            ExprKind::Let(..) => return refuse(78892, "`let`"),
            ExprKind::Lambda(_) => return refuse(482, "a lambda"),
            ExprKind::Proc(..) => return refuse(4584, "`proc`"),
            ExprKind::RightSection(..) => return refuse(72516, "a section"),
            _ => return refuse(NOT_A_PATTERN, "this expression"),
        })
    }

    fn constructor_pattern(&mut self, span: Span, function: Expr, args: Vec<Arg>) -> Parse<PatKind> {
        let ExprKind::Con(constructor) = function.kind else {
            return fail(span, NOT_A_PATTERN, "only a constructor can be applied in a pattern");
        };
        let (mut type_args, mut patterns) = (Vec::new(), Vec::new());
        for arg in args {
            match arg {
                Arg::Type(ty) if patterns.is_empty() => type_args.push(SigType::new(ty)),
                Arg::Type(ty) => return fail(ty.span, NOT_A_PATTERN, "type arguments must come first in a pattern"),
                Arg::Value(value) => patterns.push(self.pattern_from(value)?),
            }
        }
        Ok(PatKind::Con(Box::new(ConPat {
            constructor,
            type_args,
            args: ConArgs::Positional(patterns),
            is_infix: false,
        })))
    }

    pub(super) fn chain_pattern(&mut self, span: Span, items: Vec<ChainItem<Expr>>) -> Parse<Pat> {
        use ChainItem::{Minus, Operand, Operator};
        if let [Operand(left), Operator(plus), Operand(right)] = &items[..]
            && let (ExprKind::Var(name), ExprKind::Literal(k @ Literal::Integer(_))) = (&left.kind, &right.kind)
            && plus.symbol.as_str() == "+"
        {
            self.require(NPlusKPatterns, span, NOT_A_PATTERN, "an `n+k` pattern");
            return Ok(Pat::new(span, PatKind::NPlusK(*name, k.clone())));
        }
        let mut converted = Vec::with_capacity(items.len());
        let mut minus = None;
        for item in items {
            match item {
                Minus(sign) => minus = Some(sign),
                Operator(name) if is_constructor_name(name.symbol.as_str()) => converted.push(Operator(name)),
                Operator(name) => {
                    return fail(
                        span,
                        NOT_A_PATTERN,
                        format!("`{name}` is not a constructor, so a pattern cannot use it"),
                    );
                }
                Operand(operand) => converted.push(Operand(match minus.take().map(|sign| sign.to(operand.span)) {
                    Some(span) => Pat::new(span, negative(span, operand)?),
                    None => self.pattern_from(operand)?,
                })),
            }
        }
        Ok(match <[_; 1]>::try_from(converted) {
            Ok([Operand(only)]) => only,
            Ok(_) => return fail(span, NOT_A_PATTERN, "expected a pattern"),
            Err(converted) => Pat::new(span, PatKind::Operators(converted)),
        })
    }
}

fn negative(span: Span, operand: Expr) -> Parse<PatKind> {
    match operand.kind {
        ExprKind::Literal(number @ (Literal::Integer(_) | Literal::Fraction(_))) => Ok(PatKind::Negative(number)),
        _ => fail(span, NOT_A_PATTERN, "only a number can be negated in a pattern"),
    }
}
