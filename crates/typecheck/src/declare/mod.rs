//! The declarations of a module, in the order in which they are checked.

mod builder;
mod bundle;
mod callback;
mod class;
mod consistency;
mod constructor;
mod data;
mod family;
mod foreign;
mod header;
mod injectivity;
mod instance;
mod instance_head;
mod roles;
mod rule;
mod specialise;
mod stub;
mod synonym;
mod type_group;

pub(crate) use builder::builder_type;
pub(crate) use data::{can_select, type_data_entry};
pub(crate) use instance::{InstanceBody, InstanceJob};
pub(crate) use instance_head::for_each_leaf;
pub(crate) use specialise::Requested;

use crate::derive::DerivingSite;
use crate::prelude::*;
use crate::solve::any_type;
use crate::term::Annotations;
use crate::written::Place;

/// Code that is checked once every type and instance is known.
#[derive(Default)]
pub(crate) struct Agenda<'m> {
    pub classes: Vec<class::Defaults<'m>>,
    pub instances: Vec<InstanceJob<'m>>,
    pub derivings: Vec<DerivingSite<'m>>,
}

impl Checker<'_> {
    /// Each stage needs what the earlier ones declare, so an error in one ends the check.
    pub fn check_group(&mut self, module: &ast::Group, main: Option<&Result<ast::Ident, Diagnostic>>) {
        if self.error_count > 0 {
            return;
        }
        let mut agenda = Agenda::default();
        for group in &module.types {
            self.type_group(group, &mut agenda);
            if self.error_count > 0 {
                return;
            }
        }
        self.derive_instances(&module.derivings, &mut agenda);
        self.default_declarations(&module.defaults);
        module.foreigns.iter().for_each(|foreign| self.foreign(foreign));
        self.synonym_signatures(&module.values);
        let annotations = self.annotations(&module.values, true);
        let declared = std::mem::take(&mut self.wanted);
        self.solve_and_report(vec![declared]);
        if self.error_count > 0 {
            return;
        }
        if !self.options.is_boot {
            self.check_code(module, main, &annotations, agenda);
        }
        self.declare_values(module);
        self.declare_annotations(&module.annotations);
    }

    fn check_code(
        &mut self,
        module: &ast::Group,
        main: Option<&Result<ast::Ident, Diagnostic>>,
        annotations: &Annotations,
        agenda: Agenda,
    ) {
        self.pending.note_signed(&module.values);
        for group in &module.values.groups {
            let groups = self.top_level(|this| this.binding_group(group, annotations));
            self.program.bindings.extend(groups.into_iter().flat_map(|group| group.bindings));
        }
        for binding in module.values.iter() {
            if let ast::BindingKind::Synonym(synonym) = &binding.kind {
                self.top_level(|this| this.define_builder(synonym, binding.span));
            }
        }
        self.top_level(|this| this.check_specialisations(&module.values));
        agenda.classes.iter().for_each(|class| self.define_defaults(class));
        agenda.instances.iter().for_each(|job| self.define_instance(job));
        module.foreigns.iter().for_each(|foreign| self.foreign_export(foreign));
        module.rules.iter().for_each(|rule| self.top_level(|this| this.rule(rule)));
        if let Some(Ok(main)) = main {
            let action = Type::con(known::io(), vec![self.lifted_meta()]);
            let main = ast::Expr::new(main.span, ast::ExprKind::Var(*main));
            self.program.main = Some(self.top_level(|this| this.check_expr(&main, &action)));
        }
        let unsolved = std::mem::take(&mut self.unsolved);
        self.solve_and_report(unsolved);
        if let (Some(Err(missing)), 0) = (main, self.error_count) {
            self.report(missing.clone());
        }
        if self.error_count == 0 {
            self.finish_terms();
        }
        if self.error_count == 0 {
            self.note_missing_signatures(&module.values, annotations);
            self.warn_of_orphans(&agenda.instances);
            self.finish_specialisations();
            self.finish_evidence();
        }
    }

    /// Checks one top-level definition, and solves its constraints while they are fresh.
    pub fn top_level<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let errors = self.error_count;
        let (result, wanted) = self.capture(check);
        // What is left of an abandoned definition would only repeat its error.
        if self.error_count == errors {
            let residual = self.solve(wanted);
            self.unsolved.extend((!residual.is_empty()).then_some(residual));
        }
        result
    }

    fn declare_values(&mut self, module: &ast::Group) {
        let mut names = vec![];
        module.values.iter().for_each(|binding| binding.for_each_binder(&mut |name| names.push(name.target)));
        for signature in module.values.signatures.iter().filter(|_| self.options.is_boot) {
            if let ast::SignatureKind::Type(own, _) = &signature.kind {
                names.extend(own.iter().map(|name| name.target));
            }
        }
        for target in names {
            if let (Target::Global(name), Some(term)) = (target, self.terms.get(&target)) {
                let ty = term.ty.clone();
                let ty = self.closed_type(&ty);
                self.env.declare_value(name, ty, ValueSort::Ordinary);
            }
        }
    }

    /// A type for the interface: whatever nothing has determined becomes `Any`.
    pub fn closed_type(&mut self, ty: &Type) -> Type {
        for variable in ty.free_variables().list {
            if let (false, Some(meta)) = (self.default_representation(&variable), variable.as_meta()) {
                self.force(&variable, any_type(meta.kind.clone()));
            }
        }
        let leftover = ty.free_variables().list;
        let unknown = |variable: &Type| Some((variable.variable_id()?, any_type(wired::star())));
        ty.replace(&leftover.iter().filter_map(unknown).collect()).zonk()
    }

    fn default_declarations(&mut self, declarations: &[ast::DefaultDecl]) {
        let Some(declaration) = declarations.first() else { return };
        if declarations.len() > 1 {
            return self.error(declarations[1].span, 99565, "a module can have only one `default` declaration");
        }
        let mut classes = vec![known::num()];
        classes.extend(self.has(Extension::OverloadedStrings).then(known::is_string));
        if self.has(Extension::ExtendedDefaultRules) {
            classes.extend([known::show(), known::eq_class(), known::ord_class(), known::foldable()]);
        }
        let mut types = vec![];
        for written in &declaration.types {
            let (ty, kind) = self.with_kinds_solved(|this| this.infer_type(written, false));
            for unknown in kind.free_variables().list {
                if self.env.kind_of(&unknown).is_star() {
                    self.force(&unknown, wired::star());
                }
            }
            let ty = self.closed_type(&ty);
            self.validate(&ty, Place::Monotype, written.span);
            let holds = |&class: &Name| {
                let proof = self.proofs.add(Evidence::Unsolved);
                let fits = matches!(self.env.kind(class).view(), Shape::Fun(_, parameter, _) if *parameter == kind);
                fits && self.can_solve(vec![Goal::Holds(Type::con(class, vec![ty.clone()]), proof)])
            };
            if !classes.iter().any(holds) {
                self.error(
                    written.span,
                    88933,
                    format!("{} cannot be a default: it is not an instance of `Num`", self.env.show(&ty)),
                );
            }
            types.push(ty);
        }
        self.solver.default_types = Some(types);
    }
}
