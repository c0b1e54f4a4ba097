//! The cache of compiled libraries. A module is compiled the first time that it is needed.
//!
//! Each file appears atomically and never changes, so reading needs no lock. Building takes one, so that
//! compilers started together do the work once.

pub mod claim;
pub mod upkeep;

use crate::failure::{Failure, Fallible};
use crate::flags::Flags;
use crate::graph::{Graph, Node};
use crate::libraries::Libraries;
use crate::objects::check_way;
use crate::schedule::{Progress, build};
use crate::summary::{boot_suffix, module_path};
use claim::Claim;
use rhc_iface::{Dependency, Interface};
use rustc_hash::FxHashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

pub struct Cache<'a> {
    pub folder: PathBuf,
    build_id: &'a str,
    pub libraries: &'a Libraries,
    /// On the folder of this build of rhc, and on that of the way within it.
    _claims: [Claim; 2],
}

pub fn root() -> Fallible<PathBuf> {
    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let shared = || variable("XDG_CACHE_HOME").or_else(|| Some(std::env::home_dir()?.join(".cache")));
    variable("RHC_CACHE_DIR")
        .or_else(|| Some(shared()?.join("rhc")))
        .and_then(|root| std::path::absolute(root).ok())
        .ok_or_else(|| Failure::new("there is no home folder for the compiled libraries").hint("set RHC_CACHE_DIR"))
}

impl<'a> Cache<'a> {
    pub fn new(build_id: &'a str, libraries: &'a Libraries, flags: &Flags) -> Fallible<Self> {
        let mut way = flags.way();
        if !libraries.variation().is_empty() {
            way += &format!("-{:016x}", rhc_iface::fingerprint(libraries.variation().as_bytes()) as u64);
        }
        let build = root()?.join(build_id);
        let folder = build.join(way);
        Ok(Self { _claims: [Claim::new(&build)?, Claim::new(&folder)?], folder, build_id, libraries })
    }

    /// Waits for other compilers to finish building. The lock ends when the file is dropped, or the process dies.
    pub fn lock(&self) -> Fallible<File> {
        let lock = File::create(self.folder.join("lock")).and_then(|file| file.lock().map(|()| file));
        lock.map_err(|error| claim::unusable(&self.folder, error))
    }

    /// What the libraries and the runtime are compiled with, for a program with these flags.
    pub fn library_flags(&self, program: &Flags) -> Fallible<Flags> {
        self.libraries.flags(program, &self.folder)
    }

    /// Adds modules of packages to the graph, with all that they need.
    pub fn provide(&self, graph: &mut Graph, wanted: &[Dependency], program: &Flags) -> Fallible<()> {
        let (installed, bundled) = program.module.packages.load_modules(graph, wanted, self.build_id)?;
        installed.iter().try_for_each(|&key| check_way(&graph[key].record().header, program).map_err(Failure::new))?;
        self.provide_bundled(graph, &bundled, program)?;
        crate::packages::refuse_stale(&program.module.packages, graph, &installed)
    }

    /// Compiles those that are not cached.
    fn provide_bundled(&self, graph: &mut Graph, wanted: &[Dependency], program: &Flags) -> Fallible<()> {
        if self.missing(graph, wanted, |_| Ok(Vec::new()))? == 0 {
            return Ok(());
        }
        let _lock = self.lock()?;
        let flags = self.library_flags(program)?;
        let mut summaries = Vec::new();
        self.missing(graph, wanted, |key| {
            summaries.push(self.libraries.summarise(key, &flags)?);
            Ok(summaries[summaries.len() - 1].dependencies.clone())
        })?;
        let progress = Progress::bar(summaries.len());
        let built = build(graph, summaries, &flags, self.build_id, progress);
        // Even after a failure, which may have been a full disk.
        upkeep::trim().and(built)
    }

    /// Loads what it can, and counts the modules that it cannot. `on_miss` gives the dependencies of each of those.
    fn missing(
        &self,
        graph: &mut Graph,
        wanted: &[Dependency],
        mut on_miss: impl FnMut(Dependency) -> Fallible<Vec<Dependency>>,
    ) -> Fallible<usize> {
        let (mut waiting, mut seen, mut absent) = (wanted.to_vec(), FxHashSet::default(), FxHashSet::default());
        while let Some(key) = waiting.pop() {
            if !seen.insert(key) {
                continue;
            }
            match self.load(graph, key, &mut absent) {
                true => waiting.extend(&graph[key].dependencies),
                false => waiting.extend(on_miss(key)?),
            }
            // A program that uses a boot file is linked with the real module.
            waiting.push(Dependency { is_boot: false, ..key });
        }
        Ok(absent.len())
    }

    fn path(&self, key: Dependency, suffix: &str) -> PathBuf {
        self.folder.join(format!("{}.{suffix}{}", module_path(key.module.name()), boot_suffix(key.is_boot)))
    }

    /// Adds a module to the graph, if it and all that it depends on are whole.
    fn load(&self, graph: &mut Graph, key: Dependency, absent: &mut FxHashSet<Dependency>) -> bool {
        if graph.contains(key) || absent.contains(&key) {
            return graph.contains(key);
        }
        let object = self.path(key, "o");
        let interface = fs::read(self.path(key, "hi")).ok().and_then(|bytes| Interface::decode(self.build_id, &bytes));
        let interface = interface.filter(|Interface { header, .. }| {
            header.object.is_none_or(|(length, _)| has_length(&object, length))
                && header.dependencies.iter().all(|&dependency| self.load(graph, dependency, absent))
        });
        match interface {
            Some(interface) => graph.insert(key, Node::loaded(interface, object)),
            None => _ = absent.insert(key),
        }
        graph.contains(key)
    }
}

pub fn has_length(path: &Path, length: u64) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() == length)
}
