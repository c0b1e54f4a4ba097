//! Builds operations, folding constants and keeping a constant operand outermost and on the right.

use crate::{BinOp, Expr, Memory, Type, UnOp};
use rhc_prim::Compare;

impl Expr {
    pub fn unary(self, op: UnOp) -> Self {
        match (op, self) {
            (UnOp::Negate, Self::Int(n)) => Self::Int(n.wrapping_neg()),
            (UnOp::Not, Self::Int(n)) => Self::Int(!n),
            (UnOp::Narrow(memory), Self::Int(n)) => Self::Int(memory.narrow(n)),
            (UnOp::Narrow(memory), operand) if memory.bytes() == 8 || operand.fits(memory) => operand,
            (UnOp::Narrow(outer), Self::Unary(UnOp::Narrow(inner), operand)) if outer.bytes() <= inner.bytes() => {
                operand.unary(op)
            }
            (UnOp::Convert(Type::Double), Self::Int(n)) => Self::Double((n as f64).to_bits()),
            (UnOp::Cast(Type::Double), Self::Int(n)) => Self::Double(n as u64),
            (UnOp::Cast(Type::Float), Self::Int(n)) => Self::Float(n as u32),
            (UnOp::Cast(Type::Word), Self::Double(bits)) => Self::Int(bits as i64),
            (UnOp::Cast(Type::Word), Self::Float(bits)) => Self::Int(bits.into()),
            (UnOp::FloatNegate, Self::Double(bits)) => Self::Double(bits ^ (1 << 63)),
            (_, operand) => Self::Unary(op, Box::new(operand)),
        }
    }

    /// Whether narrowing is known to change nothing.
    fn fits(&self, wanted: Memory) -> bool {
        match *self {
            Self::Load(found, _) | Self::Field(found, _) | Self::Unary(UnOp::Narrow(found), _) => {
                found == wanted || (found.bytes() < wanted.bytes() && found.narrow(-1) > 0)
            }
            _ => false,
        }
    }

    pub fn binary(self, op: BinOp, right: impl Into<Self>) -> Self {
        use BinOp::*;
        match (op, self, right.into()) {
            (_, Self::Int(left), Self::Int(right)) if !op.is_on_floats() => Self::Int(evaluate(op, left, right)),
            (Add | Mul | And | Or | Xor, left @ Self::Int(_), right) => right.binary(op, left),
            (Compare(test), left @ Self::Int(_), right) => right.compare(test.swapped(), left),
            (CompareUnsigned(test), left @ Self::Int(_), right) => right.compare_unsigned(test.swapped(), left),
            (_, left, Self::Int(right)) => left.with_constant(op, right),
            (Add | Sub, left, right) if left.has_offset() || right.has_offset() => {
                let ((left, first), (right, second)) = (left.split_offset(), right.split_offset());
                left.binary(op, right) + evaluate(op, first, second)
            }
            (_, left, right) => Self::Binary(op, Box::new([left, right])),
        }
    }

    fn with_constant(self, op: BinOp, constant: i64) -> Self {
        use BinOp::*;
        match (op, self, constant) {
            (Add | Sub | Or | Xor | Shl | Shr | ShrUnsigned, left, 0) | (And, left, -1) => left,
            (Mul | And, _, 0) => Self::Int(0),
            (Sub, left, _) => left + constant.wrapping_neg(),
            (Mul, left, _) if constant.count_ones() == 1 => left << i64::from(constant.trailing_zeros()),
            (Add, Self::Address(label, offset), _)
                if constant.unsigned_abs() + (offset.unsigned_abs() as u64) < 1 << 20 =>
            {
                Self::Address(label, offset + constant as i32)
            }
            (Add, left, _) if left.has_offset() => {
                let (left, offset) = left.split_offset();
                left + offset.wrapping_add(constant)
            }
            // Scaling an index, which lets the offset join the address.
            (Shl, left, 1..=3) if left.has_offset() => {
                let (left, offset) = left.split_offset();
                (left << constant) + (offset << constant)
            }
            (Compare(test @ (self::Compare::Eq | self::Compare::Ne)), left @ Self::Binary(inner, _), 0 | 1)
                if inner.is_test() =>
            {
                if (test == self::Compare::Eq) == (constant == 1) {
                    left
                } else {
                    left.negated()
                }
            }
            (_, left, _) => Self::Binary(op, Box::new([left, Self::Int(constant)])),
        }
    }

    /// The truth value that is 1 when this is 0.
    pub fn negated(self) -> Self {
        match self {
            Self::Int(n) => Self::Int((n == 0).into()),
            Self::Binary(BinOp::Compare(test), operands) => Self::Binary(BinOp::Compare(test.negated()), operands),
            Self::Binary(BinOp::CompareUnsigned(test), operands) => {
                Self::Binary(BinOp::CompareUnsigned(test.negated()), operands)
            }
            other => Self::Binary(BinOp::Compare(Compare::Eq), Box::new([other, Self::Int(0)])),
        }
    }

    fn has_offset(&self) -> bool {
        matches!(self, Self::Binary(BinOp::Add, operands) if matches!(operands[1], Self::Int(_)))
    }

    fn split_offset(self) -> (Self, i64) {
        match self {
            Self::Binary(BinOp::Add, operands) => match *operands {
                [left, Self::Int(offset)] => (left, offset),
                _ => (Self::Binary(BinOp::Add, operands), 0),
            },
            other => (other, 0),
        }
    }
}

fn evaluate(op: BinOp, left: i64, right: i64) -> i64 {
    match op {
        BinOp::Add => left.wrapping_add(right),
        BinOp::Sub => left.wrapping_sub(right),
        BinOp::Mul => left.wrapping_mul(right),
        BinOp::And => left & right,
        BinOp::Or => left | right,
        BinOp::Xor => left ^ right,
        BinOp::Shl => left.wrapping_shl(right as u32),
        BinOp::Shr => left.wrapping_shr(right as u32),
        BinOp::ShrUnsigned => (left as u64).wrapping_shr(right as u32) as i64,
        BinOp::MulHigh => ((i128::from(left) * i128::from(right)) >> 64) as i64,
        BinOp::MulHighUnsigned => ((u128::from(left as u64) * u128::from(right as u64)) >> 64) as i64,
        BinOp::AddOverflows => left.checked_add(right).is_none().into(),
        BinOp::SubOverflows => left.checked_sub(right).is_none().into(),
        BinOp::MulOverflows => left.checked_mul(right).is_none().into(),
        BinOp::Compare(test) => test.holds(left, right).into(),
        BinOp::CompareUnsigned(test) => test.holds(left as u64, right as u64).into(),
        _ => unreachable!("{op:?} is not an operation on words"),
    }
}
