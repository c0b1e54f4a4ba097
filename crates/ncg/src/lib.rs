//! The native code generator: lowered Cmm to x86-64, as an ELF object or as assembly text.
//!
//! Each procedure goes through instruction selection, register allocation and block placement, and
//! becomes a listing. The code needs SSE2 and `popcnt`.

mod allocate;
mod dwarf;
mod elf;
mod encode;
mod instruction;
mod listing;
mod machine;
mod place;
mod select;
mod text;
mod units;

pub use elf::undefined_symbol;

use listing::Listing;
use rhc_cmm::Program;

/// A relocatable object for a program that [`rhc_cmm::lower`] has lowered. It has a line table if any block
/// has a line, in which files are relative to `folder`.
pub fn object(program: &Program, folder: &str) -> Result<Vec<u8>, String> {
    let mut writer = elf::ObjectWriter::new();
    for_each_listing(program, |owner, listing| writer.add(owner, listing))?;
    writer.finish(folder).map_err(|fault| fault.to_string())
}

/// The same instructions and data, for the GNU assembler.
pub fn assembly(program: &Program) -> Result<String, String> {
    let mut writer = text::TextWriter::new();
    for_each_listing(program, |owner, listing| writer.add(owner, listing))?;
    Ok(writer.finish())
}

fn for_each_listing(
    program: &Program,
    mut add: impl FnMut(usize, &Listing) -> Result<(), String>,
) -> Result<(), String> {
    if program.uses_vectors() {
        return Err("the native code generator has no vector operations".into());
    }
    for (group, owner) in program.groups.iter().zip(units::owners(program)) {
        group.data.iter().try_for_each(|data| add(owner, &Listing::of_data(data)))?;
        group.procs.iter().try_for_each(|proc| add(owner, &Listing::of_proc(proc)?))?;
    }
    Ok(())
}
