//! The primops on 128-bit vectors.

// Note [A vector is two doubles]
// A `FloatX4#` has the representation of `(# Double#, Double# #)`, and holds its 128 bits in those. So closures, frames
// and calls need nothing new, and both halves stay in vector registers. Only an operation knows the lanes: the back
// end joins the halves, works on the vector and splits it again, and where that is needless, removes it.

use crate::families::Entry;
use crate::{Code, Effect, Place, PrimOp, Rep, Scalar};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Lanewise {
    Plus,
    Minus,
    Times,
    Divide,
    Quot,
    Rem,
    QuotUnsigned,
    RemUnsigned,
    Negate,
    Pack,
    Unpack,
    /// Of a vector, an element and its position.
    Insert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum VectorOp {
    Lanewise(Lanewise),
    Broadcast,
    Index(Place, Stride),
    Read(Place, Stride),
    Write(Place, Stride),
}

/// What an index counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stride {
    Vectors,
    Elements,
}

pub const VECTOR_BYTES: usize = 16;

/// Each vector type's name, and what it holds.
#[rustfmt::skip]
pub const VECTOR_TYPES: [(&str, Scalar); 10] = [
    ("Int8X16#", Scalar::Int8), ("Int16X8#", Scalar::Int16), ("Int32X4#", Scalar::Int32), ("Int64X2#", Scalar::Int64),
    ("Word8X16#", Scalar::Word8), ("Word16X8#", Scalar::Word16), ("Word32X4#", Scalar::Word32),
    ("Word64X2#", Scalar::Word64), ("FloatX4#", Scalar::Float), ("DoubleX2#", Scalar::Double),
];

impl Lanewise {
    #[rustfmt::skip]
    pub const ALL: [Self; 12] = {
        use Lanewise::*;
        [Plus, Minus, Times, Divide, Quot, Rem, QuotUnsigned, RemUnsigned, Negate, Pack, Unpack, Insert]
    };
}

impl Scalar {
    /// How many fit in a vector.
    pub fn lanes(self) -> usize {
        VECTOR_BYTES / self.bytes() as usize
    }
}

impl Rep {
    /// See Note [A vector is two doubles].
    pub fn vector() -> Self {
        Self::tuple(&[Self::Double; 2])
    }
}

pub(crate) fn entries() -> Vec<Entry> {
    let mut entries = Vec::new();
    for (vector, scalar) in VECTOR_TYPES {
        use Lanewise::*;
        let (stem, element) = (vector.trim_end_matches('#'), format!("{scalar:?}#"));
        let mut add = |op, name: String, effect, ty| {
            entries.push(Entry { op: PrimOp::Vector(op, scalar), name: name + "#", effect, code: Code::Inline, ty });
        };
        let (all, binary) = (vec![&*element; scalar.lanes()].join(", "), [vector; 3].join(" -> "));
        let arithmetic: &[_] = match scalar.rep().integer_format() {
            None => &[(Divide, "divide"), (Negate, "negate")],
            Some((_, true)) => &[(Quot, "quot"), (Rem, "rem"), (Negate, "negate")],
            Some((_, false)) => &[(QuotUnsigned, "quot"), (RemUnsigned, "rem")],
        };
        let common = [(Plus, "plus"), (Minus, "minus"), (Times, "times"), (Pack, "pack"), (Unpack, "unpack")];
        for &(op, name) in common.iter().chain(&[(Insert, "insert")]).chain(arithmetic) {
            let ty = match op {
                Negate => format!("{vector} -> {vector}"),
                Pack => format!("(# {all} #) -> {vector}"),
                Unpack => format!("{vector} -> (# {all} #)"),
                Insert => format!("{vector} -> {element} -> Int# -> {vector}"),
                _ => binary.clone(),
            };
            let effect = if matches!(name, "quot" | "rem") { Effect::CanFail } else { Effect::Pure };
            add(VectorOp::Lanewise(op), format!("{name}{stem}"), effect, ty);
        }
        add(VectorOp::Broadcast, format!("broadcast{stem}"), Effect::Pure, format!("{element} -> {vector}"));
        for (place, word, frozen, mutable) in
            [(Place::Array, "Array", "ByteArray#", "MutableByteArray# s"), (Place::Addr, "OffAddr", "Addr#", "Addr#")]
        {
            let names =
                [(Stride::Vectors, format!("{stem}{word}")), (Stride::Elements, format!("{scalar:?}{word}As{stem}"))];
            for (stride, name) in names {
                let read = format!("{mutable} -> Int# -> State# s -> (# State# s, {vector} #)");
                let write = format!("{mutable} -> Int# -> {vector} -> State# s -> State# s");
                add(
                    VectorOp::Index(place, stride),
                    format!("index{name}"),
                    Effect::CanFail,
                    format!("{frozen} -> Int# -> {vector}"),
                );
                add(VectorOp::Read(place, stride), format!("read{name}"), Effect::Reads, read);
                add(VectorOp::Write(place, stride), format!("write{name}"), Effect::Writes, write);
            }
        }
    }
    entries
}
