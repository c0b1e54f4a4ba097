//! Counting and rearranging the low bits of a word.

use super::narrow;
use crate::procedure::Procedure;
use rhc_cmm::{BinOp, Exit, Expr, Type, UnOp};
use rhc_prim::{BitOp, Rep};

impl Procedure<'_, '_> {
    pub(super) fn bit_operation(&mut self, op: BitOp, rep: Rep, arg: &dyn Fn(usize) -> Expr) -> Expr {
        let width = i64::from(rep.integer_format().map_or(64, |(width, _)| width));
        let (word, spare) = (self.word(narrow(arg(0), rep)), 64 - width);
        match op {
            BitOp::PopCount => word.unary(UnOp::PopCount),
            BitOp::ByteSwap => word.unary(UnOp::ByteSwap).binary(BinOp::ShrUnsigned, spare),
            BitOp::LeadingZeros | BitOp::TrailingZeros => {
                let count = match op {
                    BitOp::LeadingZeros => word.clone().unary(UnOp::LeadingZeros) - spare,
                    _ => word.clone().unary(UnOp::TrailingZeros),
                };
                let (result, nonzero) = (self.code.local(Type::Word), self.code.block());
                self.code.assign(result, width);
                self.code.when(word, nonzero, |code| code.assign(result, count));
                result.into()
            }
            BitOp::Reverse => {
                let mut word = self.word(word.unary(UnOp::ByteSwap));
                for (shift, mask) in
                    [(4i64, 0x0f0f_0f0f_0f0f_0f0f_i64), (2, 0x3333_3333_3333_3333), (1, 0x5555_5555_5555_5555)]
                {
                    let lowered = word.clone().binary(BinOp::ShrUnsigned, shift).and(mask);
                    word = self.word((word.and(mask) << shift).binary(BinOp::Or, lowered));
                }
                word.binary(BinOp::ShrUnsigned, spare)
            }
            BitOp::Deposit | BitOp::Extract => self.move_bits(op, word, narrow(arg(1), rep)),
        }
    }

    /// Pairs each set bit of the mask, from the lowest, with the next low bit.
    fn move_bits(&mut self, op: BitOp, source: Expr, mask: Expr) -> Expr {
        let code = &mut self.code;
        let [result, remaining, low] = [(); 3].map(|()| code.local(Type::Word));
        let [test, body, is_set, end] = [(); 4].map(|()| code.block());
        code.assign(result, 0i64);
        code.assign(remaining, mask);
        code.assign(low, 1i64);
        code.enter(test);
        code.finish_into(Exit::Branch(remaining.into(), [body, end]), body);
        let masked = code.temporary(Type::Word, Expr::from(remaining).unary(UnOp::Negate).and(remaining));
        let (from, to) = if op == BitOp::Deposit { (low.into(), masked.clone()) } else { (masked.clone(), low.into()) };
        code.when(source.and(from), is_set, |code| code.assign(result, Expr::from(result).binary(BinOp::Or, to)));
        code.assign(remaining, Expr::from(remaining) - masked);
        code.assign(low, Expr::from(low) << 1i64);
        code.finish_into(Exit::Goto(test), end);
        result.into()
    }
}
