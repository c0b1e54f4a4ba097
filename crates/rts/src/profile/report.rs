//! The time profile, as GHC's text or as its JSON.

use super::stacks::{Centre, Stack, tables};
use super::{Format, Run, date};
use crate::statistics::grouped;
use std::collections::BTreeMap;
use std::ops::AddAssign;
use std::sync::atomic::Ordering::Relaxed;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Costs {
    ticks: usize,
    bytes: usize,
    entries: usize,
}

impl AddAssign for Costs {
    fn add_assign(&mut self, other: Self) {
        *self = Self {
            ticks: self.ticks + other.ticks,
            bytes: self.bytes + other.bytes,
            entries: self.entries + other.entries,
        };
    }
}

struct Row {
    stack: &'static Stack,
    depth: usize,
    own: Costs,
    inherited: Costs,
}

/// The stacks on which anything happened, each before those above it. The first is the root.
unsafe fn rows(tick: usize) -> Vec<Row> {
    let stacks: Vec<&Stack> = tables().stacks.iter().map(|&address| Stack::at(address)).collect();
    // Rounding the running total loses no time among many small stacks.
    let mut time = tick / 2;
    let costs = |stack: &&Stack| {
        time = time % tick + stack.time.load(Relaxed);
        Costs { ticks: time / tick, bytes: stack.counters.allocated, entries: stack.counters.entries }
    };
    let own: Vec<Costs> = stacks.iter().map(costs).collect();
    let (mut inherited, mut children) = (own.clone(), vec![Vec::new(); stacks.len()]);
    for index in (1..stacks.len()).rev() {
        let (parent, total) = (Stack::at(stacks[index].parent).number - 1, inherited[index]);
        inherited[parent] += total;
        children[parent].extend((total != Costs::default()).then_some(index));
    }
    let (mut rows, mut waiting) = (Vec::new(), vec![(0, 0)]);
    while let Some((index, depth)) = waiting.pop() {
        rows.push(Row { stack: stacks[index], depth, own: own[index], inherited: inherited[index] });
        children[index].sort_by_key(|&child| inherited[child]);
        waiting.extend(children[index].iter().map(|&child| (child, depth + 1)));
    }
    rows
}

/// # Safety
/// No Haskell code is running.
pub(super) unsafe fn write(format: Format, run: &Run, tick: i64) -> String {
    let (rows, microseconds) = (rows(tick as usize), tick as usize / 1000);
    let hundredths = rows[0].inherited.ticks * microseconds / 10_000;
    let seconds = format!("{}.{:02}", hundredths / 100, hundredths % 100);
    match format {
        Format::Json => json(&rows, run, &seconds, microseconds),
        _ => text(&rows, run, &seconds, microseconds, format == Format::Detailed),
    }
}

/// The first three columns are names, and the rest numbers.
fn table(headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> (String, Vec<usize>) {
    let mut lines = vec![headings.iter().map(|&heading| heading.to_owned()).collect(), Vec::new()];
    lines.extend(rows);
    let width =
        |column: usize| lines.iter().filter_map(|line: &Vec<String>| Some(line.get(column)?.chars().count())).max();
    let widths: Vec<usize> = (0..headings.len()).filter_map(width).collect();
    let cell = |(column, text): (usize, &String)| {
        let gap = " ".repeat(widths[column] - text.chars().count());
        if column < 3 { format!("{text}{gap}") } else { format!(" {gap}{text}") }
    };
    let line = |line: &Vec<String>| line.iter().enumerate().map(cell).collect::<Vec<_>>().join(" ") + "\n";
    (lines.iter().map(line).collect(), widths)
}

fn text(rows: &[Row], run: &Run, seconds: &str, microseconds: usize, is_detailed: bool) -> String {
    let total = rows[0].inherited;
    let tenths =
        |part: usize, whole: usize| ((part as u128 * 1000 + whole as u128 / 2) / whole.max(1) as u128) as usize;
    let shares = |costs: Costs| [tenths(costs.ticks, total.ticks), tenths(costs.bytes, total.bytes)];
    let percentages = |costs: Costs| shares(costs).map(|share| format!("{}.{}", share / 10, share % 10));
    let details =
        |costs: Costs| [costs.ticks, costs.bytes].map(|it| it.to_string()).into_iter().filter(|_| is_detailed);
    let names = |depth, it: &Centre| [" ".repeat(depth) + &it.label, it.module.clone(), it.place.clone()].into_iter();
    let headings = |middle: &[&'static str]| {
        [&["COST CENTRE", "MODULE", "SRC"][..], middle, if is_detailed { &["ticks", "bytes"] } else { &[] }].concat()
    };

    let mut by_centre = BTreeMap::<usize, (Costs, &Centre)>::new();
    for Row { stack, own, .. } in rows {
        by_centre.entry(stack.centre().number).or_insert((Costs::default(), stack.centre())).0 += *own;
    }
    let mut costly: Vec<_> =
        by_centre.into_values().filter(|(it, _)| shares(*it).iter().any(|&share| share >= 10)).collect();
    costly.sort_by_key(|&(costs, _)| std::cmp::Reverse(costs));
    let line = |(costs, centre)| names(0, centre).chain(percentages(costs)).chain(details(costs)).collect();
    let (summary, _) = table(&headings(&["%time", "%alloc"]), costly.into_iter().map(line));

    let line = |&Row { stack, depth, own, inherited }: &Row| {
        let counts = [stack.number, own.entries].map(|it| it.to_string());
        let numbers = counts.into_iter().chain(percentages(own)).chain(percentages(inherited)).chain(details(own));
        names(depth, stack.centre()).chain(numbers).collect()
    };
    let (tree, widths) =
        table(&headings(&["no.", "entries", "%time", "%alloc", "%time", "%alloc"]), rows.iter().map(line));
    format!(
        "\t{} Time and Allocation Profiling Report  (Final)\n\n\t   {}\n\n\
         \ttotal time  = {seconds:>11} secs   ({} ticks @ {microseconds} us, 1 processor)\n\
         \ttotal alloc = {:>11} bytes  (excludes profiling overheads)\n\n\
         {summary}\n\n{}individual      inherited\n{tree}",
        date(),
        run.command(),
        total.ticks,
        grouped(total.bytes),
        " ".repeat(widths[..5].iter().sum::<usize>() + 11),
    )
}

fn quoted(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        ..' ' => format!("\\u{:04x}", u32::from(c)),
        _ => c.into(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

fn json(rows: &[Row], run: &Run, seconds: &str, microseconds: usize) -> String {
    let list = |words: &[String]| words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(", ");
    let centres: BTreeMap<_, _> = rows.iter().map(|row| (row.stack.centre().number, row.stack.centre())).collect();
    let centre = |Centre { number, label, module, place, is_caf, .. }: &Centre| {
        let [label, module, place] = [label, module, place].map(|text| quoted(text));
        format!(r#"{{"id": {number}, "label": {label}, "module": {module}, "src_loc": {place}, "is_caf": {is_caf}}}"#)
    };
    let mut tree = String::new();
    for (index, Row { stack, depth, own: Costs { ticks, bytes, entries }, .. }) in rows.iter().enumerate() {
        let id = stack.centre().number;
        tree += &format!(r#"{{"id": {id}, "entries": {entries}, "alloc": {bytes}, "ticks": {ticks}, "children": ["#);
        let next = rows.get(index + 1).map(|row| row.depth);
        tree += &"]}".repeat(depth + 1 - next.unwrap_or(0));
        tree += if next.is_some_and(|next| next <= *depth) { ",\n" } else { "\n" };
    }
    format!(
        "{{\n\"program\": {},\n\"arguments\": [{}],\n\"rts_arguments\": [{}],\n\"end_time\": {},\n\
         \"initial_capabilities\": 1,\n\"total_time\": {seconds},\n\"total_ticks\": {},\n\"tick_interval\": {microseconds},\n\
         \"total_alloc\": {},\n\"cost_centres\": [\n{}],\n\"profile\": {tree}}}\n",
        quoted(&run.arguments[0]),
        list(&run.arguments),
        list(&run.runtime_arguments),
        quoted(&date()),
        rows[0].inherited.ticks,
        rows[0].inherited.bytes,
        centres.into_values().map(centre).collect::<Vec<_>>().join(",\n"),
    )
}
