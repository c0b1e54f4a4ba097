//! Finds and reads all the modules of the program, starting from the inputs.

use crate::failure::{Attempt, Failure, Fallible};
use crate::flags::{Flags, Mode};
use crate::libraries::Libraries;
use crate::summary::{Summary, boot_suffix, module_path};
use rayon::prelude::*;
use rhc_iface::Dependency;
use rhc_span::{Diagnostic, Module, Symbol};
use rhc_syntax::ast::Import;
use rustc_hash::FxHashMap;
use std::path::{Path, PathBuf};

struct Sweep<'a> {
    flags: &'a Flags,
    libraries: &'a Libraries,
    /// The file of each module of the program that has been asked for.
    homes: FxHashMap<Dependency, PathBuf>,
    /// Those that have not been read.
    waiting: Vec<(Option<Dependency>, PathBuf)>,
}

/// `targets` are source files and module names.
pub fn downsweep(targets: &[&str], flags: &Flags, libraries: &Libraries) -> Fallible<Vec<Summary>> {
    let mut sweep = Sweep { flags, libraries, homes: FxHashMap::default(), waiting: Vec::new() };
    for &target in targets {
        sweep.add_target(target)?;
    }
    let mut summaries = Vec::new();
    while !sweep.waiting.is_empty() {
        let files = std::mem::take(&mut sweep.waiting);
        let read = |(_, path): &(_, PathBuf)| Summary::new(path, &std::fs::read(path).or_cannot("read", path)?, flags);
        let wave: Vec<_> =
            if files.len() > 1 { files.par_iter().map(read).collect() } else { files.iter().map(read).collect() };
        let first = summaries.len();
        for (summary, (expected, _)) in wave.into_iter().zip(files) {
            let summary = summary?;
            if sweep.admit(&summary, expected)? {
                summaries.push(summary);
            }
        }
        for summary in &mut summaries[first..] {
            summary.dependencies = sweep.dependencies(summary)?;
        }
    }
    // A module is checked against its boot file.
    for summary in &mut summaries {
        let boot = Dependency { is_boot: true, ..summary.key };
        summary.dependencies.extend((!summary.key.is_boot && sweep.homes.contains_key(&boot)).then_some(boot));
    }
    Ok(summaries)
}

impl Sweep<'_> {
    fn add_target(&mut self, target: &str) -> Fallible<()> {
        let is_module_name = |part: &str| part.starts_with(char::is_uppercase) && !part.contains('/');
        let with_suffix = |suffix| Some(PathBuf::from(format!("{target}.{suffix}"))).filter(|path| path.is_file());
        // A script need have no suffix, and may be a pipe.
        let is_script =
            self.flags.mode == Some(Mode::Run) && std::fs::metadata(target).is_ok_and(|file| !file.is_dir());
        if is_script || [".hs", ".lhs", ".hs-boot", ".lhs-boot"].iter().any(|suffix| target.ends_with(suffix)) {
            self.waiting.push((None, target.into()));
        } else if let Some(path) = with_suffix("hs").or_else(|| with_suffix("lhs")) {
            self.waiting.push((None, path));
        } else if !target.split('.').all(is_module_name) {
            return Err(Failure::new(format!(
                "`{target}` is not a Haskell source file, a module name or an object file"
            )));
        } else if self.find_home(target.into(), false).is_none() {
            return Err(
                Failure::new(format!("cannot find the module `{target}`")).hint(self.places(target.into(), false))
            );
        }
        Ok(())
    }

    /// Checks the module's name, and says whether it is new.
    fn admit(&mut self, summary: &Summary, expected: Option<Dependency>) -> Fallible<bool> {
        let Summary { key, path, .. } = summary;
        let span = summary.header.name.map(|name| name.span).unwrap_or_default();
        match expected {
            Some(expected) if expected == *key => Ok(true),
            Some(expected) => {
                let message =
                    format!("this file should hold the module `{}`, but it holds `{}`", expected.module, key.module);
                Err(summary.failure(&Diagnostic::error(span, message).code(28623)))
            }
            None => match self.homes.insert(*key, path.clone()) {
                None => Ok(true),
                Some(other) if other.canonicalize().ok() == path.canonicalize().ok() => Ok(false),
                Some(other) => {
                    let message = format!("the module `{}` is also in `{}`", key.module, other.display());
                    Err(summary.failure(&Diagnostic::error(span, message).code(29235)))
                }
            },
        }
    }

    fn candidates(&self, name: Symbol, is_boot: bool) -> Vec<PathBuf> {
        let files = ["hs", "lhs"].map(|suffix| format!("{}.{suffix}{}", module_path(name), boot_suffix(is_boot)));
        let within =
            |folder: &Path, file| if folder == Path::new(".") { PathBuf::from(file) } else { folder.join(file) };
        self.flags.search_path.iter().flat_map(|folder| files.iter().map(move |file| within(folder, file))).collect()
    }

    fn places(&self, name: Symbol, is_boot: bool) -> String {
        let places: Vec<_> =
            self.candidates(name, is_boot).iter().map(|path| format!("`{}`", path.display())).collect();
        format!("rhc looked for {}; `-iDIR` adds a folder", places.join(", "))
    }

    fn find_home(&mut self, name: Symbol, is_boot: bool) -> Option<Dependency> {
        let key = Dependency { module: Module::new(self.flags.unit, name), is_boot };
        if !self.homes.contains_key(&key) {
            let path = self.candidates(name, is_boot).into_iter().find(|path| path.is_file())?;
            self.homes.insert(key, path.clone());
            self.waiting.push((Some(key), path));
        }
        Some(key)
    }

    fn resolve(&mut self, import: &Import) -> Option<Dependency> {
        let name = import.module.symbol;
        if may_be_home(import, self.flags) && self.find_home(name, false).is_some() {
            return self.find_home(name, import.is_source);
        }
        library_import(import, self.flags, self.libraries)
    }

    fn dependencies(&mut self, summary: &Summary) -> Fallible<Vec<Dependency>> {
        let mut dependencies = Vec::new();
        for import in &summary.header.imports {
            let missing = |sweep: &Self| summary.failure(&not_found(import).hint(sweep.advice(import)));
            dependencies.push(self.resolve(import).ok_or_else(|| missing(self))?);
        }
        dependencies.extend(implied_dependencies(summary, self.flags, self.libraries));
        Ok(dependencies)
    }

    fn advice(&self, import: &Import) -> String {
        let name = import.module.symbol;
        if let Some(found) = self.libraries.find(name, false).filter(|_| import.package.is_some()) {
            return format!("it is in the package `{}`", found.module.unit());
        }
        let known = self.libraries.modules().chain(self.homes.keys().map(|key| key.module));
        rhc_rename::nearest(name.as_str(), known.map(|module| module.name().as_str()))
            .unwrap_or(self.places(name, import.is_source))
    }
}

pub fn may_be_home(import: &Import, flags: &Flags) -> bool {
    import.package.is_none_or(|package| package.as_str() == "this" || package == flags.unit)
}

pub fn library_import(import: &Import, flags: &Flags, libraries: &Libraries) -> Option<Dependency> {
    // Only a library's own modules may use its boot files.
    let may_boot = libraries.is_package(flags.unit);
    let found = libraries.find(import.module.symbol, import.is_source).filter(|key| may_boot || !key.is_boot)?;
    import.package.is_none_or(|package| package == found.module.unit()).then_some(found)
}

/// The modules that define every name that the syntax stands for.
pub fn implied_dependencies(summary: &Summary, flags: &Flags, libraries: &Libraries) -> Vec<Dependency> {
    let modules = rhc_typecheck::implied_modules(summary.extensions).filter(|_| !libraries.is_package(flags.unit));
    modules.filter_map(|module| libraries.find(module.into(), false)).collect()
}

pub fn not_found(import: &Import) -> Diagnostic {
    let what = if import.is_source { "the hs-boot file of" } else { "the module" };
    let place = import.package.map(|package| format!(" in the package `{package}`")).unwrap_or_default();
    Diagnostic::error(import.span, format!("cannot find {what} `{}`{place}", import.module.symbol))
}
