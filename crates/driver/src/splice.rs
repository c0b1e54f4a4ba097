//! The driver's part in Template Haskell: giving splices their code, running them, and the files that they use.

use crate::backend::Backend;
use crate::cache::Cache;
use crate::evaluate::Evaluator;
use crate::failure::{Attempt, Failure, Fallible};
use crate::flags::{Dump, Flags, Stop};
use crate::generate::to_bytecode;
use crate::graph::Graph;
use crate::log::Log;
use crate::summary::Summary;
use crate::target::Target;
use crate::usage::Question;
use crate::visible::Visible;
use crate::{Bundle, c_compiler, host};
use rhc_iface::Dependency;
use rhc_quote::{Tree, node};
use rhc_rename::Exports;
use rhc_span::{Module, Span};
use rhc_syntax::ast::{Group, Spliced};
use rhc_typecheck::runs_splices;
use rhc_types::elaborated::Program;
use rustc_hash::{FxHashMap, FxHashSet};
use std::borrow::Cow;
use std::cell::{Cell, OnceCell, RefCell};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use tempfile::TempDir;

fn any_runs_splices(summaries: &[Summary]) -> bool {
    summaries.iter().any(|summary| runs_splices(summary.extensions))
}

/// The flags that choose the libraries. Splices need their code, even under `-fno-code`.
pub fn library_flags<'f>(summaries: &[Summary], flags: &'f Flags) -> Cow<'f, Flags> {
    match any_runs_splices(summaries) && !flags.backend.generates_code() {
        true => {
            let mut native = Flags { backend: Backend::NATIVE, ..flags.clone() };
            native.module.target = Target::HOST;
            Cow::Owned(native)
        }
        false => Cow::Borrowed(flags),
    }
}

/// Starts the evaluator if a module may need it. `objects` are those among the inputs.
pub fn prepare(
    bundle: &Bundle,
    cache: &Cache,
    graph: &mut Graph,
    summaries: &[Summary],
    objects: &[PathBuf],
    flags: &Flags,
) -> Fallible<()> {
    let splicing: Vec<_> = summaries.iter().filter(|summary| runs_splices(summary.extensions)).collect();
    if splicing.is_empty() {
        return Ok(());
    }
    if host::can_run(&library_flags(summaries, flags)) {
        return Evaluator::get(bundle, cache, flags)?.load_objects(objects);
    }
    graph.host = Some(host::graph(bundle, cache.libraries, &splicing, objects, flags)?.into());
    Ok(())
}

/// The modules that a splice may run code of.
pub fn modules_run(summaries: &[Summary]) -> FxHashSet<Dependency> {
    let imports: FxHashMap<_, _> = summaries.iter().map(|summary| (summary.key, &summary.dependencies)).collect();
    let splicing = summaries.iter().filter(|summary| runs_splices(summary.extensions));
    let (mut waiting, mut found): (Vec<_>, _) =
        (splicing.flat_map(|it| &it.dependencies).collect(), FxHashSet::default());
    while let Some(key) = waiting.pop() {
        waiting.extend(imports.get(key).copied().filter(|_| found.insert(*key)).into_iter().flatten());
    }
    found
}

/// Joins compiled foreign files to a module's object.
pub fn merge(object: &[u8], foreign: &[Vec<u8>], summary: &Summary) -> Fallible<Vec<u8>> {
    let folder = tempfile::tempdir().or_cannot("make a temporary folder for", &summary.path)?;
    let (mut command, merged) = (c_compiler::compiling(&summary.flags)?, folder.path().join("merged.o"));
    for (index, bytes) in [object].into_iter().chain(foreign.iter().map(Vec::as_slice)).enumerate() {
        let path = folder.path().join(format!("{index}.o"));
        std::fs::write(&path, bytes).or_cannot("write", &path)?;
        command.arg(path);
    }
    command.args(["-r", "-nostdlib", "-Wl,--build-id=none", "-o"]).arg(&merged);
    c_compiler::run(&mut command, &format!("cannot add the foreign files of `{}` to it", summary.path.display()))?;
    std::fs::read(&merged).or_cannot("read", &merged)
}

/// Runs the splices of one module, whose imports have their code.
pub struct Splices<'a> {
    summary: &'a Summary,
    flags: &'a Flags,
    graph: &'a Graph,
    visible: &'a Visible<'a>,
    /// See Note [The host graph].
    on_host: OnceCell<Visible<'a>>,
    /// Tells the evaluator which module a splice is in.
    number: usize,
    has_loaded: Cell<bool>,
    temporary: RefCell<Vec<TempDir>>,
    /// With the suffix of each one's language.
    foreign: RefCell<Vec<(PathBuf, &'static str)>>,
    dumps: RefCell<Vec<(Dump, String)>>,
}

impl<'a> Splices<'a> {
    pub fn new(summary: &'a Summary, flags: &'a Flags, graph: &'a Graph, visible: &'a Visible<'a>) -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let (number, (on_host, has_loaded, temporary, foreign, dumps)) =
            (COUNT.fetch_add(1, Ordering::Relaxed), Default::default());
        Self { summary, flags, graph, visible, on_host, number, has_loaded, temporary, foreign, dumps }
    }

    pub fn show_dumps(&self, log: &mut Log) {
        self.dumps.take().into_iter().for_each(|(dump, text)| log.dump(dump, || text));
    }

    /// The objects of the files that splices have added.
    pub fn compile_foreign_files(&self) -> Fallible<Vec<Vec<u8>>> {
        let compile = |(path, suffix): (PathBuf, &str)| {
            let mut object = path.clone();
            if suffix != "o" {
                // The suffix tells the C compiler the language.
                let source = self.temporary_file(suffix)?;
                std::fs::copy(&path, &source).or_cannot("read", &path)?;
                object = c_compiler::compile_file(
                    &source,
                    Some(&source.with_extension("o")),
                    Stop::Object,
                    &Flags { module: self.summary.flags.clone(), ..self.flags.clone() },
                )?;
            }
            std::fs::read(&object).or_cannot("read", &object)
        };
        self.foreign.take().into_iter().filter(|_| self.flags.backend.generates_code()).map(compile).collect()
    }

    fn temporary_file(&self, suffix: &str) -> Fallible<PathBuf> {
        let folder = tempfile::tempdir().or_cannot("make a temporary folder for", &self.summary.path)?;
        let path = folder.path().join(format!("splice.{}", suffix.trim_start_matches('.')));
        self.temporary.borrow_mut().push(folder);
        Ok(path)
    }

    fn dump(&self, dump: Dump, text: impl FnOnce() -> String) {
        self.dumps.borrow_mut().extend(self.summary.flags.dumps.contains(&dump).then(|| (dump, text())));
    }

    fn evaluate(&self, program: Program, answer: &mut dyn FnMut(&[u8]) -> Vec<u8>) -> Fallible<Result<(), String>> {
        let evaluator = Evaluator::started().ok_or_else(|| Failure::new("splices cannot run in this mode"))?;
        if !program.static_forms.is_empty() {
            return Err(Failure::new("a static form cannot be run by a splice"));
        }
        let (own, host) = (self.summary.key, self.graph.host.as_deref());
        let graph = host.unwrap_or(self.graph);
        if !self.has_loaded.replace(true) {
            self.summary.dependencies.iter().for_each(|&key| self.visible.note(Question::Code(key)));
            let loaded = graph[own].dependencies.iter().try_for_each(|&key| evaluator.load(graph, key));
            loaded.inspect_err(|_| self.has_loaded.set(false))?;
        }
        let visible = host.map(|host| self.on_host.get_or_init(|| Visible::new(host, own))).unwrap_or(self.visible);

        let mut flags = Flags::default().module;
        flags.lints.clone_from(&self.summary.flags.lints);
        let (arena, mut log) =
            (rhc_core::Arena::default(), Log::new(&flags, format!("a splice in {}", self.summary.key.module)));
        let options = rhc_desugar::Options { source: &self.summary.source, is_exported: &|_| false, imports: None };
        let (_, unit) = to_bytecode(rhc_desugar::desugar(&arena, &program, options), visible, &mut log)?;
        evaluator.load_bytecode(&unit)?;
        evaluator.run(rhc_desugar::entry_point(program.module), answer)
    }

    fn location(&self, span: Span) -> Tree {
        let ([start, end], module) =
            ([span.start, span.end].map(|at| self.summary.source.position(at)), self.summary.key.module);
        let [from, to] = [start, end].map(|at| (Tree::Int(at.line.into()), Tree::Int(at.column.into())));
        node!(Loc, start.file, module.unit(), module.name(), from, to)
    }

    fn imports_of(&self, module: &Tree) -> Result<Tree, String> {
        let [unit, name] = module.parts().1 else { unreachable!("a module is a package and a name") };
        let key = Dependency { module: Module::new(unit.symbol(), name.symbol()), is_boot: false };
        let imports = match key == self.summary.key {
            true => &self.summary.dependencies[..self.summary.header.imports.len()],
            false if self.graph.closure(self.summary.key).contains(&key) => &self.graph[key].dependencies,
            false => return Err(format!("this module does not depend on `{}`, so it cannot reify it", key.module)),
        };
        let mut seen = FxHashSet::default();
        let modules = imports.iter().map(|import| import.module).filter(|&module| seen.insert(module));
        Ok(node!(
            ModuleInfo,
            modules.map(|it| node!(Module, node!(PkgName, it.unit()), node!(ModName, it.name()))).collect::<Tree>()
        ))
    }
}

impl rhc_typecheck::Host for Splices<'_> {
    fn run(&self, program: Program, answer: &mut dyn FnMut(&[u8]) -> Vec<u8>) -> Result<(), String> {
        self.evaluate(program, answer).map_err(|failure| failure.reason())?
    }

    fn answer(&self, request: &str, argument: &Tree, span: Span) -> Result<Tree, String> {
        match request {
            "State" => Ok(self.number.into()),
            "Location" => Ok(self.location(span)),
            "Module" => self.imports_of(argument),
            "PackageRoot" => Ok(".".into()),
            "TempFile" => {
                Ok(Tree::from(&*self.temporary_file(&argument.text()).map_err(|it| it.reason())?.to_string_lossy()))
            }
            "DependentFile" => {
                self.visible.note_file(Path::new(&argument.text()));
                Ok(().into())
            }
            "ForeignFile" if let [language, path] = argument.parts().1 => {
                let suffix = match language.text().as_str() {
                    "LangC" => "c",
                    "LangCxx" => "cpp",
                    "LangAsm" => "s",
                    "RawObject" => "o",
                    other => return Err(format!("rhc cannot add a file in the language `{other}`")),
                };
                self.foreign.borrow_mut().push((path.text().into(), suffix));
                Ok(().into())
            }
            _ => Err(format!("rhc has no answer to the request `{request}`")),
        }
    }

    fn exports(&self, module: Module) -> Option<Arc<Exports>> {
        self.visible.exports_of(module)
    }

    fn spliced(&self, span: Span, result: &Spliced) {
        let source = &self.summary.source;
        self.dump(Dump::Splices, || {
            format!(
                "{}: Splicing\n{}\n  ======>\n{}",
                source.describe(span),
                &source.text()[span.range()],
                rhc_syntax::print_spliced(result)
            )
        });
    }

    fn renamed(&self, group: &Group) {
        self.dump(Dump::Renamed, || rhc_syntax::print_group(group));
    }
}
