//! Instruction selection for expressions and addresses.

use super::{Selector, pinned, variable, width};
use crate::machine::*;
use iced_x86::Code::{self, *};
use rhc_cmm::{BinOp, Expr, Label, Memory, Type, UnOp};
use rhc_prim::Compare;
// The `into` instruction would otherwise hide the trait.
use std::convert::Into;

/// An operation with a register or memory, with a byte, and with a 32-bit immediate.
pub(super) type Forms = [Code; 3];

pub(super) const ADD: Forms = [Add_r64_rm64, Add_rm64_imm8, Add_rm64_imm32];
pub(super) const SUB: Forms = [Sub_r64_rm64, Sub_rm64_imm8, Sub_rm64_imm32];
const AND: Forms = [And_r64_rm64, And_rm64_imm8, And_rm64_imm32];
const OR: Forms = [Or_r64_rm64, Or_rm64_imm8, Or_rm64_imm32];
const XOR: Forms = [Xor_r64_rm64, Xor_rm64_imm8, Xor_rm64_imm32];

pub(super) fn zero(to: Reg) -> Op {
    Op::new(Xor_r32_rm32, Operand::Reg(to, Width::Long), Operand::Same(Width::Long))
}

/// It may change the flags.
pub(super) fn constant(to: Reg, value: i64) -> Op {
    match value {
        0 => zero(to),
        1..=0xffff_ffff => Op::new(Mov_r32_imm32, Operand::Reg(to, Width::Long), value),
        -0x8000_0000..0 => Op::new(Mov_rm64_imm32, to, value),
        _ => Op::new(Mov_r64_imm64, to, value),
    }
}

/// Loads from memory, or extends part of a register.
pub(super) fn load(memory: Memory, to: Reg, from: Operand) -> Op {
    let (code, width) = match memory {
        Memory::U8 => (Movzx_r32_rm8, Width::Long),
        Memory::U16 => (Movzx_r32_rm16, Width::Long),
        Memory::U32 => (Mov_r32_rm32, Width::Long),
        Memory::I8 => (Movsx_r64_rm8, Width::Quad),
        Memory::I16 => (Movsx_r64_rm16, Width::Quad),
        Memory::I32 => (Movsxd_r64_rm32, Width::Quad),
        Memory::Word | Memory::Ptr => (Mov_r64_rm64, Width::Quad),
        Memory::Float => (Movss_xmm_xmmm32, Width::Quad),
        Memory::Double => (Movsd_xmm_xmmm64, Width::Quad),
    };
    Op::new(code, Operand::Reg(to, width), from)
}

pub(super) fn immediate(expr: &Expr) -> Option<i32> {
    if let Expr::Int(n) = *expr { n.try_into().ok() } else { None }
}

/// Whether an instruction can take this straight from memory.
pub(super) fn is_whole_load(expr: &Expr) -> bool {
    matches!(expr, Expr::Load(memory, _) | Expr::Field(memory, _) if memory.bytes() == 8 || *memory == Memory::Float)
}

fn scaled(expr: &Expr) -> Option<(&Expr, u8)> {
    let Expr::Binary(BinOp::Shl, operands) = expr else { return None };
    let [index, Expr::Int(shift @ 1..=3)] = &**operands else { return None };
    Some((index, 1 << shift))
}

impl Selector<'_> {
    pub(super) fn define(&mut self, code: Code, to: impl Into<Operand>, from: impl Into<Operand>) {
        self.out.push(Inst::Define(Op::new(code, to, from)));
    }

    pub(super) fn modify(&mut self, code: Code, to: Reg, from: Reg, right: impl Into<Operand>) {
        let commutes = matches!(
            code,
            Add_r64_rm64
                | And_r64_rm64
                | Or_r64_rm64
                | Xor_r64_rm64
                | Imul_r64_rm64
                | Addsd_xmm_xmmm64
                | Addss_xmm_xmmm32
                | Mulsd_xmm_xmmm64
                | Mulss_xmm_xmmm32
        );
        self.out.push(Inst::Modify { op: Op::new(code, to, right), from, commutes, for_flags: false });
    }

    /// A register that holds `expr`, and that must not be written.
    pub(super) fn value(&mut self, expr: &Expr) -> Reg {
        if let Expr::Reg(reg) = *expr { pinned(reg) } else { self.variable_for(expr) }
    }

    /// The same, but always a virtual register.
    pub(super) fn variable_for(&mut self, expr: &Expr) -> Reg {
        if let Expr::Local(local) = *expr {
            return variable(local);
        }
        let result = self.fresh(expr.ty(self.locals));
        self.compute(result, expr);
        result
    }

    pub(super) fn register_or_memory(&mut self, expr: &Expr) -> Operand {
        match *expr {
            _ if is_whole_load(expr) => self.memory(&expr.operands()[0]),
            Expr::Float(bits) => self.pooled(bits.into()),
            Expr::Double(bits) => self.pooled(bits),
            _ => self.value(expr).into(),
        }
    }

    fn pooled(&mut self, bits: u64) -> Operand {
        Operand::Relative(self.target(Target::Constant(bits)))
    }

    pub(super) fn right_operand(&mut self, forms: Forms, right: &Expr) -> (Code, Operand) {
        match immediate(right) {
            Some(n) => (forms[if i8::try_from(n).is_ok() { 1 } else { 2 }], Operand::Immediate(n.into())),
            None => (forms[0], self.register_or_memory(right)),
        }
    }

    pub(super) fn memory(&mut self, address: &Expr) -> Operand {
        match *address {
            Expr::Address(label, offset) if !matches!(label, Label::Extern(_)) => {
                Operand::Relative(self.target(Target::Label(label, offset)))
            }
            _ => self.address(address).into(),
        }
    }

    fn address(&mut self, mut expr: &Expr) -> Address {
        let mut displacement = 0;
        if let Expr::Binary(BinOp::Add, operands) = expr
            && let Some(offset) = immediate(&operands[1])
        {
            (expr, displacement) = (&operands[0], offset);
        }
        let (base, index) = match expr {
            Expr::Binary(BinOp::Add, operands) => match (scaled(&operands[0]), scaled(&operands[1])) {
                (Some(index), None) => (&operands[1], Some(index)),
                (_, index) => (&operands[0], index.or(Some((&operands[1], 1)))),
            },
            _ => (expr, None),
        };
        Address {
            base: Some(self.value(base)),
            index: index.map(|(index, scale)| (self.value(index), scale)),
            displacement,
        }
    }

    /// The one instruction that puts `expr` in `to`, if it needs no virtual register.
    pub(super) fn leaf(&mut self, to: Reg, expr: &Expr) -> Option<Op> {
        Some(match *expr {
            Expr::Int(n) => constant(to, n),
            Expr::Float(0) | Expr::Double(0) => Op::new(Xorps_xmm_xmmm128, to, Operand::Same(Width::Quad)),
            Expr::Float(bits) => load(Memory::Float, to, self.pooled(bits.into())),
            Expr::Double(bits) => load(Memory::Double, to, self.pooled(bits)),
            Expr::Address(label @ Label::Extern(_), 0) => {
                load(Memory::Word, to, Operand::Relative(self.target(Target::Got(label))))
            }
            Expr::Address(Label::Extern(_), _) => return None,
            Expr::Address(..) => Op::new(Lea_r64_m, to, self.memory(expr)),
            Expr::ReturnAddress(block) => Op::new(Lea_r64_m, to, Operand::Relative(self.target(Target::Block(block)))),
            Expr::Reg(reg) => Op::new(Mov_r64_rm64, to, pinned(reg)),
            Expr::Binary(BinOp::Add, ref operands) => match **operands {
                [Expr::Reg(reg), ref offset] => Op::new(Lea_r64_m, to, Address::at(pinned(reg), immediate(offset)?)),
                _ => return None,
            },
            _ => return None,
        })
    }

    /// Only the last instruction writes `to`, which `expr` may mention.
    pub(super) fn compute(&mut self, to: Reg, expr: &Expr) {
        if let Some(op) = self.leaf(to, expr) {
            return self.out.push(Inst::Define(op));
        }
        match *expr {
            Expr::Local(local) => self.out.push(Inst::Copy(to, variable(local))),
            Expr::Address(label, offset) => {
                let base = self.value(&label.into());
                self.define(Lea_r64_m, to, Address::at(base, offset));
            }
            Expr::Load(memory, ref address) | Expr::Field(memory, ref address) => {
                let from = self.memory(address);
                self.out.push(Inst::Define(load(memory, to, from)));
            }
            Expr::Unary(op, ref operand) => self.unary(to, op, operand),
            Expr::Binary(BinOp::Add, ref operands) if Self::suits_lea(operands) => {
                let address = self.address(expr);
                self.define(Lea_r64_m, to, address);
            }
            Expr::Binary(op, ref operands) => self.binary(to, op, operands, expr),
            _ => self.out.push(Inst::Define(zero(to))),
        }
    }

    fn suits_lea([left, right]: &[Expr; 2]) -> bool {
        match left {
            Expr::Binary(BinOp::Add, inner) if immediate(right).is_some() => !inner.iter().any(is_whole_load),
            _ => immediate(right).is_none() && (scaled(left).is_some() || scaled(right).is_some()),
        }
    }

    pub(super) fn by_precision(&self, operand: &Expr, single: Code, double: Code) -> Code {
        if operand.ty(self.locals) == Type::Float { single } else { double }
    }

    fn unary(&mut self, to: Reg, op: UnOp, operand: &Expr) {
        let (from, ty) = (self.variable_for(operand), operand.ty(self.locals));
        let long = |reg| Operand::Reg(reg, Width::Long);
        match op {
            UnOp::Negate => self.modify(Neg_rm64, to, from, Operand::None),
            UnOp::Not => self.modify(Not_rm64, to, from, Operand::None),
            UnOp::ByteSwap => self.modify(Bswap_r64, to, from, Operand::None),
            UnOp::Narrow(memory) => self.out.push(Inst::Define(load(memory, to, Operand::Reg(from, width(memory))))),
            UnOp::PopCount => self.define(Popcnt_r64_rm64, to, from),
            UnOp::TrailingZeros => self.define(Bsf_r64_rm64, to, from),
            UnOp::LeadingZeros => {
                let highest = self.fresh(Type::Word);
                self.define(Bsr_r64_rm64, highest, from);
                self.modify(Xor_rm64_imm8, to, highest, 63);
            }
            UnOp::Sqrt => {
                let code = self.by_precision(operand, Sqrtss_xmm_xmmm32, Sqrtsd_xmm_xmmm64);
                self.modify(code, to, from, Operand::Same(Width::Quad));
            }
            UnOp::FloatNegate | UnOp::Abs => {
                let sign: u64 = if ty == Type::Float { 1 << 31 } else { 1 << 63 };
                let (code, mask) =
                    if op == UnOp::Abs { (Andps_xmm_xmmm128, sign - 1) } else { (Xorps_xmm_xmmm128, sign) };
                let mask = self.value(&Expr::Double(mask));
                self.modify(code, to, from, mask);
            }
            UnOp::Convert(Type::Word | Type::Ptr) => {
                self.define(self.by_precision(operand, Cvttss2si_r64_xmmm32, Cvttsd2si_r64_xmmm64), to, from);
            }
            UnOp::Convert(_) if ty.is_float() => {
                let code = self.by_precision(operand, Cvtss2sd_xmm_xmmm32, Cvtsd2ss_xmm_xmmm64);
                self.modify(code, to, from, Operand::Same(Width::Quad));
            }
            UnOp::Convert(target) => {
                // The conversion keeps the rest of its register, so it would wait for the old value.
                let cleared = self.value(&Expr::Double(0));
                self.modify(
                    if target == Type::Float { Cvtsi2ss_xmm_rm64 } else { Cvtsi2sd_xmm_rm64 },
                    to,
                    cleared,
                    from,
                );
            }
            UnOp::Cast(Type::Float) => self.define(Movd_xmm_rm32, to, long(from)),
            UnOp::Cast(Type::Double) => self.define(Movq_xmm_rm64, to, from),
            UnOp::Cast(_) if ty == Type::Float => self.define(Movd_rm32_xmm, long(to), from),
            UnOp::Cast(_) => self.define(Movq_rm64_xmm, to, from),
        }
    }

    fn binary(&mut self, to: Reg, op: BinOp, [left, right]: &[Expr; 2], whole: &Expr) {
        let float = |single, double| [self.by_precision(left, single, double); 3];
        let (forms, commutes) = match op {
            BinOp::Add => (ADD, true),
            BinOp::Sub => (SUB, false),
            BinOp::And if *right == Expr::Int(0xffff_ffff) => return self.unary(to, UnOp::Narrow(Memory::U32), left),
            BinOp::And => (AND, true),
            BinOp::Or => (OR, true),
            BinOp::Xor => (XOR, true),
            BinOp::Mul if let Some(factor) = immediate(right) => return self.multiply(to, left, factor),
            BinOp::Mul => ([Imul_r64_rm64; 3], true),
            BinOp::FloatAdd => (float(Addss_xmm_xmmm32, Addsd_xmm_xmmm64), true),
            BinOp::FloatSub => (float(Subss_xmm_xmmm32, Subsd_xmm_xmmm64), false),
            BinOp::FloatMul => (float(Mulss_xmm_xmmm32, Mulsd_xmm_xmmm64), true),
            BinOp::FloatDiv => (float(Divss_xmm_xmmm32, Divsd_xmm_xmmm64), false),
            BinOp::Shl => return self.shift(to, left, right, Shl_rm64_imm8, Shl_rm64_CL),
            BinOp::Shr => return self.shift(to, left, right, Sar_rm64_imm8, Sar_rm64_CL),
            BinOp::ShrUnsigned => return self.shift(to, left, right, Shr_rm64_imm8, Shr_rm64_CL),
            BinOp::MulHigh | BinOp::MulHighUnsigned => {
                let inputs = [(RCX, self.variable_for(left)), (RAX, self.variable_for(right))];
                let multiply = Op::unary(if op == BinOp::MulHigh { Imul_rm64 } else { Mul_rm64 }, RCX);
                return self.fixed(&inputs, &[multiply], &[(RDX, to)], RAX.bit());
            }
            BinOp::FloatCompare(test @ (Compare::Eq | Compare::Ne)) => {
                return self.float_equality(to, test, left, right);
            }
            _ => return self.truth_value(to, whole),
        };
        let swaps = commutes && immediate(right).is_none() && (is_whole_load(left) || left.is_constant());
        let (left, right) = if swaps { (right, left) } else { (left, right) };
        let from = self.variable_for(left);
        let (code, right) = self.right_operand(forms, right);
        self.modify(code, to, from, right);
    }

    fn multiply(&mut self, to: Reg, left: &Expr, factor: i32) {
        if let 3 | 5 | 9 = factor {
            let reg = self.value(left);
            return self.define(Lea_r64_m, to, Address { index: Some((reg, factor as u8 - 1)), ..Address::at(reg, 0) });
        }
        let operands = [to.into(), self.register_or_memory(left), Operand::Immediate(factor.into())];
        self.out.push(Inst::Define(Op { code: Imul_r64_rm64_imm32, operands }));
    }

    fn shift(&mut self, to: Reg, left: &Expr, count: &Expr, by_constant: Code, by_register: Code) {
        let from = self.variable_for(left);
        if let Expr::Int(count) = *count {
            return self.modify(by_constant, to, from, count & 63);
        }
        let inputs = [(RAX, from), (RCX, self.variable_for(count))];
        self.fixed(&inputs, &[Op::new(by_register, RAX, Operand::Reg(RCX, Width::Byte))], &[(RAX, to)], 0);
    }
}
