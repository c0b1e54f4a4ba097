//! The passes that take Cmm from calls and variables down to jumps and an explicit stack.

mod flow;
mod park;
mod proc_points;
mod sink;
mod srt;
mod stack;
mod switch;

pub use srt::reference_table_source;

use crate::{Group, Program};

/// What a back end needs of the lowered code, and what a flag leaves out. The default suits the native code generator.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lowering {
    /// Otherwise switches become decision trees and jump tables.
    pub keeps_switches: bool,
    /// Each return point becomes a procedure.
    pub splits_proc_points: bool,
    /// Each assignment stays where it is.
    pub omits_sinking: bool,
}

/// Optimises every procedure, lays out its stack, and gives its info tables their static references.
pub fn lower(mut program: Program, lowering: Lowering) -> Result<Program, String> {
    program.groups.iter_mut().try_for_each(|group| lower_group(group, lowering))?;
    Ok(program)
}

fn lower_group(group: &mut Group, lowering: Lowering) -> Result<(), String> {
    for proc in &mut group.procs {
        if !lowering.keeps_switches {
            switch::lower_switches(proc);
        }
        flow::clean(proc);
        let parked = park::park(proc);
        if parked > 0 {
            flow::clean(proc);
        }
        if !lowering.omits_sinking {
            sink::sink(proc);
            flow::clean(proc);
        }
        stack::lay_out(proc, parked).map_err(|fault| format!("{fault}, in {}", proc.label))?;
        flow::clean(proc);
    }
    srt::add_reference_tables(group);
    if lowering.splits_proc_points {
        group.procs = group.procs.drain(..).flat_map(proc_points::split).collect();
    }
    Ok(())
}
