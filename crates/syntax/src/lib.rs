//! Haskell's surface syntax: the tree, and the way from source text to it.

pub mod ast;
mod extension;

pub use extension::{Extension, Extensions, Language};
