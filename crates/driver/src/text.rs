//! Reads the files that people write: source, scripts, records and lists of flags.

use crate::failure::{Attempt, Failure, Fallible};
use std::io::Read;
use std::path::Path;

/// Spans are 32 bits.
const MOST_BYTES: u64 = 1 << 30;

pub fn check_size(length: u64, path: &Path) -> Fallible<()> {
    match length {
        ..=MOST_BYTES => Ok(()),
        _ => Err(Failure::new(format!("`{}` is too large: the limit is 1 GiB", path.display()))),
    }
}

/// The file as it is saved, for [`rhc_syntax::decode`].
pub fn read_bytes(path: &Path) -> Fallible<Vec<u8>> {
    let file = std::fs::File::open(path).or_cannot("read", path)?;
    let length = file.metadata().or_cannot("read", path)?.len();
    check_size(length, path)?;
    // A pipe or a device has no length.
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(MOST_BYTES + 1).read_to_end(&mut bytes).or_cannot("read", path)?;
    check_size(bytes.len() as u64, path)?;

    // Read as one line, such a file would lose all that follows its first comment.
    let lines = bytes.trim_ascii_end();
    if !lines.contains(&b'\n') && lines.contains(&b'\r') {
        let failure = Failure::new(format!("the lines of `{}` end in a carriage return alone", path.display()));
        return Err(failure.hint("save it with LF or CRLF line ends"));
    }
    Ok(bytes)
}

/// For a format with no lexer of its own to find the bytes that are not UTF-8.
pub fn read_text(path: &Path) -> Fallible<String> {
    let text = rhc_syntax::decode(&read_bytes(path)?);
    let Some((before, _)) = text.split_once('\0') else { return Ok(text) };
    let line = before.split('\n').count();
    let failure =
        Failure::new(format!("line {line} of `{}` has a byte that is NUL or is not valid UTF-8", path.display()));
    Err(failure.hint("save the file as UTF-8"))
}
