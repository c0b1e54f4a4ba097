//! `:list`.

use super::breakpoints::Place;
use crate::machine::{Done, refuse};
use crate::{Repl, say};
use rhc_span::Span;
use rhc_syntax::Source;
use std::io::IsTerminal;

/// Bold, on a terminal.
pub(super) fn emphasised(text: &str) -> String {
    if std::io::stdout().is_terminal() { format!("\x1b[1m{text}\x1b[0m") } else { text.into() }
}

/// Shows lines `first` to `last` and one more on each side. `marked` is bold, or else has a row of carets.
fn show(source: &Source, first: u32, last: u32, marked: Span) {
    let (mut start, width) = (0, (last + 1).to_string().len());
    for line in source.text().split_inclusive('\n') {
        let (number, text) = (source.position(start).line, line.trim_end_matches('\n'));
        let [from, to] = [marked.start, marked.end].map(|it| (it.saturating_sub(start) as usize).min(text.len()));
        start += line.len() as u32;
        if (first.saturating_sub(1)..=last + 1).contains(&number) {
            say(format!("{number:<width$}  {}{}{}", &text[..from], emphasised(&text[from..to]), &text[to..]));
            if from < to && !std::io::stdout().is_terminal() {
                let blank: String = text[..from].chars().map(|it| if it == '\t' { it } else { ' ' }).collect();
                say(format!("{:width$}  {blank}{}", "", "^".repeat(text[from..to].chars().count())));
            }
        }
    }
}

impl Repl<'_> {
    pub fn list(&mut self, argument: &str) -> Done {
        let sites = if argument.is_empty() {
            let stop = self.current_stop()?;
            let Some(site) = stop.visits[stop.depth].clone() else {
                return refuse("an exception has no source; after `:trace`, `:back` goes to where it came from");
            };
            vec![site]
        } else {
            match self.place(argument)? {
                Place::Definition(sites) => sites,
                Place::Line(module, line, _) => {
                    show(&module.source, line, line, Span::default());
                    return Ok(());
                }
            }
        };
        let (source, first, last) =
            (&sites[0].module.source, sites[0].details().span, sites[sites.len() - 1].details().span);
        let marked = if argument.is_empty() { first } else { Span::default() };
        show(source, source.position(first.start).line, source.position(last.end).line, marked);
        Ok(())
    }
}
