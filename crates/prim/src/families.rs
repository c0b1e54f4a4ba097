//! The names and types of the primops that come in families.

use crate::Scalar::{self, *};
use crate::{ArrayKind, ArrayOp, Binary, BitOp, Code, Compare, Effect, Element, Fetch, Math};
use crate::{Place, Prefetched, PrimOp, Unary};

pub(crate) struct Entry {
    pub op: PrimOp,
    pub name: String,
    pub effect: Effect,
    pub code: Code,
    pub ty: String,
}

#[derive(Default)]
struct Families(Vec<Entry>);

const SIZED: [(Scalar, Scalar); 4] = [(Int8, Word8), (Int16, Word16), (Int32, Word32), (Int64, Word64)];

pub(crate) fn entries() -> Vec<Entry> {
    let mut families = Families::default();
    families.comparisons();
    families.integer_arithmetic();
    families.bitwise();
    families.floating();
    families.conversions();
    families.memory();
    families.atomics();
    families.prefetches();
    families.arrays(ArrayKind::Large, "");
    families.arrays(ArrayKind::Small, "Small");
    families.0
}

fn lower(ty: Scalar) -> String {
    format!("{ty:?}").to_lowercase()
}

impl Families {
    fn add(&mut self, op: PrimOp, name: String, effect: Effect, ty: String) {
        self.0.push(Entry { op, name, effect, code: Code::Inline, ty });
    }

    fn function(&mut self, op: PrimOp, name: impl Into<String>, types: &[Scalar]) {
        let traps = matches!(op, PrimOp::Binary(Binary::Quot | Binary::Rem, ty) if ty.rep().integer_format().is_some());
        let types: Vec<String> = types.iter().map(|ty| format!("{ty:?}#")).collect();
        let effect = if traps { Effect::CanFail } else { Effect::Pure };
        self.add(op, name.into(), effect, types.join(" -> "));
    }

    fn binary(&mut self, op: Binary, ty: Scalar, name: impl Into<String>) {
        let right = if op.is_shift() { Int } else { ty };
        self.function(PrimOp::Binary(op, ty), name, &[ty, right, ty]);
    }

    fn unary(&mut self, op: Unary, ty: Scalar, name: impl Into<String>) {
        self.function(PrimOp::Unary(op, ty), name, &[ty, ty]);
    }

    fn convert(&mut self, from: Scalar, to: Scalar, name: impl Into<String>) {
        self.function(PrimOp::Convert(from, to), name, &[from, to]);
    }

    fn comparisons(&mut self) {
        use Compare::*;
        let types = [Char, Int, Word, Addr, Float, Double];
        for ty in types.into_iter().chain(SIZED.into_iter().flat_map(<[_; 2]>::from)) {
            for (op, symbol) in [(Eq, "=="), (Ne, "/="), (Lt, "<"), (Le, "<="), (Gt, ">"), (Ge, ">=")] {
                let name = match ty {
                    Int => format!("{symbol}#"),
                    Double => format!("{symbol}##"),
                    _ => format!("{}{ty:?}#", format!("{op:?}").to_lowercase()),
                };
                self.function(PrimOp::Compare(op, ty), name, &[ty, ty, Int]);
            }
        }
    }

    fn integer_arithmetic(&mut self) {
        for (signed, unsigned) in SIZED.into_iter().chain([(Int, Word)]) {
            self.unary(Unary::Negate, signed, format!("negate{signed:?}#"));
            for ty in [signed, unsigned] {
                let minus = if ty == Word { "minus" } else { "sub" };
                for (op, symbol, word) in
                    [(Binary::Add, "+#", "plus"), (Binary::Sub, "-#", minus), (Binary::Mul, "*#", "times")]
                {
                    let name = if ty == Int { symbol.into() } else { format!("{word}{ty:?}#") };
                    self.binary(op, ty, name);
                }
                self.binary(Binary::Quot, ty, format!("quot{ty:?}#"));
                self.binary(Binary::Rem, ty, format!("rem{ty:?}#"));
                if signed != Int64 {
                    let text = format!("{ty:?}# -> {ty:?}# -> (# {ty:?}#, {ty:?}# #)");
                    self.add(PrimOp::QuotRem(ty), format!("quotRem{ty:?}#"), Effect::CanFail, text);
                }
            }
        }
    }

    fn bitwise(&mut self) {
        let suffixes =
            [(Int, "I"), (Word, ""), (Word8, "Word8"), (Word16, "Word16"), (Word32, "Word32"), (Word64, "64")];
        for (ty, suffix) in suffixes {
            self.binary(Binary::And, ty, format!("and{suffix}#"));
            self.binary(Binary::Or, ty, format!("or{suffix}#"));
            self.binary(Binary::Xor, ty, format!("xor{suffix}#"));
            self.unary(Unary::Not, ty, format!("not{suffix}#"));
        }
        for (signed, unsigned) in SIZED.into_iter().chain([(Int, Word)]) {
            for ty in [signed, unsigned] {
                let prefix = if matches!(ty, Int | Int64) { "uncheckedIShift" } else { "uncheckedShift" };
                let suffix = match signed {
                    Int => String::new(),
                    Int64 => "64".into(),
                    _ => format!("{ty:?}"),
                };
                self.binary(Binary::ShiftLeft, ty, format!("{prefix}L{suffix}#"));
                self.binary(Binary::ShiftRightLogical, ty, format!("{prefix}RL{suffix}#"));
                if ty == signed {
                    self.binary(Binary::ShiftRightArithmetic, ty, format!("{prefix}RA{suffix}#"));
                }
            }
        }
        for (ty, bits) in [(Word8, "8"), (Word16, "16"), (Word32, "32"), (Word64, "64"), (Word, "")] {
            let word = if ty == Word64 { Word64 } else { Word };
            let mut add = |op, name: &str, types: &[Scalar]| {
                self.function(PrimOp::Bits(op, ty), format!("{name}{bits}#"), types);
            };
            add(BitOp::PopCount, "popCnt", &[word, Word]);
            add(BitOp::LeadingZeros, "clz", &[word, Word]);
            add(BitOp::TrailingZeros, "ctz", &[word, Word]);
            add(BitOp::Reverse, "bitReverse", &[word; 2]);
            add(BitOp::Deposit, "pdep", &[word; 3]);
            add(BitOp::Extract, "pext", &[word; 3]);
            if ty != Word8 {
                add(BitOp::ByteSwap, "byteSwap", &[word; 2]);
            }
        }
    }

    fn floating(&mut self) {
        use Math::*;
        for (op, symbol, word) in [
            (Binary::Add, "+##", "plus"),
            (Binary::Sub, "-##", "minus"),
            (Binary::Mul, "*##", "times"),
            (Binary::Quot, "/##", "divide"),
        ] {
            self.binary(op, Double, symbol);
            self.binary(op, Float, format!("{word}Float#"));
        }
        for (ty, power) in [(Float, "powerFloat#"), (Double, "**##")] {
            self.unary(Unary::Negate, ty, format!("negate{ty:?}#"));
            self.unary(Unary::Abs, ty, format!("fabs{ty:?}#"));
            self.unary(Unary::Sqrt, ty, format!("sqrt{ty:?}#"));
            self.function(PrimOp::Math(Pow, ty), power, &[ty; 3]);
            let trigonometry = [Sin, Cos, Tan, Asin, Acos, Atan, Sinh, Cosh, Tanh, Asinh, Acosh, Atanh];
            for op in [Exp, Expm1, Log, Log1p].into_iter().chain(trigonometry) {
                let name = format!("{}{ty:?}#", format!("{op:?}").to_lowercase());
                self.function(PrimOp::Math(op, ty), name, &[ty; 2]);
            }
        }
    }

    fn conversions(&mut self) {
        self.convert(Char, Int, "ord#");
        self.convert(Int, Char, "chr#");
        let pairs = [(Int, Word), (Int, Addr), (Int, Float), (Int, Double), (Word, Float), (Word, Double)];
        for (one, other) in pairs.into_iter().chain([(Float, Double)]) {
            for (from, to) in [(one, other), (other, one)] {
                self.convert(from, to, format!("{}2{to:?}#", lower(from)));
            }
        }
        for (signed, unsigned) in SIZED {
            for (one, other) in [(Int, signed), (Word, unsigned), (signed, unsigned)] {
                for (from, to) in [(one, other), (other, one)] {
                    self.convert(from, to, format!("{}To{to:?}#", lower(from)));
                }
            }
            for (ty, word) in [(signed, Int), (unsigned, Word)] {
                if ty.bytes() < 8 {
                    let name = format!("narrow{}{word:?}#", ty.bytes() * 8);
                    self.function(PrimOp::Narrow(ty), name, &[word; 2]);
                }
            }
        }
        for (from, to) in [(Float, Word32), (Word32, Float), (Double, Word64), (Word64, Double)] {
            self.function(PrimOp::Cast(from, to), format!("cast{from:?}To{to:?}#"), &[from, to]);
        }
    }

    fn memory(&mut self) {
        let scalars = [Char, Int, Word, Addr, Float, Double]
            .into_iter()
            .chain(SIZED.into_iter().flat_map(<[_; 2]>::from))
            .map(|ty| (Element::Scalar(ty), format!("{ty:?}"), format!("{ty:?}#")));
        let others = [
            (Element::WideChar, "WideChar".into(), "Char#".into()),
            (Element::StablePtr, "StablePtr".into(), "StablePtr# a".into()),
        ];
        for (element, name, ty) in scalars.chain(others) {
            for (place, name, frozen, mutable) in [
                (Place::Array, format!("{name}Array#"), "ByteArray#", "MutableByteArray# s"),
                (Place::ArrayBytes, format!("Word8ArrayAs{name}#"), "ByteArray#", "MutableByteArray# s"),
                (Place::Addr, format!("{name}OffAddr#"), "Addr#", "Addr#"),
            ] {
                if place == Place::ArrayBytes && matches!(element, Element::Scalar(Int8 | Word8)) {
                    continue;
                }
                let index = format!("{frozen} -> Int# -> {ty}");
                let read = format!("{mutable} -> Int# -> State# s -> (# State# s, {ty} #)");
                let write = format!("{mutable} -> Int# -> {ty} -> State# s -> State# s");
                self.add(PrimOp::Index(place, element), format!("index{name}"), Effect::CanFail, index);
                self.add(PrimOp::Read(place, element), format!("read{name}"), Effect::Reads, read);
                self.add(PrimOp::Write(place, element), format!("write{name}"), Effect::Writes, write);
            }
        }
    }

    fn prefetches(&mut self) {
        let places = [
            (Prefetched::ByteArray, "ByteArray# -> Int#"),
            (Prefetched::MutableByteArray, "MutableByteArray# s -> Int#"),
            (Prefetched::Addr, "Addr# -> Int#"),
            (Prefetched::Value, "a"),
        ];
        for (place, ty) in places {
            for level in 0..4 {
                self.add(
                    PrimOp::Prefetch(place, level),
                    format!("prefetch{place:?}{level}#"),
                    Effect::Writes,
                    format!("{ty} -> State# s -> State# s"),
                );
            }
        }
    }

    fn atomics(&mut self) {
        let mut add = |op, name, place, ty: Scalar, operands| {
            let place = if place == Place::Addr { "Addr#" } else { "MutableByteArray# s -> Int#" };
            let operands = format!("{ty:?}# -> ").repeat(operands);
            let text = format!("{place} -> {operands}State# s -> (# State# s, {ty:?}# #)");
            self.add(op, name, Effect::Writes, text);
        };
        for op in [Fetch::Add, Fetch::Sub, Fetch::And, Fetch::Nand, Fetch::Or, Fetch::Xor] {
            add(PrimOp::Fetch(op, Place::Array), format!("fetch{op:?}IntArray#"), Place::Array, Int, 1);
            add(PrimOp::Fetch(op, Place::Addr), format!("fetch{op:?}WordAddr#"), Place::Addr, Word, 1);
        }
        for ty in [Int, Int8, Int16, Int32, Int64] {
            add(PrimOp::Cas(Place::Array, ty), format!("cas{ty:?}Array#"), Place::Array, ty, 2);
        }
        for ty in [Addr, Word, Word8, Word16, Word32, Word64] {
            add(PrimOp::Cas(Place::Addr, ty), format!("atomicCas{ty:?}Addr#"), Place::Addr, ty, 2);
        }
    }

    /// In this table `@` stands for `small`, `FROZEN` and `MUTABLE` for the two array types.
    fn arrays(&mut self, kind: ArrayKind, small: &str) {
        use {ArrayOp::*, Code::*, Effect::*};
        #[rustfmt::skip]
        let table = [
            (New, "new@Array#", Reads, OutOfLine, "Int# -> v -> State# s -> (# State# s, MUTABLE #)"),
            (Read, "read@Array#", Reads, Inline, "MUTABLE -> Int# -> State# s -> (# State# s, v #)"),
            (Write, "write@Array#", Writes, Inline, "MUTABLE -> Int# -> v -> State# s -> State# s"),
            (Index, "index@Array#", CanFail, Inline, "FROZEN -> Int# -> (# v #)"),
            (Size, "sizeof@Array#", Pure, Inline, "FROZEN -> Int#"),
            (SizeMutable, "sizeof@MutableArray#", Pure, Inline, "MUTABLE -> Int#"),
            (UnsafeFreeze, "unsafeFreeze@Array#", Writes, Inline, "MUTABLE -> State# s -> (# State# s, FROZEN #)"),
            (UnsafeThaw, "unsafeThaw@Array#", Writes, Inline, "FROZEN -> State# s -> (# State# s, MUTABLE #)"),
            (Copy, "copy@Array#", Writes, OutOfLine, "FROZEN -> Int# -> MUTABLE -> Int# -> Int# -> State# s -> State# s"),
            (CopyMutable, "copy@MutableArray#", Writes, OutOfLine, "MUTABLE -> Int# -> MUTABLE -> Int# -> Int# -> State# s -> State# s"),
            (Clone, "clone@Array#", CanFail, OutOfLine, "FROZEN -> Int# -> Int# -> FROZEN"),
            (CloneMutable, "clone@MutableArray#", Reads, OutOfLine, "MUTABLE -> Int# -> Int# -> State# s -> (# State# s, MUTABLE #)"),
            (Freeze, "freeze@Array#", Reads, OutOfLine, "MUTABLE -> Int# -> Int# -> State# s -> (# State# s, FROZEN #)"),
            (Thaw, "thaw@Array#", Reads, OutOfLine, "FROZEN -> Int# -> Int# -> State# s -> (# State# s, MUTABLE #)"),
            (Cas, "cas@Array#", Writes, OutOfLine, "MUTABLE -> Int# -> v -> v -> State# s -> (# State# s, Int#, v #)"),
        ];
        for (op, name, effect, code, ty) in table {
            let ty = ty.replace("FROZEN", "@Array# v").replace("MUTABLE", "@MutableArray# s v");
            let (name, ty) = (name.replace('@', small), ty.replace('@', small));
            self.0.push(Entry { op: PrimOp::Array(op, kind), name, effect, code, ty });
        }
    }
}
