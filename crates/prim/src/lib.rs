//! Representations and primitive operations.

mod families;
mod meaning;
mod op;
mod rep;
mod scalar;
mod table;
mod vector;

pub use meaning::{Binary, Compare, Meaning, Unary, wrap};
pub use op::{ArrayKind, ArrayOp, BitOp, Code, Effect, Fetch, Math, Prefetched, PrimOp};
pub use rep::{Rep, Reps};
pub use scalar::{Element, Place, Scalar};
pub use table::{PrimInfo, TYPE_NAMES, module_source};
pub use vector::{Lanewise, Stride, VECTOR_BYTES, VECTOR_TYPES, VectorOp};
