//! `rhc-pkg`, which stands in for `ghc-pkg`: it shows and changes package databases.

use super::database::{self, Database, file_of, publish_global};
use super::{Package, quote};
use crate::failure::{Attempt, Failure, Fallible};
use crate::log::answer;
use crate::{Bundle, GHC_VERSION, files};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

const HELP: &str = "Usage: rhc-pkg COMMAND [FLAG]...

  list [PACKAGE]          List the packages, or those with this name. A name may start or end with *
  find-module MODULE      List the packages that expose a module
  latest PACKAGE          Show the latest version
  describe PACKAGE        Show a package's record
  field PACKAGE F,G       Show some of its fields
  dump                    Show every record
  check                   Report packages that lack a dependency or a file
  init DIR                Make an empty database
  register FILE           Add the record in FILE, or with - that on standard input
  update FILE             The same, replacing a package of that name and version
  unregister PACKAGE      Remove a package
  expose PACKAGE          Let its modules be imported with no -package flag
  hide PACKAGE            The opposite
  recache                 Check the records, after they were changed by hand

  --global, --user, --package-db=DIR    Choose the databases. The last is the one that is changed
  --no-user-package-db                  Leave out the user's database
  --unit-id                             PACKAGE is an id
  --simple-output                       Show only names or values
  --enable-multi-instance               Keep packages of the same name and version
  --force                               Go on although a dependency is missing
";

/// GHC refuses a database that has records but no cache, so each has at least this one, of no packages. rhc never reads it.
const EMPTY_GHC_CACHE: &[u8; 40] = b"\0ghcpkg\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\x08\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

#[derive(Default)]
struct Options<'a> {
    words: Vec<&'a str>,
    /// Those that flags named.
    databases: Vec<Database>,
    omits_user: bool,
    by_id: bool,
    is_simple: bool,
    keeps_instances: bool,
    is_forced: bool,
}

struct Tool<'a> {
    bundle: &'a Bundle,
    options: Options<'a>,
}

pub fn run(bundle: &Bundle, arguments: &[String]) -> Fallible<()> {
    let tool = Tool { bundle, options: parse(arguments)? };
    let text = match tool.options.words[..] {
        ["--version" | "-V", ..] => format!("rhc package manager version {GHC_VERSION}\n"),
        ["--help" | "-?", ..] => HELP.into(),
        ["list"] => tool.list(|_| true)?,
        ["list", name] => tool.list(|package| tool.fits(package, name))?,
        ["find-module", name] => {
            tool.list(|it| it.exposed_modules().iter().any(|it| matches(it.name.as_str(), name)))?
        }
        ["latest", name] => {
            let latest = tool.find(name)?.into_iter().max_by(|left, right| left.version.cmp(&right.version));
            latest.iter().map(|package| package.label() + "\n").collect()
        }
        ["describe", name] => tool.describe(&tool.find(name)?)?,
        ["dump"] => tool.describe(&tool.read(&tool.queried())?)?,
        ["field", name, fields] => tool.fields(name, fields)?,
        ["check"] => return tool.check(),
        ["init", folder] if Path::new(folder).exists() => {
            return Err("it exists already").or_cannot("make the database", folder);
        }
        ["init", folder] => return mark_changed(Path::new(folder)),
        ["register", file] => return tool.change(|folder| tool.register(folder, file, false)),
        ["update", file] => return tool.change(|folder| tool.register(folder, file, true)),
        ["unregister", name] => return tool.change(|_| tool.unregister(name)),
        ["expose", name] => return tool.change(|_| tool.set_exposed(name, "True")),
        ["hide", name] => return tool.change(|_| tool.set_exposed(name, "False")),
        ["recache"] if tool.target().is_global(bundle) => return publish_global(bundle).map(drop),
        ["recache"] => return tool.change(|_| tool.target().read(bundle).map(drop)),
        ref words => {
            let failure = Failure::new(format!("`{}` is not a command of rhc-pkg", words.join(" ")));
            return Err(failure.hint("`rhc-pkg --help` lists them"));
        }
    };
    answer(&text)
}

fn parse(arguments: &[String]) -> Fallible<Options<'_>> {
    let (mut options, mut rest) = (Options::default(), arguments.iter().map(String::as_str));
    while let Some(argument) = rest.next() {
        let (name, joined) = argument.split_once('=').map_or((argument, None), |(name, value)| (name, Some(value)));
        match name {
            "--global" => options.databases.push(Database::Global),
            "--user" => options.databases.push(Database::User),
            "--package-db" | "--package-conf" | "-f" => {
                let folder =
                    joined.or_else(|| rest.next()).ok_or_else(|| Failure::new(format!("`{name}` needs a folder")))?;
                options.databases.push(Database::Folder(folder.into()));
            }
            "--no-user-package-db" | "--no-user-package-conf" => options.omits_user = true,
            "--unit-id" | "--ipid" | "--package-key" => options.by_id = true,
            "--simple-output" => options.is_simple = true,
            "--enable-multi-instance" => options.keeps_instances = true,
            "--force" => options.is_forced = true,
            "--force-files"
            | "--expand-pkgroot"
            | "--no-expand-pkgroot"
            | "--verbose"
            | "-v"
            | "-v0"
            | "-v1"
            | "-v2" => {}
            "--version" | "-V" | "--help" | "-?" => options.words.insert(0, argument),
            _ if name.starts_with('-') && name != "-" => {
                return Err(Failure::new(format!("rhc-pkg has no flag `{name}`")));
            }
            _ => options.words.push(argument),
        }
    }
    Ok(options)
}

/// A pattern may start or end with `*`.
fn matches(text: &str, pattern: &str) -> bool {
    match (pattern.strip_prefix('*'), pattern.strip_suffix('*')) {
        (Some(_), Some(_)) => text.contains(pattern.trim_matches('*')),
        (Some(end), None) => text.ends_with(end),
        (None, Some(start)) => text.starts_with(start),
        (None, None) => text == pattern,
    }
}

/// Build tools watch the time of GHC's cache to learn of changes.
fn mark_changed(folder: &Path) -> Fallible<()> {
    let cache = folder.join("package.cache");
    if !cache.exists() {
        files::write(&cache, EMPTY_GHC_CACHE)?;
    }
    let file = File::options().append(true).open(&cache);
    file.and_then(|file| file.set_modified(std::time::SystemTime::now())).or_cannot("write", &cache)
}

impl Tool<'_> {
    /// Where dependencies are looked for.
    fn stack(&self) -> Vec<Database> {
        let mut stack = Database::default_stack();
        stack.retain(|database| !self.options.databases.contains(database));
        stack.retain(|database| *database != Database::User || !self.options.omits_user);
        [stack, self.options.databases.clone()].concat()
    }

    fn queried(&self) -> Vec<Database> {
        if self.options.databases.is_empty() { self.stack() } else { self.options.databases.clone() }
    }

    fn target(&self) -> Database {
        self.stack().pop().unwrap_or(Database::Global)
    }

    fn read(&self, databases: &[Database]) -> Fallible<Vec<Package>> {
        let each = databases.iter().map(|database| database.read(self.bundle)).collect::<Fallible<Vec<_>>>()?;
        Ok(each.into_iter().flatten().map(|(_, package)| package).collect())
    }

    fn fits(&self, package: &Package, name: &str) -> bool {
        if self.options.by_id {
            package.id.as_str() == name
        } else {
            package.label() == name || matches(package.name.as_str(), name)
        }
    }

    fn find_in(&self, databases: &[Database], name: &str) -> Fallible<Vec<(PathBuf, Package)>> {
        let each = databases.iter().map(|database| database.read(self.bundle)).collect::<Fallible<Vec<_>>>()?;
        let found: Vec<_> = each.into_iter().flatten().filter(|(_, package)| self.fits(package, name)).collect();
        if found.is_empty() { Err(Failure::new(format!("cannot find the package `{name}`"))) } else { Ok(found) }
    }

    fn find(&self, name: &str) -> Fallible<Vec<Package>> {
        Ok(self.find_in(&self.queried(), name)?.into_iter().map(|(_, package)| package).collect())
    }

    fn list(&self, is_wanted: impl Fn(&Package) -> bool) -> Fallible<String> {
        let (mut text, mut labels) = (String::new(), Vec::new());
        for database in self.queried() {
            let mut packages = self.read(std::slice::from_ref(&database))?;
            if database == Database::User && packages.is_empty() {
                continue;
            }
            packages.retain(&is_wanted);
            packages.sort_by_key(|package| (package.name, package.version.clone()));
            labels.extend(packages.iter().map(Package::label));
            let line = |it: &Package| {
                if it.is_exposed() { format!("    {}\n", it.label()) } else { format!("    ({})\n", it.label()) }
            };
            text += &format!("{}\n", database.folder(self.bundle)?.display());
            text.extend(packages.iter().map(line));
        }
        Ok(if self.options.is_simple { labels.join(" ") + "\n" } else { text })
    }

    fn describe(&self, packages: &[Package]) -> Fallible<String> {
        // The reader may go on to use the folders that the records name.
        crate::headers::publish()?;
        let describe = |package: &Package| {
            let mut record = package.record.clone();
            record.set("pkgroot", quote(&package.root().to_string_lossy()));
            record.to_string()
        };
        Ok(packages.iter().map(describe).collect::<Vec<_>>().join("---\n"))
    }

    fn fields(&self, name: &str, fields: &str) -> Fallible<String> {
        crate::headers::publish()?;
        let line = |package: &Package, field| match self.options.is_simple {
            true => format!("{}\n", package.record.get(field)),
            false => format!("{field}: {}\n", package.record.get(field)),
        };
        Ok(self.find(name)?.iter().flat_map(|package| fields.split(',').map(|field| line(package, field))).collect())
    }

    fn check(&self) -> Fallible<()> {
        let (all, mut faults) = (self.read(&self.stack())?, String::new());
        for package in all.iter().filter(|package| !package.is_bundled()) {
            let dependencies = package.depends.iter().filter(|&&id| all.iter().all(|other| other.id != id));
            let interfaces =
                package.own_modules().into_iter().filter(|&module| package.interface(module, false).is_none());
            let archives =
                package.record.words("hs-libraries").into_iter().filter(|name| package.archive(name).is_none());
            let lacks = (dependencies.map(|id| format!("the package `{id}`")))
                .chain(interfaces.map(|module| format!("the interface of `{module}`")))
                .chain(archives.map(|name| format!("the archive `lib{name}.a`")));
            faults.extend(lacks.map(|what| format!("\n    `{}` lacks {what}", package.id)));
        }
        if faults.is_empty() { Ok(()) } else { Err(Failure::new(format!("some packages are broken{faults}"))) }
    }

    /// Changes the chosen database, while other runs of the tool wait.
    fn change(&self, action: impl FnOnce(&Path) -> Fallible<()>) -> Fallible<()> {
        let (target, folder) = (self.target(), self.target().folder(self.bundle)?);
        if target.is_global(self.bundle) {
            let failure = Failure::new("the global database holds only the packages in rhc, and cannot be changed");
            return Err(failure.hint("use `--user` or `--package-db=DIR`"));
        }
        if target == Database::User {
            fs::create_dir_all(&folder).or_cannot("create", &folder)?;
        }
        let _lock = File::open(&folder)
            .and_then(|file| file.lock().map(|()| file))
            .or_cannot("use the package database", &folder)?;
        action(&folder)?;
        mark_changed(&folder)
    }

    fn register(&self, folder: &Path, file: &str, may_replace: bool) -> Fallible<()> {
        let bytes = if file == "-" {
            std::io::read_to_string(std::io::stdin()).or_cannot("read", file)?.into_bytes()
        } else {
            crate::text::read_bytes(Path::new(file))?
        };
        let package = database::parse(&bytes, folder).or_cannot("understand", file)?;
        let known = self.read(&self.stack())?;
        let missing = package.depends.iter().find(|&&id| known.iter().all(|other| other.id != id));
        if let Some(id) = missing.filter(|_| !self.options.is_forced) {
            return Err(Failure::new(format!("`{}` needs the package `{id}`, which no database has", package.id)));
        }
        let is_rival =
            |old: &Package| old.id == package.id || old.label() == package.label() && !self.options.keeps_instances;
        let mut rivals = self.target().read(self.bundle)?;
        rivals.retain(|(_, old)| is_rival(old));
        if !may_replace && !rivals.is_empty() {
            return Err(
                Failure::new(format!("`{}` is registered already", package.label())).hint("`update` replaces it")
            );
        }
        let path = file_of(folder, &package);
        files::write(&path, package.record.to_string().as_bytes())?;
        rivals
            .iter()
            .filter(|(old, _)| *old != path)
            .try_for_each(|(old, _)| fs::remove_file(old).or_cannot("remove", old))
    }

    fn unregister(&self, name: &str) -> Fallible<()> {
        let (doomed, known) = (self.find_in(&[self.target()], name)?, self.read(&self.stack())?);
        let is_doomed = |id| doomed.iter().any(|(_, package)| package.id == id);
        let user = known.iter().find(|other| !is_doomed(other.id) && other.depends.iter().any(|&id| is_doomed(id)));
        if let Some(user) = user.filter(|_| !self.options.is_forced) {
            return Err(Failure::new(format!("`{}` needs `{name}`", user.id)).hint("`--force` removes it anyway"));
        }
        doomed.iter().try_for_each(|(path, _)| fs::remove_file(path).or_cannot("remove", path))
    }

    fn set_exposed(&self, name: &str, value: &str) -> Fallible<()> {
        self.find_in(&[self.target()], name)?.into_iter().try_for_each(|(path, mut package)| {
            package.record.set("exposed", value);
            files::write(&path, package.record.to_string().as_bytes())
        })
    }
}
