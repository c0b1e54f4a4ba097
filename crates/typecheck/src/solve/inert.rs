//! What the enclosing givens say, and going back to what fewer of them said.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Inert {
    /// Rewrite rules whose left sides are variables or stuck family applications. They have no cycle.
    pub(super) equalities: Vec<(Type, Type)>,
    /// Given equalities that are false, so that the code under them cannot run.
    pub(super) contradictions: Vec<(Type, Type)>,
    pub(super) coercions: Vec<(Type, Type)>,
    /// Rewritten, with their superclasses, innermost last.
    pub(super) dictionaries: Vec<(Type, Proof)>,
    pub(super) quantified: Vec<Quantified>,
    /// The lists mostly just grow. Before any other change to one, it is kept here.
    replaced: Vec<Replaced>,
}

enum Replaced {
    Equalities(Vec<(Type, Type)>),
    Dictionaries(Vec<(Type, Proof)>),
    Quantified(Vec<Quantified>),
}

/// A state to go back to. It holds no copy, or deeply nested givens would take quadratic space.
pub(super) struct Checkpoint {
    pub equalities: usize,
    pub contradictions: usize,
    pub coercions: usize,
    pub dictionaries: usize,
    quantified: usize,
    replaced: usize,
}

/// A given `forall binders. constraints => head`, or a superclass of one.
#[derive(Clone)]
pub(super) struct Quantified {
    pub binders: Vec<Binder>,
    pub head: Type,
    pub proof: Proof,
    /// The way from `proof` to evidence for `head`.
    pub steps: Vec<Step>,
}

#[derive(Clone)]
pub(super) enum Step {
    /// Applies it to evidence for a constraint, which is under this many of the binders.
    Apply(Type, usize),
    /// Selects a superclass.
    Select(Name, u32),
}

impl Inert {
    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            equalities: self.equalities.len(),
            contradictions: self.contradictions.len(),
            coercions: self.coercions.len(),
            dictionaries: self.dictionaries.len(),
            quantified: self.quantified.len(),
            replaced: self.replaced.len(),
        }
    }

    pub(super) fn restore(&mut self, checkpoint: Checkpoint) {
        for list in self.replaced.drain(checkpoint.replaced..).rev() {
            match list {
                Replaced::Equalities(list) => self.equalities = list,
                Replaced::Dictionaries(list) => self.dictionaries = list,
                Replaced::Quantified(list) => self.quantified = list,
            }
        }
        self.equalities.truncate(checkpoint.equalities);
        self.contradictions.truncate(checkpoint.contradictions);
        self.coercions.truncate(checkpoint.coercions);
        self.dictionaries.truncate(checkpoint.dictionaries);
        self.quantified.truncate(checkpoint.quantified);
    }

    /// The equalities whose left sides had no rule at the checkpoint.
    pub(super) fn equalities_since(&self, checkpoint: &Checkpoint) -> impl Iterator<Item = &(Type, Type)> {
        let old = self.replaced[checkpoint.replaced..].iter().find_map(|list| match list {
            Replaced::Equalities(list) => Some(&list[..checkpoint.equalities]),
            _ => None,
        });
        let lefts: FxHashSet<_> = old.into_iter().flatten().map(|(left, _)| left).collect();
        let start = if old.is_some() { 0 } else { checkpoint.equalities };
        self.equalities[start..].iter().filter(move |(left, _)| !lefts.contains(left))
    }

    pub(super) fn take_equalities(&mut self, is_taken: impl Fn(&(Type, Type)) -> bool) -> Vec<(Type, Type)> {
        if !self.equalities.iter().any(&is_taken) {
            return vec![];
        }
        self.replaced.push(Replaced::Equalities(self.equalities.clone()));
        self.equalities.extract_if(.., |equality| is_taken(equality)).collect()
    }

    pub(super) fn take_dictionaries(&mut self) -> Vec<(Type, Proof)> {
        self.replaced.push(Replaced::Dictionaries(self.dictionaries.clone()));
        std::mem::take(&mut self.dictionaries)
    }

    pub(super) fn take_quantified(&mut self) -> Vec<Quantified> {
        self.replaced.push(Replaced::Quantified(self.quantified.clone()));
        std::mem::take(&mut self.quantified)
    }

    /// Whether the givens cannot all hold.
    pub fn is_contradictory(&self) -> bool {
        let is_error = |ty: &Type| matches!(ty.view(), Shape::Family(name, _) if *name == known::type_error());
        !self.contradictions.is_empty() || self.dictionaries.iter().any(|(constraint, _)| is_error(constraint))
    }
}
