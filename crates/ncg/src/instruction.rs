//! Translates an allocated instruction to iced-x86's form, for its encoder and its formatter.

use crate::machine::{Op, Operand, Reg, TargetId, Width};
use iced_x86::Register::{self, *};
use iced_x86::{Code, IcedError, Instruction, MemoryOperand, Mnemonic};

fn register(reg: Reg, width: Width) -> Register {
    match width {
        _ if reg.is_xmm() => XMM0 + (reg.0 - 16),
        // ah, ch, dh and bh come between bl and spl.
        Width::Byte if reg.0 >= 4 => SPL + (reg.0 - 4),
        Width::Byte => AL + reg.0,
        Width::Half => AX + reg.0,
        Width::Long => EAX + reg.0,
        Width::Quad => RAX + reg.0,
    }
}

#[derive(Clone, Copy)]
enum Form {
    Absent,
    Register(Register),
    Memory(MemoryOperand),
    Immediate(i64),
}

/// The instruction, and the target that it refers to. The address of that is left as 0.
pub fn instruction(op: &Op) -> Result<(Instruction, Option<TargetId>), IcedError> {
    let (code, mut target) = (op.code, Option::None);
    if let Operand::Branch(id) = op.operands[0] {
        return Ok((Instruction::with_branch(code, 0)?, Some(id)));
    }
    let forms = op.operands.map(|operand| match (operand, op.operands[0]) {
        (Operand::Reg(reg, width), _) | (Operand::Same(width), Operand::Reg(reg, _)) => {
            Form::Register(register(reg, width))
        }
        (Operand::Immediate(value), _) => Form::Immediate(value),
        (Operand::Memory(address), _) => {
            let base = address.base.map_or(None, |base| register(base, Width::Quad));
            let (index, scale) =
                address.index.map_or((None, 1), |(index, scale)| (register(index, Width::Quad), scale));
            // A size of 1 lets the encoder choose the shortest displacement that fits.
            let size = u32::from(address.displacement != 0);
            Form::Memory(MemoryOperand::with_base_index_scale_displ_size(
                base,
                index,
                scale.into(),
                address.displacement.into(),
                size,
            ))
        }
        (Operand::Relative(id), _) => {
            target = Some(id);
            Form::Memory(MemoryOperand::with_base_displ_size(RIP, 0, 8))
        }
        _ => Form::Absent,
    });
    let mut instruction = build(code, forms)?;
    instruction.set_has_lock_prefix(code.mnemonic() == Mnemonic::Cmpxchg);
    Ok((instruction, target))
}

fn build(code: Code, forms: [Form; 3]) -> Result<Instruction, IcedError> {
    use Form::{Absent, Immediate, Memory, Register};
    match forms {
        [Register(a), Absent, _] => Instruction::with1(code, a),
        [Memory(a), Absent, _] => Instruction::with1(code, a),
        [Register(a), Register(b), Absent] => Instruction::with2(code, a, b),
        [Register(a), Memory(b), Absent] => Instruction::with2(code, a, b),
        [Register(a), Immediate(b), Absent] => Instruction::with2(code, a, b),
        [Memory(a), Register(b), Absent] => Instruction::with2(code, a, b),
        [Memory(a), Immediate(b), Absent] => Instruction::with2(code, a, b as i32),
        [Register(a), Register(b), Immediate(c)] => Instruction::with3(code, a, b, c as i32),
        [Register(a), Memory(b), Immediate(c)] => Instruction::with3(code, a, b, c as i32),
        _ => Ok(Instruction::with(code)),
    }
}
