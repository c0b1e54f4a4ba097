//! Linear types: counting the uses of variables whose multiplicity is not `Many`. Without `LinearTypes` there are none.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Usages {
    /// The counted variables in scope, with their multiplicities.
    binders: Vec<(ast::Ident, Type)>,
    /// Each use of one, and the multiplicities of the places that it is in.
    uses: Vec<(Target, Vec<Type>)>,
}

/// A point in the record of binders and uses.
#[derive(Clone, Copy)]
pub(crate) struct Since {
    binders: usize,
    uses: usize,
}

fn is_many(multiplicity: &Type) -> bool {
    multiplicity.is_con(wired::many_constructor())
}

/// Code that never returns may be taken to use anything once. It is recorded as a use of no variable.
fn diverges(uses: &[(Target, Vec<Type>)]) -> bool {
    uses.iter().any(|(target, _)| *target == Target::Unresolved)
}

/// How often a variable is used in a stretch of code, as a product.
fn total(uses: &[(Target, Vec<Type>)], variable: Target) -> Vec<Type> {
    let mut own = uses.iter().filter(|(target, _)| *target == variable);
    match (own.next(), own.next()) {
        (Some((_, factors)), None) => factors.clone(),
        // Under a function that may ignore it, code that never returns excuses nothing.
        (None, _) if let Some((_, factors)) = uses.iter().find(|(target, _)| *target == Target::Unresolved) => {
            factors.clone()
        }
        _ => vec![wired::many()],
    }
}

impl Usages {
    pub fn now(&self) -> Since {
        Since { binders: self.binders.len(), uses: self.uses.len() }
    }

    pub fn bind(&mut self, name: &ast::Ident, multiplicity: &Type) {
        if !is_many(multiplicity) {
            self.binders.push((*name, multiplicity.clone()));
        }
    }

    pub fn count(&mut self, variable: Target) {
        if self.binders.iter().any(|(name, _)| name.target == variable) {
            self.uses.push((variable, vec![]));
        }
    }

    pub fn diverge(&mut self) {
        if !self.binders.is_empty() {
            self.uses.push((Target::Unresolved, vec![]));
        }
    }

    /// Multiplies the uses since `start`.
    pub fn scale(&mut self, start: Since, multiplicity: &Type) {
        self.uses.iter_mut().skip(start.uses).for_each(|(_, factors)| factors.push(multiplicity.clone()));
    }

    /// Makes the uses since `start` unrestricted.
    pub fn unrestrict(&mut self, start: Since) {
        if self.uses.len() > start.uses {
            self.scale(start, &wired::many());
        }
    }

    /// Merges alternatives, of which each began at one of `starts` and exactly one will run.
    pub fn merge(&mut self, starts: &[Since]) {
        let Some(first) = starts.first().filter(|first| self.uses.len() > first.uses) else { return };
        let ends = starts[1..].iter().map(|start| start.uses).chain([self.uses.len()]);
        let branches: Vec<_> = starts.iter().zip(ends).map(|(start, end)| &self.uses[start.uses..end]).collect();
        let mut merged: Vec<(Target, Vec<Type>)> = vec![];
        for (variable, _) in &self.uses[first.uses..] {
            let is_kept = *variable != Target::Unresolved || branches.iter().all(|branch| diverges(branch));
            if is_kept && !merged.iter().any(|(other, _)| other == variable) {
                merged.push((*variable, branches.iter().flat_map(|branch| total(branch, *variable)).collect()));
            }
        }
        self.uses.truncate(first.uses);
        self.uses.append(&mut merged);
    }
}

impl Checker<'_> {
    pub fn unknown_multiplicity(&self) -> Type {
        if self.has(Extension::LinearTypes) { self.meta(Type::constant(wired::multiplicity())) } else { wired::many() }
    }

    pub fn multiply(&mut self, left: &Type, right: &Type) -> Type {
        match (left.as_con(), right.as_con()) {
            _ if is_many(left) || is_many(right) || !self.has(Extension::LinearTypes) => wired::many(),
            (Some(_), _) => right.clone(),
            (_, Some(_)) => left.clone(),
            _ => Type::new(Shape::Family(known::multiply_multiplicities(), vec![left.clone(), right.clone()])),
        }
    }

    /// Asks that using something `used` times be within what `allowed` permits.
    pub fn require_usage(&mut self, used: &Type, allowed: &Type, span: Span, name: Symbol) {
        match used.view() {
            _ if !self.has(Extension::LinearTypes) || is_many(allowed) || used.is_con(wired::one_constructor()) => {}
            Shape::Family(family, factors) if *family == known::multiply_multiplicities() && used != allowed => {
                factors.iter().for_each(|factor| self.require_usage(factor, allowed, span, name));
            }
            _ if matches!(allowed.view(), Shape::Family(_, factors) if factors.contains(used)) => {}
            _ => _ = self.unify_because(used, allowed, span, || Reason::Usage(name)),
        }
    }

    /// Checks the uses of the variables bound since `start`, whose scope ends here.
    pub fn end_usages(&mut self, start: Since) {
        while self.usages.binders.len() > start.binders
            && let Some((name, allowed)) = self.usages.binders.pop()
        {
            for used in total(&self.usages.uses[start.uses..], name.target) {
                self.require_usage(&used, &allowed, name.span, name.symbol);
            }
            self.usages.uses.retain(|(target, _)| *target != name.target);
        }
    }
}
