//! The type checker: from a renamed module to its elaborated tree and the types of its interface.
//!
//! `declare` walks the declarations, `written` checks the types that the user wrote and `term` the expressions. They
//! emit `constraint`s, which `solve` solves and `report` explains. `derive` writes the code of derived instances.

mod build;
mod checker;
mod constraint;
mod coverage;
mod declare;
mod derive;
mod environment;
mod evidence;
mod fixed_point;
mod inspect;
mod interface;
mod known;
mod matching;
mod prelude;
mod report;
mod representation;
mod size;
mod solve;
mod splice;
mod term;
mod unify;
mod warnings;
mod written;

pub use inspect::{Heap, Inspector, Kinded, Object, Showing};
pub use interface::{check_boot, dump};
pub use splice::{Host, check_with_splices, runs_splices};
pub use term::{AutoCentres, Marking};

use checker::Checker;
use rhc_rename::{Exports, Renamed};
use rhc_span::{Diagnostic, Span};
use rhc_syntax::{Extension, Extensions};
use rhc_types::elaborated::{ExprId, Program};
use rhc_types::{Breakpoint, Imports, Interface};

#[derive(Clone, Debug)]
pub struct Options {
    pub extensions: Extensions,
    /// The module is an hs-boot file: declarations with no code.
    pub is_boot: bool,
    /// `assert` does nothing.
    pub ignore_asserts: bool,
    pub defer_type_errors: bool,
    pub defer_typed_holes: bool,
    /// The debugger can stop in the module's code.
    pub has_breakpoints: bool,
    pub marking: Marking,
    /// Which strict fields are unpacked with no pragma: those of one word, or all that can be.
    pub unpack_small_fields: bool,
    pub unpack_all_fields: bool,
    /// How deeply instances and family equations may nest. With 0 there is no limit.
    pub reduction_depth: u32,
    /// The warnings to look for, by the names of their flags.
    pub warnings: Vec<&'static str>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            extensions: Extensions::default(),
            is_boot: false,
            ignore_asserts: false,
            defer_type_errors: false,
            defer_typed_holes: false,
            has_breakpoints: false,
            marking: Marking::default(),
            unpack_small_fields: true,
            unpack_all_fields: false,
            reduction_depth: 200,
            warnings: vec!["missing-fields", "missing-methods"],
        }
    }
}

impl Options {
    fn warns(&self, flag: &str) -> bool {
        self.warnings.contains(&flag)
    }
}

/// The modules that must be visible to a module with these extensions, whether or not it imports them.
pub fn implied_modules(extensions: Extensions) -> impl Iterator<Item = &'static str> {
    let table = [
        (Extension::Arrows, "Control.Arrow"),
        (Extension::MonadComprehensions, "Control.Monad"),
        (Extension::MonadComprehensions, "Control.Monad.Zip"),
        (Extension::OverloadedLabels, "GHC.OverloadedLabels"),
        (Extension::OverloadedLists, "GHC.IsList"),
        (Extension::OverloadedRecordDot, "GHC.Records"),
        (Extension::OverloadedStrings, "Data.String"),
        (Extension::QuasiQuotes, "Language.Haskell.TH.Quote"),
        (Extension::QuasiQuotes, "Language.Haskell.TH.Run"),
        (Extension::RecursiveDo, "Control.Monad.Fix"),
        (Extension::StaticPointers, "GHC.StaticPtr"),
        (Extension::TemplateHaskell, "Language.Haskell.TH.Run"),
        (Extension::TemplateHaskellQuotes, "Language.Haskell.TH.Syntax"),
    ];
    let needed = table.into_iter().filter(move |(extension, _)| extensions.has(*extension));
    ["Prelude"].into_iter().chain(needed.map(|(_, module)| module))
}

pub struct Outcome {
    /// Errors and warnings, in the order of the source.
    pub diagnostics: Vec<Diagnostic>,
    /// `None` if there is an error.
    pub checked: Option<Checked>,
}

pub struct Checked {
    pub program: Program,
    pub interface: Interface,
    /// If they were asked for. With them is the place in the program for the address of their flags.
    pub breakpoints: Option<(ExprId, Vec<Breakpoint>)>,
}

/// For a module that has no splices to run. [`check_with_splices`] is for any other.
pub fn check_module(module: &Renamed, options: Options, imports: &dyn Imports) -> Outcome {
    let mut checker = Checker::new(module.context.clone(), options, imports);
    checker.check_imported_family_instances();
    checker.check_group(&module.group, module.main.as_ref());
    conclude(checker, &module.exports)
}

fn conclude(mut checker: Checker, exports: &Exports) -> Outcome {
    if checker.error_count == 0 {
        checker.check_bundles(exports);
        checker.warn_of_missing_signatures(exports);
        if checker.checks_coverage() {
            checker.check_coverage();
        }
        checker.finish_marks(exports);
    }
    let breakpoints = if checker.error_count == 0 { checker.finish_breakpoints() } else { None };
    let missing = checker.env.missing.take();
    missing.into_iter().for_each(|name| checker.report_unavailable(name, Span::default()));
    let Checker { mut diagnostics, error_count, program, env, .. } = checker;
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    diagnostics.dedup();
    Outcome {
        diagnostics,
        checked: (error_count == 0).then(|| Checked { program, interface: env.interface(), breakpoints }),
    }
}
