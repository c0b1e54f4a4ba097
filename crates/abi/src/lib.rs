//! The contract between generated code and the runtime: objects, frames, registers and symbols.

#![no_std]

pub mod capability;
pub mod info;
pub mod object;
pub mod profile;
pub mod symbols;

pub use capability::Registers;
pub use info::{Header, Kind};

/// The bytes in a word.
pub const WORD: usize = 8;

/// Declares constants that Cmm source can use by the same names.
macro_rules! constants {
    ($($(#[$doc:meta])* $name:ident = $value:expr;)*) => {
        $($(#[$doc])* pub const $name: usize = $value;)*
        pub(crate) const CONSTANTS: &[(&str, usize)] = &[$((stringify!($name), $name)),*];
    };
}
pub(crate) use constants;

/// The value of a constant that Cmm source names.
pub fn constant(name: &str) -> Option<usize> {
    let mut all = [object::CONSTANTS, info::CONSTANTS, capability::CONSTANTS].into_iter().flatten();
    all.find(|(known, _)| *known == name).map(|&(_, value)| value)
}

/// The little-endian words that hold these bytes, with zeros after the last.
pub fn words_of(bytes: &[u8]) -> impl Iterator<Item = u64> {
    bytes.chunks(WORD).map(|some| some.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)))
}
