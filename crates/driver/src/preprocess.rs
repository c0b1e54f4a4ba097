//! The phases before the compiler proper: unlit, the C preprocessor and the user's own. A file's suffix says where it joins.

use crate::failure::{Attempt, Failure, Fallible};
use crate::flags::{Flags, ModuleFlags, Tool};
use crate::render::render;
use crate::{c_compiler, text};
use rhc_span::Diagnostic;
use rhc_syntax::{Extension, FileOption, Source};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

/// In this mode the preprocessor leaves primes, `//` and spacing alone.
const CPP_MODE: [&str; 5] = ["-E", "-undef", "-traditional", "-Wno-trigraphs", "-w"];

const MACROS: [&str; 4] = ["__RHC__", "linux_BUILD_OS", "x86_64_BUILD_ARCH", "__GLASGOW_HASKELL_TH__"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Unlit,
    Cpp,
    Filter,
    Compile,
}

impl Phase {
    /// Where a Haskell file with this suffix starts.
    pub fn of(suffix: &str) -> Option<Self> {
        match suffix {
            "lhs" | "lhs-boot" => Some(Self::Unlit),
            "hs" | "hs-boot" => Some(Self::Cpp),
            "hscpp" => Some(Self::Filter),
            "hspp" => Some(Self::Compile),
            _ => None,
        }
    }
}

pub struct Preprocessed {
    pub text: String,
    /// With the file's pragmas applied.
    pub flags: ModuleFlags,
    /// Warnings about the pragmas.
    pub remarks: Vec<Diagnostic>,
    /// The headers that the C preprocessor read, apart from the system's.
    pub includes: Vec<PathBuf>,
}

pub fn preprocess(path: &Path, bytes: &[u8], run: &Flags) -> Fallible<Preprocessed> {
    let (start, mut text) = (Phase::of(run.suffix_of(path)).unwrap_or(Phase::Cpp), rhc_syntax::decode(bytes));
    if start == Phase::Unlit {
        text = unlit(path, &text, run)?;
    }
    // Until the preprocessors have run, a pragma may be one that they will remove.
    let ((mut flags, mut applied), mut includes) = (with_pragmas(&run.module, &text), Vec::new());
    if start <= Phase::Cpp && flags.extensions().has(Extension::CPP) {
        flags.suit(run.backend);
        text = cpp(path, &text, &flags)?;
        ((flags, applied), includes) = (with_pragmas(&run.module, &text), included_files(&text));
        if run.kept.preprocessed && !run.is_bundled {
            crate::files::write(&path.with_extension("hscpp"), text.as_bytes())?;
        }
    }
    if start <= Phase::Filter && flags.runs_filter {
        text = filter(path, &text, &flags.tools.filter)?;
        (flags, applied) = with_pragmas(&run.module, &text);
    }
    let remarks = applied.map_err(|error| refusal(path, &text, &[error], run))?;
    Ok(Preprocessed { text, flags, remarks, includes })
}

pub fn refusal(path: &Path, text: &str, errors: &[Diagnostic], run: &Flags) -> Failure {
    let source = Source::new(&path.display().to_string(), text.to_owned());
    Failure::rendered(errors.iter().map(|error| render(&source, error, true, run.style())).collect())
}

/// Applies every pragma that makes sense. Also gives the first that does not, or else the warnings.
fn with_pragmas(flags: &ModuleFlags, text: &str) -> (ModuleFlags, Result<Vec<Diagnostic>, Diagnostic>) {
    let (mut flags, mut first_error, mut warnings) = (flags.clone(), Ok(()), Vec::new());
    flags.remarks.clear();
    let options = rhc_syntax::file_options(text).map_err(|error| first_error = Err(error));
    for (span, option) in options.unwrap_or_default() {
        let (result, code) = match option {
            FileOption::Language(name) => (flags.set_language(&name), 46537),
            FileOption::Flags(words) => (flags.apply(&words), 4924),
        };
        first_error = first_error.and(result.map_err(|message| Diagnostic::error(span, message).code(code)));
        warnings.extend(flags.remarks.drain(..).map(|(flag, message)| Diagnostic::warning(flag, span, message)));
    }
    (flags, first_error.map(|()| warnings))
}

/// The name of the file as it is written in a line marker.
pub fn marker_name(path: &Path) -> String {
    format!("\"{}\"", path.display().to_string().replace('\\', "\\\\").replace('"', "\\\"").replace('\n', " "))
}

fn unlit(path: &Path, text: &str, run: &Flags) -> Fallible<String> {
    let tool = &run.module.tools.unlit;
    match &tool.program {
        None => rhc_syntax::unlit(text).map_err(|error| refusal(path, text, &[error], run)),
        Some(program) => through_files(path, text, program, |command, input, output| {
            command.args(&tool.arguments).args([OsStr::new("-h"), path.as_ref(), input.as_ref(), output.as_ref()]);
        }),
    }
}

fn filter(path: &Path, text: &str, tool: &Tool) -> Fallible<String> {
    let program = tool.program.as_ref().ok_or_else(|| Failure::new("`-F` needs `-pgmF` to name the preprocessor"))?;
    through_files(path, text, program, |command, input, output| {
        _ = command.args([path, input, output]).args(&tool.arguments)
    })
}

/// Runs a program that reads one file and writes another.
fn through_files(
    path: &Path,
    text: &str,
    program: &str,
    arguments: impl FnOnce(&mut Command, &Path, &Path),
) -> Fallible<String> {
    let folder = tempfile::tempdir().or_cannot("make a temporary folder for", path)?;
    let (input, output, mut command) =
        (folder.path().join("input.hs"), folder.path().join("output.hs"), Command::new(program));
    std::fs::write(&input, text).or_cannot("write", &input)?;
    arguments(&mut command, &input, &output);
    c_compiler::run_aloud(&mut command, &format!("`{program}` refused `{}`", path.display()))?;
    let made = std::fs::read(&output).or_cannot(&format!("read what `{program}` made of"), path)?;
    text::check_size(made.len() as u64, path)?;
    Ok(rhc_syntax::decode(&made))
}

fn cpp(path: &Path, text: &str, flags: &ModuleFlags) -> Fallible<String> {
    let mut command =
        match flags.tools.cpp.program.as_deref().map(|line| line.split_whitespace().collect::<Vec<_>>()).as_deref() {
            Some([program, arguments @ ..]) => with_arguments(program, arguments),
            _ => with_arguments(c_compiler::PROGRAM, &CPP_MODE),
        };
    // The text has been cleaned and unlit, so it goes in on standard input under the file's name.
    c_compiler::feed(&mut command, &format!("#line 1 {}\n{text}\n", marker_name(path)))?;
    command.arg("-iquote").arg(crate::files::folder_of(path)).args(MACROS.map(|name| format!("-D{name}=1")));
    command.args(c_compiler::VERSION_MACROS).args(flags.target.macros.iter().map(|name| format!("-D{name}=1")));
    command.arg(format!("-D{}_HOST_ARCH=1", flags.target.architecture));
    if flags.backend.needs_llvm() {
        command.arg(format!("-D__GLASGOW_HASKELL_LLVM__={}", crate::emit::llvm_version(&flags.tools)?));
    }
    let mut seen = rustc_hash::FxHashSet::default();
    for package in flags.packages.exposed().filter(|package| flags.has_version_macros && seen.insert(package.name)) {
        let name = package.name.as_str().replace('-', "_");
        let [major, minor, patch] = [0, 1, 2].map(|index| package.version.get(index).copied().unwrap_or(0));
        let test = format!("(a)<{major}||(a)=={major}&&((b)<{minor}||(b)=={minor}&&(c)<={patch})");
        command.arg(format!("-DVERSION_{name}=\"{}\"", package.record.get("version")));
        command.arg(format!("-DMIN_VERSION_{name}(a,b,c)=({test})"));
    }
    // A file that includes itself twice has errors without end.
    command.args(flags.tools.cpp.program.is_none().then_some("-fmax-errors=20"));
    command.args(c_compiler::preprocessor_arguments(flags)?).args(["-x", "assembler-with-cpp", "-"]);
    let output = c_compiler::run(&mut command, &format!("the preprocessor refused `{}`", path.display()))?;
    text::check_size(output.stdout.len() as u64, path)?;
    Ok(rhc_syntax::decode(&output.stdout))
}

fn with_arguments(program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    command
}

/// The files that the preprocessor's output says it entered. It flags those with 1, and system headers also with 3.
fn included_files(output: &str) -> Vec<PathBuf> {
    let entered = output.lines().filter_map(|line| line.strip_prefix("# ")?.strip_suffix(" 1")?.split_once(' '));
    let mut files: Vec<PathBuf> =
        entered.filter_map(|(_, quoted)| shlex::split(quoted)?.pop()).map(Into::into).collect();
    files.sort_unstable();
    files.dedup();
    files
}
