//! The first half of compiling a module: parse, rename and type-check.

use crate::failure::{Failure, Fallible};
use crate::flags::{Dump, Flags};
use crate::graph::Graph;
use crate::log::Log;
use crate::splice::Splices;
use crate::summary::Summary;
use crate::usage::Question;
use crate::visible::Visible;
use rhc_iface::{Dependency, Part, PartWriter, Section};
use rhc_rename::{Exports, Renamer, TopLevel};
use rhc_span::{Diagnostic, Name, builtin};
use rhc_types::elaborated::{Expr, ExprId, Literal, Program};
use rhc_types::{Breakpoint, Declaration, Interface, ValueSort};
use std::sync::Arc;
use std::sync::atomic::AtomicU8;

pub struct Checked {
    pub types: Part,
    pub program: Program,
    pub exported: Vec<Name>,
    /// What the prompt may see of it.
    pub top_level: Option<Arc<TopLevel>>,
    pub breakpoint_flags: &'static [AtomicU8],
    /// The compiled files that its splices added.
    pub foreign_objects: Vec<Vec<u8>>,
    pub static_pointers: Vec<Name>,
}

pub fn check(summary: &Summary, flags: &Flags, graph: &Graph, visible: &Visible, log: &mut Log) -> Fallible<Checked> {
    let renamer = parse(summary, flags, visible, log)?;
    let options = checker_options(summary, flags.has_breakpoints() && summary.typed.is_none());
    let splices = Splices::new(summary, flags, graph, visible);
    let (renamed, mut outcome) = if rhc_typecheck::runs_splices(summary.extensions) {
        log.begin("Typecheck");
        let (renamed, outcome) = rhc_typecheck::check_with_splices(renamer, options, visible, &splices);
        splices.show_dumps(log);
        match renamed {
            Some(renamed) => (renamed, outcome),
            None => return accept(summary, None, &outcome.diagnostics, log),
        }
    } else {
        let (renamed, diagnostics) = renamer.rename();
        let renamed = accept(summary, renamed, &diagnostics, log)?;
        log.dump(Dump::Renamed, || rhc_syntax::print_group(&renamed.group));
        log.begin("Typecheck");
        let outcome = rhc_typecheck::check_module(&renamed, options, visible);
        (renamed, outcome)
    };
    outcome.diagnostics.iter_mut().for_each(|diagnostic| renamed.explain(diagnostic));
    if outcome.checked.is_some() {
        outcome.diagnostics.extend(renamed.unused_names());
        outcome.diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    }
    let rhc_typecheck::Checked { mut program, interface, breakpoints } =
        accept(summary, outcome.checked, &outcome.diagnostics, log)?;
    log.dump(Dump::Types, || rhc_typecheck::dump(&interface, visible));

    let boot = Dependency { is_boot: true, ..summary.key };
    if !summary.key.is_boot && summary.dependencies.contains(&boot) {
        visible.note(Question::Boot(boot));
        let types = graph[boot].types();
        let mut declared = Interface {
            declarations: types.part.all(Section::Declarations),
            instances: types.part.all(Section::Instances),
        };
        let exports = types.exports();
        declared.declarations.retain(|(name, _)| exports.names().any(|exported| exported == *name));
        let mut errors = rhc_typecheck::check_boot(&declared, &interface);
        let unexported = exports.names().filter(|&name| renamed.exports.names().all(|exported| exported != name));
        errors.extend(unexported.map(|name| {
            Diagnostic::error(
                Default::default(),
                format!("the hs-boot file exports `{}`, but the module does not", name.symbol()),
            )
        }));
        summary.report(&errors)?;
    }

    log.begin("Encode types");
    let mut writer = types_part(&renamed.exports, &interface);
    let breakpoint_flags =
        breakpoints.map_or(&[][..], |(place, sites)| add_breakpoints(&mut program, place, sites, &mut writer));
    let top_level =
        (flags.is_interactive() && flags.backend.wants_whole_top_level()).then(|| renamed.top_level().into());
    // A splice in another module can name any field, through `reify`.
    let is_field =
        |it: &Declaration| matches!(it, Declaration::Value(value) if matches!(value.sort, ValueSort::Field { .. }));
    let fields = interface.declarations.iter().filter(|(_, it)| is_field(it)).map(|&(name, _)| name);
    let (types, exported) = (writer.finish(), renamed.exports.names().chain(fields).collect());
    let foreign_objects = splices.compile_foreign_files()?;
    let static_pointers = crate::initialiser::static_pointers(&program, summary)?;
    Ok(Checked { types, program, exported, top_level, breakpoint_flags, foreign_objects, static_pointers })
}

fn parse<'s>(summary: &Summary, flags: &Flags, visible: &Visible, log: &mut Log) -> Fallible<Renamer<'s>> {
    log.begin("Parse");
    let (mut parsed, errors) = match &summary.typed {
        Some(typed) => (typed.parsed.clone(), Vec::new()),
        None => rhc_syntax::parse_module(summary.source.text(), summary.extensions),
    };
    log.transcript.warnings += &summary.report(&[&summary.remarks[..], &errors].concat())?;
    log.dump(Dump::Parsed, || rhc_syntax::print_module(&parsed));

    log.begin("Rename");
    parsed
        .header
        .imports
        .extend(rhc_rename::implicit_prelude(&parsed.header, summary.extensions).filter(|_| summary.typed.is_none()));
    let imports = parsed.header.imports.iter().zip(&summary.dependencies);
    let imported: Vec<_> = imports.map(|(import, &key)| visible.exports(import, key)).collect();
    Ok(Renamer::new(parsed, &imported, renamer_options(summary, flags)))
}

/// Reports what a pass said, and gives its result unless that was fatal.
fn accept<T>(summary: &Summary, result: Option<T>, diagnostics: &[Diagnostic], log: &mut Log) -> Fallible<T> {
    log.transcript.warnings += &summary.report(diagnostics)?;
    result.ok_or_else(|| Failure::crash(&format!("checking {}", log.subject), "a pass failed and gave no reason"))
}

pub fn renamer_options(summary: &Summary, flags: &Flags) -> rhc_rename::Options {
    let Summary { key: Dependency { module, is_boot }, extensions, .. } = *summary;
    // A file of definitions with no header can be loaded at the prompt.
    let is_library = flags.is_interactive() && flags.backend.wants_whole_top_level() && summary.header.name.is_none();
    let main = (module.name() == flags.main_module && !is_boot && !is_library).then_some(flags.main_function);
    let wired_in = if module == builtin::prim_module() { rhc_types::wired::names() } else { Vec::new() };
    let (defers_scope_errors, warnings) = (summary.flags.defers_scope_errors, summary.flags.warnings.wanted());
    let is_bundled = flags.is_bundled;
    rhc_rename::Options {
        module,
        extensions,
        is_boot,
        is_bundled,
        defers_scope_errors,
        warnings,
        main,
        wired_in,
        prompt: summary.typed.as_ref().map(|typed| typed.prompt.clone()),
    }
}

pub fn checker_options(summary: &Summary, has_breakpoints: bool) -> rhc_typecheck::Options {
    rhc_typecheck::Options {
        extensions: summary.extensions,
        is_boot: summary.key.is_boot,
        ignore_asserts: summary.flags.ignores_asserts(),
        defer_type_errors: summary.flags.defers_type_errors,
        defer_typed_holes: summary.flags.defers_typed_holes,
        has_breakpoints,
        marking: summary.flags.measures.marking(summary.flags.level > rhc_optimise::Level::O0),
        unpack_small_fields: summary.flags.optimisations.unpacks_small_fields,
        unpack_all_fields: summary.flags.optimisations.unpacks_all_fields,
        reduction_depth: summary.flags.reduction_depth,
        warnings: summary.flags.warnings.wanted(),
    }
}

pub fn types_part(exports: &Exports, interface: &Interface) -> PartWriter {
    let mut writer = PartWriter::default();
    writer.add(Section::Exports, None, exports);
    writer.add(Section::Families, None, &interface.families());
    writer.add_all(Section::Declarations, &interface.declarations);
    writer.add_all(Section::Instances, &interface.instances);
    writer
}

/// Makes the flags that the code reads. Their address is in the interface, so that new code is always loaded anew.
fn add_breakpoints(
    program: &mut Program,
    place: ExprId,
    sites: Vec<Breakpoint>,
    writer: &mut PartWriter,
) -> &'static [AtomicU8] {
    let flags = Vec::leak(sites.iter().map(|_| AtomicU8::new(0)).collect());
    let address = flags.as_ptr().expose_provenance();
    program.tables[place] = Expr::Literal(Literal::Unboxed(address as i64, rhc_core::Rep::Addr));
    writer.add(Section::Breakpoints, None, &(address, sites));
    flags
}
