//! The files of installed packages: their interfaces, and what a program that uses them is linked with.

use super::{Package, Packages};
use crate::failure::{Attempt, Failure, Fallible};
use crate::graph::{Graph, Node};
use crate::libraries::is_bundled;
use crate::usage::{self, Question};
use rhc_iface::{Dependency, Interface};
use rhc_span::{Module, Symbol};
use rustc_hash::FxHashSet;
use std::path::PathBuf;

#[derive(Default)]
pub struct Linkables {
    /// Each before those that it needs.
    pub archives: Vec<PathBuf>,
    /// `-L` and `-l`, for C libraries.
    pub libraries: Vec<String>,
    /// In the C compiler's language.
    pub options: Vec<String>,
}

impl Packages {
    /// Adds to the graph the installed modules among `wanted`, and those that they import. Gives the modules that it
    /// added, and the bundled modules that are needed.
    pub fn load_modules(
        &self,
        graph: &mut Graph,
        wanted: &[Dependency],
        build_id: &str,
    ) -> Fallible<(Vec<Dependency>, Vec<Dependency>)> {
        let (mut waiting, mut installed, mut bundled) = (wanted.to_vec(), Vec::new(), Vec::new());
        while let Some(key) = waiting.pop() {
            if is_bundled(key.module.unit()) {
                bundled.push(key);
            } else if !graph.contains(key) {
                let node = installed_node(self.read_interface(key.module, build_id)?, key);
                waiting.extend(&node.dependencies);
                graph.insert(key, node);
                installed.push(key);
            }
        }
        Ok((installed, bundled))
    }

    fn read_interface(&self, module: Module, build_id: &str) -> Fallible<Interface> {
        let unknown =
            || Failure::new(format!("`{module}` is needed, but no database has its package `{}`", module.unit()));
        let package = self.get(module.unit()).ok_or_else(unknown)?;
        let missing = || match self.is_profiled {
            true => Failure::new(format!("the package `{}` has no profiled build of `{module}`", package.id))
                .hint("build it with `cabal build --enable-profiling`"),
            false => broken(package, &format!("it has no interface for `{module}`")),
        };
        let path = package.interface(module.name(), self.is_profiled).ok_or_else(missing)?;
        let interface = Interface::decode(build_id, &std::fs::read(&path).or_cannot("read", &path)?);
        interface.filter(|interface| interface.header.key.module == module).ok_or_else(|| {
            broken(
                package,
                &format!("`{}` is damaged, or is from another compiler or another build of rhc", path.display()),
            )
        })
    }

    /// What to link for the packages that flags asked for, and those of `units`.
    pub fn linkables(&self, units: impl IntoIterator<Item = Symbol>) -> Fallible<Linkables> {
        let mut linkables = Linkables::default();
        for package in self.needed(units) {
            for library in package.record.words("hs-libraries") {
                let library = library + if self.is_profiled { "_p" } else { "" };
                let missing = || broken(package, &format!("its archive `lib{library}.a` is missing"));
                linkables.archives.push(package.archive(&library).ok_or_else(missing)?);
            }
            let extra = package.record.words("extra-libraries");
            let folders = package.folders("library-dirs").into_iter().filter(|_| !extra.is_empty());
            linkables.libraries.extend(folders.map(|folder| format!("-L{}", folder.display())));
            linkables.libraries.extend(extra.iter().map(|name| format!("-l{name}")));
            linkables.options.extend(package.record.words("ld-options"));
        }
        Ok(linkables)
    }
}

/// Boot files are not installed, so the real modules stand in for them. The code is in the package's archive.
fn installed_node(interface: Interface, key: Dependency) -> Node {
    let mut node = Node::archived(interface);
    node.dependencies.iter_mut().for_each(|import| import.is_boot &= is_bundled(import.module.unit()));
    node.dependencies.retain(|&import| import != key);
    node
}

/// Fails if one of the installed modules was compiled against something that has changed since.
pub fn refuse_stale(packages: &Packages, graph: &Graph, installed: &[Dependency]) -> Fallible<()> {
    // What was read from a boot file cannot be asked again.
    let imports = installed.iter().flat_map(|&key| &graph[key].record().header.dependencies);
    let booted: FxHashSet<_> = imports.filter(|import| import.is_boot).map(|import| import.module).collect();
    for &key in installed.iter().filter(|&&key| graph[key].record().header.imports != graph.imports_fingerprint(key)) {
        for (question, answer) in usage::decode(&graph[key].record().usages) {
            let Question::Entry(section, name) = question else { continue };
            let definer = Dependency { module: name.module(), is_boot: false };
            let now = || graph.contains(definer).then(|| graph[definer].entry_fingerprint(section, name)).flatten();
            if answer != 0 && !booted.contains(&definer.module) && now() != Some(answer) {
                let package = packages.get(key.module.unit()).expect("its module was loaded");
                return Err(broken(
                    package,
                    &format!("`{name}` has changed since its module `{}` was compiled", key.module),
                ));
            }
        }
    }
    Ok(())
}

fn broken(package: &Package, reason: &str) -> Failure {
    Failure::new(format!("the package `{}` cannot be used: {reason}", package.id)).hint("build that package again")
}
