//! Wanted nominal equalities.

use super::Pass;
use crate::prelude::*;
use crate::unify::find_obstacle;

impl Checker<'_> {
    pub(super) fn solve_equality(&mut self, left: &Type, right: &Type, origin: &Origin, pass: &mut Pass) {
        let (left, right) = (self.rewrite(left), self.rewrite(right));
        let mut stuck = vec![];
        self.unify_now(&left, &right, &mut stuck);
        for (left, right) in stuck {
            if self.solve_around_families(&left, &right, origin, pass)
                || self.solve_around_families(&right, &left, origin, pass)
                || self.solve_by_quantified_equality(wired::equality(), &left, &right, origin, pass)
            {
                continue;
            }
            self.give_up(Goal::Equal(left, right), origin, pass);
        }
    }

    /// Solves `a ~ [F a]` as `a ~ [b]` and `F a ~ b`, since the family may well drop the `a`.
    fn solve_around_families(&mut self, variable: &Type, ty: &Type, origin: &Origin, pass: &mut Pass) -> bool {
        let Some(meta) = variable.as_meta().filter(|meta| meta.level.get() >= self.touchable) else { return false };
        if matches!(ty.view(), Shape::Family(..)) || !ty.has_family() {
            return false;
        }
        fn replace(checker: &Checker, meta: &rhc_types::Meta, ty: &Type, set_aside: &mut Vec<(Type, Type)>) -> Type {
            let ty = ty.resolved();
            if matches!(ty.shape(), Shape::Family(..))
                && ty.loose() == 0
                && find_obstacle(meta, ty, &mut vec![]).is_some()
            {
                let name = checker.meta_at(meta.level.get(), Flavour::Monotype, meta.name, checker.env.kind_of(ty));
                set_aside.push((ty.clone(), name.clone()));
                return name;
            }
            ty.map_children(|part, _| replace(checker, meta, part, set_aside))
        }
        let (mut set_aside, mut stuck) = (vec![], vec![]);
        let simpler = replace(self, meta, ty, &mut set_aside);
        // Each round would unroll `a ~ [F a]` once more, so only a few are tried.
        if set_aside.is_empty() || origin.depth() > 3 {
            return false;
        }
        self.unify_now(variable, &simpler, &mut stuck);
        if stuck.is_empty() {
            let origin = origin.reduced(&self.equality_constraint(wired::equality(), variable, ty));
            set_aside.into_iter().for_each(|(family, name)| self.give_up(Goal::Equal(family, name), &origin, pass));
        }
        stuck.is_empty()
    }

    /// `left ~ right`, or `Coercible left right`.
    pub fn equality_constraint(&self, class: Name, left: &Type, right: &Type) -> Type {
        let (kind, other) = (self.env.kind_of(left), self.env.kind_of(right));
        if class == wired::equality() && kind != other {
            return Type::con(wired::heterogeneous_equality(), vec![kind, other, left.clone(), right.clone()]);
        }
        Type::con(class, vec![kind, left.clone(), right.clone()])
    }

    pub(super) fn solve_by_quantified_equality(
        &mut self,
        class: Name,
        left: &Type,
        right: &Type,
        origin: &Origin,
        pass: &mut Pass,
    ) -> bool {
        if self.solver.inert.quantified.is_empty() || self.is_too_deep(origin.depth()) {
            return false;
        }
        let outer = std::mem::replace(&mut pass.forbids_cycles, true);
        let is_solved = [(left, right), (right, left)].into_iter().any(|(left, right)| {
            let constraint = self.equality_constraint(class, left, right);
            self.solve_by_quantified(&constraint, origin, pass).is_some()
        });
        pass.forbids_cycles = outer;
        is_solved
    }
}
