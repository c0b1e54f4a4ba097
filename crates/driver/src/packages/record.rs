//! The text of a `.conf` file: fields of the form `name: value`, where an indented line continues the value.

pub use rhc_report::coverage::quote;
use std::fmt;

#[derive(Clone, Debug, Default)]
pub struct Record(Vec<(String, String)>);

impl Record {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut fields: Vec<(String, String)> = Vec::new();
        for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
            match (fields.last_mut().filter(|_| line.starts_with([' ', '\t'])), line.split_once(':')) {
                (Some((_, value)), _) => value.extend(["\n    ", line.trim()]),
                _ if line.starts_with("--") => {}
                (None, Some((name, value))) if is_name(name.trim()) => {
                    fields.push((name.trim().to_lowercase(), value.trim().into()));
                }
                (None, _) => return Err(format!("line {} is not of the form `field: value`", index + 1)),
            }
        }
        Ok(Self(fields))
    }

    /// Empty if the field is absent.
    pub fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(field, _)| field == name).map_or("", |(_, value)| value.trim())
    }

    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        match self.0.iter_mut().find(|(field, _)| field == name) {
            Some((_, old)) => *old = value.into(),
            None => self.0.push((name.into(), value.into())),
        }
    }

    /// The elements of a list. Spaces or commas part them, and one that holds either is written as a Haskell string.
    pub fn words(&self, name: &str) -> Vec<String> {
        let is_separator = |c: char| c.is_whitespace() || c == ',';
        let (mut rest, mut words) = (self.get(name).trim_start_matches(is_separator), Vec::new());
        while !rest.is_empty() {
            // A linker option such as `-Wl,-z,now` keeps its commas.
            let ends_word = |c: char| c.is_whitespace() || c == ',' && !name.ends_with("-options");
            let (word, after) = match rest.strip_prefix('"') {
                Some(quoted) => unquote(quoted),
                None => {
                    let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
                    (word.to_owned(), after)
                }
            };
            words.push(word);
            rest = after.trim_start_matches(is_separator);
        }
        words
    }
}

fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
}

/// Reads up to the closing quote, and gives what follows it too.
fn unquote(mut text: &str) -> (String, &str) {
    let mut string = String::new();
    while let Some((plain, rest)) = text.find(['"', '\\']).map(|index| text.split_at(index)) {
        string += plain;
        let Some(escape) = rest.strip_prefix('\\') else { return (string, &rest[1..]) };
        let digits = escape.find(|c: char| !c.is_ascii_digit()).unwrap_or(escape.len());
        let mut characters = escape.chars();
        string.extend(match characters.next() {
            Some('0'..='9') => escape[..digits].parse().ok().and_then(char::from_u32),
            Some('n') => Some('\n'),
            Some('t') => Some('\t'),
            Some('&') => None,
            other => other,
        });
        text = if digits > 0 { &escape[digits..] } else { characters.as_str() };
    }
    (string + text, "")
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = |value: &str| if value.starts_with('\n') { "" } else { " " };
        self.0.iter().try_for_each(|(name, value)| writeln!(f, "{name}:{}{value}", gap(value)))
    }
}

#[cfg(test)]
mod tests {
    use super::{Record, quote};

    #[test]
    fn any_path_survives_quoting() {
        let path = "/dépôt 1/é1,\"a\\b\"\n";
        let record = Record::parse(&format!("Dirs:\r\n    {},\r\n\r\n\t/plain\r\n", quote(path))).unwrap();
        assert_eq!(Record::parse(&record.to_string()).unwrap().words("dirs"), [path, "/plain"]);
    }

    #[test]
    fn a_field_needs_a_name() {
        for text in ["id: a\n: b", "id: a\n\u{b}--x: b", "id: a\nsome prose: b"] {
            assert_eq!(Record::parse(text).unwrap_err(), "line 2 is not of the form `field: value`");
        }
    }

    #[test]
    fn options_keep_their_commas() {
        let record = Record::parse("ld-options: -Wl,-z,now \"-u x\"\ndepends: a,b").unwrap();
        assert_eq!(record.words("ld-options"), ["-Wl,-z,now", "-u x"]);
        assert_eq!(record.words("depends"), ["a", "b"]);
    }
}
