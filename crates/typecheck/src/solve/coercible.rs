//! Representational equality: unwrapping newtypes, and going under constructors by their roles.

use super::Pass;
use crate::constraint::Given;
use crate::prelude::*;
use crate::unify::INNERMOST;

/// A part of a representational equality, and the role at which it must hold.
type Part = (Role, Type, Type);

impl Checker<'_> {
    /// One step of unwrapping, if the newtype's constructor is in scope or a given renames the variable.
    fn unwrap_visible(&self, ty: &Type) -> Option<Type> {
        let (head, arguments) = ty.split_apps();
        let rule = self.solver.inert.coercions.iter().find(|(left, right)| {
            let is_rule = |id| !right.mentions(id) && left == head;
            left.variable_id().is_some_and(is_rule) || matches!(left.view(), Shape::Family(..)) && left == head
        });
        match rule {
            Some((_, right)) => Some(right.apply_all(arguments)),
            None => self.unwrap_newtype(ty).filter(|(con, _)| self.source.scope.contains(*con)).map(|(_, inner)| inner),
        }
    }

    /// Unwraps until that stops. A newtype that wraps itself is left as it was.
    fn unwrap_fully(&mut self, ty: &Type) -> Type {
        let start = self.rewrite(ty).head_normal();
        let (mut current, mut steps) = (start.clone(), 0);
        while let Some(inner) = self.unwrap_visible(&current) {
            (current, steps) = (self.rewrite(&inner).head_normal(), steps + 1);
            if steps > self.options.reduction_depth.max(200) {
                return start;
            }
        }
        current
    }

    fn parts_by_role(&self, left: &Type, right: &Type) -> Option<Vec<Part>> {
        let part = |role, a: &Type, b: &Type| (role, a.clone(), b.clone());
        let representational = Role::Representational;
        Some(match (left.view(), right.view()) {
            (Shape::Con(a, xs), Shape::Con(b, ys)) if a == b && xs.len() == ys.len() => {
                let tycon = self.env.tycon(*a);
                xs.iter().zip(ys).enumerate().map(|(position, (x, y))| part(tycon.role(position), x, y)).collect()
            }
            (Shape::Fun(m, a, x), Shape::Fun(n, b, y)) => {
                vec![part(Role::Nominal, m, n), part(representational, a, b), part(representational, x, y)]
            }
            (Shape::Qualified(a, x), Shape::Qualified(b, y)) => {
                vec![part(representational, a, b), part(representational, x, y)]
            }
            _ => return None,
        })
    }

    pub(super) fn add_coercion(&mut self, left: &Type, right: &Type) {
        let (left, right) = (self.unwrap_fully(left), self.unwrap_fully(right));
        // `N a ~R N b` says nothing of `a` and `b` if `N` is a newtype, or may be one.
        let is_injective = left.as_con().is_none_or(|(name, _)| match &self.env.tycon(name).body {
            TyConBody::Data(data) => data.wrapped.is_none(),
            TyConBody::Abstract => name.module() == builtin::prim_module(),
            body => !matches!(body, TyConBody::DataFamily { .. }),
        });
        match self.parts_by_role(&left, &right).filter(|_| is_injective) {
            _ if left == right => {}
            Some(parts) => {
                let parts = parts.into_iter().filter(|(role, ..)| *role != Role::Phantom);
                for (role, left, right) in parts {
                    match role {
                        Role::Nominal => _ = self.add_givens(&[Given::Equal(left, right)], self.level),
                        _ => self.add_coercion(&left, &right),
                    }
                }
            }
            None if left.variable_id().is_none() && right.variable_id().is_some() => {
                self.solver.inert.coercions.push((right, left));
            }
            None => self.solver.inert.coercions.push((left, right)),
        }
    }

    pub(super) fn solve_coercible(&mut self, left: &Type, right: &Type, origin: &Origin, pass: &mut Pass) {
        let mut assumed = vec![];
        self.coerce(left, right, origin, &mut assumed, pass);
    }

    /// `assumed` holds the goals that are being solved, which a recursive newtype comes back to.
    fn coerce(&mut self, left: &Type, right: &Type, origin: &Origin, assumed: &mut Vec<(Type, Type)>, pass: &mut Pass) {
        if left == right || assumed.iter().any(|(a, b)| a == left && b == right) {
            return;
        }
        if self.is_too_deep(assumed.len() as u32) {
            self.solver.overflow = Some(self.equality_constraint(wired::coercible(), left, right));
        }
        if self.solver.overflow.is_some() {
            return;
        }
        assumed.push((left.clone(), right.clone()));
        let (left, right) = (self.unwrap_fully(left), self.unwrap_fully(right));
        // What is under a context can only be reached with its evidence.
        let checkpoint = self.solver.inert.checkpoint();
        if let (Shape::Qualified(constraint, _), Shape::Qualified(other, _)) = (left.view(), right.view())
            && constraint == other
            && self.may_hold_equality(constraint)
        {
            let given = Given::Holds(constraint.clone(), self.proofs.add(Evidence::Unsolved));
            self.add_givens(&[given], self.level);
        }
        let is_given = |(a, b): &(Type, Type)| (a, b) == (&left, &right) || (b, a) == (&left, &right);
        if left != right && !self.solver.inert.coercions.iter().any(is_given) {
            match self.coercion_parts(&left, &right) {
                Some(parts) => with_stack(|| {
                    for (role, left, right) in parts {
                        match role {
                            Role::Nominal => self.solve_equality(&left, &right, origin, pass),
                            Role::Representational => self.coerce(&left, &right, origin, assumed, pass),
                            Role::Phantom => {}
                        }
                    }
                }),
                None if self.solve_by_quantified_equality(wired::coercible(), &left, &right, origin, pass) => {}
                None => self.give_up(Goal::Coercible(left, right), origin, pass),
            }
        }
        self.solver.inert.restore(checkpoint);
        assumed.pop();
    }

    fn coercion_parts(&mut self, left: &Type, right: &Type) -> Option<Vec<Part>> {
        if let (Shape::Forall(a, x), Shape::Forall(b, y)) = (left.view(), right.view()) {
            let skolem = [self.skolem_at(INNERMOST, a.name, a.kind.clone(), Span::default())];
            let bodies = (Role::Representational, x.instantiate(&skolem), y.instantiate(&skolem));
            return Some(vec![(Role::Nominal, a.kind.clone(), b.kind.clone()), bodies]);
        }
        // `newtype Parser a = Parser (State String a)` also makes `Parser` a newtype of `State String`.
        if let Shape::Fun(_, argument, _) = self.env.kind_of(left).view() {
            let is_newtype = |ty| {
                self.data_type_of(ty).is_some_and(|(tycon, _)| {
                    tycon
                        .as_data()
                        .is_some_and(|data| data.wrapped.is_some() && self.source.scope.contains(data.constructors[0]))
                })
            };
            if is_newtype(left) || is_newtype(right) {
                let skolem = self.skolem_at(INNERMOST, self.anonymous, argument.clone(), Span::default());
                return Some(vec![(Role::Representational, left.apply(skolem.clone()), right.apply(skolem))]);
            }
        }
        // A data family's instance may yet turn out to be a newtype, if an argument that chooses it is not known.
        let is_undecided = |ty: &Type| {
            let is_family = |&(name, _): &(Name, _)| matches!(self.env.tycon(name).body, TyConBody::DataFamily { .. });
            ty.as_con().filter(is_family).is_some_and(|(family, arguments)| {
                let mut unknown = arguments.iter().enumerate().filter(|(_, argument)| argument.has_unfilled_meta());
                unknown.any(|(position, _)| self.env.instances_depend_on(family, position))
            })
        };
        self.parts_by_role(left, right).filter(|_| !is_undecided(left) && !is_undecided(right))
    }
}
