//! Quick Look: before an application's arguments are checked, their heads may show that a variable is polymorphic.

use super::application::{Argument, flatten};
use crate::prelude::*;
use crate::unify::find_obstacle;
use ast::ExprKind;

/// How deep into nested applications to look. Each is looked at again when it is checked.
const DEPTH: u32 = 24;

fn is_unknown(ty: &Type) -> bool {
    ty.as_meta().is_some_and(|meta| meta.flavour.get() == Flavour::Instantiation)
}

/// Whatever is still unknown is a monotype.
pub(super) fn finish(unknowns: &[Type]) {
    unknowns
        .iter()
        .filter(|ty| is_unknown(ty))
        .filter_map(Type::as_meta)
        .for_each(|meta| meta.flavour.set(Flavour::Monotype));
}

impl Checker<'_> {
    fn unknown(&self, kind: Type, unknowns: &mut Vec<Type>) -> Type {
        let meta = self.meta_at(self.level, Flavour::Instantiation, self.anonymous, kind);
        unknowns.push(meta.clone());
        meta
    }

    /// Makes an unknown that is applied to an argument into a function of unknowns.
    pub(super) fn quick_arrow(&mut self, ty: &Type, unknowns: &mut Vec<Type>) {
        if is_unknown(ty) {
            let [argument, result] = [(); 2].map(|()| self.unknown(self.open_kind(), unknowns));
            self.quick_unify(ty, &Type::new(Shape::Fun(self.unknown_multiplicity(), argument, result)));
        }
    }

    /// Fills only unknowns, and ignores every mismatch: the real check follows.
    pub(super) fn quick_unify(&mut self, left: &Type, right: &Type) {
        match (left.head_normal().shape(), right.head_normal().shape()) {
            (Shape::Meta(meta), _) if is_unknown(left) => {
                let is_allowed =
                    find_obstacle(meta, right, &mut vec![]).is_none() && (!right.has_family() || right.is_polytype());
                let mut stuck = vec![];
                if is_allowed {
                    self.unify_now(&self.env.kind_of(right), &meta.kind, &mut stuck);
                }
                if is_allowed && stuck.is_empty() {
                    self.force(left, right.clone());
                }
            }
            (_, Shape::Meta(_)) if is_unknown(right) => self.quick_unify(right, left),
            (Shape::Con(a, xs), Shape::Con(b, ys)) if a == b => {
                xs.iter().zip(ys).for_each(|(x, y)| self.quick_unify(x, y))
            }
            (Shape::Fun(_, a, x), Shape::Fun(_, b, y)) => {
                [(a, b), (x, y)].into_iter().for_each(|(a, b)| self.quick_unify(a, b))
            }
            (Shape::App(..), _) | (_, Shape::App(..)) => {
                if let Some(((f, x), (g, y))) = self.env.split_application(left).zip(self.env.split_application(right))
                {
                    self.quick_unify(&f, &g);
                    self.quick_unify(&x, &y);
                }
            }
            _ => {}
        }
    }

    pub(super) fn quick_look(&mut self, argument: &ast::Expr, parameter: &Type, unknowns: &mut Vec<Type>) {
        self.look_at(argument, parameter, unknowns, DEPTH);
    }

    fn look_at(&mut self, argument: &ast::Expr, parameter: &Type, unknowns: &mut Vec<Type>, depth: u32) {
        let has_unknown = |ty: &Type| ty.any(Flags::META, &mut |part| is_unknown(part));
        if depth == 0 || parameter.is_sigma() || !has_unknown(parameter) {
            return;
        }
        let is_guarded = matches!(parameter.view(), Shape::Con(..) | Shape::Fun(..) | Shape::App(..));
        // Only the types matter, so the constraints, the code and any complaints of this first look are dropped.
        let before = (self.diagnostics.len(), self.error_count);
        let (result, _) = self.capture(|this| this.quick_type(argument, unknowns, depth));
        self.diagnostics.truncate(before.0);
        self.error_count = before.1;
        if let Some(result) = result.filter(|result| is_guarded || !has_unknown(result)) {
            self.quick_unify(parameter, &result);
        }
    }

    /// The type of an application whose head has a known type.
    fn quick_type(&mut self, expr: &ast::Expr, unknowns: &mut Vec<Type>, depth: u32) -> Option<Type> {
        let mut arguments = vec![];
        let mut ty = match &flatten(expr, &mut arguments).kind {
            ExprKind::Var(name) => self.type_of_variable(name.target)?,
            ExprKind::Con(name) => self.constructor(name, arguments.len()).ty,
            ExprKind::Typed(_, signature) if !crate::written::has_wildcard(signature) => {
                self.check_signature(signature, None, crate::written::Place::Term).ty
            }
            _ => return None,
        };
        let mut arguments = arguments.iter().peekable();
        loop {
            if arguments.peek().is_some() {
                self.quick_arrow(&ty, unknowns);
            }
            ty = match (ty.view(), arguments.peek()) {
                (Shape::Forall(binder, body), Some(Argument::Type(written)))
                    if binder.visibility == Visibility::Specified =>
                {
                    arguments.next();
                    body.instantiate(&[self.type_argument(written, &binder.kind)])
                }
                (Shape::Forall(binder, body), _) => body.instantiate(&[self.unknown(binder.kind.clone(), unknowns)]),
                (Shape::Qualified(_, body), _) => body.clone(),
                (Shape::Fun(_, parameter, result), Some(Argument::Value(value))) => {
                    self.look_at(value, parameter, unknowns, depth - 1);
                    arguments.next();
                    result.clone()
                }
                (_, None) => return Some(ty),
                _ => return None,
            };
        }
    }
}
