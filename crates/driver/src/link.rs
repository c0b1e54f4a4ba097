//! Links a program or a library. The linker runs in this process; the C compiler is only asked, once, what it would
//! tell it.

use crate::c_compiler;
use crate::cache::Cache;
use crate::failure::{Attempt, Failure, Fallible};
use crate::files;
use crate::flags::{Dump, Flags, Linked};
use crate::log::{to_stderr, to_stdout};
use rhc_span::Module;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Placeholders in the C compiler's answer.
const INPUTS: &str = "rhc-inputs.o";
const OUTPUT: &str = "rhc-output";

pub fn entry_symbol(main: Module) -> String {
    rhc_cmm::Label::closure(rhc_desugar::entry_point(main)).to_string()
}

/// The last of `inputs` is the runtime's archive.
pub fn link(output: &Path, inputs: &[PathBuf], flags: &Flags, cache: &Cache) -> Fallible<()> {
    let start = std::time::Instant::now();
    match flags.link.product {
        Linked::StaticLibrary => archive(output, inputs)?,
        Linked::Program | Linked::SharedLibrary => files::replace(output, 0o777, |temporary| {
            let arguments = linker_arguments(temporary, inputs, flags, cache)?;
            if flags.verbosity >= 2 {
                to_stderr(&(shlex::try_join(arguments.iter().map(String::as_str)).unwrap_or_default() + "\n"));
            }
            run_linker(&arguments).map_err(|error| error.to_string()).or_cannot("link", output)
        })?,
    }
    if flags.module.dumps.contains(&Dump::Timings) {
        to_stdout(&format!("Link [{}]: time={:.3}\n", flags.main(), start.elapsed().as_secs_f64() * 1000.0));
    }
    Ok(())
}

fn linker_arguments(output: &Path, inputs: &[PathBuf], flags: &Flags, cache: &Cache) -> Fallible<Vec<String>> {
    let mut arguments = vec!["ld".to_owned(), "--gc-sections".into(), "--strip-debug".into()];
    if flags.link.starts_in_haskell() {
        arguments.push(format!("--defsym=rhc_main_closure={}", entry_symbol(flags.main())));
    }
    let mut for_compiler = flags.link.compiler_arguments.clone();
    if flags.link.product == Linked::SharedLibrary {
        // Haskell code reaches Haskell symbols by their distance, so none may be taken from another library.
        for_compiler.extend(["-shared".into(), "-Wl,-Bsymbolic".into()]);
        arguments.push(format!("--version-script={}", path_argument(&hiding_script(cache)?)?));
    }
    for argument in system_arguments(&for_compiler, cache)? {
        match argument.as_str() {
            OUTPUT => arguments.push(path_argument(output)?),
            INPUTS => {
                arguments.extend(inputs.iter().map(|input| path_argument(input)).collect::<Fallible<Vec<_>>>()?);
                arguments.extend_from_slice(&flags.link.libraries);
            }
            _ => arguments.push(argument),
        }
    }
    Ok(arguments)
}

/// A script that keeps the Haskell libraries' symbols inside a shared library, so that the unused ones are dropped.
fn hiding_script(cache: &Cache) -> Fallible<PathBuf> {
    // This is the only character of a package's name that symbols encode.
    let units = crate::libraries::PACKAGES.map(|(name, _)| name.replace('-', "zm"));
    let patterns = |unit| ["closure", "info", "direct", "bytes", "srt"].map(|part| format!("{unit}_*_*_{part}; "));
    let script = format!("{{ local: {}}};\n", units.iter().flat_map(patterns).collect::<String>());
    let path = cache.folder.join("hidden-symbols");
    files::update(&path, script.as_bytes()).map(|()| path)
}

fn archive(output: &Path, inputs: &[PathBuf]) -> Fallible<()> {
    let (runtime, objects) = inputs.split_last().expect("the runtime is always linked");
    if let Some(other) = objects.iter().find(|path| path.extension().is_some_and(|end| end == "a" || end == "so")) {
        let failure = Failure::new(format!("a static library cannot hold the library `{}`", other.display()));
        return Err(failure.hint("name it when linking the program that uses this one"));
    }
    files::replace(output, 0o666, |temporary| {
        std::fs::copy(runtime, temporary).or_cannot("write", output)?;
        // Unlike `r`, `q` keeps members whose names are the same, as those of Data.List and GHC.List are.
        let mut command = Command::new("ar");
        command.arg("qcD").arg(files::as_operand(temporary)).args(objects.iter().map(|path| files::as_operand(path)));
        c_compiler::run(&mut command, &format!("cannot make the archive `{}`", output.display())).map(drop)
    })
}

fn run_linker(arguments: &[String]) -> libwild::error::Result {
    let mut parsed = libwild::Args::new(|| arguments.iter())?;
    parsed.parse(|| arguments.iter())?;
    libwild::run(parsed)
}

/// An absolute path cannot be taken for a flag or a response file.
fn path_argument(path: &Path) -> Fallible<String> {
    let absolute = std::path::absolute(path).or_cannot("find", path)?;
    absolute.into_os_string().into_string().map_err(|_| "the path is not valid UTF-8").or_cannot("link", path)
}

/// The linker's arguments for a C program: start files, library folders and the dynamic loader.
fn system_arguments(for_compiler: &[String], cache: &Cache) -> Fallible<Vec<String>> {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let compiler = std::env::split_paths(&folders).find_map(|folder| folder.join(c_compiler::PROGRAM).metadata().ok());
    let compiler = compiler.map(|file| (file.dev(), file.ino(), file.ctime()));
    let identity = (compiler, std::env::var_os("LIBRARY_PATH"), for_compiler);
    let file = cache.folder.join(format!("link-{:032x}", rhc_iface::fingerprint(format!("{identity:?}").as_bytes())));
    let is_usable = |line: &String| line.ends_with('\n') && line.contains(INPUTS);
    let line = match std::fs::read_to_string(&file).ok().filter(is_usable) {
        Some(line) => line,
        None => {
            let line = ask_c_compiler(for_compiler)?;
            files::write(&file, line.as_bytes())?;
            line
        }
    };
    let words = shlex::split(&line).ok_or("its quotes are not balanced").or_cannot("understand", &file)?;
    Ok(words.into_iter().skip(1).filter(|word| word != "--build-id" && word != "-fno-lto").collect())
}

fn ask_c_compiler(arguments: &[String]) -> Fallible<String> {
    let mut command = Command::new(c_compiler::PROGRAM);
    command.args(["-###", "-fno-lto", "-o", OUTPUT, &format!("-Wl,{INPUTS}")]).args(arguments).arg("-lm");
    let output = c_compiler::run(&mut command, "the C compiler refused the flags for linking")?;
    let answer = String::from_utf8_lossy(&output.stderr);
    let line = answer.lines().rfind(|line| line.starts_with(' ') && line.contains(INPUTS));
    line.map(|line| format!("{line}\n")).ok_or_else(|| Failure::new(format!("`cc -###` names no linker:\n{answer}")))
}
