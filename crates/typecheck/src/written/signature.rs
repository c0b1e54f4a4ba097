//! Signatures: binding their variables, and generalising over the kinds that they leave open.

use super::{Place, Wildcards};
use crate::prelude::*;
use crate::solve::any_type;
use crate::unify::promote;
use ast::TypeKind;

#[derive(Clone)]
pub(crate) struct Signature {
    pub ty: Type,
    /// For the leading binders of `ty`, the names by which a definition may refer to them.
    pub scoped: Vec<Option<LocalId>>,
    pub span: Span,
}

/// A variable that is about to be bound by a `forall` or a declaration.
#[derive(Clone)]
pub(crate) struct Quantified {
    pub variable: Type,
    pub visibility: Visibility,
    pub id: Option<LocalId>,
}

impl Quantified {
    pub fn telescope(all: &[Self]) -> Telescope {
        Telescope::new(all.iter().map(|one| (&one.variable, one.visibility)))
    }
}

impl Signature {
    /// A type that brings no variables into scope.
    pub fn plain(ty: Type, span: Span) -> Self {
        Self { ty, scoped: vec![], span }
    }
}

pub(crate) fn has_wildcard(signature: &ast::SigType) -> bool {
    fn search(ty: &ast::Type) -> bool {
        with_stack(|| match &ty.kind {
            TypeKind::Wildcard => true,
            TypeKind::App(a, b) | TypeKind::Function(a, _, b) | TypeKind::Kinded(a, b) => search(a) || search(b),
            TypeKind::KindApp(inner, _) | TypeKind::List(inner) | TypeKind::Paren(inner) => search(inner),
            TypeKind::ImplicitParam(_, inner) => search(inner),
            TypeKind::Forall { binders, body, .. } => {
                binders.iter().flat_map(|binder| &binder.kind).any(search) || search(body)
            }
            TypeKind::Qualified(context, body) => context.iter().any(search) || search(body),
            TypeKind::Tuple(_, parts) | TypeKind::Sum(parts) => parts.iter().any(search),
            TypeKind::PromotedList(parts) | TypeKind::PromotedTuple(parts) => parts.iter().any(search),
            _ => false,
        })
    }
    !signature.named_wildcards.is_empty() || search(&signature.body)
}

impl Checker<'_> {
    /// Runs `action` one level deeper, and solves the kind equalities that it leaves.
    /// Those that involve an enclosing definition's unknowns wait for it, and any others are errors.
    pub fn with_kinds_solved<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> T {
        self.level += 1;
        let (result, wanted) = self.capture(action);
        let mut residual = self.solve(wanted);
        self.level -= 1;
        if residual.is_empty() {
            return result;
        }
        residual = self.with_enclosing_givens(|this| this.solve(residual));
        let mut variables = Variables::default();
        residual.for_each(true, &mut |wanted| wanted.goal.for_each_type(|ty| variables.add(ty)));
        let is_outer = |variable: &Type| variable.as_meta().is_some_and(|meta| meta.level.get() <= self.level);
        let has_holes = residual.simple.iter().any(|wanted| matches!(wanted.goal, Goal::Hole(_)));
        if has_holes || variables.list.iter().any(is_outer) {
            variables.list.iter().for_each(|variable| promote(variable, self.level));
            self.wanted.append(residual);
        } else {
            self.solve_and_report(vec![residual]);
        }
        result
    }

    /// Binds the variables of a signature, or of an equation or constructor that has a `forall` of its own.
    pub fn bind_quantified(
        &mut self,
        implicit: &[ast::Ident],
        explicit: &[ast::TypeBinder],
        is_flexible: bool,
    ) -> Vec<Quantified> {
        let implicit = implicit.iter().map(|name| (name, None, false));
        let explicit = explicit.iter().map(|binder| (&binder.name, binder.kind.as_ref(), binder.is_inferred));
        let bind = |(name, kind, is_inferred): (&ast::Ident, Option<&ast::Type>, bool)| Quantified {
            variable: self.bind_type_variable(name, kind, is_flexible),
            visibility: if is_inferred { Visibility::Inferred } else { Visibility::Specified },
            id: Some(name.local_id()),
        };
        implicit.chain(explicit).map(bind).collect()
    }

    /// Defaults an unknown kind that may not be generalised. Returns whether it is still unknown.
    pub fn default_kind(&mut self, variable: &Type) -> bool {
        let Some(meta) = variable.as_meta() else { return false };
        if !self.default_representation(variable)
            && !self.has(Extension::PolyKinds)
            && meta.flavour.get() != Flavour::Variable
        {
            let is_kind = meta.kind.is_star();
            self.force(variable, if is_kind { wired::star() } else { any_type(meta.kind.clone()) });
        }
        variable.as_meta().is_some()
    }

    /// The unknown kinds of deeper levels in `types` and then the `named` variables, sorted by dependency.
    pub fn generalise_kinds<'t>(
        &mut self,
        named: Vec<Quantified>,
        types: impl IntoIterator<Item = &'t Type>,
    ) -> Vec<Quantified> {
        let mut free = Variables::of(named.iter().map(|one| &one.variable));
        types.into_iter().for_each(|ty| free.add(ty));
        let mut members: FxHashMap<_, _> = named.iter().map(|one| (one.variable.variable_id(), one.clone())).collect();
        let mut sorted = Variables::default();
        for variable in free.list {
            let is_open = variable.as_meta().is_some_and(|meta| meta.level.get() > self.level);
            if is_open && !members.contains_key(&variable.variable_id()) && self.default_kind(&variable) {
                sorted.add(&variable);
                members.insert(
                    variable.variable_id(),
                    Quantified { variable, visibility: Visibility::Inferred, id: None },
                );
            }
        }
        named.iter().for_each(|one| sorted.add(&one.variable));
        sorted.list.iter().filter_map(|variable| members.remove(&variable.variable_id())).collect()
    }

    /// Checks a complete signature against a kind, or against any kind of values.
    pub fn check_signature(&mut self, signature: &ast::SigType, kind: Option<&Type>, place: Place) -> Signature {
        let (errors, span) = (self.error_count, signature.body.span);
        if let Some(name) = signature.named_wildcards.first() {
            self.error(name.span, 65507, "a wildcard is not allowed in this type");
        }
        let (named, body) = self.with_kinds_solved(|this| {
            let named =
                this.bind_quantified(&[&signature.implicit[..], &signature.named_wildcards].concat(), &[], false);
            this.with_wildcards(Wildcards::Forbidden, |this| match kind {
                Some(kind) => (named, this.check_type(&signature.body, kind)),
                None => (named, this.check_open_type(&signature.body)),
            })
        });
        let quantified = self.generalise_kinds(named, [&body]);
        let mut scoped: Vec<_> = quantified.iter().map(|one| one.id).collect();
        if let TypeKind::Forall { binders, is_visible: false, .. } = &signature.body.kind {
            scoped.extend(binders.iter().map(|binder| Some(binder.name.local_id())));
        }
        let ty = Quantified::telescope(&quantified).quantify(&body);
        let own = Variables::of(quantified.iter().map(|one| &one.variable));
        if kind.is_none() && own.meets(&self.env.kind_of(&body)) {
            self.error(span, 31147, "the kind of this type mentions one of its own variables");
        }
        if errors == self.error_count {
            self.validate(&ty, place, span);
        }
        Signature { ty, scoped, span }
    }

    /// Checks the signature of a pattern or of a rule's variable, whose new variables stand for whatever they meet.
    pub fn check_pattern_signature(&mut self, signature: &ast::SigType, kind: Option<&Type>) -> Type {
        for name in &signature.implicit {
            let variable = self.meta_at(self.level, Flavour::Monotype, name.symbol, self.kind_meta());
            self.types.variables.insert(name.local_id(), variable);
        }
        let wildcards = if kind.is_some() { Wildcards::Silent } else { Wildcards::Reported };
        let ty = self.with_wildcards(wildcards, |this| {
            this.bind_named_wildcards(signature);
            match kind {
                Some(kind) => this.check_type(&signature.body, kind),
                None => this.check_open_type(&signature.body),
            }
        });
        self.validate(&ty, Place::Term, signature.body.span);
        ty
    }

    /// Reports a `forall {a}.` where no type application could ever see the difference.
    pub fn forbid_inferred_binders(&mut self, ty: &ast::Type) {
        if let TypeKind::Forall { binders, .. } = &ty.kind
            && let Some(binder) = binders.iter().find(|binder| binder.is_inferred)
        {
            self.error(binder.name.span, 57342, "a variable in braces is not allowed here");
        }
    }

    pub fn bind_named_wildcards(&mut self, signature: &ast::SigType) {
        for name in &signature.named_wildcards {
            let ty = self.wildcard(name.symbol, name.span, self.kind_meta());
            self.types.variables.insert(name.local_id(), ty);
        }
    }

    /// Makes skolems for the leading binders of a signature and brings its names into scope.
    pub fn skolems_in_scope(&mut self, binders: &[&Binder], scoped: &[Option<LocalId>], span: Span) -> Vec<Type> {
        let skolems = self.skolems_for(binders.iter().copied(), span);
        let named = scoped.iter().zip(&skolems).filter_map(|(id, skolem)| Some(((*id)?, skolem.clone())));
        self.types.variables.extend(named);
        skolems
    }
}
