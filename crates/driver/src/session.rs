//! What the interactive prompt needs of the compiler: a graph that outlasts each build, and modules made of one input.

mod input;

pub use input::{Draft, Typed, View};

use crate::backend::Backend;
use crate::cache::Cache;
use crate::downsweep::{downsweep, package_import};
use crate::evaluate::Evaluator;
use crate::failure::{Failure, Fallible};
use crate::flags::{Flags, ModuleFlags};
use crate::graph::Graph;
use crate::inputs::Inputs;
use crate::libraries::Libraries;
use crate::packages::Packages;
use crate::schedule::{Progress, build};
use crate::{Bundle, files};
use rhc_iface::{Dependency, Part, Section};
use rhc_rename::{Exports, TopLevel};
use rhc_span::{Module, Symbol};
use rhc_syntax::ast::Import;
use rhc_syntax::{Extension, Source};
use rhc_types::Breakpoint;
use rustc_hash::FxHashSet;
use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicU8;

pub struct Session<'a> {
    bundle: &'a Bundle,
    libraries: &'a Libraries,
    cache: Cache<'a>,
    pub flags: Flags,
    /// Those of inputs, where `flags.module` are those of loaded modules.
    pub prompt_flags: ModuleFlags,
    graph: Graph,
    /// Each after those that it imports.
    loaded: Vec<Rc<Loaded>>,
    /// The modules made of inputs that are in the graph.
    inputs: Vec<Module>,
    /// What inputs have imported. The types of their variables may come from any of these.
    reached: Vec<Dependency>,
}

/// A module of the program that has been compiled.
pub struct Loaded {
    pub module: Module,
    pub path: PathBuf,
    pub source: Source,
    object: Option<PathBuf>,
    /// Given if it is interpreted.
    pub top_level: Option<Arc<TopLevel>>,
    /// One for each of its breakpoints. See Note [A breakpoint is ordinary code].
    pub flags: &'static [AtomicU8],
    types: Part,
    breakpoints: OnceCell<Vec<Breakpoint>>,
}

impl Loaded {
    pub fn breakpoints(&self) -> &[Breakpoint] {
        let decode = || self.types.get::<(usize, _)>(Section::Breakpoints, None).unwrap_or_default().1;
        self.breakpoints.get_or_init(decode)
    }

    /// Whether a file or module name on the command line means this module.
    pub fn is(&self, target: &str) -> bool {
        let path = files::tidy(Path::new(target));
        self.module.name().as_str() == target || self.path == path || self.path.with_extension("") == path
    }

    pub fn describe(&self) -> String {
        let product = self.object.as_ref().map_or("interpreted".into(), |path| path.to_string_lossy());
        format!("{:<16} ( {}, {product} )", self.module.name().as_str(), self.path.display())
    }
}

fn real(module: Module) -> Dependency {
    Dependency { module, is_boot: false }
}

/// What breakpoints and statements call.
fn support() -> Dependency {
    real(Module::named("base", "GHC.Interactive"))
}

impl<'a> Session<'a> {
    pub(crate) fn new(bundle: &'a Bundle, libraries: &'a Libraries, flags: Flags) -> Fallible<Self> {
        let mut prompt_flags = flags.module.clone();
        prompt_flags.force(Extension::ExtendedDefaultRules, true);
        prompt_flags.force(Extension::MonomorphismRestriction, false);
        let cache = Cache::new(bundle.build_id, libraries, &Flags::default())?;
        let (graph, loaded, inputs, reached) = Default::default();
        let mut session = Self { bundle, libraries, cache, flags, prompt_flags, graph, loaded, inputs, reached };
        session.provide([Evaluator::needs(libraries), vec![support()]].concat())?;
        session.evaluator()?.load(&session.graph, support())?;
        Ok(session)
    }

    pub fn evaluator(&self) -> Fallible<&'static Evaluator> {
        Evaluator::get(self.bundle, &self.cache, &self.flags)
    }

    /// Loads the foreign files of the command line, and gives its Haskell ones.
    pub fn first_targets(&self) -> Fallible<Vec<String>> {
        if self.flags.inputs.is_empty() {
            return Ok(Vec::new());
        }
        let inputs = Inputs::sort(&self.flags)?;
        crate::script::load_foreign(self.evaluator()?, &inputs, &self.flags)?;
        Ok(inputs.haskell.into_iter().map(Into::into).collect())
    }

    fn provide(&mut self, mut wanted: Vec<Dependency>) -> Fallible<()> {
        wanted.retain(|&key| !self.graph.contains(key));
        if wanted.is_empty() {
            return Ok(());
        }
        self.cache.provide(&mut self.graph, &wanted, &Flags { backend: Backend::NATIVE, ..self.flags.clone() })
    }

    /// `:set`
    pub fn set(&mut self, words: &[String]) -> Fallible<()> {
        let mut flags = self.flags.changed(words).map_err(Failure::new)?;
        flags.module.remarks.iter().try_for_each(|(warning, message)| crate::warn(&flags, warning, message))?;
        if words.iter().any(|word| word.contains("-package")) {
            flags.module.packages = Packages::load(self.bundle, &flags)?.into();
        }
        self.set_for_prompt(words)?;
        self.prompt_flags.packages = flags.module.packages.clone();
        let libraries = flags.link.libraries.clone();
        let is_linking_more = libraries != std::mem::replace(&mut self.flags, flags).link.libraries;
        if is_linking_more { self.evaluator()?.load_libraries(&libraries) } else { Ok(()) }
    }

    /// `:seti`
    pub fn set_for_prompt(&mut self, words: &[String]) -> Fallible<()> {
        let flags = Flags { module: self.prompt_flags.clone(), ..self.flags.clone() }.changed(words);
        Flags { module: self.prompt_flags, prompt: self.flags.prompt, .. } = flags.map_err(Failure::new)?;
        Ok(())
    }

    /// Makes the next load compile every module that is interpreted, so that its top-level values start afresh.
    pub fn unload(&mut self) {
        self.loaded.drain(..).for_each(|loaded| self.graph.remove(real(loaded.module)));
    }

    /// Compiles the targets and what they import. After a failure, the modules that did compile are loaded.
    pub fn load(&mut self, targets: &[String]) -> Fallible<()> {
        self.forget_inputs(&FxHashSet::default());
        self.reached.clear();
        self.loaded.clear();
        let flags = Flags { keeps_going: true, ..self.flags.clone() };
        let mut summaries = downsweep(&targets.iter().map(String::as_str).collect::<Vec<_>>(), &flags, self.libraries)?;
        summaries.iter_mut().for_each(|summary| summary.dependencies.extend(flags.has_breakpoints().then(support)));
        let home: FxHashSet<_> = summaries.iter().map(|summary| summary.key).collect();
        let imported = summaries.iter().flat_map(|summary| &summary.dependencies).filter(|key| !home.contains(key));
        self.provide(imported.copied().collect())?;

        let sources = summaries.iter().filter(|summary| !summary.key.is_boot);
        let sources: Vec<_> = sources.map(|it| (it.key, it.path.clone(), it.source.clone())).collect();
        let is_silent = flags.verbosity == 0 || !flags.prompt.expressions.is_empty();
        let progress = if is_silent { Progress::Silent } else { Progress::Lines(summaries.len()) };
        let result = build(&mut self.graph, summaries, &flags, self.bundle.build_id, progress);
        for (key, path, source) in sources {
            let Some((node, Some(code))) = self.graph.get(key).and_then(|node| Some((node, node.code.get()?))) else {
                continue;
            };
            let (top_level, flags) = (code.top_level.clone(), code.breakpoint_flags);
            let (types, object, breakpoints) = (node.types().part.clone(), code.object.clone(), OnceCell::new());
            self.loaded
                .push(Loaded { module: key.module, path, source, object, top_level, flags, types, breakpoints }.into());
        }
        self.loaded.sort_by_cached_key(|loaded| self.graph.closure(real(loaded.module)).len());
        result
    }

    pub fn modules(&self) -> &[Rc<Loaded>] {
        &self.loaded
    }

    pub fn loaded(&self, name: Symbol) -> Option<&Rc<Loaded>> {
        self.loaded.iter().find(|loaded| loaded.module.name() == name)
    }

    /// All that can be imported.
    pub fn module_names(&self) -> Vec<String> {
        let home = self.loaded.iter().map(|loaded| loaded.module.name());
        home.chain(self.flags.module.packages.module_names()).map(|name| name.to_string()).collect()
    }

    fn resolve(&self, import: &Import) -> Result<Dependency, rhc_span::Diagnostic> {
        match self.loaded(import.module.symbol).filter(|_| crate::downsweep::may_be_home(import, &self.flags)) {
            Some(loaded) => Ok(real(loaded.module)),
            None => package_import(import, &self.flags, self.libraries, || "`:load` a module of your own first".into()),
        }
    }

    pub fn can_import(&self, import: &Import) -> bool {
        self.resolve(import).is_ok()
    }

    pub fn exports(&mut self, import: &Import) -> Fallible<Arc<Exports>> {
        let key = self.resolve(import).map_err(|error| Failure::new(error.message))?;
        self.provide(vec![key])?;
        self.reached.extend((!self.reached.contains(&key)).then_some(key));
        Ok(self.graph[key].types().exports())
    }
}
