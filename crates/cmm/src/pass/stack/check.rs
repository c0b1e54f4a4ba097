//! Resolves a procedure's stack check, once its need is known.
//!
//! A small need is covered by the reserve below SpLim, so the check is one comparison. A large one
//! may be too large even for the frame that calls the collector, so before anything else the stack
//! grows by a C call, which leaves the arguments where they are.

use crate::{BlockId, Builder, Exit, Expr, Memory, Proc, Reg, Stmt};
use rhc_abi::capability::{BASE_LARGEST_FRAME, BASE_SP, BASE_SP_LIMIT, SMALL_FRAME};
use rhc_abi::symbols;
use rhc_prim::Compare;

pub(super) fn resolve(proc: &mut Proc, need: usize, is_frame: bool) -> Result<(), String> {
    for block in &mut proc.blocks {
        if let Exit::Branch(condition @ Expr::StackOverflow, _) = &mut block.exit {
            *condition = if need == 0 { Expr::Int(0) } else { is_below_limit(0) };
        }
    }
    if need > SMALL_FRAME {
        if is_frame {
            return Err(format!("the code of a frame needs more than {SMALL_FRAME} bytes of stack"));
        }
        grow_on_entry(proc, need);
    }
    Ok(())
}

fn is_below_limit(need: usize) -> Expr {
    (Expr::Reg(Reg::Sp) - need).compare_unsigned(Compare::Lt, Reg::SpLim)
}

fn grow_on_entry(proc: &mut Proc, need: usize) {
    let mut builder = Builder::new(proc.label, proc.is_exported, None);
    std::mem::swap(&mut builder.proc, proc);
    let entry = std::mem::take(&mut builder.proc.blocks[0]);
    let body: BlockId = builder.proc.add_block(entry);
    let largest = Expr::base(BASE_LARGEST_FRAME);
    builder.rarely(largest.clone().load(Memory::Word).compare_unsigned(Compare::Lt, need), |builder| {
        builder.store(Memory::Word, largest, need);
    });
    builder.rarely(is_below_limit(need), |builder| {
        builder.store(Memory::Word, Expr::base(BASE_SP), Reg::Sp);
        builder.ccall(&[], symbols::GROW_STACK, [Reg::Base.into()]);
        for (reg, offset) in [(Reg::Sp, BASE_SP), (Reg::SpLim, BASE_SP_LIMIT)] {
            builder.emit(Stmt::SetReg(reg, Expr::base(offset).load(Memory::Word)));
        }
    });
    builder.finish(Exit::Goto(body));
    *proc = builder.proc;
}
