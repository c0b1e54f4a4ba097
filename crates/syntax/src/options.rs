//! The `LANGUAGE` and `OPTIONS_GHC` pragmas at the top of a file, which are read before the file is lexed.

use crate::lexer::comment_length;
use rhc_span::{Diagnostic, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileOption {
    Language(String),
    /// All the words of one `OPTIONS_GHC`.
    Flags(Vec<String>),
}

pub fn file_options(text: &str) -> Result<Vec<(Span, FileOption)>, Diagnostic> {
    let mut options = Vec::new();
    let mut rest = text.trim_start();
    loop {
        let start = text.len() - rest.len();
        let length = match comment_length(rest) {
            Some(length) => length,
            // Lines for the preprocessor or the shell.
            None if rest.starts_with('#') => rest.find('\n').unwrap_or(rest.len()),
            None => return Ok(options),
        };
        if let Some(pragma) = rest[..length].strip_prefix("{-#").and_then(|pragma| pragma.strip_suffix("#-}")) {
            let pragma = pragma.trim_start();
            let (keyword, body) = pragma.split_at(pragma.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(0));
            let span = Span::new(start as u32, (start + length) as u32);
            match keyword.to_ascii_uppercase().as_str() {
                "LANGUAGE" => languages(body, span.end - 3, &mut options)?,
                "OPTIONS_GHC" | "OPTIONS" => {
                    let unclosed = || Diagnostic::error(span, "a quotation in this pragma is not closed").code(24342);
                    options.push((span, FileOption::Flags(words(body).ok_or_else(unclosed)?)));
                }
                _ => {}
            }
        }
        rest = rest[length..].trim_start();
    }
}

/// Reads names separated by commas from `body`, which ends at the offset `end`.
fn languages(body: &str, end: u32, options: &mut Vec<(Span, FileOption)>) -> Result<(), Diagnostic> {
    let mut rest = body;
    let mut wants_name = true;
    loop {
        rest = rest.trim_start();
        let start = end - rest.len() as u32;
        let name = &rest[..rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len())];
        let span = Span::new(start, start + name.len() as u32);
        if let Some(length) = comment_length(rest) {
            rest = &rest[length..];
        } else if rest.starts_with('#') {
            rest = rest.split_once('\n').map_or("", |(_, rest)| rest);
        } else if wants_name && !name.is_empty() {
            options.push((span, FileOption::Language(name.to_owned())));
            (rest, wants_name) = (&rest[name.len()..], false);
        } else if let Some(after) = rest.strip_prefix(',').filter(|_| !wants_name) {
            (rest, wants_name) = (after, true);
        } else if rest.is_empty() && !wants_name {
            return Ok(());
        } else {
            return Err(Diagnostic::error(span, "`LANGUAGE` takes extension names separated by commas").code(68686));
        }
    }
}

/// Splits at spaces outside double quotes.
fn words(text: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut is_quoted) = (Vec::new(), None::<String>, false);
    let mut characters = text.chars();
    while let Some(c) = characters.next() {
        match c {
            '"' => is_quoted = !is_quoted,
            '\\' if is_quoted => word.get_or_insert_default().push(characters.next()?),
            _ if c.is_whitespace() && !is_quoted => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    (!is_quoted).then_some(words)
}
