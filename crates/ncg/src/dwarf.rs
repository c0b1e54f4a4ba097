//! Writes the DWARF that maps code to functions and lines.

use gimli::write::{
    Address, AttributeValue, DwarfUnit, EndianVec, LineProgram, LineString, Range, RangeList, RelocateWriter,
    Relocation, RelocationTarget, Sections,
};
use gimli::{Encoding, Format, LittleEndian};
use object::write::{Object, SectionId};
use object::{RelocationFlags, SectionKind, elf};
use rhc_cmm::Line;
use rustc_hash::FxHashMap;

const ENCODING: Encoding = Encoding { format: Format::Dwarf32, version: 4, address_size: 8 };

pub struct Function {
    pub name: String,
    pub section: SectionId,
    pub offset: usize,
    pub size: u64,
    /// Each with its distance from the function's start. There is at least one.
    pub rows: Vec<(u64, Line)>,
}

#[derive(Clone)]
struct Section {
    bytes: EndianVec<LittleEndian>,
    relocations: Vec<Relocation>,
}

impl RelocateWriter for Section {
    type Writer = EndianVec<LittleEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, relocation: Relocation) {
        self.relocations.push(relocation);
    }
}

pub fn describe(object: &mut Object, functions: &[Function], folder: &str) -> Result<(), Box<dyn std::error::Error>> {
    if functions.is_empty() {
        return Ok(());
    }
    let mut sections = Sections::new(Section { bytes: EndianVec::new(LittleEndian), relocations: Vec::new() });
    unit(functions, folder).write(&mut sections)?;
    let mut ids = FxHashMap::default();
    sections.for_each(|id, section| {
        if !section.bytes.slice().is_empty() {
            ids.insert(id, object.add_section(Vec::new(), id.name().into(), SectionKind::Debug));
            object.append_section_data(ids[&id], section.bytes.slice(), 1);
        }
        Ok::<_, object::write::Error>(())
    })?;
    Ok(sections.for_each(|id, section| {
        section.relocations.iter().try_for_each(|&Relocation { offset, size, target, addend, .. }| {
            let symbol = object.section_symbol(match target {
                RelocationTarget::Symbol(index) => functions[index].section,
                RelocationTarget::Section(other) => ids[&other],
            });
            let flags = RelocationFlags::Elf { r_type: if size == 8 { elf::R_X86_64_64 } else { elf::R_X86_64_32 } };
            object.add_relocation(ids[&id], object::write::Relocation { offset: offset as u64, symbol, addend, flags })
        })
    })?)
}

/// The symbol of an address is the index of the function in whose section it is.
fn unit(functions: &[Function], folder: &str) -> DwarfUnit {
    let text = |text: &str| if text.is_empty() { b"?".to_vec() } else { text.replace('\0', "").into_bytes() };
    let (main_file, mut dwarf) = (text(functions[0].rows[0].1.file.as_str()), DwarfUnit::new(ENCODING));
    let [working, primary] = [text(folder), main_file.clone()].map(LineString::String);
    let mut lines = LineProgram::new(ENCODING, Default::default(), working, None, primary, None);
    let (root, mut ranges) = (dwarf.unit.root(), Vec::new());
    for (symbol, function) in functions.iter().enumerate() {
        let begin = Address::Symbol { symbol, addend: function.offset as i64 };
        lines.begin_sequence(Some(begin));
        for &(offset, Line { file, number }) in &function.rows {
            let file = lines.add_file(LineString::String(text(file.as_str())), lines.default_directory(), None);
            let row = lines.row();
            (row.address_offset, row.file, row.line) = (offset, file, number.into());
            lines.generate_row();
        }
        lines.end_sequence(function.size);
        ranges.push(Range::StartLength { begin, length: function.size });
        let id = dwarf.unit.add(root, gimli::DW_TAG_subprogram);
        let entry = dwarf.unit.get_mut(id);
        entry.set(gimli::DW_AT_name, AttributeValue::String(text(&function.name)));
        entry.set(gimli::DW_AT_low_pc, AttributeValue::Address(begin));
        entry.set(gimli::DW_AT_high_pc, AttributeValue::Udata(function.size));
    }
    dwarf.unit.line_program = lines;
    let ranges = dwarf.unit.ranges.add(RangeList(ranges));
    let entry = dwarf.unit.get_mut(root);
    entry.set(gimli::DW_AT_producer, AttributeValue::String(text("rhc")));
    entry.set(gimli::DW_AT_language, AttributeValue::Language(gimli::DW_LANG_Haskell));
    entry.set(gimli::DW_AT_name, AttributeValue::String(main_file));
    entry.set(gimli::DW_AT_comp_dir, AttributeValue::String(text(folder)));
    entry.set(gimli::DW_AT_low_pc, AttributeValue::Address(Address::Constant(0)));
    entry.set(gimli::DW_AT_ranges, AttributeValue::RangeListRef(ranges));
    dwarf
}
