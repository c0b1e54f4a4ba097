//! Encodes a listing as bytes and relocations, with the shortest jumps that reach.

use crate::instruction::instruction;
use crate::listing::{Item, Listing, Mark, REFERENCE_DISTANCE, Reference};
use crate::machine::{Condition, Operand};
use iced_x86::{Encoder, IcedError};
use rhc_cmm::Label;

/// Lengthening one jump can put another out of reach. After this many rounds all are made long.
const MOST_ROUNDS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RelocationKind {
    Absolute,
    Relative,
    Branch,
    Got,
}

pub struct Relocation {
    pub offset: usize,
    pub kind: RelocationKind,
    pub label: Label,
    pub addend: i64,
}

/// The contents of one section.
#[derive(Default)]
pub struct Image {
    pub bytes: Vec<u8>,
    pub relocations: Vec<Relocation>,
}

/// A place in the bytes before the jumps are put in, and how many jumps precede it.
#[derive(Clone, Copy, Default)]
struct Position {
    offset: usize,
    jumps: usize,
}

struct Jump {
    offset: usize,
    condition: Option<Condition>,
    to: Mark,
    is_long: bool,
}

impl Jump {
    fn size(&self) -> usize {
        if self.is_long { 5 + usize::from(self.condition.is_some()) } else { 2 }
    }
}

/// Four bytes that must hold the distance to a mark.
struct Patch {
    at: Position,
    to: Mark,
    from: Position,
}

pub struct Assembler {
    encoder: Encoder,
    /// Everything but the jumps.
    bytes: Vec<u8>,
    jumps: Vec<Jump>,
    marks: Vec<Position>,
    patches: Vec<Patch>,
    relocations: Vec<(usize, Relocation)>,
    /// The total size of the jumps before each one, and of all.
    shifts: Vec<usize>,
}

impl Assembler {
    pub fn new() -> Self {
        let encoder = Encoder::new(64);
        Self {
            encoder,
            bytes: vec![],
            jumps: vec![],
            marks: vec![],
            patches: vec![],
            relocations: vec![],
            shifts: vec![],
        }
    }

    /// Appends the listing to `image`, and gives the offset of its symbol.
    pub fn assemble(&mut self, listing: &Listing, image: &mut Image) -> Result<usize, IcedError> {
        self.bytes.clear();
        self.jumps.clear();
        self.marks.resize(listing.marks as usize, Position::default());
        let mut symbol = 0;
        for item in &listing.items {
            if let Item::Symbol(tag) = *item {
                symbol = self.bytes.len() + usize::from(tag);
            }
            self.item(item, &listing.references)?;
        }
        self.relax();
        let start = image.bytes.len().next_multiple_of(rhc_abi::WORD);
        image.bytes.resize(start, 0);
        self.copy_to(image);
        Ok(start + symbol)
    }

    /// How far a mark of the last listing is from the listing's end.
    pub fn distance_to_end(&self, mark: Mark) -> usize {
        (self.resolve(self.here()) - self.resolve(self.marks[mark.0 as usize])) as usize
    }

    fn here(&self) -> Position {
        Position { offset: self.bytes.len(), jumps: self.jumps.len() }
    }

    fn relocate(&mut self, offset: usize, kind: RelocationKind, label: Label, addend: i64) {
        self.relocations.push((self.jumps.len(), Relocation { offset, kind, label, addend }));
    }

    fn item(&mut self, item: &Item, references: &[Reference]) -> Result<(), IcedError> {
        let start = self.here();
        match *item {
            Item::Symbol(_) => {}
            Item::Mark(mark) => self.marks[mark.0 as usize] = start,
            Item::Jump(condition, to) => self.jumps.push(Jump { offset: start.offset, condition, to, is_long: false }),
            Item::Word(word) => self.bytes.extend(word.to_le_bytes()),
            Item::Bytes(bytes) => self.bytes.extend(bytes),
            Item::Address(label, offset) => {
                self.relocate(start.offset, RelocationKind::Absolute, label, offset.into());
                self.bytes.extend([0; 8]);
            }
            Item::StaticReference(label) => {
                self.relocate(start.offset, RelocationKind::Relative, label, -REFERENCE_DISTANCE);
                self.bytes.extend([0; 8]);
            }
            Item::Distance(to, from) => {
                self.patches.push(Patch { at: start, to, from: self.marks[from.0 as usize] });
                self.bytes.extend([0; 4]);
            }
            Item::Op(ref op) => {
                let (instruction, target) = instruction(op)?;
                self.encoder.set_buffer(std::mem::take(&mut self.bytes));
                let length = self.encoder.encode(&instruction, 0)?;
                self.bytes = self.encoder.take_buffer();
                let Some(target) = target else { return Ok(()) };
                let is_branch = matches!(op.operands[0], Operand::Branch(_));
                let field =
                    if is_branch { length - 4 } else { self.encoder.get_constant_offsets().displacement_offset() };
                let (offset, to_end) = (start.offset + field, (length - field) as i64);
                self.bytes[offset..offset + 4].fill(0);
                match references[target.0 as usize] {
                    Reference::Mark(to) => {
                        self.patches.push(Patch { at: Position { offset, ..start }, to, from: self.here() })
                    }
                    Reference::Got(label) => self.relocate(offset, RelocationKind::Got, label, -to_end),
                    Reference::Label(label, addend) => {
                        let kind = if is_branch { RelocationKind::Branch } else { RelocationKind::Relative };
                        self.relocate(offset, kind, label, i64::from(addend) - to_end);
                    }
                }
            }
        }
        Ok(())
    }

    fn resolve(&self, position: Position) -> i64 {
        (position.offset + self.shifts[position.jumps]) as i64
    }

    fn distance(&self, jump: usize) -> i64 {
        let Jump { offset, to, .. } = self.jumps[jump];
        self.resolve(self.marks[to.0 as usize]) - self.resolve(Position { offset, jumps: jump + 1 })
    }

    fn relax(&mut self) {
        for round in 0.. {
            self.shifts.clear();
            self.shifts.push(0);
            self.shifts.extend(self.jumps.iter().scan(0, |total, jump| {
                *total += jump.size();
                Some(*total)
            }));
            let mut is_stable = true;
            for index in 0..self.jumps.len() {
                if !self.jumps[index].is_long && (round == MOST_ROUNDS || i8::try_from(self.distance(index)).is_err()) {
                    (self.jumps[index].is_long, is_stable) = (true, false);
                }
            }
            if is_stable {
                return;
            }
        }
    }

    fn copy_to(&mut self, image: &mut Image) {
        let (start, mut copied) = (image.bytes.len(), 0);
        for (index, jump) in self.jumps.iter().enumerate() {
            image.bytes.extend(&self.bytes[std::mem::replace(&mut copied, jump.offset)..jump.offset]);
            match (jump.condition, jump.is_long) {
                (None, false) => image.bytes.push(0xeb),
                (None, true) => image.bytes.push(0xe9),
                (Some(condition), false) => image.bytes.push(0x70 | condition.0),
                (Some(condition), true) => image.bytes.extend([0x0f, 0x80 | condition.0]),
            }
            image.bytes.extend(&self.distance(index).to_le_bytes()[..if jump.is_long { 4 } else { 1 }]);
        }
        image.bytes.extend(&self.bytes[copied..]);
        for patch in &self.patches {
            let distance = self.resolve(self.marks[patch.to.0 as usize]) - self.resolve(patch.from);
            let at = start + self.resolve(patch.at) as usize;
            image.bytes[at..at + 4].copy_from_slice(&(distance as i32).to_le_bytes());
        }
        self.patches.clear();
        image.relocations.extend(self.relocations.drain(..).map(|(jumps, relocation)| Relocation {
            offset: start + relocation.offset + self.shifts[jumps],
            ..relocation
        }));
    }
}
