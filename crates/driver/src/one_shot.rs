//! `-c`, `-S` and `-E`: takes each file by itself as far as some phase, against the interfaces of what it imports.

use crate::cache::Cache;
use crate::downsweep::{implied_dependencies, may_be_home, package_import};
use crate::failure::{Failure, Fallible};
use crate::flags::{Flags, Stop};
use crate::graph::{Graph, Node};
use crate::inputs::Inputs;
use crate::libraries::{Libraries, is_bundled};
use crate::preprocess::{marker_name, preprocess};
use crate::recompile::imported_change;
use crate::schedule::{Progress, build};
use crate::summary::{Summary, boot_suffix, describe, module_path};
use crate::{Bundle, c_compiler, emit, files};
use rhc_iface::{Dependency, Interface};
use rhc_span::Module;
use std::path::{Path, PathBuf};

pub fn compile(bundle: &Bundle, flags: &Flags, stop: Stop) -> Fallible<()> {
    let inputs = Inputs::sort(flags)?;
    if let Some(other) = inputs.objects.iter().chain(&inputs.libraries).next() {
        return Err(Failure::new(format!(
            "`{}` does not link, so it has no use for `{}`",
            stop.flag(),
            other.display()
        )));
    }
    for (flag, output) in
        [("`-o` names one object", &flags.output), ("`-ohi` names one interface", &flags.interface_output)]
    {
        if output.is_some() && flags.inputs.len() > 1 {
            return Err(Failure::new(format!("{flag}, but there are several inputs")));
        }
    }
    let libraries = Libraries::new(bundle)?;
    for path in inputs.haskell.iter().map(Path::new) {
        match stop {
            Stop::Preprocessed => write_preprocessed(path, &crate::text::read_bytes(path)?, flags)?,
            Stop::C | Stop::Assembly | Stop::Object => module(Summary::read(path, flags)?, bundle, &libraries, flags)?,
        }
    }
    for path in &inputs.intermediate {
        emit::compile_file(path, flags.output.as_deref(), stop, flags)?;
    }
    inputs.c.iter().try_for_each(|path| c_compiler::compile_file(path, flags.output.as_deref(), stop, flags).map(drop))
}

fn write_preprocessed(path: &Path, bytes: &[u8], flags: &Flags) -> Fallible<()> {
    const START: &str = "{-# LINE 1 ";
    let preprocessed = preprocess(path, bytes, flags)?;
    preprocessed.includes.iter().map(PathBuf::as_path).chain([path]).for_each(files::sources::protect);
    let text = format!("{START}{} #-}}\n{}", marker_name(path), preprocessed.text);
    let output = flags.output.clone().unwrap_or(path.with_extension("hspp"));
    // cabal gives it the name of a source.
    let is_generated = std::fs::read(&output).is_ok_and(|old| old.starts_with(START.as_bytes()));
    if is_generated { files::write_source(&output, text.as_bytes()) } else { files::write(&output, text.as_bytes()) }
}

fn module(mut summary: Summary, bundle: &Bundle, libraries: &Libraries, flags: &Flags) -> Fallible<()> {
    summary.object_path =
        flags.output.clone().filter(|_| flags.stop() == Some(Stop::Object)).unwrap_or(summary.object_path);
    summary.interface_path = flags.interface_output.clone().unwrap_or(summary.interface_path);
    for import in &summary.header.imports {
        let key = Dependency { module: Module::new(flags.unit, import.module.symbol), is_boot: import.is_source };
        let advice = || "with `-c`, what a module imports must be compiled first".into();
        summary.dependencies.push(match may_be_home(import, flags) && find_interface(key, flags).is_some() {
            true => key,
            false => package_import(import, flags, libraries, advice).map_err(|error| summary.failure(&error))?,
        });
    }
    summary.dependencies.extend(implied_dependencies(&summary, flags, libraries));

    let (mut graph, mut waiting) = (Graph::default(), summary.dependencies.clone());
    let (mut external, mut compiled) = (Vec::new(), Vec::new());
    while let Some(key) = waiting.pop() {
        if key == summary.key {
            return Err(Failure::new(format!("the module `{}` imports itself, directly or not", describe(key))));
        } else if key.module.unit() != flags.unit || is_bundled(flags.unit) && find_interface(key, flags).is_none() {
            external.push(key);
        } else if !graph.contains(key) {
            let interface = read_interface(key, flags, bundle.build_id)?;
            waiting.extend(&interface.header.dependencies);
            compiled.push(key);
            graph.insert(key, Node::loaded(interface, object_of(key, flags)));
        }
    }
    let library_flags = crate::splice::library_flags(std::slice::from_ref(&summary), flags);
    let cache = Cache::new(bundle.build_id, libraries, &library_flags)?;
    cache.provide(&mut graph, &external, &library_flags)?;
    crate::splice::prepare(bundle, &cache, &mut graph, std::slice::from_ref(&summary), &[], flags)?;
    if let Some(&key) = compiled.iter().rfind(|&&key| imported_change(graph[key].record(), &graph, key).is_some()) {
        return Err(stale(key));
    }
    let boot = Dependency { is_boot: true, ..summary.key };
    summary.dependencies.extend(graph.contains(boot).then_some(boot));
    // A boot file has no code, but make needs a file to show that it has been compiled.
    let stamp = (summary.key.is_boot && flags.backend.generates_code()).then(|| summary.object_path.clone());
    build(&mut graph, vec![summary], flags, bundle.build_id, Progress::Silent)?;
    stamp.iter().try_for_each(|stamp| files::write(stamp, &[]))
}

fn find_interface(key: Dependency, flags: &Flags) -> Option<PathBuf> {
    let file = format!("{}.{}{}", module_path(key.module.name()), flags.interfaces.suffix, boot_suffix(key.is_boot));
    let folders = flags.interfaces.folder.iter().chain(&flags.search_path);
    folders.map(|folder| folder.join(&file)).find(|path| path.is_file())
}

/// Where the same flags put the object of a module that has been compiled.
fn object_of(key: Dependency, flags: &Flags) -> PathBuf {
    let within = flags.objects.folder.as_ref().map(|folder| folder.join(module_path(key.module.name())));
    within.or_else(|| find_interface(key, flags)).unwrap_or_default().with_extension(&flags.objects.suffix)
}

/// The interface of a module of the program that has been compiled.
pub fn read_interface(key: Dependency, flags: &Flags, build_id: &str) -> Fallible<Interface> {
    let bytes = find_interface(key, flags).and_then(|path| std::fs::read(path).ok());
    let interface = bytes.and_then(|bytes| Interface::decode(build_id, &bytes));
    let interface = interface.filter(|interface| interface.header.key == key).ok_or_else(|| stale(key))?;
    crate::objects::check_way(&interface.header, flags).map(|()| interface).map_err(Failure::new)
}

fn stale(key: Dependency) -> Failure {
    Failure::new(format!("the interface of `{}` is missing, damaged or out of date", describe(key)))
        .hint("compile that module again")
}
