//! Links a program or a library. The linker runs in this process; the C compiler is only asked, once, what it would
//! tell it.

use crate::c_compiler;
use crate::cache::Cache;
use crate::failure::{Attempt, Failure, Fallible};
use crate::files;
use crate::flags::{Dump, Flags, Linked};
use crate::log::{to_stderr, to_stdout};
use crate::packages::Linkables;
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
pub fn link(output: &Path, inputs: &[PathBuf], packages: &Linkables, flags: &Flags, cache: &Cache) -> Fallible<()> {
    let start = std::time::Instant::now();
    match flags.link.product {
        Linked::StaticLibrary => archive(output, inputs, &packages.archives, flags)?,
        Linked::Program | Linked::SharedLibrary => files::replace(output, 0o777, |temporary| {
            let request = Request::new(inputs, packages, flags, cache)?;
            // A target's own linker knows the errata of its processors.
            let target = flags.module.target;
            if let Some(program) = flags.link.program.as_deref().or((!target.is_host()).then_some(target.c_compiler)) {
                return c_compiler::run_aloud(
                    &mut request.command(program, temporary)?,
                    &format!("cannot link `{}`", output.display()),
                );
            }
            let arguments = request.linker_arguments(temporary, cache)?;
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
        for argument in system_arguments(self.compiler, &self.for_compiler, cache)? {
            match argument.as_str() {
                OUTPUT => arguments.push(path_argument(output)?),
                INPUTS => arguments.extend_from_slice(&self.inputs),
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

fn archive(output: &Path, inputs: &[PathBuf], packages: &[PathBuf], flags: &Flags) -> Fallible<()> {
    let (runtime, objects) = inputs.split_last().expect("the runtime is always linked");
    if let Some(other) = objects.iter().find(|path| path.extension().is_some_and(|end| end == "a" || end == "so")) {
        let failure = Failure::new(format!("a static library cannot hold the library `{}`", other.display()));
        return Err(failure.hint("name it when linking the program that uses this one"));
    }
    let scratch = tempfile::tempdir().or_cannot("make a temporary folder for", output)?;
    let objects = [objects, &unpack(packages, scratch.path())?].concat();
    files::replace(output, 0o666, |temporary| {
        std::fs::copy(runtime, temporary).or_cannot("write", output)?;
        // Unlike `r`, `q` keeps members whose names are the same, as those of Data.List and GHC.List are.
        let mut command = Command::new(flags.link.archiver.as_deref().unwrap_or("ar"));
        command.arg("qcD").arg(files::as_operand(temporary)).args(objects.iter().map(|path| files::as_operand(path)));
        c_compiler::run(&mut command, &format!("cannot make the archive `{}`", output.display())).map(drop)
    })
}

/// Writes the members of the archives into `folder`. They are numbered, since their own names repeat.
fn unpack(archives: &[PathBuf], folder: &Path) -> Fallible<Vec<PathBuf>> {
    let mut objects = Vec::new();
    for path in archives {
        let bytes = std::fs::read(path).or_cannot("read", path)?;
        for member in object::read::archive::ArchiveFile::parse(&*bytes).or_cannot("understand", path)?.members() {
            let object = folder.join(format!("package-{}.o", objects.len()));
            files::write(&object, member.and_then(|member| member.data(&*bytes)).or_cannot("understand", path)?)?;
            objects.push(object);
        }
    }
    Ok(objects)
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
fn system_arguments(program: &str, for_compiler: &[String], cache: &Cache) -> Fallible<Vec<String>> {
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
