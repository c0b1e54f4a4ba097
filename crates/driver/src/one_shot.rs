//! `-c`: compiles each file by itself, against the interfaces of the modules that it imports.

use crate::cache::Cache;
use crate::downsweep::{implied_dependencies, library_import, may_be_home, not_found};
use crate::failure::{Attempt, Failure, Fallible};
use crate::flags::Flags;
use crate::graph::{Graph, Node};
use crate::inputs::{Inputs, protect};
use crate::libraries::Libraries;
use crate::recompile::imported_change;
use crate::schedule::{Progress, build};
use crate::summary::{Summary, boot_suffix, describe, module_path};
use crate::{Bundle, c_compiler};
use rhc_iface::{Dependency, Interface};
use rhc_span::Module;
use std::path::{Path, PathBuf};

pub fn compile(bundle: &Bundle, flags: &Flags) -> Fallible<()> {
    let inputs = Inputs::sort(&flags.inputs, &flags.objects.suffix)?;
    if let Some(other) = inputs.objects.iter().chain(&inputs.libraries).next() {
        return Err(Failure::new(format!("`-c` does not link, so it has no use for `{}`", other.display())));
    }
    if let Some(output) = &flags.output {
        if flags.inputs.len() > 1 {
            return Err(Failure::new("`-o` names one object, but there are several inputs"));
        }
        protect(flags.inputs.iter().map(PathBuf::from), output)?;
    }
    let libraries = Libraries::new(bundle)?;
    libraries.check_packages(&flags.packages)?;
    inputs.haskell.iter().try_for_each(|path| module(Path::new(path), bundle, &libraries, flags))?;
    inputs.c.iter().try_for_each(|path| c_compiler::compile_file(path, flags.output.as_deref(), flags).map(drop))
}

fn module(path: &Path, bundle: &Bundle, libraries: &Libraries, flags: &Flags) -> Fallible<()> {
    let mut summary = Summary::new(path, &std::fs::read(path).or_cannot("read", path)?, flags)?;
    summary.object_path = flags.output.clone().unwrap_or(summary.object_path);
    for import in &summary.header.imports {
        let key = Dependency { module: Module::new(flags.unit, import.module.symbol), is_boot: import.is_source };
        let home = Some(key).filter(|&key| may_be_home(import, flags) && find_interface(key, flags).is_some());
        let missing =
            || summary.failure(&not_found(import).hint("with `-c`, what a module imports must be compiled first"));
        let dependency = home.or_else(|| library_import(import, flags, libraries)).ok_or_else(missing)?;
        summary.dependencies.push(dependency);
    }
    summary.dependencies.extend(implied_dependencies(&summary, flags, libraries));

    let (mut graph, mut waiting) = (Graph::default(), summary.dependencies.clone());
    let (mut bundled, mut compiled) = (Vec::new(), Vec::new());
    while let Some(key) = waiting.pop() {
        if key == summary.key {
            return Err(Failure::new(format!("the module `{}` imports itself, directly or not", describe(key))));
        } else if key.module.unit() != flags.unit
            || libraries.is_package(flags.unit) && find_interface(key, flags).is_none()
        {
            bundled.push(key);
        } else if !graph.contains(key) {
            let bytes = find_interface(key, flags).and_then(|path| std::fs::read(path).ok());
            let interface =
                bytes.and_then(|bytes| Interface::decode(bundle.build_id, &bytes)).ok_or_else(|| stale(key))?;
            waiting.extend(&interface.header.dependencies);
            compiled.push(key);
            graph.insert(key, Node::loaded(interface, PathBuf::new()));
        }
    }
    let cache = Cache::new(bundle.build_id, libraries, flags)?;
    cache.provide(&mut graph, &bundled, flags)?;
    if let Some(&key) = compiled.iter().rfind(|&&key| imported_change(graph[key].record(), &graph, key).is_some()) {
        return Err(stale(key));
    }
    let boot = Dependency { is_boot: true, ..summary.key };
    summary.dependencies.extend(graph.contains(boot).then_some(boot));
    build(&mut graph, vec![summary], flags, bundle.build_id, Progress::Silent)
}

fn find_interface(key: Dependency, flags: &Flags) -> Option<PathBuf> {
    let file = format!("{}.{}{}", module_path(key.module.name()), flags.interfaces.suffix, boot_suffix(key.is_boot));
    let folders = flags.interfaces.folder.iter().chain(&flags.search_path);
    folders.map(|folder| folder.join(&file)).find(|path| path.is_file())
}

fn stale(key: Dependency) -> Failure {
    Failure::new(format!("the interface of `{}` is missing, damaged or out of date", describe(key)))
        .hint("compile that module again")
}
