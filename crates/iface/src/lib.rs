//! Interface files: a header and three parts, each an index of entries that are decoded only when asked for.
//!
//! This crate knows how entries are stored and found. What they hold belongs to the stages that make them.

mod file;
mod part;

pub use file::{CStubs, Dependency, Header, Inputs, Interface};
pub use part::{Part, PartWriter, Section};

/// The hash that stands for some bytes in recompilation checks.
pub fn fingerprint(bytes: &[u8]) -> u128 {
    xxhash_rust::xxh3::xxh3_128(bytes)
}
