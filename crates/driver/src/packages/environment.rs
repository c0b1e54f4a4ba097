//! Environment files: lists of package flags, which `cabal install --lib` and `cabal build` can write.

use super::database::{Database, data_home};
use crate::failure::{Attempt, Failure, Fallible};
use crate::flags::{PackageFlags, Selection, Selector};
use crate::{GHC_VERSION, files};
use std::path::{Path, PathBuf};

/// The file that `-package-env` or `GHC_ENVIRONMENT` names, or else the nearest one, or else the user's default.
pub fn find(flags: &PackageFlags) -> Fallible<Option<PathBuf>> {
    let platform = format!("x86_64-linux-{GHC_VERSION}");
    let named = |name: &str| {
        let homes = [std::env::home_dir().map(|home| home.join(".ghc")), data_home().map(|data| data.join("ghc"))];
        let mut files = homes.into_iter().flatten().map(|home| home.join(&platform).join("environments").join(name));
        files.find(|file| file.is_file())
    };
    let from_variable = || std::env::var("GHC_ENVIRONMENT").ok().filter(|name| !name.is_empty());
    match flags.environment.clone().or_else(from_variable).as_deref() {
        Some("-") => Ok(None),
        Some(file) if Path::new(file).is_file() => Ok(Some(file.into())),
        Some(name) => {
            named(name).map(Some).ok_or_else(|| Failure::new(format!("there is no package environment `{name}`")))
        }
        None if flags.hides_all => Ok(None),
        None => {
            let (here, home) = (std::env::current_dir().unwrap_or_default(), std::env::home_dir());
            let folders = here.ancestors().take_while(|&folder| Some(folder) != home.as_deref());
            let mut nearby = folders.map(|folder| folder.join(format!(".ghc.environment.{platform}")));
            Ok(nearby.find(|file| file.is_file()).or_else(|| named("default")))
        }
    }
}

/// The flags that the file stands for, followed by `later`.
pub fn read(file: &Path, later: &PackageFlags) -> Fallible<PackageFlags> {
    let mut flags = PackageFlags { hides_all: true, ..PackageFlags::default() };
    for line in rhc_syntax::decode(&crate::text::read_bytes(file)?).lines().map(str::trim) {
        // GHC may have written the file, and then it also lists packages that only GHC can use.
        let mut select = |selector| flags.selections.push(Selection::ExposeIfUsable(selector));
        match line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim())) {
            (word, _) if word.is_empty() || word.starts_with("--") => {}
            ("clear-package-db", "") => flags.clear_databases(),
            ("global-package-db", "") => flags.push_database(Database::Global),
            ("user-package-db", "") => flags.push_database(Database::User),
            ("no-user-package-db", "") => flags.drop_database(Database::User),
            ("package-db", folder) => flags.push_database(Database::Folder(files::folder_of(file).join(folder))),
            ("package-id", id) | (id, "") => select(Selector::Id(id.into())),
            ("package", name) => select(Selector::Name(name.into())),
            ("hide-package", name) => flags.selections.push(Selection::Hide(name.into())),
            _ => return Err(format!("`{line}` is not an entry of an environment")).or_cannot("understand", file),
        }
    }
    flags.databases.extend_from_slice(&later.databases);
    flags.selections.extend_from_slice(&later.selections);
    Ok(PackageFlags { ignored: later.ignored.clone(), ..flags })
}
