//! Modules whose splices run while they are checked.

// Note [The renamer and the checker take turns]
// A declaration splice ends a group, which is renamed and then checked before the splice runs, so that it can ask
// about it. The renamer runs each untyped splice when it reaches it, since the result decides what is in scope and what
// depends on what. A typed splice needs the types around it, so the checker runs that, and has the result renamed.
// Either way the code becomes a tiny module of its own, which imports what has been checked so far.

mod annotation;
mod reify;
mod reify_type;
mod request;
mod run;

use crate::prelude::*;
use crate::{Options, Outcome};
use ast::{Category, Spliced};
use rhc_quote::{Tree, Uniques};
use rhc_rename::{Context, Entity, Exports, Renamed, Renamer, Splicer};
use rhc_span::{Module, Severity};
use rhc_syntax::Extensions;
use rhc_types::Imports;
use std::cell::RefCell;
use std::sync::Arc;

/// Warnings that the user could do nothing about in code that a splice wrote.
const SILENT_WHEN_SPLICED: [&str; 9] = [
    "inaccessible-code",
    "incomplete-patterns",
    "incomplete-record-updates",
    "incomplete-uni-patterns",
    "name-shadowing",
    "overlapping-patterns",
    "unused-foralls",
    "unused-local-binds",
    "unused-matches",
];

/// What running splices needs from the driver.
pub trait Host {
    /// Compiles `program` and runs its `main`, while `answer` replies to its requests. The error is for the user.
    fn run(&self, program: Program, answer: &mut dyn FnMut(&[u8]) -> Vec<u8>) -> Result<(), String>;

    /// Replies to a request that is not about names or types.
    fn answer(&self, request: &str, argument: &Tree, span: Span) -> Result<Tree, String>;

    /// The exports of any module that this one depends on.
    fn exports(&self, module: Module) -> Option<Arc<Exports>>;

    /// Hears of each splice's result, and of each renamed group, for the dumps.
    fn spliced(&self, span: Span, result: &Spliced);
    fn renamed(&self, group: &ast::Group);
}

pub(crate) struct Staging<'a> {
    host: &'a dyn Host,
    /// Lent while a group is being checked.
    renamer: Option<Box<Renamer<'a>>>,
    uniques: Uniques,
    /// The places of the splices that have run.
    places: FxHashSet<Span>,
    /// Where the code of the last one is.
    location: Span,
    /// The first that left something in the evaluator, such as a finalizer.
    stateful: Option<Span>,
}

struct Shared<'a> {
    checker: RefCell<Checker<'a>>,
    host: &'a dyn Host,
}

impl Splicer for Shared<'_> {
    fn run(&self, renamer: &mut Renamer, category: Category, code: &ast::Expr, span: Span) -> Option<Spliced> {
        let mut said = vec![];
        let result = self.checker.borrow_mut().run_splice(renamer, category, code, None, span, &mut said);
        said.into_iter().for_each(|diagnostic| renamer.report(diagnostic));
        result
    }

    fn entity(&self, name: Name) -> Option<Entity> {
        let exports = self.host.exports(name.module())?;
        exports.spelt(name.namespace(), rhc_rename::label(name)).find(|entity| entity.name == name).cloned()
    }
}

/// Whether a module with these extensions may have splices to run.
pub fn runs_splices(extensions: Extensions) -> bool {
    extensions.has(Extension::TemplateHaskell) || extensions.has(Extension::QuasiQuotes)
}

/// Renames and checks a module. The outcome has the diagnostics of both, and is a success only with the other result.
/// See Note [The renamer and the checker take turns].
pub fn check_with_splices<'a>(
    renamer: Renamer<'a>,
    options: Options,
    imports: &'a dyn Imports,
    host: &'a dyn Host,
) -> (Option<Renamed>, Outcome) {
    let mut checker = Checker::new(Context::empty(renamer.context().module), options, imports);
    checker.staging = Some(Staging {
        host,
        renamer: None,
        uniques: Uniques::default(),
        places: FxHashSet::default(),
        location: Span::default(),
        stateful: None,
    });
    checker.check_imported_family_instances();
    let (shared, mut renamer) = (Rc::new(Shared { checker: RefCell::new(checker), host }), Box::new(renamer));
    renamer.set_splicer(shared.clone());

    let mut last = ast::Group::default();
    while shared.checker.borrow().error_count == 0
        && let Some(group) = renamer.next_group()
        && !renamer.has_failed()
    {
        host.renamed(&group);
        let main = renamer.entry_point();
        renamer = shared.checker.borrow_mut().check_lending(renamer, &group, main.as_ref());
        last = group;
    }
    shared.checker.borrow_mut().run_finalizers(&mut renamer);
    renamer.resume(None);
    let mut added = ast::Group::default();
    renamer.include_added(&mut added);
    if !renamer.has_failed() {
        renamer = shared.checker.borrow_mut().check_lending(renamer, &added, None);
    }

    let (renamed, mut diagnostics) = renamer.finish(last);
    let mut checker = Rc::into_inner(shared).expect("the renamer is gone").checker.into_inner();
    let places = std::mem::take(&mut checker.staged().places);
    let mut outcome = match &renamed {
        Some(renamed) => {
            checker.source = renamed.context.clone();
            crate::conclude(checker, &renamed.exports)
        }
        None => Outcome { diagnostics: checker.diagnostics, checked: None },
    };
    diagnostics.append(&mut outcome.diagnostics);
    let is_silent = |severity| matches!(severity, Severity::Warning(flag) if SILENT_WHEN_SPLICED.contains(&flag));
    diagnostics.retain(|diagnostic| !(is_silent(diagnostic.severity) && places.contains(&diagnostic.span)));
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    (renamed, Outcome { diagnostics, ..outcome })
}

impl<'a> Checker<'a> {
    fn staged(&mut self) -> &mut Staging<'a> {
        self.staging.as_mut().expect("the renamer refuses a splice that nothing can run")
    }

    /// Takes in the renamer's scope and variables as they are now.
    fn catch_up(&mut self, renamer: &Renamer) {
        self.source = renamer.context();
        self.reserve_locals();
    }

    fn check_lending(
        &mut self,
        renamer: Box<Renamer<'a>>,
        group: &ast::Group,
        main: Option<&Result<ast::Ident, Diagnostic>>,
    ) -> Box<Renamer<'a>> {
        self.catch_up(&renamer);
        self.staged().renamer = Some(renamer);
        self.check_group(group, main);
        // Holding on to the scope would make the renamer copy it.
        self.source = Context::empty(self.source.module);
        let mut renamer = self.staged().renamer.take().expect("it is always given back");
        renamer.reserve_locals(self.program.tables.locals.len());
        renamer
    }

    /// Gives the renamed result of a typed splice that is not in a quotation.
    pub fn run_typed_splice(&mut self, code: &ast::Expr, ty: &Type, span: Span) -> Option<ast::Expr> {
        let (mut renamer, mut said) = (self.staged().renamer.take()?, vec![]);
        renamer.reserve_locals(self.program.tables.locals.len());
        renamer.resume(Some(span));
        let result = match self.run_splice(&mut renamer, Category::Expr, code, Some(ty), span, &mut said) {
            Some(Spliced::Expr(mut result)) => {
                renamer.late_expr(&mut result).map(|()| result).map_err(|errors| said.extend(errors)).ok()
            }
            _ => None,
        };
        renamer.resume(None);
        self.catch_up(&renamer);
        self.staged().renamer = Some(renamer);
        said.into_iter().for_each(|diagnostic| self.report(diagnostic));
        result
    }
}
