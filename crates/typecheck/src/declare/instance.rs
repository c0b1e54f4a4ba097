//! Class instances: their associated types, and the code of their dictionaries.

use super::Agenda;
use super::class::default_method_name;
use super::family::family_of;
use crate::constraint::Given;
use crate::derive::Mechanism;
use crate::prelude::*;
use crate::term::Annotations;
use crate::written::{Place, Signature};
use rhc_types::{Instance, Method, Minimal};

/// An instance whose methods are waiting to be checked.
pub(crate) struct InstanceJob<'m> {
    pub instance: Rc<Instance>,
    /// The names of its variables.
    pub scoped: Vec<Option<LocalId>>,
    pub span: Span,
    pub body: InstanceBody<'m>,
}

pub(crate) enum InstanceBody<'m> {
    Written(&'m ast::Bindings),
    Derived(Mechanism),
}

/// The top-level binding that holds one superclass or method of an instance.
pub(super) fn field_name(instance: Name, field: &str) -> Name {
    Name::new(instance.module(), Namespace::Value, format!("{}${field}", instance.symbol()).as_str().into())
}

fn is_satisfied(minimal: &Minimal, defined: &impl Fn(Name) -> bool) -> bool {
    match minimal {
        Minimal::Method(name) => defined(*name),
        Minimal::All(parts) => parts.iter().all(|part| is_satisfied(part, defined)),
        Minimal::Any(parts) => parts.iter().any(|part| is_satisfied(part, defined)),
    }
}

/// What is still needed of an unsatisfied `MINIMAL` formula.
fn describe(minimal: &Minimal, defined: &impl Fn(Name) -> bool) -> String {
    let (parts, word) = match minimal {
        Minimal::Method(name) => return format!("`{}`", name.symbol()),
        Minimal::All(parts) => (parts, " and "),
        Minimal::Any(parts) => (parts, " or "),
    };
    parts
        .iter()
        .filter(|part| !is_satisfied(part, defined))
        .map(|part| describe(part, defined))
        .collect::<Vec<_>>()
        .join(word)
}

impl Checker<'_> {
    pub(super) fn class_instance<'m>(&mut self, written: &'m ast::ClassInstance, agenda: &mut Agenda<'m>) {
        let errors = self.error_count;
        self.forbid_inferred_binders(&written.ty.body);
        let Signature { ty, scoped, span } =
            self.check_signature(&written.ty, Some(&wired::constraint()), Place::Instance);
        let Some(instance) =
            (errors == self.error_count).then(|| self.make_instance(&ty, written.overlap, span)).flatten()
        else {
            return;
        };
        self.check_instance(&instance, span);
        let job = InstanceJob { instance: Rc::new(instance), scoped, span, body: InstanceBody::Written(&written.body) };
        self.add_instance(job.instance.clone(), span);
        let class = self.env.tycon(job.instance.class);
        self.level += 1;
        let arguments = instantiate_all(&job.instance.arguments, &self.instance_skolems(&job));
        written.type_instances.iter().for_each(|equation| self.type_instance(equation, Some((&class, &arguments))));
        written
            .data_instances
            .iter()
            .for_each(|equation| self.data_instance(equation, Some((&class, &arguments)), agenda));
        let given: Vec<_> = written.type_instances.iter().filter_map(family_of).collect();
        self.default_families(&class, &arguments, &given, span);
        self.level -= 1;
        agenda.instances.push(job);
    }

    /// Instantiates the defaults of the associated types that an instance has not `given`.
    pub fn default_families(&mut self, class: &TyCon, arguments: &[Type], given: &[Name], span: Span) {
        for &name in class.as_class().iter().flat_map(|class| &class.associated).filter(|name| !given.contains(name)) {
            let family = self.env.tycon(name);
            if let Some(default) = family.as_family().and_then(|family| family.default.as_ref()) {
                self.implied_instance(&family, Some((class, arguments)), span, |this, own| {
                    Some(default.result.instantiate(&this.match_types(&default.variables, &default.arguments, own)?))
                });
            }
        }
    }

    pub fn instance_skolems(&mut self, job: &InstanceJob) -> Vec<Type> {
        self.skolems_in_scope(&job.instance.variables.iter().collect::<Vec<_>>(), &job.scoped, job.span)
    }

    /// Code under an instance's variables and context. `body` is given the skolems, and the instance's own dictionary.
    fn under_instance(&mut self, job: &InstanceJob, body: impl FnOnce(&mut Self, &[Type], Expr) -> Expr) -> Expr {
        self.enter();
        let skolems = self.instance_skolems(job);
        self.solver.opaque.extend(skolems.iter().filter_map(Type::variable_id));
        let dictionaries = self.assume_all(&job.instance.context, &skolems);
        let body = body(self, &skolems, call(job.instance.name, dictionaries.iter().copied().map(var)));
        self.leave_around(dictionaries, body)
    }

    pub(super) fn define_instance(&mut self, job: &InstanceJob) {
        let (instance, tycon) = (&job.instance, self.env.tycon(job.instance.class));
        let Some(class) = tycon.as_class() else { return };
        let (mut definitions, mut annotations) = (FxHashMap::default(), Annotations::default());
        if let InstanceBody::Written(body) = job.body {
            annotations = Annotations::pragmas_of(body);
            body.iter()
                .for_each(|binding| binding.for_each_binder(&mut |name| _ = definitions.insert(name.name(), binding)));
            self.warn_of_missing_methods(class, &|name| definitions.contains_key(&name), job.span);
            self.top_level(|this| this.check_instance_specialisations(instance, body));
        }
        let mut fields = vec![];
        // One batch for the whole instance, so that a constraint that every method lacks is reported once.
        self.top_level(|this| {
            for (position, parent) in class.superclasses.iter().enumerate() {
                let rhs = this.under_instance(job, |this, skolems, _| {
                    let arguments = instantiate_all(&instance.arguments, skolems);
                    let (head, parent) = (Type::con(instance.class, arguments.clone()), parent.instantiate(&arguments));
                    for given in this.enclosing_givens() {
                        if let Given::Holds(_, proof) = given {
                            this.solver.instance_heads.insert(proof, head.clone());
                        }
                    }
                    this.taking_blame(|this| {
                        this.want(parent, job.span, Reason::Syntax("a superclass of this instance"))
                    })
                });
                fields.push(field_name(instance.name, &position.to_string()));
                this.define(fields[position], rhs);
            }
            for method in &class.methods {
                let binding = definitions.get(&method.name).copied();
                let rhs = this
                    .under_instance(job, |this, skolems, own| this.instance_method(job, method, binding, skolems, own));
                let patterns = match binding.map(|binding| &binding.kind) {
                    Some(ast::BindingKind::Function { clauses, .. }) => clauses[0].patterns.len(),
                    _ => 0,
                };
                let (name, inline) = (
                    field_name(instance.name, method.name.symbol().as_str()),
                    annotations.inline(Target::Global(method.name), &rhs, patterns),
                );
                this.program.bindings.push(Binding::Value { var: Var::Global(name), rhs, inline });
                fields.push(name);
            }
        });
        let dictionaries: Vec<_> = instance.context.iter().map(|_| self.dictionary_parameter()).collect();
        let fields = fields.into_iter().map(|field| call(field, dictionaries.iter().copied().map(var)));
        self.define(instance.name, lambda(dictionaries.clone(), self.con(instance.class, fields)));
        self.program.instances.push(instance.name);
        self.program.implicit_exports.push(instance.name);
    }

    fn warn_of_missing_methods(&mut self, class: &rhc_types::Class, defined: &impl Fn(Name) -> bool, span: Span) {
        let needed = class
            .methods
            .iter()
            .filter(|method| method.default.is_none() && !method.name.symbol().as_str().starts_with('_'));
        let minimal = class
            .minimal
            .clone()
            .unwrap_or_else(|| Minimal::All(needed.map(|method| Minimal::Method(method.name)).collect()));
        if !is_satisfied(&minimal, defined) && self.options.warns("missing-methods") {
            let message = format!("this instance does not define {}", describe(&minimal, defined));
            self.report(Diagnostic::warning("missing-methods", span, message).code(6201));
        }
    }

    fn instance_method(
        &mut self,
        job: &InstanceJob,
        method: &Method,
        binding: Option<&ast::Binding>,
        skolems: &[Type],
        own: Expr,
    ) -> Expr {
        let arguments = instantiate_all(&job.instance.arguments, skolems);
        let ty = method.ty.instantiate(&arguments);
        let code = match (&job.body, binding) {
            (InstanceBody::Written(body), Some(binding)) => self.written_method(body, binding, ty.clone()),
            (InstanceBody::Derived(mechanism), _) => {
                // Derived code has no source to stop in or to measure.
                let sites = (self.sites.take(), self.marks.take());
                let code = self.derived_method(mechanism, &job.instance, method, skolems, job.span);
                (self.sites, self.marks) = sites;
                code
            }
            _ => None,
        };
        code.unwrap_or_else(|| match &method.default {
            Some(default) if *default == method.ty => call(default_method_name(method.name), [own]),
            Some(default) => self.subsume(
                call(default_method_name(method.name), [own]),
                &default.instantiate(&arguments),
                &ty,
                job.span,
            ),
            None => Expr::Failure {
                function: known::missing_method_error(),
                span: Some(job.span),
                text: method.name.symbol().to_string(),
            },
        })
    }

    fn written_method(&mut self, body: &ast::Bindings, binding: &ast::Binding, ty: Type) -> Option<Expr> {
        let ast::BindingKind::Function { name, clauses } = &binding.kind else { return None };
        let written = body.signatures.iter().find_map(|signature| match &signature.kind {
            ast::SignatureKind::Type(names, written) if names.iter().any(|own| own.target == name.target) => {
                Some(written)
            }
            _ => None,
        });
        let Some(written) = written else {
            return Some(self.check_function(name.symbol, clauses, binding.span, &Signature::plain(ty, binding.span)));
        };
        self.require(Extension::InstanceSigs, written.body.span, 6202, "a signature in an instance");
        let signature = self.check_signature(written, None, Place::Term);
        let code = self.check_function(name.symbol, clauses, binding.span, &signature);
        Some(if signature.ty == ty {
            code
        } else {
            self.taking_blame(|this| this.subsume(code, &signature.ty, &ty, signature.span))
        })
    }
}
