//! Unlifted constants.

use crate::leak;
use rhc_prim::Rep;
use rhc_span::Symbol;
use serde::{Deserialize, Serialize};

/// Spelt as an alias, because serde would otherwise borrow the bytes from its input.
type Bytes<'a> = &'a [u8];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Literal<'a> {
    /// Any integer, character or address, sign- or zero-extended as its representation says. Make one with
    /// [`Literal::integer`].
    Integer(i64, Rep),
    /// The bits of a `Float#`.
    Float(u32),
    /// The bits of a `Double#`.
    Double(u64),
    /// The `Addr#` of these bytes, followed by a zero.
    Bytes(#[serde(deserialize_with = "leak::slice")] Bytes<'a>),
    /// The `Addr#` of a C symbol.
    Label(Symbol),
    /// A static `ByteArray#` of limbs, least significant first.
    BigNat(#[serde(deserialize_with = "leak::slice")] &'a [u64]),
    /// The only value of `State` or `Token`.
    Void(Rep),
    /// Stands for a value that is never used. As a pointer it is some evaluated static closure.
    Rubbish(Rep),
}

impl Literal<'_> {
    /// Wraps `value` to the width of `rep`.
    pub fn integer(value: i64, rep: Rep) -> Self {
        let (bits, signed) = rep.integer_format().unwrap_or((64, true));
        let shifted = value << (64 - bits);
        Self::Integer(if signed { shifted >> (64 - bits) } else { (shifted as u64 >> (64 - bits)) as i64 }, rep)
    }

    pub fn int(value: i64) -> Self {
        Self::Integer(value, Rep::Int)
    }

    pub fn rep(&self) -> Rep {
        match *self {
            Self::Integer(_, rep) | Self::Void(rep) | Self::Rubbish(rep) => rep,
            Self::Float(_) => Rep::Float,
            Self::Double(_) => Rep::Double,
            Self::Bytes(_) | Self::Label(_) => Rep::Addr,
            Self::BigNat(_) => Rep::Unlifted,
        }
    }
}
