//! Data types, synonyms, classes and families.

use crate::binding::Place;
use crate::instance::Family as Of;
use crate::renamer::Renamer;
use crate::types::FreeVariables;
use rhc_span::Namespace;
use rhc_syntax::Extension;
use rhc_syntax::ast::*;

/// The kind of `(t :: kind)`, whose variables a right-hand side may bind implicitly.
pub(crate) fn outer_kind(ty: &Type) -> Option<&Type> {
    match &ty.without_parens().kind {
        TypeKind::Kinded(_, kind) => Some(kind),
        _ => None,
    }
}

fn result_kind(kind: &TypeDeclKind) -> Option<&Type> {
    match kind {
        TypeDeclKind::Data(data) => data.kind.as_ref(),
        TypeDeclKind::Synonym(rhs) => outer_kind(rhs),
        TypeDeclKind::Class(_) => None,
        TypeDeclKind::Family(family) => {
            family.result_kind.as_ref().or_else(|| family.result_variable.as_ref()?.kind.as_ref())
        }
    }
}

impl Renamer<'_> {
    pub(crate) fn type_decl(&mut self, decl: &mut TypeDecl) {
        let (name, depth) = (decl.head.name.name(), self.locals.depth());
        self.declared_head(&mut decl.head, result_kind(&decl.kind));
        match &mut decl.kind {
            TypeDeclKind::Data(data) => self.data_definition(data),
            TypeDeclKind::Synonym(rhs) => self.ty(rhs),
            TypeDeclKind::Class(class) => self.class(name, class),
            TypeDeclKind::Family(family) => self.family(name, family),
        }
        self.locals.leave(depth);
    }

    /// Binds the parameters. A variable that is already in scope is the enclosing class's, and keeps its identity.
    fn declared_head(&mut self, head: &mut DeclHead, result_kind: Option<&Type>) {
        let kinds = head.parameters.iter().filter_map(|parameter| parameter.kind.as_ref());
        let mut free = FreeVariables::of(kinds.chain(result_kind)).found;
        free.retain(|name| head.parameters.iter().all(|parameter| parameter.name.symbol != name.symbol));
        head.implicit = self.bind_implicitly(free);
        if let Some(variable) = head.implicit.first() {
            self.require(Extension::PolyKinds, variable.span, None, "a kind variable");
        }
        let first = self.locals.next_id();
        let mut shared = vec![];
        for TypeBinder { name, kind, .. } in &mut head.parameters {
            self.types(kind);
            match self.locals.get(Namespace::Type, name.symbol) {
                Some(id) if id < first && id >= self.stage.first => {
                    if shared.contains(&id) {
                        self.error(name.span, 10498, format!("`{name}` is bound twice"));
                    }
                    shared.push(id);
                    name.target = Target::Local(id);
                }
                _ => self.bind_distinct(Namespace::Type, name, first),
            }
        }
    }

    pub(crate) fn data_definition(&mut self, data: &mut DataDefinition) {
        self.types(data.context.iter_mut().chain(&mut data.kind));
        for constructor in &mut data.constructors {
            if constructor.result.is_none() {
                self.scoped(|renamer| renamer.constructor(constructor));
            } else {
                self.hiding_since(self.stage.floor, |renamer| renamer.constructor(constructor));
            }
        }
        self.note_deriving(data);
        for clause in &mut data.derivings {
            self.scoped(|renamer| {
                renamer.strategy(&mut clause.strategy);
                clause.classes.iter_mut().for_each(|class| renamer.scoped(|renamer| renamer.signature(class)));
            });
        }
    }

    pub(crate) fn strategy(&mut self, strategy: &mut Option<Strategy>) {
        if let Some(Strategy::Via(ty)) = strategy {
            self.scoping_signature(ty);
        }
    }

    fn constructor(&mut self, constructor: &mut Constructor) {
        if let Some(binders) = &mut constructor.forall {
            self.type_binders(binders);
        } else if let Some(result) = &constructor.result {
            let mut free = FreeVariables::of(&constructor.context);
            for field in &constructor.fields {
                free.add(&field.ty);
                free.add_multiplicity(&field.multiplicity);
            }
            free.add(result);
            constructor.implicit = self.bind_implicitly(free.found);
        }
        self.types(&mut constructor.context);
        for field in &mut constructor.fields {
            self.ty(&mut field.ty);
            self.multiplicity(&mut field.multiplicity);
        }
        self.types(&mut constructor.result);
        self.warn_of_unused_quantifiers(constructor.forall.as_deref().unwrap_or_default());
    }

    fn dependency(&mut self, dependency: &mut FunctionalDependency) {
        dependency.from.iter_mut().chain(&mut dependency.to).for_each(|name| self.type_variable(name));
    }

    fn class(&mut self, name: rhc_span::Name, class: &mut Class) {
        self.types(&mut class.context);
        class.dependencies.iter_mut().for_each(|dependency| self.dependency(dependency));
        class.families.iter_mut().for_each(|family| self.type_decl(family));
        for equation in &mut class.family_defaults {
            self.hiding_since(self.stage.floor, |renamer| renamer.type_equation(equation, Of::Class(Some(name))));
        }
        self.method_names(&mut class.body, Some(name));
        self.signatures(&mut class.body, Place::Class(Some(name)));
        self.method_scope(|renamer| renamer.right_sides(&mut class.body));
    }

    /// Methods see the variables of the head only under `ScopedTypeVariables`. No type depends on them.
    pub(crate) fn method_scope(&mut self, rename: impl FnOnce(&mut Self)) {
        let depth = if self.has(Extension::ScopedTypeVariables) { self.locals.depth() } else { self.stage.floor };
        self.ignoring_uses(|renamer| renamer.hiding_since(depth, rename));
    }

    fn family(&mut self, name: rhc_span::Name, family: &mut Family) {
        self.types(&mut family.result_kind);
        if let Some(result) = &mut family.result_variable {
            self.types(&mut result.kind);
            self.bind_distinct(Namespace::Type, &mut result.name, LocalId(0));
        }
        if let Some(injectivity) = &mut family.injectivity {
            self.dependency(injectivity);
            let result = family.result_variable.as_ref().map(|result| result.name.symbol);
            let is_result = |name: &Ident| Some(name.symbol) == result;
            if injectivity.from.len() != 1
                || !injectivity.from.iter().all(is_result)
                || injectivity.to.iter().any(is_result)
            {
                let span =
                    injectivity.from.iter().chain(&injectivity.to).map(|name| name.span).reduce(rhc_span::Span::to);
                self.error(span.unwrap_or_default(), None, "an injectivity annotation is `result -> parameters`");
            }
        }
        if let FamilyFlavour::Closed(equations) = &mut family.flavour {
            for equation in equations {
                self.hiding_since(self.stage.floor, |renamer| renamer.type_equation(equation, Of::Closed(name)));
            }
        }
    }
}
