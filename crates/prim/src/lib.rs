//! Representations and primitive operations.

mod rep;

pub use rep::{Rep, Reps};
