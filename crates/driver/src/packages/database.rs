//! Package databases. Each is a folder of `.conf` records, apart from the global one, which describes what is in rhc.

use super::package::Package;
use super::record::{Record, quote};
use crate::failure::{Attempt, Failure, Fallible};
use crate::libraries::{Libraries, PACKAGES, REEXPORTS};
use crate::{Bundle, cache, files, headers};
use rhc_span::Symbol;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Database {
    Global,
    User,
    Folder(PathBuf),
}

/// The user's folder for data, such as `~/.local/share`.
pub fn data_home() -> Option<PathBuf> {
    let chosen = std::env::var_os("XDG_DATA_HOME").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(std::env::home_dir()?.join(".local/share")))
}

/// What `--print-libdir` names.
pub fn library_folder(bundle: &Bundle) -> Fallible<PathBuf> {
    Ok(cache::root()?.join(bundle.build_id))
}

impl Database {
    /// The databases in use before any flag, from the bottom of the stack to its top.
    pub fn default_stack() -> Vec<Self> {
        let Some(list) = std::env::var_os("GHC_PACKAGE_PATH") else { return vec![Self::Global, Self::User] };
        let mut folders: Vec<_> = std::env::split_paths(&list).collect();
        // A list that ends in a colon goes on with the usual ones.
        let usual = folders.pop_if(|last| last.as_os_str().is_empty()).map(|_| [Self::Global, Self::User]);
        usual.into_iter().flatten().chain(folders.into_iter().rev().map(Self::Folder)).collect()
    }

    pub fn folder(&self, bundle: &Bundle) -> Fallible<PathBuf> {
        match self {
            Self::Global => Ok(library_folder(bundle)?.join("package.conf.d")),
            Self::User => (data_home().map(|folder| folder.join("rhc/package.conf.d")))
                .ok_or_else(|| Failure::new("there is no home folder for the user's packages")),
            Self::Folder(folder) => Ok(folder.clone()),
        }
    }

    /// Whether it is the global database, perhaps named by its path.
    pub fn is_global(&self, bundle: &Bundle) -> bool {
        matches!(self, Self::Global) || Self::Global.folder(bundle).is_ok_and(|global| *self == Self::Folder(global))
    }

    /// Its packages, each with its file, in the order of the files' names.
    pub fn read(&self, bundle: &Bundle) -> Fallible<Vec<(PathBuf, Package)>> {
        if *self == Self::User && !self.folder(bundle).is_ok_and(|folder| folder.exists()) {
            return Ok(Vec::new());
        }
        let folder = self.folder(bundle)?;
        if self.is_global(bundle) {
            return Ok(bundled(bundle)?.into_iter().map(|package| (file_of(&folder, &package), package)).collect());
        }
        let entries = fs::read_dir(&folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> = entries.or_cannot("read the package database", &folder)?;
        paths.retain(|path| path.extension().is_some_and(|suffix| suffix == "conf"));
        paths.sort_unstable();
        let read = |path: PathBuf| {
            let package = parse(&crate::text::read_bytes(&path)?, &folder).or_cannot("understand", &path)?;
            Ok((path, package))
        };
        paths.into_iter().map(read).collect()
    }
}

/// Reads a record of the database in `folder`.
pub fn parse(bytes: &[u8], folder: &Path) -> Result<Package, String> {
    let root = std::path::absolute(folder).map_err(|error| error.to_string())?;
    Package::new(Record::parse(&rhc_syntax::decode(bytes))?, files::folder_of(&root).to_owned())
}

pub fn file_of(folder: &Path, package: &Package) -> PathBuf {
    folder.join(format!("{}.conf", package.id))
}

/// Makes the files of the global database and its headers, for tools that read them, and gives its folder.
pub fn publish_global(bundle: &Bundle) -> Fallible<PathBuf> {
    let _claim = cache::claim::Claim::new(&library_folder(bundle)?)?;
    headers::publish()?;
    for (file, package) in Database::Global.read(bundle)? {
        files::update(&file, package.record.to_string().as_bytes())?;
    }
    Database::Global.folder(bundle)
}

// Note [Ids name the build]
// cabal keeps one store for all compilers that call themselves GHC 9.6.6, and names a package there by a hash of the ids
// of its dependencies. Since base is `base-4.18.2.1-0123456789abcdef` here, a package that GHC or another rhc built has
// another name, and is never picked. Symbols and `Typeable` use the bare name, so that output does not vary with it.
fn bundled(bundle: &Bundle) -> Fallible<Vec<Package>> {
    let id = |name: &str| {
        let found = PACKAGES.iter().find(|package| package.name == name).expect("a bundled package needs only others");
        format!("{name}-{}-{}", found.version, bundle.build_id)
    };
    let mut modules: Vec<_> = Libraries::new(bundle)?.modules().collect();
    modules.sort_unstable();
    modules.dedup();
    let describe = |package: &crate::libraries::Bundled| {
        let unit = Symbol::new(package.name);
        let own = modules.iter().filter(|module| module.unit() == unit).map(|module| module.name().to_string());
        let reexports = REEXPORTS.iter().filter(|(by, ..)| *by == package.name);
        let exposed = own.chain(reexports.map(|(_, module, from)| format!("{module} from {}:{module}", id(from))));
        let mut record = Record::default();
        record.set("name", package.name);
        record.set("version", package.version);
        record.set("visibility", "public");
        record.set("id", id(package.name));
        record.set("key", id(package.name));
        record.set("license", "BSD-3-Clause");
        record.set("abi", bundle.build_id);
        record.set("exposed", "True");
        record.set("exposed-modules", exposed.collect::<Vec<_>>().join(",\n    "));
        record.set("depends", package.depends.split_whitespace().map(id).collect::<Vec<_>>().join(" "));
        match package.name {
            "rts" => record.set("include-dirs", quote(&headers::folder()?.to_string_lossy())),
            "system-cxx-std-lib" => record.set("extra-libraries", "stdc++"),
            _ => {}
        }
        Ok(Package::new(record, library_folder(bundle)?).map_err(Failure::new)?.bundled())
    };
    PACKAGES.iter().map(describe).collect()
}
