//! Writing out values that a match misses.

use super::Coverage;
use super::facts::{Facts, Form, Subject};
use crate::prelude::*;

/// The most examples that a warning shows.
const MOST_EXAMPLES: usize = 4;

/// A pattern, and whether it needs parentheses as an argument.
type Text = (String, bool);

fn as_argument((text, is_compound): &Text) -> String {
    if *is_compound { format!("({text})") } else { text.clone() }
}

fn applied(name: Name, fields: &[Text]) -> Text {
    let (symbol, arguments) = (name.symbol(), fields.iter().map(as_argument));
    match fields {
        [] => (symbol.to_string(), false),
        _ if builtin::tuple_arity(name).is_some() => {
            (format!("({})", fields.iter().map(|(text, _)| &**text).collect::<Vec<_>>().join(", ")), false)
        }
        [head, (tail, _)] if name == wired::cons() && tail == "[]" => (format!("[{}]", head.0), false),
        [head, (tail, _)] if name == wired::cons() && tail.starts_with('[') && tail.ends_with(']') => {
            (format!("[{}, {}", head.0, &tail[1..]), false)
        }
        [head, (tail, _)] if name == wired::cons() => (format!("{} : {tail}", as_argument(head)), true),
        [only] if name.module() == wired::list().module() && symbol.as_str().ends_with('#') => only.clone(),
        [left, right] if rhc_types::is_operator(symbol) => {
            (format!("{} {symbol} {}", as_argument(left), as_argument(right)), true)
        }
        _ => ([symbol.to_string()].into_iter().chain(arguments).collect::<Vec<_>>().join(" "), true),
    }
}

/// The first few ways to take one text from each list.
fn combinations(lists: Vec<Vec<Text>>) -> Vec<Vec<Text>> {
    lists.into_iter().fold(vec![vec![]], |rows, choices| {
        let extend =
            |row: Vec<Text>| choices.iter().map(move |choice| [&row[..], std::slice::from_ref(choice)].concat());
        rows.into_iter().flat_map(extend).take(MOST_EXAMPLES + 1).collect()
    })
}

impl Coverage<'_, '_> {
    /// One line for each of some values that fit the facts.
    pub(super) fn examples(&mut self, columns: &[Subject], missing: &[Facts]) -> Vec<String> {
        let mut lines = vec![];
        for facts in missing {
            for row in combinations(columns.iter().map(|&column| self.texts(facts, column)).collect()) {
                let text = if let [only] = &row[..] {
                    only.0.clone()
                } else {
                    row.iter().map(as_argument).collect::<Vec<_>>().join(" ")
                };
                let line = match row.iter().all(|(text, _)| text == "_") {
                    true => "its guards, literals or synonyms may all fail".into(),
                    false => format!("nothing matches `{text}`"),
                };
                lines.extend((!lines.contains(&line)).then_some(line));
            }
        }
        if lines.len() > MOST_EXAMPLES {
            lines.splice(MOST_EXAMPLES.., ["and there are more".into()]);
        }
        lines
    }

    fn texts(&mut self, facts: &Facts, subject: Subject) -> Vec<Text> {
        let (knowledge, anything) =
            (facts.known.get(&subject).cloned().unwrap_or_default(), || ("_".to_owned(), false));
        let form = knowledge.is.first().or(self.subjects.evident(subject)).cloned();
        let (form, name, count) = match form {
            Some(Form::Literal(text)) => return vec![(text.to_string(), text.starts_with('-'))],
            Some(form @ Form::Con(name)) => (form, name, self.checker.env.layout(name).fields.len()),
            Some(form @ Form::Synonym(name)) => {
                (form, name, self.checker.env.pattern_synonym(name).map_or(0, |one| one.fields.len()))
            }
            None if knowledge.is_evaluated
                && let Some(all) = self.constructors(facts, subject) =>
            {
                let left = all.iter().filter(|con| {
                    !knowledge.is_not.contains(&Form::Con(con.name)) && self.is_possible(facts, subject, con, 0)
                });
                return left
                    .take(MOST_EXAMPLES + 1)
                    .map(|con| applied(con.name, &vec![anything(); con.fields.len()]))
                    .collect();
            }
            _ => return vec![anything()],
        };
        let field = |position| {
            let field = self.field(subject, &form, position);
            with_stack(|| self.texts(facts, field))
        };
        combinations((0..count as u32).map(field).collect()).iter().map(|fields| applied(name, fields)).collect()
    }
}
