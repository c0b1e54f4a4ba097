//! Normalising types with the given equalities and the equations of type families.

use crate::environment::Search;
use crate::matching::{Matcher, Unifier};
use crate::prelude::*;
use rhc_types::Equation;

impl Checker<'_> {
    pub fn rewrite(&mut self, ty: &Type) -> Type {
        if self.solver.inert.equalities.is_empty() && !ty.has_family() { ty.clone() } else { self.rewrite_parts(ty) }
    }

    fn given_for(&self, ty: &Type) -> Option<Type> {
        self.solver.inert.equalities.iter().find(|(left, _)| left == ty).map(|(_, right)| right.clone())
    }

    fn rewrite_parts(&mut self, ty: &Type) -> Type {
        let ty = ty.followed();
        with_stack(|| match ty.shape() {
            _ if !ty.has(Flags::VARIABLE.or(Flags::FAMILY)) => ty.clone(),
            Shape::Skolem(_) | Shape::Meta(_) => self.given_for(ty).map_or(ty.clone(), |to| self.rewrite_parts(&to)),
            Shape::Synonym(..) if ty.has_family() => self.rewrite_parts(ty.resolved()),
            Shape::Family(name, arguments) if ty.loose() == 0 => {
                let is_ground = self.solver.inert.equalities.is_empty() && !ty.zonk().has(Flags::VARIABLE);
                if let Some(known) = is_ground.then(|| self.solver.normal_forms.get(ty)).flatten() {
                    return known.clone();
                }
                let normal = self.rewrite_family(*name, arguments);
                if is_ground && !normal.has_family() {
                    self.solver.normal_forms.insert(ty.clone(), normal.clone());
                }
                normal
            }
            Shape::Forall(binder, body) if body.has_family() && ty.loose() == 0 => {
                let kind = self.rewrite_parts(&binder.kind);
                let skolem = self.skolem_at(crate::unify::INNERMOST, binder.name, kind, Span::default());
                let body = self.rewrite_parts(&body.instantiate(std::slice::from_ref(&skolem)));
                Telescope::new([(&skolem, binder.visibility)]).quantify(&body)
            }
            _ => ty.map_children(|part, _| self.rewrite_parts(part)),
        })
    }

    fn rewrite_family(&mut self, name: Name, arguments: &[Type]) -> Type {
        if self.solver.overflow.is_none() && self.is_too_deep(self.solver.reductions) {
            self.solver.overflow = Some(Type::new(Shape::Family(name, arguments.to_vec())));
        }
        if self.solver.overflow.is_some() {
            return Type::new(Shape::Family(name, arguments.to_vec()));
        }
        // Trying before the arguments are normal lets a recursive family stop at an `If`.
        let reduct = match self.reduce(name, arguments) {
            Some(reduct) => reduct,
            None => {
                let arguments: Vec<_> = arguments.iter().map(|argument| self.rewrite_parts(argument)).collect();
                let stuck = Type::new(Shape::Family(name, arguments.clone()));
                match self.given_for(&stuck).or_else(|| self.reduce(name, &arguments)) {
                    Some(reduct) => reduct,
                    None => return stuck,
                }
            }
        };
        self.solver.reductions += 1;
        let normal = self.rewrite_parts(&reduct);
        self.solver.reductions -= 1;
        normal
    }

    /// One step by an equation of the family.
    fn reduce(&self, name: Name, arguments: &[Type]) -> Option<Type> {
        if let Some(result) = super::arithmetic::evaluate(name, arguments) {
            return Some(result);
        }
        let tycon = self.env.tycon(name);
        let Some(equations) = &tycon.as_family()?.equations else { return self.family_instance_at(name, arguments) };
        equations.iter().enumerate().find_map(|(position, equation)| {
            let result = self.apply_equation(equation, arguments)?;
            let is_ruled_out = |earlier: &Equation| {
                let (patterns, _) = self.freshen(&earlier.variables, &earlier.arguments);
                !Unifier::free(&self.env).all(&patterns, arguments) || self.are_compatible(earlier, equation)
            };
            equations[..position].iter().all(is_ruled_out).then_some(result)
        })
    }

    /// The right side of the instance of an open family or a data family that matches.
    pub fn family_instance_at(&self, family: Name, arguments: &[Type]) -> Option<Type> {
        let candidates = self.env.candidate_instances(family, arguments, Search::Matching);
        candidates
            .into_iter()
            .find_map(|name| self.apply_equation(&self.env.family_instance(name)?.equation, arguments))
    }

    fn apply_equation(&self, equation: &Equation, arguments: &[Type]) -> Option<Type> {
        let mut matcher = Matcher::new(&self.env, &equation.variables);
        let is_match = matcher.all(&equation.arguments, arguments);
        is_match.then(|| equation.result.instantiate(&matcher.finish(|_, kind| any_type(kind))))
    }

    /// Whether two equations agree wherever both apply.
    pub fn are_compatible(&self, first: &Equation, second: &Equation) -> bool {
        let (left, xs) = self.freshen(&first.variables, &first.arguments);
        let (right, ys) = self.freshen(&second.variables, &second.arguments);
        let mut unifier = Unifier::free(&self.env);
        !unifier.all(&left, &right)
            || unifier.is_certain
                && unifier.apply(&first.result.instantiate(&xs)) == unifier.apply(&second.result.instantiate(&ys))
    }

    /// The declaration that lists the constructors of a type, and its arguments. It finds instances of data families.
    pub fn data_type_of(&self, ty: &Type) -> Option<(Rc<TyCon>, Vec<Type>)> {
        let ty = ty.head_normal();
        let (name, arguments) = ty.as_con()?;
        let tycon = self.env.find_tycon(name)?;
        match tycon.body {
            TyConBody::Data(_) => Some((tycon, arguments.to_vec())),
            TyConBody::DataFamily { .. } => self.data_type_of(&self.family_instance_at(name, arguments)?),
            _ => None,
        }
    }

    /// The constructor of a saturated newtype, and the type that it wraps.
    pub fn unwrap_newtype(&self, ty: &Type) -> Option<(Name, Type)> {
        let (tycon, arguments) = self.data_type_of(ty)?;
        let data = tycon.as_data().filter(|_| arguments.len() == tycon.variables.len())?;
        Some((*data.constructors.first()?, data.wrapped.as_ref()?.instantiate(&arguments)))
    }
}

/// `Any`, at a kind.
pub(crate) fn any_type(kind: Type) -> Type {
    Type::new(Shape::Family(known::any(), vec![kind]))
}
