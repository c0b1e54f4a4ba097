//! Numbers, characters and strings.

use super::class::{Class, class};
use super::{Kind, Lex, Lexer};
use crate::Extension::*;
use crate::ast::{Fraction, IBig, Literal};
use rhc_span::Diagnostic;

/// The names of the characters 0 to 32.
const CONTROL_NAMES: [&str; 33] = [
    "NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS", "HT", "LF", "VT", "FF", "CR", "SO", "SI", "DLE",
    "DC1", "DC2", "DC3", "DC4", "NAK", "SYN", "ETB", "CAN", "EM", "SUB", "ESC", "FS", "GS", "RS", "US", "SP",
];

/// `NumDecimals` makes `1e3` an integer only up to this exponent, as in GHC.
const MAX_INTEGRAL_EXPONENT: i64 = 100;

impl Lexer<'_> {
    fn literal(&mut self, literal: Literal) -> Kind {
        self.literals.push(literal);
        Kind::Literal(self.literals.len() as u32 - 1)
    }

    /// Whether the minus sign just read is part of the number after it.
    pub(super) fn is_at_negative_literal(&mut self) -> bool {
        if !self.rest().starts_with(|c: char| c.is_ascii_digit()) {
            return false;
        }
        let start = self.offset;
        let is_primitive = self.has(MagicHash) && {
            self.magnitude();
            self.rest().starts_with('#')
        };
        self.offset = start;
        is_primitive || self.has(NegativeLiterals) || self.has(LexicalNegation)
    }

    /// Reads `prefix` and the digits after it, or nothing if there are none.
    fn digits_after(&mut self, prefix: usize, radix: u32, digits: &mut String) -> bool {
        let mut length = prefix;
        let bytes = self.rest().as_bytes();
        for (index, &byte) in bytes.iter().enumerate().skip(prefix) {
            if char::from(byte).is_digit(radix) {
                digits.push(char::from(byte));
                length = index + 1;
            } else if byte != b'_' {
                break;
            }
        }
        self.offset += if length > prefix { length } else { 0 };
        length > prefix
    }

    fn exponent(&mut self, letter: u8) -> Option<i64> {
        let rest = self.rest().trim_start_matches('_');
        let (sign, prefix) = match rest.as_bytes() {
            [first, ..] if first.to_ascii_lowercase() != letter => return None,
            [_, b'-', b'0'..=b'9', ..] => (-1, 2),
            [_, b'+', b'0'..=b'9', ..] => (1, 2),
            [_, b'0'..=b'9', ..] => (1, 1),
            _ => return None,
        };
        let mut digits = String::new();
        self.digits_after(self.rest().len() - rest.len() + prefix, 10, &mut digits);
        // Leaves room for arithmetic on the exponent. Any such number is zero or infinite in every floating type.
        let limit = i64::MAX / 8;
        Some(sign * digits.parse().unwrap_or(limit).min(limit))
    }

    /// An unsigned number, with its base and exponent if it has a point or an exponent.
    fn magnitude(&mut self) -> (IBig, Option<(u8, i64)>) {
        let mut digits = String::new();
        let radix = match self.rest().as_bytes() {
            [b'0', b'x' | b'X', ..] if self.digits_after(2, 16, &mut digits) => 16,
            [b'0', b'o' | b'O', ..] if self.digits_after(2, 8, &mut digits) => 8,
            [b'0', b'b' | b'B', ..] if self.has(BinaryLiterals) && self.digits_after(2, 2, &mut digits) => 2,
            _ => {
                self.digits_after(0, 10, &mut digits);
                10
            }
        };
        let mut scale = None;
        if radix == 10 || radix == 16 && self.has(HexFloatLiterals) {
            let (base, letter, exponent_per_digit) = if radix == 10 { (10, b'e', 1) } else { (2, b'p', 4) };
            let whole = digits.len();
            if self.rest().strip_prefix('.').is_some_and(|rest| rest.starts_with(|c: char| c.is_digit(radix))) {
                self.digits_after(1, radix, &mut digits);
            }
            let (places, exponent) = ((digits.len() - whole) as i64, self.exponent(letter));
            scale =
                (places > 0 || exponent.is_some()).then(|| (base, exponent.unwrap_or(0) - places * exponent_per_digit));
        }
        (IBig::from_str_radix(&digits, radix).expect("only digits were kept"), scale)
    }

    pub(super) fn number(&mut self, is_negative: bool) -> Lex<Kind> {
        let (magnitude, scale) = self.magnitude();
        if !self.has(NumericUnderscores) && self.text[self.span_so_far().range()].contains('_') {
            let error = Diagnostic::error(self.span_so_far(), "a number may not contain underscores").code(62330);
            return Err(Box::new(error.hint(NumericUnderscores.hint())));
        }
        let is_negative_zero = is_negative && magnitude.is_zero();
        let mantissa = if is_negative { -magnitude } else { magnitude };
        let hashes = if self.has(MagicHash) { u8::from(self.eat("#")) + u8::from(self.eat("#")) } else { 0 };
        let literal = match (scale, hashes) {
            (None, 0) => Literal::Integer(mantissa),
            (None, 1) => Literal::PrimInt(mantissa),
            (None, _) => Literal::PrimWord(mantissa),
            (Some((base, exponent)), _) => {
                let fraction = Box::new(Fraction { mantissa, base, exponent, is_negative_zero });
                match hashes {
                    0 => match self.has(NumDecimals).then(|| integral_value(&fraction)).flatten() {
                        Some(value) => Literal::Integer(value),
                        None => Literal::Fraction(fraction),
                    },
                    1 => Literal::PrimFloat(fraction),
                    _ => Literal::PrimDouble(fraction),
                }
            }
        };
        if is_negative_zero && matches!(literal, Literal::Integer(_)) {
            // `-0` must reach `negate`, or a `Double` would lose its sign.
            self.offset = self.token.span.start as usize + 1;
            return Ok(Kind::PrefixMinus);
        }
        Ok(self.literal(literal))
    }

    pub(super) fn character_or_tick(&mut self) -> Lex<Kind> {
        if self.eat("''") {
            return Ok(Kind::DoubleTick);
        }
        self.offset += 1;
        let mut characters = self.rest().chars();
        let code = match (characters.next(), characters.next()) {
            (Some('\\'), _) => {
                self.offset += 1;
                self.escape()?
            }
            (Some(_), Some('\'')) => self.plain_character()?,
            (None | Some('\n'), _) => return Err(self.error("this character literal is never closed")),
            _ => return Ok(Kind::Tick),
        };
        if !self.eat("'") {
            return Err(self.error("expected `'` to close the character literal"));
        }
        let is_primitive = self.has(MagicHash) && self.eat("#");
        Ok(self.literal(if is_primitive { Literal::PrimChar(code) } else { Literal::Char(code) }))
    }

    fn plain_character(&mut self) -> Lex<u32> {
        match self.rest().chars().next() {
            None | Some('\n') => Err(self.error("this literal is not closed before the end of the line")),
            Some(c) if c.is_ascii_control() || class(c) == Class::Invisible => Err(self.bad_character(c)),
            Some(c) => {
                self.offset += c.len_utf8();
                Ok(c.into())
            }
        }
    }

    pub(super) fn string(&mut self) -> Lex<Kind> {
        let contents = self.string_contents()?;
        if !(self.has(MagicHash) && self.eat("#")) {
            return Ok(self.literal(Literal::String(contents.into())));
        }
        let bytes = contents.into_iter().map(u8::try_from).collect::<Result<_, _>>().map_err(|_| {
            Diagnostic::error(self.span_so_far(), "a primitive string may only hold characters up to `\\xFF`")
                .code(43080)
        })?;
        Ok(self.literal(Literal::PrimString(bytes)))
    }

    pub(super) fn string_contents(&mut self) -> Lex<Vec<u32>> {
        self.offset += 1;
        let mut contents = Vec::new();
        loop {
            let ordinary = self.take_while(|c| matches!(c, ' '..='~') && c != '"' && c != '\\');
            contents.extend(ordinary.bytes().map(u32::from));
            if self.eat("\"") {
                return Ok(contents);
            } else if !self.eat("\\") {
                contents.push(self.plain_character()?);
            } else if !self.take_while(|c| c.is_ascii() && class(c) == Class::Space).is_empty() {
                if !self.eat("\\") {
                    return Err(self.error("a gap in a string must end with `\\`"));
                }
            } else if !self.eat("&") {
                contents.push(self.escape()?);
            }
        }
    }

    /// What follows a backslash.
    fn escape(&mut self) -> Lex<u32> {
        let (length, code) = match self.rest().as_bytes() {
            [b'a', ..] => (1, 7),
            [b'b', ..] => (1, 8),
            [b't', ..] => (1, 9),
            [b'n', ..] => (1, 10),
            [b'v', ..] => (1, 11),
            [b'f', ..] => (1, 12),
            [b'r', ..] => (1, 13),
            [byte @ (b'\\' | b'"' | b'\''), ..] => (1, *byte),
            [b'^', byte @ b'@'..=b'_', ..] => (2, byte - b'@'),
            [b'D', b'E', b'L', ..] => (3, 127),
            [b'0'..=b'9', ..] => return self.numeric_escape(0, 10),
            [b'o' | b'O', b'0'..=b'7', ..] => return self.numeric_escape(1, 8),
            [b'x' | b'X', digit, ..] if digit.is_ascii_hexdigit() => return self.numeric_escape(1, 16),
            // The table has `SOH` before `SO`, so the longer name wins.
            _ => match CONTROL_NAMES.iter().position(|name| self.rest().starts_with(name)) {
                Some(code) => (CONTROL_NAMES[code].len(), code as u8),
                None => {
                    let error = self.error("this is not an escape sequence");
                    return Err(Box::new(error.hint("write `\\\\` for a backslash")));
                }
            },
        };
        self.offset += length;
        Ok(code.into())
    }

    fn numeric_escape(&mut self, prefix: usize, radix: u32) -> Lex<u32> {
        let too_large = self.error("this escape is beyond the last Unicode character, `\\1114111`");
        self.offset += prefix;
        let code = u32::from_str_radix(self.take_while(|c| c.is_digit(radix)), radix).ok();
        code.filter(|&code| code <= u32::from(char::MAX)).ok_or(too_large)
    }
}

fn integral_value(fraction: &Fraction) -> Option<IBig> {
    if fraction.exponent.abs() > MAX_INTEGRAL_EXPONENT || fraction.is_negative_zero {
        return None;
    }
    let scale = IBig::from(fraction.base).pow(fraction.exponent.unsigned_abs() as usize);
    if fraction.exponent >= 0 {
        Some(&fraction.mantissa * scale)
    } else {
        (&fraction.mantissa % &scale).is_zero().then(|| &fraction.mantissa / scale)
    }
}
