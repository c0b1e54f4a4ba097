//! Finds and runs LLVM's `opt` and `llc`.

use super::Emitter;
use crate::c_compiler;
use crate::failure::{Failure, Fallible};
use crate::flags::{Intermediate, Tool, Tools};
use rhc_optimise::Level;
use std::collections::BTreeMap;
use std::process::Command;
use std::sync::{Mutex, PoisonError};

/// The first that has opaque pointers, and a bound for the search of names such as `opt-19`.
const OLDEST: u32 = 14;
const NEWEST: u32 = 30;

/// The program that a flag names, or else the one on PATH with the plain name or the highest number.
fn find(tool: &Tool, usual: &str) -> Fallible<String> {
    let mut names = [usual.into()].into_iter().chain((OLDEST..=NEWEST).rev().map(|number| format!("{usual}-{number}")));
    tool.program.clone().or_else(|| names.find(|name| c_compiler::on_path(name).is_some())).ok_or_else(|| {
        Failure::new(format!("cannot find LLVM's `{usual}`")).hint(format!(
            "install LLVM {OLDEST} or later (in Debian, the package `llvm`), or use `-pgmlo` and `-pgmlc`"
        ))
    })
}

pub fn is_installed(tools: &Tools) -> bool {
    find(&tools.llvm_optimiser, "opt").is_ok() && find(&tools.llvm_compiler, "llc").is_ok()
}

/// The major and minor version. Each program is asked once.
fn version_of(program: &str) -> Fallible<(u32, u32)> {
    static KNOWN: Mutex<BTreeMap<String, (u32, u32)>> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&version) = known.get(program) {
        return Ok(version);
    }
    let output = c_compiler::run(Command::new(program).arg("--version"), &format!("`{program}` gives no version"))?;
    let answer = String::from_utf8_lossy(&output.stdout);
    let mut numbers =
        answer.split_once("LLVM version ").into_iter().flat_map(|(_, rest)| rest.split('.').map(str::parse));
    match (numbers.next(), numbers.next()) {
        (Some(Ok(major @ OLDEST..)), Some(Ok(minor))) => Ok(*known.entry(program.into()).or_insert((major, minor))),
        _ => Err(Failure::new(format!("`{program}` is not from LLVM {OLDEST} or later"))),
    }
}

/// As `__GLASGOW_HASKELL_LLVM__` gives it.
pub fn version(tools: &Tools) -> Fallible<u32> {
    version_of(&find(&tools.llvm_compiler, "llc")?).map(|(major, minor)| major * 100 + minor)
}

fn command(tool: &Tool, usual: &str, arguments: &[&str]) -> Fallible<Command> {
    let program = find(tool, usual)?;
    let mut command = Command::new(&program);
    command.args((version_of(&program)?.0 == OLDEST).then_some("-opaque-pointers"));
    command.args(arguments).args(&tool.arguments);
    Ok(command)
}

impl Emitter<'_, '_> {
    pub(super) fn llvm(&mut self, ir: &str) -> Fallible<Vec<u8>> {
        let (tools, level) = (&self.log.flags.tools, self.log.flags.level);
        // Without optimisation, `llc` does not make jumps of tail calls.
        let (passes, effort) = match (level, version_of(&find(&tools.llvm_optimiser, "opt")?)?.0) {
            (Level::O0, _) => ("-passes=mem2reg", "-O1"),
            // This stops before the analysis of loops' accesses, which in LLVM 14 crashes on opaque pointers.
            (_, OLDEST) => ("-passes=thinlto-pre-link<O2>", "-O2"),
            _ => ("-passes=default<O2>", "-O2"),
        };
        let optimised = self.through(command(&tools.llvm_optimiser, "opt", &[passes, "-S"])?, ir)?;
        let compile = |this: &Self, sort| {
            let arguments = [effort, "-relocation-model=pic", "-function-sections", "-data-sections", sort];
            this.through(command(&tools.llvm_compiler, "llc", &arguments)?, &String::from_utf8_lossy(&optimised))
        };
        self.offer(
            Intermediate::Assembly,
            |this| Ok(String::from_utf8_lossy(&compile(this, "-filetype=asm")?).into()),
        )?;
        compile(self, "-filetype=obj")
    }
}
