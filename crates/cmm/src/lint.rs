//! Checks Cmm, before or after lowering: types, operand counts, and that no variable is read when it
//! is unset or was left in a register across a call.

use crate::graph::{Graph, live_locals, reverse_postorder};
use crate::{Block, Contents, Exit, Expr, Intrinsic, Local, Proc, Program, Stmt, Type, UnOp};
use rhc_prim::{Lanewise, VECTOR_BYTES};
use rustc_hash::FxHashSet;

type Checked = Result<(), String>;

/// The first fault in `program`, with the procedure that has it.
pub fn lint(program: &Program) -> Checked {
    let mut defined = FxHashSet::default();
    for group in &program.groups {
        for label in group.procs.iter().map(|proc| proc.label).chain(group.data.iter().map(|data| data.label)) {
            require(defined.insert(label), || format!("{label} is defined twice"))?;
        }
        for data in &group.data {
            if let Contents::Words { words, .. } = &data.contents {
                require(words.iter().all(Expr::is_constant), || format!("{} is not constant", data.label))?;
            }
        }
        group.procs.iter().try_for_each(|proc| check_proc(proc).map_err(|fault| format!("{fault}, in\n{proc}")))?;
    }
    Ok(())
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(fault()) }
}

pub(crate) fn check_proc(proc: &Proc) -> Checked {
    let graph = Graph::of(proc);
    let live_in = live_locals(proc, &graph);
    for id in reverse_postorder(&graph.successors) {
        let block = &proc.blocks[id.index()];
        let is_unset = |local: &Local| match id.index() {
            0 => !proc.params.contains(local) && !proc.fields.contains(local),
            _ => block.return_point.is_some(),
        };
        if let Some(local) = live_in[id.index()].iter().map(|&local| Local(local)).find(is_unset) {
            return Err(format!("{local} may be read after {id} before it is set"));
        }
        check_block(proc, block)?;
    }
    Ok(())
}

fn check_block(proc: &Proc, block: &Block) -> Checked {
    let expect =
        |expr: &Expr, ty: Type| require(expr.ty(&proc.locals).is_like(ty), || format!("`{expr}` is not a {ty}"));
    block.operands().try_for_each(|operand| check_expr(operand, &proc.locals))?;
    for stmt in &block.stmts {
        match stmt {
            Stmt::Assign(local, value) => expect(value, proc.locals[local.index()])?,
            Stmt::SetReg(_, value) => expect(value, Type::Word)?,
            Stmt::Store(memory, [address, value]) => expect(address, Type::Word).and(expect(value, memory.ty()))?,
            Stmt::Intrinsic { op, results, args } => {
                let fits = match (op, results.len(), args.len()) {
                    (Intrinsic::CCall, 0 | 1, 1..) | (Intrinsic::Push, 0, 1..) | (Intrinsic::Touch, 0, 1) => true,
                    (Intrinsic::Vector(op, lane), given, taken) => {
                        let lanes = VECTOR_BYTES / lane.bytes() as usize;
                        (given, taken)
                            == match op {
                                Lanewise::Pack => (2, lanes),
                                Lanewise::Unpack => (lanes, 2),
                                Lanewise::Negate => (2, 2),
                                _ => (2, 4),
                            }
                    }
                    (Intrinsic::Divide | Intrinsic::DivideUnsigned, 2, 2)
                    | (Intrinsic::DivideWide, 2, 3)
                    | (Intrinsic::CompareAndSwap(_), 1, 3) => args.iter().all(|arg| expect(arg, Type::Word).is_ok()),
                    _ => false,
                };
                require(fits, || format!("`{stmt}` has the wrong operands or results"))?;
            }
        }
    }
    match &block.exit {
        Exit::Return(_) => Ok(()),
        exit => exit.operands().first().map_or(Ok(()), |first| expect(first, Type::Word)),
    }
}

fn check_expr(expr: &Expr, locals: &[Type]) -> Checked {
    expr.operands().iter().try_for_each(|operand| check_expr(operand, locals))?;
    let Some(ty) = expr.operands().first().map(|operand| operand.ty(locals)) else { return Ok(()) };
    let fits = match expr {
        Expr::Unary(UnOp::Convert(to), _) => !ty.is_like(*to),
        Expr::Unary(UnOp::Cast(to), _) => ty.is_float() != to.is_float(),
        Expr::Unary(UnOp::FloatNegate | UnOp::Abs | UnOp::Sqrt, _) => ty.is_float(),
        Expr::Binary(op, operands) => ty.is_float() == op.is_on_floats() && ty.is_like(operands[1].ty(locals)),
        _ => !ty.is_float(),
    };
    require(fits, || format!("`{expr}` has an operand of the wrong type"))
}
