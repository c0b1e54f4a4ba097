//! Takes a module from its text to Core, with every warning on. Nothing is preprocessed, and no splice is run.

use crate::libraries::{self, Visible};
use crate::{extensions, report, warnings};
use rhc_span::{Module, Symbol};
use rhc_syntax::Source;
use rhc_types::elaborated::Program;

pub fn front_end(bytes: &[u8]) {
    let source = Source::new("Input.hs", rhc_syntax::decode(bytes));
    let Some(program) = check(&source) else { return };
    let (arena, options) =
        (rhc_core::Arena::default(), rhc_desugar::Options { source: &source, is_exported: &|_| true, imports: None });
    let mut core = rhc_desugar::desugar(&arena, &program, options);
    if rhc_desugar::hoist_static_forms(&mut core, &program.static_forms, &source).is_ok() {
        rhc_core::lint(&core).expect("a module that is accepted becomes valid Core");
    }
}

fn check(source: &Source) -> Option<Program> {
    let extensions = Some(extensions(source)).filter(|&extensions| !rhc_typecheck::runs_splices(extensions))?;
    let (mut parsed, errors) = rhc_syntax::parse_module(source.text(), extensions);
    errors.is_empty().then_some(())?;
    parsed.header.imports.extend(rhc_rename::implicit_prelude(&parsed.header, extensions));
    let modules: Vec<_> = parsed.header.imports.iter().map(|import| import.module.symbol).collect();
    let imported: Vec<_> =
        modules.iter().map(|&module| Some(libraries::find(module)?.exports.clone())).collect::<Option<_>>()?;
    let visible =
        Visible::new([modules, rhc_typecheck::implied_modules(extensions).map(Symbol::new).collect()].concat())?;

    let name = parsed.header.name.map_or("Main".into(), |name| name.symbol);
    let options = rhc_rename::Options {
        module: Module::new("main".into(), name),
        extensions,
        is_boot: false,
        is_bundled: false,
        defers_scope_errors: false,
        warnings: warnings::names().collect(),
        main: None,
        wired_in: Vec::new(),
        prompt: None,
    };
    let (renamed, diagnostics) = rhc_rename::rename(parsed, &imported, options);
    let renamed = accept(source, renamed, &diagnostics)?;
    let options = rhc_typecheck::Options { extensions, warnings: warnings::names().collect(), ..Default::default() };
    let outcome = rhc_typecheck::check_module(&renamed, options, &visible);
    let checked = accept(source, outcome.checked, &outcome.diagnostics)?;
    report(source, &renamed.unused_names());
    rhc_typecheck::dump(&checked.interface, &visible);
    Some(checked.program)
}

fn accept<T>(source: &Source, result: Option<T>, diagnostics: &[rhc_span::Diagnostic]) -> Option<T> {
    report(source, diagnostics).then(|| result.expect("a pass that fails gives a reason"))
}
