//! A relocatable object, read in place.

use crate::Result;
use object::elf::{self, FileHeader64, Rela64, SectionHeader64, Sym64};
use object::read::elf::{FileHeader, SectionHeader, SectionTable, Sym, SymbolTable};
use object::{LittleEndian as LE, SectionIndex, SymbolIndex};

type Header = FileHeader64<LE>;

pub struct Object {
    pub name: String,
    bytes: &'static [u8],
    sections: SectionTable<'static, Header>,
    symbols: SymbolTable<'static, Header>,
    /// For each section, the one that holds its relocations, or 0.
    relocations: Vec<u32>,
    /// The sections that list its constructors and destructors.
    pub function_lists: Vec<usize>,
    /// Of each section and each symbol, or 0 if that is not known yet.
    pub section_addresses: Vec<usize>,
    pub symbol_addresses: Vec<usize>,
}

/// What a section of function pointers is for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Occasion {
    Load,
    Exit,
}

pub fn is_shared(bytes: &[u8]) -> bool {
    Header::parse(bytes).is_ok_and(|header| header.e_type(LE) == elf::ET_DYN)
}

impl Object {
    pub fn parse(name: String, bytes: &'static [u8]) -> Result<Self> {
        let is_ours = |header: &&Header| header.e_type(LE) == elf::ET_REL && header.e_machine(LE) == elf::EM_X86_64;
        let header = Header::parse(bytes).ok().filter(is_ours);
        let header = header.ok_or_else(|| format!("`{name}` is not an object file for x86-64"))?;
        let damaged = |error| format!("cannot understand the object `{name}`: {error}");
        let sections = header.sections(LE, bytes).map_err(damaged)?;
        let symbols = sections.symbols(LE, bytes, elf::SHT_SYMTAB).map_err(damaged)?;
        let mut relocations = vec![0; sections.len()];
        for (index, section) in sections.enumerate().filter(|(_, section)| section.sh_type(LE) == elf::SHT_RELA) {
            relocations.get_mut(section.info_link(LE).0).into_iter().for_each(|entry| *entry = index.0 as u32);
        }
        let (section_addresses, symbol_addresses) = (vec![0; sections.len()], vec![0; symbols.len()]);
        let is_list =
            |section: &SectionHeader64<LE>| matches!(section.sh_type(LE), elf::SHT_INIT_ARRAY | elf::SHT_FINI_ARRAY);
        let function_lists = sections.enumerate().filter(|(_, it)| is_list(it)).map(|(index, _)| index.0).collect();
        Ok(Self { name, bytes, sections, symbols, relocations, function_lists, section_addresses, symbol_addresses })
    }

    fn damaged(&self, error: object::Error) -> String {
        format!("cannot understand the object `{}`: {error}", self.name)
    }

    /// Its global symbols, and whether each gives way to another definition.
    pub fn definitions(&self) -> impl Iterator<Item = (&'static [u8], SymbolIndex, bool)> {
        let defined = self.symbols.enumerate().filter(|(_, symbol)| !symbol.is_local() && !symbol.is_undefined(LE));
        defined.filter_map(|(index, symbol)| Some((self.symbol_name(symbol).ok()?, index, is_tentative(symbol))))
    }

    /// The sections that take memory in a program.
    pub fn contents(&self) -> impl Iterator<Item = usize> {
        let is_loaded = |section: &SectionHeader64<LE>| {
            section.sh_flags(LE).contains(elf::SHF_ALLOC) && section.sh_type(LE) == elf::SHT_PROGBITS
        };
        self.sections.enumerate().filter(move |(_, section)| is_loaded(section)).map(|(index, _)| index.0)
    }

    /// With the priority in the section's name. The lowest is the first to start and the last to end.
    pub fn occasion(&self, index: usize) -> Option<(Occasion, u32)> {
        let section = self.section(index).ok()?;
        let occasion = match section.sh_type(LE) {
            elf::SHT_INIT_ARRAY => Occasion::Load,
            elf::SHT_FINI_ARRAY => Occasion::Exit,
            _ => return None,
        };
        let name = String::from_utf8_lossy(self.sections.section_name(LE, section).ok()?);
        Some((occasion, name.rsplit('.').next()?.parse().unwrap_or(u32::MAX)))
    }

    pub fn section(&self, index: usize) -> Result<&'static SectionHeader64<LE>> {
        self.sections.section(SectionIndex(index)).map_err(|error| self.damaged(error))
    }

    /// Empty if it is all zeros.
    pub fn data(&self, section: &SectionHeader64<LE>) -> Result<&'static [u8]> {
        section.data(LE, self.bytes).map_err(|error| self.damaged(error))
    }

    pub fn relocations(&self, section: usize) -> Result<&'static [Rela64<LE>]> {
        match self.relocations[section] {
            0 => Ok(&[]),
            index => self.section(index as usize)?.data_as_array(LE, self.bytes).map_err(|error| self.damaged(error)),
        }
    }

    /// With its section, if it has one.
    pub fn symbol(&self, index: SymbolIndex) -> Result<(&'static Sym64<LE>, Option<usize>)> {
        let symbol = self.symbols.symbol(index).map_err(|error| self.damaged(error))?;
        let section = self.symbols.symbol_section(LE, symbol, index).map_err(|error| self.damaged(error))?;
        Ok((symbol, section.map(|section| section.0)))
    }

    pub fn symbol_name(&self, symbol: &Sym64<LE>) -> Result<&'static [u8]> {
        self.symbols.symbol_name(LE, symbol).map_err(|error| self.damaged(error))
    }
}

pub fn is_tentative(symbol: &Sym64<LE>) -> bool {
    symbol.is_weak() || symbol.is_common(LE)
}
