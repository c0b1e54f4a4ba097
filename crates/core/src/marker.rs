//! The calls through which a program is measured.
//!
//! Note [A marker is a foreign call]
//! `{-# SCC f #-} e` is `case enter "f" of outer -> e`, and a tick or a line is alike. No pass drops, repeats or reorders
//! a foreign call, and as this one holds no state token, strictness and the state hack see through it. The code
//! generator compiles it in line.

use crate::{Arena, Expr, ForeignCall, ForeignTarget, Node, Rep};
use rhc_span::Module;

/// Each gives a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    /// Of a cost centre's description. Gives the stack that was current.
    Enter,
    /// Likewise, but starts a new stack.
    EnterCaf,
    /// Of what `Enter` gave.
    Leave,
    /// Of the address of a module's counters, and an index.
    Tick,
    /// Of a file's name, and a line.
    Line,
}

const SYMBOLS: [(Marker, &str); 5] = [
    (Marker::Enter, "scc#"),
    (Marker::EnterCaf, "caf#"),
    (Marker::Leave, "endScc#"),
    (Marker::Tick, "tick#"),
    (Marker::Line, "line#"),
];

impl Marker {
    pub fn of_call(call: &ForeignCall) -> Option<Self> {
        let ForeignTarget::Primitive(symbol) = call.target else { return None };
        SYMBOLS.into_iter().find(|(_, text)| *text == symbol.as_str()).map(|(marker, _)| marker)
    }

    pub fn of(expr: Expr) -> Option<Self> {
        if let Node::Foreign(call, _) = expr { Self::of_call(call) } else { None }
    }

    /// Whether the code after `expr` is charged to another cost centre than the code before.
    pub fn changes_centre(expr: Expr) -> bool {
        matches!(Self::of(expr), Some(Self::Enter | Self::Leave))
    }

    pub fn call(self, arena: &Arena) -> &ForeignCall {
        let target = ForeignTarget::Primitive(SYMBOLS[self as usize].1.into());
        arena.alloc(ForeignCall { target, is_safe: false, result: Some(Rep::Word) })
    }

    pub fn before<'a>(self, arena: &'a Arena, args: &[Expr<'a>], body: Expr<'a>) -> Expr<'a> {
        let call = arena.alloc(Node::Foreign(self.call(arena), arena.slice(args)));
        arena.eval(call, arena.binder("mark".into(), Rep::Word), body)
    }
}

/// The bytes by which the runtime knows a cost centre. Control characters are escaped, since a profile has one to a line.
pub fn describe_cost_centre<'a>(arena: &'a Arena, label: &str, module: Module, place: &str) -> &'a [u8] {
    let escape = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    let fields = [label, module.name().as_str(), place].map(|field| field.chars().map(escape).collect::<String>());
    arena.slice(fields.join("\0").as_bytes())
}

/// `go` for `$w$sgo'12`: what a top-level binding was called before the optimiser split or specialised it.
pub fn source_name(name: &str) -> &str {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_derived = stem.len() < name.len() && name.starts_with('$') && !name.starts_with("$stream'");
    let Some(mut stem) = stem.strip_suffix('\'').filter(|_| is_derived) else { return name };
    while let Some(rest) = stem.strip_prefix("$w").or_else(|| stem.strip_prefix("$s")) {
        stem = rest;
    }
    stem
}
