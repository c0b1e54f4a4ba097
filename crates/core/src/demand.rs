//! What a function does with its arguments and what it returns, as interfaces record it.

use crate::{DataCon, leak};
use serde::{Deserialize, Serialize};

/// Holds for a call with at least as many arguments as `args` has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signature<'a> {
    #[serde(deserialize_with = "leak::slice")]
    pub args: &'a [Demand<'a>],
    pub outcome: Outcome,
    /// The call may do visible I/O or throw precisely, so what follows it is not evaluated before it.
    pub has_effects: bool,
    pub result: ResultShape<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Outcome {
    /// Loops or throws imprecisely, so it counts as strict in everything.
    Diverges,
    /// Never returns, but may throw precisely.
    Throws,
    MayReturn,
}

/// How a value is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Demand<'a> {
    /// It is surely evaluated.
    pub is_strict: bool,
    pub shape: Shape<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape<'a> {
    /// It is never used. With `is_strict`, the path diverges, and any demand is true of it.
    Absent,
    /// It is at most evaluated.
    Head,
    /// Any of its fields may be used, but its box need not be: it is returned, or only shown in an error.
    Fields,
    /// It is taken apart, with these demands on its fields. `boxed` says that the whole of it is also kept.
    Product {
        #[serde(deserialize_with = "leak::one")]
        con: &'a DataCon<'a>,
        #[serde(deserialize_with = "leak::slice")]
        fields: &'a [Demand<'a>],
        boxed: bool,
    },
    /// Every use is a call with this many arguments; `once` says that there is at most one.
    Call {
        args: u32,
        once: bool,
    },
    Any,
}

/// What every path that returns has just built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ResultShape<'a> {
    /// No path returns.
    None,
    Con(
        #[serde(deserialize_with = "leak::one")] &'a DataCon<'a>,
        #[serde(deserialize_with = "leak::slice")] &'a [ResultShape<'a>],
    ),
    /// An unboxed tuple. A component with a shape is cheap to build and cannot fail.
    Tuple(#[serde(deserialize_with = "leak::slice")] &'a [(rhc_prim::Rep, ResultShape<'a>)]),
    Unknown,
}
