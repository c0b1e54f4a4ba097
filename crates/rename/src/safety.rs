//! Safe Haskell: which modules may be imported safely, and what a `Safe` module may not do.

use crate::renamer::Renamer;
use crate::top_level::head_name;
use rhc_span::{Diagnostic, Span};
use rhc_syntax::Extension::{self, Safe, Trustworthy, Unsafe};
use rhc_syntax::ast::*;

/// Whether an import is written as an action. The type checker, which sees through synonyms, refuses the others.
fn is_action(mut ty: &Type) -> bool {
    while let TypeKind::Function(.., rest) | TypeKind::Forall { body: rest, .. } | TypeKind::Paren(rest) = &ty.kind {
        ty = rest;
    }
    head_name(ty).is_some_and(|name| matches!(name.target, Target::Global(io) if is_from(io, "GHC.Types", "IO")))
}

fn is_from(name: rhc_span::Name, module: &str, symbol: &str) -> bool {
    name.module().name().as_str() == module && name.symbol().as_str() == symbol
}

fn is_pure_import(foreign: &Foreign) -> bool {
    let ForeignKind::Import { entity, .. } = foreign.kind else { return false };
    !matches!(entity, ForeignEntity::Address(_)) && !is_action(&foreign.ty.body)
}

/// A hand-written `Generic` instance could reach the constructors of an abstract type.
fn generic_instances(group: &Group) -> impl Iterator<Item = Span> {
    group.types.iter().flat_map(|types| &types.instances).filter_map(|instance| {
        let Instance::Class(ClassInstance { ty, .. }) = instance else { return None };
        let Target::Global(class) = head_name(&ty.body)?.target else { return None };
        ["Generic", "Generic1"].iter().any(|name| is_from(class, "GHC.Generics", name)).then_some(ty.body.span)
    })
}

impl Renamer<'_> {
    /// Enforces the module's mode, and says whether a safe import may name the module.
    pub(crate) fn check_safety(&mut self, header: &Header, group: &mut Group, is_bundled: bool) -> bool {
        let has_mode = [Safe, Trustworthy, Unsafe].into_iter().any(|mode| self.has(mode));
        self.check_safe_imports(&header.imports, has_mode);
        if self.has(Safe) {
            for span in generic_instances(group) {
                self.error(span, 97044, "under Safe Haskell, this instance can only be derived");
            }
            for annotation in &group.annotations {
                self.error(annotation.span, 68954, "Safe Haskell does not allow annotations");
            }
            for rule in group.rules.drain(..) {
                self.warn(
                    "rules-under-safe",
                    56147,
                    rule.span,
                    "Safe Haskell ignores rules, unless the module is Trustworthy",
                );
            }
            return true;
        }
        if is_bundled {
            return !self.has(Unsafe);
        }
        let (span, danger) = (Span::default(), self.danger(group));
        match &danger {
            Some(why) if !self.has(Unsafe) => {
                self.warn("unsafe", None, span, format_args!("this module is unsafe, as it {why}"))
            }
            None if self.has(Trustworthy) => {
                self.warn("trustworthy-safe", 19244, span, "this module could be marked Safe")
            }
            None if !has_mode => {
                self.warn("safe", 58656, span, "this module is inferred to be safe");
                self.warn("missing-safe-haskell-mode", 29747, span, "this module is safe, but is not marked Safe");
            }
            _ => {}
        }
        self.has(Trustworthy) || !self.has(Unsafe) && danger.is_none()
    }

    fn check_safe_imports(&mut self, imports: &[Import], has_mode: bool) {
        for (import, imported) in imports.iter().zip(&self.scope.imports) {
            if import.is_safe && !has_mode {
                let error = Diagnostic::error(import.span, "`import safe` needs one of Safe, Trustworthy and Unsafe");
                self.diagnostics.push(error.hint(Trustworthy.hint()));
            } else if (import.is_safe || self.has(Safe)) && !imported.exports.is_safe {
                let message = format!("`{}` is not safe, so it cannot be imported safely", import.module.symbol);
                let note = "a module is safe if it is marked Safe or Trustworthy, or uses nothing that Safe forbids";
                self.diagnostics.push(Diagnostic::error(import.span, message).code(44360).note(note));
            }
        }
    }

    /// Why the module cannot be inferred to be safe.
    fn danger(&self, group: &Group) -> Option<String> {
        let import = self.scope.imports.iter().find(|import| !import.exports.is_safe);
        let extension = Extension::UNSAFE.into_iter().find(|&extension| self.has(extension));
        let features = [
            (!group.rules.is_empty(), "has rules"),
            (!group.annotations.is_empty(), "has annotations"),
            (group.foreigns.iter().any(is_pure_import), "imports a C function outside `IO`"),
            (generic_instances(group).next().is_some(), "writes an instance of `Generic`"),
        ];
        (import.map(|import| format!("imports `{}`", import.module_name)))
            .or_else(|| extension.map(|extension| format!("has {} on", extension.name())))
            .or_else(|| features.into_iter().find_map(|(is_there, what)| is_there.then(|| what.to_owned())))
    }
}
