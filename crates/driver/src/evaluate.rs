//! The one place in the process where Haskell code runs: scripts, splices and the prompt's statements.

use crate::Bundle;
use crate::cache::Cache;
use crate::failure::{Failure, Fallible};
use crate::flags::Flags;
use crate::graph::Graph;
use crate::libraries::Libraries;
use crate::packages::{Linkables, Packages};
use crate::runtime::{interpreter_object, runtime_objects};
use rhc_bytecode::Unit;
use rhc_cmm::Label;
use rhc_iface::Dependency;
use rhc_loader::{Host, Loader, Machine};
use rhc_span::{Module, Name, Namespace};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::Cell;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

/// What the runtime itself refers to, with all that they import.
const RUNTIME_MODULES: [&str; 2] = ["Prelude", "GHC.Host"];

static EVALUATOR: OnceLock<Evaluator> = OnceLock::new();

thread_local! {
    /// This thread is waiting for an action, and may start another to answer it.
    static HAS_TURN: Cell<bool> = const { Cell::new(false) };
}

pub struct Evaluator {
    state: Mutex<State>,
    /// Held while an action runs.
    turn: Mutex<()>,
    runtime_options: String,
    /// With the program's name.
    arguments: Vec<OsString>,
}

struct State {
    loader: Loader,
    /// From when the first closure is wanted.
    machine: Option<Machine>,
    /// With the fingerprint of what was loaded.
    modules: FxHashMap<Module, u128>,
    /// The words of `-l` and `-L` that have not been acted on.
    libraries: Vec<String>,
    packages: Arc<Packages>,
    /// The archives and C libraries of packages that the loader has been given.
    package_files: FxHashSet<OsString>,
}

impl State {
    /// Makes the code of installed packages available: those that flags name, and those of the modules.
    fn add_packages(&mut self, keys: &[Dependency]) -> Fallible<()> {
        let Linkables { archives, libraries, .. } =
            self.packages.linkables(keys.iter().map(|key| key.module.unit()))?;
        let is_new = |word: &String| word.starts_with("-L") || self.package_files.insert(word.into());
        add_libraries(&mut self.loader, &libraries.into_iter().filter(is_new).collect::<Vec<_>>())?;
        let mut archives = archives.iter().filter(|&path| self.package_files.insert(path.into()));
        archives.try_for_each(|path| self.loader.add_file(path)).map_err(Failure::new)
    }
}

/// Acts on the words of `-l` and `-L`.
fn add_libraries(loader: &mut Loader, words: &[String]) -> Fallible<()> {
    let folders: Vec<PathBuf> = words.iter().filter_map(|word| word.strip_prefix("-L")).map(Into::into).collect();
    // A library comes before those that it needs.
    let mut names = words.iter().rev().filter_map(|word| word.strip_prefix("-l"));
    names.try_for_each(|name| loader.add_library(name, &folders)).map_err(Failure::new)
}

impl Evaluator {
    /// The library modules that must be in the graph that is given to [`Self::load`].
    pub fn needs(libraries: &Libraries) -> Vec<Dependency> {
        RUNTIME_MODULES.into_iter().filter_map(|name| libraries.find(name.into(), false)).collect()
    }

    /// Apart from the packages, the flags matter only the first time. The cache is that of native code.
    pub fn get(bundle: &Bundle, cache: &Cache, flags: &Flags) -> Fallible<&'static Self> {
        if let Some(evaluator) = Self::started() {
            evaluator.state()?.packages = flags.module.packages.clone();
            return Ok(evaluator);
        }
        let mut loader = Loader::new().map_err(Failure::new)?;
        let mut objects = runtime_objects(bundle, cache, &Flags::default())?;
        // The last is the Rust half, of which this process has its own.
        objects.pop();
        objects.push(interpreter_object(cache)?);
        objects.iter().try_for_each(|path| loader.add_file(path)).map_err(Failure::new)?;
        let state = State {
            loader,
            machine: None,
            modules: FxHashMap::default(),
            libraries: flags.link.libraries.clone(),
            packages: flags.module.packages.clone(),
            package_files: FxHashSet::default(),
        };
        let arguments =
            std::iter::once(flags.program_name.clone().into()).chain(flags.program_arguments.clone()).collect();
        let runtime_options = flags.module.runtime.preset.clone();
        Ok(EVALUATOR.get_or_init(|| Self { state: state.into(), turn: Mutex::new(()), runtime_options, arguments }))
    }

    pub fn started() -> Option<&'static Self> {
        EVALUATOR.get()
    }

    fn state(&self) -> Fallible<MutexGuard<'_, State>> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let words = std::mem::take(&mut state.libraries);
        add_libraries(&mut state.loader, &words)?;
        Ok(state)
    }

    /// Loads a module and all that it depends on, waiting for their code. One that has changed since it was loaded,
    /// or depends on one that has, is loaded again and hides the old.
    pub fn load(&self, graph: &Graph, key: Dependency) -> Fallible<()> {
        let keys = linked_with(graph, key)?;
        let mut state = self.state()?;
        state.add_packages(&keys)?;
        let State { loader, modules, .. } = &mut *state;
        let mut changed: FxHashSet<_> = keys.iter().map(|key| key.module).collect();
        changed.retain(|&module| modules.get(&module).is_some_and(|&old| old != graph.fingerprint(real(module))));
        // A fingerprint does not look behind a boot file.
        let is_outdated = |key: &&Dependency, changed: &FxHashSet<_>| {
            !changed.contains(&key.module) && graph[**key].dependencies.iter().any(|it| changed.contains(&it.module))
        };
        while let outdated @ [_, ..] = &keys.iter().filter(|key| is_outdated(key, &changed)).collect::<Vec<_>>()[..] {
            changed.extend(outdated.iter().map(|key| key.module));
        }
        let (mut added, mut pointers) = (Vec::new(), Vec::<Name>::new());
        for key in keys.into_iter().filter(|key| changed.contains(&key.module) || !modules.contains_key(&key.module)) {
            let (code, is_new) = (graph[key].code(), !modules.contains_key(&key.module));
            match (&code.bytecode, &code.object) {
                (Some(unit), _) => add_unit(loader, unit)?,
                (None, Some(path)) if is_new && graph[key].record().header.stubs.is_none() => {
                    loader.add_unopened(path, &symbol_prefix(key.module));
                }
                (None, Some(path)) => loader.add_file(path).map_err(Failure::new)?,
                (None, None) => continue,
            }
            pointers.extend(&code.static_pointers);
            added.push((key.module, graph.fingerprint(key)));
        }
        loader.link().map_err(Failure::new)?;
        modules.extend(added);
        let add = |name| loader.add_static_pointer(rhc_desugar::static_key(name), &Label::closure(name).to_string());
        pointers.into_iter().try_for_each(add).map_err(Failure::new)
    }

    /// For code that is in no graph. What it imports must have been loaded.
    pub fn load_bytecode(&self, unit: &Unit) -> Fallible<()> {
        let loader = &mut self.state()?.loader;
        add_unit(loader, unit)?;
        loader.link().map_err(Failure::new)
    }

    /// Objects, archives and shared libraries. Their constructors run with the next load of a module.
    pub fn load_objects(&self, paths: &[PathBuf]) -> Fallible<()> {
        let loader = &mut self.state()?.loader;
        paths.iter().try_for_each(|path| loader.add_file(path)).map_err(Failure::new)
    }

    /// The words of `-l` and `-L`.
    pub fn load_libraries(&self, words: &[String]) -> Fallible<()> {
        add_libraries(&mut self.state()?.loader, words)
    }

    /// The constructor of the objects that have this info pointer.
    pub fn constructor_at(&self, info: u64) -> Option<Name> {
        let state = self.state().ok()?;
        state.loader.symbols_at(info as usize).find_map(rhc_cmm::constructor_of_symbol)
    }

    fn with_machine<T>(
        &self,
        work: impl FnOnce(Machine, &mut Loader) -> rhc_loader::Result<T>,
    ) -> Fallible<(Machine, T)> {
        let State { loader, machine, .. } = &mut *self.state()?;
        let machine = match *machine {
            Some(machine) => machine,
            None => {
                *machine.insert(Machine::start(loader, &self.runtime_options, &self.arguments).map_err(Failure::new)?)
            }
        };
        Ok((machine, work(machine, loader).map_err(Failure::new)?))
    }

    fn closure(&self, name: Name) -> Fallible<(Machine, usize)> {
        self.with_machine(|machine, loader| machine.stable_pointer(loader, &Label::closure(name).to_string()))
    }

    /// A new `StablePtr` to a loaded top-level value, as a number.
    pub fn stable_pointer(&self, name: Name) -> Fallible<u64> {
        Ok(self.closure(name)?.1 as u64)
    }

    /// In code that is loaded from now on, `name` is what the stable pointer stands for. That pointer is freed.
    /// The code must take the name for a thunk, or know nothing of it.
    pub fn bind(&self, name: Name, stable_pointer: u64) -> Fallible<()> {
        let symbol = Label::closure(name).to_string();
        self.with_machine(|machine, loader| machine.bind(loader, &symbol, stable_pointer as usize)).map(drop)
    }

    /// Runs `name :: IO ()` to its end, while `host` answers its requests on this thread. The inner error is the text of
    /// an exception that it did not catch.
    pub fn run(&self, name: Name, host: &mut Host) -> Fallible<Result<(), String>> {
        let (machine, action) = self.closure(name)?;
        let is_nested = HAS_TURN.replace(true);
        let _turn = (!is_nested).then(|| self.turn.lock().unwrap_or_else(PoisonError::into_inner));
        let outcome = machine.run(action, host);
        HAS_TURN.set(is_nested);
        Ok(outcome)
    }

    /// Runs `name` as the program, whose end is that of the process.
    pub fn run_main(&self, name: Name) -> Fallible<std::convert::Infallible> {
        let (machine, main) = self.closure(name)?;
        machine.run_main(main)
    }
}

fn real(module: Module) -> Dependency {
    Dependency { module, is_boot: false }
}

/// The modules whose code that of `key` may need, itself and the runtime's included.
fn linked_with(graph: &Graph, key: Dependency) -> Fallible<Vec<Dependency>> {
    let runtime = RUNTIME_MODULES.map(|name| real(Module::new("base".into(), name.into())));
    let mut waiting: Vec<_> = runtime.into_iter().filter(|&key| graph.contains(key)).chain([key]).collect();
    let (mut seen, mut found) = (FxHashSet::default(), Vec::new());
    while let Some(key) = waiting.pop() {
        if !seen.insert(key) {
            continue;
        }
        if graph[key].code.wait().is_none() {
            return Err(Failure::new(format!("the module `{}` has no code to load", key.module)));
        }
        waiting.extend(&graph[key].dependencies);
        // The module behind a boot file may be waiting for this very splice.
        let behind = real(key.module);
        waiting.extend((graph.contains(behind) && matches!(graph[behind].code.get(), Some(Some(_)))).then_some(behind));
        found.extend((!key.is_boot).then_some(key));
    }
    Ok(found)
}

fn add_unit(loader: &mut Loader, unit: &Unit) -> Fallible<()> {
    let name = unit.module.to_string();
    unit.objects.iter().try_for_each(|object| loader.add_bytes(&name, object)).map_err(Failure::new)
}

/// `base_GHCziList_` for GHC.List.
fn symbol_prefix(module: Module) -> String {
    let sample = Label::closure(Name::new(module, Namespace::Value, "".into())).to_string();
    sample.trim_end_matches("closure").strip_suffix('_').unwrap_or_default().to_owned()
}
