//! Object files: a line for each definition, so that the linker can take only those that it needs.

use crate::text::names;
use std::fmt::Write;

const HEADER: &str = "// An object for rhc's JavaScript linker\n";

/// Definitions run in this order, so that none needs one that has not run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Runtime,
    Literal,
    Closure,
}

pub struct Definition<'t> {
    pub name: &'t str,
    pub stage: Stage,
    pub code: &'t str,
    /// Fills in references to other closures, once they all exist.
    pub patch: &'t str,
}

pub struct Writer(pub String);

impl Writer {
    pub fn new() -> Self {
        Self(HEADER.into())
    }

    pub fn add(&mut self, Definition { name, stage, code, patch }: Definition) {
        _ = writeln!(
            self.0,
            "{name}\t{}\t{code}\t{patch}",
            if stage == Stage::Literal { "literal" } else { "closure" }
        );
    }
}

pub fn read(bytes: &[u8]) -> Result<Vec<Definition<'_>>, String> {
    let text = str::from_utf8(bytes).ok().and_then(|text| text.strip_prefix(HEADER));
    let lines = text.ok_or("it was not compiled with `--target=javascript`")?.lines();
    let parsed = lines.map(|line| {
        let mut parts = line.split('\t');
        let (name, stage) = (parts.next()?, if parts.next()? == "literal" { Stage::Literal } else { Stage::Closure });
        Some(Definition { name, stage, code: parts.next()?, patch: parts.next()? })
    });
    parsed.collect::<Option<_>>().ok_or_else(|| "it is damaged".into())
}

/// The Haskell symbols that an object defines, and those that it mentions, as native objects spell them.
pub fn symbols(bytes: &[u8]) -> Result<(Vec<String>, Vec<String>), String> {
    let definitions = read(bytes)?;
    let plain = |name: &str| name.strip_prefix('$').map(str::to_owned);
    let mentioned = definitions.iter().flat_map(|it| names(it.code).chain(names(it.patch)));
    Ok((
        definitions.iter().filter_map(|it| plain(it.name)).collect(),
        mentioned.filter_map(|(_, name)| plain(name)).collect(),
    ))
}
