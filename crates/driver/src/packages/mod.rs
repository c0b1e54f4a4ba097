//! The packages of a run: which can be used, which are exposed, and what module an import means.

mod database;
mod environment;
mod installed;
mod package;
mod record;
pub mod tool;

pub use database::{Database, data_home, library_folder, publish_global};
pub use installed::{Linkables, refuse_stale};
pub use package::Package;
pub use record::quote;

use crate::Bundle;
use crate::failure::{Failure, Fallible};
use crate::flags::{Flags, Renaming, Selection, Selector};
use rhc_span::{Module, Symbol, components};
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Debug, Default)]
pub struct Packages {
    /// Each after those that it depends on.
    usable: Vec<Package>,
    /// By id, and by unit.
    positions: FxHashMap<Symbol, usize>,
    /// Each with what is wrong with it.
    unusable: Vec<(Package, String)>,
    exposed: Vec<Exposure>,
    /// What each name in an import can mean, with the name of the package that offers it.
    modules: FxHashMap<Symbol, Vec<(Module, Symbol)>>,
    /// Their files for the profiled way are the ones to use.
    is_profiled: bool,
}

#[derive(Debug)]
struct Exposure {
    package: usize,
    renaming: Renaming,
    /// By a flag, so that it is linked even if nothing imports it.
    is_requested: bool,
}

pub enum Lookup {
    Found(Module),
    /// With the units that define it.
    Ambiguous(Vec<Symbol>),
    Missing,
}

impl Packages {
    pub fn load(bundle: &Bundle, run: &Flags) -> Fallible<Self> {
        let mut flags = run.packages.clone();
        if let Some(file) = environment::find(&flags)? {
            flags = environment::read(&file, &flags)?;
            if run.verbosity > 0 {
                crate::log::to_stderr(&format!("Loaded package environment from {}\n", file.display()));
            }
        }
        let mut all = Vec::new();
        for database in flags.stack() {
            all.extend(database.read(bundle)?.into_iter().map(|(_, package)| package));
        }
        let mut packages = Self::sort(all, &flags.ignored);
        packages.is_profiled = run.module.measures.is_profiled;
        if !flags.hides_all {
            packages.expose_defaults();
        }
        flags.selections.iter().try_for_each(|selection| packages.select(selection, flags.hides_all))?;
        packages.modules = packages.module_table()?;
        Ok(packages)
    }

    /// Tells the usable packages from those that lack a dependency. Of two with one id, the later counts.
    fn sort(all: Vec<Package>, ignored: &[String]) -> Self {
        let latest: FxHashMap<_, _> = all.iter().enumerate().map(|(index, package)| (package.id, index)).collect();
        let order = components(all.len(), |index| all[index].depends.iter().filter_map(|id| latest.get(id).copied()));
        let (mut packages, mut all) = (Self::default(), all.into_iter().map(Some).collect::<Vec<_>>());
        for index in order.into_iter().flat_map(|component| component.members) {
            let Some(package) = all[index].take().filter(|package| latest[&package.id] == index) else { continue };
            if ignored.iter().any(|name| package.is_called(name)) {
                packages.unusable.push((package, "`-ignore-package` names it".into()));
            } else if let Some(id) = package.depends.iter().find(|id| !packages.positions.contains_key(id)) {
                let reason = format!("it needs `{id}`, which is missing or from another compiler");
                packages.unusable.push((package, reason));
            } else {
                packages.positions.extend([package.id, package.unit].map(|key| (key, packages.usable.len())));
                packages.usable.push(package);
            }
        }
        packages
    }

    /// The latest version of those that fit. An installed package wins over the same version in rhc.
    fn best(&self, fits: impl Fn(&Package) -> bool) -> Option<usize> {
        let fitting = self.usable.iter().enumerate().filter(|(_, package)| fits(package));
        fitting.max_by_key(|(_, package)| (&package.version, !package.is_bundled())).map(|(index, _)| index)
    }

    fn expose_defaults(&mut self) {
        let mut seen = FxHashSet::default();
        let names = self.usable.iter().map(|package| package.name).filter(|&name| seen.insert(name));
        let chosen = names.filter_map(|name| self.best(|package| package.name == name && package.is_exposed()));
        self.exposed =
            chosen.map(|package| Exposure { package, renaming: Renaming::default(), is_requested: false }).collect();
    }

    fn select(&mut self, selection: &Selection, hides_all: bool) -> Fallible<()> {
        let (selector, renaming) = match selection {
            Selection::Expose(selector, renaming) => (selector, renaming.clone()),
            Selection::ExposeIfUsable(selector) if self.choose(selector).is_err() => return Ok(()),
            Selection::ExposeIfUsable(selector) => (selector, Renaming::default()),
            Selection::Hide(name) => {
                self.exposed.retain(|exposure| !self.usable[exposure.package].is_called(name));
                return Ok(());
            }
        };
        let package = self.choose(selector)?;
        // Choosing one version hides the others, unless the flags name all that is exposed, or rename its modules.
        if !hides_all && renaming == Renaming::default() {
            self.exposed.retain(|other| {
                other.package == package || self.usable[other.package].name != self.usable[package].name
            });
        }
        self.exposed.push(Exposure { package, renaming, is_requested: true });
        Ok(())
    }

    fn choose(&self, selector: &Selector) -> Fallible<usize> {
        let (Selector::Name(wanted) | Selector::Id(wanted)) = selector;
        let fits = |package: &Package| match selector {
            Selector::Name(name) => package.is_called(name),
            // A bundled package also answers to the id that it has in GHC, or in another build of rhc.
            Selector::Id(id) => package.id.as_str() == id || package.is_bundled() && id.starts_with(&package.label()),
        };
        self.best(fits).ok_or_else(|| match self.unusable.iter().find(|(package, _)| fits(package)) {
            Some((_, reason)) => Failure::new(format!("the package `{wanted}` cannot be used: {reason}")),
            None => {
                let near = rhc_rename::nearest(wanted, self.usable.iter().map(|package| package.name.as_str()));
                let hint =
                    near.unwrap_or("`rhc-pkg list` shows the packages, and `-package-db` adds a database".into());
                Failure::new(format!("cannot find the package `{wanted}`")).hint(hint)
            }
        })
    }

    /// The modules that a package exposes, under the names that it gives them.
    fn offered(&self, package: &Package) -> Vec<(Symbol, Module)> {
        let resolve = |package::Exposed { name, origin }| match origin {
            Some((id, original)) => Some((name, Module::new(self.get(id)?.unit, original))),
            None => Some((name, Module::new(package.unit, name))),
        };
        package.exposed_modules().into_iter().filter_map(resolve).collect()
    }

    fn module_table(&self) -> Fallible<FxHashMap<Symbol, Vec<(Module, Symbol)>>> {
        let mut table = FxHashMap::<_, Vec<_>>::default();
        for Exposure { package, renaming, .. } in &self.exposed {
            let (package, offered) = (&self.usable[*package], self.offered(&self.usable[*package]));
            for &(original, alias) in &renaming.aliases {
                let missing = || Failure::new(format!("the package `{}` exposes no module `{original}`", package.name));
                let &(_, module) = offered.iter().find(|(name, _)| *name == original).ok_or_else(missing)?;
                table.entry(alias).or_default().push((module, package.name));
            }
            for (name, module) in offered.into_iter().filter(|_| !renaming.hides_others) {
                table.entry(name).or_default().push((module, package.name));
            }
        }
        Ok(table)
    }

    /// By id or by unit.
    pub fn get(&self, key: Symbol) -> Option<&Package> {
        self.positions.get(&key).map(|&position| &self.usable[position])
    }

    pub fn exposed(&self) -> impl Iterator<Item = &Package> {
        self.exposed.iter().map(|exposure| &self.usable[exposure.package])
    }

    pub fn module_names(&self) -> impl Iterator<Item = Symbol> {
        self.modules.keys().copied()
    }

    /// What an import of `name` means, perhaps from the package that it names.
    pub fn find(&self, name: Symbol, package: Option<Symbol>) -> Lookup {
        let offers = self.modules.get(&name).into_iter().flatten();
        let offers = offers.filter(|&&(_, by)| package.is_none_or(|wanted| wanted == by));
        match offers.clone().next() {
            None => Lookup::Missing,
            Some(&(first, _)) if offers.clone().all(|&(module, _)| module == first) => Lookup::Found(first),
            Some(_) => Lookup::Ambiguous(offers.map(|&(module, _)| module.unit()).collect()),
        }
    }

    /// Where a module that cannot be imported is, if it is anywhere.
    pub fn whereabouts(&self, name: Symbol) -> Option<String> {
        let exposes = |package: &Package| package.exposed_modules().iter().any(|module| module.name == name);
        if let Some(&(_, package)) = self.modules.get(&name).and_then(|offers| offers.first()) {
            Some(format!("it is in the package `{package}`"))
        } else if let Some(package) = self.exposed().find(|package| package.hidden_modules().contains(&name)) {
            Some(format!("the package `{}` has it, but does not expose it", package.label()))
        } else if let Some(Package { name, .. }) = self.usable.iter().find(|package| exposes(package)) {
            Some(format!(
                "it is in the hidden package `{name}`: add that to `build-depends`, or give `-package {name}`"
            ))
        } else {
            let (package, reason) = self.unusable.iter().find(|(package, _)| exposes(package))?;
            Some(format!("it is in the package `{}`, but {reason}", package.label()))
        }
    }

    /// The packages that flags asked for, those of `units`, and all that they need, each before its dependencies.
    pub fn needed(&self, units: impl IntoIterator<Item = Symbol>) -> Vec<&Package> {
        let requested = self.exposed.iter().filter(|exposure| exposure.is_requested).map(|exposure| exposure.package);
        let mut wanted: FxHashSet<_> =
            units.into_iter().filter_map(|unit| self.positions.get(&unit).copied()).chain(requested).collect();
        let mut needed = Vec::new();
        for (position, package) in self.usable.iter().enumerate().rev() {
            if wanted.contains(&position) {
                wanted.extend(package.depends.iter().map(|id| self.positions[id]));
                needed.push(package);
            }
        }
        needed
    }
}
