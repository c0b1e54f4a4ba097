//! One part of an interface: entries, their index, and their table of names.
//!
//! The bytes are the entries, the table, the sorted index, and then the lengths of the first two as `u64`s.
//! An entry is its fingerprint, its section and name, and its value.

use rhc_span::Name;
use rhc_span::codec::{self, Decoder, Encoder};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::hash::BuildHasher;
use std::sync::{Arc, OnceLock};

/// The sorts of entry. The first four have one entry with no name, and the others have one for each of some names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Section {
    Header,
    /// What the module asked of its imports, and the fingerprints of the answers.
    Usages,
    Exports,
    /// The type and data families of which the module has instances.
    Families,
    Declarations,
    /// By class or family.
    Instances,
    /// Unfoldings and demand signatures.
    Values,
    /// By head.
    Rules,
    /// What code generation decided.
    Facts,
    /// Where the debugger can stop. Only in memory.
    Breakpoints,
}

/// An element of the index: a key, and the offset of its entry.
type Slot = [u8; 16];

/// A name's hash depends only on its text, so the index is searched without interning any of the file's names.
fn key(section: Section, name: Option<Name>) -> u64 {
    rustc_hash::FxBuildHasher.hash_one((section, name))
}

fn halves(slot: &Slot) -> (u64, u64) {
    let both = u128::from_le_bytes(*slot);
    (both as u64, (both >> 64) as u64)
}

fn slot(first: u64, second: u64) -> Slot {
    (u128::from(first) | u128::from(second) << 64).to_le_bytes()
}

#[derive(Default)]
pub struct PartWriter {
    encoder: Encoder,
    bytes: Vec<u8>,
    index: Vec<(u64, u64)>,
}

impl PartWriter {
    pub fn add<T: Serialize>(&mut self, section: Section, name: Option<Name>, value: &T) {
        self.index.push((key(section, name), self.bytes.len() as u64));
        self.bytes.extend(codec::fingerprint(value).to_le_bytes());
        self.encoder.encode(&(section, name, value), &mut self.bytes);
    }

    pub fn add_all<T: Serialize>(&mut self, section: Section, entries: &[(Name, T)]) {
        entries.iter().for_each(|(name, value)| self.add(section, Some(*name), value));
    }

    pub fn finish(self) -> Part {
        let Self { encoder, mut bytes, mut index } = self;
        let (entries_length, table) = (bytes.len(), encoder.finish());
        bytes.extend_from_slice(&table);
        index.sort_unstable();
        bytes.extend(index.into_iter().flat_map(|(key, offset)| slot(key, offset)));
        bytes.extend(slot(entries_length as u64, table.len() as u64));
        Part::parse(&bytes).expect("a part has the lengths that were just written")
    }
}

/// The entries, the table of names and the index.
fn regions(bytes: &[u8]) -> Option<(&[u8], &[u8], &[Slot])> {
    let (rest, lengths) = bytes.split_last_chunk()?;
    let (entries_length, table_length) = halves(lengths);
    let (entries, rest) = rest.split_at_checked(entries_length as usize)?;
    let (table, index) = rest.split_at_checked(table_length as usize)?;
    Some((entries, table, index.as_chunks().0))
}

/// Damage is found by a part's fingerprint, before anything is read. So an entry that does not decode is rhc's fault.
const WHOLE: &str = "an entry is read at the type at which it was written";

/// Cheap to clone.
#[derive(Clone)]
pub struct Part {
    bytes: Arc<[u8]>,
    fingerprint: u128,
    decoder: OnceLock<Option<Decoder>>,
}

impl Part {
    /// Checks only the lengths at the end. A file's part is whole if it also has the fingerprint that the file gives.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        regions(bytes)?;
        Some(Self { fingerprint: crate::fingerprint(bytes), bytes: bytes.into(), decoder: OnceLock::new() })
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn fingerprint(&self) -> u128 {
        self.fingerprint
    }

    fn index(&self) -> &[Slot] {
        regions(&self.bytes).map_or(&[], |(_, _, index)| index)
    }

    fn decode<T: DeserializeOwned>(&self, offset: u64) -> Option<T> {
        let (entries, table, _) = regions(&self.bytes)?;
        let decoder = self.decoder.get_or_init(|| Decoder::new(table).ok()).as_ref()?;
        decoder.decode(entries.get(offset as usize..)?.get(size_of::<u64>()..)?).ok()
    }

    fn find(&self, section: Section, name: Option<Name>) -> Option<u64> {
        let (index, wanted) = (self.index(), key(section, name));
        let from = index.partition_point(|slot| halves(slot).0 < wanted);
        let candidates = index[from..].iter().map(halves).take_while(|&(key, _)| key == wanted);
        candidates
            .map(|(_, offset)| offset)
            .find(|&offset| self.decode::<(Section, Option<Name>)>(offset).expect(WHOLE) == (section, name))
    }

    pub fn get<T: DeserializeOwned>(&self, section: Section, name: Option<Name>) -> Option<T> {
        Some(self.decode::<(Section, Option<Name>, T)>(self.find(section, name)?).expect(WHOLE).2)
    }

    /// Stands for the value of one entry, whatever else the part holds.
    pub fn entry_fingerprint(&self, section: Section, name: Option<Name>) -> Option<u64> {
        self.bytes[self.find(section, name)? as usize..].first_chunk().copied().map(u64::from_le_bytes)
    }

    /// Every named entry of a section, in the order of writing.
    pub fn all<T: DeserializeOwned>(&self, section: Section) -> Vec<(Name, T)> {
        let entries = self.try_all(section).expect(WHOLE);
        entries.into_iter().filter_map(|(name, value)| Some((name?, value))).collect()
    }

    /// Every entry of a section, or nothing if one does not decode.
    pub fn try_all<T: DeserializeOwned>(&self, section: Section) -> Option<Vec<(Option<Name>, T)>> {
        let mut offsets: Vec<_> = self.index().iter().map(|slot| halves(slot).1).collect();
        offsets.sort_unstable();
        let mut entries = Vec::new();
        for offset in offsets {
            if self.decode::<Section>(offset)? == section {
                let (_, name, value): (Section, _, _) = self.decode(offset)?;
                entries.push((name, value));
            }
        }
        Some(entries)
    }
}
