//! Knows which files are sources: those that this process reads, and those whose names say so.

use crate::failure::{Failure, Fallible};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Process-wide, so that no path to a write can forget to ask.
static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

#[rustfmt::skip]
const SUFFIXES: &[&str] = &[
    "hs", "lhs", "hs-boot", "lhs-boot", "hsc", "chs", "x", "y", "cabal", "cmm", "c", "h", "C", "cc", "cpp", "cxx", "c++", "hpp", "S",
];

fn inputs() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on, nothing is written in the place of this file.
pub fn protect(path: &Path) {
    let path = path.canonicalize();
    inputs().extend(path);
}

pub(super) fn refuse_input(output: &Path) -> Fallible<()> {
    refuse_if(output.canonicalize().is_ok_and(|output| inputs().contains(&output)), output)
}

pub(super) fn refuse_name(output: &Path) -> Fallible<()> {
    let is_named_so = output.extension().is_some_and(|suffix| SUFFIXES.iter().any(|known| suffix == *known));
    // A program may be called `main.x`.
    let is_text = |bytes: Vec<u8>| !bytes.is_empty() && !bytes.contains(&0);
    refuse_if(is_named_so && output.is_file() && std::fs::read(output).is_ok_and(is_text), output)
}

/// What `write` would refuse, for a caller that has much to do before it writes.
pub fn refuse(output: &Path) -> Fallible<()> {
    refuse_name(output).and_then(|()| refuse_input(output))
}

fn refuse_if(is_source: bool, output: &Path) -> Fallible<()> {
    match is_source {
        true => Err(Failure::new(format!("an output would overwrite the source `{}`", output.display()))),
        false => Ok(()),
    }
}
