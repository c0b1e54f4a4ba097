//! Primops as expressions. What is not written out here is the runtime's `p_NAME`.

use crate::expr::member;
use rhc_prim::{ArrayOp, Binary, Compare, Element, Fetch, Place, PrimOp, Rep, Scalar, Unary};

/// The operands are atoms, so they may be repeated. `None` for a vector operation.
pub fn expression(op: PrimOp, operands: &[String]) -> Option<String> {
    let operand = |index: usize| operands.get(index).map_or("0", String::as_str);
    let (a, b, c, all) = (operand(0), operand(1), operand(2), operands.join(","));
    Some(match op {
        PrimOp::Binary(op, ty) => binary(op, ty.rep(), a, b),
        PrimOp::Compare(op, ty) => compare(op, ty, a, b),
        PrimOp::Unary(Unary::Negate, Scalar::Float | Scalar::Double) => format!("-{a}"),
        PrimOp::Unary(Unary::Negate, ty) => binary(Binary::Sub, ty.rep(), "0", a),
        PrimOp::Unary(Unary::Not, ty) => binary(Binary::Sub, ty.rep(), "(-1)", a),
        PrimOp::Unary(Unary::Abs, _) => format!("Math.abs({a})"),
        PrimOp::Unary(Unary::Sqrt, ty) => wrap(&format!("Math.sqrt({a})"), ty.rep()),
        PrimOp::Convert(from, to) => convert(from.rep(), to.rep(), a),
        PrimOp::Narrow(ty) => narrow(a, ty.rep()),
        PrimOp::Cast(Scalar::Float, _) => format!("floatToBits({a})"),
        PrimOp::Cast(Scalar::Double, _) => format!("doubleToBits({a})"),
        PrimOp::Cast(_, to) => format!("bitsTo{to:?}({a})"),
        PrimOp::QuotRem(ty) => {
            format!("(results[1]={},{})", binary(Binary::Rem, ty.rep(), a, b), binary(Binary::Quot, ty.rep(), a, b))
        }
        PrimOp::Bits(op, ty) => format!("bits{op:?}({},{all})", 8 * ty.bytes()),
        PrimOp::Math(rhc_prim::Math::Pow, ty) => wrap(&format!("c_pow({all})"), ty.rep()),
        PrimOp::Math(op, ty) => wrap(&format!("Math.{}({a})", format!("{op:?}").to_lowercase()), ty.rep()),
        PrimOp::Index(place, element) | PrimOp::Read(place, element) => {
            load(element.stored(), &address(place, element, a, b))
        }
        PrimOp::Write(place, element) => store(element.stored(), &address(place, element, a, b), c),
        PrimOp::Fetch(op, place) => {
            let (address, operand) = atomic_operands(place, Scalar::Int, operands);
            let update = match op {
                Fetch::Nand => "nand".into(),
                Fetch::Sub => "subtract".into(),
                _ => format!("{op:?}").to_lowercase(),
            };
            format!("fetchAndModify({address},{update}64,{})", operand.join(","))
        }
        PrimOp::Cas(place, ty) => {
            let (address, rest) = atomic_operands(place, ty, operands);
            let (old, [expected, new]) = (load(ty, &address), rest) else { return Some("unreachable()".into()) };
            format!("({old}==={expected}?({},{expected}):{old})", store(ty, &address, new))
        }
        PrimOp::Array(op, _) => match op {
            ArrayOp::New => format!("newArray({all})"),
            ArrayOp::Read | ArrayOp::Index => format!("{a}[{b}]"),
            ArrayOp::Write => format!("{a}[{b}]={c}"),
            ArrayOp::Size | ArrayOp::SizeMutable => member(a, "length"),
            ArrayOp::UnsafeFreeze | ArrayOp::UnsafeThaw => a.into(),
            ArrayOp::Copy | ArrayOp::CopyMutable => format!("copyArray({all})"),
            ArrayOp::Clone | ArrayOp::CloneMutable | ArrayOp::Freeze | ArrayOp::Thaw => format!("sliceArray({all})"),
            ArrayOp::Cas => format!("compareAndSwap({all})"),
        },
        PrimOp::Vector(..) => return None,
        PrimOp::Prefetch(..) | PrimOp::NoDuplicate => "0".into(),
        // Mentioning a variable is what keeps it alive.
        PrimOp::Touch | PrimOp::UnsafeFreezeByteArray => a.into(),
        PrimOp::AddrAdd => format!("add64({all})"),
        PrimOp::AddrSub => format!("subtract64({all})"),
        PrimOp::AddrRem => format!("remUnsigned64({all})"),
        PrimOp::ByteArrayContents | PrimOp::MutableByteArrayContents => member(a, "start"),
        PrimOp::SizeofByteArray | PrimOp::SizeofMutableByteArray | PrimOp::GetSizeofMutableByteArray => {
            member(a, "size")
        }
        PrimOp::GetSizeofSmallMutableArray => member(a, "length"),
        PrimOp::NewMutVar => format!("{{t:0,a:{a}}}"),
        PrimOp::ReadMutVar => member(a, "a"),
        PrimOp::WriteMutVar => format!("{}={b}", member(a, "a")),
        PrimOp::EqStablePtr => format!("{a}==={b}?1:0"),
        PrimOp::ReallyUnsafePtrEquality => format!("Object.is({all})?1:0"),
        PrimOp::DataToTag => format!("{}??0", member(a, "t")),
        _ => format!("p_{}({all})", op.name().trim_end_matches('#')),
    })
    // A statement cannot start with a brace.
    .map(|code| if code.starts_with('{') { format!("({code})") } else { code })
}

fn is_wide(rep: Rep) -> bool {
    matches!(rep.integer_format(), Some((64, _)))
}

/// Brings a number, which is no BigInt, into the range of `rep`.
fn wrap(number: &str, rep: Rep) -> String {
    match rep.integer_format() {
        None if rep == Rep::Float => format!("Math.fround({number})"),
        None | Some((64, _)) => number.into(),
        Some((32, true)) => format!("({number})|0"),
        Some((32, false)) => format!("({number})>>>0"),
        Some((bits, true)) => format!("({number})<<{0}>>{0}", 32 - bits),
        Some((bits, false)) => format!("({number})&{}", (1 << bits) - 1),
    }
}

/// Brings any integer into the range of `rep`, or rounds a float.
pub fn narrow(value: &str, rep: Rep) -> String {
    match rep.integer_format() {
        Some((..64, _)) => wrap(&format!("low32({value})"), rep),
        _ => wrap(value, rep),
    }
}

fn convert(from: Rep, to: Rep, value: &str) -> String {
    match (from.integer_format(), to.integer_format()) {
        (Some((64, _)), Some(_)) => narrow(value, to),
        (Some(_), Some(_)) | (None, None) => wrap(value, to),
        (Some((_, signed)), None) => {
            let whole = if signed { value.into() } else { format!("unsigned({value})") };
            format!("{}({whole})", if to == Rep::Float { "integerToFloat" } else { "Number" })
        }
        (None, Some((_, signed))) => format!("truncateTo{}({value})", if signed { "Int" } else { "Word" }),
    }
}

fn binary(op: Binary, rep: Rep, a: &str, b: &str) -> String {
    let sign = if matches!(rep.integer_format(), Some((_, false))) { "Unsigned" } else { "" };
    let (name, sign, operator) = match op {
        Binary::Add => ("add", "", "+"),
        Binary::Sub => ("subtract", "", "-"),
        Binary::Mul => ("multiply", "", "*"),
        Binary::Quot => ("quot", sign, "/"),
        Binary::Rem => ("rem", sign, "%"),
        Binary::And => ("and", "", "&"),
        Binary::Or => ("or", "", "|"),
        Binary::Xor => ("xor", "", "^"),
        Binary::ShiftLeft => ("shiftLeft", "", "<<"),
        Binary::ShiftRightArithmetic => ("shiftRight", "", ">>"),
        Binary::ShiftRightLogical => ("shiftRight", "Unsigned", ">>>"),
    };
    match (op, rep.integer_format()) {
        _ if is_wide(rep) => format!("{name}{sign}64({a},{b})"),
        (Binary::Mul, Some(_)) => wrap(&format!("Math.imul({a},{b})"), rep),
        (Binary::ShiftRightLogical, Some((bits @ ..32, _))) => wrap(&format!("({a}&{})>>>{b}", (1 << bits) - 1), rep),
        _ => wrap(&format!("{a}{operator}{b}"), rep),
    }
}

fn compare(op: Compare, ty: Scalar, a: &str, b: &str) -> String {
    let is_unsigned = matches!(ty, Scalar::Word | Scalar::Word64 | Scalar::Addr);
    match op {
        Compare::Eq => format!("{a}==={b}?1:0"),
        Compare::Ne => format!("{a}!=={b}?1:0"),
        Compare::Gt | Compare::Ge => compare(op.swapped(), ty, b, a),
        Compare::Lt if is_unsigned => format!("isBelow({a},{b})?1:0"),
        Compare::Le if is_unsigned => format!("isBelow({b},{a})?0:1"),
        Compare::Lt => format!("{a}<{b}?1:0"),
        Compare::Le => format!("{a}<={b}?1:0"),
    }
}

fn address(place: Place, element: Element, base: &str, index: &str) -> String {
    let base = if place == Place::Addr { base.into() } else { member(base, "start") };
    match element.stored().bytes() {
        bytes @ 2.. if place != Place::ArrayBytes => format!("{base}+{index}*{bytes}"),
        _ => format!("{base}+{index}"),
    }
}

/// The address, and the operands after it.
fn atomic_operands(place: Place, ty: Scalar, operands: &[String]) -> (String, &[String]) {
    match operands {
        [array, index, rest @ ..] if place != Place::Addr => (address(place, Element::Scalar(ty), array, index), rest),
        [address, rest @ ..] => (address.clone(), rest),
        [] => ("0".into(), operands),
    }
}

/// As a `DataView` names it, unless it is a 64-bit integer.
fn view_type(ty: Scalar) -> Option<String> {
    match ty.rep().integer_format() {
        None => Some(format!("Float{}", 8 * ty.bytes())),
        Some((64, _)) => None,
        Some((bits, signed)) => Some(format!("{}{bits}", if signed { "Int" } else { "Uint" })),
    }
}

fn load(ty: Scalar, address: &str) -> String {
    view_type(ty).map_or_else(|| format!("load64({address})"), |view| format!("memory.get{view}({address},true)"))
}

fn store(ty: Scalar, address: &str, value: &str) -> String {
    match view_type(ty) {
        None => format!("store64({address},{value})"),
        Some(view) => format!("memory.set{view}({address},{value},true)"),
    }
}
