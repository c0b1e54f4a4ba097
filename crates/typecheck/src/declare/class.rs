//! Classes: their dictionaries, method selectors and default methods.

use super::Agenda;
use super::header::{Header, Opened};
use crate::prelude::*;
use crate::term::Annotations;
use crate::written::{Place, Signature};
use ast::SignatureKind;
use rhc_types::{Class, FunctionalDependency, Method, Minimal};

/// The default methods of a class, waiting to be checked.
pub(crate) struct Defaults<'m> {
    header: Header,
    body: &'m ast::Bindings,
    /// The names that each method's signature brings into scope.
    scoped: FxHashMap<Name, Vec<Option<LocalId>>>,
}

pub(crate) fn default_method_name(method: Name) -> Name {
    method.derived("$dm")
}

fn minimal(formula: &ast::Formula) -> Minimal {
    match formula {
        ast::Formula::Method(name) => Minimal::Method(name.name()),
        ast::Formula::All(parts) => Minimal::All(parts.iter().map(minimal).collect()),
        ast::Formula::Any(parts) => Minimal::Any(parts.iter().map(minimal).collect()),
    }
}

/// `forall variables. C variables => ty`, for a type under the class's variables.
fn with_class_context(header: &Header, ty: &Type) -> Type {
    let invisible = |binder: &Binder| match binder.visibility {
        Visibility::Required => Binder { visibility: Visibility::Specified, ..binder.clone() },
        _ => binder.clone(),
    };
    let own = Type::con(header.name, Type::all_bound(header.variables.len()));
    Type::foralls(&header.variables.iter().map(invisible).collect::<Vec<_>>(), Type::qualified(&[own], ty.clone()))
}

impl Checker<'_> {
    pub(super) fn class_declaration<'m>(
        &mut self,
        header: &Header,
        written: &'m ast::Class,
        span: Span,
        agenda: &mut Agenda<'m>,
    ) {
        if self.options.is_boot
            && written.context.is_empty()
            && written.body.signatures.is_empty()
            && written.families.is_empty()
        {
            return;
        }
        self.check_class_extensions(header, written, span);
        self.level += 1;
        let opened = self.open_header(header, span);
        let superclasses = self.with_kinds_solved(|this| this.check_context(&written.context));
        let superclasses: Vec<_> =
            superclasses.iter().map(|one| self.without_unknowns(&opened.telescope.close(one), span)).collect();
        superclasses.iter().for_each(|one| self.validate(one, Place::Superclass, span));
        let mut defaults = Defaults { header: header.clone(), body: &written.body, scoped: FxHashMap::default() };
        let methods = self.methods(&opened, &mut defaults);
        self.level -= 1;
        let positions = |names: &[ast::Ident]| {
            names
                .iter()
                .filter_map(|name| Some(header.names.iter().find(|(id, _)| *id == name.local_id())?.1))
                .collect()
        };
        let dependency = |one: &ast::FunctionalDependency| FunctionalDependency {
            from: positions(&one.from),
            to: positions(&one.to),
        };
        let class = Class {
            superclasses,
            methods,
            dependencies: written.dependencies.iter().map(dependency).collect(),
            associated: written.families.iter().map(|family| family.head.name.name()).collect(),
            minimal: written.body.signatures.iter().find_map(|signature| match &signature.kind {
                SignatureKind::Minimal(formula) => Some(minimal(formula)),
                _ => None,
            }),
        };
        self.env.declare_tycon(header.tycon(TyConBody::Class(class.clone())));
        self.program.constructors.push(self.env.layout(header.name));
        for (field, method) in (class.superclasses.len() as u32..).zip(&class.methods) {
            let sort = ValueSort::Method { class: header.name, field };
            self.env.declare_value(method.name, with_class_context(header, &method.ty), sort);
            let dictionary = self.dictionary_parameter();
            self.define(method.name, lambda([dictionary], self.select(method.name, var(dictionary))));
        }
        written.family_defaults.iter().for_each(|equation| self.family_default(equation));
        agenda.classes.push(defaults);
    }

    fn check_class_extensions(&mut self, header: &Header, written: &ast::Class, span: Span) {
        match header.variables.iter().filter(|binder| binder.visibility == Visibility::Required).count() {
            1 => {}
            0 if self.has(Extension::NullaryTypeClasses) => {}
            _ => {
                _ = self.require(Extension::MultiParamTypeClasses, span, None, "a class without exactly one parameter")
            }
        }
        if !written.dependencies.is_empty() {
            self.require(Extension::FunctionalDependencies, span, None, "a functional dependency");
        }
    }

    /// The type of a method, under the class's variables.
    fn method_type(&mut self, written: &ast::SigType, opened: &Opened, header: &Header, is_default: bool) -> Signature {
        let errors = self.error_count;
        let signature = self.check_signature(written, Some(&wired::star()), Place::Method);
        let class_variables = Variables::of(&opened.variables);
        let is_only_about_class = |constraint: &Type| constraint.loose() == 0 && class_variables.meets(constraint);
        if !is_default && signature.ty.split_foralls().1.split_context().0.iter().any(is_only_about_class) {
            let what = "a method's constraint on the class's variables alone";
            self.require(Extension::ConstrainedClassMethods, signature.span, None, what);
        }
        let ty = self.closed_type(&opened.telescope.close(&signature.ty));
        if errors == self.error_count {
            self.validate(&with_class_context(header, &ty), Place::Inferred, signature.span);
        }
        Signature { ty, ..signature }
    }

    fn methods(&mut self, opened: &Opened, defaults: &mut Defaults) -> Vec<Method> {
        let mut defined = FxHashSet::default();
        defaults.body.iter().for_each(|binding| binding.for_each_binder(&mut |name| _ = defined.insert(name.name())));
        let mut methods = vec![];
        for signature in &defaults.body.signatures {
            let SignatureKind::Type(names, written) = &signature.kind else { continue };
            let Signature { ty, scoped, .. } = self.method_type(written, opened, &defaults.header, false);
            for name in names.iter().map(ast::Ident::name) {
                methods.push(Method { name, ty: ty.clone(), default: defined.contains(&name).then(|| ty.clone()) });
                defaults.scoped.insert(name, scoped.clone());
            }
        }
        for signature in &defaults.body.signatures {
            let SignatureKind::Default(names, written) = &signature.kind else { continue };
            self.require(Extension::DefaultSignatures, signature.span, None, "a default signature");

            let Signature { ty, scoped, .. } = self.method_type(written, opened, &defaults.header, true);
            for name in names {
                match methods.iter_mut().find(|method| method.name == name.name()) {
                    Some(Method { default: Some(default), ty: own, .. }) => {
                        if !self.has(Extension::DeepSubsumption) && !self.have_same_shape(own, &ty, &opened.variables) {
                            self.error(
                                signature.span,
                                None,
                                format!("the default signature of `{name}` must be its signature with another context"),
                            );
                        }
                        *default = ty.clone();
                    }
                    _ => self.error(signature.span, 59794, format!("`{name}` has a default signature but no default")),
                }
                defaults.scoped.insert(name.name(), scoped.clone());
            }
        }
        methods
    }

    /// Whether two types under the class's variables are equal, but for their contexts and the order of their binders.
    fn have_same_shape(&self, first: &Type, second: &Type, variables: &[Type]) -> bool {
        let shape = |ty: &Type| {
            let mut body = ty.instantiate(variables);
            while body.is_sigma() {
                let (binders, inner) = body.split_foralls();
                body = inner.instantiate(&self.metas_for(binders)).split_context().1.clone();
            }
            let own = body.free_variables().list;
            Telescope::new(own.iter().filter(|one| one.as_meta().is_some()).map(|one| (one, Visibility::Specified)))
                .close(&body)
        };
        shape(first) == shape(second)
    }

    pub(super) fn check_superclass_cycle(&mut self, decl: &ast::TypeDecl) {
        let start = decl.head.name.name();
        if !matches!(decl.kind, ast::TypeDeclKind::Class(_)) || self.has(Extension::UndecidableSuperClasses) {
            return;
        }
        let parents = |name| self.env.tycon(name).as_class().map_or(vec![], |class| class.superclasses.clone());
        let (mut work, mut seen) = (parents(start), FxHashSet::default());
        while let Some(constraint) = work.pop() {
            let problem = match constraint.split_apps().0.view() {
                Shape::Con(name, parts) if wired::constraint_tuple_arity(*name).is_some() => {
                    work.extend(parts.iter().cloned());
                    continue;
                }
                Shape::Con(name, _) if *name != start => {
                    work.extend(seen.insert(*name).then(|| parents(*name)).into_iter().flatten());
                    continue;
                }
                Shape::Con(..) => "is its own superclass",
                Shape::Forall(..) | Shape::Qualified(..) => continue,
                _ => "has a variable or a family as a superclass, which might be the class itself",
            };
            let error = Diagnostic::error(decl.span, format!("the class `{}` {problem}", decl.head.name));
            return self.report(error.hint("turn on `UndecidableSuperClasses`"));
        }
    }

    pub(super) fn define_defaults(&mut self, defaults: &Defaults) {
        let (tycon, annotations) = (self.env.tycon(defaults.header.name), Annotations::pragmas_of(defaults.body));
        for binding in defaults.body.iter() {
            let ast::BindingKind::Function { name, clauses } = &binding.kind else { continue };
            let method =
                tycon.as_class().and_then(|class| class.methods.iter().find(|method| method.name == name.name()));
            let Some(ty) = method.and_then(|method| method.default.as_ref()) else { continue };
            let rhs = self.top_level(|this| {
                this.enter();
                let variables = this.open_header(&defaults.header, binding.span).variables;
                let dictionary = this.assume(Type::con(tycon.name, variables.clone()));
                let signature = Signature {
                    ty: ty.instantiate(&variables),
                    scoped: defaults.scoped[&name.name()].clone(),
                    span: binding.span,
                };
                let body = this.check_function(name.symbol, clauses, binding.span, &signature);
                this.leave_around(vec![dictionary], body)
            });
            let (own, inline) =
                (default_method_name(name.name()), annotations.inline(name.target, &rhs, clauses[0].patterns.len()));
            self.program.bindings.push(Binding::Value { var: Var::Global(own), rhs, inline });
            self.program.implicit_exports.push(own);
        }
    }
}
