//! How types and operations are written, for both the printer and the parser.

use crate::{BinOp, CallKind, Intrinsic, Memory, Reg, Type, UnOp};
use rhc_prim::Compare::*;
use rhc_prim::Lanewise;

pub(crate) type Spellings<T> = &'static [(&'static str, T)];

pub(crate) fn spell<T: PartialEq>(table: Spellings<T>, item: T) -> Option<&'static str> {
    table.iter().find(|entry| entry.1 == item).map(|entry| entry.0)
}

pub(crate) fn read<T: Copy>(table: Spellings<T>, text: &str) -> Option<T> {
    table.iter().find(|entry| entry.0 == text).map(|entry| entry.1)
}

pub(crate) const TYPES: Spellings<Type> =
    &[("word", Type::Word), ("ptr", Type::Ptr), ("float", Type::Float), ("double", Type::Double)];

pub(crate) const MEMORY: Spellings<Memory> = &[
    ("u8", Memory::U8),
    ("u16", Memory::U16),
    ("u32", Memory::U32),
    ("i8", Memory::I8),
    ("i16", Memory::I16),
    ("i32", Memory::I32),
    ("word", Memory::Word),
    ("ptr", Memory::Ptr),
    ("float", Memory::Float),
    ("double", Memory::Double),
];

pub(crate) const REGISTERS: Spellings<Reg> =
    &[("Base", Reg::Base), ("Sp", Reg::Sp), ("SpLim", Reg::SpLim), ("Hp", Reg::Hp)];

/// The operators on words, from the loosest to the tightest.
pub(crate) const OPERATORS: &[Spellings<BinOp>] = &[
    &[
        ("==", BinOp::Compare(Eq)),
        ("!=", BinOp::Compare(Ne)),
        ("<", BinOp::Compare(Lt)),
        ("<=", BinOp::Compare(Le)),
        (">", BinOp::Compare(Gt)),
        (">=", BinOp::Compare(Ge)),
    ],
    &[("|", BinOp::Or)],
    &[("^", BinOp::Xor)],
    &[("&", BinOp::And)],
    &[("<<", BinOp::Shl), (">>", BinOp::Shr)],
    &[("+", BinOp::Add), ("-", BinOp::Sub)],
    &[("*", BinOp::Mul), ("/", BinOp::FloatDiv)],
];

/// The operation that an operator stands for between floats.
pub(crate) fn on_floats(op: BinOp) -> BinOp {
    match op {
        BinOp::Add => BinOp::FloatAdd,
        BinOp::Sub => BinOp::FloatSub,
        BinOp::Mul => BinOp::FloatMul,
        BinOp::Compare(test) => BinOp::FloatCompare(test),
        other => other,
    }
}

pub(crate) const BINARY_FUNCTIONS: Spellings<BinOp> = &[
    ("equ", BinOp::CompareUnsigned(Eq)),
    ("neu", BinOp::CompareUnsigned(Ne)),
    ("ltu", BinOp::CompareUnsigned(Lt)),
    ("leu", BinOp::CompareUnsigned(Le)),
    ("gtu", BinOp::CompareUnsigned(Gt)),
    ("geu", BinOp::CompareUnsigned(Ge)),
    ("shru", BinOp::ShrUnsigned),
    ("mulhi", BinOp::MulHigh),
    ("mulhiu", BinOp::MulHighUnsigned),
    ("add_overflows", BinOp::AddOverflows),
    ("sub_overflows", BinOp::SubOverflows),
    ("mul_overflows", BinOp::MulOverflows),
];

pub(crate) const UNARY_FUNCTIONS: Spellings<UnOp> = &[
    ("-", UnOp::Negate),
    ("-", UnOp::FloatNegate),
    ("~", UnOp::Not),
    ("u8", UnOp::Narrow(Memory::U8)),
    ("u16", UnOp::Narrow(Memory::U16)),
    ("u32", UnOp::Narrow(Memory::U32)),
    ("i8", UnOp::Narrow(Memory::I8)),
    ("i16", UnOp::Narrow(Memory::I16)),
    ("i32", UnOp::Narrow(Memory::I32)),
    ("popcount", UnOp::PopCount),
    ("clz", UnOp::LeadingZeros),
    ("ctz", UnOp::TrailingZeros),
    ("byteswap", UnOp::ByteSwap),
    ("abs", UnOp::Abs),
    ("sqrt", UnOp::Sqrt),
    ("to_word", UnOp::Convert(Type::Word)),
    ("to_float", UnOp::Convert(Type::Float)),
    ("to_double", UnOp::Convert(Type::Double)),
    ("bits_of", UnOp::Cast(Type::Word)),
    ("float_from_bits", UnOp::Cast(Type::Float)),
    ("double_from_bits", UnOp::Cast(Type::Double)),
];

pub(crate) const INTRINSICS: Spellings<Intrinsic> = &[
    ("divide", Intrinsic::Divide),
    ("divideu", Intrinsic::DivideUnsigned),
    ("divide_wide", Intrinsic::DivideWide),
    ("cas8", Intrinsic::CompareAndSwap(Memory::U8)),
    ("cas16", Intrinsic::CompareAndSwap(Memory::U16)),
    ("cas32", Intrinsic::CompareAndSwap(Memory::U32)),
    ("cas64", Intrinsic::CompareAndSwap(Memory::Word)),
    ("touch", Intrinsic::Touch),
    ("push", Intrinsic::Push),
];

/// As in `vector_plus_float`.
pub(crate) fn vector_name(op: Lanewise, lane: Memory) -> String {
    format!("vector_{op:?}_{lane}").to_lowercase()
}

pub(crate) fn read_vector(text: &str) -> Option<Intrinsic> {
    let lane = read(MEMORY, text.strip_prefix("vector_")?.rsplit('_').next()?)?;
    Lanewise::ALL.into_iter().find(|&op| vector_name(op, lane) == text).map(|op| Intrinsic::Vector(op, lane))
}

pub(crate) const CALLS: Spellings<CallKind> = &[
    ("call", CallKind::Ordinary),
    ("call thunk", CallKind::Evaluate),
    ("call gc", CallKind::Collect),
    ("ccall gc", CallKind::Runtime),
    ("ccall safe", CallKind::Safe),
];
