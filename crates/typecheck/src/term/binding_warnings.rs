//! Warnings about local bindings: polymorphic ones with no signature, and patterns that are strict but look lazy.

use super::Annotations;
use super::binding::var_of;
use crate::prelude::*;
use ast::{BindingKind, Boxity, PatKind};

fn looks_lazy(mut pattern: &ast::Pat) -> bool {
    while let PatKind::Paren(inner) | PatKind::As(_, inner) | PatKind::Typed(inner, _) = &pattern.kind {
        pattern = inner;
    }
    !matches!(
        pattern.kind,
        PatKind::Var(_) | PatKind::Bang(_) | PatKind::Sum { .. } | PatKind::Tuple(Boxity::Unboxed, _)
    )
}

impl Checker<'_> {
    /// To be called when the bindings have been checked.
    pub(super) fn note_local_bindings(&mut self, bindings: &[&ast::Binding], annotations: &Annotations) {
        for binding in bindings {
            let is_lazy = matches!(&binding.kind, BindingKind::Pattern(pattern, _) if looks_lazy(pattern));
            binding.for_each_binder(&mut |name| {
                let (Var::Local(local), Some(term)) = (var_of(name), self.terms.get(&name.target)) else { return };
                let ty = term.ty.clone();
                if is_lazy && !self.has(Extension::Strict) {
                    self.pending.lazy_looking.push((self.program.tables[local].rep, binding.span));
                }
                if ty.is_polytype()
                    && !annotations.signatures.contains_key(&name.target)
                    && !annotations.partial.contains_key(&name.target)
                {
                    self.warn("missing-local-signatures", 64414, name.span, |this| {
                        format!("`{name}` is polymorphic and has no signature; its type is {}", this.env.show(&ty))
                    });
                }
            });
        }
    }

    pub(super) fn warn_of_unbanged_patterns(&mut self) {
        for (rep, span) in std::mem::take(&mut self.pending.lazy_looking) {
            if !self.program.tables[rep].is_lifted() {
                self.warn("unbanged-strict-patterns", 21030, span, |_| {
                    "this binds an unlifted variable, so it is strict; write `!` before the pattern to say so".into()
                });
            }
        }
    }
}
