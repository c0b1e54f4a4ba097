//! The primops that are compiled in line. This file has the arithmetic.
//!
//! An integer narrower than a word is kept extended by its own sign.

mod bits;
mod division;
mod memory;
mod vector;

use crate::expr::constructor_index;
use crate::module::cmm_type;
use crate::procedure::{Procedure, Values};
use rhc_cmm::{BinOp, Expr, Intrinsic, Memory, Type, UnOp};
use rhc_prim::{Binary, Compare, Meaning, PrimOp, Rep, Scalar, Unary};
use rhc_stg::Atom;
use smallvec::{SmallVec, smallvec};

pub fn memory(rep: Rep) -> Memory {
    match rep {
        Rep::Int8 => Memory::I8,
        Rep::Int16 => Memory::I16,
        Rep::Int32 => Memory::I32,
        Rep::Word8 => Memory::U8,
        Rep::Word16 => Memory::U16,
        Rep::Word32 => Memory::U32,
        _ => cmm_type(rep).memory(),
    }
}

/// Brings a word into the range of an integer representation.
pub fn narrow(value: Expr, rep: Rep) -> Expr {
    if rep.integer_format().is_some() { value.unary(UnOp::Narrow(memory(rep))) } else { value }
}

fn zero_extend(value: Expr, rep: Rep) -> Expr {
    match rep {
        Rep::Int8 => narrow(value, Rep::Word8),
        Rep::Int16 => narrow(value, Rep::Word16),
        Rep::Int32 => narrow(value, Rep::Word32),
        _ => narrow(value, rep),
    }
}

fn is_signed(rep: Rep) -> bool {
    matches!(rep.integer_format(), Some((_, true)))
}

impl<'a> Procedure<'_, 'a> {
    /// `None` if the arguments have the wrong representations, so that this code never runs.
    pub fn primop(&mut self, op: PrimOp, args: &[Atom<'a>]) -> Option<Values> {
        let mut values = self.values(args);
        if let (PrimOp::Compare(Compare::Eq | Compare::Ne, _), [left, Expr::Int(0)]) = (op, &mut values[..]) {
            *left = self.for_zero_test(args[0]);
        }
        let components = |rep: &'static Option<Rep>| match rep {
            Some(Rep::Tuple(parts)) => parts.as_slice().iter().copied().map(Some).collect(),
            _ => SmallVec::<[_; 2]>::from_slice(&[*rep]),
        };
        let wanted = op.info().arguments.iter().flat_map(components).filter(|rep| !rep.is_some_and(Rep::is_void));
        let types = wanted.map(|rep| rep.map_or(Type::Ptr, cmm_type));
        if types.clone().count() != values.len()
            || !types.zip(&values).all(|(ty, value)| ty.is_like(self.code.type_of(value)))
        {
            return None;
        }
        let arg = |index: usize| values[index].clone();
        if let Some(meaning) = op.meaning() {
            return Some(smallvec![self.arithmetic(meaning, &arg)]);
        }
        Some(match op {
            PrimOp::Vector(op, scalar) => self.vector_operation(op, scalar, values),
            PrimOp::QuotRem(ty) => self.divide(arg(0), arg(1), ty.rep()).into_iter().collect(),
            PrimOp::Bits(op, ty) => smallvec![self.bit_operation(op, ty.rep(), &arg)],
            PrimOp::Math(function, ty) => {
                let name = format!("{function:?}{}", if ty == Scalar::Float { "f" } else { "" }).to_lowercase();
                let result = self.code.local(cmm_type(ty.rep()));
                self.code.ccall(&[result], &name, values);
                smallvec![result.into()]
            }
            PrimOp::IntAddC => smallvec![arg(0) + arg(1), arg(0).binary(BinOp::AddOverflows, arg(1))],
            PrimOp::IntSubC => smallvec![arg(0) - arg(1), arg(0).binary(BinOp::SubOverflows, arg(1))],
            PrimOp::IntMulMayOflo => smallvec![arg(0).binary(BinOp::MulOverflows, arg(1))],
            PrimOp::IntMul2 => {
                smallvec![
                    arg(0).binary(BinOp::MulOverflows, arg(1)),
                    arg(0).binary(BinOp::MulHigh, arg(1)),
                    arg(0) * arg(1)
                ]
            }
            PrimOp::WordAddC | PrimOp::WordAdd2 => {
                let sum = self.word(arg(0) + arg(1));
                let carry = sum.clone().compare_unsigned(Compare::Lt, arg(1));
                if op == PrimOp::WordAddC { smallvec![sum, carry] } else { smallvec![carry, sum] }
            }
            PrimOp::WordSubC => smallvec![arg(0) - arg(1), arg(0).compare_unsigned(Compare::Lt, arg(1))],
            PrimOp::WordMul2 => smallvec![arg(0).binary(BinOp::MulHighUnsigned, arg(1)), arg(0) * arg(1)],
            PrimOp::WordQuotRem2 => self.machine_division(Intrinsic::DivideWide, values).into_iter().collect(),
            PrimOp::AddrAdd => smallvec![arg(0) + arg(1)],
            PrimOp::AddrSub => smallvec![arg(0) - arg(1)],
            PrimOp::AddrRem => self.divide(arg(0), arg(1), Rep::Word).into_iter().skip(1).collect(),
            PrimOp::EqStablePtr | PrimOp::ReallyUnsafePtrEquality => smallvec![arg(0).compare(Compare::Eq, arg(1))],
            PrimOp::DataToTag => smallvec![constructor_index(arg(0))],
            PrimOp::AddrToAny | PrimOp::AnyToAddr => values,
            // Thunks are blackholed before another thread runs, and a hint may be ignored.
            PrimOp::NoDuplicate | PrimOp::Prefetch(..) => Values::new(),
            PrimOp::Touch => {
                self.code.intrinsic(Intrinsic::Touch, &[], values);
                Values::new()
            }
            _ => self.memory_operation(op, &arg).into_iter().collect(),
        })
    }

    /// Names a word that is used more than once.
    fn word(&mut self, value: Expr) -> Expr {
        self.code.temporary(Type::Word, value)
    }

    fn arithmetic(&mut self, meaning: Meaning, arg: &dyn Fn(usize) -> Expr) -> Expr {
        match meaning {
            Meaning::Binary(op, Rep::Float | Rep::Double) => {
                let op = match op {
                    Binary::Add => BinOp::FloatAdd,
                    Binary::Sub => BinOp::FloatSub,
                    Binary::Mul => BinOp::FloatMul,
                    _ => BinOp::FloatDiv,
                };
                arg(0).binary(op, arg(1))
            }
            Meaning::Binary(op, rep) => self.integer_binary(op, rep, arg(0), arg(1)),
            Meaning::Compare(test, Rep::Float | Rep::Double) => arg(0).binary(BinOp::FloatCompare(test), arg(1)),
            Meaning::Compare(test, rep) if is_signed(rep) || matches!(test, Compare::Eq | Compare::Ne) => {
                arg(0).compare(test, arg(1))
            }
            Meaning::Compare(test, _) => arg(0).compare_unsigned(test, arg(1)),
            Meaning::Unary(Unary::Negate, Rep::Float | Rep::Double) => arg(0).unary(UnOp::FloatNegate),
            Meaning::Unary(Unary::Negate, rep) => narrow(arg(0).unary(UnOp::Negate), rep),
            Meaning::Unary(Unary::Not, rep) => narrow(arg(0).unary(UnOp::Not), rep),
            Meaning::Unary(Unary::Abs, _) => arg(0).unary(UnOp::Abs),
            Meaning::Unary(Unary::Sqrt, _) => arg(0).unary(UnOp::Sqrt),
            Meaning::Narrow(through, _) => narrow(arg(0), through),
            Meaning::Cast(_, to) => arg(0).unary(UnOp::Cast(cmm_type(to))),
            Meaning::Convert(Rep::Word, to @ (Rep::Float | Rep::Double)) => self.word_to_float(arg(0), cmm_type(to)),
            Meaning::Convert(from @ (Rep::Float | Rep::Double), Rep::Word) => self.float_to_word(arg(0), from),
            Meaning::Convert(from, to) if cmm_type(from) == cmm_type(to) => narrow(arg(0), to),
            Meaning::Convert(_, to) => arg(0).unary(UnOp::Convert(cmm_type(to))),
        }
    }

    fn integer_binary(&mut self, op: Binary, rep: Rep, left: Expr, right: Expr) -> Expr {
        match op {
            Binary::Add => narrow(left + right, rep),
            Binary::Sub => narrow(left - right, rep),
            Binary::Mul => narrow(left * right, rep),
            Binary::Quot | Binary::Rem => self.divide(left, right, rep)[usize::from(op == Binary::Rem)].clone(),
            Binary::And => left.and(right),
            Binary::Or => left.binary(BinOp::Or, right),
            Binary::Xor => left.binary(BinOp::Xor, right),
            Binary::ShiftLeft => narrow(left << right, rep),
            Binary::ShiftRightArithmetic => left >> right,
            Binary::ShiftRightLogical if is_signed(rep) => {
                narrow(zero_extend(left, rep).binary(BinOp::ShrUnsigned, right), rep)
            }
            Binary::ShiftRightLogical => left.binary(BinOp::ShrUnsigned, right),
        }
    }

    /// A word with its top bit set is halved, keeping the bit that decides the rounding, and then doubled.
    fn word_to_float(&mut self, word: Expr, ty: Type) -> Expr {
        let result = self.code.local(ty);
        self.code.assign(result, word.clone().unary(UnOp::Convert(ty)));
        self.code.rarely(word.clone().compare(Compare::Lt, 0i64), |code| {
            let half = word.clone().binary(BinOp::ShrUnsigned, 1i64).binary(BinOp::Or, word.and(1i64));
            code.assign(result, half.unary(UnOp::Convert(ty)));
            code.assign(result, Expr::from(result).binary(BinOp::FloatAdd, result));
        });
        result.into()
    }

    fn float_to_word(&mut self, float: Expr, rep: Rep) -> Expr {
        let limit = 2f64.powi(63);
        let limit =
            if rep == Rep::Float { Expr::Float((limit as f32).to_bits()) } else { Expr::Double(limit.to_bits()) };
        let result = self.code.local(Type::Word);
        self.code.assign(result, float.clone().unary(UnOp::Convert(Type::Word)));
        self.code.rarely(float.clone().binary(BinOp::FloatCompare(Compare::Ge), limit.clone()), |code| {
            let excess = float.binary(BinOp::FloatSub, limit).unary(UnOp::Convert(Type::Word));
            code.assign(result, excess.binary(BinOp::Xor, i64::MIN));
        });
        result.into()
    }
}
