//! The two files, which are Haskell values as `show` writes them.

use super::{Label, Mix, Place, Test};
use std::fmt;

const TESTS: [(Test, &str); 3] =
    [(Test::Guard, "GuardBinBox"), (Test::If, "CondBinBox"), (Test::Qualifier, "QualBinBox")];

/// What a `.tix` file has for one module.
pub struct Counts {
    /// With its package and a slash before it, if it is in one.
    pub name: String,
    pub hash: u32,
    pub counts: Vec<u64>,
}

/// A Haskell string literal, in ASCII.
pub fn quote(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        ' '..='~' => c.into(),
        _ => format!("\\{}\\&", u32::from(c)),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// Reads the words, numbers and strings of a value, and passes over its punctuation.
struct Reader<'t>(&'t str);

impl<'t> Reader<'t> {
    fn peek(&mut self) -> Option<char> {
        self.0 = self.0.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '"');
        self.0.chars().next()
    }

    fn take_while(&mut self, test: fn(char) -> bool) -> &'t str {
        let taken;
        (taken, self.0) = self.0.split_at(self.0.find(|c| !test(c)).unwrap_or(self.0.len()));
        taken
    }

    fn word(&mut self) -> &'t str {
        self.peek();
        self.take_while(char::is_alphanumeric)
    }

    fn value<T: std::str::FromStr>(&mut self) -> Option<T> {
        self.word().to_lowercase().parse().ok()
    }

    fn string(&mut self) -> Option<String> {
        self.peek();
        self.0 = self.0.strip_prefix('"')?;
        let mut text = String::new();
        loop {
            text += self.take_while(|c| c != '"' && c != '\\');
            if let Some(rest) = self.0.strip_prefix('"') {
                self.0 = rest;
                return Some(text);
            }
            self.0 = self.0.strip_prefix('\\')?;
            if let Ok(code) = self.take_while(|c| c.is_ascii_digit()).parse() {
                text.push(char::from_u32(code)?);
            } else {
                let escaped;
                (escaped, self.0) = self.0.split_at_checked(1)?;
                text += escaped.trim_start_matches('&');
            }
        }
    }

    fn place(&mut self) -> Option<Place> {
        let (first, last) = ((self.value()?, self.value()?), (self.value()?, self.value()?));
        let label = match self.word() {
            "ExpBox" => Label::Expression { is_alternative: self.value()? },
            sort @ ("TopLevelBox" | "LocalBox") => {
                Label::Definition { is_local: sort == "LocalBox", path: std::iter::from_fn(|| self.string()).collect() }
            }
            "BinBox" => {
                let sort = self.word();
                Label::Condition(TESTS.into_iter().find(|(_, name)| *name == sort)?.0, self.value()?)
            }
            _ => return None,
        };
        Some(Place { first, last, label })
    }
}

pub fn read_tix(text: &str) -> Option<Vec<Counts>> {
    let (mut reader, mut modules) = (Reader(text.trim().strip_prefix("Tix")?.strip_suffix(']')?), Vec::new());
    while reader.peek().is_some() {
        let name = (reader.word() == "TixModule").then(|| reader.string())??;
        let (hash, count) = (reader.value()?, reader.value::<usize>()?);
        modules.push(Counts { name, hash, counts: (0..count).map(|_| reader.value()).collect::<Option<_>>()? });
    }
    Some(modules)
}

impl Mix {
    pub fn read(text: &str) -> Option<Self> {
        let mut reader = Reader(text.trim().strip_prefix("Mix")?.strip_suffix(']')?);
        let source = reader.string()?;
        reader.0 = reader.0.split_once("UTC")?.1;
        let (hash, _tab_stop, mut boxes) = (reader.value()?, reader.value::<u32>()?, Vec::new());
        while reader.peek().is_some() {
            boxes.push(reader.place()?);
        }
        Some(Self { source, hash, boxes })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let boolean = |value: bool| if value { "True" } else { "False" };
        write!(f, "({}:{}-{}:{},", self.first.0, self.first.1, self.last.0, self.last.1)?;
        match &self.label {
            Label::Expression { is_alternative } => write!(f, "ExpBox {})", boolean(*is_alternative)),
            Label::Definition { is_local, path } => {
                let path: Vec<_> = path.iter().map(|name| quote(name)).collect();
                write!(f, "{} [{}])", if *is_local { "LocalBox" } else { "TopLevelBox" }, path.join(","))
            }
            Label::Condition(test, outcome) => write!(f, "BinBox {} {})", TESTS[*test as usize].1, boolean(*outcome)),
        }
    }
}

/// No tool reads the time, so it is fixed, and the file depends on the source alone.
impl fmt::Display for Mix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let boxes: Vec<_> = self.boxes.iter().map(Place::to_string).collect();
        writeln!(f, "Mix {} 1970-01-01 00:00:00 UTC {} 8 [{}]", quote(&self.source), self.hash, boxes.join(","))
    }
}
