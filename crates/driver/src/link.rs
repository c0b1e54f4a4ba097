//! Links a program in this process. The C compiler is only asked, once, what it would tell the linker.

use crate::cache::Cache;
use crate::failure::{Attempt, Failure, Fallible};
use crate::files;
use crate::flags::{Dump, Flags};
use crate::log::{to_stderr, to_stdout};
use rhc_span::Module;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// Placeholders in the C compiler's answer.
const INPUTS: &str = "rhc-inputs.o";
const OUTPUT: &str = "rhc-output";

pub fn c_compiler() -> &'static str {
    "cc"
}

pub fn output_of(command: &mut Command) -> Fallible<Output> {
    let output = command.output().or_cannot("run", command.get_program());
    output.map_err(|failure| failure.hint("rhc needs a C compiler for the system's C library and preprocessor"))
}

pub fn link(executable: &Path, inputs: &[PathBuf], main: Module, flags: &Flags, cache: &Cache) -> Fallible<()> {
    let start = std::time::Instant::now();
    let template = system_arguments(cache)?;
    files::replace(executable, 0o777, |temporary| {
        let mut arguments = vec!["ld".to_owned(), "--gc-sections".into(), "--strip-debug".into()];
        arguments
            .push(format!("--defsym=rhc_main_closure={}", rhc_cmm::Label::closure(rhc_desugar::entry_point(main))));
        for argument in template {
            match argument.as_str() {
                OUTPUT => arguments.push(path_argument(temporary)?),
                INPUTS => {
                    arguments.extend(inputs.iter().map(|input| path_argument(input)).collect::<Fallible<Vec<_>>>()?);
                    arguments.extend_from_slice(&flags.linker_arguments);
                }
                _ => arguments.push(argument),
            }
        }
        if flags.verbosity >= 2 {
            to_stderr(&(shlex::try_join(arguments.iter().map(String::as_str)).unwrap_or_default() + "\n"));
        }
        run_linker(&arguments).map_err(|error| error.to_string()).or_cannot("link", executable)
    })?;
    if flags.module.dumps.contains(&Dump::Timings) {
        to_stdout(&format!("Link [{main}]: time={:.3}\n", start.elapsed().as_secs_f64() * 1000.0));
    }
    Ok(())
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
fn system_arguments(cache: &Cache) -> Fallible<Vec<String>> {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let compiler = std::env::split_paths(&folders).find_map(|folder| folder.join(c_compiler()).metadata().ok());
    let identity = (compiler.map(|file| (file.dev(), file.ino(), file.ctime())), std::env::var_os("LIBRARY_PATH"));
    let file = cache.folder.join(format!("link-{:032x}", rhc_iface::fingerprint(format!("{identity:?}").as_bytes())));
    let is_usable = |line: &String| line.ends_with('\n') && line.contains(INPUTS);
    let line = match std::fs::read_to_string(&file).ok().filter(is_usable) {
        Some(line) => line,
        None => {
            let line = ask_c_compiler()?;
            files::write(&file, line.as_bytes())?;
            line
        }
    };
    let words = shlex::split(&line).ok_or("its quotes are not balanced").or_cannot("understand", &file)?;
    Ok(words.into_iter().skip(1).filter(|word| word != "--build-id" && word != "-fno-lto").collect())
}

fn ask_c_compiler() -> Fallible<String> {
    let mut command = Command::new(c_compiler());
    let output = output_of(command.args(["-###", "-fno-lto", "-o", OUTPUT, &format!("-Wl,{INPUTS}"), "-lm"]))?;
    let answer = String::from_utf8_lossy(&output.stderr);
    let line = answer.lines().rfind(|line| line.starts_with(' ') && line.contains(INPUTS));
    line.map(|line| format!("{line}\n")).ok_or_else(|| Failure::new(format!("`cc -###` names no linker:\n{answer}")))
}
