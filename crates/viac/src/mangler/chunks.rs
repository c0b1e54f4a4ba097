//! Reads assembly into lines, and the lines into chunks, one for each stretch of a section.

use crate::TABLE_SECTION;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Line<'a> {
    Label(&'a str),
    /// Its name, and the rest of the line.
    Directive(&'a str, &'a str),
    /// Its mnemonic, and the rest of the line.
    Instruction(&'a str, &'a str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind<'a> {
    /// Of the entry with this name.
    Code(&'a str),
    Table(&'a str),
    /// Passed on as it is.
    Data,
}

pub struct Chunk<'a> {
    pub kind: Kind<'a>,
    /// The directive that chooses the section.
    pub header: Line<'a>,
    pub lines: Vec<Line<'a>>,
}

#[rustfmt::skip]
const DIRECTIVES: [&str; 17] = [
    ".file", ".ident", ".globl", ".local", ".comm", ".set", ".type", ".size", ".align", ".p2align",
    ".quad", ".long", ".value", ".byte", ".zero", ".string", ".ascii",
];

impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Label(name) => write!(f, "{name}:"),
            Self::Directive(word, "") | Self::Instruction(word, "") => write!(f, "\t{word}"),
            Self::Directive(word, rest) | Self::Instruction(word, rest) => write!(f, "\t{word}\t{rest}"),
        }
    }
}

fn line(text: &str) -> Line<'_> {
    match text.split_once(char::is_whitespace).unwrap_or((text, "")) {
        (word, "") if word.ends_with(':') => Line::Label(&word[..word.len() - 1]),
        (word, rest) if word.starts_with('.') => Line::Directive(word, rest.trim_start()),
        (word, rest) => Line::Instruction(word, rest.trim_start()),
    }
}

fn section(name: &str) -> Option<Kind<'_>> {
    let is_data = [".data", ".rodata", ".bss", ".note.GNU-stack"].iter().any(|start| name.starts_with(start));
    let code = name.strip_prefix(".text.").map(Kind::Code);
    code.or(name.strip_prefix(TABLE_SECTION).map(Kind::Table)).or((is_data || name == ".text").then_some(Kind::Data))
}

pub fn parse(assembly: &str) -> Result<Vec<Chunk<'_>>, String> {
    let mut chunks = vec![Chunk { kind: Kind::Data, header: Line::Directive(".text", ""), lines: Vec::new() }];
    for (number, text) in (1..).zip(assembly.lines().map(str::trim)) {
        if text.is_empty() || text.starts_with('#') {
            continue;
        }
        let (line, last) = (line(text), chunks.len() - 1);
        let unexpected = || format!("line {number} of the assembly, `{text}`, is not expected");
        let name = match line {
            Line::Directive(".section", rest) => rest.split(',').next().unwrap_or_default(),
            Line::Directive(name @ (".text" | ".data" | ".bss"), "") => name,
            Line::Directive(name, _) if !DIRECTIVES.contains(&name) => return Err(unexpected()),
            // These belong to no section.
            Line::Directive(".ident" | ".local" | ".comm" | ".set", _) => {
                chunks[0].lines.push(line);
                continue;
            }
            Line::Instruction(..) if !matches!(chunks[last].kind, Kind::Code(_)) => return Err(unexpected()),
            _ => {
                chunks[last].lines.push(line);
                continue;
            }
        };
        chunks.push(Chunk { kind: section(name).ok_or_else(unexpected)?, header: line, lines: Vec::new() });
    }
    Ok(chunks)
}
