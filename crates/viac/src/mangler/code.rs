//! Checks and improves the instructions of one entry.

// Note [A frame that is not needed]
// While Haskell code runs, the C stack is as just after a call, and has a spill area above it. So where GCC writes
//     subq $24, %rsp; ...; movq %rax, 8(%rsp); call f; ...; addq $24, %rsp; jmp *%rax
// its slots can be in that area, and only the call needs the stack moved, to align it. That takes two instructions off
// the usual path, which seldom calls C. It holds if nothing else that the code does depends on where rsp is.

use super::chunks::Line::{self, Instruction};
use rhc_abi::capability::SPILL_BYTES;

const PINNED: [&str; 6] = ["%r13", "%rbp", "%r12", "%r15", "%rbx", "%r14"];

/// The registers that carry nothing across a jump, each with the names of its parts.
const SCRATCH: [&[&str]; 5] = [
    &["%rax", "%eax", "%ax", "%al", "%ah"],
    &["%rcx", "%ecx", "%cx", "%cl", "%ch"],
    &["%rdx", "%edx", "%dx", "%dl", "%dh"],
    &["%r10"],
    &["%r11"],
];

pub fn improve(lines: &mut Vec<Line>) -> Result<(), String> {
    check(lines)?;
    drop_frame(lines);
    make_jumps_direct(lines);
    Ok(())
}

fn check(lines: &[Line]) -> Result<(), String> {
    lines.iter().try_for_each(|line| match *line {
        Instruction("ret" | "retq", _) | Instruction("rep" | "repz", "ret") => {
            Err("the C compiler has made a call of a jump".into())
        }
        Instruction("popq", register) if PINNED.contains(&register) => {
            Err(format!("the C compiler restores {register}, which is pinned"))
        }
        Instruction("leave" | "enter", _) => Err("the C compiler has used a frame pointer".into()),
        _ => Ok(()),
    })
}

/// By how much a line moves rsp, if that is all it does.
fn adjustment(line: &Line) -> Option<u64> {
    let Instruction("subq" | "addq", operands) = line else { return None };
    operands.strip_prefix('$')?.strip_suffix(", %rsp")?.parse::<i64>().ok().map(i64::unsigned_abs)
}

/// See Note [A frame that is not needed].
fn drop_frame(lines: &mut Vec<Line>) {
    let Some(size) = lines.iter().find_map(adjustment).filter(|&size| size <= SPILL_BYTES as u64) else { return };
    let is_indifferent = |line: &Line| match *line {
        _ if adjustment(line).is_some() => adjustment(line) == Some(size),
        // These need no alignment, and do not let the address escape.
        Instruction("movq" | "movl" | "movw" | "movb" | "movsd" | "movss" | "addq" | "subq" | "cmpq", operands) => {
            !operands.replace("(%rsp)", "").contains("%rsp")
        }
        Instruction(mnemonic, operands) => {
            !operands.contains("%rsp")
                && !["push", "pop"].iter().any(|it| mnemonic.starts_with(it) && mnemonic.len() <= 5)
        }
        _ => true,
    };
    if lines.iter().all(is_indifferent) {
        let rewrite = |line: &Line<'_>| adjustment(line).is_none();
        lines.retain(rewrite);
        let aligned = |line| match line {
            Instruction("call", _) => vec![Instruction("subq", "$8, %rsp"), line, Instruction("addq", "$8, %rsp")],
            _ => vec![line],
        };
        *lines = lines.drain(..).flat_map(aligned).collect();
    }
}

/// `leaq f(%rip), %rax; ...; jmp *%rax` becomes `...; jmp f`.
fn make_jumps_direct(lines: &mut Vec<Line>) {
    let mut is_dead = vec![false; lines.len()];
    for position in 0..lines.len() {
        let Instruction("jmp", target) = lines[position] else { continue };
        let Some(names) = SCRATCH.iter().find(|names| target.strip_prefix('*') == Some(names[0])) else { continue };
        // Other instructions may use a register without naming it.
        let is_unrelated = |line: &Line| {
            matches!(*line, Instruction("movq" | "movl" | "leaq" | "addq" | "subq" | "xorl" | "movsd", operands)
                if !names.iter().any(|name| operands.contains(name)))
        };
        if let Some(load) = lines[..position].iter().rposition(|line| !is_unrelated(line))
            && let Instruction("leaq", operands) = lines[load]
            && let Some(entry) = operands.strip_suffix(names[0]).and_then(|rest| rest.strip_suffix("(%rip), "))
        {
            (lines[position], is_dead[load]) = (Instruction("jmp", entry), true);
        }
    }
    let mut is_dead = is_dead.into_iter();
    lines.retain(|_| is_dead.next() == Some(false));
}
