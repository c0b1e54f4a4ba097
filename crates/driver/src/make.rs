//! `--make`: finds the modules, builds the libraries and then the program, and links.

use crate::cache::Cache;
use crate::downsweep::{downsweep, unlisted};
use crate::failure::{Failure, Fallible};
use crate::flags::{Flags, Linked, Stop};
use crate::graph::Graph;
use crate::inputs::Inputs;
use crate::libraries::Libraries;
use crate::link::{Link, entry_symbol};
use crate::objects::Symbols;
use crate::runtime::{options_object, runtime_objects};
use crate::schedule::{Progress, build};
use crate::summary::Summary;
use crate::{Bundle, c_compiler, emit, files, javascript, splice};
use rustc_hash::FxHashSet;
use std::path::{Path, PathBuf};

pub fn make(bundle: &Bundle, flags: &Flags) -> Fallible<()> {
    let mut inputs = Inputs::sort(flags)?;
    let libraries = Libraries::new(bundle)?;
    let summaries = downsweep(&inputs.haskell, flags, &libraries)?;
    let missing = unlisted(&summaries, &inputs.haskell).join(", ");
    if !missing.is_empty() {
        let message =
            format!("these modules are needed, but neither the command line nor `other-modules` names them: {missing}");
        crate::warn(flags, "missing-home-modules", &message)?;
    }
    if flags.interface_output.is_some() {
        return Err(Failure::new("`-ohi` names one interface, so it needs `-c`"));
    }
    let output = if flags.backend.writes_files() && flags.link.is_wanted { output(flags, &summaries)? } else { None };
    if output.is_some() && !flags.backend.generates_javascript() {
        // A missing runtime is better known before the libraries are built than after.
        crate::cross::runtime_archive(bundle, flags.module.target)?;
    }
    for source in inputs.intermediate.iter().filter(|_| flags.backend.writes_files()) {
        inputs.objects.push(emit::compile_file(source, None, Stop::Object, flags)?);
    }
    let compile_c = |sources: &[&Path]| {
        let sources = sources.iter().filter(|_| flags.backend.writes_files());
        sources.map(|source| c_compiler::compile_file(source, None, Stop::Object, flags)).collect::<Fallible<Vec<_>>>()
    };
    // There are no headers to wait for, and what `-S` wrote may hold `main` and need libraries.
    if summaries.is_empty() {
        inputs.objects.extend(compile_c(&std::mem::take(&mut inputs.c))?);
    }
    let symbols = Symbols::read(if output.is_some() { &inputs.objects } else { &[] }, flags)?;
    let may_have_main = !summaries.is_empty() || !inputs.libraries.is_empty();
    if output.is_some()
        && flags.link.starts_in_haskell()
        && !may_have_main
        && !symbols.defines(&entry_symbol(flags.main()))
    {
        let failure =
            Failure::new(format!("none of the inputs is the module `{}`, where a program starts", flags.main()));
        return Err(failure.hint("if `main` is written in C, add `-no-hs-main`"));
    }

    let library_flags = splice::library_flags(&summaries, flags);
    let cache = Cache::new(bundle.build_id, &libraries, &library_flags)?;
    let home: FxHashSet<_> = summaries.iter().map(|summary| summary.key).collect();
    let imported = summaries.iter().flat_map(|summary| &summary.dependencies).filter(|key| !home.contains(key));
    let mut needed: Vec<_> =
        imported.copied().chain(symbols.library_modules(&libraries, &flags.module.packages)).collect();
    // The runtime refers to what Prelude imports.
    needed.extend(libraries.find("Prelude".into(), false).filter(|_| output.is_some() && summaries.is_empty()));
    if flags.backend.generates_javascript() {
        needed.extend(libraries.find(javascript::RUNTIME_MODULE.into(), false));
    }
    let mut graph = Graph::default();
    cache.provide(&mut graph, &needed, &library_flags)?;
    splice::prepare(bundle, &cache, &mut graph, &summaries, &inputs.objects, flags)?;

    let unwanted = unwanted_files(&summaries, flags);
    let steps = summaries.len() + usize::from(output.is_some());
    let progress = if flags.verbosity > 0 { Progress::Lines(steps) } else { Progress::Silent };
    build(&mut graph, summaries, flags, bundle.build_id, progress)?;
    // These come second, as they may include the headers of foreign exports.
    let compiled = compile_c(&inputs.c)?;

    if let Some(output) = output {
        let announce = || {
            (bundle.release_memory)();
            if flags.verbosity > 0 {
                Progress::step(steps - 1, steps, &format!("Linking {}", output.display()));
            }
        };
        let mut objects = graph.objects();
        if let Some(both) = compiled.iter().find(|object| objects.contains(object)) {
            let failure = Failure::new(format!("a module and a C file were both compiled to `{}`", both.display()));
            return Err(failure.hint("rename the C file"));
        }
        objects.extend([compiled, inputs.objects, inputs.libraries].concat());
        let packages = flags.module.packages.linkables(graph.units())?;
        if flags.backend.generates_javascript() {
            announce();
            javascript::link(&output, &[objects, packages.archives].concat(), &inputs.javascript, flags)?;
        } else {
            objects.extend(options_object(&cache, flags)?);
            objects.extend(runtime_objects(bundle, &cache, flags)?);
            // `make` runs a link of objects because of the files' times, and expects them to change.
            let is_avoidable = !inputs.haskell.is_empty() && !flags.module.forces_recompilation;
            Link { output: &output, inputs: &objects, packages: &packages, is_avoidable, flags, cache: &cache }
                .run(announce)?;
        }
    }
    unwanted.iter().try_for_each(|path| files::remove(path))
}

/// What `-no-keep-o-files` and `-no-keep-hi-files` ask to be removed.
fn unwanted_files(summaries: &[Summary], flags: &Flags) -> Vec<PathBuf> {
    let objects = summaries.iter().map(|summary| &summary.object_path).filter(|_| !flags.objects.are_kept);
    let interfaces = summaries.iter().map(|summary| &summary.interface_path).filter(|_| !flags.interfaces.are_kept);
    objects.chain(interfaces).cloned().collect()
}

/// Where the program or library goes, if there is one.
fn output(flags: &Flags, summaries: &[Summary]) -> Fallible<Option<PathBuf>> {
    let main = summaries.iter().find(|summary| summary.key.module == flags.main() && !summary.key.is_boot);
    let lacks_main = main.is_none() && flags.link.starts_in_haskell() && !summaries.is_empty();
    let output = match (&flags.output, main) {
        (None, _) if lacks_main => return Ok(None),
        (Some(_), _) if lacks_main => {
            let failure =
                Failure::new(format!("`-o` names a program, but there is no module `{}` to start it", flags.main()));
            return Err(failure.hint("`-main-is` chooses another module"));
        }
        (Some(output), _) => output.clone(),
        (None, _) if flags.link.product == Linked::StaticLibrary => "liba.a".into(),
        (None, Some(main)) if flags.link.product == Linked::Program => main.path.with_extension(""),
        (None, _) => "a.out".into(),
    };
    files::sources::refuse(&output)?;
    Ok(Some(output))
}
