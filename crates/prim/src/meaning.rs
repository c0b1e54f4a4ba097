//! What the pure arithmetic operations compute, for constant folding and code generation.

use crate::Rep;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Binary {
    Add,
    Sub,
    Mul,
    /// Truncating division of integers, or division of floats.
    Quot,
    Rem,
    And,
    Or,
    Xor,
    /// The second operand of a shift is an `Int#`.
    ShiftLeft,
    ShiftRightArithmetic,
    ShiftRightLogical,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Compare {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Unary {
    Negate,
    Not,
    Abs,
    Sqrt,
}

/// An operation and the representation of its (first) operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Binary(Binary, Rep),
    /// Gives the `Int#` 0 or 1.
    Compare(Compare, Rep),
    Unary(Unary, Rep),
    /// Integers wrap, floats truncate towards zero.
    Convert(Rep, Rep),
    /// Wraps to the first representation, and extends back to the second.
    Narrow(Rep, Rep),
    /// Keeps the bits.
    Cast(Rep, Rep),
}

impl Binary {
    pub fn is_commutative(self) -> bool {
        matches!(self, Self::Add | Self::Mul | Self::And | Self::Or | Self::Xor)
    }

    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRightArithmetic | Self::ShiftRightLogical)
    }
}

impl Compare {
    /// The comparison that gives the opposite answer on integers. NaN has no such law.
    pub fn negated(self) -> Self {
        match self {
            Self::Eq => Self::Ne,
            Self::Ne => Self::Eq,
            Self::Lt => Self::Ge,
            Self::Le => Self::Gt,
            Self::Gt => Self::Le,
            Self::Ge => Self::Lt,
        }
    }

    /// The comparison that gives the same answer with its operands exchanged.
    pub fn swapped(self) -> Self {
        match self {
            Self::Lt => Self::Gt,
            Self::Le => Self::Ge,
            Self::Gt => Self::Lt,
            Self::Ge => Self::Le,
            symmetric => symmetric,
        }
    }

    pub fn holds<T: PartialOrd>(self, left: T, right: T) -> bool {
        match self {
            Self::Eq => left == right,
            Self::Ne => left != right,
            Self::Lt => left < right,
            Self::Le => left <= right,
            Self::Gt => left > right,
            Self::Ge => left >= right,
        }
    }
}

/// Wraps `bits` to an integer representation, and extends it to 64 bits by that one's sign.
pub fn wrap(bits: u64, rep: Rep) -> u64 {
    match rep.integer_format() {
        Some((width, signed)) => extend(bits, width, signed),
        None => bits,
    }
}

fn extend(bits: u64, width: u32, signed: bool) -> u64 {
    let spare = 64 - width;
    if signed { ((bits << spare) as i64 >> spare) as u64 } else { bits << spare >> spare }
}

fn integer(bits: u64, signed: bool) -> i128 {
    if signed { i128::from(bits as i64) } else { i128::from(bits) }
}

fn float(bits: u64, rep: Rep) -> f64 {
    if rep == Rep::Float { f64::from(f32::from_bits(bits as u32)) } else { f64::from_bits(bits) }
}

// Rounding a double result to single precision is exact for these operations. NaNs are left to
// run time, because their sign and payload depend on the machine.
fn float_bits(value: f64, rep: Rep) -> Option<u64> {
    let bits = if rep == Rep::Float { (value as f32).to_bits().into() } else { value.to_bits() };
    (!value.is_nan()).then_some(bits)
}

impl Meaning {
    pub fn result(self) -> Rep {
        match self {
            Self::Compare(..) => Rep::Int,
            Self::Binary(_, rep) | Self::Unary(_, rep) => rep,
            Self::Convert(_, to) | Self::Narrow(_, to) | Self::Cast(_, to) => to,
        }
    }

    /// Applies the operation to constants, unless it would trap or its result is unspecified.
    /// Integers are as [`wrap`] leaves them; a `Float#` is `f32::to_bits`, a `Double#` `f64::to_bits`.
    pub fn evaluate(self, operands: &[u64]) -> Option<u64> {
        let bits = match (self, operands) {
            (Self::Binary(op, rep), &[left, right]) => match rep.integer_format() {
                Some(format) => integer_binary(op, format, left, right)?,
                None => float_bits(float_binary(op, float(left, rep), float(right, rep))?, rep)?,
            },
            (Self::Compare(op, rep), &[left, right]) => u64::from(match rep.integer_format() {
                Some((_, signed)) => op.holds(integer(left, signed), integer(right, signed)),
                None => op.holds(float(left, rep), float(right, rep)),
            }),
            (Self::Unary(op, rep), &[operand]) => match (op, rep.integer_format()) {
                (Unary::Negate, Some(_)) => operand.wrapping_neg(),
                (Unary::Not, Some(_)) => !operand,
                (Unary::Negate, None) => float_bits(-float(operand, rep), rep)?,
                (Unary::Abs, None) => float_bits(float(operand, rep).abs(), rep)?,
                (Unary::Sqrt, None) => float_bits(float(operand, rep).sqrt(), rep)?,
                _ => return None,
            },
            (Self::Convert(from, to), &[operand]) => convert(from, to, operand)?,
            (Self::Narrow(through, _), &[operand]) => wrap(operand, through),
            (Self::Cast(..), &[operand]) => operand,
            _ => return None,
        };
        Some(wrap(bits, self.result()))
    }
}

fn integer_binary(op: Binary, (width, signed): (u32, bool), left: u64, right: u64) -> Option<u64> {
    Some(match op {
        Binary::Add => left.wrapping_add(right),
        Binary::Sub => left.wrapping_sub(right),
        Binary::Mul => left.wrapping_mul(right),
        Binary::Quot => integer(left, signed).checked_div(integer(right, signed))? as u64,
        Binary::Rem => integer(left, signed).checked_rem(integer(right, signed))? as u64,
        Binary::And => left & right,
        Binary::Or => left | right,
        Binary::Xor => left ^ right,
        _ if right >= width.into() => return None,
        Binary::ShiftLeft => left << right,
        Binary::ShiftRightArithmetic => (extend(left, width, true) as i64 >> right) as u64,
        Binary::ShiftRightLogical => extend(left, width, false) >> right,
    })
}

fn float_binary(op: Binary, left: f64, right: f64) -> Option<f64> {
    match op {
        Binary::Add => Some(left + right),
        Binary::Sub => Some(left - right),
        Binary::Mul => Some(left * right),
        Binary::Quot => Some(left / right),
        _ => None,
    }
}

fn convert(from: Rep, to: Rep, operand: u64) -> Option<u64> {
    match (from.integer_format(), to.integer_format()) {
        (Some(_), Some(_)) => Some(operand),
        // Going through a double would round twice.
        (Some((_, signed)), None) if to == Rep::Float => Some((integer(operand, signed) as f32).to_bits().into()),
        (Some((_, signed)), None) => float_bits(integer(operand, signed) as f64, to),
        (None, None) => float_bits(float(operand, from), to),
        (None, Some((_, signed))) => {
            let value = float(operand, from);
            let whole = value as i128;
            (value.is_finite() && integer(wrap(whole as u64, to), signed) == whole).then_some(whole as u64)
        }
    }
}
