//! Choosing the sites to stop at.

use super::Site;
use crate::machine::{Done, refuse};
use crate::{Repl, say};
use rhc_driver::Loaded;
use rhc_span::Span;
use std::cmp::Reverse;
use std::rc::Rc;

pub(super) struct Breakpoint {
    number: usize,
    pub site: Site,
    pub is_enabled: bool,
}

/// What `:break` or `:list` is given.
pub(super) enum Place {
    Line(Rc<Loaded>, u32, Option<u32>),
    /// The sites of a definition that no other of its sites encloses.
    Definition(Vec<Site>),
}

fn sites(module: &Rc<Loaded>) -> impl Iterator<Item = Site> {
    (0..module.flags.len()).map(|index| Site { module: module.clone(), index })
}

/// The site that a line, or a line and column, means.
fn site_at(module: &Rc<Loaded>, line: u32, column: Option<u32>) -> Option<Site> {
    let rank = |site: &Site| {
        let Span { start, end } = site.details().span;
        let [first, last] = [start, end].map(|offset| module.source.position(offset)).map(|it| (it.line, it.column));
        let (leftmost, innermost) = ((start as i64, -(end as i64)), (-(start as i64), end as i64));
        match column {
            _ if !(first.0..=last.0).contains(&line) => None,
            Some(column) if (first..last).contains(&(line, column)) => Some((0, innermost)),
            Some(column) if first >= (line, column) => Some((1, leftmost)),
            None if first.0 == line => Some((usize::from(last.0 > line), leftmost)),
            _ => Some((2, innermost)),
        }
    };
    sites(module).filter_map(|site| Some((rank(&site)?, site))).min_by_key(|(rank, _)| *rank).map(|(_, site)| site)
}

impl Repl<'_> {
    fn interpreted(&self, name: Option<&str>) -> Done<Rc<Loaded>> {
        let opened = self.context.entries.iter().rfind(|entry| entry.is_opened).map(|entry| entry.import.module.symbol);
        let Some(name) = name.map(Into::into).or(opened) else { return refuse("no interpreted module is in scope") };
        let loaded = self.session.loaded(name).filter(|loaded| loaded.top_level.is_some());
        loaded.cloned().map_or(refuse(format!("the module `{name}` is not interpreted")), Ok)
    }

    pub(super) fn place(&mut self, argument: &str) -> Done<Place> {
        let words: Vec<_> = argument.split_whitespace().collect();
        let module = words.first().copied().filter(|word| word.parse::<u32>().is_err());
        let numbers: Option<Vec<u32>> = words.iter().skip(module.iter().len()).map(|word| word.parse().ok()).collect();
        match (module, numbers.as_deref()) {
            (_, Some(&[line])) => Ok(Place::Line(self.interpreted(module)?, line, None)),
            (_, Some(&[line, column])) => Ok(Place::Line(self.interpreted(module)?, line, Some(column))),
            (Some(name), Some([])) => self.definition(name).map(Place::Definition),
            _ => refuse("a place is `NAME`, or `[MODULE] LINE [COLUMN]`"),
        }
    }

    /// `f`, `M.f`, or `f.g` for a `g` that is local to `f`.
    fn definition(&mut self, word: &str) -> Done<Vec<Site>> {
        let is_dotted = word.ends_with(|it: char| it.is_alphanumeric() || "_'".contains(it));
        let parts: Vec<_> = if is_dotted { word.split('.').collect() } else { vec![word.trim_matches(['(', ')'])] };
        let (qualifier, path) =
            parts.split_at(parts.iter().take_while(|it| it.starts_with(char::is_uppercase)).count());
        let Some(outermost) = path.first() else { return refuse(format!("`{word}` is not a variable")) };
        let module = match qualifier.join(".") {
            name if self.session.loaded(name.as_str().into()).is_some() => name,
            _ => self.variable(&[qualifier, &[outermost]].concat().join("."))?.module().to_string(),
        };
        let module = self.interpreted(Some(&module))?;
        let mut own: Vec<_> = sites(&module).filter(|site| site.path(".") == path.join(".")).collect();
        own.sort_by_key(|site| (site.details().span.start, Reverse(site.details().span.end)));
        own.dedup_by(|inner, outer| inner.details().span.end <= outer.details().span.end);
        if own.is_empty() { refuse(format!("`{word}` has no place to stop at")) } else { Ok(own) }
    }

    pub fn set_breakpoints(&mut self, argument: &str) -> Done {
        let sites = match self.place(argument)? {
            Place::Definition(sites) => sites,
            Place::Line(module, line, column) => match site_at(&module, line, column) {
                Some(site) => vec![site],
                None => return refuse(format!("line {line} has no place to stop at")),
            },
        };
        let debugger = &mut self.debugger;
        for site in sites {
            let is_there = |it: &&Breakpoint| Rc::ptr_eq(&it.site.module, &site.module) && it.site.index == site.index;
            if let Some(old) = debugger.breakpoints.iter().find(is_there) {
                say(format!("Breakpoint {} was already set at {}", old.number, site.place()));
                continue;
            }
            say(format!("Breakpoint {} activated at {}", debugger.breakpoints_made, site.place()));
            debugger.breakpoints.push(Breakpoint { number: debugger.breakpoints_made, site, is_enabled: true });
            debugger.breakpoints_made += 1;
        }
        Ok(())
    }

    /// Turns breakpoints on or off, or with `None` deletes them.
    pub fn change_breakpoints(&mut self, argument: &str, is_enabled: Option<bool>) -> Done {
        let (breakpoints, words) = (&mut self.debugger.breakpoints, argument.split_whitespace());
        let means = |word: &str, breakpoint: &Breakpoint| word == "*" || word.parse() == Ok(breakpoint.number);
        if argument.is_empty() {
            return refuse("name breakpoints by their numbers, or all of them by `*`");
        }
        if let Some(word) = words.clone().find(|&word| word != "*" && !breakpoints.iter().any(|it| means(word, it))) {
            return refuse(format!("there is no breakpoint `{word}`"));
        }
        breakpoints.retain_mut(|breakpoint| {
            let is_named = words.clone().any(|word| means(word, breakpoint));
            breakpoint.is_enabled = is_enabled.filter(|_| is_named).unwrap_or(breakpoint.is_enabled);
            !is_named || is_enabled.is_some()
        });
        Ok(())
    }

    pub fn show_breakpoints(&self) {
        if self.debugger.breakpoints.is_empty() {
            say("No active breakpoints.");
        }
        for Breakpoint { number, site, is_enabled } in &self.debugger.breakpoints {
            let state = if *is_enabled { "enabled" } else { "disabled" };
            say(format!("[{number}] {} {} {state}", site.module.module, site.place()));
        }
    }
}
