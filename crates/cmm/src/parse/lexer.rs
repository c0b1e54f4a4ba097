//! Splits Cmm text into tokens.

use rhc_span::{Diagnostic, Span};

#[derive(Clone, Copy)]
pub(super) struct Token<'s> {
    /// Empty at the end of the input.
    pub text: &'s str,
    pub span: Span,
}

const LONG_OPERATORS: [&str; 9] = ["...", "==", "!=", "<=", ">=", "<<", ">>", "&&", "||"];

pub(super) fn tokens(source: &str) -> super::Parsed<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start_matches('\u{feff}');
    loop {
        rest = rest.trim_start();
        if rest.starts_with("//") {
            rest = rest.split_once('\n').map_or("", |(_, next)| next);
            continue;
        }
        let start = (source.len() - rest.len()) as u32;
        let fault = |message| Box::new(Diagnostic::error(Span::new(start, start), message));
        let length = match rest.chars().next() {
            None => 0,
            Some('"') => match rest[1..].split_once('"') {
                None => return Err(fault("this string does not end")),
                Some((inside, _)) if inside.contains('\0') => {
                    return Err(fault("this string has a byte that is NUL or is not valid UTF-8: write it as `\\xNN`"));
                }
                Some((inside, _)) => inside.len() + 2,
            },
            Some('\0') => return Err(fault("this byte is NUL or is not valid UTF-8")),
            Some(first) if first.is_ascii_alphanumeric() || first == '_' => {
                let continues = |c: char| c.is_ascii_alphanumeric() || c == '_' || (c == '.' && first.is_ascii_digit());
                rest.find(|c| !continues(c)).unwrap_or(rest.len())
            }
            Some(first) if first.is_ascii_punctuation() => {
                LONG_OPERATORS.iter().find(|operator| rest.starts_with(**operator)).map_or(1, |operator| operator.len())
            }
            Some(_) => return Err(fault("this character cannot be used in Cmm")),
        };
        tokens.push(Token { text: &rest[..length], span: Span::new(start, start + length as u32) });
        if length == 0 {
            return Ok(tokens);
        }
        rest = &rest[length..];
    }
}

/// The bytes of a string token, in which `\xNN` is the only escape.
pub(super) fn string(token: &str) -> Option<Vec<u8>> {
    let mut pieces = token.strip_prefix('"')?.strip_suffix('"')?.split('\\');
    let mut bytes = pieces.next()?.as_bytes().to_vec();
    for piece in pieces {
        let (digits, rest) = piece.strip_prefix('x')?.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(digits, 16).ok()?);
        bytes.extend(rest.as_bytes());
    }
    Some(bytes)
}
