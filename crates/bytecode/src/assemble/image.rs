//! Words that may be addresses, and the relocatable object in which the loader takes them.

use crate::Constant;
use object::write::{Object, Relocation, Symbol, SymbolSection};
use object::{Architecture, BinaryFormat, Endianness, RelocationFlags, SectionKind, SymbolKind, elf};
use rhc_abi::WORD;
use rhc_cmm::{Label, Part};
use rhc_ncg::undefined_symbol;
use rustc_hash::FxHashMap;

/// `jmp` with room for its distance, and traps to fill the word.
const JUMP: [u8; WORD] = [0xe9, 0, 0, 0, 0, 0xcc, 0xcc, 0xcc];

#[derive(Clone, Copy)]
pub enum Word {
    Bits(u64),
    Address(Label),
    /// The address of the word at this position.
    Within(Section, usize),
    /// The machine code that jumps to a label.
    Jump(Label),
}

#[derive(Clone, Copy)]
pub enum Section {
    Code,
    Data,
}

#[derive(Default)]
pub struct Image {
    pub code: Vec<Word>,
    pub data: Vec<Word>,
    /// With offsets in bytes.
    pub labels: Vec<(Label, Section, usize)>,
}

impl From<usize> for Word {
    fn from(number: usize) -> Self {
        Self::Bits(number as u64)
    }
}

impl From<Constant> for Word {
    fn from(constant: Constant) -> Self {
        match constant {
            Constant::Word(bits) => Self::Bits(bits),
            Constant::Address(label) => Self::Address(label),
        }
    }
}

impl Image {
    pub fn object(&self) -> object::write::Result<Vec<u8>> {
        let mut object = Object::new(BinaryFormat::Elf, Architecture::X86_64, Endianness::Little);
        let sections = [(".text", SectionKind::Text), (".data", SectionKind::Data)]
            .map(|(name, kind)| object.add_section(Vec::new(), name.into(), kind));
        let starts = sections.map(|section| object.section_symbol(section));
        let mut symbols = FxHashMap::default();
        for &(label, section, offset) in &self.labels {
            symbols.insert(label, (starts[section as usize], offset as i64));
            // A direct call from native code passes no closure, so it must not find the code.
            if matches!(label, Label::Haskell(_, Part::Closure | Part::ConInfo | Part::Nullary)) {
                let section = SymbolSection::Section(sections[section as usize]);
                object.add_symbol(Symbol {
                    value: offset as u64,
                    kind: SymbolKind::Data,
                    section,
                    ..undefined_symbol(label.to_string())
                });
            }
        }
        for (section, words) in sections.into_iter().zip([&self.code, &self.data]) {
            let (mut bytes, mut relocations) = (Vec::with_capacity(words.len() * WORD), Vec::new());
            let mut find = |label| {
                *symbols.entry(label).or_insert_with(|| (object.add_symbol(undefined_symbol(label.to_string())), 0))
            };
            for &word in words {
                let at = bytes.len() as u64;
                let mut relocate = |offset, (symbol, addend), r_type| {
                    relocations.push(Relocation { offset, symbol, addend, flags: RelocationFlags::Elf { r_type } });
                };
                match word {
                    Word::Bits(_) => {}
                    Word::Address(label) => relocate(at, find(label), elf::R_X86_64_64),
                    Word::Within(section, position) => {
                        relocate(at, (starts[section as usize], (position * WORD) as i64), elf::R_X86_64_64);
                    }
                    Word::Jump(label) => relocate(at + 1, (find(label).0, -4), elf::R_X86_64_PLT32),
                }
                bytes.extend(match word {
                    Word::Bits(bits) => bits.to_le_bytes(),
                    Word::Jump(_) => JUMP,
                    Word::Address(_) | Word::Within(..) => [0; WORD],
                });
            }
            object.set_section_data(section, bytes, WORD as u64);
            relocations.into_iter().try_for_each(|relocation| object.add_relocation(section, relocation))?;
        }
        object.write()
    }
}
