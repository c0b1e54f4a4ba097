//! The C code that tells the runtime of a module's coverage counters and static pointers, as the program is loaded.

use crate::backend::Backend;
use crate::coverage;
use crate::failure::Fallible;
use crate::summary::Summary;
use crate::visible::Visible;
use rhc_cmm::Label;
use rhc_span::{Diagnostic, Name};
use rhc_types::elaborated::Program;

/// The static pointers that a module defines. Only Core shows whether a static form is closed, so this desugars.
pub fn static_pointers(program: &Program, summary: &Summary) -> Fallible<Vec<Name>> {
    if program.static_forms.is_empty() {
        return Ok(Vec::new());
    }
    let (arena, source) = (rhc_core::Arena::default(), &summary.source);
    let mut core =
        rhc_desugar::desugar(&arena, program, rhc_desugar::Options { source, is_exported: &|_| false, imports: None });
    rhc_desugar::hoist_static_forms(&mut core, &program.static_forms, source).map_err(|error| summary.failure(&error))
}

/// It is empty if the module needs none. This writes the module's `.mix` file too.
pub fn source(
    program: &Program,
    pointers: &[Name],
    summary: &Summary,
    visible: &Visible,
    backend: Backend,
) -> Fallible<String> {
    let (mut declarations, mut calls) = (String::new(), String::new());
    if summary.flags.measures.has_coverage {
        let ((mix, hash), count) = (coverage::write_mix(&program.ticks, summary)?, program.ticks.len());
        visible.note_file(&mix);
        let (counters, quoted) =
            (rhc_desugar::counters_symbol(program.module), rhc_report::coverage::quote(&coverage::name(summary)));
        let name: String = quoted[1..quoted.len() - 1].bytes().map(|byte| format!("\\{byte:03o}")).collect();
        declarations += "void rhc_add_counters(const char *, HsWord64, HsWord64 *, HsWord);\n";
        declarations += &format!("HsWord64 {counters}[{}] = {{0}};\n", count.max(1));
        calls += &format!("rhc_add_counters(\"{name}\", {hash}u, {counters}, {count});\n");
    }
    if let Some(&(_, span)) = program.static_forms.first().filter(|_| !backend.spt_is_dynamic()) {
        if !backend.has_initialisers() {
            let error = Diagnostic::error(span, format!("{} has no static pointers", backend.description()));
            return Err(summary.failure(&error));
        }
        declarations += "void rhc_add_static_pointer(HsWord64, HsWord64, void *);\n";
        for &pointer in pointers {
            let ([high, low], closure) = (rhc_desugar::static_key(pointer), Label::closure(pointer));
            declarations += &format!("extern char {closure}[];\n");
            calls += &format!("rhc_add_static_pointer({high}u, {low}u, {closure});\n");
        }
    }
    let function = format!("__attribute__((constructor)) static void rhc_initialise(void) {{\n{calls}}}\n");
    Ok(if calls.is_empty() { calls } else { declarations + &function })
}
