//! Links a program or a library.

mod archive;
mod built_in;
mod stamp;
mod system;

use crate::cache::Cache;
use crate::failure::{Attempt, Fallible};
use crate::flags::{Dump, Flags, Linked};
use crate::log::{to_stderr, to_stdout};
use crate::packages::Linkables;
use crate::{c_compiler, files};
use rhc_span::Module;
use stamp::Stamp;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn entry_symbol(main: Module) -> String {
    rhc_cmm::Label::closure(rhc_desugar::entry_point(main)).to_string()
}

pub struct Link<'a> {
    pub output: &'a Path,
    /// The last is the runtime's archive.
    pub inputs: &'a [PathBuf],
    pub packages: &'a Linkables,
    /// Whether an output that would come out the same is left as it is.
    pub is_avoidable: bool,
    pub flags: &'a Flags,
    pub cache: &'a Cache<'a>,
}

impl Link<'_> {
    /// `announce` is called unless the link is avoided.
    pub fn run(&self, announce: impl FnOnce()) -> Fallible<()> {
        let Self { output, inputs, packages, flags, cache, .. } = *self;
        let (start, target) = (std::time::Instant::now(), flags.module.target);
        // A target's own linker knows the errata of its processors.
        let program = flags.link.program.as_deref().or((!target.is_host()).then_some(target.c_compiler));
        match (flags.link.product, program) {
            (Linked::StaticLibrary, _) => {
                announce();
                archive::write(output, inputs, &packages.archives, flags)?
            }
            (_, Some(program)) => {
                announce();
                let request = Request::new(inputs, packages, flags, cache)?;
                let refusal = format!("cannot link `{}`", output.display());
                let run = |scratch: &Path| c_compiler::run_aloud(&mut request.command(program, scratch)?, &refusal);
                files::write_executable(output, &files::made_by(output, run)?)?
            }
            (_, None) => self.in_process(&Request::new(inputs, packages, flags, cache)?, announce)?,
        }
        if flags.module.dumps.contains(&Dump::Timings) {
            to_stdout(&format!("Link [{}]: time={:.3}\n", flags.main(), start.elapsed().as_secs_f64() * 1000.0));
        }
        Ok(())
    }

    fn in_process(&self, request: &Request, announce: impl FnOnce()) -> Fallible<()> {
        let Self { output, flags, cache, .. } = *self;
        let (absolute, arguments) = (PathBuf::from(path_argument(output)?), request.linker_arguments(output, cache)?);
        let fingerprint = rhc_iface::fingerprint(arguments.join("\0").as_bytes());
        // The user's own flags may have the linker read or write files behind the stamp's back.
        if self.is_avoidable && request.for_compiler.is_empty() && Stamp::is_current(&absolute, fingerprint, cache) {
            return Ok(());
        }
        announce();
        if flags.verbosity >= 2 {
            to_stderr(&(shlex::try_join(arguments.iter().map(String::as_str)).unwrap_or_default() + "\n"));
        }
        let linked = built_in::run(&arguments, &cache.folder).map_err(|error| error.to_string());
        let built_in::Outcome { bytes, mut consulted } = linked.or_cannot("link", output)?;
        files::write_executable(output, &bytes)?;
        consulted.insert(absolute.clone(), rhc_iface::fingerprint(&bytes));
        Stamp { arguments: fingerprint, files: consulted }.save(&absolute, cache);
        Ok(())
    }
}

/// What a link needs beyond what any C program's does.
struct Request {
    compiler: &'static str,
    for_linker: Vec<String>,
    for_compiler: Vec<String>,
    /// Objects, archives, `-L` and `-l`.
    inputs: Vec<String>,
}

impl Request {
    fn new(inputs: &[PathBuf], packages: &Linkables, flags: &Flags, cache: &Cache) -> Fallible<Self> {
        let mut for_linker = vec!["--gc-sections".to_owned()];
        for_linker.extend((!flags.module.measures.has_lines).then(|| "--strip-debug".into()));
        if flags.link.starts_in_haskell() {
            for_linker.push(format!("--defsym=rhc_main_closure={}", entry_symbol(flags.main())));
        }
        let mut for_compiler = [&flags.link.compiler_arguments[..], &packages.options].concat();
        if flags.link.product == Linked::SharedLibrary {
            // Haskell code reaches Haskell symbols by their distance, so none may be taken from another library.
            for_compiler.extend(["-shared".into(), "-Wl,-Bsymbolic".into()]);
            for_linker.push(format!("--version-script={}", path_argument(&hiding_script(cache)?)?));
        }
        let (runtime, objects) = inputs.split_last().expect("the runtime is always linked");
        let files = objects.iter().chain(&packages.archives).chain([runtime]);
        let mut inputs = files.map(|file| path_argument(file)).collect::<Fallible<Vec<_>>>()?;
        inputs.extend(flags.link.libraries.iter().chain(&packages.libraries).cloned());
        Ok(Self { compiler: flags.module.target.c_compiler, for_linker, for_compiler, inputs })
    }

    fn linker_arguments(&self, output: &Path, cache: &Cache) -> Fallible<Vec<String>> {
        let mut arguments = [&["ld".to_owned()], &self.for_linker[..]].concat();
        for argument in system::arguments(self.compiler, &self.for_compiler, cache)? {
            match argument.as_str() {
                system::OUTPUT => arguments.push(path_argument(output)?),
                system::INPUTS => arguments.extend_from_slice(&self.inputs),
                _ => arguments.push(argument),
            }
        }
        Ok(arguments)
    }

    /// The same link, by a C compiler and its own linker.
    fn command(&self, program: &str, output: &Path) -> Fallible<Command> {
        let mut command = Command::new(program);
        command.args(self.for_linker.iter().flat_map(|argument| ["-Xlinker", argument]));
        command.args(&self.inputs).args(&self.for_compiler).args(["-lm", "-o", &path_argument(output)?]);
        Ok(command)
    }
}

/// A script that keeps the Haskell libraries' symbols inside a shared library, so that the unused ones are dropped.
fn hiding_script(cache: &Cache) -> Fallible<PathBuf> {
    // This is the only character of a package's name that symbols encode.
    let units = crate::libraries::PACKAGES.iter().map(|package| package.name.replace('-', "zm"));
    let patterns =
        |unit: String| ["closure", "info", "direct", "bytes", "srt"].map(|part| format!("{unit}_*_*_{part}; "));
    let script = format!("{{ local: {}}};\n", units.flat_map(patterns).collect::<String>());
    let path = cache.folder.join("hidden-symbols");
    files::update(&path, script.as_bytes()).map(|()| path)
}

/// An absolute path cannot be taken for a flag or a response file.
fn path_argument(path: &Path) -> Fallible<String> {
    let absolute = std::path::absolute(path).or_cannot("find", path)?;
    absolute.into_os_string().into_string().map_err(|_| "the path is not valid UTF-8").or_cannot("link", path)
}
