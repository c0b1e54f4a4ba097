//! The names of code and data, and how they are spelt as symbols.

use rhc_span::{Module, Name, Namespace, Symbol};
use std::fmt::{self, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Label {
    /// Something generated for a top-level value or constructor.
    Haskell(Name, Part),
    /// A symbol of Cmm text.
    Named(Symbol),
    /// A C symbol, which may be in a shared library.
    Extern(Symbol),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Part {
    /// The static closure, with its tag.
    Closure,
    Info,
    /// The entry of a function that takes floats in their own registers.
    Direct,
    ConInfo,
    /// The one value of a constructor that stores nothing.
    Nullary,
    /// The info pointer of a local closure.
    InnerInfo(u32),
    InnerDirect(u32),
    Literal(u32),
    ReferenceTable(u32),
}

impl Label {
    pub fn closure(name: Name) -> Self {
        Self::Haskell(name, Part::Closure)
    }

    pub fn con_info(constructor: Name) -> Self {
        Self::Haskell(constructor, Part::ConInfo)
    }

    pub fn nullary(constructor: Name) -> Self {
        Self::Haskell(constructor, Part::Nullary)
    }

    pub fn named(text: &str) -> Self {
        Self::Named(text.into())
    }

    pub fn external(text: &str) -> Self {
        Self::Extern(text.into())
    }

    /// What profilers and debuggers should call the code of a Haskell value: `Main.go`, or `Main.go.2` for a closure in it.
    pub fn readable(self) -> Option<String> {
        let Self::Haskell(name, part) = self else { return None };
        let (module, symbol) = (name.module().name(), name.symbol());
        // In a symbol, linkers take an at sign for the start of a version.
        let symbol = symbol.as_str().replace('@', "(at)");
        match part {
            Part::Info | Part::Direct => Some(format!("{module}.{symbol}")),
            Part::InnerInfo(number) | Part::InnerDirect(number) => Some(format!("{module}.{symbol}.{number}")),
            _ => None,
        }
    }
}

/// The characters that are written as `z` or `Z` and a letter, and those letters.
const LOWER: (&str, &str) = ("z&|^$=>#.<-!+'\\/*_%", "zabcdeghilmnpqrstuv");
const UPPER: (&str, &str) = ("Z()[]:", "ZLRMNC");

/// Undoes [`ZEncoded`].
pub fn z_decode(mut rest: &str) -> Option<Symbol> {
    let mut text = String::new();
    while let Some(at) = rest.find(['z', 'Z']) {
        text += &rest[..at];
        let (plain, codes) = if rest[at..].starts_with('z') { LOWER } else { UPPER };
        let character;
        (character, rest) = match rest[at + 1..].strip_prefix('0').and_then(|number| number.split_once('U')) {
            Some((number, after)) => (char::from_u32(u32::from_str_radix(number, 16).ok()?)?, after),
            None => (plain.chars().nth(codes.find(rest.get(at + 1..at + 2)?)?)?, &rest[at + 2..]),
        };
        text.push(character);
    }
    Some(Symbol::new(&(text + rest)))
}

/// The constructor whose info pointer has this symbol.
pub fn constructor_of_symbol(symbol: &str) -> Option<Name> {
    let parts = symbol.strip_suffix("_con_info")?.split('_').map(z_decode).collect::<Option<Vec<_>>>()?;
    let [unit, module, name] = parts[..] else { return None };
    Some(Name::new(Module::new(unit, module), Namespace::Constructor, name))
}

/// Displays text in GHC's Z-encoding, which has only letters, digits and underscores.
pub struct ZEncoded<'a>(pub &'a str);

impl fmt::Display for ZEncoded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = |(plain, codes): (&str, &'static str), c| plain.find(c).map(|at| &codes[at..=at]);
        for (position, c) in self.0.chars().enumerate() {
            if matches!(c, 'a'..='y' | 'A'..='Y') || (c.is_ascii_digit() && position > 0) {
                f.write_char(c)?;
            } else if let Some(code) = code(LOWER, c) {
                write!(f, "z{code}")?;
            } else if let Some(code) = code(UPPER, c) {
                write!(f, "Z{code}")?;
            } else {
                write!(f, "z0{:x}U", u32::from(c))?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, part) = match *self {
            Self::Named(symbol) | Self::Extern(symbol) => return f.write_str(symbol.as_str()),
            Self::Haskell(name, part) => (name, part),
        };
        for word in [name.module().unit(), name.module().name(), name.symbol()] {
            write!(f, "{}_", ZEncoded(word.as_str()))?;
        }
        match part {
            Part::Closure => f.write_str("closure"),
            Part::Info => f.write_str("info"),
            Part::Direct => f.write_str("direct"),
            Part::ConInfo => f.write_str("con_info"),
            Part::Nullary => f.write_str("con_closure"),
            Part::InnerInfo(number) => write!(f, "{number}_info"),
            Part::InnerDirect(number) => write!(f, "{number}_direct"),
            Part::Literal(number) => write!(f, "{number}_bytes"),
            Part::ReferenceTable(number) => write!(f, "{number}_srt"),
        }
    }
}
