//! The mangler: finishes GCC's assembly for registerised C, so that it follows the ABI of the native back end.
//!
//! It puts each info table before its code, drops the stack frames that it can prove are not needed, and makes known
//! jumps direct. Whatever it does not recognise is an error.

mod chunks;
mod code;

use chunks::{Chunk, Kind, Line};
use rhc_abi::WORD;
use rustc_hash::FxHashMap;
use std::fmt::Write;

/// Takes the output of `gcc -S`, given [`crate::Form::c_flags`].
pub fn mangle(assembly: &str) -> Result<String, String> {
    let (mut tables, mut code, mut out) = (FxHashMap::default(), Vec::new(), String::new());
    let mut positions = FxHashMap::default();
    for Chunk { kind, header, lines } in chunks::parse(assembly)? {
        match kind {
            Kind::Table(name) => _ = tables.insert(name, table(name, &lines)?),
            // A jump table interrupts its function.
            Kind::Code(name) => {
                let position = *positions.entry(name).or_insert(code.len());
                code.extend((position == code.len()).then(|| (name, header, Vec::new())));
                code[position].2.extend(lines);
            }
            Kind::Data => [header].iter().chain(&lines).for_each(|line| _ = writeln!(out, "{line}")),
        }
    }
    for (name, header, mut lines) in code {
        code::improve(&mut lines).map_err(|fault| format!("{fault}, in `{name}`"))?;
        let mut table = tables.remove(name);
        for line in [&header].into_iter().chain(&lines) {
            out.extend(table.take_if(|_| *line == Line::Label(name)));
            _ = writeln!(out, "{line}");
        }
        if table.is_some() {
            return Err(format!("the section of `{name}` does not define it"));
        }
    }
    tables.into_keys().min().map_or(Ok(out), |name| Err(format!("the info table of `{name}` has no code")))
}

fn whole_words(bytes: &str) -> Option<usize> {
    bytes.parse::<usize>().ok().filter(|bytes| bytes % WORD == 0).map(|bytes| bytes / WORD)
}

/// The words of a table in reverse, with its reference made relative.
fn table(entry: &str, lines: &[Line]) -> Result<String, String> {
    let mut words = Vec::new();
    for line in lines {
        match *line {
            Line::Directive(".quad", word) if word.parse::<i128>().is_ok() => words.push(format!("\t.quad\t{word}\n")),
            Line::Directive(".quad", address) if words.len() == 1 => {
                words.push(format!("\t.long\t{address} - {entry}\n\t.long\t0\n"));
            }
            Line::Directive(".zero", bytes) if let Some(count @ 1..) = whole_words(bytes) => {
                // The first is kept apart, so that the second word of the table is still known.
                words.push("\t.quad\t0\n".to_owned());
                words.extend((count > 1).then(|| format!("\t.zero\t{}\n", (count - 1) * WORD)));
            }
            Line::Label(_) | Line::Directive(".align" | ".type" | ".size", _) => {}
            _ => return Err(format!("the info table of `{entry}` holds `{}`", line.to_string().trim())),
        }
    }
    Ok(["\t.p2align\t3\n".to_owned()].into_iter().chain(words.into_iter().rev()).collect())
}
