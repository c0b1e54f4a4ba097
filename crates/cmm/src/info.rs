//! Info tables, as `rhc_abi::info` lays them out, and their limits.

use crate::Label;
use rhc_abi::info::{HAS_COST_CENTRES, HAS_NAME, HAS_REFERENCE};
use rhc_abi::{Header, Kind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Info {
    pub header: Header,
    pub reference: Option<Label>,
    /// What the header has no room for: the rest of a frame's bitmap, or an object's name.
    pub bitmap: Vec<u64>,
}

impl Info {
    pub fn object(kind: Kind, pointers: usize, words: usize, detail: usize) -> Result<Self, String> {
        let fit = |n: usize| u16::try_from(n).map_err(|_| too_large("an object's size, arity or constructor tag"));
        let header = Header { kind, flags: 0, detail: fit(detail)?, pointers: fit(pointers)?, words: fit(words)? };
        Ok(Self { header, reference: None, bitmap: Vec::new() })
    }

    /// With a name for heap profiles.
    pub fn named(mut self, name: &str) -> Self {
        self.bitmap = rhc_abi::words_of(&[name.as_bytes(), &[0]].concat()).collect();
        self.header.flags |= HAS_NAME as u8;
        self
    }

    /// Its last word is a cost-centre stack.
    pub fn with_cost_centres(mut self) -> Result<Self, String> {
        self.header.words = self.header.words.checked_add(1).ok_or_else(|| too_large("an object's size"))?;
        self.header.flags |= HAS_COST_CENTRES as u8;
        Ok(self)
    }

    /// The header as it is stored, saying whether there is a reference.
    pub fn flagged_header(&self) -> Header {
        Header {
            flags: self.header.flags | if self.reference.is_some() { HAS_REFERENCE as u8 } else { 0 },
            ..self.header
        }
    }

    /// A frame of `size` words, with live pointers at these positions.
    pub fn frame(kind: Kind, size: usize, pointers: impl Iterator<Item = usize>) -> Result<Self, String> {
        let detail = u16::try_from(size).map_err(|_| too_large("a stack frame's size"))?;
        let (mut first, mut bitmap) = (0u32, vec![0; size.saturating_sub(32).div_ceil(64)]);
        for position in pointers {
            match position.checked_sub(32) {
                None => first |= 1 << position,
                Some(rest) => bitmap[rest / 64] |= 1 << (rest % 64),
            }
        }
        let header = Header { kind, flags: 0, detail, pointers: first as u16, words: (first >> 16) as u16 };
        Ok(Self { header, reference: None, bitmap })
    }
}

fn too_large(what: &str) -> String {
    format!("{what} is above the limit of {}", u16::MAX)
}
