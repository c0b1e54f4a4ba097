//! The words for constraints that could not be solved.

use crate::constraint::{Given, Hole};
use crate::environment::Search;
use crate::matching::Unifier;
use crate::prelude::*;
use crate::solve::Lookup;
use crate::unify::{Obstacle, find_obstacle};
use rhc_types::Printer;

/// An unsolved constraint and what was known there.
struct Failure<'w> {
    wanted: &'w Wanted,
    givens: Vec<&'w Given>,
    has_equalities: bool,
}

/// Only the failures of the first of these classes that occurs are reported: the others tend to follow from them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gravity {
    CustomError,
    Clash,
    RigidVariable,
    Variable,
    OtherEquality,
    MissingInstance,
}

/// The most instances or bindings that a message lists.
const LIST_LIMIT: usize = 6;

fn collect<'w>(wanted: &'w Wanteds, givens: &[&'w Given], has_equalities: bool, failures: &mut Vec<Failure<'w>>) {
    failures.extend(wanted.simple.iter().map(|wanted| Failure { wanted, givens: givens.to_vec(), has_equalities }));
    for inner in &wanted.implications {
        let givens: Vec<_> = givens.iter().copied().chain(&inner.givens).collect();
        with_stack(|| collect(&inner.wanted, &givens, has_equalities || inner.has_equalities, failures));
    }
}

fn overlap(a: Span, b: Span) -> bool {
    a.start < b.end && b.start < a.end
}

fn is_rigid(ty: &Type) -> bool {
    !matches!(ty.view(), Shape::Skolem(_) | Shape::Meta(_) | Shape::Family(..))
}

/// The message of a `TypeError` somewhere in a type.
pub(crate) fn custom_error(ty: &Type) -> Option<Type> {
    let mut message = None;
    ty.any(Flags::FAMILY, &mut |part| {
        if let Shape::Family(name, arguments) = part.shape()
            && *name == known::type_error()
        {
            message = arguments.get(1).cloned();
        }
        message.is_some()
    });
    message
}

fn custom_error_in(goal: &Goal) -> Option<Type> {
    let mut message = None;
    goal.for_each_type(|ty| message = message.take().or_else(|| custom_error(ty)));
    message
}

fn gravity(goal: &Goal) -> Gravity {
    let is_skolem = |a: &Type, b: &Type| a.as_skolem().is_some() && is_rigid(b);
    match goal {
        _ if custom_error_in(goal).is_some() => Gravity::CustomError,
        Goal::Equal(a, b) if is_rigid(a) && is_rigid(b) => Gravity::Clash,
        Goal::Equal(a, b) if is_skolem(a, b) || is_skolem(b, a) => Gravity::RigidVariable,
        Goal::Equal(a, b) if a.variable_id().or(b.variable_id()).is_some() => Gravity::Variable,
        Goal::Equal(..) | Goal::Coercible(..) => Gravity::OtherEquality,
        Goal::Holds(..) | Goal::Hole(_) => Gravity::MissingInstance,
    }
}

pub(crate) fn render_custom_error(message: &Type, printer: &mut Printer) -> String {
    let parts = message.as_con().map(|(name, arguments)| (name.symbol().as_str(), arguments));
    match (parts, message.view()) {
        (_, Shape::Literal(TypeLiteral::Symbol(text))) => text.to_string(),
        (Some(("Text", [text])), _) => render_custom_error(text, printer),
        (Some(("ShowType", [.., ty])), _) => printer.print(ty),
        (Some((operator @ (":<>:" | ":$$:"), [left, right])), _) => {
            let separator = if operator == ":$$:" { "\n" } else { "" };
            format!("{}{separator}{}", render_custom_error(left, printer), render_custom_error(right, printer))
        }
        _ => printer.print(message),
    }
}

/// The reason at the start of a chain of reductions, and the constraints on the way, innermost first.
pub(crate) fn trace(mut origin: &Origin) -> (&Reason, Vec<&Type>) {
    let mut chain = vec![];
    while let Reason::Reduced(reduction) = &origin.reason {
        chain.push(&reduction.constraint);
        origin = &reduction.origin;
    }
    (&origin.reason, chain)
}

impl Checker<'_> {
    /// Solves constraints that nothing else will add to, and reports what is left. There is a batch for each declaration.
    pub fn solve_and_report(&mut self, batches: Vec<Wanteds>) {
        let (batches, mut has_clash) = (self.solve_with_defaults(batches), false);
        batches
            .iter()
            .for_each(|batch| batch.for_each(true, &mut |wanted| has_clash |= gravity(&wanted.goal) == Gravity::Clash));
        batches.iter().for_each(|batch| self.report_unsolved(batch, has_clash));
    }

    /// As in GHC, two types that clash anywhere in the module put off the missing instances everywhere.
    fn report_unsolved(&mut self, wanted: &Wanteds, has_clash: bool) {
        let mut failures = vec![];
        collect(wanted, &[], false, &mut failures);
        failures.sort_by_key(|failure| failure.wanted.origin.span.start);
        let is_hole = |failure: &Failure| matches!(failure.wanted.goal, Goal::Hole(_));
        let has_expression_hole = failures
            .iter()
            .any(|failure| matches!(&failure.wanted.goal, Goal::Hole(hole) if hole.candidates.is_some()));
        let worst =
            failures.iter().filter(|failure| !is_hole(failure)).map(|failure| gravity(&failure.wanted.goal)).min();
        let worst =
            worst.filter(|worst| *worst != Gravity::MissingInstance || !has_clash || self.options.defer_type_errors);
        let mut reported = FxHashSet::default();
        for failure in &failures {
            let is_ambiguity =
                matches!(&failure.wanted.goal, Goal::Holds(constraint, _) if constraint.has_unfilled_meta());
            let is_shown = (is_hole(failure) || Some(gravity(&failure.wanted.goal)) == worst)
                && !(is_ambiguity && has_expression_hole)
                && reported.insert(failure.wanted.origin.span);
            if !is_shown && !self.options.defer_type_errors {
                continue;
            }
            let diagnostic = self.env.printing(|printer| self.explain(failure, printer));
            let diagnostic = self.defer_error(failure.wanted, diagnostic);
            if is_shown || diagnostic.is_error() {
                self.report(diagnostic);
            }
        }
    }

    /// Under `-fdefer-type-errors`, moves an error to run time, leaving a warning.
    fn defer_error(&mut self, wanted: &Wanted, diagnostic: Diagnostic) -> Diagnostic {
        let is_hole = matches!(wanted.goal, Goal::Hole(_));
        let is_deferred = self.options.defer_type_errors
            && !matches!(&wanted.goal, Goal::Hole(hole) if hole.candidates.is_none())
            || is_hole && self.options.defer_typed_holes;
        let text = format!("{}\n(deferred type error)", diagnostic.message);
        let failure = Expr::Failure { function: known::deferred_type_error(), span: None, text };
        match (&wanted.goal, wanted.origin.blame) {
            _ if !is_deferred || !diagnostic.is_error() => return diagnostic,
            (Goal::Holds(_, proof), _) => {
                let failure = self.closed_proof(failure);
                self.proofs.set(*proof, Evidence::Same(failure));
            }
            (_, Some(place)) => self.program.tables[place] = failure,
            (_, None) => return diagnostic,
        }
        let flag = if is_hole { "typed-holes" } else { "deferred-type-errors" };
        Diagnostic { severity: rhc_span::Severity::Warning(flag), ..diagnostic }
    }

    fn explain(&self, failure: &Failure, printer: &mut Printer) -> Diagnostic {
        let Wanted { goal, origin, .. } = failure.wanted;
        let mut error = match (goal, custom_error_in(goal)) {
            (_, Some(message)) => Diagnostic::error(origin.span, render_custom_error(&message, printer)).code(64725),
            (Goal::Equal(left, right), _) => self.explain_mismatch(failure, left, right, printer),
            (Goal::Coercible(left, right), _) => self.explain_coercion(origin.span, left, right, printer),
            (Goal::Holds(constraint, _), _) => self.explain_constraint(failure, constraint, printer),
            (Goal::Hole(hole), _) => return self.explain_hole(origin.span, hole, printer),
        };
        let (reason, chain) = trace(origin);
        for constraint in chain.iter().take(LIST_LIMIT) {
            error = error.note(format!("it is needed for `{}`", printer.print(constraint)));
        }
        match reason {
            Reason::Use(name) => error.label(origin.span, format!("needed by this use of `{name}`")),
            Reason::Syntax(what) => error.label(origin.span, format!("needed by {what}")),
            Reason::Deriving => error
                .label(origin.span, "needed to derive this instance")
                .hint("a standalone `deriving instance` can state the context itself"),
            Reason::Ambiguity(ty) => error
                .note(format!("no use of `{}` could determine all its type variables", printer.print(ty)))
                .hint("turn on `AllowAmbiguousTypes` to choose them with type applications"),
            Reason::Mismatch { .. } | Reason::Kind { .. } | Reason::Usage(_) | Reason::Reduced(_) => error,
        }
    }

    fn mismatch_code(&self, failure: &Failure, left: &Type, right: &Type) -> u32 {
        let has_kind_clash = self.env.kind_of(left) != self.env.kind_of(right);
        let obstacle = |variable: &Type, ty| find_obstacle(variable.as_meta()?, ty, &mut vec![]);
        let is_direct = matches!(
            failure.wanted.origin.reason,
            Reason::Mismatch { .. } | Reason::Kind { .. } | Reason::Ambiguity(_)
        );
        let is_family = |ty: &Type| matches!(ty.view(), Shape::Family(..));
        let has_variable = left.variable_id().or(right.variable_id()).is_some();
        match obstacle(left, right).or_else(|| obstacle(right, left)) {
            Some(Obstacle::Polytype) => 91028,
            Some(Obstacle::Occurs) => 27958,
            Some(Obstacle::Escape(_)) => 46956,
            None if has_variable && has_kind_clash => 18872,
            None if has_variable && !is_family(left) && !is_family(right) => 25897,
            None if failure.has_equalities && !(is_rigid(left) && is_rigid(right)) => 5617,
            None if is_direct => 83865,
            None => 18872,
        }
    }

    fn explain_mismatch(&self, failure: &Failure, left: &Type, right: &Type, printer: &mut Printer) -> Diagnostic {
        let origin = &failure.wanted.origin;
        let (actual, expected, message) = match &origin.reason {
            Reason::Mismatch { actual, expected, .. } => {
                (actual, expected, format!("expected `{}`, found `{}`", printer.print(expected), printer.print(actual)))
            }
            Reason::Kind { ty, actual, expected } => {
                let [ty, found, wanted] = [ty, actual, expected].map(|ty| printer.print(ty));
                (actual, expected, format!("expected a type of kind `{wanted}`, but `{ty}` has kind `{found}`"))
            }
            Reason::Usage(name) => (left, right, format!("`{name}` must be used exactly once")),
            _ => (
                left,
                right,
                format!("`{}` and `{}` would have to be one type", printer.print(left), printer.print(right)),
            ),
        };
        let mut error = Diagnostic::error(origin.span, message).code(self.mismatch_code(failure, left, right));
        if let Reason::Mismatch { source: Some((source, demand)), .. } = origin.reason
            && !overlap(source, origin.span)
        {
            let (found, wanted) = (printer.print(actual), printer.print(expected));
            error = error.label(origin.span, format!("this has type `{found}`")).label(
                source,
                match demand {
                    Demand::Argument(position) => format!("this needs `{wanted}` as argument {position}"),
                    Demand::Signature => format!("this signature asks for `{wanted}`"),
                },
            );
        }
        if (actual, expected) != (left, right) && (actual, expected) != (right, left) {
            error = error.note(format!("`{}` is not `{}`", printer.print(left), printer.print(right)));
        }
        let arity = |ty: &Type| std::iter::successors(Some(ty), |ty| result_of(ty)).count();
        if let Some(missing @ 1..) =
            arity(actual).checked_sub(arity(expected)).filter(|_| is_rigid(left) && is_rigid(right))
        {
            error = error.hint(format!("it may be missing {}", counted(missing, "argument")));
        }
        for (side, other) in [(left, right), (right, left)] {
            error = self.explain_side(error, failure, side, other, printer);
        }
        error
    }

    /// Says why one side of an equality could not become the other.
    fn explain_side(
        &self,
        error: Diagnostic,
        failure: &Failure,
        side: &Type,
        other: &Type,
        printer: &mut Printer,
    ) -> Diagnostic {
        let (name, kinds) = (printer.print(side), [side, other].map(|ty| self.env.kind_of(ty)));
        let is_marked = |span| overlap(span, error.span) || error.labels.iter().any(|label| label.span == span);
        match side.view() {
            Shape::Skolem(skolem) if skolem.span == Span::default() && failure.has_equalities => error
                .note(format!("`{name}` cannot be inferred from under a pattern that refines types"))
                .hint("add a type signature"),
            Shape::Skolem(skolem) if other.mentions(skolem.id) => {
                error.note(format!("`{name}` would have to contain itself"))
            }
            Shape::Skolem(skolem) if skolem.span == Span::default() || is_marked(skolem.span) => {
                error.note(format!("`{name}` may be any type"))
            }
            Shape::Skolem(skolem) => error.label(skolem.span, format!("`{name}` is bound here, and may be any type")),
            Shape::Family(family, _) => {
                error.note(format!("no equation of the family `{}` applies to `{name}`", family.symbol()))
            }
            Shape::Meta(meta) => match find_obstacle(meta, other, &mut vec![]) {
                Some(Obstacle::Occurs) => error.note(format!("`{name}` would have to contain itself")),
                Some(Obstacle::Polytype) => error
                    .note(format!("`{name}` cannot stand for a polymorphic type"))
                    .hint("add a type signature, or turn on `ImpredicativeTypes`"),
                Some(Obstacle::Escape(skolem)) => {
                    error.note(format!("`{}` would escape its scope", printer.print(&skolem)))
                }
                None if kinds[0] != kinds[1] => {
                    let [own, others] = kinds.map(|kind| printer.print(&kind));
                    error.note(format!("`{name}` has kind `{own}`, but `{}` has kind `{others}`", printer.print(other)))
                }
                None if failure.has_equalities => error
                    .note(format!("`{name}` cannot be inferred from under a pattern that refines types"))
                    .hint("add a type signature"),
                None => error,
            },
            _ => error,
        }
    }

    fn explain_coercion(&self, span: Span, left: &Type, right: &Type, printer: &mut Printer) -> Diagnostic {
        let message =
            format!("`{}` may not have the representation of `{}`", printer.print(left), printer.print(right));
        let has_variable = left.variable_id().or(right.variable_id()).is_some();
        let mut error = Diagnostic::error(span, message).code(if has_variable { 10283 } else { 18872 });
        if let Some((constructor, _)) = self.unwrap_newtype(left).or_else(|| self.unwrap_newtype(right)) {
            error = error.hint(format!("import the constructor `{}`", constructor.symbol()));
        }
        if matches!(left.view(), Shape::App(..)) {
            error = error.note(format!("nothing is known of the roles of `{}`", printer.print(left.split_apps().0)));
        }
        error
    }

    fn explain_constraint(&self, failure: &Failure, constraint: &Type, printer: &mut Printer) -> Diagnostic {
        let (span, shown) = (failure.wanted.origin.span, printer.print(constraint));
        let Some((class, arguments)) = constraint.as_con() else {
            return Diagnostic::error(span, format!("nothing here provides `{shown}`")).code(5617);
        };
        if class == wired::implicit_parameter() {
            return Diagnostic::error(span, format!("the implicit parameter `{shown}` is not bound")).code(91416);
        }
        let list = |instances: &[Rc<rhc_types::Instance>]| {
            let show = |instance: &Rc<rhc_types::Instance>| {
                self.env.show(&instance.head().instantiate(&self.skolems_for(&instance.variables, span)))
            };
            let more = if instances.len() > LIST_LIMIT { " and others" } else { "" };
            instances.iter().take(LIST_LIMIT).map(show).collect::<Vec<_>>().join(", ") + more
        };
        if let Lookup::Overlapping(instances) = self.lookup_instance(class, arguments) {
            let error = Diagnostic::error(span, format!("more than one instance could apply to `{shown}`"));
            return error.code(43085).note(format!("they are {}", list(&instances)));
        }
        let variables = constraint.free_variables().list;
        let mut possible = self.instances_of(class, arguments, Search::Unifying);
        possible.retain(|instance| {
            Unifier::free(&self.env).all(&self.freshen(&instance.variables, &instance.arguments).0, arguments)
        });
        if let Some(unknown) = variables.iter().rfind(|variable| variable.as_meta().is_some())
            && (!possible.is_empty() || !failure.givens.is_empty() || class == known::typeable())
        {
            let message = format!("nothing determines the type `{}` in `{shown}`", printer.print(unknown));
            return Diagnostic::error(span, message).code(39999).hint("add a type annotation");
        }
        let error = Diagnostic::error(span, format!("there is no instance `{shown}`")).code(39999);
        match arguments.last() {
            Some(last)
                if last.split_apps().0.as_skolem().is_some()
                    && !matches!(trace(&failure.wanted.origin).0, Reason::Deriving) =>
            {
                error.hint(format!("add `{shown}` to the context of the signature"))
            }
            Some(last) if result_of(last).is_some() => error.hint("a function may be missing an argument"),
            _ => error,
        }
    }

    fn explain_hole(&self, span: Span, hole: &Hole, printer: &mut Printer) -> Diagnostic {
        let (name, ty) = (hole.name, printer.print(&hole.ty));
        let Some(candidates) = &hole.candidates else {
            let message = format!("the wildcard `{name}` stands for `{ty}`");
            return match self.has(Extension::PartialTypeSignatures) {
                true => Diagnostic::warning("partial-type-signatures", span, message).code(88464),
                false => Diagnostic::error(span, message)
                    .code(88464)
                    .hint("write the type, or turn on `PartialTypeSignatures`"),
            };
        };
        let can_bind = |variable: &Type| variable.as_meta().is_some();
        let fits = candidates.iter().filter(|(_, ty)| {
            let (binders, body) = ty.split_foralls();
            Unifier::new(&self.env, &can_bind)
                .one(body.instantiate(&self.metas_for(binders)).split_context().1, &hole.ty)
        });
        let error = Diagnostic::error(span, format!("the hole `{name}` has type `{ty}`")).code(88464);
        fits.take(LIST_LIMIT)
            .fold(error, |error, (name, ty)| error.hint(format!("`{name} :: {}` fits", printer.print(ty))))
    }
}

fn result_of(ty: &Type) -> Option<&Type> {
    match ty.view() {
        Shape::Fun(_, _, result) => Some(result),
        _ => None,
    }
}
