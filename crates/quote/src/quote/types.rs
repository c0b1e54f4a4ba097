//! Quoting types.

use super::Quoter;
use crate::name::global_name;
use crate::{Tree, node};
use rhc_span::{Namespace, builtin, with_stack};
use rhc_syntax::ast::*;

rhc_span::known_names! {
    "ghc-prim" "GHC.Types" {
        star = Type "Type", constraint = Type "Constraint", equality = Type "~", one = Constructor "One",
    }
}

impl<'q> Quoter<'q> {
    pub(super) fn ty(&mut self, ty: &'q Type) -> Tree {
        with_stack(|| match &ty.kind {
            TypeKind::Var(name) => node!(VarT, self.name(name)),
            TypeKind::Con(name) | TypeKind::Promoted(name) => match name.name() {
                found if found == star() => node!(StarT),
                found if found == constraint() => node!(ConstraintT),
                found if found == equality() => node!(EqualityT),
                found if found == builtin::function() => node!(MulArrowT),
                found if found == builtin::unit_type() => node!(TupleT, 0),
                found if found == builtin::unboxed_tuple(Namespace::Type, 0) => node!(UnboxedTupleT, 0),
                found if found.namespace() == Namespace::Constructor => node!(PromotedT, self.name(name)),
                _ => node!(ConT, self.name(name)),
            },
            TypeKind::Arrow => node!(ArrowT),
            TypeKind::Star => node!(StarT),
            TypeKind::Wildcard => node!(WildCardT),
            TypeKind::App(function, argument) => node!(AppT, self.ty(function), self.ty(argument)),
            TypeKind::KindApp(function, kind) => node!(AppKindT, self.ty(function), self.ty(kind)),
            TypeKind::Function(argument, multiplicity, result) => {
                let arrow = match multiplicity {
                    Multiplicity::Unrestricted => node!(ArrowT),
                    Multiplicity::Linear => node!(MulArrowT).applied([node!(PromotedT, global_name(one()))]),
                    Multiplicity::Explicit(ty) => node!(MulArrowT).applied([self.ty(ty)]),
                };
                arrow.applied([self.ty(argument), self.ty(result)])
            }
            TypeKind::Forall { binders, is_visible: true, body } => {
                node!(ForallVisT, self.binders(binders), self.ty(body))
            }
            TypeKind::Forall { .. } | TypeKind::Qualified(..) => {
                let (binders, context, body) = self.sigma(ty);
                node!(ForallT, binders, context, self.ty(body))
            }
            TypeKind::List(element) => node!(ListT).applied([self.ty(element)]),
            TypeKind::Tuple(Boxity::Boxed, parts) => self.saturated("TupleT", parts),
            TypeKind::Tuple(Boxity::Unboxed, parts) => self.saturated("UnboxedTupleT", parts),
            TypeKind::Sum(parts) => self.saturated("UnboxedSumT", parts),
            TypeKind::PromotedTuple(parts) => self.saturated("PromotedTupleT", parts),
            TypeKind::PromotedList(elements) => {
                let elements: Vec<_> = elements.iter().map(|element| self.ty(element)).collect();
                let cons = |rest, element| node!(PromotedConsT).applied([element, rest]);
                elements.into_iter().rfold(node!(PromotedNilT), cons)
            }
            TypeKind::Natural(value) => node!(LitT, node!(NumTyLit, value.clone())),
            TypeKind::String(text) => node!(LitT, node!(StrTyLit, Tree::String(text.clone()))),
            TypeKind::Char(c) => node!(LitT, node!(CharTyLit, Tree::Char(*c))),
            TypeKind::Kinded(inner, kind) => node!(SigT, self.ty(inner), self.ty(kind)),
            TypeKind::ImplicitParam(name, inner) => node!(ImplicitParamT, *name, self.ty(inner)),
            TypeKind::Paren(inner) => self.ty(inner),
            TypeKind::Splice(splice) => self.splice(Category::Type, splice),
            TypeKind::Operators(_) | TypeKind::Annotated(..) => unreachable!("the renamer removes these"),
        })
    }

    fn saturated(&mut self, constructor: &'static str, parts: &'q [Type]) -> Tree {
        Tree::Con(constructor, vec![parts.len().into()]).applied(parts.iter().map(|part| self.ty(part)))
    }

    pub(super) fn maybe_type(&mut self, ty: &'q Option<Type>) -> Tree {
        ty.as_ref().map(|ty| self.ty(ty)).into()
    }

    /// The binders and the context at the front of a type, either of which may be empty, and the rest.
    pub(super) fn sigma(&mut self, ty: &'q Type) -> (Tree, Tree, &'q Type) {
        let (binders, ty) = match &ty.kind {
            TypeKind::Forall { binders, is_visible: false, body } => (self.specified_binders(binders), &**body),
            _ => (Tree::NIL, ty),
        };
        match &ty.kind {
            TypeKind::Qualified(context, body) => (binders, self.each(context, Self::ty), body),
            _ => (binders, Tree::NIL, ty),
        }
    }

    pub(super) fn binder(&mut self, binder: &'q TypeBinder, flag: Tree) -> Tree {
        match &binder.kind {
            Some(kind) => node!(KindedTV, self.name(&binder.name), flag, self.ty(kind)),
            None => node!(PlainTV, self.name(&binder.name), flag),
        }
    }

    pub(super) fn binders(&mut self, binders: &'q [TypeBinder]) -> Tree {
        self.each(binders, |this, binder| this.binder(binder, ().into()))
    }

    pub(super) fn maybe_binders(&mut self, binders: &'q Option<Vec<TypeBinder>>) -> Tree {
        binders.as_ref().map(|binders| self.binders(binders)).into()
    }

    pub(super) fn specified_binders(&mut self, binders: &'q [TypeBinder]) -> Tree {
        self.each(binders, |this, binder| {
            this.binder(binder, if binder.is_inferred { node!(InferredSpec) } else { node!(SpecifiedSpec) })
        })
    }
}
