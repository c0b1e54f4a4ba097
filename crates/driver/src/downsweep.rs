//! Finds and reads all the modules of the program, starting from the inputs.

use crate::failure::{Failure, Fallible};
use crate::files::tidy;
use crate::flags::{Flags, Mode};
use crate::libraries::{Libraries, is_bundled};
use crate::packages::Lookup;
use crate::preprocess::Phase;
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
        let read = |(_, path): &(_, PathBuf)| Summary::read(path, flags);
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
        if is_script || Phase::of(self.flags.suffix_of(Path::new(target))).is_some() {
            self.waiting.push((None, tidy(Path::new(target))));
        } else if let Some(path) = with_suffix("hs").or_else(|| with_suffix("lhs")) {
            self.waiting.push((None, tidy(&path)));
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
        self.flags.search_path.iter().flat_map(|folder| files.iter().map(|file| tidy(&folder.join(file)))).collect()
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

    fn resolve(&mut self, import: &Import) -> Result<Dependency, Diagnostic> {
        let name = import.module.symbol;
        if may_be_home(import, self.flags) && self.find_home(name, false).is_some() {
            return self
                .find_home(name, import.is_source)
                .ok_or_else(|| not_found(import).hint(self.places(name, true)));
        }
        package_import(import, self.flags, self.libraries, || self.advice(import))
    }

    fn dependencies(&mut self, summary: &Summary) -> Fallible<Vec<Dependency>> {
        let imports = summary.header.imports.iter().map(|import| self.resolve(import));
        let mut dependencies = imports.collect::<Result<Vec<_>, _>>().map_err(|error| summary.failure(&error))?;
        dependencies.extend(implied_dependencies(summary, self.flags, self.libraries));
        Ok(dependencies)
    }

    fn advice(&self, import: &Import) -> String {
        let name = import.module.symbol;
        let mut known: Vec<_> =
            self.flags.module.packages.module_names().chain(self.homes.keys().map(|key| key.module.name())).collect();
        known.sort_unstable();
        rhc_rename::nearest(name.as_str(), known.into_iter().map(Symbol::as_str))
            .unwrap_or(self.places(name, import.is_source))
    }
}

pub fn may_be_home(import: &Import, flags: &Flags) -> bool {
    import.package.is_none_or(|package| package.as_str() == "this" || package == flags.unit)
}

/// Finds an import that is not a module of the program. `advice` is for one that no package has.
pub fn package_import(
    import: &Import,
    flags: &Flags,
    libraries: &Libraries,
    advice: impl FnOnce() -> String,
) -> Result<Dependency, Diagnostic> {
    let (name, packages) = (import.module.symbol, &flags.module.packages);
    match packages.find(name, import.package) {
        Lookup::Found(module) if !import.is_source => Ok(Dependency { module, is_boot: false }),
        // Only a library's own modules may use its boot files.
        Lookup::Found(_) => libraries
            .find(name, true)
            .filter(|_| is_bundled(flags.unit))
            .ok_or_else(|| not_found(import).hint(advice())),
        Lookup::Missing => Err(not_found(import).hint(packages.whereabouts(name).unwrap_or_else(advice))),
        Lookup::Ambiguous(offers) => {
            let offers: Vec<_> = offers.iter().map(|package| format!("`{package}`")).collect();
            let error = Diagnostic::error(
                import.span,
                format!("the module `{name}` is in several packages: {}", offers.join(", ")),
            );
            Err(error.hint("hide one, or under PackageImports write the package's name in the import"))
        }
    }
}

/// The modules of the program that the inputs do not name, which cabal would leave out of the package.
pub fn unlisted(summaries: &[Summary], targets: &[&str]) -> Vec<String> {
    let names: rustc_hash::FxHashSet<_> = targets.iter().map(|target| tidy(Path::new(target))).collect();
    let is_named = |summary: &Summary| {
        let spellings =
            [summary.key.module.name().as_str().into(), summary.path.clone(), summary.path.with_extension("")];
        spellings.iter().any(|spelling| names.contains(spelling))
    };
    let others = summaries.iter().filter(|summary| !summary.key.is_boot && !is_named(summary));
    others.map(|summary| summary.key.module.to_string()).collect()
}

/// The modules that define every name that the syntax stands for.
pub fn implied_dependencies(summary: &Summary, flags: &Flags, libraries: &Libraries) -> Vec<Dependency> {
    let modules = rhc_typecheck::implied_modules(summary.extensions).filter(|_| !is_bundled(flags.unit));
    modules.filter_map(|module| libraries.find(module.into(), false)).collect()
}

fn not_found(import: &Import) -> Diagnostic {
    let what = if import.is_source { "the hs-boot file of" } else { "the module" };
    let place = import.package.map(|package| format!(" in the package `{package}`")).unwrap_or_default();
    Diagnostic::error(import.span, format!("cannot find {what} `{}`{place}", import.module.symbol))
}
