//! The passes that take Cmm from calls and variables down to jumps and an explicit stack.

mod flow;
mod park;
mod sink;
mod srt;
mod stack;
mod switch;

pub use srt::reference_table_source;

use crate::{Group, Program};

/// Optimises every procedure, lays out its stack, and gives its info tables their static references.
pub fn lower(mut program: Program) -> Result<Program, String> {
    program.groups.iter_mut().try_for_each(lower_group)?;
    Ok(program)
}

fn lower_group(group: &mut Group) -> Result<(), String> {
    for proc in &mut group.procs {
        switch::lower_switches(proc);
        flow::clean(proc);
        let parked = park::park(proc);
        if parked > 0 {
            flow::clean(proc);
        }
        sink::sink(proc);
        flow::clean(proc);
        stack::lay_out(proc, parked).map_err(|fault| format!("{fault}, in {}", proc.label))?;
        flow::clean(proc);
    }
    srt::add_reference_tables(group);
    Ok(())
}
