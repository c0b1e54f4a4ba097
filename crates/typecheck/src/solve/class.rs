//! Wanted class constraints: givens first, then quantified givens, then instances.

// Note [Superclass loops]
// In `instance D [a] => C [a]`, where `S` is a superclass of both, the `S [a]` of the new dictionary must not be taken
// from the `D [a]`: that one may have taken its own from this. So the superclasses of a given that is no smaller than
// the head are used only when no instance applies, or after one has. A small given can have a large superclass, so the
// sizes are compared at every step.

use super::Pass;
use super::givens::{as_coercion, as_equality, superclasses};
use super::inert::{Quantified, Step};
use crate::constraint::{Given, Implication};
use crate::environment::Search;
use crate::evidence::TOP_SCOPE;
use crate::matching::{Matcher, Unifier};
use crate::prelude::*;
use rhc_types::Instance;

pub(crate) enum Lookup {
    /// The instance, and the types for its variables.
    Found(Rc<Instance>, Vec<Type>),
    Missing,
    /// Several match, or the one that does might give way to another once more is known.
    Overlapping(Vec<Rc<Instance>>),
}

impl Checker<'_> {
    pub(super) fn solve_constraint(&mut self, constraint: &Type, proof: Proof, origin: &Origin, pass: &mut Pass) {
        let constraint = self.rewrite(constraint).head_normal();
        if self.is_too_deep(origin.depth()) {
            self.solver.overflow.get_or_insert(constraint.clone());
        }
        if self.solver.overflow.is_some() {
            return;
        }
        if let Some((function, stack)) = self.call_site(&constraint, origin) {
            let origin = Origin { reason: Reason::Syntax("a call stack"), ..origin.clone() };
            let outer = self.subgoal(&constraint, &origin, pass);
            let evidence = self.push_call_site(function, origin.span, outer);
            self.solve_equality(&stack, &Type::constant(known::call_stack()), &origin, pass);
            return self.proofs.set(proof, evidence);
        }
        if let Some(&earlier) = pass.seen.get(&constraint).filter(|_| !pass.forbids_cycles) {
            if !self.admit_cycle(&constraint, origin, pass) {
                return self.give_up(Goal::Holds(constraint, proof), origin, pass);
            }
            return self.proofs.set(proof, Evidence::Same(earlier));
        }
        // A dictionary may be built from itself, but an equality that rests on itself proves nothing.
        if as_equality(&constraint).or(as_coercion(&constraint)).is_none() {
            pass.seen.insert(constraint.clone(), proof);
        }
        match with_stack(|| self.find_evidence(&constraint, origin, pass)) {
            Some(evidence) => self.proofs.set(proof, evidence),
            None => self.give_up(Goal::Holds(constraint, proof), origin, pass),
        }
    }

    /// Nothing at run time looks at an equality's evidence, so none may rest on a dictionary that is built from itself.
    /// Those among the superclasses on the cycle are proved afresh, and a constraint that may yet be one is refused.
    fn admit_cycle(&mut self, constraint: &Type, origin: &Origin, pass: &mut Pass) -> bool {
        let chain = crate::report::trace(origin).1;
        let Some(start) = chain.iter().position(|outer| *outer == constraint) else { return true };
        let cycle = &chain[..=start];
        for parent in cycle.iter().flat_map(|one| superclasses(&self.env, one)).collect::<Vec<_>>() {
            if as_equality(&parent).or(as_coercion(&parent)).is_some() {
                self.subgoal(&parent, origin, pass);
            }
        }
        cycle.iter().all(|one| one.as_con().is_some() || one.is_sigma())
    }

    pub(super) fn subgoal(&mut self, constraint: &Type, origin: &Origin, pass: &mut Pass) -> Proof {
        let proof = self.proofs.add(Evidence::Unsolved);
        self.solve_constraint(constraint, proof, origin, pass);
        proof
    }

    fn subgoals(
        &mut self,
        context: &[Type],
        types: &[Type],
        parent: &Type,
        origin: &Origin,
        pass: &mut Pass,
    ) -> Vec<Proof> {
        if context.is_empty() {
            return vec![];
        }
        let origin = origin.reduced(parent);
        context.iter().map(|constraint| self.subgoal(&constraint.instantiate(types), &origin, pass)).collect()
    }

    fn find_evidence(&mut self, constraint: &Type, origin: &Origin, pass: &mut Pass) -> Option<Evidence> {
        if constraint.is_sigma() {
            return Some(self.solve_quantified(constraint, origin, pass));
        }
        let class = constraint.as_con();
        // A given tuple is not reused whole, since an implicit parameter in it may have been bound again.
        if let Some((name, parts)) = class.filter(|(name, _)| wired::constraint_tuple_arity(*name).is_some()) {
            let parts = parts.iter().map(|part| self.subgoal(part, origin, pass)).collect();
            return Some(Evidence::Apply(Head::Con(name), parts));
        }
        if let Some((name, [label, ty])) = class.filter(|(name, _)| *name == wired::implicit_parameter()) {
            let binding = |(given, proof): &(Type, Proof)| match given.as_con() {
                Some((other, [own, ty])) if other == name && own == label => Some((ty.clone(), *proof)),
                _ => None,
            };
            if let Some((given, proof)) = self.solver.inert.dictionaries.iter().rev().find_map(binding) {
                self.solve_equality(&given, ty, origin, pass);
                return Some(Evidence::Same(proof));
            }
        }
        let given =
            self.solver.inert.dictionaries.iter().rev().find(|(given, _)| given == constraint).map(|(_, proof)| *proof);
        let has_instance = || {
            class.is_some_and(|(name, arguments)| matches!(self.lookup_instance(name, arguments), Lookup::Found(..)))
        };
        if let Some(proof) =
            given.filter(|proof| origin.depth() > 0 || !self.solver.last_resorts.contains(proof) || !has_instance())
        {
            return Some(Evidence::Same(proof));
        }
        if let Some((left, right)) = as_equality(constraint) {
            self.solve_equality(&self.env.kind_of(left), &self.env.kind_of(right), origin, pass);
            self.solve_equality(left, right, origin, pass);
            return Some(Evidence::Apply(Head::Con(class?.0), vec![]));
        }
        if let Some((left, right)) = as_coercion(constraint) {
            self.solve_coercible(left, right, origin, pass);
            return Some(Evidence::Apply(Head::Con(class?.0), vec![]));
        }
        if let Some(proof) = self.solve_by_quantified(constraint, origin, pass) {
            return Some(Evidence::Same(proof));
        }
        let (name, arguments) = class?;

        if self.given_may_apply(constraint) {
            return None;
        }
        if let Some(evidence) = self.solve_built_in(name, arguments, constraint, origin, pass) {
            return Some(evidence);
        }
        let Lookup::Found(instance, types) = self.lookup_instance(name, arguments) else { return None };
        let parts = self.subgoals(&instance.context, &types, constraint, origin, pass);
        Some(Evidence::Apply(Head::Global(instance.name), parts))
    }

    /// Whether a given could still turn out to be this constraint, in which case an instance must not be chosen yet.
    fn given_may_apply(&self, constraint: &Type) -> bool {
        let class = constraint.as_con().map(|(name, _)| name);
        let can_bind = |variable: &Type| variable.as_meta().is_some();
        let may_apply = |(given, _): &(Type, Proof)| {
            given.as_con().map(|(name, _)| name) == class
                && (constraint.has_unfilled_meta() || given.has_unfilled_meta())
                && Unifier::new(&self.env, &can_bind).one(given, constraint)
        };
        !self.has(Extension::IncoherentInstances) && self.solver.inert.dictionaries.iter().any(may_apply)
    }

    fn solve_quantified(&mut self, constraint: &Type, origin: &Origin, pass: &mut Pass) -> Evidence {
        self.level += 1;
        let (level, scope) = (self.level, self.new_scope(self.level));
        let (mut body, mut locals, mut givens) = (constraint.clone(), vec![], vec![]);
        while body.is_sigma() {
            let (binders, inner) = body.split_foralls();
            let inner = inner.instantiate(&self.skolems_for(binders, origin.span));
            let (context, head) = inner.split_context();
            for assumption in context {
                let (local, proof) = self.given_proof(&assumption, scope);
                locals.push(local);
                givens.push(Given::Holds(assumption, proof));
            }
            body = head.clone();
        }
        self.level -= 1;
        let proof = self.proofs.add(Evidence::Unsolved);
        let simple = vec![Wanted { goal: Goal::Holds(body, proof), origin: origin.reduced(constraint), level }];
        let wanted = Wanteds { simple, implications: vec![] };
        pass.stuck.implications.push(Implication { level, givens, scope, has_equalities: false, wanted });
        Evidence::Function { givens: locals, inner: scope, body: proof, outer: self.solver.scope.unwrap_or(TOP_SCOPE) }
    }

    pub(super) fn solve_by_quantified(&mut self, constraint: &Type, origin: &Origin, pass: &mut Pass) -> Option<Proof> {
        let matches = self.solver.inert.quantified.iter().rev().filter_map(|given| {
            let patterns = std::slice::from_ref(&given.head);
            Some((given, self.match_types(&given.binders, patterns, std::slice::from_ref(constraint))?))
        });
        let needs = |given: &Quantified| given.steps.iter().filter(|step| matches!(step, Step::Apply(..))).count();
        let (given, types) = matches.min_by_key(|(given, _)| (needs(given), given.steps.len()))?;
        let (Quantified { proof, steps, .. }, origin) = (given.clone(), origin.reduced(constraint));
        // Only an instance builds a dictionary lazily. A given that needs this very constraint would just loop.
        pass.seen.remove(constraint);
        Some(steps.into_iter().fold(proof, |proof, step| match step {
            Step::Select(class, field) => self.proofs.apply(Head::Select(class, field), [proof]),
            Step::Apply(needed, binders) => {
                let argument = self.subgoal(&needed.instantiate(&types[..binders]), &origin, pass);
                self.proofs.apply(Head::Call, [proof, argument])
            }
        }))
    }

    pub fn instances_of(&self, class: Name, arguments: &[Type], search: Search) -> Vec<Rc<Instance>> {
        let names = self.env.candidate_instances(class, arguments, search);
        let mut instances: Vec<_> = names.into_iter().filter_map(|name| self.env.instance(name)).collect();
        if builtin::prompt_number(self.source.module).is_some() {
            let all = instances.clone();
            instances.retain(|old| !all.iter().any(|new| self.replaces(new, old)));
        }
        instances
    }

    /// At the prompt, an instance takes the place of an earlier input's with the same head.
    pub fn replaces(&self, new: &Instance, old: &Instance) -> bool {
        let [new_number, old_number] = [new, old].map(|instance| builtin::prompt_number(instance.name.module()));
        old_number.is_some()
            && new_number > old_number
            && self.is_instance_of(new, old)
            && self.is_instance_of(old, new)
    }

    pub fn lookup_instance(&self, class: Name, arguments: &[Type]) -> Lookup {
        let mut matches = self.instances_of(class, arguments, Search::Matching);
        matches.retain(|instance| Matcher::new(&self.env, &instance.variables).all(&instance.arguments, arguments));
        let mut best = matches.clone();
        if best.len() > 1 {
            best.retain(|general| !matches.iter().any(|specific| self.overrides(specific, general)));
            if let Some(first) = best.first().cloned() {
                best.retain(|instance| !instance.overlap.incoherent);
                best.extend(best.is_empty().then_some(first));
            }
        }
        let [chosen] = &best[..] else {
            return if best.is_empty() { Lookup::Missing } else { Lookup::Overlapping(best) };
        };
        if !chosen.overlap.incoherent
            && arguments.iter().any(|argument| argument.has(Flags::VARIABLE.or(Flags::FAMILY)))
        {
            let mut rivals = self.instances_of(class, arguments, Search::Unifying);
            rivals.retain(|rival| {
                !rival.overlap.incoherent
                    && !matches.iter().any(|other| other.name == rival.name)
                    && self.could_apply(rival, arguments)
            });
            if !rivals.is_empty() {
                return Lookup::Overlapping(best.into_iter().chain(rivals).collect());
            }
        }
        let types = self.match_types(&chosen.variables, &chosen.arguments, arguments);
        types.map_or(Lookup::Missing, |types| Lookup::Found(chosen.clone(), types))
    }

    /// Whether a use could give the variables of `arguments` types that the instance matches.
    fn could_apply(&self, instance: &Instance, arguments: &[Type]) -> bool {
        let can_bind = |variable: &Type| variable.variable_id().is_some_and(|id| !self.solver.opaque.contains(&id));
        let mut unifier = Unifier::new(&self.env, &can_bind);
        unifier.all(&self.freshen(&instance.variables, &instance.arguments).0, arguments) && !unifier.is_infinite
    }

    /// Whether everything that `specific` matches, `general` does too.
    pub fn is_instance_of(&self, specific: &Instance, general: &Instance) -> bool {
        let (arguments, _) = self.freshen(&specific.variables, &specific.arguments);
        Matcher::new(&self.env, &general.variables).all(&general.arguments, &arguments)
    }

    fn overrides(&self, specific: &Instance, general: &Instance) -> bool {
        (specific.overlap.overlapping || general.overlap.overlappable)
            && self.is_instance_of(specific, general)
            && !self.is_instance_of(general, specific)
    }
}
