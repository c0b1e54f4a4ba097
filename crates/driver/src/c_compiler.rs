//! Runs the system's C compiler, with the headers of rhc and of the packages.

use crate::failure::{Attempt, Failure, Fallible};
use crate::flags::{Flags, ModuleFlags, Stop, Tool};
use crate::log::to_stderr;
use crate::target::Target;
use crate::{files, headers};
use std::ffi::OsString;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub const PROGRAM: &str = "cc";
pub const CXX_PROGRAM: &str = "c++";

/// The same as those of `ghcversion.h`.
pub const VERSION_MACROS: [&str; 4] = [
    "-D__GLASGOW_HASKELL__=906",
    "-D__GLASGOW_HASKELL_FULL_VERSION__=\"9.6.6\"",
    "-D__GLASGOW_HASKELL_PATCHLEVEL1__=6",
    "-DMIN_VERSION_GLASGOW_HASKELL(a,b,c,d)=((a)*100+(b)<906||(a)*100+(b)==906&&((c)<6||(c)==6&&(d)<=0))",
];

/// The C compiler's name for the language of a file with this suffix.
pub fn language(suffix: &str) -> Option<&'static str> {
    match suffix {
        "c" => Some("c"),
        "C" | "cc" | "cpp" | "cxx" | "c++" => Some("c++"),
        "s" => Some("assembler"),
        "S" => Some("assembler-with-cpp"),
        _ => None,
    }
}

/// The module's `-D`, `-U`, `-I` and `-optP`, and then the headers of installed packages and of rhc.
pub fn preprocessor_arguments(flags: &ModuleFlags) -> Fallible<Vec<OsString>> {
    let installed = flags.packages.needed(flags.packages.exposed().map(|package| package.id));
    let installed = installed.into_iter().filter(|package| !package.is_bundled());
    let folders = installed.flat_map(|package| package.folders("include-dirs"));
    let mut arguments: Vec<_> = flags.tools.cpp.arguments.iter().map(Into::into).collect();
    arguments.extend(folders.flat_map(|folder| ["-I".into(), folder.into()]));
    arguments.extend(["-isystem".into(), headers::publish()?.into()]);
    Ok(arguments)
}

/// The compiler as it is run on C source.
pub fn compiling(flags: &ModuleFlags) -> Fallible<Command> {
    compiling_with(&flags.tools.c, flags.target.c_compiler, flags)
}

fn compiling_with(tool: &Tool, usual: &str, flags: &ModuleFlags) -> Fallible<Command> {
    let mut command = tool.command(usual);
    command.args(preprocessor_arguments(flags)?).args(VERSION_MACROS);
    command.args(flags.packages.needed([]).iter().flat_map(|package| package.record.words("cc-options")));
    let level = if flags.level == rhc_optimise::Level::O2 { "-O2" } else { "-O" };
    command.args([level, "-fPIC", "-iquote", "."]).args(&tool.arguments);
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
    let package = match command.get_program().to_str() {
        Some("ar") => Some("binutils"),
        program => Target::all().find(|target| Some(target.c_compiler) == program).map(|target| target.c_package),
    };
    let advise = |failure: Failure| {
        package.iter().fold(failure, |it, name| {
            it.hint(format!("rhc needs a C compiler and its tools; in Debian, install `{name}`"))
        })
    };
    let output = command.output().or_cannot("run", command.get_program()).map_err(advise)?;
    if output.status.success() {
        return Ok(output);
    }
    Err(Failure::new(format!("{refusal}\n{}", String::from_utf8_lossy(&output.stderr).trim_end())))
}

/// Like `run`, but passes on the tool's warnings.
pub fn run_aloud(command: &mut Command, refusal: &str) -> Fallible<()> {
    run(command, refusal).map(|output| to_stderr(&String::from_utf8_lossy(&output.stderr)))
}

/// Where the file that is made of `source` goes, unless `-o` says.
pub fn product_of(source: &Path, stop: Stop, flags: &Flags) -> PathBuf {
    let is_name = |part: &std::path::Component| matches!(part, std::path::Component::Normal(_));
    let within = |folder: &PathBuf| folder.join(source.components().filter(is_name).collect::<PathBuf>());
    match stop {
        Stop::Preprocessed => source.with_extension("i"),
        Stop::C => source.with_extension("hc"),
        Stop::Assembly => source.with_extension("s"),
        Stop::Object => {
            flags.objects.folder.as_ref().map_or(source.to_owned(), within).with_extension(&flags.objects.suffix)
        }
    }
}

/// The file that runs for a program's name.
pub fn on_path(program: &str) -> Option<std::fs::Metadata> {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&folders).find_map(|folder| folder.join(program).metadata().ok())
}

/// Compiles a C, C++ or assembly file, and gives the file that it made.
pub fn compile_file(source: &Path, output: Option<&Path>, stop: Stop, flags: &Flags) -> Fallible<PathBuf> {
    if stop == Stop::C {
        return Err(Failure::new(format!("`-C` makes C of Haskell, and `{}` is not that", source.display())));
    }
    let (product, tools) =
        (output.map_or_else(|| product_of(source, stop, flags), Path::to_owned), &flags.module.tools);
    let language = language(flags.suffix_of(source)).unwrap_or("c");
    let mut command = match language {
        "c" => compiling(&flags.module)?,
        "c++" => compiling_with(&tools.cxx, CXX_PROGRAM, &flags.module)?,
        _ => compiling_with(&tools.assembler, flags.module.target.c_compiler, &flags.module)?,
    };
    command.args(flags.stub_folder.iter().flat_map(|folder| [Path::new("-I"), folder]));
    let made = files::made_by(&product, |temporary| {
        command
            .args([stop.flag(), "-x", language])
            .arg(files::as_operand(source))
            .arg("-o")
            .arg(files::as_operand(temporary));
        run_aloud(&mut command, &format!("the C compiler refused `{}`", source.display()))
    })?;
    files::write(&product, &made).map(|()| product)
}
