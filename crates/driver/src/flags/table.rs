//! Every flag, with its help and its effect.

use super::{Dump, Flags, Intermediate, Linked, Lint, Mode, ModuleFlags, Selection, Selector, Stop};
use crate::backend::Backend;
use crate::packages::Database;
use crate::target::Target;
use Shape::{Alone, Either, Joined, Separate};
use rhc_optimise::Level;
use rhc_typecheck::AutoCentres;

pub struct Flag {
    pub topic: &'static str,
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
    ($(== $topic:literal $($scope:ident [$($name:literal),+] $shape:expr, $help:literal, |$flags:pat_param, $value:pat_param| $effect:expr;)*)*) => {
        pub const FLAGS: &[Flag] = &[$($(Flag {
            topic: $topic,
            names: &[$($name),+],
            shape: $shape,
            help: $help,
            action: Action::$scope(|$flags, $value| {
                $effect;
                Ok(())
            }),
        },)*)*];
    };
}

flags! {
    == "Modes"
    Static ["--make"] Alone, "Build the inputs and what they import (the default)", |f, _| set_mode(f, Mode::Make)?;
    Static ["--run"] Alone, "Interpret the program, with the arguments after --", |f, _| set_mode(f, Mode::Run)?;
    Static ["--interactive"] Alone, "Load the inputs and open the prompt", |f, _| set_mode(f, Mode::Interactive)?;
    Static ["-e"] Separate("INPUT"), "Do what the prompt would with this, and leave", |f, input| set_mode(f, Mode::Interactive).map(|()| f.prompt.expressions.push(input.into()))?;
    Static ["-ignore-dot-ghci"] Alone, "Read no .ghci file", |f, _| f.prompt.reads_dot_ghci = false;
    Static ["-ghci-script"] Separate("FILE"), "Run this file before the first prompt", |f, file| f.prompt.scripts.push(file.into());
    Static ["-interactive-print"] Separate("NAME"), "Show results with this function", |f, name| f.prompt.printer = Some(name.into());
    Static ["-fghci-hist-size="] Joined("N"), "How many sites :trace remembers", |f, size| f.prompt.history_size = optional_number(size)?.ok_or("it needs a number")?;
    Static ["--program-name="] Joined("NAME"), "", |f, name| f.program_name = name.into();
    Static ["-c"] Alone, "Compile only the inputs, against the interfaces of their imports", |f, _| set_mode(f, Mode::OneShot(Stop::Object))?;
    Static ["-S"] Alone, "The same, as far as assembly code", |f, _| set_mode(f, Mode::OneShot(Stop::Assembly))?;
    Static ["-C"] Alone, "The same, as far as C, in .hc files", |f, _| set_mode(f, Mode::OneShot(Stop::C))?;
    Static ["-E"] Alone, "Only preprocess the inputs, to .hspp files", |f, _| set_mode(f, Mode::OneShot(Stop::Preprocessed))?;
    Static ["-M"] Alone, "Write the dependencies of the modules into a makefile", |f, _| set_mode(f, Mode::Dependencies)?;
    Static ["--show-iface"] Separate("FILE"), "Show an interface file", |f, file| ask(f, Mode::ShowInterface, file)?;
    Static ["--abi-hash"] Alone, "Show a hash of the interfaces of the modules", |f, _| set_mode(f, Mode::AbiHash)?;
    Static ["--link-as-ghc"] Separate("DIR"), "Make links to rhc named ghc, ghci, ghc-pkg and runghc",
        |f, folder| ask(f, Mode::GhcLinks, folder)?;
    Static ["--build-runtime"] Alone, "Build and register the runtime for --target", |f, _| set_mode(f, Mode::BuildRuntime)?;
    Static ["--draw"] Separate("FILE"), "Draw a .prof file as a flame graph, or a .hp file as a chart, in SVG", |f, file| ask(f, Mode::Draw, file)?;
    Static ["--coverage"] Separate("FILE"), "Summarise a .tix file, and write it as HTML and for LCOV", |f, file| ask(f, Mode::Coverage, file)?;

    == "Questions about rhc"
    Static ["--info"] Alone, "Show what build tools want to know", |f, _| f.mode = Some(Mode::Info);
    Static ["--print-"] Joined("NAME"), "Show one of those, such as libdir or global-package-db", |f, name| ask(f, Mode::Print, name)?;
    Static ["--show-options"] Alone, "List the flags", |f, _| f.mode = Some(Mode::Options);
    Static ["--show-ignored-options"] Alone, "List the flags of GHC that are accepted and do nothing",
        |f, _| f.mode = Some(Mode::IgnoredOptions);
    Static ["--print-include-dir"] Alone, "Show the folder of HsFFI.h", |f, _| f.mode = Some(Mode::IncludeFolder);
    Static ["--show-cache"] Alone, "Show where the compiled libraries are kept, and their sizes", |f, _| set_mode(f, Mode::ShowCache)?;
    Static ["--clear-cache"] Alone, "Remove them", |f, _| set_mode(f, Mode::ClearCache)?;
    Static ["--man-page"] Alone, "Write the manual page to standard output", |f, _| set_mode(f, Mode::Manual)?;
    Static ["--completions"] Separate("SHELL"), "Write completions for bash, zsh or fish there", |f, shell| ask(f, Mode::Completions, shell)?;
    Static ["--help", "-?"] Alone, "Show this help", |f, _| f.mode = Some(Mode::Help);
    Static ["--version", "-V"] Alone, "Show the version", |f, _| f.mode = Some(Mode::Version);
    Static ["--numeric-version"] Alone, "Show the version of GHC that rhc stands in for",
        |f, _| f.mode = Some(Mode::NumericVersion);
    Static ["--supported-extensions", "--supported-languages"] Alone, "List the names that -X accepts",
        |f, _| f.mode = Some(Mode::SupportedExtensions);

    == "Inputs and outputs"
    Static ["-o"] Separate("FILE"), "Name the program, the library or, with -c, the object", |f, file| f.output = Some(file.into());
    Static ["-ohi"] Separate("FILE"), "With -c, name the interface", |f, file| f.interface_output = Some(file.into());
    Static ["-x"] Separate("SUFFIX"), "Treat the files after this as if they had the suffix",
        |f, suffix| f.forced_suffix = (suffix != "none").then(|| suffix.into());
    Static ["-i"] Joined("DIR:DIR"), "Look for modules in these folders too; alone, forget all folders",
        |f, folders| search(f, folders);
    Static ["-outputdir"] Separate("DIR"), "Put objects, interfaces and headers in this folder",
        |f, folder| [f.objects.folder, f.interfaces.folder, f.stub_folder] = [folder; 3].map(|it| Some(it.into()));
    Static ["-stubdir"] Separate("DIR"), "Put the headers of foreign exports in this folder",
        |f, folder| f.stub_folder = Some(folder.into());
    Static ["-odir"] Separate("DIR"), "Put objects in this folder", |f, folder| f.objects.folder = Some(folder.into());
    Static ["-hidir"] Separate("DIR"), "Put interfaces in this folder",
        |f, folder| f.interfaces.folder = Some(folder.into());
    Static ["-osuf"] Separate("SUFFIX"), "The suffix of objects", |f, suffix| f.objects.suffix = product_suffix(suffix)?;
    Static ["-hisuf"] Separate("SUFFIX"), "The suffix of interfaces",
        |f, suffix| f.interfaces.suffix = product_suffix(suffix)?;
    Static ["-dynamic-too"] Alone, "Also write each object and interface under a second suffix", |f, _| f.kept.dynamic = true;
    Static ["-dynosuf"] Separate("SUFFIX"), "", |f, suffix| f.objects.dynamic_suffix = product_suffix(suffix)?;
    Static ["-dynhisuf"] Separate("SUFFIX"), "", |f, suffix| f.interfaces.dynamic_suffix = product_suffix(suffix)?;
    Static ["-keep-hscpp-files", "-keep-hscpp-file"] Alone, "Keep what the C preprocessor makes", |f, _| f.kept.preprocessed = true;
    Static ["-keep-s-files", "-keep-s-file"] Alone, "Also write assembly code", |f, _| f.kept.texts.push(Intermediate::Assembly);
    Static ["-keep-raw-s-files", "-keep-raw-s-file"] Alone, "With -fvia-C, keep it as it was before the mangler", |f, _| f.kept.texts.push(Intermediate::RawAssembly);
    Static ["-keep-hc-files", "-keep-hc-file"] Alone, "With -fvia-C, keep the C", |f, _| f.kept.texts.push(Intermediate::C);
    Static ["-keep-llvm-files", "-keep-llvm-file"] Alone, "Use LLVM, and keep its IR",
        |f, _| (f.module.generator, ()) = (Some(Backend::LLVM), f.kept.texts.push(Intermediate::Llvm));
    Static ["-no-keep-o-files", "-no-keep-o-file"] Alone, "Remove the objects after linking", |f, _| f.objects.are_kept = false;
    Static ["-no-keep-hi-files", "-no-keep-hi-file"] Alone, "Remove the interfaces then", |f, _| f.interfaces.are_kept = false;
    Static ["-keep-o-files", "-keep-o-file"] Alone, "", |f, _| f.objects.are_kept = true;
    Static ["-keep-hi-files", "-keep-hi-file"] Alone, "", |f, _| f.interfaces.are_kept = true;
    Static ["-dep-makefile"] Separate("FILE"), "With -M, write here and not to Makefile", |f, file| f.makefile.path = file.into();
    Static ["-dep-suffix"] Separate("PREFIX"), "With -M, write rules for the files that end in .PREFIXo",
        |f, suffix| f.makefile.suffixes.push(suffix.into());
    Static ["-include-cpp-deps"] Alone, "With -M, depend on headers too", |f, _| f.makefile.has_includes = true;
    Static ["-include-pkg-deps"] Alone, "With -M, depend on installed packages too", |f, _| f.makefile.has_packages = true;
    Static ["-exclude-module", "--exclude-module"] Separate("NAME"), "With -M, leave this module out",
        |f, name| f.makefile.excluded.push(name.into());

    == "Packages"
    Static ["-package"] Separate("NAME"), "Expose and link a package; `NAME (A, B as C)` chooses and renames modules",
        |f, name| f.packages.expose(Selector::Name, name)?;
    Static ["-package-id"] Separate("ID"), "The same, by the package's id", |f, id| f.packages.expose(Selector::Id, id)?;
    Static ["-hide-package"] Separate("NAME"), "Hide a package's modules", |f, name| f.packages.selections.push(Selection::Hide(name.into()));
    Static ["-hide-all-packages"] Alone, "Hide all but those that -package names", |f, _| f.packages.hides_all = true;
    Static ["-ignore-package"] Separate("NAME"), "Act as if it, and all that need it, were not installed",
        |f, name| f.packages.ignored.push(name.into());
    Static ["-package-db", "-package-conf"] Separate("DIR"), "Use this package database too",
        |f, folder| f.packages.push_database(Database::Folder(folder.into()));
    Static ["-clear-package-db"] Alone, "Forget all databases", |f, _| f.packages.clear_databases();
    Static ["-global-package-db"] Alone, "Use that of the packages in rhc", |f, _| f.packages.push_database(Database::Global);
    Static ["-no-global-package-db"] Alone, "", |f, _| f.packages.drop_database(Database::Global);
    Static ["-user-package-db"] Alone, "", |f, _| f.packages.push_database(Database::User);
    Static ["-no-user-package-db", "-no-user-package-conf"] Alone, "Leave out the user's database",
        |f, _| f.packages.drop_database(Database::User);
    Static ["-package-env"] Separate("FILE"), "Take package flags from this environment, or with - from none",
        |f, file| f.packages.environment = Some(file.into());

    == "The build and its back end"
    Static ["-main-is"] Separate("NAME"), "Start the program at this module, function or Module.function",
        |f, name| set_main(f, name);
    Static ["-this-unit-id", "-package-name"] Separate("NAME"), "Compile as part of this package", |f, unit| f.unit = unit.into();
    Static ["-no-link"] Alone, "Compile but do not link", |f, _| f.link.is_wanted = false;
    Static ["-fno-code"] Alone, "Check the program and write nothing", |f, _| choose(f, Backend::NONE);
    Dynamic ["-fasm"] Alone, "Use the native code generator (the default)", |f, _| f.generator = Some(Backend::NATIVE);
    Dynamic ["-fllvm"] Alone, "Compile through LLVM", |f, _| f.generator = Some(Backend::LLVM);
    Dynamic ["-fvia-C", "-fvia-c"] Alone, "Compile through GCC and the mangler", |f, _| f.generator = Some(Backend::VIA_C);
    Static ["-unregisterised", "-unreg"] Alone, "Compile through portable C, with an ABI of its own", |f, _| choose(f, Backend::UNREGISTERISED_C);
    Static ["--target"] Separate("NAME"), "Make programs for another platform", |f, name| f.module.target = Target::named(name)?;
    Static ["-fbyte-code"] Alone, "Compile to bytecode, in memory", |f, _| choose(f, Backend::BYTECODE);
    Static ["-fobject-code"] Alone, "Compile to object files, even what is run at once", |f, _| choose(f, Backend::NATIVE);
    Static ["-j"] Joined("N"), "Compile N modules at once (default: one for each core)",
        |f, count| f.jobs = optional_number(count)?.map(|count: std::num::NonZeroUsize| count.get());
    Static ["-v"] Joined("N"), "0 is silent, 1 lists modules (the default), 2 also shows commands",
        |f, level| f.verbosity = optional_number(level)?.unwrap_or(3);
    Static ["-fdiagnostics-color="] Joined("WHEN"), "Colour errors: always, never or auto",
        |f, when| f.is_coloured = colour(when)?;

    == "Optimisation and the language"
    Dynamic ["-O"] Joined("N"), "Optimise: 0 (the default), 1 (the same as -O) or 2", |f, level| f.set_level(optimise(level)?);
    Dynamic ["-X"] Joined("NAME"), "Switch an extension on, or with No off, or choose the language",
        |f, name| f.set_language(name)?;
    Dynamic ["-freduction-depth="] Joined("N"), "How deep instances and families may nest; 0 is no limit",
        |f, depth| f.reduction_depth = optional_number(depth)?.ok_or("it needs a number")?;

    == "Profiling and coverage"
    Static ["-prof"] Alone, "Build a program that can write profiles by cost centre", |f, _| f.module.measures.is_profiled = true;
    Dynamic ["-fprof-auto", "-auto-all"] Alone, "With -prof, give every binding a cost centre", |f, _| f.measures.centres = AutoCentres::Bindings;
    Dynamic ["-fprof-auto-top"] Alone, "Only those at the top level", |f, _| f.measures.centres = AutoCentres::TopLevel;
    Dynamic ["-fprof-auto-exported", "-auto"] Alone, "Only those that are exported", |f, _| f.measures.centres = AutoCentres::Exported;
    Dynamic ["-fprof-auto-calls"] Alone, "Every call", |f, _| f.measures.centres = AutoCentres::Calls;
    Dynamic ["-fno-prof-auto", "-no-auto-all", "-no-auto"] Alone, "Only SCC pragmas (the default)", |f, _| f.measures.centres = AutoCentres::None;
    Dynamic ["-caf-all"] Alone, "", |f, _| f.measures.names_cafs = true;
    Dynamic ["-hpcdir"] Separate("DIR"), "The folder of .mix files (default: .hpc)", |f, folder| f.measures.mix_folders.push(folder.into());
    Dynamic ["-g", "-g1", "-g2", "-g3"] Alone, "Write line tables for gdb and perf", |f, _| f.measures.has_lines = true;
    Dynamic ["-g0"] Alone, "", |f, _| f.measures.has_lines = false;

    == "Warnings"
    Dynamic ["-w"] Alone, "Show no warnings", |f, _| f.set_warning("no-everything");
    Dynamic ["-W"] Joined("NAME"), "-Wall, -Werror, -Wno-NAME, -Werror=NAME and the like", |f, name| f.set_warning(name);
    Dynamic ["-fwarn-"] Joined("NAME"), "", |f, name| f.set_warning(name);
    Dynamic ["-fno-warn-"] Joined("NAME"), "", |f, name| f.set_warning(&format!("no-{name}"));

    == "Preprocessors and other tools"
    Dynamic ["-cpp"] Alone, "Run the C preprocessor on the source", |f, _| f.set_language("CPP")?;
    Dynamic ["-D"] Joined("NAME=VALUE"), "Define a macro", |f, macro_| f.tools.cpp.arguments.push(passed_on("-D", macro_)?);
    Dynamic ["-U"] Joined("NAME"), "Undefine a macro", |f, macro_| f.tools.cpp.arguments.push(passed_on("-U", macro_)?);
    Dynamic ["-I"] Joined("DIR"), "Look for #include files here", |f, folder| f.tools.cpp.arguments.push(passed_on("-I", folder)?);
    Dynamic ["-optP"] Either("ARGUMENT"), "Pass this to the preprocessor", |f, word| f.tools.cpp.arguments.push(word.into());
    Dynamic ["-F"] Alone, "Then run the preprocessor that -pgmF names", |f, _| f.runs_filter = true;
    Dynamic ["-pgmF"] Either("PROGRAM"), "It is given the name of the source, an input file and an output file", |f, name| f.tools.filter.program = Some(name.into());
    Dynamic ["-optF"] Either("ARGUMENT"), "Pass this to it", |f, word| f.tools.filter.arguments.push(word.into());
    Dynamic ["-pgmP"] Either("PROGRAM"), "Use this C preprocessor, with the flags after its name", |f, name| f.tools.cpp.program = Some(name.into());
    Dynamic ["-pgmL"] Either("PROGRAM"), "Use this program for literate source", |f, name| f.tools.unlit.program = Some(name.into());
    Dynamic ["-optL"] Either("ARGUMENT"), "Pass this to it", |f, word| f.tools.unlit.arguments.push(word.into());
    Dynamic ["-pgmc"] Either("PROGRAM"), "Use this C compiler", |f, name| f.tools.c.program = Some(name.into());
    Dynamic ["-optc"] Either("ARGUMENT"), "Pass this to it", |f, word| f.tools.c.arguments.push(word.into());
    Dynamic ["-pgmcxx"] Either("PROGRAM"), "Use this C++ compiler", |f, name| f.tools.cxx.program = Some(name.into());
    Dynamic ["-optcxx"] Either("ARGUMENT"), "Pass this to it", |f, word| f.tools.cxx.arguments.push(word.into());
    Dynamic ["-pgma"] Either("PROGRAM"), "Use this program to assemble", |f, name| f.tools.assembler.program = Some(name.into());
    Dynamic ["-opta"] Either("ARGUMENT"), "Pass this to it", |f, word| f.tools.assembler.arguments.push(word.into());
    Dynamic ["-pgmlo"] Either("PROGRAM"), "Use this as LLVM's opt", |f, name| f.tools.llvm_optimiser.program = Some(name.into());
    Dynamic ["-optlo"] Either("ARGUMENT"), "Pass this to it", |f, word| f.tools.llvm_optimiser.arguments.push(word.into());
    Dynamic ["-pgmlc"] Either("PROGRAM"), "Use this as LLVM's llc", |f, name| f.tools.llvm_compiler.program = Some(name.into());
    Dynamic ["-optlc"] Either("ARGUMENT"), "Pass this to it", |f, word| f.tools.llvm_compiler.arguments.push(word.into());

    == "Linking"
    Static ["-l"] Joined("NAME"), "Link with a C library", |f, name| f.link.libraries.push(passed_on("-l", name)?);
    Static ["-L"] Joined("DIR"), "Look for C libraries here", |f, folder| f.link.libraries.push(passed_on("-L", folder)?);
    Static ["-optl"] Either("ARGUMENT"), "Link as `cc` would with this", |f, word| f.link.compiler_arguments.push(word.into());
    Static ["-pgml"] Either("PROGRAM"), "Link by running this C compiler", |f, name| f.link.program = Some(name.into());
    Static ["-pgmar"] Either("PROGRAM"), "Make archives with this program", |f, name| f.link.archiver = Some(name.into());
    Static ["-rdynamic"] Alone, "Let loaded libraries use the program's symbols", |f, _| f.link.compiler_arguments.push("-rdynamic".into());
    Static ["-pie"] Alone, "", |f, _| f.link.compiler_arguments.push("-pie".into());
    Static ["-no-pie"] Alone, "", |f, _| f.link.compiler_arguments.push("-no-pie".into());
    Static ["-no-hs-main"] Alone, "The program's main function is in C", |f, _| f.link.has_c_main = true;
    Static ["-staticlib"] Alone, "Make an archive that holds the runtime too", |f, _| f.link.product = Linked::StaticLibrary;
    Static ["-shared"] Alone, "Make a shared library that holds the runtime too", |f, _| f.link.product = Linked::SharedLibrary;
    // Code is always position-independent, and the Haskell libraries and the runtime are always linked in.
    Dynamic ["-dynamic", "-static"] Alone, "", |_, _| {};
    Dynamic ["-threaded"] Alone, "Let threads run during a safe foreign call", |f, _| f.runtime.is_threaded = true;
    Dynamic ["-rtsopts"] Alone, "Let the program's user give runtime options", |f, _| f.runtime.allow("all")?;
    Dynamic ["-rtsopts="] Joined("LEVEL"), "none, ignoreAll, ignore, some (the default) or all", |f, level| f.runtime.allow(level)?;
    Dynamic ["-no-rtsopts"] Alone, "", |f, _| f.runtime.allow("none")?;
    Dynamic ["-with-rtsopts"] Separate("OPTIONS"), "Build runtime options in", |f, options| f.runtime.preset = options.into();

    == "Looking inside"
    Dynamic ["-ddump-parsed", "-ddump-parsed-ast"] Alone, "Show the syntax tree", |f, _| f.dumps.push(Dump::Parsed);
    Dynamic ["-ddump-splices"] Alone, "Show what each splice gives", |f, _| f.dumps.push(Dump::Splices);
    Dynamic ["-ddump-rn", "-ddump-rn-ast"] Alone, "Show it with names resolved", |f, _| f.dumps.push(Dump::Renamed);
    Dynamic ["-ddump-tc", "-ddump-tc-ast", "-ddump-types", "-ddump-deriv"] Alone, "Show the inferred types and instances", |f, _| f.dumps.push(Dump::Types);
    Dynamic ["-ddump-ds"] Alone, "Show Core after desugaring", |f, _| f.dumps.push(Dump::Desugared);
    Dynamic ["-dverbose-core2core"] Alone, "Show Core after each step of the optimiser", |f, _| f.dumps.push(Dump::EachPass);
    Dynamic ["-ddump-simpl"] Alone, "Show Core after optimising", |f, _| f.dumps.push(Dump::Simplified);
    Dynamic ["-ddump-rules"] Alone, "Show the rules and specialisations that importers get", |f, _| f.dumps.push(Dump::Rules);
    Dynamic ["-ddump-rule-firings", "-ddump-rule-rewrites"] Alone, "Name each rule as it fires", |f, _| f.dumps.push(Dump::RuleFirings);
    Dynamic ["-ddump-prep"] Alone, "Show the program in A-normal form", |f, _| f.dumps.push(Dump::Prep);
    Dynamic ["-ddump-stg-final"] Alone, "Show STG", |f, _| f.dumps.push(Dump::Stg);
    Dynamic ["-ddump-bcos"] Alone, "Show bytecode", |f, _| f.dumps.push(Dump::Bytecode);
    Dynamic ["-ddump-cmm"] Alone, "Show Cmm", |f, _| f.dumps.push(Dump::Cmm);
    Dynamic ["-ddump-opt-cmm"] Alone, "Show Cmm after sinking and stack layout", |f, _| f.dumps.push(Dump::LoweredCmm);
    Dynamic ["-ddump-js"] Alone, "Show JavaScript", |f, _| f.dumps.push(Dump::JavaScript);
    Dynamic ["-ddump-llvm"] Alone, "Show LLVM's IR", |f, _| f.dumps.push(Dump::Llvm);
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
        Some(other) if [other, mode].contains(&Mode::Make) && [other, mode].contains(&Mode::OneShot(Stop::Object)) => {
            (flags.mode, flags.link.is_wanted) = (Some(Mode::Make), false);
            Ok(())
        }
        Some(other) if other != mode => Err("another mode has been given already".into()),
        _ => Ok(()),
    }
}

/// Sets a mode whose flag has a value.
fn ask(flags: &mut Flags, mode: Mode, subject: &str) -> Result<(), String> {
    flags.subject = subject.into();
    set_mode(flags, mode)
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
