//! The results, as Markdown.

use super::measure::Cost;
use super::suites::Row;
use anyhow::{Context, Result};
use std::fmt::Write;

const START: &str = "<!-- `cargo xtask bench --write` replaces everything from here to the next comment. -->\n";
const END: &str = "<!-- End of the results. -->\n";

/// The sentence that says where and how the figures were taken.
pub fn setting(ghc_version: &str, runs: usize) -> Result<String> {
    let processors = std::fs::read_to_string("/proc/cpuinfo")?;
    let model = processors.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let (model, cores) = (model.map_or("an unnamed processor", |it| it.1), std::thread::available_parallelism()?);
    let runs = if runs == 1 { "from one run".into() } else { format!("the best of {runs} runs") };
    Ok(format!("Measured beside GHC {ghc_version} under Linux, on {cores} cores of {model}. Each figure is {runs}."))
}

fn geometric_mean(rows: &[Row], of: fn(&Cost) -> f64) -> f64 {
    (rows.iter().map(|row| row.ratio(of).ln()).sum::<f64>() / rows.len() as f64).exp()
}

fn table(headings: &str, rows: &[Row], time: fn(&Cost) -> f64, decimals: usize) -> String {
    let mut text = format!("{headings}\n|---{}|\n", "|--:".repeat(6));
    for row @ Row { name, costs: [a, b] } in rows {
        let (times, memory) = (row.ratio(time), row.ratio(|it| it.memory));
        _ = write!(text, "| {name} | {:.2} | {:.2} | {times:.decimals$} ", time(a), time(b));
        _ = writeln!(text, "| {:.0} | {:.0} | {memory:.2} |", a.memory, b.memory);
    }
    text
}

fn losses(rows: &[Row]) -> String {
    let mut slower: Vec<_> = rows.iter().map(|row| (row.ratio(|it| it.cpu), &row.name)).collect();
    slower.retain(|&(ratio, _)| ratio >= 1.05);
    slower.sort_by(|a, b| b.0.total_cmp(&a.0));
    let named: Vec<String> = slower.iter().map(|(ratio, name)| format!("{name} ({ratio:.2})")).collect();
    match named[..] {
        [] => "rhc loses by 5% or more on none.".into(),
        _ => format!("rhc loses by 5% or more on {}.", named.join(", ")),
    }
}

/// A suite with no rows is left out.
pub fn results(setting: &str, programs: &[Row], builds: &[Row], growth: &[Row]) -> String {
    let mut text = format!("{setting}\n");
    if !programs.is_empty() {
        let (time, memory) = (geometric_mean(programs, |it| it.cpu), geometric_mean(programs, |it| it.memory));
        let headings = "| Program, at `-O2` | CPU s | GHC's | Ratio | Peak MiB | GHC's | Ratio |";
        _ = write!(
            text,
            "\n### Run time\n\nIn the geometric mean, programs take {time:.2} of GHC's time and {memory:.2} of its memory.\n{}\n\n{}",
            losses(programs),
            table(headings, programs, |it| it.cpu, 2)
        );
    }
    if !builds.is_empty() {
        let headings = "| Build | Wall s | GHC's | Ratio | Peak MiB | GHC's | Ratio |";
        _ = write!(text, "\n### Compile time\n\n{}", table(headings, builds, |it| it.wall, 3));
    }
    if !growth.is_empty() {
        let headings = "| Shape, at `-O` | CPU s at 10n | At n | Growth | Peak MiB at 10n | At n | Growth |";
        _ = write!(text, "\n### Growth\n\n{}", table(headings, growth, |it| it.cpu, 1));
    }
    text
}

/// `page` with `results` in place of its old ones.
pub fn with_results(page: &str, results: &str) -> Result<String> {
    let (before, rest) = page.split_once(START).with_context(|| format!("the page lacks the line {START}"))?;
    let (_, after) = rest.split_once(END).with_context(|| format!("the page lacks the line {END}"))?;
    Ok(format!("{before}{START}{results}\n{END}{after}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(name: &str, ours: f64, theirs: f64) -> Row {
        Row { name: name.into(), costs: [ours, theirs].map(|cpu| Cost { wall: 1.0, cpu, memory: 8.0 }) }
    }

    #[test]
    fn states_the_mean_and_the_losses() {
        let text = results("Here.", &[row("slow", 2.0, 1.0), row("fast", 1.0, 8.0)], &[], &[]);
        assert!(
            text.contains("take 0.50 of GHC's time and 1.00 of its memory.\nrhc loses by 5% or more on slow (2.00).")
        );
        assert!(text.ends_with("| fast | 1.00 | 8.00 | 0.12 | 8 | 8 | 1.00 |\n"));
    }

    #[test]
    fn replaces_only_the_results_of_the_page() {
        let page = with_results(include_str!("../../../docs/performance.md"), "old\n").unwrap();
        assert_eq!(with_results(&page, "new\n").unwrap(), page.replace("\nold\n", "\nnew\n"));
        assert!(with_results("# Performance\n", "new\n").is_err());
    }
}
