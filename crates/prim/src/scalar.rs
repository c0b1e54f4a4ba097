//! The primitive types that are no pointers, by which families of primops are indexed.

use crate::Rep;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Scalar {
    Char,
    Int,
    Int8,
    Int16,
    Int32,
    Int64,
    Word,
    Word8,
    Word16,
    Word32,
    Word64,
    Addr,
    Float,
    Double,
}

impl Scalar {
    pub fn rep(self) -> Rep {
        match self {
            Self::Int => Rep::Int,
            Self::Int8 => Rep::Int8,
            Self::Int16 => Rep::Int16,
            Self::Int32 => Rep::Int32,
            Self::Int64 => Rep::Int64,
            Self::Char | Self::Word => Rep::Word,
            Self::Word8 => Rep::Word8,
            Self::Word16 => Rep::Word16,
            Self::Word32 => Rep::Word32,
            Self::Word64 => Rep::Word64,
            Self::Addr => Rep::Addr,
            Self::Float => Rep::Float,
            Self::Double => Rep::Double,
        }
    }

    pub fn bytes(self) -> u32 {
        match self {
            Self::Int8 | Self::Word8 => 1,
            Self::Int16 | Self::Word16 => 2,
            Self::Int32 | Self::Word32 | Self::Float => 4,
            _ => 8,
        }
    }
}

/// What a memory access reads or writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Element {
    /// `Char` is one byte here.
    Scalar(Scalar),
    WideChar,
    StablePtr,
}

impl Element {
    /// The type of the bytes in memory.
    pub fn stored(self) -> Scalar {
        match self {
            Self::Scalar(Scalar::Char) => Scalar::Word8,
            Self::Scalar(scalar) => scalar,
            Self::WideChar => Scalar::Word32,
            Self::StablePtr => Scalar::Addr,
        }
    }
}

/// Where a memory access finds its element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Place {
    /// In a byte array, counting elements.
    Array,
    /// In a byte array, counting bytes.
    ArrayBytes,
    /// After an address, counting elements.
    Addr,
}
