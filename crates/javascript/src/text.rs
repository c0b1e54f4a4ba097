//! The names and literals of generated code.

use rhc_cmm::{Label, ZEncoded, z_decode};
use rhc_span::{Name, Symbol};
use std::fmt::Write;

/// The greatest integer that is held as a number.
const LARGEST_NUMBER: u64 = (1 << 53) - 1;

/// A top-level closure. Only what comes from Haskell starts with `$`.
pub fn global(name: Name) -> String {
    format!("${}", Label::closure(name))
}

pub fn code_of(name: Name) -> String {
    global(name) + "_code"
}

/// What stands for a C function.
pub fn foreign(symbol: Symbol) -> String {
    let is_plain = symbol.as_str().chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if is_plain { format!("c_{symbol}") } else { format!("c_${}", ZEncoded(symbol.as_str())) }
}

/// The C function that a result of [`foreign`] stands for.
pub fn c_function(name: &str) -> Option<Symbol> {
    name.strip_prefix("c_$").map_or_else(|| name.strip_prefix("c_").map(Symbol::new), z_decode)
}

/// The property for a position in a constructor. `t` is taken.
pub fn field(position: usize) -> String {
    if position < 19 { char::from(b'a' + position as u8).into() } else { format!("a{position}") }
}

pub fn integer(value: i64) -> String {
    let suffix = if value.unsigned_abs() > LARGEST_NUMBER { "n" } else { "" };
    if value < 0 { format!("({value}{suffix})") } else { format!("{value}{suffix}") }
}

pub fn double(value: f64) -> String {
    match value {
        _ if value.is_nan() => format!("bitsToDouble({})", integer(value.to_bits() as i64)),
        f64::INFINITY => "Infinity".into(),
        f64::NEG_INFINITY => "(-Infinity)".into(),
        _ => format!("({value:?})"),
    }
}

/// A string of these code units. It has no quote inside, and nothing that means something to HTML or to the linker.
pub fn string(units: impl IntoIterator<Item = u16>) -> String {
    let mut text = String::from('"');
    for unit in units {
        _ = match u8::try_from(unit) {
            Ok(byte @ b' '..=b'~') if !b"\"\\<$".contains(&byte) => text.write_char(byte.into()),
            Ok(byte) => write!(text, "\\x{byte:02x}"),
            Err(_) => write!(text, "\\u{unit:04x}"),
        };
    }
    text + "\""
}

/// The names in some code that are neither properties nor inside double quotes, each with its offset.
pub fn names(code: &str) -> impl Iterator<Item = (usize, &str)> {
    let (bytes, mut at) = (code.as_bytes(), 0);
    let is_in_name = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$';
    std::iter::from_fn(move || {
        while at < bytes.len() {
            let start = at;
            at += 1;
            if bytes[start] == b'"' {
                at += code[at..].find('"').map_or(0, |length| length + 1);
            } else if is_in_name(bytes[start]) {
                at += bytes[at..].iter().take_while(|&&byte| is_in_name(byte)).count();
                if !code[..start].ends_with('.') || code[..start].ends_with("...") {
                    return Some((start, &code[start..at]));
                }
            }
        }
        None
    })
}
