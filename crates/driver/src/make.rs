//! `--make`: finds the modules, builds the libraries and then the program, and links.

use crate::Bundle;
use crate::cache::Cache;
use crate::downsweep::downsweep;
use crate::failure::{Failure, Fallible};
use crate::flags::Flags;
use crate::graph::Graph;
use crate::libraries::Libraries;
use crate::link::link;
use crate::runtime::runtime_objects;
use crate::schedule::{Progress, build};
use crate::summary::Summary;
use rhc_span::Module;
use rustc_hash::FxHashSet;
use std::path::PathBuf;

pub fn make(bundle: &Bundle, flags: &Flags) -> Fallible<()> {
    let is_for_linker = |input: &&str| [".o", ".a", ".so"].iter().any(|suffix| input.ends_with(suffix));
    let (foreign, targets): (Vec<_>, Vec<_>) = flags.inputs.iter().map(String::as_str).partition(is_for_linker);
    if targets.is_empty() {
        return Err(Failure::new("there is no Haskell source to compile").hint("try `rhc Main.hs`, or `rhc --help`"));
    }
    let libraries = Libraries::new(bundle)?;
    let summaries = downsweep(&targets, flags, &libraries)?;
    let main = Module::new(flags.unit, flags.main_module);
    let emitter = flags.backend.emitter().filter(|_| flags.links);
    let executable = if emitter.is_some() { executable(flags, main, &summaries)? } else { None };

    let cache = Cache::new(bundle.build_id, &libraries, flags)?;
    let home: FxHashSet<_> = summaries.iter().map(|summary| summary.key).collect();
    let imported = summaries.iter().flat_map(|summary| &summary.dependencies).filter(|key| !home.contains(key));
    let mut graph = Graph::default();
    cache.provide(&mut graph, &imported.copied().collect::<Vec<_>>(), flags)?;

    let steps = summaries.len() + usize::from(executable.is_some());
    let progress = if flags.verbosity > 0 { Progress::Lines(steps) } else { Progress::Silent };
    build(&mut graph, summaries, flags, bundle.build_id, progress)?;

    if let Some((executable, emitter)) = executable.zip(emitter) {
        if flags.verbosity > 0 {
            Progress::step(steps - 1, steps, &format!("Linking {}", executable.display()));
        }
        let mut inputs = graph.objects();
        inputs.extend(foreign.into_iter().map(PathBuf::from));
        inputs.extend(runtime_objects(bundle, &cache, emitter)?);
        link(&executable, &inputs, main, flags, &cache)?;
    }
    Ok(())
}

/// Where the program goes, if there is one.
fn executable(flags: &Flags, main: Module, summaries: &[Summary]) -> Fallible<Option<PathBuf>> {
    let source = summaries.iter().find(|summary| summary.key.module == main && !summary.key.is_boot);
    let output = match (source, &flags.output) {
        (None, None) => return Ok(None),
        (None, Some(_)) => {
            let failure = Failure::new(format!("`-o` names a program, but there is no module `{main}` to start it"));
            return Err(failure.hint("`-main-is` chooses another module"));
        }
        (Some(source), None) => source.path.with_extension(""),
        (Some(_), Some(output)) => output.clone(),
    };
    let sources = summaries.iter().map(|summary| summary.path.clone()).chain(flags.inputs.iter().map(PathBuf::from));
    let mut existing = sources.filter(|path| path.extension().is_some()).filter_map(|path| path.canonicalize().ok());
    if output.canonicalize().is_ok_and(|output| existing.any(|source| source == output)) {
        return Err(Failure::new(format!("the program would overwrite its own source `{}`", output.display())));
    }
    Ok(Some(output))
}
