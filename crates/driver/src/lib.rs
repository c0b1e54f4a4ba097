//! Flags, the compilation manager and the linker. This is the only crate that runs programs and touches files.

mod alias;
mod backend;
mod c_compiler;
mod cache;
mod check;
mod coverage;
mod crash;
mod cross;
mod downsweep;
mod draw;
mod emit;
mod evaluate;
mod failure;
mod files;
mod flags;
mod generate;
mod graph;
mod headers;
mod help;
mod host;
mod info;
mod initialiser;
mod inputs;
mod inspect;
mod javascript;
mod job;
mod libraries;
mod link;
mod log;
mod make;
mod makefile;
mod objects;
mod one_shot;
mod packages;
mod preprocess;
mod recompile;
mod render;
mod runtime;
mod schedule;
mod script;
mod session;
mod splice;
mod stubs;
mod summary;
mod target;
mod text;
mod usage;
mod visible;

pub use evaluate::Evaluator;
pub use failure::{Attempt, Failure, Fallible};
pub use flags::{ModuleFlags, names as flag_names};
pub use session::{Draft, Loaded, Session, View};
pub use text::read_bytes;

use alias::Role;
use flags::{Flags, Mode, Treatment};
use render::Style;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

/// The version of GHC whose language and flags rhc accepts.
const GHC_VERSION: &str = "9.6.6";

/// What is embedded in the executable.
pub struct Bundle {
    /// Differs between any two builds whose compiler, runtime or libraries differ.
    pub build_id: &'static str,
    /// Each library file's path, which starts with its package, and its text.
    pub libraries: &'static [(&'static str, &'static str)],
    /// The Rust half of the runtime, as a static library.
    pub runtime_archive: &'static [u8],
    /// The files of the Cargo project that makes that, for other targets.
    pub runtime_source: &'static [(&'static str, &'static str)],
    /// The name and text of each of the runtime's Cmm files.
    pub runtime_cmm: &'static [(&'static str, &'static str)],
    /// Runs the interactive prompt, and gives the exit status.
    pub prompt: fn(Session) -> Fallible<u8>,
    /// Has the allocator give back what has been freed.
    pub release_memory: fn(),
}

/// Does what the command line asks. It starts with the name that the program was called by.
pub fn run(bundle: &Bundle, mut command_line: impl Iterator<Item = OsString>) -> ExitCode {
    crash::install_hook();
    let (role, mut style) = (alias::role(&command_line.next().unwrap_or_default()), Style::Plain);
    let mut compile = |arguments: Vec<OsString>| {
        let flags = parse(arguments.into_iter())?;
        style = flags.style();
        dispatch(bundle, flags)
    };
    let outcome = crash::contain("running", || match role {
        Role::Compiler => compile(command_line.collect()),
        Role::Prompt => compile(["--interactive".into()].into_iter().chain(command_line).collect()),
        Role::ScriptRunner => compile(script::runrhc_arguments(command_line)),
        Role::PackageTool => packages::tool::run(bundle, &expand_all(command_line)?),
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            log::to_stderr(&failure.text(style));
            ExitCode::from(failure.status())
        }
    }
}

fn parse(arguments: impl Iterator<Item = OsString>) -> Fallible<Flags> {
    let mut arguments = arguments.fuse();
    let own = arguments.by_ref().take_while(|argument| argument != "--");
    let own = expand_all(own)?;
    let flags = Flags::parse(&own).map_err(|message| Failure::new(message).hint("`rhc --help` lists the flags"))?;
    let flags = Flags { program_arguments: arguments.collect(), ..flags };
    if !flags.program_arguments.is_empty() && flags.mode != Some(Mode::Run) {
        return Err(Failure::new("the arguments after `--` are for a program that `--run` runs"));
    }
    Ok(flags)
}

fn dispatch(bundle: &Bundle, mut flags: Flags) -> Fallible<()> {
    flags.module.remarks.iter().try_for_each(|(warning, message)| warn(&flags, warning, message))?;
    let mode = flags.mode.unwrap_or(Mode::Make);
    if mode.needs_packages() {
        flags.module.packages = packages::Packages::load(bundle, &flags)?.into();
    }
    let flags = &flags;
    log::answer(&match mode {
        Mode::Make => return make::make(bundle, flags),
        Mode::Interactive => {
            let libraries = libraries::Libraries::new(bundle)?;
            let session = Session::new(bundle, &libraries, flags.clone())?;
            // Inputs are parsed, and their trees dropped, on this thread.
            let status = stacker::grow(schedule::STACK_BYTES, || (bundle.prompt)(session))?;
            return if status == 0 { Ok(()) } else { Err(Failure::exit(status)) };
        }
        Mode::Run => return script::run(bundle, flags),
        Mode::OneShot(stop) => return one_shot::compile(bundle, flags, stop),
        Mode::Dependencies => return makefile::write_dependencies(bundle, flags),
        Mode::BuildRuntime => cross::build_runtime(bundle, flags.module.target)?,
        Mode::Draw => draw::draw(Path::new(&flags.subject), flags)?,
        Mode::Coverage => coverage::report(Path::new(&flags.subject), flags)?,
        Mode::GhcLinks => return alias::make_links(Path::new(&flags.subject)),
        Mode::ShowInterface => inspect::show_interface(bundle, Path::new(&flags.subject), flags)?,
        Mode::AbiHash => inspect::abi_hash(bundle, flags)?,
        Mode::Info => info::all(bundle, flags)?,
        Mode::Print => info::one(bundle, flags, &flags.subject)?,
        Mode::Options => flags::names().into_iter().map(|name| name + "\n").collect(),
        Mode::IgnoredOptions => flags::ignored(),
        Mode::IncludeFolder => format!("{}\n", headers::publish()?.display()),
        Mode::ShowCache => cache::upkeep::show(bundle.build_id)?,
        Mode::ClearCache => cache::upkeep::clear()?,
        Mode::Help => help::text(),
        Mode::Manual => help::manual::page(),
        Mode::Completions => help::completions::script(&flags.subject)?,
        Mode::Version => format!("rhc {}, which stands in for GHC version {GHC_VERSION}\n", env!("CARGO_PKG_VERSION")),
        Mode::NumericVersion => format!("{GHC_VERSION}\n"),
        Mode::SupportedExtensions => flags::extension_names().into_iter().map(|name| name + "\n").collect(),
    })
}

/// Gives a warning that is about no place in a file.
fn warn(flags: &Flags, warning: &str, message: &str) -> Fallible<()> {
    match flags.module.warnings.treatment(warning) {
        Treatment::Hide => {}
        Treatment::Show => {
            log::to_stderr(&render::unlocated(&format!("{message} [-W{warning}]\n"), false, flags.style()))
        }
        Treatment::Fail => return Err(Failure::new(format!("{message} [-W{warning}, Werror={warning}]"))),
    }
    Ok(())
}

fn expand_all(arguments: impl Iterator<Item = OsString>) -> Fallible<Vec<String>> {
    Ok(arguments.map(expand).collect::<Fallible<Vec<_>>>()?.concat())
}

/// The words that an argument stands for: itself, or for `@file` those in the file, quoted as in a shell.
fn expand(argument: OsString) -> Fallible<Vec<String>> {
    let not_text = |argument| Failure::new(format!("the argument {argument:?} is not valid UTF-8"));
    let argument = argument.into_string().map_err(not_text)?;
    let Some(path) = argument.strip_prefix('@') else { return Ok(vec![argument]) };
    let text = text::read_text(Path::new(path))?;
    shlex::split(&text).ok_or("a quotation is not closed").or_cannot("understand", path)
}
