//! `--run` and `runrhc`: compiles a program in memory, and runs it in this process.

use crate::cache::Cache;
use crate::downsweep::downsweep;
use crate::evaluate::Evaluator;
use crate::failure::{Attempt, Failure, Fallible};
use crate::flags::{Flags, Stop};
use crate::graph::Graph;
use crate::inputs::Inputs;
use crate::libraries::Libraries;
use crate::schedule::{Progress, build};
use crate::{Bundle, c_compiler};
use rustc_hash::FxHashSet;
use std::ffi::OsString;
use std::path::Path;

/// It comes back only if the program cannot be started.
pub fn run(bundle: &Bundle, flags: &Flags) -> Fallible<()> {
    if !flags.backend.generates_code() {
        return Err(Failure::new("`--run` needs code, and `-fno-code` makes none"));
    }
    let inputs = Inputs::sort(flags)?;
    let libraries = Libraries::new(bundle)?;
    let summaries = downsweep(&inputs.haskell, flags, &libraries)?;
    // The first input may call its module anything.
    let named = summaries.iter().find(|summary| summary.key.module == flags.main());
    let main = named.or(summaries.first()).ok_or_else(|| Failure::new("there is no Haskell source to run"))?.key;
    let flags = &Flags { main_module: main.module.name(), ..flags.clone() };

    let cache = Cache::new(bundle.build_id, &libraries, flags)?;
    let home: FxHashSet<_> = summaries.iter().map(|summary| summary.key).collect();
    let imported = summaries.iter().flat_map(|summary| &summary.dependencies).filter(|key| !home.contains(key));
    let mut graph = Graph::default();
    cache.provide(&mut graph, &imported.copied().chain(Evaluator::needs(&libraries)).collect::<Vec<_>>(), flags)?;
    let evaluator = Evaluator::get(bundle, &cache, flags)?;
    // Standard output is the program's.
    let progress = if flags.verbosity > 1 { Progress::Lines(summaries.len()) } else { Progress::Silent };
    build(&mut graph, summaries, flags, bundle.build_id, progress)?;

    load_foreign(evaluator, &inputs, flags)?;
    evaluator.load(&graph, main)?;
    match evaluator.run_main(rhc_desugar::entry_point(main.module))? {}
}

/// Loads the inputs that are not Haskell, compiling them if they need it.
pub fn load_foreign(evaluator: &Evaluator, inputs: &Inputs, flags: &Flags) -> Fallible<()> {
    for &source in inputs.c.iter().chain(&inputs.intermediate) {
        let folder = tempfile::tempdir().or_cannot("make a temporary folder for", source)?;
        let object = folder.path().join(source.file_name().unwrap_or_default()).with_extension("o");
        let compile = if inputs.c.contains(&source) { c_compiler::compile_file } else { crate::emit::compile_file };
        evaluator.load_objects(&[compile(source, Some(&object), Stop::Object, flags)?])?;
    }
    evaluator.load_objects(&[&inputs.objects[..], &inputs.libraries].concat())
}

/// Turns `runrhc [FLAG]... [SCRIPT [ARGUMENT]...]` into arguments for `rhc`. Without a script, it reads standard input.
pub fn runrhc_arguments(mut given: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let (mut arguments, mut is_own) = (vec![OsString::from("--run")], true);
    let script = loop {
        let Some(argument) = given.next() else { break "/dev/stdin".into() };
        match argument.to_str() {
            Some("--") if is_own => is_own = false,
            Some("--") => break given.next().unwrap_or("/dev/stdin".into()),
            // It names a compiler to use, and there is only this one.
            Some("-f") if is_own => _ = given.next(),
            Some(flag) if flag.starts_with('-') => {
                arguments.push(flag.strip_prefix("--ghc-arg=").unwrap_or(flag).into())
            }
            _ => break argument,
        }
    };
    // So that it cannot be taken for a flag or a response file.
    let is_plain = !script.as_encoded_bytes().starts_with(b"-") && !script.as_encoded_bytes().starts_with(b"@");
    let script = if is_plain { script } else { Path::new(".").join(script).into() };
    let mut name = OsString::from("--program-name=");
    name.push(&script);
    arguments.into_iter().chain([name, script, "--".into()]).chain(given).collect()
}
