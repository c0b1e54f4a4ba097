//! Finds out what the object files on the command line need and define, from their symbols.

use crate::failure::{Attempt, Fallible};
use crate::flags::Flags;
use crate::libraries::Libraries;
use crate::packages::{Package, Packages};
use object::{Object, ObjectSymbol};
use rhc_iface::{Dependency, Header};
use rhc_span::{Module, Name, Namespace};
use rustc_hash::{FxHashMap, FxHashSet};
use std::path::PathBuf;

#[derive(Default)]
pub struct Symbols {
    defined: FxHashSet<String>,
    undefined: Vec<String>,
}

/// `base_GHCziList_` for `base_GHCziList_zip_closure`.
fn module_prefix(symbol: &str) -> Option<&str> {
    symbol.match_indices('_').nth(1).map(|(index, _)| &symbol[..=index])
}

/// Refuses an interface whose code would not link with this run's.
pub fn check_way(header: &Header, flags: &Flags) -> Result<(), String> {
    if !flags.backend.generates_code() || header.object.is_none() || header.way == flags.way() {
        return Ok(());
    }
    Err(format!(
        "`{}` was compiled for the ABI {}, which does not mix with {}",
        header.key.module,
        header.way,
        flags.way()
    ))
}

fn check_abi(file: &object::File, flags: &Flags) -> Result<(), &'static str> {
    let has = |test: fn(&str) -> bool| file.symbols().any(|symbol| symbol.name().is_ok_and(test));
    let is_haskell =
        has(|name| name.ends_with("_closure") && module_prefix(name).is_some() && !name.starts_with("rhc_"))
            && has(|name| name.ends_with("_info") || name.ends_with("_info.start"));
    let mark = format!("_{}_closure", rhc_cmm::ZEncoded(rhc_codegen::PROFILED_MARK));
    match (
        file.symbols().any(|it| it.name().is_ok_and(|name| name.ends_with(&mark))),
        flags.module.measures.is_profiled,
    ) {
        (true, false) => return Err("it was compiled with `-prof`, so the link needs that too"),
        (false, true) if is_haskell => return Err("it was compiled without `-prof`, and the two ways do not mix"),
        _ => {}
    }
    match (has(|name| name == rhc_viac::UNREGISTERISED_MARK), flags.backend.has_unregisterised_abi()) {
        (true, false) => Err("it was compiled with `-unregisterised`, and the two ABIs do not mix"),
        (false, true) if is_haskell => Err("it was compiled without `-unregisterised`, and the two ABIs do not mix"),
        _ => Ok(()),
    }
}

impl Symbols {
    pub fn read(objects: &[PathBuf], flags: &Flags) -> Fallible<Self> {
        let mut symbols = Self::default();
        for path in objects {
            let bytes = std::fs::read(path).or_cannot("read", path)?;
            if flags.backend.generates_javascript() {
                let (defined, mentioned) = rhc_javascript::symbols(&bytes).or_cannot("link", path)?;
                symbols.defined.extend(defined);
                symbols.undefined.extend(mentioned);
                continue;
            }
            if rhc_javascript::symbols(&bytes).is_ok() {
                return Err("it was compiled with `--target=javascript`").or_cannot("link", path);
            }
            let file = object::File::parse(&*bytes).or_cannot("understand the object file", path)?;
            check_abi(&file, flags).or_cannot("link", path)?;
            for symbol in file.symbols().filter(ObjectSymbol::is_global) {
                let name = String::from_utf8_lossy(symbol.name_bytes().unwrap_or_default()).into_owned();
                if symbol.is_undefined() { symbols.undefined.push(name) } else { _ = symbols.defined.insert(name) }
            }
        }
        Ok(symbols)
    }

    pub fn defines(&self, symbol: &str) -> bool {
        self.defined.contains(symbol)
    }

    /// The library modules that the objects refer to.
    pub fn library_modules(&self, libraries: &Libraries, packages: &Packages) -> Vec<Dependency> {
        let prefixes: FxHashSet<_> = self.undefined.iter().filter_map(|symbol| module_prefix(symbol)).collect();
        let sample = |module: Module| rhc_cmm::Label::closure(Name::new(module, Namespace::Value, "x".into()));
        let of_package = |package: &Package| {
            package.own_modules().into_iter().map(|name| Module::new(package.unit, name)).collect::<Vec<_>>()
        };
        let installed = packages
            .needed(packages.exposed().map(|package| package.id))
            .into_iter()
            .filter(|package| !package.is_bundled());
        let modules = libraries.modules().chain(installed.flat_map(of_package)).filter(|_| !prefixes.is_empty());
        let samples: FxHashMap<_, _> = modules.map(|module| (module, sample(module).to_string())).collect();
        let is_needed = |sample: &str| module_prefix(sample).is_some_and(|prefix| prefixes.contains(prefix));
        let needed = samples.into_iter().filter(|(_, sample)| is_needed(sample));
        needed.map(|(module, _)| Dependency { module, is_boot: false }).collect()
    }
}
