//! The `.mix` file of a module that is compiled with `-fhpc`, and the reports of `--coverage`.

use crate::failure::{Attempt, Failure, Fallible};
use crate::files;
use crate::flags::Flags;
use crate::summary::Summary;
use rhc_report::coverage::{self as report, Counts, Label, Mix, Place};
use rhc_span::Span;
use rhc_types::elaborated::{Test, Tick};
use std::path::{Path, PathBuf};

/// What the coverage files call a module.
pub fn name(summary: &Summary) -> String {
    match (summary.key.module.unit().as_str(), summary.key.module.name()) {
        ("main", module) => module.to_string(),
        (unit, module) => format!("{unit}/{module}"),
    }
}

fn mix_path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.mix"))
}

/// Gives the file's path, and its hash.
pub fn write_mix(ticks: &[(Span, Tick)], summary: &Summary) -> Fallible<(PathBuf, u32)> {
    let place = |(span, tick): &(Span, Tick)| {
        let [start, end] = [span.start, span.end].map(|at| summary.source.position(at));
        let label = match *tick {
            Tick::Expression { is_alternative } => Label::Expression { is_alternative },
            Tick::Definition(ref path) => {
                Label::Definition { is_local: path.len() > 1, path: path.iter().map(ToString::to_string).collect() }
            }
            Tick::Condition(Test::Guard, outcome) => Label::Condition(report::Test::Guard, outcome),
            Tick::Condition(Test::If, outcome) => Label::Condition(report::Test::If, outcome),
            Tick::Condition(Test::Qualifier, outcome) => Label::Condition(report::Test::Qualifier, outcome),
        };
        Place { first: (start.line, start.column), last: (end.line, end.column.saturating_sub(1).max(1)), label }
    };
    // After a `LINE` pragma, the places are in the file that it names.
    let source = summary.source.position(ticks.first().map_or(0, |(span, _)| span.start)).file.to_owned();
    let mut mix = Mix { source, hash: 0, boxes: ticks.iter().map(place).collect() };
    mix.hash = (rhc_iface::fingerprint(mix.to_string().as_bytes()) ^ summary.fingerprint) as u32;
    let path = mix_path(summary.flags.measures.mix_folder(), &name(summary));
    files::write(&path, mix.to_string().as_bytes())?;
    Ok((path, mix.hash))
}

fn read(path: &Path) -> Fallible<String> {
    Ok(rhc_syntax::decode(&std::fs::read(path).or_cannot("read", path)?))
}

fn module(Counts { name, hash, counts }: Counts, flags: &Flags) -> Fallible<report::Module> {
    let measures = &flags.module.measures;
    let path = measures.mix_folders.iter().map(|folder| mix_path(folder, &name)).find(|path| path.exists());
    let path = path.unwrap_or_else(|| mix_path(measures.mix_folder(), &name));
    let text = read(&path).map_err(|failure| failure.hint("`-hpcdir` names a folder of .mix files"))?;
    let mix = Mix::read(&text).ok_or("it is not a .mix file").or_cannot("understand", &path)?;
    if (mix.hash, mix.boxes.len()) != (hash, counts.len()) {
        let failure = Failure::new(format!("`{name}` has been changed and compiled since it was counted"));
        return Err(failure.hint("remove the .tix file, and run the program again"));
    }
    let source = flags.search_path.iter().map(|folder| folder.join(&mix.source)).find(|path| path.exists());
    let source = files::tidy(&source.unwrap_or(mix.source.into()));
    let text = read(&source).map_err(|failure| failure.hint("`-i` names the folder in which it was compiled"))?;
    let counts = mix.boxes.into_iter().zip(counts).collect();
    Ok(report::Module { name, path: source.display().to_string(), text, counts })
}

/// Writes the page and the tracefile, and gives the summary.
pub fn report(tix: &Path, flags: &Flags) -> Fallible<String> {
    let mut counts = report::read_tix(&read(tix)?).ok_or("it is not a .tix file").or_cannot("understand", tix)?;
    counts.sort_by(|a, b| a.name.cmp(&b.name));
    let modules = counts.into_iter().map(|counts| module(counts, flags)).collect::<Fallible<Vec<_>>>()?;
    let stem = flags.output.as_deref().unwrap_or(tix);
    let [page, trace] = ["html", "lcov"].map(|suffix| stem.with_added_extension(suffix));
    files::write(&page, report::html(&modules).as_bytes())?;
    files::write(&trace, report::lcov(&modules).as_bytes())?;
    let wrote = (flags.verbosity > 0).then(|| format!("Wrote {} and {}\n", page.display(), trace.display()));
    Ok(report::summary(&modules) + &wrote.unwrap_or_default())
}
