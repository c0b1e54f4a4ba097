//! How a value is held in registers: all that is left of its type after desugaring.

use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, PoisonError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rep {
    /// A pointer to a value or a thunk.
    Lifted,
    /// A pointer to a heap object that is never a thunk.
    Unlifted,
    Addr,
    Int,
    Int8,
    Int16,
    Int32,
    Int64,
    /// Also `Char#`.
    Word,
    Word8,
    Word16,
    Word32,
    Word64,
    Float,
    Double,
    /// `State# s`, which has no width. A function of it is assumed to be called once.
    State,
    /// Evidence of a constructor's type equality, or `Proxy#`. It has no width.
    Token,
    Tuple(Reps),
    Sum(Reps),
}

/// An interned list of representations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Reps(&'static &'static [Rep]);

impl Reps {
    pub fn new(reps: &[Rep]) -> Self {
        static TABLE: Mutex<BTreeSet<Reps>> = Mutex::new(BTreeSet::new());
        let mut table = TABLE.lock().unwrap_or_else(PoisonError::into_inner);
        table.get(reps).copied().unwrap_or_else(|| {
            let interned = Self(Box::leak(Box::new(&*reps.to_vec().leak())));
            table.insert(interned);
            interned
        })
    }

    pub fn as_slice(self) -> &'static [Rep] {
        self.0
    }
}

impl std::borrow::Borrow<[Rep]> for Reps {
    fn borrow(&self) -> &[Rep] {
        self.0
    }
}

impl<'de> Deserialize<'de> for Reps {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::new(&Vec::deserialize(deserializer)?))
    }
}

impl Rep {
    pub fn tuple(components: &[Rep]) -> Self {
        Self::Tuple(Reps::new(components))
    }

    pub fn is_lifted(self) -> bool {
        matches!(self, Self::Lifted)
    }

    pub fn is_pointer(self) -> bool {
        matches!(self, Self::Lifted | Self::Unlifted)
    }

    /// Whether a value takes no register or memory.
    pub fn is_void(self) -> bool {
        match self {
            Self::State | Self::Token => true,
            Self::Tuple(components) => components.as_slice().iter().all(|rep| rep.is_void()),
            _ => false,
        }
    }

    /// The number of bits and whether it is signed, for an integer or an address.
    pub fn integer_format(self) -> Option<(u32, bool)> {
        Some(match self {
            Self::Int | Self::Int64 => (64, true),
            Self::Int32 => (32, true),
            Self::Int16 => (16, true),
            Self::Int8 => (8, true),
            Self::Word | Self::Word64 | Self::Addr => (64, false),
            Self::Word32 => (32, false),
            Self::Word16 => (16, false),
            Self::Word8 => (8, false),
            _ => return None,
        })
    }
}

impl fmt::Display for Rep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (parts, separator) = match self {
            Self::Tuple(parts) => (parts, ", "),
            Self::Sum(parts) => (parts, " | "),
            _ => return write!(f, "{self:?}"),
        };
        let parts: Vec<String> = parts.as_slice().iter().map(Rep::to_string).collect();
        write!(f, "(# {} #)", parts.join(separator))
    }
}
