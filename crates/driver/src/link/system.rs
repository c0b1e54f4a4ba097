//! Asks the C compiler, once, what it would tell the linker.

use crate::cache::Cache;
use crate::failure::{Attempt, Failure, Fallible};
use crate::{c_compiler, files};
use std::os::unix::fs::MetadataExt;
use std::process::Command;

/// Placeholders in the answer.
pub const INPUTS: &str = "rhc-inputs.o";
pub const OUTPUT: &str = "rhc-output";

/// The linker's arguments for a C program: start files, library folders and the dynamic loader.
pub fn arguments(program: &str, for_compiler: &[String], cache: &Cache) -> Fallible<Vec<String>> {
    let compiler = c_compiler::on_path(program).map(|file| (file.dev(), file.ino(), file.ctime()));
    let identity = (compiler, std::env::var_os("LIBRARY_PATH"), for_compiler);
    let file = cache.folder.join(format!("link-{:032x}", rhc_iface::fingerprint(format!("{identity:?}").as_bytes())));
    let is_usable = |line: &String| line.ends_with('\n') && line.contains(INPUTS);
    let line = match std::fs::read_to_string(&file).ok().filter(is_usable) {
        Some(line) => line,
        None => {
            let line = ask_c_compiler(program, for_compiler)?;
            files::write(&file, line.as_bytes())?;
            line
        }
    };
    let words = shlex::split(&line).ok_or("its quotes are not balanced").or_cannot("understand", &file)?;
    Ok(words.into_iter().skip(1).filter(|word| word != "--build-id" && word != "-fno-lto").collect())
}

fn ask_c_compiler(program: &str, arguments: &[String]) -> Fallible<String> {
    let mut command = Command::new(program);
    command.args(["-###", "-fno-lto", "-o", OUTPUT, &format!("-Wl,{INPUTS}")]).args(arguments).arg("-lm");
    let output = c_compiler::run(&mut command, "the C compiler refused the flags for linking")?;
    let answer = String::from_utf8_lossy(&output.stderr);
    let line = answer.lines().rfind(|line| line.starts_with(' ') && line.contains(INPUTS));
    line.map(|line| format!("{line}\n"))
        .ok_or_else(|| Failure::new(format!("`{program} -###` names no linker:\n{answer}")))
}
