//! Runs the compiler on the cases in the repository's `tests/` and `examples/`. `tests/README.md` describes them.

mod backends;
mod cmm;
mod edits;
mod integers;
mod page;
mod prompt;
mod random;
mod sandbox;
mod walkthrough;

use libtest_mimic::{Arguments, Failed, Trial};
use sandbox::{Sandbox, compare, succeed};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// How often a stressed program collects, in bytes of allocation.
const STRESS_BYTES: &str = "20000";

/// A comment that starts so says why a program does something else under `--run`, as it does under GHC's.
const NOT_INTERPRETED: &str = "-- Not interpreted:";

fn main() -> std::process::ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("the package is in the workspace");
    let mut trials = Vec::new();
    trials.extend(cases(&root.join("tests/warn"), is_haskell).iter().map(|case| trial("warn", case, "", warn)));
    for (group, folder) in [("run", "tests/run"), ("examples", "examples")] {
        for case in cases(&root.join(folder), is_haskell) {
            trials.extend(["-O0", "-O2"].map(|level| trial(group, &case, level, move |case| run(case, level))));
            if fs::read(&case).is_ok_and(|text| !String::from_utf8_lossy(&text).contains(NOT_INTERPRETED)) {
                trials.push(trial(group, &case, "-interpreted", interpret));
            }
        }
    }
    trials.extend(cases(&root.join("tests/reject"), is_haskell).iter().map(|case| trial("reject", case, "", reject)));
    for case in cases(&root.join("tests/driver"), Path::is_dir) {
        let tools = fs::read_to_string(case.join("needs")).unwrap_or_default();
        trials.push(backends::needing(tools.split_whitespace(), trial("driver", &case, "", scenario)));
    }
    let scripts = cases(&root.join("tests/prompt"), |path| path.extension().is_some_and(|suffix| suffix == "script"));
    trials.extend(scripts.iter().map(|case| trial("prompt", case, "", prompt::script)));
    trials.push(Trial::test("prompt::terminal", prompt::terminal));
    trials.push(backends::needing(["chromium"], trial("javascript", &root.join("examples/page"), "", page::runs)));
    trials.extend(backends::trials(&cases(&root.join("tests/run"), is_haskell)));
    for (group, flags, suffix) in [
        ("typecheck", ["-fno-code", "-ddump-tc"], "tc"),
        ("desugar", ["-O0", "-ddump-ds"], "ds"),
        ("optimise", ["-O2", "-ddump-simpl"], "simpl"),
        ("bytecode", ["-fbyte-code", "-ddump-bcos"], "bcos"),
    ] {
        let cases = cases(&root.join("tests").join(group), is_haskell);
        trials.extend(cases.iter().map(|case| trial(group, case, "", move |case| dump(case, flags, suffix))));
    }
    let seeds = std::env::var("RHC_SEEDS").map_or(8, |count| count.parse().expect("RHC_SEEDS is a number"));
    trials.extend((1..=seeds).map(|seed| Trial::test(format!("random::{seed}"), move || agree(seed))));
    trials.push(trial("warn", &root.join("libraries"), "", libraries_are_clean));
    trials.push(trial("docs", &root.join("docs/architecture.md"), "", walkthrough::is_true));
    trials.push(Trial::test("random::integers", integers_agree));
    for (seed, level) in [(1, "-O0"), (2, "-O"), (3, "-O2")] {
        trials.push(Trial::test(format!("random::edits{level}"), move || edits::incremental_equals_clean(seed, level)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trial(
    group: &str,
    case: &Path,
    variant: &str,
    check: impl Fn(&Path) -> Result<(), Failed> + Send + 'static,
) -> Trial {
    let (name, case) =
        (format!("{group}::{}{variant}", case.file_stem().unwrap_or_default().display()), case.to_owned());
    Trial::test(name, move || check(&case))
}

fn is_haskell(path: &Path) -> bool {
    path.extension().is_some_and(|suffix| suffix == "hs" || suffix == "lhs")
}

fn cases(folder: &Path, is_case: fn(&Path) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|error| panic!("cannot list {}: {error}", folder.display()));
    let mut cases: Vec<_> = entries.map(|entry| entry.unwrap().path()).filter(|path| is_case(path)).collect();
    cases.sort();
    assert!(!cases.is_empty(), "{} has no cases", folder.display());
    cases
}

/// Compiles a program with the lints on, and runs it normally and then with frequent collections.
fn run(case: &Path, level: &str) -> Result<(), Failed> {
    let (sandbox, program) = (Sandbox::holding(case)?, case.file_stem().unwrap_or_default());
    succeed(sandbox.compiler().args(["-v0", "-w", "-dlint", level]).args(case.file_name()))?;
    let command = || sandbox.command(Path::new(".").join(program));
    behaves(case, &mut command())?;
    behaves(case, command().env("RHC_GC_STRESS", STRESS_BYTES))
}

/// Runs a program as bytecode, with the lints on and with frequent collections.
fn interpret(case: &Path) -> Result<(), Failed> {
    let (sandbox, name) = (Sandbox::holding(case)?, case.file_stem().unwrap_or_default().display());
    let mut command = sandbox.compiler();
    command.args(["-w", "-dlint", &format!("--program-name={name}"), "--run"]).args(case.file_name());
    behaves(case, command.env("RHC_GC_STRESS", STRESS_BYTES))
}

/// Checks a program's status and output.
fn behaves(case: &Path, command: &mut Command) -> Result<(), Failed> {
    let sibling = |suffix| Some(case.with_extension(suffix)).filter(|path| path.exists());
    let status = sibling("exit").map_or(Ok("0".to_owned()), fs::read_to_string)?;
    let input = sibling("stdin").map_or(Ok(Vec::new()), fs::read)?;
    // A pipe, as when the expected output was recorded. A program need not read all of it.
    let (reader, mut writer) = std::io::pipe()?;
    std::thread::spawn(move || std::io::Write::write_all(&mut writer, &input));
    let ran = command.stdin(reader).output()?;
    if ran.status.code() != Some(status.trim().parse()?) {
        return Err(format!("{}, from {command:?}:\n{}", ran.status, String::from_utf8_lossy(&ran.stderr)).into());
    }
    compare(&case.with_extension("stdout"), &ran.stdout)?;
    sibling("stderr").map_or(Ok(()), |expected| compare(&expected, &ran.stderr))
}

/// Checks the line and code of the first error against GHC's, and the whole text against ours.
fn reject(case: &Path) -> Result<(), Failed> {
    let refused =
        Sandbox::holding(case)?.compiler().args(["-v0", "-w", "-fno-code"]).args(case.file_name()).output()?;
    let text = String::from_utf8(refused.stderr)?;
    let expected = fs::read_to_string(case.with_extension("error"))?;
    let (line, code) = expected.trim().split_once(' ').ok_or("the .error file is not `LINE CODE`")?;
    let first = text.lines().next().unwrap_or_default();
    if refused.status.code() != Some(1) || first.split(':').nth(1) != Some(line) || code != "-" && !first.contains(code)
    {
        return Err(format!("expected status 1 and {code} on line {line}, but got {}:\n{text}", refused.status).into());
    }
    compare(&case.with_extension("stderr"), text.as_bytes())
}

/// Checks the line and flag of each warning against GHC's, and the whole text against ours.
fn warn(case: &Path) -> Result<(), Failed> {
    let built =
        Sandbox::holding(case)?.compiler().args(["-v0", "-Wall", "-fno-code"]).args(case.file_name()).output()?;
    let text = String::from_utf8(built.stderr)?;
    let summary = |line: &str| {
        let flag = line.split_once(": warning:")?.1.split(['[', ']']).find(|part| part.starts_with("-W"))?;
        Some(format!("{} {flag}", line.split(':').nth(1)?))
    };
    let expected = fs::read_to_string(case.with_extension("warnings"))?;
    let found: BTreeSet<_> = text.lines().filter_map(summary).collect();
    if !built.status.success() || found != expected.lines().map(str::to_owned).collect() {
        return Err(format!("expected these warnings:\n{expected}but got {}:\n{text}", built.status).into());
    }
    compare(&case.with_extension("stderr"), text.as_bytes())
}

/// Every library module is type-checked under `-Wall -Werror`.
fn libraries_are_clean(libraries: &Path) -> Result<(), Failed> {
    let mut text = String::from("module All () where\n");
    for entry in walkdir::WalkDir::new(libraries) {
        let path = entry?.into_path();
        if is_haskell(&path) {
            let module: PathBuf = path.strip_prefix(libraries)?.iter().skip(1).collect();
            text += &format!("import {} ()\n", module.with_extension("").to_string_lossy().replace('/', "."));
        }
    }
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("All.hs"), text)?;
    let sandbox = Sandbox::holding(folder.path())?;
    let mut compiler = sandbox.compiler();
    compiler.env("RHC_LIBRARY_FLAGS", "-Wall -Werror -fkeep-going").args(["-v0", "-w", "-fno-code", "All.hs"]);
    let built = compiler.output()?;
    if built.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&built.stderr).into()) }
}

fn dump(case: &Path, flags: [&str; 2], suffix: &str) -> Result<(), Failed> {
    let sandbox = Sandbox::holding(case)?;
    compare(
        &case.with_extension(suffix),
        &succeed(sandbox.compiler().args(["-v0", "-w", "-dlint"]).args(flags).args(case.file_name()))?,
    )
}

/// A random program prints the same with and without optimisation, and interpreted.
fn agree(seed: u64) -> Result<(), Failed> {
    const FUNCTIONS: usize = 40;
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("Main.hs"), random::program(seed, FUNCTIONS))?;
    let sandbox = Sandbox::holding(folder.path())?;
    let [plain, optimised] = ["-O0", "-O2"].map(|level| {
        succeed(sandbox.compiler().args(["-v0", "-w", "-dlint", level, "Main.hs"]))?;
        Ok::<_, Failed>(sandbox.command("./Main").env("RHC_GC_STRESS", STRESS_BYTES).output()?.stdout)
    });
    let (plain, optimised) = (String::from_utf8(plain?)?, String::from_utf8(optimised?)?);
    assert_eq!(plain.lines().count(), FUNCTIONS * random::CALLS);
    assert_eq!(plain, optimised);
    let mut script = sandbox.compiler();
    let interpreted = script.args(["-w", "-dlint", "--run", "Main.hs"]).env("RHC_GC_STRESS", STRESS_BYTES).output()?;
    assert_eq!(plain, String::from_utf8(interpreted.stdout)?);
    Ok(())
}

fn integers_agree() -> Result<(), Failed> {
    let folder = tempfile::tempdir()?;
    let (input, output) = integers::cases(1, 400);
    for (name, text) in [("Main.hs", integers::PROGRAM), ("Main.stdin", &input), ("Main.stdout", &output)] {
        fs::write(folder.path().join(name), text)?;
    }
    run(&folder.path().join("Main.hs"), "-O2")
}

fn scenario(case: &Path) -> Result<(), Failed> {
    compare(&case.join("stdout"), &succeed(Sandbox::holding(case)?.command("bash").args(["-eu", "run.sh"]))?)
}
