//! Resolves one occurrence of a name.

use crate::entity::{Entity, label};
use crate::renamer::Renamer;
use crate::scope::Written;
use crate::suggest::nearest;
use rhc_span::{Diagnostic, Name, Namespace, Span, Symbol};
use rhc_syntax::Extension;
use rhc_syntax::ast::{Fixity, Ident, Target};

pub(crate) const NOT_IN_SCOPE: u32 = 76037;
/// GHC gives this code to unqualified names in expressions.
pub(crate) const TERM_NOT_IN_SCOPE: u32 = 88464;
pub(crate) const NO_BINDING: u32 = 44432;
pub(crate) const NOT_A_CHILD: u32 = 54721;

impl Renamer<'_> {
    pub(crate) fn is_in_scope(&self, name: &Ident, namespace: Namespace) -> bool {
        matches!(name.target, Target::Global(_))
            || self.local(name, namespace).is_some()
            || !self.scope.lookup(namespace, name.qualifier.into(), name.symbol).is_empty()
    }

    fn local(&self, name: &Ident, namespace: Namespace) -> Option<Target> {
        let may_be_local = namespace == Namespace::Value && name.qualifier.is_none();
        may_be_local.then(|| self.locals.resolve(namespace, name))?.map(Target::Local)
    }

    /// Resolves a variable or constructor in an expression.
    pub(crate) fn term(&mut self, name: &mut Ident, namespace: Namespace) {
        if let Some(target) = self.local(name, namespace) {
            name.target = target;
            self.uses.push(target);
            self.note_use(target, Written::Unqualified);
        } else {
            let code = if name.qualifier.is_some() { NOT_IN_SCOPE } else { TERM_NOT_IN_SCOPE };
            self.global_where(name, namespace, code, Entity::is_term);
        }
    }

    pub(crate) fn global(&mut self, name: &mut Ident, namespace: Namespace) {
        self.global_where(name, namespace, NOT_IN_SCOPE, |_| true);
    }

    pub(crate) fn global_where(
        &mut self,
        name: &mut Ident,
        namespace: Namespace,
        code: u32,
        test: impl Fn(&Entity) -> bool,
    ) {
        if let Target::Global(exact) = name.target
            && (exact.module() != self.module || self.scope.can_name(exact))
        {
            return self.refer(name, exact, None);
        }
        let mut candidates = self.scope.lookup(namespace, name.qualifier.into(), name.symbol);
        candidates.retain(|entity| test(entity));
        let found = match candidates[..] {
            [entity] => Ok((entity.name, entity.warning)),
            _ => Err(self.unresolved(name, namespace, code, &candidates)),
        };
        drop(candidates);
        match found {
            Ok((entity, warning)) => self.refer(name, entity, warning),
            Err(error) => self.diagnostics.push(error),
        }
    }

    pub(crate) fn refer(&mut self, name: &mut Ident, entity: Name, warning: Option<Symbol>) {
        name.target = Target::Global(entity);
        self.note_use(name.target, name.qualifier.into());
        if entity.module() == self.module || self.stage.is_quoted() && name.target.position().is_some() {
            self.uses.push(name.target);
        } else if let Some(text) = warning {
            let message = format!("`{name}`, from `{}`, is deprecated: {text}", entity.module());
            self.diagnostics.push(Diagnostic::warning("deprecations", name.span, message));
        }
    }

    /// The error for a name that has no meaning, or several.
    pub(crate) fn unresolved(
        &self,
        name: &Ident,
        namespace: Namespace,
        code: u32,
        candidates: &[&Entity],
    ) -> Diagnostic {
        if candidates.is_empty() {
            let what = match namespace {
                Namespace::Value => "variable",
                Namespace::Constructor => "constructor",
                Namespace::Type => "type or class",
            };
            let error = Diagnostic::error(name.span, format!("the {what} `{name}` is not in scope")).code(code);
            return self.advice(name, namespace).into_iter().fold(error, Diagnostic::hint);
        }
        let mut error = Diagnostic::error(name.span, format!("`{name}` is ambiguous"));
        for entity in candidates {
            let provider = self.scope.imports.iter().find(|import| import.provides(entity.name, name.qualifier.into()));
            error = match (self.definition_spans.get(&entity.name), provider) {
                (Some(&span), _) => error.label(span, "it could mean this"),
                (_, Some(import)) => {
                    error.note(format!("it could mean the one imported from `{}`", import.module_name))
                }
                _ => error,
            };
        }
        error.hint("qualify it with a module's name, or hide one of them in its import")
    }

    /// Resolves a method or associated type of `class`, which may be in scope under any qualifier.
    pub(crate) fn member(&mut self, name: &mut Ident, class: Option<Name>, namespace: Namespace) {
        // The class is unknown only after an error about it.
        let Some(class) = class else { return };
        if let Target::Global(member) = name.target
            && self.splices.is_member(&self.scope, member, class)
        {
            return self.refer(name, member, None);
        }
        if let Some(member) = self.scope.child(class, namespace, name.symbol).map(|entity| entity.name) {
            return self.refer(name, member, None);
        }
        let what = if namespace == Namespace::Type { "an associated type" } else { "a method" };
        let message = format!("`{name}` is not {what} of the class `{}` that is in scope", class.symbol());
        let members = self.scope.search(Written::AnyWay, |table| table.children(class));
        let near = nearest(name.symbol.as_str(), members.map(|entity| label(entity.name).as_str()));
        self.diagnostics
            .push(near.into_iter().fold(Diagnostic::error(name.span, message).code(NOT_A_CHILD), Diagnostic::hint));
    }

    pub(crate) fn fixity(&self, target: Target) -> Fixity {
        match target {
            Target::Global(name) if !self.scope.can_name(name) => {
                self.splices.entity(name).map(|it| it.fixity).unwrap_or_default()
            }
            Target::Global(name) => self.scope.fixity(name),
            Target::Local(id) => self.fixities.get(&id).copied().unwrap_or_default(),
            Target::Unresolved => Fixity::default(),
        }
    }

    /// Under `RebindableSyntax`, records which functions the syntax at `span` stands for.
    pub(crate) fn rebind(&mut self, span: Span, functions: &[&str]) {
        self.rebind_qualified(span, None, functions);
    }

    pub(crate) fn rebind_qualified(&mut self, span: Span, qualifier: Option<Symbol>, functions: &[&str]) {
        if qualifier.is_none() && !self.has(Extension::RebindableSyntax) {
            return;
        }
        for &function in functions {
            let mut name = Ident { qualifier, ..Ident::new(span, function.into()) };
            let is_unique = self.scope.lookup(Namespace::Value, qualifier.into(), name.symbol).len() == 1;
            if is_unique || self.local(&name, Namespace::Value).is_some() {
                self.term(&mut name, Namespace::Value);
            }
            std::rc::Rc::make_mut(&mut self.rebound).insert((span, name.symbol), name.target);
        }
    }
}
