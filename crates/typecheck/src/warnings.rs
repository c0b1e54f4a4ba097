//! Warnings that need types, apart from those about pattern coverage.

use crate::declare::{InstanceJob, builder_type};
use crate::fixed_point::add_constructors;
use crate::prelude::*;
use crate::term::Annotations;

impl Checker<'_> {
    pub fn warn(&mut self, flag: &'static str, code: u32, span: Span, message: impl FnOnce(&Self) -> String) {
        if self.options.warns(flag) {
            self.report(Diagnostic::warning(flag, span, message(self)).code(code));
        }
    }

    /// `statements` are the `do` statements without a pattern: their results' types and their monads.
    pub fn warn_of_discarded_results(&mut self, statements: Vec<(Span, Type, Type)>) {
        for (span, value, action) in statements {
            let value = self.rewrite(&value).head_normal();
            if value.is_con(builtin::unit_type()) || value.as_meta().is_some() {
                continue;
            }
            let monad = |ty: &Type| Some(self.env.split_application(ty)?.0);
            let (flag, code) = match self.options.warns("unused-do-bind") {
                true => ("unused-do-bind", 81995),
                false if monad(&value).is_some_and(|inner| Some(inner) == monad(&action)) => ("wrong-do-bind", 8838),
                false => continue,
            };
            self.warn(flag, code, span, |this| {
                format!(
                    "this statement's result, of type {}, is dropped; write `_ <-` to say so",
                    this.env.show(&value)
                )
            });
        }
    }

    pub fn note_missing_signatures(&mut self, bindings: &ast::Bindings, annotations: &Annotations) {
        const VALUES: [&str; 2] = ["missing-signatures", "missing-exported-signatures"];
        const SYNONYMS: [&str; 2] =
            ["missing-pattern-synonym-signatures", "missing-exported-pattern-synonym-signatures"];
        if !VALUES.iter().chain(&SYNONYMS).any(|flag| self.options.warns(flag)) {
            return;
        }
        for binding in bindings.iter() {
            binding.for_each_binder(&mut |name| {
                let is_declared =
                    annotations.signatures.contains_key(&name.target) || annotations.partial.contains_key(&name.target);
                let (flags, ty) = match (self.terms.get(&name.target), self.env.pattern_synonym(name.name())) {
                    (Some(term), _) if !is_declared => (VALUES, term.ty.clone()),
                    (_, Some(synonym)) if !self.synonym_names.contains_key(&synonym.name) => {
                        (SYNONYMS, builder_type(&synonym))
                    }
                    _ => return,
                };
                let message = format!("`{name}` has no signature; its type is {}", self.env.show(&ty));
                self.unsigned.push((name.name(), flags, Diagnostic::warning(flags[0], name.span, message).code(38417)));
            });
        }
    }

    /// The exports are known only after the last declaration group.
    pub fn warn_of_missing_signatures(&mut self, exports: &rhc_rename::Exports) {
        let exported: FxHashSet<_> = exports.names().filter(|_| !self.unsigned.is_empty()).collect();
        for (name, [always, if_exported], warning) in std::mem::take(&mut self.unsigned) {
            let flag = if self.options.warns(always) || !exported.contains(&name) { always } else { if_exported };
            if self.options.warns(flag) {
                self.report(Diagnostic { severity: rhc_span::Severity::Warning(flag), ..warning });
            }
        }
    }

    pub fn warn_of_orphans(&mut self, instances: &[InstanceJob]) {
        for InstanceJob { instance, span, .. } in
            instances.iter().filter(|_| self.options.warns("orphans")).collect::<Vec<_>>()
        {
            let mut names = vec![];
            add_constructors(&instance.head(), &mut names);
            if names.iter().all(|name| name.module() != self.source.module) {
                self.warn("orphans", 90177, *span, |_| {
                    "this instance is in neither the module of its class nor that of any of its types".into()
                });
            }
        }
    }
}
