//! Copies sections into the region and fills in their references. See Note [Sections are loaded on demand].

use crate::elf::{Occasion, is_tentative};
use crate::region::Use;
use crate::{Definition, Loader, Result};
use object::elf::{self, Rela64};
use object::read::elf::{SectionHeader, Sym};
use object::{LittleEndian as LE, SymbolIndex};
use rhc_abi::WORD;
use rustc_hash::FxHashMap;

/// `jmp [rip]`, which is followed by the address.
const FAR_JUMP: [u8; 6] = [0xff, 0x25, 0, 0, 0, 0];

/// Code compiled without `-fPIC` expects these close by. The C library never changes them, so a copy will do.
const STREAMS: [&[u8]; 3] = [b"stdin", b"stdout", b"stderr"];

/// What stands in the region for an address that may be outside it.
#[derive(Default)]
pub struct Links {
    cells: FxHashMap<usize, usize>,
    jumps: FxHashMap<usize, usize>,
    /// The sections that this link has placed, by object and index.
    placed: Vec<(usize, usize)>,
}

impl Loader {
    /// Loads what has been added and must be loaded, and runs its constructors.
    pub fn link(&mut self) -> Result<()> {
        self.link_with(|_| Ok(()))
    }

    pub(crate) fn address(&mut self, symbol: &str) -> Result<usize> {
        self.link_with(|loader| loader.resolve(symbol.as_bytes())?.ok_or(format!("nothing defines `{symbol}`")))
    }

    /// After a failure nothing of it is loaded, so that it can be tried again with more files.
    fn link_with<T>(&mut self, start: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outcome = start(self).and_then(|result| self.relocate_all().map(|()| result));
        let placed = std::mem::take(&mut self.links.placed);
        self.region.seal()?;
        if outcome.is_ok() {
            self.run_constructors(&placed)?;
        } else {
            self.roots.clear();
            placed.into_iter().for_each(|(object, section)| self.objects[object].section_addresses[section] = 0);
            self.objects.iter_mut().for_each(|object| object.symbol_addresses.fill(0));
        }
        outcome
    }

    fn relocate_all(&mut self) -> Result<()> {
        let mut done = 0;
        loop {
            std::mem::take(&mut self.roots)
                .into_iter()
                .try_for_each(|(object, at)| self.place(object, at).map(drop))?;
            let Some(&(object, section)) = self.links.placed.get(done) else { return Ok(()) };
            let size = self.objects[object].section(section)?.sh_size(LE) as usize;
            let start = self.objects[object].section_addresses[section];
            self.objects[object]
                .relocations(section)?
                .iter()
                .try_for_each(|it| self.relocate(object, start, size, it))?;
            done += 1;
        }
    }

    fn place(&mut self, number: usize, index: usize) -> Result<usize> {
        let object = &mut self.objects[number];
        let section = object.section(index)?;
        if object.section_addresses[index] == 0 {
            if section.sh_flags(LE).contains(elf::SHF_TLS) {
                return Err(thread_local(&object.name));
            }
            let half = if section.sh_flags(LE).contains(elf::SHF_EXECINSTR) { Use::Code } else { Use::Data };
            let address =
                self.region.allocate(half, section.sh_size(LE) as usize, section.sh_addralign(LE) as usize)?;
            self.region.write(address, object.data(section)?);
            object.section_addresses[index] = address;
            self.links.placed.push((number, index));
            // A link that failed may have undone them.
            self.roots.extend(object.function_lists.iter().map(|&list| (number, list)));
        }
        Ok(object.section_addresses[index])
    }

    fn resolve(&mut self, name: &[u8]) -> Result<Option<usize>> {
        match self.find(name)? {
            Some(Definition::Address(address)) => Ok(Some(address)),
            Some(Definition::Symbol(object, index)) => self.defined_at(object, index).map(Some),
            Some(Definition::Member(..)) | None => Ok(None),
        }
    }

    fn defined_at(&mut self, object: usize, index: SymbolIndex) -> Result<usize> {
        let (symbol, section) = self.objects[object].symbol(index)?;
        let value = symbol.st_value(LE) as usize;
        match section {
            Some(section) => Ok(self.place(object, section)?.wrapping_add(value)),
            None if symbol.is_common(LE) => {
                let address = self.region.allocate(Use::Data, symbol.st_size(LE) as usize, value)?;
                self.symbols.insert(self.objects[object].symbol_name(symbol)?, Definition::Address(address));
                Ok(address)
            }
            None => Ok(value),
        }
    }

    /// What a symbol of this object refers to.
    fn target(&mut self, object: usize, index: SymbolIndex) -> Result<usize> {
        if let Some(&known @ 1..) = self.objects[object].symbol_addresses.get(index.0) {
            return Ok(known);
        }
        let (symbol, _) = self.objects[object].symbol(index)?;
        let address = if symbol.is_undefined(LE) || is_tentative(symbol) {
            let name = self.objects[object].symbol_name(symbol)?;
            self.resolve(name)?.or(symbol.is_weak().then_some(0)).ok_or_else(|| {
                format!("nothing defines `{}`, which `{}` uses", name.escape_ascii(), self.objects[object].name)
            })?
        } else {
            self.defined_at(object, index)?
        };
        self.objects[object].symbol_addresses[index.0] = address;
        Ok(address)
    }

    fn relocate(&mut self, object: usize, start: usize, size: usize, relocation: &Rela64<LE>) -> Result<()> {
        let (kind, offset) = (relocation.r_type(LE, false), relocation.r_offset.get(LE) as usize);
        if kind == elf::R_X86_64_NONE {
            return Ok(());
        }
        let index = SymbolIndex(relocation.r_sym(LE, false) as usize);
        let (target, place) = (self.target(object, index)?, start.wrapping_add(offset));
        let value = |target: usize| (target as i64).wrapping_add(relocation.r_addend.get(LE));
        let distance = |target| value(target).wrapping_sub(place as i64);
        let is_near = i32::try_from(distance(target)).is_ok();
        let name = |loader: &Self| loader.objects[object].symbol_name(loader.objects[object].symbol(index)?.0);
        let (bits, width) = match kind {
            elf::R_X86_64_64 => (value(target), WORD),
            elf::R_X86_64_PC64 => (distance(target), WORD),
            elf::R_X86_64_PC32 | elf::R_X86_64_PLT32 if is_near => (distance(target), 4),
            elf::R_X86_64_PLT32 => (distance(self.far_jump(target)?), 4),
            elf::R_X86_64_GOTPCREL | elf::R_X86_64_GOTPCRELX | elf::R_X86_64_REX_GOTPCRELX => {
                (distance(self.cell(target)?), 4)
            }
            elf::R_X86_64_PC32 if STREAMS.contains(&name(self)?) => {
                // SAFETY: the symbol is one of the C library's variables of type `FILE *`.
                (distance(self.cell(unsafe { (target as *const usize).read() })?), 4)
            }
            elf::R_X86_64_PC32 | elf::R_X86_64_32 | elf::R_X86_64_32S => {
                return Err(format!(
                    "`{}` can be loaded only if it is compiled with `-fPIC`",
                    self.objects[object].name
                ));
            }
            elf::R_X86_64_TLSGD | elf::R_X86_64_GOTTPOFF => return Err(thread_local(&self.objects[object].name)),
            _ => return Err(format!("`{}` has a relocation of the unknown kind {kind:?}", self.objects[object].name)),
        };
        if offset.checked_add(width).is_none_or(|end| end > size) {
            return Err(format!("`{}` has a relocation outside its section", self.objects[object].name));
        }
        self.region.write(place, &bits.to_le_bytes()[..width]);
        Ok(())
    }

    /// A word that holds `value`.
    fn cell(&mut self, value: usize) -> Result<usize> {
        if !self.links.cells.contains_key(&value) {
            let cell = self.region.allocate(Use::Data, WORD, WORD)?;
            self.region.write(cell, &value.to_le_bytes());
            self.links.cells.insert(value, cell);
        }
        Ok(self.links.cells[&value])
    }

    fn far_jump(&mut self, target: usize) -> Result<usize> {
        if !self.links.jumps.contains_key(&target) {
            let code = [&FAR_JUMP[..], &target.to_le_bytes()].concat();
            let jump = self.region.allocate(Use::Code, code.len(), 2 * WORD)?;
            self.region.write(jump, &code);
            self.links.jumps.insert(target, jump);
        }
        Ok(self.links.jumps[&target])
    }

    fn run_constructors(&self, placed: &[(usize, usize)]) -> Result<()> {
        let list =
            |&(object, section): &(usize, usize)| Some((self.objects[object].occasion(section)?, object, section));
        let mut lists: Vec<_> = placed.iter().filter_map(list).collect();
        lists.sort_unstable();
        for ((occasion, _), object, section) in lists {
            let object = &self.objects[object];
            let (start, count) =
                (object.section_addresses[section], object.section(section)?.sh_size(LE) as usize / WORD);
            for entry in (0..count).map(|index| (start + index * WORD) as *const Option<extern "C" fn()>) {
                // SAFETY: the section is loaded, and lists functions of no arguments or, for a weak symbol that nothing
                // defines, null. See Note [Loaded code is trusted].
                unsafe {
                    match (entry.read_unaligned(), occasion) {
                        (Some(function), Occasion::Load) => function(),
                        (Some(function), Occasion::Exit) => _ = libc::atexit(function),
                        (None, _) => {}
                    }
                }
            }
        }
        Ok(())
    }
}

fn thread_local(object: &str) -> String {
    format!("`{object}` has thread-local variables, which can be loaded only as part of a shared library")
}
