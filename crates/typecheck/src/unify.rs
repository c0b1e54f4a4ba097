//! The one unifier of types and kinds. It does what it can at once, and hands back the parts that must wait.

use crate::prelude::*;
use rhc_types::Meta;

/// Why a metavariable cannot be filled with a type.
#[derive(Clone)]
pub(crate) enum Obstacle {
    Occurs,
    /// This skolem belongs to a deeper level.
    Escape(Type),
    Polytype,
}

/// The level of a skolem that no metavariable may hold.
pub(crate) const INNERMOST: Level = Level::MAX;

pub(crate) type Stuck = Vec<(Type, Type)>;

impl Checker<'_> {
    pub fn unify(&mut self, actual: &Type, expected: &Type, span: Span) {
        let source = self.source_of(expected);
        self.unify_because(actual, expected, span, || Reason::Mismatch {
            actual: actual.clone(),
            expected: expected.clone(),
            source,
        });
    }

    /// Unifies the kind of a written type with the kind that its place needs. If that must wait, the type is cast.
    pub fn unify_kinds(&mut self, ty: Type, actual: &Type, expected: &Type, span: Span) -> Type {
        let reason = || Reason::Kind { ty: ty.clone(), actual: actual.clone(), expected: expected.clone() };
        if self.unify_because(actual, expected, span, reason) {
            ty
        } else {
            Type::new(Shape::Cast(ty, expected.clone()))
        }
    }

    /// Returns whether nothing was left for the solver.
    pub fn unify_because(&mut self, left: &Type, right: &Type, span: Span, reason: impl FnOnce() -> Reason) -> bool {
        let mut stuck = vec![];
        self.unify_now(left, right, &mut stuck);
        if stuck.is_empty() {
            return true;
        }
        let origin = self.origin(span, reason());
        stuck.into_iter().for_each(|(left, right)| self.emit(Goal::Equal(left, right), origin.clone()));
        false
    }

    pub fn unify_now(&mut self, left: &Type, right: &Type, stuck: &mut Stuck) {
        if left.resolved().is_same_node(right.resolved()) {
            return;
        }
        match (left.view(), right.view()) {
            (Shape::Meta(a), Shape::Meta(b)) => {
                // The deeper, less constrained or younger one goes, which also keeps chains short.
                let rank = |meta: &Meta| (meta.level.get(), meta.flavour.get() != Flavour::Variable, meta.id);
                let ((a, first), (b, second)) =
                    if rank(a) > rank(b) { ((a, left), (b, right)) } else { ((b, right), (a, left)) };
                if !self.fill(a, second) && !self.fill(b, first) {
                    stuck.push((left.clone(), right.clone()));
                }
            }
            (Shape::Meta(meta), _) if self.fill(meta, right) => {}
            (_, Shape::Meta(meta)) if self.fill(meta, left) => {}
            (Shape::Con(a, xs), Shape::Con(b, ys)) if a == b && xs.len() == ys.len() => {
                with_stack(|| xs.iter().zip(ys).for_each(|(x, y)| self.unify_now(x, y, stuck)));
            }
            (Shape::Fun(m, a, x), Shape::Fun(n, b, y)) => with_stack(|| {
                if self.has(Extension::LinearTypes) {
                    self.unify_now(m, n, stuck);
                }
                self.unify_now(a, b, stuck);
                self.unify_now(x, y, stuck);
            }),
            (Shape::Qualified(a, x), Shape::Qualified(b, y)) => {
                self.unify_now(a, b, stuck);
                self.unify_now(x, y, stuck);
            }
            (Shape::Forall(a, x), Shape::Forall(b, y))
                if (a.visibility == Visibility::Required) == (b.visibility == Visibility::Required) =>
            {
                self.unify_now(&a.kind, &b.kind, stuck);
                let skolem = [self.skolem_at(INNERMOST, a.name, a.kind.clone(), Span::default())];
                self.unify_now(&x.instantiate(&skolem), &y.instantiate(&skolem), stuck);
            }
            (Shape::App(..), _) | (_, Shape::App(..)) => with_stack(|| self.unify_applications(left, right, stuck)),
            _ if left == right => {}
            _ => stuck.push((left.clone(), right.clone())),
        }
    }

    fn unify_applications(&mut self, left: &Type, right: &Type, stuck: &mut Stuck) {
        // A kind argument of a constructor can meet only that of a variable whose own kind starts with a `forall`.
        let split = |ty: &Type, other: &Type| match (ty.view(), other.view()) {
            (Shape::Con(name, arguments), Shape::App(head, _))
                if head.as_meta().is_some_and(|meta| matches!(meta.kind.view(), Shape::Forall(..))) =>
            {
                arguments.split_last().map(|(last, rest)| (Type::con(*name, rest.to_vec()), last.clone()))
            }
            _ => self.env.split_application(ty),
        };
        let (Some((f, x)), Some((g, y))) = (split(left, right), split(right, left)) else {
            return stuck.push((left.clone(), right.clone()));
        };
        self.unify_now(&f, &g, stuck);
        let before = stuck.len();
        self.unify_now(&x, &y, stuck);
        // In `F @k0 (G @k0) ~ F @k (G @k)` both families are stuck, and only the kinds of the arguments tell `k0`.
        if stuck.len() > before && matches!(x.view(), Shape::Family(..)) {
            self.unify_now(&self.env.kind_of(&x), &self.env.kind_of(&y), &mut vec![]);
        }
    }

    /// Fills a metavariable, if it is touchable, nothing is in the way, and the kinds can be made equal now.
    fn fill(&mut self, meta: &Meta, ty: &Type) -> bool {
        let is_allowed = match (meta.flavour.get(), ty.view()) {
            (Flavour::Variable, Shape::Meta(other)) => other.flavour.get() == Flavour::Variable,
            (Flavour::Variable, shape) => matches!(shape, Shape::Skolem(_)),
            _ => true,
        };
        if !is_allowed || meta.level.get() < self.touchable {
            return false;
        }
        let mut ty = ty.followed().clone();
        let mut deeper = vec![];
        if find_obstacle(meta, &ty, &mut deeper).is_some() {
            // In `a ~ Const Int a`, the obstacle goes with the synonym.
            ty = without_synonyms(&ty);
            deeper.clear();
            if find_obstacle(meta, &ty, &mut deeper).is_some() {
                return false;
            }
        }
        let kind = self.env.kind_of(&ty);
        if !kind.is_same_node(&meta.kind) {
            let mut stuck = vec![];
            self.unify_now(&kind, &meta.kind, &mut stuck);
            if !stuck.is_empty() {
                if !self.solver.is_running || !self.equal_after_rewriting(stuck) {
                    return false;
                }
                ty = Type::new(Shape::Cast(ty, meta.kind.clone()));
            }
        }
        for other in deeper.iter().filter_map(Type::as_meta) {
            other.level.set(meta.level.get());
        }
        self.solver.unifications += 1;
        meta.value.set(ty).is_ok()
    }

    fn equal_after_rewriting(&mut self, pairs: Stuck) -> bool {
        let mut stuck = vec![];
        for (left, right) in pairs {
            let (left, right) = (self.rewrite(&left), self.rewrite(&right));
            self.unify_now(&left, &right, &mut stuck);
        }
        stuck.is_empty()
    }

    /// Fills a metavariable whatever its level, for defaulting and generalisation.
    pub fn force(&mut self, variable: &Type, ty: Type) {
        if let Some(meta) = variable.as_meta() {
            self.solver.unifications += u64::from(meta.value.set(ty).is_ok());
        }
    }
}

/// Looks for a reason why `meta` cannot stand for `ty`, collecting the metavariables that would have to be promoted.
pub(crate) fn find_obstacle(meta: &Meta, ty: &Type, deeper: &mut Vec<Type>) -> Option<Obstacle> {
    let ty = ty.followed();
    match ty.shape() {
        _ if !ty.has(Flags::VARIABLE.or(Flags::POLYTYPE)) => None,
        Shape::Meta(other) if other.id == meta.id => Some(Obstacle::Occurs),
        Shape::Meta(other) => {
            if other.level.get() > meta.level.get() {
                deeper.push(ty.clone());
            }
            find_obstacle(meta, &other.kind, deeper).filter(|obstacle| !matches!(obstacle, Obstacle::Polytype))
        }
        Shape::Skolem(skolem) if skolem.level > meta.level.get() => Some(Obstacle::Escape(ty.clone())),
        Shape::Skolem(skolem) => skolem.kind.mentions(meta.id).then_some(Obstacle::Occurs),
        Shape::Synonym(_, _, definition)
            if definition.body.has(Flags::POLYTYPE) && meta.flavour.get() != Flavour::Instantiation =>
        {
            Some(Obstacle::Polytype)
        }
        Shape::Forall(..) | Shape::Qualified(..) if meta.flavour.get() != Flavour::Instantiation => {
            Some(Obstacle::Polytype)
        }
        shape => {
            let mut found = None;
            with_stack(|| {
                shape.for_each_child(|part, _| found = found.take().or_else(|| find_obstacle(meta, part, deeper)))
            });
            found
        }
    }
}

pub(crate) fn without_synonyms(ty: &Type) -> Type {
    let ty = ty.resolved();
    if ty.has(Flags::SYNONYM.or(Flags::META)) {
        with_stack(|| ty.map_children(|part, _| without_synonyms(part)))
    } else {
        ty.clone()
    }
}

/// Moves the metavariables of a type out to `level`.
pub(crate) fn promote(ty: &Type, level: Level) {
    for meta in ty.free_variables().list.iter().filter_map(Type::as_meta) {
        meta.level.set(meta.level.get().min(level));
    }
}
