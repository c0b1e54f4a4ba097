//! The programs of `tests/run` on the other back ends and targets. Where a tool is missing, its trials are skipped.

use crate::sandbox::{Sandbox, succeed};
use crate::{STRESS_BYTES, behaves, cmm, trial};
use libtest_mimic::{Failed, Trial};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const AARCH64: &str = "--target=aarch64-linux-gnu";

struct Way {
    name: &'static str,
    flags: &'static [&'static str],
    tools: &'static [&'static str],
    /// What runs a program, if it does not run by itself.
    emulator: &'static [&'static str],
    programs: Programs,
}

enum Programs {
    OneIn(usize),
    /// For a way with libraries of its own, where each imported module costs seconds.
    Named(&'static [&'static str]),
}

const FEW_IMPORTS: Programs = Programs::Named(&[
    "calling_convention",
    "kill_and_throw_to",
    "cheap_thunks",
    "double_show_read_edges",
    "primops",
    "refined_functions_passed_on",
]);

/// Between them, these use every part of the JavaScript runtime.
const IN_JAVASCRIPT: Programs = Programs::Named(&[
    "big_integer_arithmetic",
    "bracket_and_masking",
    "calling_convention",
    "cheap_thunks",
    "checksums_and_bits",
    "constant_space_loops",
    "deadlock_detection",
    "deep_recursion",
    "double_show_read_edges",
    "foreign_and_stable_pointers",
    "handle_buffering_and_seek",
    "integer_word_boundary",
    "kill_and_throw_to",
    "loop_detection",
    "refined_functions_passed_on",
    "stm_long_transactions",
    "stm_transactions",
    "timeout_resumes_thunk",
    "typeable_reflection_dynamic",
    "unboxed_primops",
    "unicode_character_census",
    "weak_pointers_and_finalizers",
]);

#[rustfmt::skip]
const WAYS: &[Way] = &[
    Way { name: "llvm", flags: &["-fllvm"], tools: &["opt", "llc"], emulator: &[], programs: Programs::OneIn(7) },
    Way { name: "llvm-19", flags: &["-fllvm", "-pgmlo", "opt-19", "-pgmlc", "llc-19"], tools: &["opt-19", "llc-19"], emulator: &[], programs: Programs::OneIn(29) },
    Way { name: "via-c", flags: &["-fvia-C"], tools: &["gcc"], emulator: &[], programs: Programs::OneIn(11) },
    Way { name: "unregisterised", flags: &["-unregisterised"], tools: &[], emulator: &[], programs: FEW_IMPORTS },
    Way {
        name: "aarch64", flags: &[AARCH64], tools: &["opt", "llc", "aarch64-linux-gnu-gcc", "qemu-aarch64"],
        emulator: &["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"], programs: FEW_IMPORTS,
    },
    Way { name: "javascript", flags: &["--target=javascript"], tools: &["node"], emulator: &[], programs: IN_JAVASCRIPT },
];

/// Skips a trial, and says why, unless all the programs are on PATH.
pub fn needing<'t>(tools: impl IntoIterator<Item = &'t str>, trial: Trial) -> Trial {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let missing = tools.into_iter().find(|tool| !std::env::split_paths(&path).any(|folder| folder.join(tool).exists()));
    match missing {
        Some(tool) => trial.with_kind(format!("needs {tool}")).with_ignored_flag(true),
        None => trial,
    }
}

pub fn trials(programs: &[PathBuf]) -> Vec<Trial> {
    let mut trials = Vec::new();
    for way in WAYS {
        let chosen: Vec<_> = match way.programs {
            Programs::OneIn(step) => programs.iter().step_by(step).cloned().collect(),
            Programs::Named(names) => {
                names.iter().map(|name| programs[0].with_file_name(format!("{name}.hs"))).collect()
            }
        };
        let mut own: Vec<_> = chosen.iter().map(|case| trial(way.name, case, "", |case| way.run(case))).collect();
        if let Programs::OneIn(_) = way.programs {
            let check = || cmm::agrees_with_c(&[way.flags, &["-c"]].concat(), "code.o");
            own.push(Trial::test(format!("{}::random_cmm", way.name), check));
        }
        if way.flags.contains(&AARCH64) && !has_rust_for_aarch64() {
            own = own.into_iter().map(|it| it.with_kind("needs Rust for AArch64").with_ignored_flag(true)).collect();
        }
        trials.extend(own.into_iter().map(|trial| needing(way.tools.iter().copied(), trial)));
    }
    trials.push(Trial::test("native::random_cmm", || cmm::agrees_with_c(&["-c"], "code.o")));
    trials.push(Trial::test("native::random_cmm_as_text", || cmm::agrees_with_c(&["-S"], "code.s")));
    trials
}

/// The folder of a cargo that has the target's standard library, if it is not the usual one.
fn cross_rust() -> PathBuf {
    std::env::var_os("RHC_TEST_CROSS_RUST").unwrap_or_default().into()
}

fn has_rust_for_aarch64() -> bool {
    let mut query = std::process::Command::new(cross_rust().join("rustc"));
    let folder = succeed(query.args(["--print", "target-libdir", "--target", "aarch64-unknown-linux-gnu"]));
    folder.is_ok_and(|folder| Path::new(String::from_utf8_lossy(&folder).trim()).is_dir())
}

fn build_runtime_once() -> Result<(), Failed> {
    static BUILT: OnceLock<Result<(), Failed>> = OnceLock::new();
    let build = || {
        let usual = std::env::var_os("PATH").unwrap_or_default();
        let path = std::env::join_paths([cross_rust()].into_iter().chain(std::env::split_paths(&usual)))?;
        succeed(Sandbox::empty()?.compiler().args(["--build-runtime", AARCH64]).env("PATH", path)).map(drop)
    };
    BUILT.get_or_init(build).clone()
}

impl Way {
    fn run(&self, case: &Path) -> Result<(), Failed> {
        if self.flags.contains(&AARCH64) {
            build_runtime_once()?;
        }
        let sandbox = Sandbox::holding(case)?;
        succeed(sandbox.compiler().args(["-v0", "-w", "-dlint", "-O"]).args(self.flags).args(case.file_name()))?;
        let program = Path::new(".").join(case.file_stem().unwrap_or_default());
        let line: Vec<_> = self.emulator.iter().map(Path::new).chain([program.as_path()]).collect();
        behaves(case, sandbox.command(line[0]).args(&line[1..]).env("RHC_GC_STRESS", STRESS_BYTES))
    }
}
