//! The command line. Static flags hold for the whole run; dynamic ones may also be set by a module's pragmas.

mod link;
pub mod listing;
mod measures;
mod mode;
mod optimiser;
mod outputs;
mod packages;
mod prompt;
mod switches;
mod table;
mod tools;
mod tuning;
mod unsupported;
mod warnings;

pub use link::{LinkFlags, Linked, RuntimeOptions};
pub use mode::Mode;
pub use outputs::{Intermediate, Kept, MakefileFlags, Products, Stop};
pub use packages::{PackageFlags, Renaming, Selection, Selector};
pub use prompt::PromptFlags;
pub use tools::{Tool, Tools};
pub use tuning::list as ignored;
pub use warnings::{Treatment, Warnings};

use crate::backend::Backend;
use crate::files::tidy;
use crate::packages::Packages;
use crate::render::Style;
use crate::target::Target;
use rhc_optimise::{CoreToDo, Level, Plan};
use rhc_span::{Module, Symbol};
use rhc_syntax::{Extension, Extensions, Language};
use rustc_hash::FxHashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use switches::SWITCHES;
use table::{Action, FLAGS, Flag, Shape};

#[derive(Clone, Debug)]
pub struct Flags {
    pub mode: Option<Mode>,
    /// Source files, module names, and files for the linker.
    pub inputs: Vec<String>,
    /// What an interpreted program is told.
    pub program_name: String,
    pub program_arguments: Vec<std::ffi::OsString>,
    /// The suffix that `-x` gave to each input after it, and that for the inputs to come.
    pub forced_suffixes: FxHashMap<PathBuf, String>,
    pub forced_suffix: Option<String>,
    /// The value of the mode's flag.
    pub subject: String,
    pub output: Option<PathBuf>,
    pub interface_output: Option<PathBuf>,
    pub kept: Kept,
    pub makefile: MakefileFlags,
    pub search_path: Vec<PathBuf>,
    pub objects: Products,
    pub interfaces: Products,
    /// Where the headers of foreign exports go. By default, beside the source.
    pub stub_folder: Option<PathBuf>,
    pub packages: PackageFlags,
    /// The modules are those of rhc's own libraries.
    pub is_bundled: bool,
    pub backend: Backend,
    /// By a flag. If not, it depends on the mode.
    pub is_backend_chosen: bool,
    pub unit: Symbol,
    pub main_module: Symbol,
    pub main_function: Symbol,
    pub verbosity: u8,
    /// By default, one for each core.
    pub jobs: Option<usize>,

    pub keeps_going: bool,
    /// Even if the back end generates no code.
    pub writes_interfaces: bool,
    /// By default, on a terminal.
    pub is_coloured: Option<bool>,
    pub reports_as_json: bool,
    pub link: LinkFlags,
    pub prompt: PromptFlags,
    pub module: ModuleFlags,
}

#[derive(Clone, Debug)]
pub struct ModuleFlags {
    language: Language,
    /// In order. They apply on top of the language, wherever that was named.
    switches: Vec<(Extension, bool)>,
    pub target: &'static Target,
    /// What `-fasm`, `-fllvm` or `-fvia-C` asks for.
    generator: Option<Backend>,
    /// That, if it suits the run, and otherwise the run's.
    pub backend: Backend,
    pub level: Level,
    pub optimisations: optimiser::Optimisations,
    pub yields: rhc_codegen::Yields,
    pub measures: measures::Measures,
    pub defers_type_errors: bool,
    pub defers_typed_holes: bool,
    pub defers_scope_errors: bool,
    /// By default, when optimising.
    ignores_asserts: Option<bool>,
    pub reduction_depth: u32,
    pub forces_recompilation: bool,
    pub tools: Tools,
    pub runs_filter: bool,
    pub has_version_macros: bool,
    /// What `Flags::packages` comes to, once the databases have been read.
    pub packages: Arc<Packages>,
    /// They matter only on the command line that links.
    pub runtime: RuntimeOptions,
    /// Warnings about the flags themselves, each with the name of its own flag.
    pub remarks: Vec<(&'static str, String)>,
    pub warnings: Warnings,
    pub dumps: Vec<Dump>,
    pub lints: Vec<Lint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dump {
    Parsed,
    Renamed,
    Splices,
    Types,
    Desugared,
    EachPass,
    After(CoreToDo),
    Simplified,
    Rules,
    RuleFirings,
    Prep,
    Stg,
    Bytecode,
    Cmm,
    LoweredCmm,
    Llvm,
    JavaScript,
    Assembly,
    Timings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lint {
    Core,
    Stg,
    Bytecode,
    Cmm,
}

impl Dump {
    pub fn title(self) -> &'static str {
        match self {
            Self::Parsed => "Parser",
            Self::Renamed => "Renamer",
            Self::Splices => "Splices",
            Self::Types => "Typechecker",
            Self::Desugared => "Desugar",
            Self::EachPass | Self::After(_) => "Core",
            Self::Simplified => "Tidy Core",
            Self::Rules => "Tidy Core rules",
            Self::RuleFirings => "Rule firings",
            Self::Prep => "CorePrep",
            Self::Stg => "Final STG",
            Self::Bytecode => "Bytecode",
            Self::Cmm => "Output Cmm",
            Self::LoweredCmm => "Optimised Cmm",
            Self::Llvm => "LLVM Code",
            Self::JavaScript => "JavaScript",
            Self::Assembly => "Asm code",
            Self::Timings => "Timings",
        }
    }
}

impl Default for Flags {
    fn default() -> Self {
        Self {
            mode: None,
            inputs: Vec::new(),
            program_name: "<interactive>".into(),
            program_arguments: Vec::new(),
            forced_suffixes: FxHashMap::default(),
            forced_suffix: None,
            subject: String::new(),
            output: None,
            interface_output: None,
            kept: Kept::default(),
            makefile: MakefileFlags::default(),
            search_path: vec![".".into()],
            objects: Products::new("o"),
            interfaces: Products::new("hi"),
            backend: Backend::default(),
            is_backend_chosen: false,
            unit: "main".into(),
            main_module: "Main".into(),
            main_function: "main".into(),
            verbosity: 1,
            jobs: None,
            stub_folder: None,
            packages: PackageFlags::default(),
            is_bundled: false,
            keeps_going: false,
            writes_interfaces: false,
            is_coloured: None,
            reports_as_json: false,
            link: LinkFlags::default(),
            prompt: PromptFlags::default(),
            module: ModuleFlags {
                language: Language::default(),
                switches: Vec::new(),
                target: Target::HOST,
                generator: None,
                backend: Backend::default(),
                level: Level::O0,
                optimisations: Default::default(),
                yields: rhc_codegen::Yields::Omitted,
                measures: Default::default(),
                defers_type_errors: false,
                defers_typed_holes: false,
                defers_scope_errors: false,
                ignores_asserts: None,
                reduction_depth: 200,
                forces_recompilation: false,
                tools: Tools::default(),
                runs_filter: false,
                has_version_macros: true,
                packages: Arc::default(),
                runtime: RuntimeOptions::default(),
                remarks: Vec::new(),
                warnings: Warnings::default(),
                dumps: Vec::new(),
                lints: Vec::new(),
            },
        }
    }
}

impl Flags {
    pub fn parse(arguments: &[String]) -> Result<Self, String> {
        let mut flags = Self::default();
        let mut rest = arguments.iter().map(String::as_str);
        while let Some(argument) = rest.next() {
            if argument == "+RTS" {
                // These are for the runtime that GHC itself runs on.
                rest.find(|&word| word == "-RTS");
                continue;
            } else if !argument.starts_with('-') {
                flags
                    .forced_suffixes
                    .extend(flags.forced_suffix.clone().map(|suffix| (tidy(Path::new(argument)), suffix)));
                flags.inputs.push(argument.to_owned());
                continue;
            }
            match recognise(argument, &mut rest)? {
                (Action::Static(apply), value) => apply(&mut flags, value),
                (Action::Dynamic(apply), value) => apply(&mut flags.module, value),
            }
            .map_err(|reason| format!("`{argument}`: {reason}"))?;
        }
        if matches!(flags.mode, Some(Mode::Run | Mode::Interactive)) {
            if !flags.module.target.is_host() || flags.backend.has_unregisterised_abi() {
                return Err("code for another target or ABI cannot run inside rhc".into());
            }
            flags.backend = if flags.is_backend_chosen { flags.backend } else { Backend::BYTECODE };
        }
        flags.settle_backend()?;
        Ok(flags)
    }

    /// Chooses how objects are made, once the target is known.
    fn settle_backend(&mut self) -> Result<(), String> {
        let ModuleFlags { target, generator, ref tools, .. } = self.module;
        if self.backend == Backend::default() {
            let has_llvm = || generator.is_some_and(Backend::needs_llvm) || crate::emit::has_llvm(tools);
            let is_only_c = generator.is_some_and(|asked| asked.generates_c() && !asked.supports(target));
            self.backend = if is_only_c { Backend::UNREGISTERISED_C } else { Backend::default_for(target, has_llvm) };
        }
        if self.stop() == Some(Stop::C) && !self.backend.generates_c() {
            self.module.generator = Some(Backend::VIA_C);
            self.backend = if Backend::VIA_C.supports(target) { self.backend } else { Backend::UNREGISTERISED_C };
        }
        if !self.backend.supports(target) {
            return Err(format!("{} cannot make code for {}", self.backend.description(), target.name));
        }
        self.module.measures.is_profiled &= self.backend.generates_code();
        if self.module.measures.is_profiled && matches!(self.mode, Some(Mode::Run | Mode::Interactive)) {
            return Err("profiled code cannot run inside rhc, so `-prof` needs a program to be built".into());
        } else if self.module.measures.is_profiled && !self.backend.supports_profiling() {
            return Err(format!("{} cannot make profiled code", self.backend.description()));
        }
        self.module.suit(self.backend);
        Ok(())
    }

    /// See [`Backend::way`].
    pub fn way(&self) -> String {
        self.backend.way(self.module.target) + if self.module.measures.is_profiled { "-profiled" } else { "" }
    }

    pub fn style(&self) -> Style {
        use std::io::IsTerminal;
        let wants_colour = || std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
        match self.is_coloured.unwrap_or_else(wants_colour) {
            _ if self.reports_as_json => Style::Json,
            true => Style::Coloured,
            false => Style::Plain,
        }
    }

    pub fn is_interactive(&self) -> bool {
        self.mode == Some(Mode::Interactive)
    }

    /// Whether the debugger can stop in the modules that are loaded.
    pub fn has_breakpoints(&self) -> bool {
        let is_wanted = self.prompt.has_breakpoints && self.prompt.expressions.is_empty();
        self.is_interactive() && self.backend.wants_breakpoint_ticks() && is_wanted
    }

    pub fn is_one_shot(&self) -> bool {
        self.stop().is_some()
    }

    pub fn stop(&self) -> Option<Stop> {
        if let Some(Mode::OneShot(stop)) = self.mode { Some(stop) } else { None }
    }

    /// The suffix that decides what is done with a file.
    pub fn suffix_of<'a>(&'a self, path: &'a Path) -> &'a str {
        let own = || path.extension().and_then(|suffix| suffix.to_str()).unwrap_or("");
        self.forced_suffixes.get(&tidy(path)).map_or_else(own, String::as_str)
    }

    pub fn main(&self) -> Module {
        Module::new(self.unit, self.main_module)
    }
}

impl ModuleFlags {
    /// Applies the words of an `OPTIONS_GHC` pragma.
    pub fn apply(&mut self, words: &[String]) -> Result<(), String> {
        let mut rest = words.iter().map(String::as_str);
        while let Some(word) = rest.next() {
            match recognise(word, &mut rest)? {
                (Action::Dynamic(apply), value) => {
                    apply(self, value).map_err(|reason| format!("`{word}`: {reason}"))?
                }
                (Action::Static(_), _) => return Err(format!("`{word}` can only be given on the command line")),
            }
        }
        Ok(())
    }

    /// Gives up what the back end cannot do, with a warning.
    pub fn suit(&mut self, backend: Backend) {
        let asked =
            self.generator.filter(|asked| backend.writes_files() && !(asked.generates_c() && backend.generates_c()));
        self.backend = asked.filter(|it| it.supports(self.target) && backend.is_swappable_with(*it)).unwrap_or(backend);
        if let Some(asked) = asked.filter(|&asked| asked != self.backend) {
            let (asked, way) = (asked.description(), backend.way(self.target));
            self.remarks.push((
                "inconsistent-flags",
                format!("{asked} cannot make code for {way}, so {} does", backend.description()),
            ));
        }
        self.remarks.extend(self.measures.suit(self.backend).map(|message| ("inconsistent-flags", message)));
        if backend.forces_no_optimisation() && std::mem::replace(&mut self.level, Level::O0) > Level::O0 {
            let message = "the interpreter runs only code that is not optimised, so `-O` is ignored";
            self.remarks.push(("inconsistent-flags", format!("{message}; `-fobject-code` compiles instead")));
        }
    }

    /// Applies a word of a `LANGUAGE` pragma, or what follows `-X`.
    pub fn set_language(&mut self, name: &str) -> Result<(), String> {
        match (Language::parse(name), Extension::parse(name)) {
            (Some(language), _) => self.language = language,
            (_, Some((extension, is_on))) => self.switch(name, extension, is_on)?,
            _ => {
                let near = rhc_rename::nearest(name, extension_names().iter().map(String::as_str));
                return Err(format!("there is no extension `{name}`{}", aside(near)));
            }
        }
        Ok(())
    }

    fn switch(&mut self, name: &str, extension: Extension, is_on: bool) -> Result<(), String> {
        let is_mode = |extension| matches!(extension, Extension::Safe | Extension::Trustworthy | Extension::Unsafe);
        let mut earlier = self.switches.iter().map(|&(earlier, _)| earlier);
        if let Some(other) = earlier.find(|&other| is_mode(extension) && is_mode(other) && other != extension) {
            return Err(format!("a module cannot be both {} and {name}", other.name()));
        }
        if let Some(advice) = Extension::deprecation(name) {
            self.remarks.push(("deprecated-flags", format!("the extension {name} is deprecated: {advice}")));
        }
        self.switches.push((extension, is_on));
        Ok(())
    }

    /// Switches an extension with no remark.
    pub fn force(&mut self, extension: Extension, is_on: bool) {
        self.switches.push((extension, is_on));
    }

    pub fn language(&self) -> Language {
        self.language
    }

    fn set_warning(&mut self, setting: &str) {
        if let Err(name) = self.warnings.apply(setting) {
            let near = rhc_rename::nearest(name, warnings::names());
            self.remarks.push(("unrecognised-warning-flags", format!("there is no warning `{name}`{}", aside(near))));
        }
    }

    fn set_level(&mut self, level: Level) {
        self.level = level;
        self.optimisations.reset();
    }

    fn defer_errors(&mut self, is_on: bool) {
        (self.defers_type_errors, self.defers_typed_holes, self.defers_scope_errors) = (is_on, is_on, is_on);
    }

    pub fn extensions(&self) -> Extensions {
        let mut extensions = self.language.extensions();
        self.switches.iter().for_each(|&(extension, is_on)| extensions.set(extension, is_on));
        if extensions.has(Extension::Safe) {
            Extension::UNSAFE.iter().for_each(|&extension| extensions.set(extension, false));
        }
        extensions
    }

    /// The settings on which the output files depend, apart from `optimisation`.
    pub fn influence(&self) -> String {
        let deferred = (self.defers_type_errors, self.defers_typed_holes, self.defers_scope_errors);
        let unpacking = (self.optimisations.unpacks_small_fields, self.optimisations.unpacks_all_fields);
        format!(
            "{:?}",
            (
                self.extensions(),
                deferred,
                self.ignores_asserts(),
                self.reduction_depth,
                unpacking,
                &self.measures,
                &self.tools.cpp.arguments
            )
        )
    }

    pub fn optimisation(&self) -> String {
        let optimiser::Optimisations { lifts_lambdas, sinks_cmm, .. } = self.optimisations;
        format!("{:?}", (self.level, self.plan(), lifts_lambdas, sinks_cmm, self.yields))
    }

    pub fn plan(&self) -> Plan {
        rhc_optimise::plan(self.level, self.optimisations.core)
    }

    pub fn ignores_asserts(&self) -> bool {
        self.ignores_asserts.unwrap_or(self.level > Level::O0)
    }
}

fn aside(hint: Option<String>) -> String {
    hint.map(|hint| format!("; {hint}")).unwrap_or_default()
}

/// Finds the flag with the longest name that fits, and its value.
fn recognise<'a>(argument: &'a str, rest: &mut impl Iterator<Item = &'a str>) -> Result<(Action, &'a str), String> {
    if let Some(action) = switches::recognise(argument).or_else(|| optimiser::recognise(argument)) {
        return Ok((action, argument));
    } else if let Some(feature) = unsupported::feature(argument) {
        return Err(format!("`{argument}`: rhc does not support {feature}"));
    } else if let Some(values) = tuning::values_after(argument) {
        rest.take(values).for_each(drop);
        return Ok((Action::Dynamic(|_, _| Ok(())), ""));
    }
    let spellings = FLAGS.iter().flat_map(|flag| flag.names.iter().map(move |&name| (name, flag)));
    let fits = |&(name, flag): &(&str, &Flag)| match flag.shape {
        Shape::Alone => argument == name,
        Shape::Separate(_) => match argument.strip_prefix(name) {
            Some("") => true,
            // As in GHC, a longer name may have its value joined to it. `-package-nonsense` is still no flag.
            Some(joined) => joined.starts_with('=') || name.len() > 2 && !joined.starts_with('-'),
            None => false,
        },
        Shape::Joined(_) | Shape::Either(_) => argument.starts_with(name),
    };
    let Some((name, flag)) = spellings.clone().filter(fits).max_by_key(|(name, _)| name.len()) else {
        if tuning::is_accepted(argument) {
            return Ok((Action::Dynamic(|_, _| Ok(())), ""));
        }
        let near = rhc_rename::nearest(argument, names().iter().map(String::as_str));
        return Err(format!("there is no flag `{argument}`{}", aside(near)));
    };
    let value = match (flag.shape, &argument[name.len()..]) {
        (Shape::Separate(what) | Shape::Either(what), "") => {
            rest.next().ok_or(format!("`{name}` needs a {what} after it"))?
        }
        (Shape::Separate(_) | Shape::Either(_), joined) => joined.strip_prefix(['=', ' ']).unwrap_or(joined),
        (_, joined) => joined,
    };
    Ok((flag.action, value))
}

/// Every flag of the tables.
pub fn names() -> Vec<String> {
    let switches = SWITCHES.iter().flat_map(|switch| [format!("-f{}", switch.name), format!("-fno-{}", switch.name)]);
    FLAGS
        .iter()
        .flat_map(|flag| flag.names)
        .map(|&name| name.into())
        .chain(switches)
        .chain(optimiser::flags())
        .collect()
}

pub fn extension_names() -> Vec<String> {
    let names =
        Extension::ALL.iter().map(|extension| extension.name()).chain(Extension::ALIASES.iter().map(|alias| alias.0));
    let both =
        names.flat_map(|name| [name.to_owned(), format!("No{name}")]).filter(|name| Extension::parse(name).is_some());
    Language::NAMES.iter().map(|(name, _)| (*name).to_owned()).chain(both).collect()
}
