//! Code for splices to run, when the program's own cannot run inside the compiler.

// Note [The host graph]
// Profiled code, or code for another ABI or machine, is of no use to the evaluator. So the modules that splices may
// call are compiled a second time, to bytecode against the ordinary libraries, into a graph of their own. A splice is
// checked against the program's graph, and compiled and run against this one: both have the same names and types.

use crate::Bundle;
use crate::backend::Backend;
use crate::cache::Cache;
use crate::downsweep::downsweep;
use crate::evaluate::Evaluator;
use crate::failure::Fallible;
use crate::flags::{Flags, Mode};
use crate::graph::{Graph, Node};
use crate::libraries::Libraries;
use crate::packages::Packages;
use crate::schedule::{Progress, build};
use crate::summary::Summary;
use crate::target::Target;
use rustc_hash::FxHashSet;
use std::path::PathBuf;

/// Whether the evaluator can load the code that these flags make.
pub fn can_run(flags: &Flags) -> bool {
    flags.way() == Flags::default().way()
}

fn host_flags(bundle: &Bundle, program: &Flags) -> Fallible<Flags> {
    let (mode, backend, kept) = (Some(Mode::Make), Backend::BYTECODE, Default::default());
    let mut flags = Flags { mode, backend, kept, verbosity: 0, ..program.clone() };
    (flags.module.target, flags.module.measures) = (Target::HOST, Default::default());
    flags.module.packages = Packages::load(bundle, &flags)?.into();
    Ok(flags)
}

/// Builds all that the modules in `splicing` import, and starts the evaluator. See Note [The host graph].
pub fn graph(
    bundle: &Bundle,
    libraries: &Libraries,
    splicing: &[&Summary],
    objects: &[PathBuf],
    program: &Flags,
) -> Fallible<Graph> {
    let flags = &host_flags(bundle, program)?;
    let paths: Vec<_> = splicing.iter().map(|summary| summary.path.to_string_lossy()).collect();
    // With `-c`, the other inputs are not part of this module's program.
    let named = program.inputs.iter().filter(|it| !program.is_one_shot() && it.ends_with("hs")).map(String::as_str);
    let mut targets: Vec<&str> = paths.iter().map(|path| &**path).chain(named).collect();
    let mut seen = FxHashSet::default();
    targets.retain(|target| seen.insert(crate::files::tidy(target.as_ref())));
    let summaries = downsweep(&targets, flags, libraries)?;

    let (home, run) =
        (summaries.iter().map(|it| it.key).collect::<FxHashSet<_>>(), crate::splice::modules_run(&summaries));
    let splices = |summary: &Summary| rhc_typecheck::runs_splices(summary.extensions);
    let (mut wanted, callers): (Vec<_>, Vec<_>) =
        summaries.into_iter().filter(|it| run.contains(&it.key) || splices(it)).partition(|it| run.contains(&it.key));
    let imported = wanted.iter().chain(&callers).flat_map(|summary| &summary.dependencies).copied();
    let needed: Vec<_> = imported.filter(|key| !home.contains(key)).chain(Evaluator::needs(libraries)).collect();
    let (cache, mut graph) = (Cache::new(bundle.build_id, libraries, flags)?, Graph::default());
    cache.provide(&mut graph, &needed, flags)?;
    Evaluator::get(bundle, &cache, flags)?.load_objects(if program.module.target.is_host() { objects } else { &[] })?;

    // The program's own build says all that there is to say of these.
    for summary in &mut wanted {
        summary.flags.dumps.clear();
        _ = summary.flags.warnings.apply("no-everything");
    }
    build(&mut graph, wanted, flags, bundle.build_id, Progress::Silent)?;
    for Summary { key, mut dependencies, .. } in callers {
        dependencies.retain(|&import| graph.contains(import));
        graph.insert(key, Node::pending(dependencies));
    }
    Ok(graph)
}
