//! Loads ELF objects and archives into the compiler's own process, and runs Haskell code there.
//!
//! Note [Sections are loaded on demand]
//! Adding a file only notes its symbols. A section is copied and relocated when a symbol in it is first wanted, with
//! all that it refers to. So a script pays for the little of base that it uses, and nothing is ever unloaded.
//! A later definition of a symbol hides the earlier one from whatever is loaded afterwards.
//!
//! Note [Loaded code is trusted]
//! It is what the user asked to run, and is taken to follow the ABI, as it would be by a linker. So is a symbol that the
//! driver calls a closure taken to be one, of the type that it says. The unsafe blocks that run code rest on that.

mod elf;
mod machine;
mod region;
mod relocate;
mod system;

pub use machine::{Host, Machine};

use elf::Object;
use object::SymbolIndex;
use object::read::archive::{ArchiveFile, ArchiveOffset};
use region::Region;
use rustc_hash::FxHashMap;
use std::path::{Path, PathBuf};

pub type Result<T> = std::result::Result<T, String>;

pub struct Loader {
    region: Region,
    objects: Vec<Object>,
    archives: Vec<(String, ArchiveFile<'static>, &'static [u8])>,
    symbols: FxHashMap<&'static [u8], Definition>,
    /// Files that are not opened until a symbol that starts with the key is wanted.
    unopened: FxHashMap<Vec<u8>, PathBuf>,
    /// The sections that the next link must load even if nothing refers to them, by object and index.
    roots: Vec<(usize, usize)>,
    links: relocate::Links,
}

#[derive(Clone, Copy)]
enum Definition {
    Address(usize),
    Symbol(usize, SymbolIndex),
    /// In an archive's member that has not been opened.
    Member(usize, ArchiveOffset),
}

impl Loader {
    pub fn new() -> Result<Self> {
        let (objects, archives, symbols, unopened, roots, links) = Default::default();
        Ok(Self { region: Region::reserve()?, objects, archives, symbols, unopened, roots, links })
    }

    /// Adds an object, an archive or a shared library. The first two are copied, since `ar` and `cp` write in place.
    pub fn add_file(&mut self, path: &Path) -> Result<()> {
        let (name, start) = (path.display().to_string(), system::start_of(path)?);
        if start.starts_with(&object::archive::MAGIC) {
            self.add_archive(name, system::read(path)?.leak())
        } else if elf::is_shared(&start) {
            system::open_shared(&std::path::absolute(path).map_err(|error| format!("cannot find `{name}`: {error}"))?)
        } else {
            self.add_object(name, system::read(path)?.leak(), true).map(drop)
        }
    }

    /// Adds an object that rhc wrote, that has no constructors, and whose symbols all start with `prefix`, which ends at
    /// their second underscore. It is not read unless one is wanted.
    pub fn add_unopened(&mut self, path: &Path, prefix: &str) {
        self.unopened.insert(prefix.into(), path.to_owned());
    }

    /// Adds an object, all of which the next link loads.
    pub fn add_bytes(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let object = self.add_object(name.into(), bytes.to_vec().leak(), true)?;
        self.roots.extend(self.objects[object].contents().map(|section| (object, section)));
        Ok(())
    }

    /// Adds what `-lNAME` means.
    pub fn add_library(&mut self, name: &str, folders: &[PathBuf]) -> Result<()> {
        system::find_library(name, folders)?.iter().try_for_each(|path| self.add_file(path))
    }

    /// The global symbols that have been loaded at an address.
    pub fn symbols_at(&self, address: usize) -> impl Iterator<Item = &str> {
        let is_there = move |object: &Object, index| {
            let (symbol, section) = object.symbol(index).ok()?;
            (object.section_addresses[section?] + symbol.st_value.get(object::LittleEndian) as usize == address)
                .then_some(())
        };
        let all = self
            .objects
            .iter()
            .flat_map(move |object| object.definitions().filter(move |it| is_there(object, it.1).is_some()));
        all.filter_map(|(name, ..)| str::from_utf8(name).ok())
    }

    /// Puts the closure with this symbol in the runtime's table of static pointers.
    pub fn add_static_pointer(&mut self, [high, low]: [u64; 2], symbol: &str) -> Result<()> {
        let closure = self.address(symbol)?;
        // SAFETY: what is loaded is static. See Note [Loaded code is trusted].
        unsafe { rhc_rts::static_pointers::rhc_add_static_pointer(high, low, closure) };
        Ok(())
    }

    fn define(&mut self, symbol: &str, address: usize) {
        self.symbols.insert(symbol.to_owned().leak().as_bytes(), Definition::Address(address));
    }

    /// One that is not `is_newer` leaves the definitions that there are.
    fn add_object(&mut self, name: String, bytes: &'static [u8], is_newer: bool) -> Result<usize> {
        let (object, number) = (Object::parse(name, bytes)?, self.objects.len());
        for (symbol, index, is_weak) in object.definitions() {
            let definition = Definition::Symbol(number, index);
            let known = self.symbols.entry(symbol).or_insert(definition);
            if (is_newer && !is_weak) || matches!(known, Definition::Member(..)) {
                *known = definition;
            }
        }
        self.roots.extend(object.function_lists.iter().map(|&section| (number, section)));
        self.objects.push(object);
        Ok(number)
    }

    fn add_archive(&mut self, name: String, bytes: &'static [u8]) -> Result<()> {
        let damaged = |error| format!("cannot understand the archive `{name}`: {error}");
        let archive = ArchiveFile::parse(bytes).map_err(damaged)?;
        let index = archive.symbols().map_err(damaged)?;
        if index.is_none() && archive.members().next().is_some() {
            return Err(format!("the archive `{name}` has no index of symbols; `ranlib` adds one"));
        }
        for symbol in index.into_iter().flatten() {
            let symbol = symbol.map_err(damaged)?;
            self.symbols.entry(symbol.name()).or_insert(Definition::Member(self.archives.len(), symbol.offset()));
        }
        self.archives.push((name, archive, bytes));
        Ok(())
    }

    /// Opens whatever has to be opened to find a symbol, so it never gives a member.
    fn find(&mut self, symbol: &[u8]) -> Result<Option<Definition>> {
        match self.symbols.get(symbol).copied() {
            Some(Definition::Member(archive, offset)) => {
                let (name, archive, bytes) = &self.archives[archive];
                let damaged = |error| format!("cannot understand the archive `{name}`: {error}");
                let member = archive.member(offset).map_err(damaged)?;
                let bytes = member.data(*bytes).map_err(damaged)?;
                self.add_object(format!("{name}({})", member.name().escape_ascii()), bytes, false)?;
            }
            Some(definition) => return Ok(Some(definition)),
            None => {
                let underscores = symbol.iter().enumerate().filter(|&(_, &byte)| byte == b'_');
                let prefix = underscores.map(|(index, _)| &symbol[..=index]).nth(1);
                let Some(path) = prefix.and_then(|prefix| self.unopened.remove(prefix)) else {
                    return Ok(system::symbol(symbol).map(Definition::Address));
                };
                self.add_object(path.display().to_string(), system::map(&path)?, false)?;
            }
        }
        Ok(self.symbols.get(symbol).copied().filter(|found| !matches!(found, Definition::Member(..))))
    }
}
