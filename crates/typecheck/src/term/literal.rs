//! Literals, in expressions and patterns. One whose type turns out to be a basic one needs no dictionary.

use super::Expected;
use crate::prelude::*;
use ast::Fraction;
use dashu_int::ops::Gcd;

/// Beyond this exponent, a `Rational` is computed when the program runs.
const LARGEST_EXPONENT: u64 = 100;

/// A numeric literal whose type was not known yet. Until it is, its place holds the overloaded form.
pub(super) struct Overloaded {
    literal: ast::Literal,
    ty: Type,
    place: Place,
}

enum Place {
    Expr(ExprId),
    Pattern(PatternId),
}

fn low_bits(value: &IBig) -> i64 {
    u64::try_from(value & IBig::from(u64::MAX)).unwrap_or(0) as i64
}

/// The nearest floating-point number. The standard library's parser rounds correctly.
fn nearest<F: std::str::FromStr + Default>(fraction: &Fraction) -> F {
    let sign = if fraction.is_negative_zero { "-" } else { "" };
    let (mantissa, exponent) = (&fraction.mantissa, fraction.exponent);
    // Beyond the mantissa's own size, any binary exponent gives zero or infinity.
    let limit = 1200 + 4 * mantissa.to_string().len() as u64;
    let steps = exponent.unsigned_abs().min(limit) as usize;
    let text = match fraction.base {
        10 => format!("{sign}{mantissa}e{exponent}"),
        _ if exponent >= 0 => format!("{sign}{}", mantissa << steps),
        _ => format!("{sign}{}e-{steps}", mantissa * IBig::from(5).pow(steps)),
    };
    text.parse().unwrap_or_default()
}

fn whole(value: &IBig) -> Fraction {
    Fraction { mantissa: value.clone(), base: 10, exponent: 0, is_negative_zero: false }
}

/// A literal of a primitive type, with that type's name.
fn primitive(literal: &ast::Literal) -> Option<(Literal, &'static str)> {
    Some(match literal {
        ast::Literal::PrimInt(value) => (Literal::Unboxed(low_bits(value), Rep::Int), "Int#"),
        ast::Literal::PrimWord(value) => (Literal::Unboxed(low_bits(value), Rep::Word), "Word#"),
        ast::Literal::PrimChar(code) => (Literal::Unboxed((*code).into(), Rep::Word), "Char#"),
        ast::Literal::PrimFloat(value) => (Literal::Float(nearest(value)), "Float#"),
        ast::Literal::PrimDouble(value) => (Literal::Double(nearest(value)), "Double#"),
        ast::Literal::PrimString(bytes) => (Literal::Bytes(bytes.clone()), "Addr#"),
        _ => return None,
    })
}

/// A number at a basic type: the literal, and the constructor and representation of its box if it has one.
fn direct(literal: &ast::Literal, ty: &Type) -> Option<(Literal, Option<(Name, Rep)>)> {
    let (name, _) = ty.as_con()?;
    let fraction = || match literal {
        ast::Literal::Integer(value) => Some(whole(value)),
        ast::Literal::Fraction(value) => Some((**value).clone()),
        _ => None,
    };
    let unboxed = |value, constructor, rep| (Literal::Unboxed(low_bits(value), rep), Some((constructor, rep)));
    Some(match literal {
        ast::Literal::Integer(value) if name == known::int() => unboxed(value, known::box_int(), Rep::Int),
        ast::Literal::Integer(value) if name == known::word() => unboxed(value, known::box_word(), Rep::Word),
        ast::Literal::Integer(value) if name == known::integer() => (Literal::Integer(value.clone()), None),
        _ if name == known::double() => {
            (Literal::Double(nearest(&fraction()?)), Some((known::box_double(), Rep::Double)))
        }
        _ if name == known::float() => (Literal::Float(nearest(&fraction()?)), Some((known::box_float(), Rep::Float))),
        _ => return None,
    })
}

fn negated(literal: &ast::Literal) -> ast::Literal {
    match literal {
        ast::Literal::Integer(value) => ast::Literal::Integer(-value),
        ast::Literal::Fraction(value) => {
            ast::Literal::Fraction(Box::new(Fraction { mantissa: -&value.mantissa, ..**value }))
        }
        other => other.clone(),
    }
}

/// The class and method that overload a literal.
fn overloading(literal: &ast::Literal) -> (Name, Name) {
    match literal {
        ast::Literal::Integer(_) => (known::num(), known::from_integer()),
        ast::Literal::Fraction(_) => (known::fractional(), known::from_rational()),
        _ => (known::is_string(), known::from_string()),
    }
}

impl Checker<'_> {
    pub fn character(&mut self, code: u32) -> Expr {
        let value = self.unlifted(Expr::Literal(Literal::Unboxed(code.into(), Rep::Word)), Rep::Word);
        apply(self.con(known::box_char(), []), vec![value])
    }

    fn direct_expr(&mut self, literal: &ast::Literal, ty: &Type) -> Option<Expr> {
        let (value, wrapper) = direct(literal, ty)?;
        let Some((constructor, rep)) = wrapper else { return Some(Expr::Literal(value)) };
        let value = self.unlifted(Expr::Literal(value), rep);
        Some(apply(self.con(constructor, []), vec![value]))
    }

    fn direct_pattern(&self, literal: &ast::Literal, ty: &Type) -> Option<Pattern> {
        let (value, wrapper) = direct(literal, ty)?;
        Some(
            wrapper
                .into_iter()
                .fold(Pattern::Literal(value), |inner, (constructor, _)| self.match_con(constructor, [inner])),
        )
    }

    /// What `fromInteger`, `fromRational` or `fromString` is applied to, and its type.
    fn raw_value(&self, literal: &ast::Literal) -> (Expr, Type) {
        let (integer, integer_type) =
            (|value| Expr::Literal(Literal::Integer(value)), Type::constant(known::integer()));
        let fraction = match literal {
            ast::Literal::Integer(value) => return (integer(value.clone()), integer_type),
            ast::Literal::Fraction(fraction) => fraction,
            ast::Literal::String(text) => return (Expr::Literal(Literal::String(text.clone())), self.named_string()),
            _ => return (self.erroneous(), string_type()),
        };
        let ratio = |top, bottom| self.con(known::make_ratio(), [integer(top), integer(bottom)]);
        let (mantissa, size) = (fraction.mantissa.clone(), fraction.exponent.unsigned_abs());
        let value = if size > LARGEST_EXPONENT {
            let scale = if fraction.base == 10 { known::scaled_base_10() } else { known::scaled_base_2() };
            call(scale, [ratio(mantissa, IBig::ONE), integer(fraction.exponent.into())])
        } else {
            let power = IBig::from(fraction.base).pow(size as usize);
            let common = IBig::from((&mantissa).gcd(&power));
            if fraction.exponent >= 0 {
                ratio(mantissa * power, IBig::ONE)
            } else {
                ratio(mantissa / &common, power / common)
            }
        };
        (value, Type::con(known::ratio(), vec![integer_type]))
    }

    fn overloaded(&mut self, literal: &ast::Literal, ty: &Type, span: Span) -> Expr {
        let ((class, method), (raw, raw_type)) = (overloading(literal), self.raw_value(literal));
        let conversion = if self.is_rebound(method, span) {
            self.syntax(method, &[raw_type], ty, span)
        } else {
            let kind = self.env.kind_of(ty);
            if !kind.is_star() {
                let lifted = self.lifted_meta();
                self.unify(&lifted, ty, span);
            }
            let dictionary = self.want_class(class, ty, span, Reason::Syntax("this literal"));
            self.select(method, dictionary)
        };
        let value = app(conversion, [raw]);
        match literal {
            ast::Literal::Fraction(fraction) if fraction.is_negative_zero => self.negate(value, ty, span),
            _ => value,
        }
    }

    fn negate(&mut self, value: Expr, ty: &Type, span: Span) -> Expr {
        app(self.syntax(known::negate(), std::slice::from_ref(ty), ty, span), [value])
    }

    fn is_overloaded(&self, literal: &ast::Literal, expected: &Expected, span: Span) -> bool {
        match literal {
            ast::Literal::Integer(_) | ast::Literal::Fraction(_) => true,
            ast::Literal::String(_) if self.has(Extension::OverloadedStrings) => {
                self.is_rebound(known::from_string(), span) || expected.known() != Some(&string_type())
            }
            _ => false,
        }
    }

    /// The rebound function that converts a literal, with its argument and that argument's type.
    pub(super) fn rebound_literal(&self, literal: &ast::Literal, span: Span) -> Option<(Name, Expr, Type)> {
        let is_call = match literal {
            ast::Literal::Integer(_) => true,
            ast::Literal::Fraction(fraction) => !fraction.is_negative_zero,
            ast::Literal::String(_) => self.has(Extension::OverloadedStrings),
            _ => false,
        };
        let (_, conversion) = overloading(literal);
        (is_call && self.is_rebound(conversion, span)).then(|| {
            let (raw, ty) = self.raw_value(literal);
            (conversion, raw, ty)
        })
    }

    pub(super) fn literal(&mut self, literal: &ast::Literal, span: Span, expected: &Expected) -> Expr {
        if !self.is_overloaded(literal, expected, span) {
            let (value, ty) = match (literal, primitive(literal)) {
                (_, Some((value, name))) => (Expr::Literal(value), Type::constant(wired::primitive(name))),
                (ast::Literal::Char(code), _) => (self.character(*code), Type::constant(known::char())),
                _ => self.raw_value(literal),
            };
            self.fulfil(&ty, expected, span);
            return value;
        }
        let ty = self.type_of(expected);
        if self.is_rebound(overloading(literal).1, span) {
            return self.overloaded(literal, &ty, span);
        }
        self.direct_expr(literal, &ty).unwrap_or_else(|| {
            let overloaded = self.overloaded(literal, &ty, span);
            let place = self.defer(overloaded);
            self.pending.literals.push(Overloaded { literal: literal.clone(), ty, place: Place::Expr(place) });
            Expr::Deferred(place)
        })
    }

    pub(super) fn literal_pattern(
        &mut self,
        literal: &ast::Literal,
        is_negative: bool,
        span: Span,
        expected: &Expected,
    ) -> Pattern {
        if !self.is_overloaded(literal, expected, span) {
            let (pattern, ty) = match (literal, primitive(literal)) {
                (ast::Literal::String(text), _) => (Pattern::Literal(Literal::String(text.clone())), string_type()),
                (ast::Literal::Char(code), _) => {
                    let code = Pattern::Literal(Literal::Unboxed((*code).into(), Rep::Word));
                    (self.match_con(known::box_char(), [code]), Type::constant(known::char()))
                }
                (_, Some((Literal::Bytes(_), _)) | None) => {
                    self.error(span, None, "an `Addr#` literal cannot be a pattern");
                    return Pattern::Wildcard;
                }
                (_, Some((value, name))) => (Pattern::Literal(value), Type::constant(wired::primitive(name))),
            };
            self.fulfil(&ty, expected, span);
            return pattern;
        }
        let (ty, signed) = (self.type_of(expected), if is_negative { negated(literal) } else { literal.clone() });
        let is_standard = !self.is_rebound(overloading(literal).1, span);
        if let Some(pattern) = self.direct_pattern(&signed, &ty).filter(|_| is_standard) {
            return pattern;
        }
        let value = self.overloaded(literal, &ty, span);
        let value = if is_negative { self.negate(value, &ty, span) } else { value };
        let test = self.test_against(known::equal(), value, &ty, span);
        let place = PatternId(self.program.tables.patterns.len() as u32);
        self.program.tables.patterns.push(test);
        self.pending.literals.extend(is_standard.then_some(Overloaded {
            literal: signed,
            ty,
            place: Place::Pattern(place),
        }));
        Pattern::Deferred(place)
    }

    /// A pattern that matches `x` if `x comparison value`.
    fn test_against(&mut self, comparison: Name, value: Expr, ty: &Type, span: Span) -> Pattern {
        let comparison = self.syntax(comparison, &[ty.clone(), ty.clone()], &Type::constant(known::bool()), span);
        let rep = self.rep_of(ty, span);
        let subject = self.local_of(rep);
        let test = lambda([subject], apply(comparison, vec![self.argument(subject), Arg { value, rep }]));
        Pattern::View(Box::new(test), RepId::LIFTED, Box::new(self.match_con(known::true_(), [])))
    }

    /// `n + k`, where `binder` is the pattern for `n`.
    pub(super) fn successor_pattern(
        &mut self,
        binder: Pattern,
        literal: &ast::Literal,
        ty: &Type,
        span: Span,
    ) -> Pattern {
        if !self.is_rebound(known::minus(), span) {
            self.want_class(known::integral(), ty, span, Reason::Syntax("this pattern"));
        }
        let value = self.overloaded(literal, ty, span);
        let test = self.test_against(known::greater_equal(), value.clone(), ty, span);
        let (minus, subject) = (self.syntax(known::minus(), &[ty.clone(), ty.clone()], ty, span), self.local());
        let both = Expr::UnboxedTuple(vec![lifted(var(subject)), lifted(app(minus, [var(subject), value]))]);
        let pair = Pattern::UnboxedTuple(vec![(test, RepId::LIFTED), (binder, RepId::LIFTED)]);
        Pattern::View(Box::new(lambda([subject], both)), self.fixed_rep(Rep::tuple(&[Rep::Lifted; 2])), Box::new(pair))
    }

    pub(super) fn finish_literals(&mut self) {
        for Overloaded { literal, ty, place } in std::mem::take(&mut self.pending.literals) {
            match place {
                Place::Expr(place) => {
                    if let Some(value) = self.direct_expr(&literal, &ty) {
                        self.program.tables[place] = value;
                    }
                }
                Place::Pattern(place) => {
                    if let Some(pattern) = self.direct_pattern(&literal, &ty) {
                        self.program.tables[place] = pattern;
                    }
                }
            }
        }
    }
}
