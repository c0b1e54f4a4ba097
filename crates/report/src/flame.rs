//! A flame graph of a time profile.

use inferno::flamegraph::{self, Options};
use serde::Deserialize;
use std::collections::HashMap;

/// Each stack, as the names from its bottom with semicolons between, and its own weight.
type Stacks = Vec<(String, u64)>;

#[derive(Deserialize)]
struct Profile {
    program: String,
    cost_centres: Vec<Centre>,
    profile: Tree,
}

#[derive(Deserialize)]
struct Centre {
    id: u64,
    label: String,
    module: String,
}

#[derive(Deserialize)]
struct Tree {
    id: u64,
    ticks: u64,
    children: Vec<Tree>,
}

fn frame(module: &str, label: &str) -> String {
    if module == "MAIN" { label.into() } else { format!("{module}.{label}").replace(';', ",") }
}

fn from_json(text: &str) -> Result<(String, Stacks), String> {
    let refuse = |error: serde_json::Error| match error.to_string().starts_with("recursion limit") {
        true => "its stacks are too deep to be read as JSON; the profile of `+RTS -P` has no such limit".into(),
        false => format!("it is not a time profile: {error}"),
    };
    let Profile { program, cost_centres, profile } = serde_json::from_str(text).map_err(refuse)?;
    let names: HashMap<_, _> = cost_centres.iter().map(|it| (it.id, frame(&it.module, &it.label))).collect();
    let (mut stacks, mut waiting) = (Vec::new(), vec![(String::new(), profile)]);
    while let Some((below, tree)) = waiting.pop() {
        let stack = below + names.get(&tree.id).ok_or(format!("it does not list the cost centre {}", tree.id))?;
        waiting.extend(tree.children.into_iter().map(|child| (format!("{stack};"), child)));
        stacks.push((stack, tree.ticks));
    }
    Ok((program, stacks))
}

/// Without `-P` a line has only its share of the ticks, in tenths of a per cent.
fn from_text(text: &str) -> Result<(String, Stacks), String> {
    let program = text.lines().nth(2).and_then(|line| line.split_whitespace().next()).unwrap_or_default();
    let mut lines =
        text.lines().zip(1..).skip_while(|(line, _)| !(line.starts_with("COST CENTRE") && line.contains("entries")));
    let is_detailed = lines.next().ok_or("it is neither a time profile nor a heap profile")?.0.contains("ticks");
    let (mut path, mut stacks) = (Vec::new(), Vec::new());
    for (line, number) in lines.filter(|(line, _)| !line.trim().is_empty()) {
        let words: Vec<_> = line.split_whitespace().collect();
        let weight = words.iter().rev().nth(if is_detailed { 1 } else { 3 }).filter(|_| words.len() >= 9);
        let weight = weight.and_then(|word| word.replace('.', "").parse().ok());
        path.truncate(line.len() - line.trim_start().len());
        let weight = weight.ok_or(format!("line {number} is not that of a cost centre"))?;
        path.push(frame(words[1], words[0]));
        stacks.push((path.join(";"), weight));
    }
    Ok((program.into(), stacks))
}

pub fn draw(text: &str) -> Result<String, String> {
    let is_json = text.trim_start().starts_with('{');
    let (program, mut stacks) = if is_json { from_json(text)? } else { from_text(text)? };
    stacks.retain(|&(_, weight)| weight > 0);
    if stacks.is_empty() {
        return Err("the program ended before any time was sampled".into());
    }
    let lines: Vec<_> = stacks.iter().map(|(stack, weight)| format!("{stack} {weight}")).collect();
    let (mut options, mut svg) = (Options::default(), Vec::new());
    (options.title, options.name_type) = (format!("Where {program} spends its time"), "Cost centre:".into());
    options.count_name = if is_json || text.contains(" ticks  ") { "ticks" } else { "thousandths" }.into();
    (options.deterministic, options.image_width) = (true, Some(900));
    flamegraph::from_lines(&mut options, lines.iter().map(String::as_str), &mut svg)
        .map_err(|error| error.to_string())?;
    String::from_utf8(svg).map_err(|error| error.to_string())
}
