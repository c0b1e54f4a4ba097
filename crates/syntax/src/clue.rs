//! Guesses, from the text at an error, which extension its author meant to use.
//!
//! Without BinaryLiterals, `0b101` is well-formed: it applies `0` to `b101`. So a later pass finds the mistake, and
//! only the text shows the cause.

use crate::Extension::{self, *};
use crate::{Extensions, Source};
use rhc_span::Span;

pub fn extension_clue(source: &Source, error: Span, extensions: Extensions) -> Option<Extension> {
    let (text, line) = (source.text(), source.lines_around(Span::new(error.start, error.start)));
    let (before, after) = text.get(line.range())?.split_at_checked((error.start - line.start) as usize)?;
    let (line, marked) = (&text[line.range()], text.get(error.range())?);
    let word_before = before.rsplit(|c: char| !c.is_alphanumeric() && c != '.').next().unwrap_or_default();
    let directive = line.strip_prefix('#').and_then(|rest| rest.split_whitespace().next());
    let is_synonym = line.strip_prefix("pattern ").is_some_and(|rest| rest.starts_with(char::is_uppercase));
    let clues = [
        (BinaryLiterals, word_before == "0" && marked.starts_with(['b', 'B'])),
        (HexFloatLiterals, word_before.to_ascii_lowercase().starts_with("0x") && marked.starts_with(['p', 'P'])),
        (CPP, matches!(directive, Some("define" | "undef" | "include" | "if" | "ifdef" | "ifndef" | "else" | "endif"))),
        (LinearTypes, marked == "%" && after[1..].starts_with(char::is_alphanumeric) && after.contains("->")),
        (PatternSynonyms, is_synonym),
        (QuasiQuotes, before.match_indices('[').any(|(at, _)| opens_quasi_quotation(&line[at + 1..]))),
        (
            UnboxedSums,
            marked == "#"
                && before.ends_with('(')
                && after.split("#)").next().is_some_and(|inside| inside.contains(" | ")),
        ),
        (StaticPointers, marked == "static"),
        (UnicodeSyntax, marked.split_whitespace().any(|word| matches!(word, "∷" | "⇒" | "→" | "←" | "∀"))),
    ];
    clues.into_iter().find_map(|(extension, fits)| (fits && !extensions.has(extension)).then_some(extension))
}

/// Whether `[` and then `rest` is `[quoter|text|]`, and not one of Template Haskell's own quotations.
fn opens_quasi_quotation(rest: &str) -> bool {
    rest.split_once('|').is_some_and(|(quoter, body)| {
        !matches!(quoter, "" | "d" | "e" | "p" | "t")
            && quoter.chars().all(char::is_alphanumeric)
            && body.contains("|]")
    })
}
