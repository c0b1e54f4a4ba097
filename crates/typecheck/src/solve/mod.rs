//! The constraint solver, OutsideIn(X): it works from the outer constraints inwards, assuming each implication's givens.

mod arithmetic;
mod built_in;
mod class;
mod coercible;
mod defaulting;
mod equality;
mod givens;
mod improve;
mod inert;
mod rewrite;
mod typeable;

pub(crate) use built_in::is_call_stack;
pub(crate) use class::Lookup;
pub(crate) use givens::{as_equality, superclasses};
pub(crate) use improve::pick;
pub(crate) use inert::Inert;
pub(crate) use rewrite::any_type;

use crate::constraint::{Given, Implication};
use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Solver {
    pub is_running: bool,
    /// How many metavariables have been filled: the measure of progress.
    pub unifications: u64,
    /// What the enclosing givens say.
    pub inert: Inert,
    /// The evidence bindings of the innermost implication, unless at the top.
    scope: Option<EvidenceId>,
    /// How many family reductions are in progress.
    reductions: u32,
    /// A family application whose reduction did not end.
    overflow: Option<Type>,
    /// The skolems of instances and existential types. No caller chooses them, so they rule out overlapping instances.
    pub opaque: FxHashSet<u32>,
    /// The skolems that stand for a family application in a cyclic given, and how many others each rests on.
    cycle_breakers: FxHashMap<u32, u32>,
    /// The head of the instance that each given, or superclass of one, belongs to. See Note [Superclass loops].
    pub instance_heads: FxHashMap<Proof, Type>,
    /// The givens that are selected from one that is no smaller than that head.
    last_resorts: FxHashSet<Proof>,
    /// Where the last overflow was reported.
    runaway: Option<Span>,
    normal_forms: FxHashMap<Type, Type>,
    pub classes_with_equalities: FxHashMap<Name, bool>,
    classes_that_improve: FxHashMap<Name, bool>,
    tycon_descriptions: FxHashMap<Name, Name>,
    /// The module's `default` declaration.
    pub default_types: Option<Vec<Type>>,
}

/// How many rounds of improvement are allowed even for a single constraint.
const IMPROVEMENT_ROUNDS: usize = 16;

/// The passes over the simple constraints of an implication.
#[derive(Default)]
struct Pass {
    stuck: Wanteds,
    /// The class constraints met so far. A constraint that needs itself finds itself here, also in a later pass.
    seen: FxHashMap<Type, Proof>,
    /// An equality is being proved, and nothing at run time would notice if its evidence were a cycle.
    forbids_cycles: bool,
}

impl Checker<'_> {
    /// Solves what can be solved without the enclosing givens, and gives back the rest.
    pub fn solve(&mut self, wanted: Wanteds) -> Wanteds {
        if wanted.is_empty() {
            return wanted;
        }
        let outer = (self.level, self.touchable, self.solver.is_running);
        (self.touchable, self.solver.is_running) = (self.refinement_level(), true);
        let residual = self.solve_wanteds(wanted);
        (self.level, self.touchable, self.solver.is_running) = outer;
        residual
    }

    /// Runs `action` with the givens of every open level assumed.
    pub fn with_enclosing_givens<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> T {
        self.assuming(&self.enclosing_givens(), action)
    }

    pub fn assuming<T>(&mut self, givens: &[Given], action: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.solver.inert.checkpoint();
        self.add_givens(givens, self.level);
        let result = action(self);
        self.solver.inert.restore(outer);
        result
    }

    fn solve_wanteds(&mut self, mut wanted: Wanteds) -> Wanteds {
        loop {
            let mut residual = self.solve_simples(wanted.simple);
            let before = self.solver.unifications;
            wanted.implications.append(&mut residual.implications);
            let solve = |implication| with_stack(|| self.solve_implication(implication));
            residual.implications = wanted.implications.into_iter().filter_map(solve).collect();
            if residual.is_empty() || self.solver.unifications == before {
                return residual;
            }
            wanted = residual;
        }
    }

    fn solve_implication(&mut self, mut implication: Implication) -> Option<Implication> {
        let (checkpoint, outer) = (self.solver.inert.checkpoint(), (self.touchable, self.solver.scope));
        implication.has_equalities = self.add_givens(&implication.givens, implication.level);
        if implication.has_equalities {
            self.touchable = implication.level;
        }
        self.solver.scope = Some(implication.scope);
        implication.wanted = self.solve_wanteds(std::mem::take(&mut implication.wanted));
        self.solver.inert.restore(checkpoint);
        (self.touchable, self.solver.scope) = outer;
        (!implication.wanted.is_empty()).then_some(implication)
    }

    fn solve_simples(&mut self, mut work: Vec<Wanted>) -> Wanteds {
        work.retain(|wanted| match &wanted.goal {
            Goal::Holds(constraint, _) => !self.is_too_large(constraint, "this constraint", wanted.origin.span),
            _ => true,
        });
        let mut implications = vec![];
        // Each round of improvement settles at least one constraint, unless a dependency is feeding on itself.
        let mut rounds_left = IMPROVEMENT_ROUNDS + 2 * work.len();
        let mut pass = Pass::default();
        while !work.is_empty() {
            let before = self.solver.unifications;
            work.sort_by_key(|wanted| !matches!(wanted.goal, Goal::Equal(..)));
            work.into_iter().for_each(|wanted| self.solve_one(wanted, &mut pass));
            implications.append(&mut pass.stuck.implications);
            work = std::mem::take(&mut pass.stuck.simple);
            pass.seen.retain(|_, proof| self.proofs.is_by_instance(*proof));
            if self.solver.unifications == before {
                self.improve(&mut work);
                if self.solver.unifications == before {
                    self.improve_by_wanteds(&work);
                }
                if self.solver.unifications == before {
                    break;
                }
                rounds_left -= 1;
                if rounds_left == 0 {
                    self.error(work[0].origin.span, 95822, "solving this constraint does not end");
                    work.clear();
                }
            }
        }
        Wanteds { simple: work, implications }
    }

    fn solve_one(&mut self, wanted: Wanted, pass: &mut Pass) {
        // Once a search has run away, its other branches would too, and there may be exponentially many.
        if self.solver.runaway == Some(wanted.origin.span) {
            return;
        }
        self.level = wanted.level;
        match &wanted.goal {
            Goal::Equal(left, right) => self.solve_equality(left, right, &wanted.origin, pass),
            Goal::Coercible(left, right) => self.solve_coercible(left, right, &wanted.origin, pass),
            Goal::Holds(constraint, proof) => self.solve_constraint(constraint, *proof, &wanted.origin, pass),
            Goal::Hole(_) => pass.stuck.simple.push(wanted.clone()),
        }
        if let Some(ty) = self.solver.overflow.take() {
            self.report_overflow(&ty, wanted.origin.span);
        }
    }

    fn give_up(&mut self, goal: Goal, origin: &Origin, pass: &mut Pass) {
        pass.stuck.simple.push(Wanted { goal, origin: origin.clone(), level: self.level });
    }

    fn is_too_deep(&self, depth: u32) -> bool {
        self.options.reduction_depth != 0 && depth > self.options.reduction_depth
    }

    fn report_overflow(&mut self, ty: &Type, span: Span) {
        self.solver.runaway = Some(span);
        let depth = self.options.reduction_depth;
        let error = Diagnostic::error(span, format!("solving this constraint took more than {depth} nested steps"));
        let error = error.note(format!("it had come to {}", self.env.show(ty)));
        self.report(error.hint("if it does end, raise the limit with `-freduction-depth=N`, or lift it with 0"));
    }
}
