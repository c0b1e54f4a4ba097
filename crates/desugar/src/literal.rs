//! Literals, and the texts and places that failures and call stacks report.

use crate::{Desugarer, known};
use dashu_int::IBig;
use dashu_int::ops::UnsignedAbs;
use rhc_core::{DataCon, Expr, Literal, Rep};
use rhc_span::{Name, Span};
use rhc_types::elaborated as input;

impl<'a> Desugarer<'a, '_> {
    pub fn literal(&self, literal: &input::Literal) -> Expr<'a> {
        let arena = self.arena;
        match literal {
            &input::Literal::Unboxed(value, rep) => arena.lit(Literal::integer(value, rep)),
            input::Literal::Float(value) => arena.lit(Literal::Float(value.to_bits())),
            input::Literal::Double(value) => arena.lit(Literal::Double(value.to_bits())),
            input::Literal::Bytes(bytes) => arena.lit(Literal::Bytes(arena.slice(bytes))),
            &input::Literal::Label(symbol) => arena.lit(Literal::Label(symbol)),
            input::Literal::Token => arena.lit(Literal::Void(Rep::Token)),
            input::Literal::Integer(value) => match i64::try_from(value) {
                Ok(small) => self.boxed(known::small_integer(), small),
                Err(_) => self.big(if *value > IBig::ZERO { known::positive() } else { known::negative() }, value),
            },
            input::Literal::Natural(value) => match u64::try_from(value) {
                Ok(small) => self.boxed(known::small_natural(), small as i64),
                Err(_) => self.big(known::big_natural(), value),
            },
            input::Literal::String(text) => self.string(text),
        }
    }

    fn boxed(&self, con: &'a DataCon<'a>, value: i64) -> Expr<'a> {
        self.arena.con(con, &[self.arena.lit(Literal::Integer(value, con.fields[0].rep))])
    }

    fn big(&self, con: &'a DataCon<'a>, value: &IBig) -> Expr<'a> {
        self.arena.con(con, &[self.arena.lit(Literal::BigNat(self.arena.slice(value.unsigned_abs().as_words())))])
    }

    pub fn string(&self, text: &[u32]) -> Expr<'a> {
        match *text {
            [] => self.nil(),
            [only] => self.arena.con(known::cons(), &[self.boxed(known::char(), only.into()), self.nil()]),
            _ if text.iter().all(|code| (1..0x80).contains(code)) => {
                self.call(known::unpack_ascii(), &[self.bytes(text)])
            }
            _ => self.call(known::unpack_utf8(), &[self.bytes(text)]),
        }
    }

    pub fn text(&self, text: &str) -> Expr<'a> {
        self.string(&code_points(text))
    }

    /// UTF-8, but with surrogates allowed and with two bytes for NUL, which would end the string.
    fn bytes(&self, text: &[u32]) -> Expr<'a> {
        let mut bytes = Vec::with_capacity(text.len());
        for &code in text {
            let (lead, following) = match code {
                1..0x80 => (0, 0),
                0 | 0x80..0x800 => (0xC0, 1),
                0x800..0x10000 => (0xE0, 2),
                _ => (0xF0, 3),
            };
            bytes.push(lead | (code >> (6 * following)) as u8);
            bytes.extend((0..following).rev().map(|index| 0x80 | (code >> (6 * index)) as u8 & 0x3F));
        }
        self.arena.lit(Literal::Bytes(self.arena.slice(&bytes)))
    }

    /// A call that never returns, and so fits any representation.
    pub fn failure(&self, function: Name, span: Option<Span>, text: &str) -> Expr<'a> {
        let message = span.map_or_else(|| text.to_owned(), |span| format!("{}|{text}", self.source.describe(span)));
        self.arena.case(self.call(function, &[self.bytes(&code_points(&message))]), self.fresh(Rep::Lifted), &[])
    }

    pub fn location(&self, span: Span) -> Expr<'a> {
        let (start, end) = (self.source.position(span.start), self.source.position(span.end));
        let names = [self.module.unit().as_str(), self.module.name().as_str(), start.file].map(|name| self.text(name));
        let numbers = [start.line, start.column, end.line, end.column].map(|it| self.boxed(known::int(), it.into()));
        self.call(known::source_location(), &[&names[..], &numbers].concat())
    }
}

fn code_points(text: &str) -> Vec<u32> {
    text.chars().map(u32::from).collect()
}
