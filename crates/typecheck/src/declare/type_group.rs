//! One recursive group of types and classes, and the instances that follow it. See Note [Two passes over a group].

use super::Agenda;
use super::header::{Draft, Header};
use crate::prelude::*;
use crate::written::Place;
use ast::TypeDeclKind;

pub(super) type Headers = FxHashMap<Name, Header>;

fn families(decl: &ast::TypeDecl) -> &[ast::TypeDecl] {
    match &decl.kind {
        TypeDeclKind::Class(class) => &class.families,
        _ => &[],
    }
}

/// Visits the constructors that a written type names.
pub(super) fn for_each_name(ty: &ast::Type, visit: &mut impl FnMut(Name)) {
    use ast::TypeKind::*;
    with_stack(|| match &ty.kind {
        Con(name) => visit(name.name()),
        App(a, b) | KindApp(a, b) | Function(a, _, b) | Kinded(a, b) => {
            [a, b].into_iter().for_each(|part| for_each_name(part, visit))
        }
        List(inner) | Paren(inner) | ImplicitParam(_, inner) => for_each_name(inner, visit),
        Forall { binders, body, .. } => {
            binders.iter().flat_map(|binder| &binder.kind).chain([&**body]).for_each(|part| for_each_name(part, visit))
        }
        Qualified(context, body) => context.iter().chain([&**body]).for_each(|part| for_each_name(part, visit)),
        Tuple(_, parts) | Sum(parts) | PromotedList(parts) | PromotedTuple(parts) => {
            parts.iter().for_each(|part| for_each_name(part, visit))
        }
        _ => {}
    });
}

impl Checker<'_> {
    pub(super) fn type_group<'m>(&mut self, group: &'m ast::TypeGroup, agenda: &mut Agenda<'m>) {
        let synonyms = self.sorted_synonyms(&group.decls);
        let headers = if self.error_count == 0 { self.infer_headers(group) } else { return };
        if self.error_count > 0 {
            return;
        }
        for decl in &group.decls {
            let class = matches!(decl.kind, TypeDeclKind::Class(_)).then_some(decl);
            [decl].into_iter().chain(families(decl)).for_each(|decl| self.declare_family(decl, &headers, class));
        }
        synonyms
            .into_iter()
            .for_each(|(decl, body)| self.define_type_synonym(&headers[&decl.head.name.name()], body, decl.span));
        for decl in &group.decls {
            let header = &headers[&decl.head.name.name()];
            match &decl.kind {
                TypeDeclKind::Data(data) => self.data_declaration(header, data, decl.span, &headers, agenda),
                TypeDeclKind::Class(class) => self.class_declaration(header, class, decl.span, agenda),
                TypeDeclKind::Family(family) => self.closed_family(header, family),
                TypeDeclKind::Synonym(_) => {}
            }
        }
        self.solver.classes_with_equalities.clear();
        if self.error_count > 0 {
            return;
        }
        self.infer_roles(group);
        group.decls.iter().for_each(|decl| self.check_superclass_cycle(decl));
        // A class instance's methods and a data instance's fields may need the type instances beside them.
        for instance in &group.instances {
            match instance {
                ast::Instance::Class(instance) => self.class_instance(instance, agenda),
                ast::Instance::Type(equation) => self.type_instance(equation, None),
                ast::Instance::Data(equation) => self.data_instance(equation, None, agenda),
            }
        }
    }

    /// The synonyms of a group, each after those that it mentions.
    fn sorted_synonyms<'m>(&mut self, decls: &'m [ast::TypeDecl]) -> Vec<(&'m ast::TypeDecl, &'m ast::Type)> {
        let body = |decl: &'m ast::TypeDecl| match &decl.kind {
            TypeDeclKind::Synonym(body) => Some((decl, body)),
            _ => None,
        };
        let synonyms: Vec<_> = decls.iter().filter_map(body).collect();
        let positions: FxHashMap<_, _> =
            synonyms.iter().enumerate().map(|(position, (decl, _))| (decl.head.name.name(), position)).collect();
        let mut sorted = vec![];
        for component in rhc_span::components(synonyms.len(), |position| {
            let mut uses = vec![];
            for_each_name(synonyms[position].1, &mut |name| uses.extend(positions.get(&name)));
            uses
        }) {
            let (first, _) = synonyms[component.members[0]];
            if component.is_cyclic {
                let error =
                    Diagnostic::error(first.span, format!("the type synonym `{}` contains itself", first.head.name));
                self.report(error.hint("a recursive type needs `data` or `newtype`"));
            }
            sorted.extend(component.members.iter().map(|&position| synonyms[position]));
        }
        sorted
    }

    fn define_type_synonym(&mut self, header: &Header, written: &ast::Type, span: Span) {
        let errors = self.error_count;
        let (opened, body) = self.with_kinds_solved(|this| {
            let opened = this.open_header(header, span);
            let body = this.check_type(written, &opened.result_kind);
            (opened, body)
        });
        let mut result = &opened.result_kind;
        while let Shape::Fun(_, _, rest) = result.view() {
            result = rest;
        }
        if crate::representation::is_constraint_kind(result) {
            self.require(Extension::ConstraintKinds, span, 75844, "a synonym for a constraint");
        }
        let body = if self.is_too_large(&body, "this synonym", span) { wired::star() } else { body };
        let body = self.without_unknowns(&opened.telescope.close(&body), span);
        if errors == self.error_count {
            self.validate(&body, Place::Synonym, span);
        }
        self.env.declare_tycon(header.tycon(TyConBody::Synonym(body)));
    }

    /// A right side in which every kind that is still unknown has been defaulted, or reported.
    pub(super) fn without_unknowns(&mut self, ty: &Type, span: Span) -> Type {
        if ty.free_variables().list.iter().any(|variable| self.default_kind(variable)) && self.error_count == 0 {
            let error = Diagnostic::error(span, format!("nothing determines a kind in {}", self.env.show(ty)));
            self.report(error.code(16220).hint("add a kind annotation"));
        }
        self.closed_type(ty)
    }

    fn infer_headers(&mut self, group: &ast::TypeGroup) -> Headers {
        let mut signatures = FxHashMap::default();
        for signature in &group.kind_signatures {
            let kind = self.in_kind(|this| this.check_signature(&signature.kind, Some(&wired::star()), Place::Kind));
            signatures.insert(signature.name.name(), self.closed_type(&kind.ty));
        }
        let (mut headers, mut inferred) = (Headers::default(), vec![]);
        for decl in &group.decls {
            match signatures.get(&decl.head.name.name()) {
                Some(kind) => {
                    let header = self.header_from_signature(decl, kind);
                    let drafts = self.with_kinds_solved(|this| {
                        let variables = this.open_header(&header, decl.span).variables;
                        let named: Vec<_> =
                            header.names.iter().map(|&(id, position)| (id, variables[position].clone())).collect();
                        families(decl).iter().map(|family| this.draft(family, &named)).collect()
                    });
                    self.add_header(header, &mut headers);
                    self.finish_drafts(drafts, &mut headers);
                }
                None if self.has_complete_kind(decl) => {
                    let drafts = self.with_kinds_solved(|this| this.drafts(decl));
                    self.finish_drafts(drafts, &mut headers);
                }
                None => inferred.push(decl),
            }
        }
        let drafts = self.with_kinds_solved(|this| {
            let drafts: Vec<_> = inferred.into_iter().flat_map(|decl| this.drafts(decl)).collect();
            let mut has_unknowns = false;
            for draft in &drafts {
                let (name, kind) = (draft.decl.head.name.name(), draft.monomorphic_kind());
                has_unknowns |= kind.has_unfilled_meta();
                this.env.declare_tycon(TyCon {
                    name,
                    kind,
                    variables: vec![],
                    roles: vec![],
                    body: TyConBody::Abstract,
                });
            }
            drafts.iter().filter(|_| has_unknowns).for_each(|draft| this.constrain_kinds(draft));
            drafts
        });
        self.finish_drafts(drafts, &mut headers);
        headers
    }

    fn drafts<'m>(&mut self, decl: &'m ast::TypeDecl) -> Vec<Draft<'m>> {
        let own = self.draft(decl, &[]);
        let families: Vec<_> = families(decl).iter().map(|family| self.draft(family, &own.named)).collect();
        [own].into_iter().chain(families).collect()
    }

    fn finish_drafts(&mut self, drafts: Vec<Draft>, headers: &mut Headers) {
        for draft in drafts {
            let header = self.generalise_draft(&draft);
            self.add_header(header, headers);
        }
    }

    fn add_header(&mut self, header: Header, headers: &mut Headers) {
        self.env.declare_tycon(header.tycon(TyConBody::Abstract));
        headers.insert(header.name, header);
    }

    /// The first pass: checks a body only for what that says of the kinds.
    fn constrain_kinds(&mut self, draft: &Draft) {
        self.types.variables.extend(draft.named.iter().cloned());
        match &draft.decl.kind {
            TypeDeclKind::Synonym(body) => _ = self.check_type(body, &draft.result_kind),
            TypeDeclKind::Data(data) => {
                self.check_context(&data.context);
                let wrapped_kind = (data.flavour == ast::DataFlavour::Newtype).then_some(&draft.result_kind);
                data.constructors.iter().for_each(|con| _ = self.constructor_parts(con, wrapped_kind, true));
            }
            TypeDeclKind::Class(class) => {
                self.check_context(&class.context);
                for signature in &class.body.signatures {
                    if let ast::SignatureKind::Type(_, ty) | ast::SignatureKind::Default(_, ty) = &signature.kind {
                        self.bind_quantified(&[&ty.implicit[..], &ty.named_wildcards].concat(), &[], true);
                        let mut body = &ty.body;
                        if let ast::TypeKind::Forall { binders, body: inner, .. } = &body.kind {
                            self.bind_quantified(&[], binders, true);
                            body = inner;
                        }
                        self.check_type(body, &wired::star());
                    }
                }
            }
            TypeDeclKind::Family(ast::Family { flavour: ast::FamilyFlavour::Closed(equations), .. }) => {
                for equation in equations {
                    let (_, _, kind) = self.equation_head(equation, true);
                    self.check_type(&equation.rhs, &kind);
                }
            }
            TypeDeclKind::Family(_) => {}
        }
    }
}
