//! Writes a position-independent ELF object.

use crate::dwarf::{self, Function};
use crate::encode::{Assembler, Image, Relocation, RelocationKind};
use crate::listing::{Listing, Section};
use object::write::{self, Object, SectionId, Symbol, SymbolId, SymbolSection};
use object::{
    Architecture, BinaryFormat, Endianness, RelocationFlags, SectionKind, SymbolFlags, SymbolKind, SymbolScope, elf,
};
use rhc_cmm::Label;
use rustc_hash::FxHashMap;

pub struct ObjectWriter {
    object: Object<'static>,
    assembler: Assembler,
    sections: Vec<(SectionId, Image)>,
    /// Indices into `sections`, by owner and kind.
    section_indices: FxHashMap<(usize, u8), usize>,
    definitions: FxHashMap<Label, Definition>,
    symbols: FxHashMap<Label, SymbolId>,
    /// Those that have lines.
    functions: Vec<Function>,
}

#[derive(Clone, Copy)]
struct Definition {
    section: SectionId,
    offset: usize,
}

impl ObjectWriter {
    pub fn new() -> Self {
        let mut object = Object::new(BinaryFormat::Elf, Architecture::X86_64, Endianness::Little);
        // Without this note, some linkers make the stack executable.
        object.add_section(Vec::new(), b".note.GNU-stack".to_vec(), SectionKind::Other);
        let (sections, section_indices, definitions, symbols, functions) = Default::default();
        Self { object, assembler: Assembler::new(), sections, section_indices, definitions, symbols, functions }
    }

    pub fn add(&mut self, owner: usize, listing: &Listing) -> Result<(), String> {
        let (name, section_kind, kind) = match listing.section {
            Section::Text => (".text", SectionKind::Text, SymbolKind::Text),
            Section::Data => (".data", SectionKind::Data, SymbolKind::Data),
            Section::ReadOnly => (".rodata", SectionKind::ReadOnlyData, SymbolKind::Data),
        };
        let index = *self.section_indices.entry((owner, listing.section as u8)).or_insert_with(|| {
            self.sections.push((self.object.add_section(Vec::new(), name.into(), section_kind), Image::default()));
            self.sections.len() - 1
        });
        let (section, image) = &mut self.sections[index];
        let (section, label) = (*section, listing.label);
        let offset = self.assembler.assemble(listing, image).map_err(|fault| format!("{fault}, in {label}"))?;
        if self.definitions.insert(label, Definition { section, offset }).is_some() {
            return Err(format!("{label} is defined twice"));
        }
        let (end, readable) = (image.bytes.len(), label.readable());
        let size = end.saturating_sub(offset) as u64;
        let mut define = |name: String, scope, size| {
            let (value, section) = (offset as u64, SymbolSection::Section(section));
            self.object.add_symbol(Symbol { value, size, kind, scope, section, ..undefined_symbol(name) });
        };
        // Of two symbols at one address, profilers and debuggers choose the one that has a size.
        if listing.is_exported {
            define(label.to_string(), SymbolScope::Dynamic, if readable.is_some() { 0 } else { size });
        }
        if listing.section == Section::Text && (readable.is_some() || !listing.is_exported) {
            define(readable.clone().unwrap_or_else(|| label.to_string()), SymbolScope::Compilation, size);
        }
        if let Some(name) = readable.filter(|_| !listing.lines.is_empty()) {
            let row = |&(mark, line)| ((end - self.assembler.distance_to_end(mark) - offset) as u64, line);
            self.functions.push(Function {
                name,
                section,
                offset,
                size,
                rows: listing.lines.iter().map(row).collect(),
            });
        }
        Ok(())
    }

    pub fn finish(mut self, folder: &str) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
        for (section, mut image) in std::mem::take(&mut self.sections) {
            for relocation in image.relocations {
                self.relocate(section, &mut image.bytes, relocation)?;
            }
            self.object.set_section_data(section, image.bytes, rhc_abi::WORD as u64);
        }
        dwarf::describe(&mut self.object, &self.functions, folder)?;
        Ok(self.object.write()?)
    }

    fn relocate(&mut self, section: SectionId, bytes: &mut [u8], relocation: Relocation) -> Result<(), write::Error> {
        let Relocation { offset, kind, label, addend } = relocation;
        let definition = self.definitions.get(&label).copied();
        let (symbol, addend) = match definition {
            Some(target) if target.section == section && kind != RelocationKind::Absolute => {
                let distance = (target.offset as i64 + addend - offset as i64) as i32;
                bytes[offset..offset + 4].copy_from_slice(&distance.to_le_bytes());
                return Ok(());
            }
            Some(target) => (self.object.section_symbol(target.section), addend + target.offset as i64),
            None => (
                *self
                    .symbols
                    .entry(label)
                    .or_insert_with(|| self.object.add_symbol(undefined_symbol(label.to_string()))),
                addend,
            ),
        };
        let r_type = match kind {
            RelocationKind::Absolute => elf::R_X86_64_64,
            RelocationKind::Branch if definition.is_none() => elf::R_X86_64_PLT32,
            RelocationKind::Branch | RelocationKind::Relative => elf::R_X86_64_PC32,
            RelocationKind::Got => elf::R_X86_64_REX_GOTPCRELX,
        };
        let flags = RelocationFlags::Elf { r_type };
        self.object.add_relocation(section, write::Relocation { offset: offset as u64, symbol, addend, flags })
    }
}

/// A reference to a global symbol. A definition is this with a few fields set.
pub fn undefined_symbol(name: String) -> Symbol {
    Symbol {
        name: name.into_bytes(),
        value: 0,
        size: 0,
        kind: SymbolKind::Unknown,
        scope: SymbolScope::Dynamic,
        weak: false,
        section: SymbolSection::Undefined,
        flags: SymbolFlags::None,
    }
}
