//! Decides whether a module must be compiled again, and why. It goes by the contents of files, never by their times.

use crate::flags::Flags;
use crate::graph::{Graph, Record};
use crate::summary::{Summary, describe};
use crate::visible::Visible;
use crate::{files, stubs, usage};
use rhc_iface::{Dependency, Header, Inputs, fingerprint};

/// Why a module is compiled again, as its progress line says it.
pub type Reason = String;

/// `is_root` is whether only the entry point of the module is kept.
pub fn inputs(summary: &Summary, run: &Flags, is_root: bool) -> Inputs {
    let Summary { key, path, flags, source, .. } = summary;
    let main = (key.module.name() == run.main_module).then_some((run.main_function, is_root));
    // The path is in the messages of failed matches.
    let settings = (main, flags.backend, flags.target.name, flags.influence(), path, &run.kept.texts, run.kept.dynamic);
    // A line marker may name a header by a path that is particular to this machine.
    let is_marker = |line: &&str| line.strip_prefix("# ").is_some_and(|rest| rest.starts_with(char::is_numeric));
    let lines = source.text().split_inclusive('\n').filter(|line| !is_marker(line));
    Inputs {
        source: summary.fingerprint,
        preprocessed: fingerprint(lines.collect::<String>().as_bytes()),
        flags: fingerprint(format!("{settings:?}").as_bytes()),
        optimisation: fingerprint(flags.optimisation().as_bytes()),
    }
}

/// The first change to the module's own files and flags. This needs nothing of its imports.
pub fn own_change(old: &Header, new: Inputs, summary: &Summary) -> Option<Reason> {
    let unless_equal = |old: u128, new: u128, reason: &str| (old != new).then(|| reason.to_owned());
    let changed_file = || old.files.iter().find(|(path, expected)| files::fingerprint(path) != *expected);
    let changed_stubs = || old.stubs.as_ref().filter(|stubs| !stubs::are_current(stubs, summary));
    unless_equal(old.inputs.source, new.source, "Source file changed")
        .or_else(|| changed_file().map(|(path, _)| format!("{} changed", path.display())))
        .or_else(|| unless_equal(old.inputs.optimisation, new.optimisation, "Optimisation flags changed"))
        .or_else(|| unless_equal(old.inputs.flags, new.flags, "Flags changed"))
        .or_else(|| unless_equal(old.inputs.preprocessed, new.preprocessed, "Preprocessed source changed"))
        .or_else(|| changed_dependency(&old.dependencies, &summary.dependencies))
        .or_else(|| changed_object(old, summary))
        .or_else(|| changed_stubs().map(|_| "C headers or flags changed".into()))
}

fn changed_dependency(old: &[Dependency], new: &[Dependency]) -> Option<Reason> {
    let only_in = |these: &[Dependency], those: &[Dependency]| these.iter().copied().find(|key| !those.contains(key));
    (old != new).then(|| match (only_in(new, old), only_in(old, new)) {
        (Some(added), Some(removed)) if added.module.name() == removed.module.name() => {
            format!("{} package changed", describe(added))
        }
        (Some(added), _) => format!("{} added", describe(added)),
        (_, Some(removed)) => format!("{} removed", describe(removed)),
        (None, None) => "Imports changed".into(),
    })
}

fn changed_object(old: &Header, summary: &Summary) -> Option<Reason> {
    let (_, expected) = old.object?;
    match std::fs::read(&summary.object_path) {
        Ok(object) => (fingerprint(&object) != expected).then(|| "Object file changed".into()),
        Err(_) => Some("Missing object file".into()),
    }
}

/// The first change to what the module uses of its imports, which must have their code.
/// See Note [Recompile when an answer changes].
pub fn imported_change(old: &Record, graph: &Graph, key: Dependency) -> Option<Reason> {
    if old.header.imports == graph.imports_fingerprint(key) {
        return None;
    }
    let visible = Visible::new(graph, key);
    let mut usages = usage::decode(&old.usages).into_iter();
    usages.find(|(question, answer)| visible.answer(question) != *answer).map(|(question, _)| question.change())
}
