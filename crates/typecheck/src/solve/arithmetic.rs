//! The built-in families on type-level numbers, strings and characters.

use crate::prelude::*;
use dashu_int::UBig;
use dashu_int::ops::{BitTest, NthRoot};
use std::cmp::Ordering;

/// The most bits that `^` may produce.
const LARGEST_POWER: usize = 1 << 20;

/// The family's name, if `base` declares it in `GHC.TypeNats`, `GHC.TypeLits` or their internal modules.
fn built_in(name: Name) -> Option<&'static str> {
    let module = name.module();
    let is_home = ["GHC.TypeNats", "GHC.TypeLits"].iter().any(|home| module.name().as_str().starts_with(home));
    (is_home && module.unit() == known::monad().module().unit()).then(|| name.symbol().as_str())
}

fn literal(ty: &Type) -> Option<&TypeLiteral> {
    match ty.view() {
        Shape::Literal(literal) => Some(literal),
        _ => None,
    }
}

fn natural(value: impl Into<UBig>) -> Type {
    Type::new(Shape::Literal(TypeLiteral::Natural(value.into())))
}

fn character(code: u32) -> Type {
    Type::new(Shape::Literal(TypeLiteral::Char(code)))
}

fn text(text: &str) -> Type {
    Type::symbol(text.into())
}

fn ordering(order: Ordering) -> Type {
    Type::constant([known::lt(), known::eq(), known::gt()][(order as i8 + 1) as usize])
}

fn uncons(symbol: &str) -> Type {
    let kinds = vec![Type::constant(known::char()), Type::constant(wired::symbol())];
    let (mut rest, pair_kind) = (symbol.chars(), tuple_type(kinds.clone()));
    let Some(first) = rest.next() else { return Type::con(known::nothing(), vec![pair_kind]) };
    let parts = [kinds, vec![character(first.into()), text(rest.as_str())]].concat();
    Type::con(known::just(), vec![pair_kind, Type::con(builtin::tuple(Namespace::Constructor, 2), parts)])
}

pub(super) fn evaluate(name: Name, arguments: &[Type]) -> Option<Type> {
    use TypeLiteral::{Char, Natural, Symbol};
    let operation = built_in(name)?;
    let (left, right) = (arguments.first()?, arguments.last()?);
    let is = |ty: &Type, value: u8| literal(ty) == Some(&Natural(value.into()));
    Some(match (operation, literal(left), literal(right)) {
        ("+", Some(Natural(a)), Some(Natural(b))) => natural(a + b),
        ("*", Some(Natural(a)), Some(Natural(b))) => natural(a * b),
        ("-", Some(Natural(a)), Some(Natural(b))) if a >= b => natural(a - b),
        ("^", Some(Natural(a)), Some(Natural(b))) => {
            natural(a.pow(usize::try_from(b).ok().filter(|b| b.saturating_mul(a.bit_len()) <= LARGEST_POWER)?))
        }
        ("Div", Some(Natural(a)), Some(Natural(b))) if !b.is_zero() => natural(a / b),
        ("Mod", Some(Natural(a)), Some(Natural(b))) if !b.is_zero() => natural(a % b),
        ("Log2", Some(Natural(a)), _) if !a.is_zero() => natural(a.bit_len() - 1),
        ("CmpNat", Some(Natural(a)), Some(Natural(b))) => ordering(a.cmp(b)),
        ("CmpSymbol", Some(Symbol(a)), Some(Symbol(b))) => ordering(a.as_str().cmp(b.as_str())),
        ("CmpChar", Some(Char(a)), Some(Char(b))) => ordering(a.cmp(b)),
        ("CmpNat" | "CmpSymbol" | "CmpChar", ..) if left == right => ordering(Ordering::Equal),
        ("AppendSymbol", Some(Symbol(a)), Some(Symbol(b))) => text(&format!("{a}{b}")),
        ("AppendSymbol", Some(Symbol(a)), _) if a.as_str().is_empty() => right.clone(),
        ("AppendSymbol", _, Some(Symbol(b))) if b.as_str().is_empty() => left.clone(),
        ("ConsSymbol", Some(Char(a)), Some(Symbol(b))) => text(&format!("{}{b}", char::from_u32(*a)?)),
        ("UnconsSymbol", Some(Symbol(a)), _) => uncons(a.as_str()),
        ("CharToNat", Some(Char(a)), _) => natural(*a),
        ("NatToChar", Some(Natural(a)), _) => character(u32::try_from(a).ok().filter(|&a| a <= char::MAX.into())?),
        ("+" | "-", ..) if is(right, 0) => left.clone(),
        ("*" | "^" | "Div", ..) if is(right, 1) => left.clone(),
        ("+", ..) if is(left, 0) => right.clone(),
        ("*", ..) if is(left, 1) => right.clone(),
        ("*", ..) if is(left, 0) || is(right, 0) => natural(0u8),
        ("^", ..) if is(right, 0) || is(left, 1) => natural(1u8),
        ("Mod", ..) if is(right, 1) => natural(0u8),
        _ => return None,
    })
}

/// What the arguments must be for the family to give `result`.
pub(super) fn invert(name: Name, arguments: &[Type], result: &Type) -> Vec<(Type, Type)> {
    use TypeLiteral::{Char, Natural, Symbol};
    let (Some(operation), [left, ..], [.., right]) = (built_in(name), arguments, arguments) else { return vec![] };
    let one = |unknown: &Type, value: Option<Type>| value.map(|value| (unknown.clone(), value)).into_iter().collect();
    let both = |a: Type, b: Type| vec![(left.clone(), a), (right.clone(), b)];
    let unknown = if literal(left).is_some() { right } else { left };
    match (operation, literal(left).or(literal(right)), literal(result)) {
        ("+", _, Some(Natural(sum))) if sum.is_zero() => both(natural(0u8), natural(0u8)),
        ("+", Some(Natural(part)), Some(Natural(sum))) if sum >= part => one(unknown, Some(natural(sum - part))),
        ("*", _, Some(Natural(product))) if product.is_one() => both(natural(1u8), natural(1u8)),
        ("*", Some(Natural(part)), Some(Natural(product))) if !part.is_zero() && (product % part).is_zero() => {
            one(unknown, Some(natural(product / part)))
        }
        ("-", Some(Natural(part)), Some(Natural(rest))) if literal(right).is_some() => {
            one(left, Some(natural(part + rest)))
        }
        ("CmpNat" | "CmpSymbol" | "CmpChar", ..) if result.is_con(known::eq()) => one(left, Some(right.clone())),
        ("AppendSymbol", _, Some(Symbol(whole))) if whole.as_str().is_empty() => both(text(""), text("")),
        ("AppendSymbol", Some(Symbol(part)), Some(Symbol(whole))) => {
            let (whole, part) = (whole.as_str(), part.as_str());
            one(
                unknown,
                if literal(left).is_some() { whole.strip_prefix(part) } else { whole.strip_suffix(part) }.map(text),
            )
        }
        ("ConsSymbol", _, Some(Symbol(whole))) => {
            let mut rest = whole.as_str().chars();
            rest.next().map_or(vec![], |first| both(character(first.into()), text(rest.as_str())))
        }
        ("^", Some(Natural(part)), Some(Natural(power))) if *part > UBig::ONE && !power.is_zero() => {
            let exponent = usize::try_from(part).ok().filter(|&exponent| exponent <= power.bit_len());
            let value = if literal(left).is_some() {
                Some(power.ilog(part).into())
            } else {
                exponent.map(|exponent| NthRoot::nth_root(power, exponent))
            };
            one(unknown, value.map(natural))
        }
        ("UnconsSymbol", ..) if result.is_con(known::nothing()) => one(left, Some(text(""))),
        ("UnconsSymbol", ..) => {
            let pair = result.as_con().and_then(|(_, parts)| parts.last()?.as_con());
            let Some((_, [_, _, first, rest])) = pair else { return vec![] };
            let (Some(Char(first)), Some(Symbol(rest))) = (literal(first), literal(rest)) else { return vec![] };
            one(left, char::from_u32(*first).map(|first| text(&format!("{first}{rest}"))))
        }
        ("CharToNat", _, Some(Natural(code))) => one(left, u32::try_from(code).ok().map(character)),
        ("NatToChar", _, Some(Char(code))) => one(left, Some(natural(*code))),
        _ => vec![],
    }
}

/// What follows from two applications of the family being equal: `a + b ~ a + c` gives `b ~ c`.
pub(super) fn cancel(name: Name, left: &[Type], right: &[Type]) -> Vec<(Type, Type)> {
    match (built_in(name), left, right) {
        (Some("+" | "-" | "AppendSymbol"), [a, b], [c, d]) | (Some("+" | "-" | "AppendSymbol"), [b, a], [d, c])
            if a == c =>
        {
            vec![(b.clone(), d.clone())]
        }
        (Some("*"), [a, b], [c, d]) | (Some("*"), [b, a], [d, c])
            if a == c && matches!(literal(a), Some(TypeLiteral::Natural(n)) if !n.is_zero()) =>
        {
            vec![(b.clone(), d.clone())]
        }
        (Some("^"), [a, b], [c, d]) | (Some("^"), [b, a], [d, c])
            if a == c && matches!(literal(a), Some(TypeLiteral::Natural(n)) if *n > UBig::ONE) =>
        {
            vec![(b.clone(), d.clone())]
        }
        (Some("ConsSymbol" | "UnconsSymbol"), ..) => left.iter().cloned().zip(right.iter().cloned()).collect(),
        _ => vec![],
    }
}
