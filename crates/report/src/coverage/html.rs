//! One page with the summary, and each module's source with its gaps coloured.

use super::{Label, Module, Position, table};
use quick_xml::escape::escape;
use std::fmt::Write;

const HEAD: &str = "<!DOCTYPE html>
<html lang='en'><meta charset='utf-8'><title>Coverage</title>
<style>
body { font-family: sans-serif; margin: 2em }
td, th { padding: .2em .8em; text-align: right; border-bottom: 1px solid #ddd }
td:first-child, th:first-child { text-align: left }
.line { color: #777; user-select: none }
.never { background: #ffe066 }
.true { background: #b2e6c5; text-decoration: underline }
.false { background: #ffc2bd; text-decoration: underline dotted }
</style>
<h1>Coverage</h1>
<p><span class='never'>Never evaluated</span> <span class='true'>Always true</span> <span class='false'>Always false</span></p>
";

pub fn html(modules: &[Module]) -> String {
    let mut page = format!("{HEAD}<table>\n");
    for (index, row) in table(modules).iter().enumerate() {
        let cell = |(column, text): (usize, &String)| match escape(text) {
            text if index == 0 || index > modules.len() => format!("<th>{text}</th>"),
            text if column == 0 => format!("<td><a href='#m{index}'>{text}</a></td>"),
            text => format!("<td>{text}</td>"),
        };
        _ = writeln!(page, "<tr>{}</tr>", row.iter().enumerate().map(cell).collect::<String>());
    }
    page += "</table>\n";
    for (module, index) in modules.iter().zip(1..) {
        _ = writeln!(page, "<h2 id='m{index}'>{}</h2>\n<pre>{}</pre>", escape(&module.name), listing(module));
    }
    page + "</html>\n"
}

/// The stretches to colour, in order, and each before those inside it.
fn gaps(module: &Module) -> Vec<(Position, Position, &'static str)> {
    let unused =
        module.counts.iter().filter(|(place, count)| *count == 0 && !matches!(place.label, Label::Condition(..)));
    let one_sided = module.conditions().filter_map(|(place, outcomes)| match outcomes {
        [yes, 0] if yes > 0 => Some((place, "true")),
        [0, no] if no > 0 => Some((place, "false")),
        _ => None,
    });
    let all = unused.map(|(place, _)| (place, "never")).chain(one_sided);
    let mut gaps: Vec<_> = all.map(|(place, class)| (place.first, place.last, class)).collect();
    gaps.sort_by_key(|&(first, last, _)| (first, std::cmp::Reverse(last)));
    gaps
}

fn listing(module: &Module) -> String {
    let (mut text, mut waiting, mut open) = (String::new(), gaps(module).into_iter().peekable(), Vec::new());
    for (line, number) in module.text.lines().zip(1..) {
        let (mut column, mut runs) = (1, Vec::<(Option<&str>, String)>::new());
        for c in line.chars() {
            open.extend(std::iter::from_fn(|| waiting.next_if(|gap| gap.0 <= (number, column))));
            while open.pop_if(|gap| gap.1 < (number, column)).is_some() {}
            let (class, width) = (open.last().map(|gap| gap.2), if c == '\t' { 8 - (column - 1) % 8 } else { 1 });
            let shown = std::iter::repeat_n(if c == '\t' { ' ' } else { c }, width as usize);
            match runs.last_mut() {
                Some((last, run)) if *last == class => run.extend(shown),
                _ => runs.push((class, shown.collect())),
            }
            column += width;
        }
        _ = write!(text, "<span class='line'>{number:>5}  </span>");
        for (class, run) in runs {
            text += &class
                .map_or(escape(&run).into_owned(), |class| format!("<span class='{class}'>{}</span>", escape(&run)));
        }
        text.push('\n');
    }
    text
}
