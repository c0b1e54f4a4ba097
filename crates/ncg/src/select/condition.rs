//! Instruction selection for comparisons, which leave their answer in the flags.

use super::Selector;
use super::value::{ADD, Forms, SUB, immediate, is_whole_load, load};
use crate::machine::*;
use iced_x86::Code::{self, *};
use rhc_cmm::{BinOp, Expr, Memory, Type};
use rhc_prim::Compare;

const CMP: Forms = [Cmp_r64_rm64, Cmp_rm64_imm8, Cmp_rm64_imm32];

#[rustfmt::skip]
const SET: [Code; 16] = [
    Seto_rm8, Setno_rm8, Setb_rm8, Setae_rm8, Sete_rm8, Setne_rm8, Setbe_rm8, Seta_rm8,
    Sets_rm8, Setns_rm8, Setp_rm8, Setnp_rm8, Setl_rm8, Setge_rm8, Setle_rm8, Setg_rm8,
];

fn after_compare(test: Compare, is_signed: bool) -> Condition {
    match (test, is_signed) {
        (Compare::Eq, _) => Condition::EQUAL,
        (Compare::Lt, true) => Condition::LESS,
        (Compare::Lt, false) => Condition::BELOW,
        (Compare::Le, true) => Condition::LESS_OR_EQUAL,
        (Compare::Le, false) => Condition::BELOW_OR_EQUAL,
        _ => after_compare(test.negated(), is_signed).negated(),
    }
}

impl Selector<'_> {
    /// Sets the flags so that the condition holds when `expr` is not 0.
    pub(super) fn condition(&mut self, expr: &Expr) -> Condition {
        let Expr::Binary(op, operands) = expr else { return self.test(expr) };
        let [left, right] = &**operands;
        match *op {
            BinOp::Compare(Compare::Eq) if *right == Expr::Int(0) => self.condition(left).negated(),
            BinOp::Compare(Compare::Ne) if *right == Expr::Int(0) => self.condition(left),
            BinOp::Compare(test) => after_compare(self.compare(test, left, right), true),
            BinOp::CompareUnsigned(test) => after_compare(self.compare(test, left, right), false),
            // With a NaN the carry flag is set, so only "above" and its kin are false as they must be.
            BinOp::FloatCompare(test @ (Compare::Lt | Compare::Le)) => self.float_order(test.swapped(), right, left),
            BinOp::FloatCompare(test @ (Compare::Gt | Compare::Ge)) => self.float_order(test, left, right),
            BinOp::AddOverflows | BinOp::SubOverflows | BinOp::MulOverflows => {
                let (from, result) = (self.variable_for(left), self.fresh(Type::Word));
                let (code, right) = match op {
                    BinOp::AddOverflows => self.right_operand(ADD, right),
                    BinOp::SubOverflows => self.right_operand(SUB, right),
                    _ => (Imul_r64_rm64, self.register_or_memory(right)),
                };
                self.out.push(Inst::Modify {
                    op: Op::new(code, result, right),
                    from,
                    commutes: false,
                    for_flags: true,
                });
                Condition::OVERFLOW
            }
            BinOp::And => {
                let reg = self.value(left);
                let (code, width, mask) = match immediate(right) {
                    Some(mask @ 0..128) => (Test_rm8_imm8, Width::Byte, Operand::Immediate(mask.into())),
                    Some(mask) => (Test_rm64_imm32, Width::Quad, Operand::Immediate(mask.into())),
                    None => (Test_rm64_r64, Width::Quad, self.value(right).into()),
                };
                self.effect(code, Operand::Reg(reg, width), mask);
                Condition::EQUAL.negated()
            }
            _ => self.test(expr),
        }
    }

    fn test(&mut self, expr: &Expr) -> Condition {
        after_compare(self.compare(Compare::Ne, expr, &Expr::Int(0)), true)
    }

    /// Gives the comparison to test, which is swapped if the operands were.
    fn compare(&mut self, test: Compare, left: &Expr, right: &Expr) -> Compare {
        let is_immediate = immediate(right).is_some();
        if is_whole_load(left) && !is_whole_load(right) && !is_immediate {
            return self.compare(test.swapped(), right, left);
        }
        let first = if is_immediate { self.register_or_memory(left) } else { self.value(left).into() };
        let (code, second) = match (first, right) {
            (Operand::Reg(..), Expr::Int(0)) => (Test_rm64_r64, first),
            _ => self.right_operand(CMP, right),
        };
        self.effect(code, first, second);
        test
    }

    fn float_order(&mut self, test: Compare, left: &Expr, right: &Expr) -> Condition {
        let (first, second) = (self.value(left), self.register_or_memory(right));
        self.effect(self.by_precision(left, Ucomiss_xmm_xmmm32, Ucomisd_xmm_xmmm64), first, second);
        after_compare(test, false)
    }

    pub(super) fn truth_value(&mut self, to: Reg, test: &Expr) {
        let (condition, byte) = (self.condition(test), Operand::Reg(self.fresh(Type::Word), Width::Byte));
        self.define(SET[usize::from(condition.0)], byte, Operand::None);
        self.out.push(Inst::Define(load(Memory::U8, to, byte)));
    }

    /// The flags would need two branches, one for NaN, so this makes a mask instead.
    pub(super) fn float_equality(&mut self, to: Reg, test: Compare, left: &Expr, right: &Expr) {
        let (from, right) = (self.value(left), self.register_or_memory(right));
        let (mask, bits) = (self.fresh(Type::Double), self.fresh(Type::Word));
        let code = self.by_precision(left, Cmpss_xmm_xmmm32_imm8, Cmpsd_xmm_xmmm64_imm8);
        let predicate = Operand::Immediate(if test == Compare::Eq { 0 } else { 4 });
        let op = Op { code, operands: [mask.into(), right, predicate] };
        self.out.push(Inst::Modify { op, from, commutes: true, for_flags: false });
        self.define(Movd_rm32_xmm, Operand::Reg(bits, Width::Long), mask);
        self.modify(And_rm64_imm8, to, bits, 1);
    }
}
