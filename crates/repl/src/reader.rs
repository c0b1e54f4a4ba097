//! Where inputs come from, and how lines are joined into one.

use crate::context::Text;
use crate::machine::{Done, refuse};
use crate::{Repl, say_part};
use rhc_driver::Fallible;
use std::collections::VecDeque;
use std::path::Path;

const KEYBOARD: &str = "<interactive>";

/// The lines of a script or a macro that have yet to run.
pub struct Lines {
    file: String,
    rest: VecDeque<String>,
    number: usize,
}

impl Lines {
    pub fn of_text(text: &str) -> Self {
        Self { file: KEYBOARD.into(), rest: text.lines().map(Into::into).collect(), number: 0 }
    }

    /// One input, however many lines it has.
    pub fn of_input(text: &str) -> Self {
        Self { rest: [text.into()].into(), ..Self::of_text("") }
    }

    pub fn of_file(path: &Path) -> Fallible<Self> {
        let text = rhc_syntax::decode(&rhc_driver::read_bytes(path)?);
        Ok(Self { file: path.display().to_string(), ..Self::of_text(&text) })
    }
}

impl Repl<'_> {
    /// The next line of the innermost source, or `None` at its end.
    fn next_line(&mut self, is_continued: bool) -> Done<Option<String>> {
        if let Some(lines) = self.sources.last_mut() {
            lines.number += 1;
            return Ok(lines.rest.pop_front());
        }
        self.line_number += 1;
        let prompt = self.prompt(is_continued);
        if self.editor.is_some() {
            return self.edit_line(&prompt);
        }
        if self.session.flags.verbosity > 0 {
            say_part(prompt);
        }
        let line = self.machine.read_line()?;
        Ok(line.map(|bytes| rhc_syntax::decode(bytes.strip_suffix(b"\r").unwrap_or(&bytes))))
    }

    /// The next input of the innermost source, or `None` at its end.
    pub fn next_input(&mut self) -> Done<Option<Text>> {
        let Some(mut input) = self.next_line(false)? else { return Ok(None) };
        let (file, mut line) =
            self.sources.last().map_or((KEYBOARD.into(), self.line_number), |it| (it.file.clone(), it.number));
        if input.trim() == ":{" {
            (input, line) = (String::new(), line + 1);
            loop {
                match self.next_line(true)? {
                    Some(next) if next.trim() == ":}" => break,
                    Some(next) => input += &(next + "\n"),
                    None => return refuse("the input ends before the `:}` that would close `:{`"),
                }
            }
        } else if self.settings.is_multi_line && !input.trim_start().starts_with(':') {
            while rhc_syntax::ends_in_block(&input, self.extensions())
                && let Some(next) = self.next_line(true)?.filter(|next| !next.trim().is_empty())
            {
                input += &format!("\n{next}");
            }
        }
        Ok(Some(Text::new(&file, line, &input)))
    }

    fn prompt(&self, is_continued: bool) -> String {
        let template = if is_continued { &self.settings.continuation } else { &self.settings.prompt };
        let (mut prompt, mut characters) = (self.stop_label(), template.chars());
        while let Some(character) = characters.next() {
            match (character, if character == '%' { characters.next() } else { None }) {
                (_, Some('s')) => prompt += &self.module_names(),
                (_, Some('l')) => prompt += &self.line_number.to_string(),
                (_, Some('w')) => prompt += &std::env::current_dir().unwrap_or_default().to_string_lossy(),
                (_, Some('%') | None) => prompt.push(character),
                (_, Some(other)) => prompt.extend(['%', other]),
            }
        }
        prompt
    }

    fn module_names(&self) -> String {
        let implicit = self.context.implies_prelude(self.extensions()).then(|| "Prelude".to_owned());
        let named = self.context.entries.iter().map(|entry| {
            let name = entry.import.alias.unwrap_or(entry.import.module.symbol);
            format!("{}{name}", if entry.is_opened { "*" } else { "" })
        });
        implicit.into_iter().chain(named).collect::<Vec<_>>().join(" ")
    }
}
