//! Turning givens into rewrite rules and a list of available dictionaries.

use super::inert::{Checkpoint, Quantified, Step};
use crate::constraint::Given;
use crate::environment::Environment;
use crate::prelude::*;

/// How often the cycle in a given like `a ~ [F a]` is unrolled.
const CYCLE_FUEL: u32 = 3;

/// How often a class may recur among its own superclasses before expansion stops.
const SUPERCLASS_FUEL: usize = 3;

/// The two sides of `a ~ b` or `a ~~ b`.
pub(crate) fn as_equality(constraint: &Type) -> Option<(&Type, &Type)> {
    match constraint.as_con()? {
        (name, [_, left, right]) if name == wired::equality() => Some((left, right)),
        (name, [_, _, left, right]) if name == wired::heterogeneous_equality() => Some((left, right)),
        _ => None,
    }
}

pub(super) fn as_coercion(constraint: &Type) -> Option<(&Type, &Type)> {
    match constraint.as_con()? {
        (name, [_, left, right]) if name == wired::coercible() => Some((left, right)),
        _ => None,
    }
}

/// Every transitive superclass of a constraint.
pub(crate) fn superclasses(env: &Environment, constraint: &Type) -> Vec<Type> {
    fn collect(env: &Environment, constraint: &Type, path: &mut Vec<Name>, found: &mut Vec<Type>) {
        let constraint = constraint.head_normal();
        let Some((name, arguments)) = constraint.as_con().filter(|(name, _)| !path.contains(name)) else { return };
        path.push(name);
        for parent in env.tycon(name).as_class().map_or(&[][..], |class| &class.superclasses) {
            let parent = parent.instantiate(arguments);
            if !found.contains(&parent) {
                found.push(parent.clone());
                collect(env, &parent, path, found);
            }
        }
        path.pop();
    }
    let mut found = vec![];
    collect(env, constraint, &mut vec![], &mut found);
    found
}

impl Checker<'_> {
    /// Assumes the givens of one level. Returns whether they may say something about types from outside it.
    pub(crate) fn add_givens(&mut self, givens: &[Given], level: Level) -> bool {
        self.level = level;
        let before = self.solver.inert.checkpoint();
        for given in givens {
            match given {
                Given::Equal(left, right) => self.add_equality(left, right),
                Given::Holds(constraint, proof) => self.add_dictionary(constraint, *proof, &mut vec![]),
            }
        }
        let is_irreducible = |(constraint, _): &(Type, Proof)| constraint.as_con().is_none();
        let has_irreducible = self.solver.inert.dictionaries.iter().skip(before.dictionaries).any(is_irreducible);
        // A superclass that a new equality exposes can be another equality.
        let mut settled = before.equalities;
        while settled != self.solver.inert.equalities.len() {
            settled = self.solver.inert.equalities.len();
            self.rewrite_dictionaries(&before);
        }
        // An equation for a skolem of this very level only names a type, and one among such skolems says nothing of others.
        let is_local = |left: &Type| left.as_skolem().is_some_and(|skolem| skolem.level >= level);
        let is_outer = |ty: &Type| ty.any(Flags::VARIABLE, &mut |part| part.variable_id().is_some() && !is_local(part));
        let is_news = |(left, right): &(Type, Type)| !is_local(left) && (is_outer(left) || is_outer(right));
        let inert = &self.solver.inert;
        has_irreducible
            || (before.contradictions, before.coercions) != (inert.contradictions.len(), inert.coercions.len())
            || inert.equalities_since(&before).any(is_news)
    }

    fn rewrite_dictionaries(&mut self, since: &Checkpoint) {
        let inert = &self.solver.inert;
        let is_affecting = |(left, _): &(Type, Type)| inert.dictionaries.iter().any(|(one, _)| contains(one, left));
        if inert.equalities_since(since).any(is_affecting) {
            for (constraint, proof) in self.solver.inert.take_dictionaries() {
                let rewritten = self.rewrite(&constraint).head_normal();
                if constraint.as_con().is_some() {
                    self.solver.inert.dictionaries.push((rewritten, proof));
                } else {
                    self.add_dictionary(&rewritten, proof, &mut vec![]);
                }
            }
        }
        for given in self.solver.inert.take_quantified() {
            let head = self.rewrite(&given.head);
            self.solver.inert.quantified.push(Quantified { head, ..given });
        }
    }

    fn add_dictionary(&mut self, constraint: &Type, proof: Proof, path: &mut Vec<Name>) {
        let constraint = self.rewrite(constraint).head_normal();
        if let Some((left, right)) = as_equality(&constraint) {
            let before = self.solver.inert.contradictions.len();
            self.add_equality(left, right);
            // A false equality rewrites nothing, but it still gives that very constraint.
            if self.solver.inert.contradictions.len() > before {
                self.solver.inert.dictionaries.push((constraint, proof));
            }
            return;
        }
        if let Some((left, right)) = as_coercion(&constraint) {
            return self.add_coercion(left, right);
        }
        if constraint.is_sigma() {
            return self.add_quantified(Quantified { binders: vec![], steps: vec![], head: constraint, proof });
        }
        let is_last_resort = self.solver.last_resorts.contains(&proof);
        let is_known = !path.is_empty()
            && self.solver.inert.dictionaries.iter().any(|(other, earlier)| {
                *other == constraint && (is_last_resort || !self.solver.last_resorts.contains(earlier))
            });
        if is_known && !constraint.is_con(wired::implicit_parameter()) {
            return;
        }
        self.solver.inert.dictionaries.push((constraint.clone(), proof));
        let Some((name, arguments)) = constraint.as_con() else { return };
        let is_tuple = wired::constraint_tuple_arity(name).is_some();
        if !is_tuple && path.iter().filter(|&&other| other == name).count() >= SUPERCLASS_FUEL {
            return;
        }
        let head = self.solver.instance_heads.get(&proof).cloned();
        let may_loop =
            is_last_resort || !is_tuple && head.as_ref().is_some_and(|head| !self.is_smaller(&constraint, head));
        path.push(name);
        for (field, parent) in (0..).zip(self.env.tycon(name).as_class().map_or(&[][..], |class| &class.superclasses)) {
            let selected = self.proofs.apply(Head::Select(name, field), [proof]);
            self.solver.instance_heads.extend(head.clone().map(|head| (selected, head)));
            if may_loop {
                self.solver.last_resorts.insert(selected);
            }
            self.add_dictionary(&parent.instantiate(arguments), selected, path);
        }
        path.pop();
    }

    fn add_quantified(&mut self, mut given: Quantified) {
        loop {
            given.head = match given.head.view() {
                Shape::Forall(binder, body) => (given.binders.push(binder.clone()), body.clone()).1,
                Shape::Qualified(needed, body) => {
                    (given.steps.push(Step::Apply(needed.clone(), given.binders.len())), body.clone()).1
                }
                _ => break,
            };
        }
        self.solver.inert.quantified.push(given.clone());
        let Some((name, arguments)) = given.head.as_con() else { return };
        if given.steps.iter().any(|step| matches!(step, Step::Select(class, _) if *class == name)) {
            return;
        }
        for (field, parent) in (0..).zip(self.env.tycon(name).as_class().map_or(&[][..], |class| &class.superclasses)) {
            let steps = given.steps.iter().cloned().chain([Step::Select(name, field)]).collect();
            self.add_quantified(Quantified { head: parent.instantiate(arguments), steps, ..given.clone() });
        }
    }

    fn add_equality(&mut self, left: &Type, right: &Type) {
        let (left, right) = (self.rewrite(left).head_normal(), self.rewrite(right).head_normal());
        if left == right {
            return;
        }
        // A family goes first, then the deeper variable, so that an existential is the one that is rewritten.
        let rank = |ty: &Type, other: &Type| match ty.shape() {
            Shape::Family(..) => Some((2 + u8::from(!contains(other, ty)), 0, 0)),
            Shape::Meta(meta) => Some((1, meta.level.get(), 1)),
            Shape::Skolem(skolem) => Some((1, skolem.level, 0)),
            _ => None,
        };
        let is_local = |ty: &Type, other: &Type| {
            ty.as_skolem().is_some_and(|skolem| skolem.level >= self.level && !other.mentions(skolem.id))
        };
        match (rank(&left, &right), rank(&right, &left)) {
            (None, None) => self.decompose_given(&left, &right),
            _ if is_local(&left, &right) && right.variable_id().is_none() => self.add_rule(left, right),
            _ if is_local(&right, &left) && left.variable_id().is_none() => self.add_rule(right, left),
            (a, b) if a >= b => self.add_rule(left, right),
            _ => self.add_rule(right, left),
        }
    }

    fn decompose_given(&mut self, left: &Type, right: &Type) {
        let parts = match (left.shape(), right.shape()) {
            (Shape::Con(a, xs), Shape::Con(b, ys)) if a == b && xs.len() == ys.len() => {
                xs.iter().cloned().zip(ys.iter().cloned()).collect()
            }
            (Shape::Fun(m, a, x), Shape::Fun(n, b, y)) => {
                [(m, n), (a, b), (x, y)].map(|(a, b)| (a.clone(), b.clone())).into()
            }
            (Shape::App(..), _) | (_, Shape::App(..)) => {
                let sides = self.env.split_application(left).zip(self.env.split_application(right));
                sides.map_or(vec![], |((f, x), (g, y))| vec![(f, g), (x, y)])
            }
            _ => vec![],
        };
        if parts.is_empty() {
            self.solver.inert.contradictions.push((left.clone(), right.clone()));
        }
        with_stack(|| parts.iter().for_each(|(left, right)| self.add_equality(left, right)));
    }

    fn add_rule(&mut self, left: Type, right: Type) {
        let kinds = (self.rewrite(&self.env.kind_of(&left)), self.rewrite(&self.env.kind_of(&right)));
        if kinds.0 != kinds.1 {
            self.add_equality(&kinds.0, &kinds.1);
            if self.rewrite(&left) != left || self.rewrite(&right) != right {
                return self.add_equality(&left, &right);
            }
        }
        let mut set_aside = vec![];
        let generations = left
            .free_variables()
            .list
            .into_iter()
            .filter_map(|one| self.solver.cycle_breakers.get(&one.variable_id()?));
        let generation = generations.max().map_or(0, |deepest| deepest + 1);
        let right = if generation < CYCLE_FUEL { self.break_cycles(&left, &right, &mut set_aside) } else { right };
        self.solver
            .cycle_breakers
            .extend(set_aside.iter().filter_map(|(_, name)| Some((name.variable_id()?, generation))));
        if contains(&right, &left) {
            return self.solver.inert.contradictions.push((left, right));
        }
        let is_affected =
            |(other, value): &(Type, Type)| contains(other, &left) || value.has_family() && contains(value, &left);
        let affected = self.solver.inert.take_equalities(is_affected);
        self.solver.inert.equalities.push((left, right));
        affected.iter().for_each(|(left, right)| self.add_equality(left, right));
        for (family, name) in set_aside {
            // Rewriting the family's arguments once is enough; another cycle would never end.
            let family = self.rewrite(&family).head_normal();
            if matches!(family.shape(), Shape::Family(..)) {
                self.solver.inert.equalities.push((family, name));
            } else {
                self.add_equality(&name, &family);
            }
        }
    }

    /// Makes `a ~ [F a]` into `a ~ [t]` and `F a ~ t`, for a new skolem `t`.
    fn break_cycles(&mut self, left: &Type, ty: &Type, set_aside: &mut Vec<(Type, Type)>) -> Type {
        let ty = ty.resolved();
        match ty.shape() {
            _ if !contains(ty, left) || ty == left => ty.clone(),
            Shape::Family(..) => {
                let name = self.skolem_at(self.level, self.anonymous, self.env.kind_of(ty), Span::default());

                set_aside.push((ty.clone(), name.clone()));
                name
            }
            _ => ty.map_children(|part, _| self.break_cycles(left, part, set_aside)),
        }
    }
}

/// Whether a variable or family application occurs in a type.
pub(super) fn contains(ty: &Type, part: &Type) -> bool {
    ty.any(Flags::VARIABLE.or(Flags::FAMILY), &mut |other| other == part)
}
