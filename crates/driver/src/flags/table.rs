//! Every flag, with its help and its effect.

use super::{Dump, Flags, Linked, Lint, Mode, ModuleFlags};
use crate::backend::Backend;
use Shape::{Alone, Either, Joined, Separate};
use rhc_codegen::Yields;
use rhc_optimise::Level;

pub struct Flag {
    /// The first is the one in the help.
    pub names: &'static [&'static str],
    pub shape: Shape,
    /// Empty for a flag that the help leaves out.
    pub help: &'static str,
    pub action: Action,
}

/// How a flag takes its value, with what the help calls that.
#[derive(Clone, Copy)]
pub enum Shape {
    Alone,
    /// `-isrc`
    Joined(&'static str),
    /// `-o file`
    Separate(&'static str),
    /// `-optl-s` or `-optl -s`
    Either(&'static str),
}

type Apply<T> = fn(&mut T, &str) -> Result<(), String>;

#[derive(Clone, Copy)]
pub enum Action {
    Static(Apply<Flags>),
    Dynamic(Apply<ModuleFlags>),
}

macro_rules! flags {
    ($($scope:ident [$($name:literal),+] $shape:expr, $help:literal, |$flags:pat_param, $value:pat_param| $effect:expr;)*) => {
        pub const FLAGS: &[Flag] = &[$(Flag {
            names: &[$($name),+],
            shape: $shape,
            help: $help,
            action: Action::$scope(|$flags, $value| {
                $effect;
                Ok(())
            }),
        }),*];
    };
}

flags! {
    Static ["--make"] Alone, "Build the inputs and what they import (the default)", |f, _| set_mode(f, Mode::Make)?;
    Static ["-c"] Alone, "Compile only the inputs, against the interfaces of their imports", |f, _| set_mode(f, Mode::OneShot)?;
    Static ["--run"] Alone, "Interpret the program, with the arguments after --", |f, _| set_mode(f, Mode::Run)?;
    Static ["--program-name="] Joined("NAME"), "", |f, name| f.program_name = name.into();
    Static ["--print-include-dir"] Alone, "Show the folder of HsFFI.h", |f, _| f.mode = Some(Mode::IncludeFolder);
    Static ["--help", "-?"] Alone, "Show this help", |f, _| f.mode = Some(Mode::Help);
    Static ["--version", "-V"] Alone, "Show the version", |f, _| f.mode = Some(Mode::Version);
    Static ["--numeric-version"] Alone, "Show the version of GHC that rhc stands in for",
        |f, _| f.mode = Some(Mode::NumericVersion);
    Static ["--supported-extensions", "--supported-languages"] Alone, "List the names that -X accepts",
        |f, _| f.mode = Some(Mode::SupportedExtensions);

    Static ["-o"] Separate("FILE"), "Name the program, the library or, with -c, the object", |f, file| f.output = Some(file.into());
    Static ["-i"] Joined("DIR:DIR"), "Look for modules in these folders too; alone, forget all folders",
        |f, folders| search(f, folders);
    Static ["-outputdir"] Separate("DIR"), "Put objects, interfaces and headers in this folder",
        |f, folder| [f.objects.folder, f.interfaces.folder, f.stub_folder] = [folder; 3].map(|it| Some(it.into()));
    Static ["-stubdir"] Separate("DIR"), "Put the headers of foreign exports in this folder",
        |f, folder| f.stub_folder = Some(folder.into());
    Static ["-package"] Separate("NAME"), "Insist that this package is there", |f, name| f.packages.push(name.into());
    Static ["-package="] Joined("NAME"), "", |f, name| f.packages.push(name.into());
    Static ["-odir"] Separate("DIR"), "Put objects in this folder", |f, folder| f.objects.folder = Some(folder.into());
    Static ["-hidir"] Separate("DIR"), "Put interfaces in this folder",
        |f, folder| f.interfaces.folder = Some(folder.into());
    Static ["-osuf"] Separate("SUFFIX"), "The suffix of objects", |f, suffix| f.objects.suffix = product_suffix(suffix)?;
    Static ["-hisuf"] Separate("SUFFIX"), "The suffix of interfaces",
        |f, suffix| f.interfaces.suffix = product_suffix(suffix)?;
    Static ["-main-is"] Separate("NAME"), "Start the program at this module, function or Module.function",
        |f, name| set_main(f, name);
    Static ["-this-unit-id"] Separate("NAME"), "Compile as part of this package", |f, unit| f.unit = unit.into();
    Static ["-no-link"] Alone, "Compile but do not link", |f, _| f.link.is_wanted = false;
    Static ["-fno-code"] Alone, "Check the program and write nothing", |f, _| choose(f, Backend::NONE);
    Static ["-fwrite-interface"] Alone, "With -fno-code, write interfaces", |f, _| f.writes_interfaces = true;
    Static ["-fasm"] Alone, "Use the native code generator (the default)", |f, _| choose(f, Backend::NATIVE);
    Static ["-fbyte-code"] Alone, "Compile to bytecode, in memory", |f, _| choose(f, Backend::BYTECODE);
    Static ["-fobject-code"] Alone, "Compile to object files, even what is run at once", |f, _| choose(f, Backend::NATIVE);
    Static ["-j"] Joined("N"), "Compile N modules at once (default: one for each core)",
        |f, count| f.jobs = optional_number(count)?.map(|count: std::num::NonZeroUsize| count.get());
    Static ["-fkeep-going"] Alone, "After an error, compile all that does not depend on it", |f, _| f.keeps_going = true;
    Dynamic ["-fforce-recomp"] Alone, "Compile modules that are up to date", |f, _| f.forces_recompilation = true;
    Dynamic ["-fno-force-recomp"] Alone, "", |f, _| f.forces_recompilation = false;
    Static ["-v"] Joined("N"), "0 is silent, 1 lists modules (the default), 2 also shows commands",
        |f, level| f.verbosity = optional_number(level)?.unwrap_or(3);
    Static ["-fdiagnostics-color="] Joined("WHEN"), "Colour errors: always, never or auto",
        |f, when| f.is_coloured = colour(when)?;
    Static ["-fdiagnostics-as-json"] Alone, "Write each error and warning as a line of JSON", |f, _| f.reports_as_json = true;

    Dynamic ["-O"] Joined("N"), "Optimise: 0 (the default), 1 (the same as -O) or 2", |f, level| f.level = optimise(level)?;
    Dynamic ["-fno-full-laziness"] Alone, "Float nothing out of functions", |f, _| f.floats_out = false;
    Dynamic ["-ffull-laziness"] Alone, "", |f, _| f.floats_out = true;
    Dynamic ["-fno-cse"] Alone, "Do not share equal expressions", |f, _| f.shares_subexpressions = false;
    Dynamic ["-fomit-yields"] Alone, "Preempt threads only where they allocate (the default)", |f, _| f.yields = Yields::Omitted;
    Dynamic ["-fyield-in-loops"] Alone, "Preempt them in loops too, as in the libraries", |f, _| f.yields = Yields::InLoops;
    Dynamic ["-fno-omit-yields"] Alone, "Preempt them in every function", |f, _| f.yields = Yields::Everywhere;
    Dynamic ["-fcse"] Alone, "", |f, _| f.shares_subexpressions = true;
    Dynamic ["-X"] Joined("NAME"), "Switch an extension on, or with No off, or choose the language",
        |f, name| f.set_language(name)?;
    Dynamic ["-fdefer-type-errors"] Alone, "Make type errors fail at run time",
        |f, _| f.defer_errors(true);
    Dynamic ["-fno-defer-type-errors"] Alone, "", |f, _| f.defer_errors(false);
    Dynamic ["-fdefer-out-of-scope-variables"] Alone, "Make names that are not in scope fail at run time",
        |f, _| f.defers_scope_errors = true;
    Dynamic ["-fno-defer-out-of-scope-variables"] Alone, "", |f, _| f.defers_scope_errors = false;
    Dynamic ["-fdefer-typed-holes"] Alone, "Make holes fail at run time", |f, _| f.defers_typed_holes = true;
    Dynamic ["-fno-defer-typed-holes"] Alone, "", |f, _| f.defers_typed_holes = false;
    Dynamic ["-fignore-asserts"] Alone, "Make `assert` do nothing, as -O does", |f, _| f.ignores_asserts = Some(true);
    Dynamic ["-fno-ignore-asserts"] Alone, "", |f, _| f.ignores_asserts = Some(false);
    Dynamic ["-freduction-depth="] Joined("N"), "How deep instances and families may nest; 0 is no limit",
        |f, depth| f.reduction_depth = optional_number(depth)?.ok_or("it needs a number")?;

    Dynamic ["-w"] Alone, "Show no warnings", |f, _| f.set_warning("no-everything");
    Dynamic ["-W"] Joined("NAME"), "-Wall, -Werror, -Wno-NAME, -Werror=NAME and the like", |f, name| f.set_warning(name);
    Dynamic ["-fwarn-"] Joined("NAME"), "", |f, name| f.set_warning(name);
    Dynamic ["-fno-warn-"] Joined("NAME"), "", |f, name| f.set_warning(&format!("no-{name}"));

    Dynamic ["-cpp"] Alone, "Run the C preprocessor on the source", |f, _| f.set_language("CPP")?;
    Dynamic ["-D"] Joined("NAME=VALUE"), "Define a macro", |f, macro_| f.cpp_arguments.push(passed_on("-D", macro_)?);
    Dynamic ["-U"] Joined("NAME"), "Undefine a macro", |f, macro_| f.cpp_arguments.push(passed_on("-U", macro_)?);
    Dynamic ["-I"] Joined("DIR"), "Look for #include files here", |f, folder| f.cpp_arguments.push(passed_on("-I", folder)?);
    Dynamic ["-optP"] Either("ARGUMENT"), "Pass this to the preprocessor", |f, word| f.cpp_arguments.push(word.into());
    Dynamic ["-optc"] Either("ARGUMENT"), "Pass this to the C compiler", |f, word| f.c_arguments.push(word.into());

    Static ["-l"] Joined("NAME"), "Link with a C library", |f, name| f.link.libraries.push(passed_on("-l", name)?);
    Static ["-L"] Joined("DIR"), "Look for C libraries here", |f, folder| f.link.libraries.push(passed_on("-L", folder)?);
    Static ["-optl"] Either("ARGUMENT"), "Link as `cc` would with this", |f, word| f.link.compiler_arguments.push(word.into());
    Static ["-no-hs-main"] Alone, "The program's main function is in C", |f, _| f.link.has_c_main = true;
    Static ["-staticlib"] Alone, "Make an archive that holds the runtime too", |f, _| f.link.product = Linked::StaticLibrary;
    Static ["-shared"] Alone, "Make a shared library that holds the runtime too", |f, _| f.link.product = Linked::SharedLibrary;
    // Code is always position-independent, and the Haskell libraries and the runtime are always linked in.
    Dynamic ["-fPIC", "-fPIE", "-dynamic", "-static", "-flink-rts"] Alone, "", |_, _| {};
    Dynamic ["-threaded"] Alone, "Let threads run during a safe foreign call", |f, _| f.runtime.is_threaded = true;
    Dynamic ["-rtsopts"] Alone, "Let the program's user give runtime options", |f, _| f.runtime.allow("all")?;
    Dynamic ["-rtsopts="] Joined("LEVEL"), "none, ignoreAll, ignore, some (the default) or all", |f, level| f.runtime.allow(level)?;
    Dynamic ["-no-rtsopts"] Alone, "", |f, _| f.runtime.allow("none")?;
    Dynamic ["-with-rtsopts="] Joined("OPTIONS"), "Build runtime options in", |f, options| f.runtime.preset = options.into();
    Dynamic ["-with-rtsopts"] Separate("OPTIONS"), "", |f, options| f.runtime.preset = options.into();

    Dynamic ["-ddump-parsed"] Alone, "Show the syntax tree", |f, _| f.dumps.push(Dump::Parsed);
    Dynamic ["-ddump-rn"] Alone, "Show it with names resolved", |f, _| f.dumps.push(Dump::Renamed);
    Dynamic ["-ddump-tc", "-ddump-types"] Alone, "Show the inferred types", |f, _| f.dumps.push(Dump::Types);
    Dynamic ["-ddump-ds"] Alone, "Show Core after desugaring", |f, _| f.dumps.push(Dump::Desugared);
    Dynamic ["-dverbose-core2core"] Alone, "Show Core after each step of the optimiser", |f, _| f.dumps.push(Dump::EachPass);
    Dynamic ["-ddump-simpl"] Alone, "Show Core after optimising", |f, _| f.dumps.push(Dump::Simplified);
    Dynamic ["-ddump-prep"] Alone, "Show the program in A-normal form", |f, _| f.dumps.push(Dump::Prep);
    Dynamic ["-ddump-stg-final"] Alone, "Show STG", |f, _| f.dumps.push(Dump::Stg);
    Dynamic ["-ddump-bcos"] Alone, "Show bytecode", |f, _| f.dumps.push(Dump::Bytecode);
    Dynamic ["-ddump-cmm"] Alone, "Show Cmm", |f, _| f.dumps.push(Dump::Cmm);
    Dynamic ["-ddump-asm"] Alone, "Show assembly code", |f, _| f.dumps.push(Dump::Assembly);
    Dynamic ["-ddump-timings"] Alone, "Show the milliseconds spent in each pass", |f, _| f.dumps.push(Dump::Timings);
    Dynamic ["-dcore-lint"] Alone, "Check Core after each pass", |f, _| f.lints.push(Lint::Core);
    Dynamic ["-dstg-lint"] Alone, "Check STG", |f, _| f.lints.push(Lint::Stg);
    Dynamic ["-dbco-lint"] Alone, "Check bytecode", |f, _| f.lints.push(Lint::Bytecode);
    Dynamic ["-dcmm-lint"] Alone, "Check Cmm", |f, _| f.lints.push(Lint::Cmm);
    Dynamic ["-dlint"] Alone, "Check them all", |f, _| f.lints.extend([Lint::Core, Lint::Stg, Lint::Bytecode, Lint::Cmm]);
}

fn choose(flags: &mut Flags, backend: Backend) {
    (flags.backend, flags.is_backend_chosen) = (backend, true);
}

fn set_mode(flags: &mut Flags, mode: Mode) -> Result<(), String> {
    match flags.mode.replace(mode) {
        Some(other) if other != mode => Err("another mode has been given already".into()),
        _ => Ok(()),
    }
}

fn search(flags: &mut Flags, folders: &str) {
    match folders {
        "" => flags.search_path.clear(),
        _ => flags.search_path.extend(folders.split(':').filter(|folder| !folder.is_empty()).map(Into::into)),
    }
}

fn set_main(flags: &mut Flags, name: &str) {
    let (module, last) = name.rsplit_once('.').unwrap_or(("Main", name));
    (flags.main_module, flags.main_function) = match rhc_syntax::is_constructor_name(last) {
        true => (name.into(), "main".into()),
        false => (module.into(), last.into()),
    };
}

fn product_suffix(suffix: &str) -> Result<String, String> {
    match suffix {
        "hs" | "lhs" => Err("the output would overwrite the source".into()),
        _ if suffix.is_empty() || suffix.contains('/') => Err(format!("`{suffix}` is not a suffix")),
        _ => Ok(suffix.into()),
    }
}

/// Without its value, the flag would swallow the argument after it.
fn passed_on(flag: &str, value: &str) -> Result<String, String> {
    if value.is_empty() { Err("its value must follow with no space".into()) } else { Ok(format!("{flag}{value}")) }
}

fn optional_number<T: std::str::FromStr>(text: &str) -> Result<Option<T>, String> {
    (!text.is_empty())
        .then(|| text.parse().map_err(|_| format!("`{text}` is not a number that it accepts")))
        .transpose()
}

fn optimise(level: &str) -> Result<Level, String> {
    Ok(match optional_number::<u32>(level)? {
        Some(0) => Level::O0,
        Some(1) | None => Level::O1,
        Some(_) => Level::O2,
    })
}

fn colour(when: &str) -> Result<Option<bool>, String> {
    match when {
        "always" => Ok(Some(true)),
        "never" => Ok(Some(false)),
        "auto" => Ok(None),
        _ => Err("expected `always`, `never` or `auto`".into()),
    }
}
