//! Warnings about literals that do not fit their types, and about enumerations that are plainly empty.

use crate::prelude::*;
use ast::ExprKind;

/// A claim that can be judged once its type is known.
pub(super) enum Claim {
    Fits(IBig),
    /// The type is that of the list.
    IsEmpty,
}

/// The value of `1`, `-1`, `(1)` or `'a'`.
fn constant(mut expr: &ast::Expr) -> Option<IBig> {
    while let ExprKind::Paren(inner) = &expr.kind {
        expr = inner;
    }
    match &expr.kind {
        ExprKind::Literal(ast::Literal::Integer(value)) => Some(value.clone()),
        ExprKind::Literal(ast::Literal::Char(code)) => Some((*code).into()),
        ExprKind::Negate(inner) if matches!(inner.kind, ExprKind::Literal(_)) => Some(-constant(inner)?),
        _ => None,
    }
}

/// The least and greatest values of one of base's integer types. A missing one is no limit.
fn bounds(ty: &Type) -> Option<(Option<IBig>, Option<IBig>)> {
    let (name, _) = ty.as_con()?;
    let (module, symbol) = (name.module().name().as_str(), name.symbol().as_str());
    let size = |bits: &str| if bits.is_empty() { Some(64) } else { bits.parse::<usize>().ok() };
    match (module, symbol) {
        ("GHC.Num.Integer", "Integer") | ("GHC.Types", "Char") => Some((None, None)),
        ("GHC.Num.Natural", "Natural") => Some((Some(IBig::ZERO), None)),
        ("GHC.Types" | "GHC.Int" | "GHC.Word", _) => match symbol.strip_prefix("Int") {
            Some(bits) => size(bits).map(|bits| IBig::ONE << (bits - 1)).map(|half| (Some(-&half), Some(half - 1))),
            None => size(symbol.strip_prefix("Word")?).map(|bits| (Some(IBig::ZERO), Some((IBig::ONE << bits) - 1))),
        },
        _ => None,
    }
}

impl Checker<'_> {
    /// To be called when `expr` has been checked.
    pub(super) fn note_range(&mut self, expr: &ast::Expr, expected: &super::Expected) {
        let claim = match &expr.kind {
            ExprKind::Literal(ast::Literal::Integer(value)) if *value > IBig::from(i8::MAX) => {
                Some(Claim::Fits(value.clone()))
            }
            ExprKind::Negate(operand) => constant(expr).map(|value| {
                // `-128 :: Int8` fits, although its literal does not.
                self.pending.claims.pop_if(|(span, ..)| *span == operand.span);
                Claim::Fits(value)
            }),
            ExprKind::Range { from, then, to: Some(to) } => constant(from).zip(constant(to)).and_then(|(from, to)| {
                let ascends = then.as_ref().map_or(Some(true), |then| Some(constant(then)? >= from))?;
                (if ascends { from > to } else { from < to }).then_some(Claim::IsEmpty)
            }),
            _ => None,
        };
        if let Some((claim, ty)) = claim.zip(expected.known()).filter(|_| !self.has(Extension::RebindableSyntax)) {
            self.pending.claims.push((expr.span, claim, ty.clone()));
        }
    }

    pub(super) fn warn_of_ranges(&mut self) {
        for (span, claim, ty) in std::mem::take(&mut self.pending.claims) {
            let ty = ty.head_normal();
            match claim {
                Claim::Fits(value) => {
                    let (least, most) = bounds(&ty).unwrap_or_default();
                    if let Some(limit) = least.filter(|least| value < *least).or(most.filter(|most| value > *most)) {
                        self.warn("overflowed-literals", 97441, span, |this| {
                            format!("{value} does not fit in {}, which ends at {limit}", this.env.show(&ty))
                        });
                    }
                }
                Claim::IsEmpty => {
                    let element = ty.as_con().and_then(|(_, arguments)| arguments.first()).map(Type::head_normal);
                    if element.is_some_and(|element| bounds(&element).is_some()) {
                        self.warn("empty-enumerations", 10190, span, |_| "this enumeration is empty".into());
                    }
                }
            }
        }
    }
}
