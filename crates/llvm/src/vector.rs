//! 128-bit vectors. See Note [A vector is two doubles].

use crate::expr::memory_type;
use crate::function::Function;
use rhc_cmm::{Expr, Memory};
use rhc_prim::Lanewise;

impl Function<'_> {
    fn joined(&mut self, halves: &[Expr], ty: &str) -> String {
        let mut pair = "undef".to_owned();
        for (index, half) in halves.iter().enumerate() {
            let half = self.value(half);
            pair = self.emit(format_args!("insertelement <2 x double> {pair}, double {half}, i32 {index}"));
        }
        self.emit(format_args!("bitcast <2 x double> {pair} to {ty}"))
    }

    pub fn vector(&mut self, op: Lanewise, lane: Memory, args: &[Expr]) -> Vec<String> {
        let (element, count) = (memory_type(lane), 16 / lane.bytes());
        let (ty, float) = (format!("<{count} x {element}>"), if lane.ty().is_float() { "f" } else { "" });
        let first = if op == Lanewise::Pack { "undef".into() } else { self.joined(&args[..2], &ty) };
        let insert = |this: &mut Self, vector: String, value: &Expr, index: &Expr| {
            let (value, index) = (this.narrowed(lane, value), this.value(&index.clone().and(count as usize - 1)));
            this.emit(format_args!("insertelement {ty} {vector}, {element} {value}, i64 {index}"))
        };
        let result = match op {
            Lanewise::Pack => (0i64..).zip(args).fold(first, |all, (at, value)| insert(self, all, value, &at.into())),
            Lanewise::Insert => insert(self, first, &args[2], &args[3]),
            Lanewise::Unpack => {
                let extract = |index| {
                    let value = self.emit(format_args!("extractelement {ty} {first}, i32 {index}"));
                    self.extended(lane, value)
                };
                return (0..count).map(extract).collect();
            }
            Lanewise::Negate if lane.ty().is_float() => self.emit(format_args!("fneg {ty} {first}")),
            Lanewise::Negate => self.emit(format_args!("sub {ty} zeroinitializer, {first}")),
            _ => {
                let instruction = match op {
                    Lanewise::Plus => format!("{float}add"),
                    Lanewise::Minus => format!("{float}sub"),
                    Lanewise::Times => format!("{float}mul"),
                    Lanewise::Quot => "sdiv".into(),
                    Lanewise::Rem => "srem".into(),
                    Lanewise::QuotUnsigned => "udiv".into(),
                    Lanewise::RemUnsigned => "urem".into(),
                    _ => "fdiv".into(),
                };
                let second = self.joined(&args[2..], &ty);
                self.emit(format_args!("{instruction} {ty} {first}, {second}"))
            }
        };
        let pair = self.emit(format_args!("bitcast {ty} {result} to <2 x double>"));
        (0..2).map(|index| self.emit(format_args!("extractelement <2 x double> {pair}, i32 {index}"))).collect()
    }
}
