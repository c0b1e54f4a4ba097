//! From a file's bytes to the text that the lexer reads, and from offsets in that text back to lines and columns.

use rhc_span::{Diagnostic, Span};

const TAB_STOP: u32 = 8;

/// Within a longer line, columns are noted at this interval, so that finding one takes no longer than in a short line.
const COLUMN_STRIDE: usize = 512;

/// How much of a long line is shown on each side of a span.
const CONTEXT_BYTES: usize = 200;

/// Drops a byte-order mark and the `\r` of each `\r\n`. Bytes that are not UTF-8 become NULs,
/// which are harmless in comments and lexical errors elsewhere.
pub fn decode(bytes: &[u8]) -> String {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|_| '\0'));
    }
    if text.contains('\r') { text.replace("\r\n", "\n") } else { text }
}

/// Blanks the prose of a literate file, keeping every line and column. A diagnostic's span is in the original text.
pub fn unlit(text: &str) -> Result<String, Diagnostic> {
    #[derive(Clone, Copy, PartialEq)]
    enum Line {
        Blank,
        Prose,
        Bird,
    }
    let mut code = String::with_capacity(text.len());
    let (mut previous, mut open_block, mut offset) = (Line::Blank, None, 0);
    for line in text.split_inclusive('\n') {
        let span = Span::new(offset, offset + line.trim_end().len() as u32);
        offset += line.len() as u32;
        let mut current = Line::Blank;
        if open_block.is_some() && !line.starts_with("\\end{code}") {
            code.push_str(line);
        } else if let Some(rest) = line.strip_prefix('>') {
            current = Line::Bird;
            code.extend([" ", rest]);
        } else if line.starts_with('#') && !line.starts_with("#!") {
            code.push_str(line);
        } else {
            match line.trim() {
                "\\begin{code}" => open_block = Some(span),
                "" => {}
                _ if open_block.take().is_some() || line.starts_with("#!") => {}
                "\\end{code}" => return Err(Diagnostic::error(span, "`\\end{code}` has no `\\begin{code}`")),
                _ => current = Line::Prose,
            }
            code.push('\n');
        }
        if matches!((previous, current), (Line::Bird, Line::Prose) | (Line::Prose, Line::Bird)) {
            return Err(Diagnostic::error(span, "a line of code is next to a line of prose")
                .hint("put a blank line between them, or start both with `>`"));
        }
        previous = current;
    }
    open_block.map_or(Ok(code), |span| Err(Diagnostic::error(span, "`\\begin{code}` has no `\\end{code}`")))
}

/// The column after `bytes`, when they start at `column`. Columns count characters from one.
pub(crate) fn advance_column(column: u32, bytes: &[u8]) -> u32 {
    bytes.iter().fold(column, |column, byte| match byte {
        b'\n' => 1,
        b'\t' => (column - 1) / TAB_STOP * TAB_STOP + TAB_STOP + 1,
        0x80..0xc0 => column,
        _ => column + 1,
    })
}

/// A place as the user knows it, after `LINE` pragmas and the preprocessor's line marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<'a> {
    pub file: &'a str,
    pub line: u32,
    pub column: u32,
}

#[derive(Clone)]
struct LineMark {
    /// The index of the first line of the text that it applies to.
    from: u32,
    line: u32,
    file: String,
}

/// A module's text, which spans refer to.
#[derive(Clone)]
pub struct Source {
    text: String,
    line_starts: Vec<u32>,
    /// Offsets within long lines, with their columns.
    columns: Vec<(u32, u32)>,
    marks: Vec<LineMark>,
}

impl Source {
    pub fn new(file: &str, text: String) -> Self {
        let mut marks = vec![LineMark { from: 0, line: 1, file: file.to_owned() }];
        let (mut line_starts, mut columns, mut offset) = (Vec::new(), Vec::new(), 0);
        for line in text.split('\n') {
            line_starts.push(offset);
            let mut known = (offset, 1);
            for stride in line.as_bytes().as_chunks::<COLUMN_STRIDE>().0 {
                known = (known.0 + COLUMN_STRIDE as u32, advance_column(known.1, stride));
                columns.push(known);
            }
            offset += line.len() as u32 + 1;
            if let Some((line, file)) = line_mark(line) {
                marks.push(LineMark { from: line_starts.len() as u32, line, file });
            }
        }
        Self { text, line_starts, columns, marks }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The files that the text came from, with repeats.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.marks.iter().map(|mark| mark.file.as_str())
    }

    fn line_index(&self, offset: u32) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) - 1
    }

    pub fn position(&self, offset: u32) -> Position<'_> {
        let offset = offset.min(self.text.len() as u32);
        let index = self.line_index(offset);
        let mark = &self.marks[self.marks.partition_point(|mark| mark.from <= index as u32) - 1];
        let noted = self.columns[..self.columns.partition_point(|&(at, _)| at <= offset)].last().copied();
        let (from, column) = noted.unwrap_or_default().max((self.line_starts[index], 1));
        let column = advance_column(column, &self.text.as_bytes()[from as usize..offset as usize]);
        Position { file: &mark.file, line: mark.line.saturating_add(index as u32 - mark.from), column }
    }

    /// The lines that `span` touches, without the far ends of very long ones.
    pub fn lines_around(&self, span: Span) -> Span {
        let end = self.line_starts.get(self.line_index(span.end) + 1).map_or(self.text.len() as u32, |next| next - 1);
        let near_start = self.text.floor_char_boundary((span.start as usize).saturating_sub(CONTEXT_BYTES));
        let near_end = self.text.ceil_char_boundary(span.end as usize + CONTEXT_BYTES);
        Span::new(self.line_starts[self.line_index(span.start)].max(near_start as u32), end.min(near_end as u32))
    }

    /// `File.hs:3:1-20` or `File.hs:(3,1)-(4,9)`, as in the messages of failed matches.
    pub fn describe(&self, span: Span) -> String {
        let (Position { file, line, column }, end) = (self.position(span.start), self.position(span.end));
        let last = end.column.saturating_sub(1);
        if end.line != line {
            format!("{file}:({line},{column})-({},{last})", end.line)
        } else if last > column {
            format!("{file}:{line}:{column}-{last}")
        } else {
            format!("{file}:{line}:{column}")
        }
    }
}

/// Reads `# 12 "File.hs"`, `#line 12 "File.hs"` or `{-# LINE 12 "File.hs" #-}`.
pub(crate) fn line_mark(line: &str) -> Option<(u32, String)> {
    let rest = match line.strip_prefix('#') {
        Some(rest) => rest.strip_prefix("line").unwrap_or(rest),
        None => line.trim_start().strip_prefix("{-#")?.trim_start().strip_prefix("LINE")?,
    };
    let (number, rest) = rest.split_once('"')?;
    let mut characters = rest[..rest.rfind('"')?].chars();
    let file =
        std::iter::from_fn(|| characters.next().and_then(|c| if c == '\\' { characters.next() } else { Some(c) }));
    Some((number.trim().parse().ok()?, file.collect()))
}
