//! Runs the system's C compiler, with the headers that rhc supplies.

use crate::failure::{Attempt, Failure, Fallible};
use crate::flags::{Flags, ModuleFlags};
use crate::log::to_stderr;
use crate::{cache, files};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub const PROGRAM: &str = "cc";

const HEADERS: [(&str, &str); 3] = [
    ("HsFFI.h", include_str!("include/HsFFI.h")),
    ("MachDeps.h", include_str!("include/MachDeps.h")),
    ("ghcconfig.h", include_str!("include/ghcconfig.h")),
];

/// The folder of `HsFFI.h` and the rest. Its name depends only on their text.
pub fn include_folder() -> Fallible<PathBuf> {
    let identity = rhc_iface::fingerprint(HEADERS.map(|(_, text)| text).concat().as_bytes()) as u32;
    let folder = cache::root()?.join(format!("include-{identity:08x}"));
    HEADERS.iter().try_for_each(|(name, text)| files::update(&folder.join(name), text.as_bytes()))?;
    Ok(folder)
}

/// The module's `-D`, `-U`, `-I` and `-optP`, and then rhc's own headers.
pub fn preprocessor_arguments(flags: &ModuleFlags) -> Fallible<Vec<std::ffi::OsString>> {
    Ok(flags.cpp_arguments.iter().map(Into::into).chain(["-isystem".into(), include_folder()?.into()]).collect())
}

/// The compiler as it is run on C source.
pub fn compiling(flags: &ModuleFlags) -> Fallible<Command> {
    let mut command = Command::new(PROGRAM);
    command.args(preprocessor_arguments(flags)?);
    let level = if flags.level == rhc_optimise::Level::O2 { "-O2" } else { "-O" };
    command.args([level, "-fPIC", "-D__GLASGOW_HASKELL__=906", "-iquote", "."]).args(&flags.c_arguments);
    Ok(command)
}

pub fn feed(command: &mut Command, text: &str) -> Fallible<()> {
    let input = tempfile::tempfile().and_then(|mut input| {
        input.write_all(text.as_bytes())?;
        input.rewind().map(|()| input)
    });
    command.stdin(input.or_cannot("make a temporary file for", PROGRAM)?);
    Ok(())
}

/// Runs a tool. If it fails, the failure has what it said and then `refusal`.
pub fn run(command: &mut Command, refusal: &str) -> Fallible<Output> {
    let output = command.output().or_cannot("run", command.get_program());
    let output = output.map_err(|failure| failure.hint("rhc needs the system's C compiler and its tools"))?;
    if output.status.success() {
        return Ok(output);
    }
    Err(Failure::new(format!("{refusal}\n{}", String::from_utf8_lossy(&output.stderr).trim_end())))
}

/// Compiles a C or assembly file, and gives its object.
pub fn compile_file(source: &Path, output: Option<&Path>, flags: &Flags) -> Fallible<PathBuf> {
    let is_name = |part: &std::path::Component| matches!(part, std::path::Component::Normal(_));
    let within = |folder: &PathBuf| folder.join(source.components().filter(is_name).collect::<PathBuf>());
    let beside = flags.objects.folder.as_ref().map_or(source.to_owned(), within);
    let object = output.map_or(beside.with_extension(&flags.objects.suffix), Path::to_owned);
    let mut command = compiling(&flags.module)?;
    command.args(flags.stub_folder.iter().flat_map(|folder| [Path::new("-I"), folder]));
    std::fs::create_dir_all(files::folder_of(&object)).or_cannot("create the folder of", &object)?;
    files::replace(&object, 0o666, |temporary| {
        command.arg("-c").arg(files::as_operand(source)).arg("-o").arg(files::as_operand(temporary));
        let output = run(&mut command, &format!("the C compiler refused `{}`", source.display()))?;
        to_stderr(&String::from_utf8_lossy(&output.stderr));
        Ok(())
    })?;
    Ok(object)
}
