//! Integer division. By a constant it is a multiplication, as in Granlund and Montgomery's
//! "Division by Invariant Integers using Multiplication".

use super::{is_signed, narrow};
use crate::procedure::Procedure;
use rhc_cmm::{BinOp, Expr, Intrinsic, Type, UnOp};
use rhc_core::Literal;
use rhc_prim::{Binary, PrimOp, Rep};
use rhc_stg::{Atom, Var};

fn shift_unsigned(value: Expr, count: u32) -> Expr {
    value.binary(BinOp::ShrUnsigned, i64::from(count))
}

/// The exponent of the least power of two that is not below `divisor`.
fn ceiling_log(divisor: u64) -> u32 {
    u64::BITS - (divisor - 1).leading_zeros()
}

impl<'a> Procedure<'_, 'a> {
    /// `even` and its kin only ask whether a remainder is 0, which the dividend's sign does not affect.
    pub fn note_remainder(&mut self, op: PrimOp, args: &[Atom<'a>], result: Var) {
        if let (PrimOp::Binary(Binary::Rem, _), &[dividend, Atom::Lit(Literal::Integer(divisor @ 1.., _))]) = (op, args)
            && divisor.count_ones() == 1
        {
            self.low_bits.insert(result, self.module.atom(dividend).and(divisor - 1));
        }
    }

    /// Something that is 0 exactly when `atom` is.
    pub fn for_zero_test(&mut self, atom: Atom<'a>) -> Expr {
        match atom {
            Atom::Var(var) if let Some(bits) = self.low_bits.get(&var) => bits.clone(),
            _ => self.module.atom(atom),
        }
    }

    /// The quotient and the remainder.
    pub(super) fn divide(&mut self, dividend: Expr, divisor: Expr, rep: Rep) -> [Expr; 2] {
        let [quotient, remainder] = match (&divisor, is_signed(rep)) {
            (&Expr::Int(constant), false) if (constant as u64).is_power_of_two() => {
                [shift_unsigned(dividend.clone(), constant.trailing_zeros()), dividend.and(constant.wrapping_sub(1))]
            }
            (&Expr::Int(constant), signed) if constant != 0 => {
                let quotient = match signed {
                    true if constant < 0 => {
                        self.signed_quotient(dividend.clone(), constant.unsigned_abs()).unary(UnOp::Negate)
                    }
                    true => self.signed_quotient(dividend.clone(), constant as u64),
                    false => self.unsigned_quotient(dividend.clone(), constant as u64),
                };
                let quotient = self.word(quotient);
                [quotient.clone(), dividend - quotient * divisor]
            }
            (_, true) => self.machine_division(Intrinsic::Divide, [dividend, divisor]),
            (_, false) => self.machine_division(Intrinsic::DivideUnsigned, [dividend, divisor]),
        };
        [narrow(quotient, rep), remainder]
    }

    pub(super) fn machine_division(&mut self, op: Intrinsic, operands: impl IntoIterator<Item = Expr>) -> [Expr; 2] {
        let results = [(); 2].map(|()| self.code.local(Type::Word));
        self.code.intrinsic(op, &results, operands);
        results.map(Expr::from)
    }

    fn signed_quotient(&mut self, dividend: Expr, divisor: u64) -> Expr {
        let (log, sign) = (ceiling_log(divisor), dividend.clone() >> 63i64);
        match log {
            0 => dividend,
            1 => (shift_unsigned(dividend.clone(), 63) + dividend) >> 1i64,
            // A shift rounds down, so a negative dividend is first raised by just less than the divisor.
            _ if divisor.is_power_of_two() => (shift_unsigned(sign, 64 - log) + dividend) >> i64::from(log),
            _ => {
                let multiplier = ((1u128 << (63 + log)) / u128::from(divisor) + 1) as i64;
                ((dividend.clone().binary(BinOp::MulHigh, multiplier) + dividend) >> i64::from(log - 1)) - sign
            }
        }
    }

    fn unsigned_quotient(&mut self, dividend: Expr, divisor: u64) -> Expr {
        let log = ceiling_log(divisor);
        let multiplier = ((((1u128 << log) - u128::from(divisor)) << 64) / u128::from(divisor) + 1) as i64;
        let high = self.word(dividend.clone().binary(BinOp::MulHighUnsigned, multiplier));
        shift_unsigned(shift_unsigned(dividend - high.clone(), 1) + high, log - 1)
    }
}
