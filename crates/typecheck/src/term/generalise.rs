//! Deciding which type variables and constraints an inferred type is quantified over.

use crate::matching::Unifier;
use crate::prelude::*;
use crate::solve::{is_call_stack, superclasses};
use crate::unify::promote;
use crate::written::Place;

#[derive(Default)]
pub(crate) struct Generalisation {
    /// Skolems, sorted by dependency.
    pub variables: Vec<(Type, Visibility)>,
    pub context: Vec<Type>,
    pub dictionaries: Vec<Local>,
    scope: Option<EvidenceId>,
}

#[derive(Clone, Copy)]
pub(crate) struct Policy {
    /// Whether constraints that are left over join the context.
    pub infers_context: bool,
    /// The monomorphism restriction: constrained variables are not generalised.
    pub is_restricted: bool,
}

impl Generalisation {
    pub fn telescope(&self) -> Telescope {
        Telescope::new(self.variables.iter().map(|(variable, visibility)| (variable, *visibility)))
    }

    pub fn type_of(&self, monotype: &Type) -> Type {
        if self.variables.is_empty() && self.context.is_empty() {
            return monotype.clone();
        }
        self.telescope().quantify(&Type::qualified(&self.context, monotype.clone()))
    }

    /// Abstracts code over the dictionaries.
    pub fn around(&self, body: Expr) -> Expr {
        match self.scope {
            Some(scope) => lambda(self.dictionaries.clone(), Expr::Evidence(scope, Box::new(body))),
            None => body,
        }
    }
}

/// Adds the variables of every constraint that shares one with the set, until there are no more.
fn grow(variables: &mut Variables, constraints: &[Type], links: impl Fn(&Type) -> bool) {
    let mut remaining: Vec<_> = constraints.iter().collect();
    loop {
        let before = remaining.len();
        remaining.retain(|constraint| {
            let is_linked = constraint.is_con(wired::implicit_parameter())
                || constraint.any(Flags::VARIABLE, &mut |part| links(part) && variables.contains(part));
            is_linked.then(|| variables.add(constraint)).is_none()
        });
        if remaining.len() == before {
            return;
        }
    }
}

impl Checker<'_> {
    /// Generalises `types`, whose definition emitted `wanted` in the current level, and leaves that level.
    pub fn generalise(
        &mut self,
        wanted: Wanteds,
        types: &[Type],
        context: Vec<Type>,
        policy: Policy,
    ) -> Generalisation {
        let generalisation = self.quantify(wanted, types, context, policy);
        Generalisation { scope: self.leave(), ..generalisation }
    }

    /// As `generalise`, but stays in the level, with the context assumed.
    pub fn quantify(
        &mut self,
        wanted: Wanteds,
        types: &[Type],
        mut context: Vec<Type>,
        policy: Policy,
    ) -> Generalisation {
        let (mut dictionaries, outer) = (self.assume_all(&context, &[]), self.level - 1);
        let residual =
            if context.is_empty() { self.solve(wanted) } else { self.with_enclosing_givens(|this| this.solve(wanted)) };
        let mut candidates = self.candidates(&residual);
        let monomorphic =
            if policy.is_restricted { Variables::of(&candidates) } else { self.determined_outside(&candidates, outer) };
        let is_named =
            |variable: &&Type| variable.as_meta().is_some_and(|meta| meta.flavour.get() == Flavour::Variable);
        monomorphic.list.iter().filter(|variable| !is_named(variable)).for_each(|variable| promote(variable, outer));
        let is_own = |variable: &Type| variable.as_meta().is_some_and(|meta| meta.level.get() > outer);
        candidates.retain(|constraint| policy.infers_context && self.can_quantify(constraint));
        let mut reached = Variables::of(types.iter().chain(&context));
        grow(&mut reached, &candidates, is_own);
        let kinds = Variables::of(reached.list.iter().filter_map(|variable| Some(variable.as_variable()?.1)));
        let mut variables = vec![];
        for variable in reached.list.iter().filter(|variable| is_own(variable)) {
            let is_open = if kinds.contains(variable) {
                self.default_kind(variable)
            } else {
                !self.default_representation(variable)
            };
            variables.extend(is_open.then(|| self.make_skolem(variable)));
        }
        let own = Variables::of(variables.iter().map(|(variable, _)| variable));
        let is_quantified =
            |part: &Type| own.contains(part) && part.as_skolem().is_some_and(|skolem| skolem.level > outer);
        candidates.retain(|constraint| {
            constraint.is_con(wired::implicit_parameter())
                || constraint.any(Flags::VARIABLE, &mut |part| is_quantified(part))
        });
        let implied: FxHashSet<_> =
            context.iter().chain(&candidates).flat_map(|one| superclasses(&self.env, one)).collect();
        let mut seen: FxHashSet<_> = context.iter().cloned().collect();
        candidates.retain(|one| !implied.contains(one) && seen.insert(one.clone()));
        dictionaries.extend(self.assume_all(&candidates, &[]));
        context.append(&mut candidates);
        self.wanted.append(residual);
        Generalisation { variables, context, dictionaries, scope: None }
    }

    fn make_skolem(&mut self, variable: &Type) -> (Type, Visibility) {
        let Some(meta) = variable.as_meta() else { return (variable.clone(), Visibility::Inferred) };
        let visibility =
            if meta.flavour.get() == Flavour::Variable { Visibility::Specified } else { Visibility::Inferred };
        let skolem = self.skolem_at(self.level, meta.name, meta.kind.clone(), Span::default());
        self.force(variable, skolem.clone());
        (skolem, visibility)
    }

    /// The unsolved constraints that could be moved out to the binding's own context.
    fn candidates(&self, residual: &Wanteds) -> Vec<Type> {
        let mut candidates = vec![];
        residual.for_each(false, &mut |wanted| {
            candidates.push(match &wanted.goal {
                Goal::Holds(constraint, _) => constraint.clone(),
                Goal::Equal(left, right) if Unifier::free(&self.env).one(left, right) => {
                    self.equality_constraint(wired::equality(), left, right)
                }
                Goal::Coercible(left, right) => self.equality_constraint(wired::coercible(), left, right),
                Goal::Equal(..) | Goal::Hole(_) => return,
            });
        });
        let is_inner = |part: &Type| part.as_skolem().is_some_and(|skolem| skolem.level > self.level);
        candidates.retain(|constraint| !constraint.any(Flags::SKOLEM, &mut |part| is_inner(part)));
        candidates
    }

    fn can_quantify(&self, constraint: &Type) -> bool {
        match crate::solve::as_equality(constraint) {
            Some((left, right)) => [left, right].iter().any(|side| matches!(side.view(), Shape::Family(..))),
            None => !is_call_stack(constraint) && crate::report::custom_error(constraint).is_none(),
        }
    }

    /// The variables that are determined from outside the definition, through equalities and functional dependencies.
    fn determined_outside(&self, candidates: &[Type], outer: Level) -> Variables {
        let mut determined = Variables::default();
        let is_outer = |variable: &Type| match variable.view() {
            Shape::Meta(meta) => meta.level.get() <= outer,
            _ => true,
        };
        Variables::of(candidates)
            .list
            .iter()
            .filter(|variable| is_outer(variable))
            .for_each(|variable| determined.add(variable));
        let candidates: Vec<_> =
            candidates.iter().filter(|one| !one.is_con(wired::implicit_parameter())).cloned().collect();
        self.close_over_dependencies(&mut determined, &candidates);
        determined
    }

    /// Adds the variables that the constraints' equalities and functional dependencies determine from the set.
    pub fn close_over_dependencies(&self, variables: &mut Variables, constraints: &[Type]) {
        let mut rules: Vec<(Vec<Type>, Vec<Type>)> = vec![];
        for constraint in
            constraints.iter().flat_map(|one| superclasses(&self.env, one).into_iter().chain([one.clone()]))
        {
            if let Some((left, right)) = crate::solve::as_equality(&constraint) {
                rules.extend([(left, right), (right, left)].map(|(from, to)| (vec![from.clone()], vec![to.clone()])));
            } else if let Some((name, arguments)) = constraint.as_con() {
                let pick =
                    |positions: &[usize]| positions.iter().map(|&position| arguments[position].clone()).collect();
                let tycon = self.env.tycon(name);
                rules.extend(
                    tycon
                        .as_class()
                        .iter()
                        .flat_map(|class| &class.dependencies)
                        .map(|one| (pick(&one.from), pick(&one.to))),
                );
            }
        }
        while let Some(position) = rules.iter().position(|(from, _)| from.iter().all(|ty| variables.covers(ty))) {
            rules.swap_remove(position).1.iter().for_each(|ty| self.add_injective(variables, ty));
        }
    }

    /// Adds the variables that a type determines: not those under a family, unless it is injective there.
    pub fn add_injective(&self, variables: &mut Variables, ty: &Type) {
        match ty.view() {
            _ if !ty.has_family() => variables.add(ty.resolved()),
            Shape::Family(name, arguments) => {
                let tycon = self.env.tycon(*name);
                let flags = tycon.as_family().map_or(&[][..], |family| &family.injective);
                arguments
                    .iter()
                    .zip(flags)
                    .filter(|(_, flag)| **flag)
                    .for_each(|(part, _)| self.add_injective(variables, part));
            }
            shape => shape.for_each_child(|part, _| self.add_injective(variables, part)),
        }
    }

    /// The type of one of several bindings: only the variables and constraints that concern it.
    pub(super) fn share_of(&self, whole: &Generalisation, monotype: &Type) -> Type {
        let quantified = Variables::of(whole.variables.iter().map(|(variable, _)| variable));
        let mut reached = monotype.free_variables();
        grow(&mut reached, &whole.context, |variable| quantified.contains(variable));
        let variables: Vec<_> =
            whole.variables.iter().filter(|(variable, _)| reached.contains(variable)).cloned().collect();
        let own = Variables::of(variables.iter().map(|(variable, _)| variable));
        let context = whole
            .context
            .iter()
            .filter(|one| own.meets(one) || one.is_con(wired::implicit_parameter()))
            .cloned()
            .collect();
        Generalisation { variables, context, ..Generalisation::default() }.type_of(monotype)
    }

    pub(super) fn check_inferred(&mut self, ty: &Type, span: Span) {
        if ty.is_sigma() {
            let is_restricted = !self.has(Extension::FlexibleContexts) || !self.has(Extension::RankNTypes);
            self.validate(ty, if is_restricted { Place::InferredBinding } else { Place::Inferred }, span);
        }
    }
}
