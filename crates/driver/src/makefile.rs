//! `-M`: writes the dependencies between modules into a makefile.

use crate::downsweep::downsweep;
use crate::failure::{Attempt, Fallible};
use crate::flags::Flags;
use crate::inputs::Inputs;
use crate::libraries::Libraries;
use crate::schedule::in_dependency_order;
use crate::summary::{Summary, boot_suffix};
use crate::{Bundle, files};
use rustc_hash::{FxHashMap, FxHashSet};
use std::path::Path;

/// GHC's markers, so that each compiler replaces the other's rules.
const BEGINNING: &str = "# DO NOT DELETE: Beginning of Haskell dependencies";
const END: &str = "# DO NOT DELETE: End of Haskell dependencies";

pub fn write_dependencies(bundle: &Bundle, flags: &Flags) -> Fallible<()> {
    let summaries = downsweep(&Inputs::sort(flags)?.haskell, flags, &Libraries::new(bundle)?)?;
    let (rules, path) = (rules(&in_dependency_order(summaries)?, flags), &flags.makefile.path);
    files::sources::refuse(path)?;
    let old = if path.exists() { std::fs::read(path).or_cannot("read", path)? } else { Vec::new() };
    let lines: Vec<_> = old.split_inclusive(|&byte| byte == b'\n').collect();
    let position = |marker: &str| lines.iter().position(|line| line.trim_ascii_end() == marker.as_bytes());
    let (mut text, after) = match (position(BEGINNING), position(END)) {
        (Some(beginning), Some(end)) if beginning < end => (lines[..beginning].concat(), lines[end + 1..].concat()),
        (None, None) => (old.clone(), Vec::new()),
        _ => return Err("its `DO NOT DELETE` lines are not a pair").or_cannot("update", path),
    };
    text.extend(text.last().filter(|&&last| last != b'\n').map(|_| b'\n'));
    text.extend(format!("{BEGINNING}\n{rules}{END}\n").bytes().chain(after));
    // The makefile is the user's own, so it keeps its permissions and stays where a link points.
    let path = path.canonicalize().unwrap_or(path.clone());
    let permissions = path.metadata().map(|old| old.permissions());
    files::write(&path, &text)?;
    permissions.into_iter().try_for_each(|it| std::fs::set_permissions(&path, it).or_cannot("write", &path))
}

fn rules(summaries: &[Summary], flags: &Flags) -> String {
    let homes: FxHashMap<_, _> = summaries.iter().map(|summary| (summary.key, summary)).collect();
    let (options, mut text, mut seen) = (&flags.makefile, String::new(), FxHashSet::default());
    let is_wanted = |key: rhc_iface::Dependency| !options.excluded.contains(&key.module.name());
    let ways = if options.suffixes.is_empty() { &[String::new()][..] } else { &options.suffixes };
    for (summary, way) in summaries.iter().flat_map(|summary| ways.iter().map(move |way| (summary, way))) {
        let in_way =
            |path: &Path, suffix: &str, is_boot| path.with_extension(format!("{way}{suffix}{}", boot_suffix(is_boot)));
        let interface = |key: &rhc_iface::Dependency| match homes.get(key) {
            Some(home) => Some(in_way(&home.interface_path, &flags.interfaces.suffix, key.is_boot)),
            None if options.has_packages => flags
                .module
                .packages
                .get(key.module.unit())?
                .interface(key.module.name(), flags.module.measures.is_profiled),
            None => None,
        };
        let interfaces = summary.dependencies.iter().filter(|&&key| is_wanted(key)).filter_map(interface);
        let includes = summary.includes.iter().filter(|_| options.has_includes).cloned();
        let object = escape(&in_way(&summary.object_path, &flags.objects.suffix, summary.key.is_boot));
        let needs =
            [summary.path.clone()].into_iter().chain(includes).chain(interfaces).filter(|_| is_wanted(summary.key));
        text.extend(
            needs.map(|need| format!("{object} : {}\n", escape(&need))).filter(|rule| seen.insert(rule.clone())),
        );
    }
    text
}

fn escape(path: &Path) -> String {
    let escape = |c: char| match c {
        '$' => "$$".into(),
        ' ' | '#' | ':' | '*' | '?' | '[' => format!("\\{c}"),
        _ => c.to_string(),
    };
    path.to_string_lossy().chars().map(escape).collect()
}
