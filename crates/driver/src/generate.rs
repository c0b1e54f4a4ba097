//! The second half of compiling a module: from the elaborated tree to an object file or bytecode.

use crate::backend::Backend;
use crate::emit::Emitter;
use crate::failure::{Failure, Fallible};
use crate::flags::{Dump, Intermediate, Lint};
use crate::log::Log;
use crate::summary::Summary;
use crate::visible::Visible;
use rhc_bytecode::Unit;
use rhc_codegen::Lines;
use rhc_core::{Arena, Program, print_program};
use rhc_iface::{Part, PartWriter, Section};
use rhc_optimise::Level;
use rhc_span::Name;
use rhc_stg::CostCentres;
use rhc_types::elaborated;
use rustc_hash::FxHashSet;
use std::path::PathBuf;
use std::sync::Arc;

pub enum Product {
    Object(Vec<u8>),
    Bytecode(Arc<Unit>),
}

/// Gives the code part of the interface, and the code. The imports must have their code.
pub fn generate(
    program: elaborated::Program,
    exported: &FxHashSet<Name>,
    summary: &Summary,
    visible: &Visible,
    backend: Backend,
    log: &mut Log,
) -> Fallible<(Part, Product)> {
    log.begin("Desugar");
    let optimises = summary.flags.level > Level::O0;
    let arena = Arena::default();
    let is_exported = &|name| backend.wants_whole_top_level() || exported.contains(&name);
    let options = rhc_desugar::Options { source: &summary.source, is_exported, imports: optimises.then_some(visible) };
    let mut core = rhc_desugar::desugar(&arena, &program, options);
    rhc_desugar::hoist_static_forms(&mut core, &program.static_forms, &summary.source)
        .map_err(|it| summary.failure(&it))?;
    let definitions = rhc_desugar::definitions(&program);
    let definition = |name: &str| definitions.get(&name.into());
    let elaborated::Program { stubs, .. } = { program };
    if backend.writes_files() {
        let (measures, source) = (&summary.flags.measures, &summary.source);
        let centre = |name: &str| definition(name).map(|it| (it.label.to_string(), source.describe(it.span)));
        let centres =
            CostCentres { names_cafs: measures.names_cafs, is_late: measures.has_late_centres, definition: &centre };
        let (interface, stg) = to_stg(core, measures.is_profiled.then_some(centres), visible, log)?;
        let line = |name: &str| {
            let place = source.position(definition(name)?.span.start);
            Some(rhc_cmm::Line { file: place.file.into(), number: place.line })
        };
        let lines = measures.has_lines.then_some::<&Lines>(&line);
        let object = match backend.generates_javascript() {
            true => crate::javascript::object(&stg, &stubs, log).map_err(refusal(log))?,
            false => to_object(&stg, backend, lines, &summary.kept, log)?,
        };
        return Ok((interface, Product::Object(object)));
    }
    let (interface, mut unit) = to_bytecode(core, visible, log)?;
    if !stubs.is_empty() {
        unit.objects.push(crate::stubs::compile(&stubs, summary)?);
    }
    Ok((interface, Product::Bytecode(unit.into())))
}

/// From Core as the desugarer makes it.
pub fn to_bytecode(core: Program, visible: &Visible, log: &mut Log) -> Fallible<(Part, Unit)> {
    let (interface, stg) = to_stg(core, None, visible, log)?;
    let refuse = refusal(log);
    log.begin("Bytecode");
    let (bytecode, stubs) = rhc_bytecode::generate(&stg).map_err(&refuse)?;
    log.dump(Dump::Bytecode, || &bytecode);
    lint(log, Lint::Bytecode, "code generation", || rhc_bytecode::lint(&bytecode))?;
    log.begin("Assemble");
    let mut objects = vec![rhc_bytecode::assemble(&bytecode).map_err(refuse)?];
    if !stubs.bindings.is_empty() {
        objects.push(to_object(&stubs, Backend::NATIVE, None, &[], log)?);
    }
    Ok((interface, Unit { module: stg.module, objects }))
}

fn to_stg<'a>(
    mut core: Program<'a>,
    centres: Option<CostCentres>,
    visible: &Visible,
    log: &mut Log,
) -> Fallible<(Part, rhc_stg::Program<'a>)> {
    let (optimises, mut interface) = (log.flags.level > Level::O0, PartWriter::default());
    log.dump(Dump::Desugared, || print_program(&core));
    lint(log, Lint::Core, "Desugar", || rhc_core::lint(&core))?;
    optimise(&mut core, visible, &mut interface, log)?;

    log.begin("Prep");
    let mut stg = rhc_stg::prep(&core, &|name| visible.code_entry(Section::Facts, name));
    log.dump(Dump::Prep, || &stg);
    log.begin("STG");
    centres.into_iter().for_each(|centres| rhc_stg::add_cost_centres(&mut stg, centres));
    let mut plan = rhc_stg::plan(optimises);
    plan.retain(|&pass| pass != rhc_stg::StgToDo::LiftLambdas || log.flags.optimisations.lifts_lambdas);
    rhc_stg::run(&mut stg, &plan);
    interface.add_all(Section::Facts, &stg.facts());
    log.dump(Dump::Stg, || &stg);
    lint(log, Lint::Stg, "the STG passes", || rhc_stg::lint(&stg))?;
    Ok((interface.finish(), stg))
}

fn refusal(log: &Log) -> impl Fn(String) -> Failure + use<> {
    let subject = log.subject.clone();
    move |reason| Failure::new(format!("cannot generate code for {subject}: {reason}"))
}

/// Also writes the texts that are `kept`.
fn to_object(
    stg: &rhc_stg::Program,
    backend: Backend,
    lines: Option<&Lines>,
    kept: &[(Intermediate, PathBuf)],
    log: &mut Log,
) -> Fallible<Vec<u8>> {
    log.begin("Cmm");
    let options = rhc_codegen::Options { yields: log.flags.yields, is_profiled: log.flags.measures.is_profiled, lines };
    let cmm = rhc_codegen::generate(stg, options).map_err(refusal(log))?;
    Emitter { backend, kept, log }.cmm(cmm, true)
}

fn optimise(core: &mut Program, visible: &Visible, interface: &mut PartWriter, log: &mut Log) -> Fallible<()> {
    let mut verdict = Ok(());
    let plan = log.flags.plan();
    let mut upcoming = plan.steps().iter();
    upcoming.next().into_iter().for_each(|first| log.begin(first));
    let fired = rhc_optimise::optimise(core, &plan, visible, &mut |pass, core| {
        let shows = |dump: &&Dump| **dump == Dump::EachPass || matches!(dump, Dump::After(it) if it.is_same_pass(pass));
        if let Some(&dump) = log.flags.dumps.iter().find(shows) {
            log.dump(dump, || format!("-- After {pass}\n\n{}", print_program(core)));
        }
        if verdict.is_ok() {
            verdict = lint(log, Lint::Core, pass, || rhc_core::lint(core));
        }
        upcoming.next().into_iter().for_each(|next| log.begin(next));
    });
    verdict?;
    log.dump(Dump::RuleFirings, || fired.iter().map(|rule| format!("Rule fired: {rule}\n")).collect::<String>());
    log.begin("Tidy");
    let tidied = rhc_optimise::tidy(core, visible, log.flags.level > Level::O0);
    interface.add_all(Section::Values, &tidied.values);
    interface.add_all(Section::Rules, &tidied.rules);
    log.dump(Dump::Simplified, || print_program(core));
    log.dump(Dump::Rules, || rhc_core::print_rules(core));
    lint(log, Lint::Core, "Tidy", || rhc_core::lint(core))
}

pub fn lint(
    log: &mut Log,
    lint: Lint,
    after: impl std::fmt::Display,
    check: impl FnOnce() -> Result<(), String>,
) -> Fallible<()> {
    if log.flags.lints.contains(&lint) {
        log.begin("Lint");
        check().map_err(|fault| {
            Failure::crash(&format!("checking the {lint:?} of {} after {after}", log.subject), fault)
        })?;
    }
    Ok(())
}
