//! Type and data families, and their instances.

use super::Agenda;
use super::data::DataHead;
use super::header::{Header, kind_from};
use super::instance_head::{for_each_leaf, size};
use super::type_group::Headers;
use crate::environment::Search;
use crate::prelude::*;
use crate::unify::without_synonyms;
use crate::written::{Place, Quantified, Wildcards};
use rhc_types::{Equation, Family, FamilyInstance, visible_arguments};

/// The class instance that an associated instance is written in: the class, and its arguments with skolems in them.
pub(super) type Enclosing<'e> = Option<(&'e TyCon, &'e [Type])>;

/// The name of the family that an equation is about.
pub(super) fn family_of<T>(equation: &ast::FamilyEquation<T>) -> Option<Name> {
    match &equation.lhs.head().kind {
        ast::TypeKind::Con(name) => Some(name.name()),
        _ => None,
    }
}

/// The applications of families in a type.
pub(super) fn family_applications(ty: &Type) -> Vec<Type> {
    let mut found = vec![];
    ty.any(Flags::FAMILY, &mut |part| {
        found.extend(matches!(part.shape(), Shape::Family(..)).then(|| part.clone()));
        false
    });
    found
}

impl Checker<'_> {
    pub(super) fn declare_family(&mut self, decl: &ast::TypeDecl, headers: &Headers, owner: Option<&ast::TypeDecl>) {
        let ast::TypeDeclKind::Family(family) = &decl.kind else { return };
        let (header, class) = (&headers[&decl.head.name.name()], owner.map(|class| class.head.name.name()));
        self.require(Extension::TypeFamilies, decl.span, None, "a type family");
        let is_shared = |binder: &Binder| {
            class.is_some_and(|class| headers[&class].variables.iter().any(|own| own.name == binder.name))
        };
        if class.is_some_and(|class| !headers[&class].variables.is_empty()) && !header.variables.iter().any(is_shared) {
            self.error(
                owner.unwrap_or(decl).span,
                None,
                format!("`{}` mentions none of its class's variables", decl.head.name),
            );
        }
        let mut result = &header.result_kind;
        while let Shape::Fun(_, _, rest) | Shape::Forall(_, rest) = result.view() {
            result = rest;
        }
        if matches!(family.flavour, ast::FamilyFlavour::Data)
            && !result.is_con(wired::type_constructor())
            && !matches!(result.view(), Shape::Bound(_))
        {
            self.error(decl.span, 55233, "the kind of a data family must end in a kind of values or a variable");
        }
        let equations = match family.flavour {
            ast::FamilyFlavour::Data => return self.env.declare_tycon(header.tycon(TyConBody::DataFamily { class })),
            ast::FamilyFlavour::Open => None,
            ast::FamilyFlavour::AbstractClosed if !self.options.is_boot => {
                return self.error(decl.span, None, "only an hs-boot file can leave out the equations of a family");
            }
            _ => Some(vec![]),
        };
        let mut injective = vec![];
        if let Some(annotation) = &family.injectivity {
            self.require(Extension::TypeFamilyDependencies, decl.span, None, "an injectivity annotation");
            let skolems = self.skolems_for(&header.variables, decl.span);
            let named = header.names.iter().filter(|(id, _)| annotation.to.iter().any(|name| name.local_id() == *id));
            let determined = Variables::of(named.map(|(_, position)| &skolems[*position]));
            injective = skolems.iter().map(|skolem| determined.contains(skolem)).collect();
        }
        self.env.declare_tycon(header.tycon(TyConBody::Family(Family { equations, injective, class, default: None })));
    }

    fn change_family(&mut self, name: Name, change: impl FnOnce(&mut Family)) {
        let mut tycon = TyCon::clone(&self.env.tycon(name));
        if let TyConBody::Family(family) = &mut tycon.body {
            change(family);
            self.env.declare_tycon(tycon);
        }
    }

    pub(super) fn closed_family(&mut self, header: &Header, family: &ast::Family) {
        let ast::FamilyFlavour::Closed(written) = &family.flavour else { return };
        let mut equations: Vec<Equation> = vec![];
        for one in written {
            if family_of(one) != Some(header.name) {
                self.error(one.span, None, format!("this equation is not about `{}`", header.name.symbol()));
            } else if let Some(equation) = self.type_equation(one, None) {
                self.check_injectivity(header.name, &equation, &equations, one.span);
                equations.push(equation);
            }
        }
        self.change_family(header.name, |family| family.equations = Some(equations));
    }

    /// Binds the variables of an equation and checks its left side, giving those, the side and its kind.
    pub(super) fn equation_head<T>(
        &mut self,
        equation: &ast::FamilyEquation<T>,
        is_flexible: bool,
    ) -> (Vec<Quantified>, Type, Type) {
        let named = self.bind_quantified(&equation.implicit, equation.forall.as_deref().unwrap_or(&[]), is_flexible);
        let is_type_family = family_of(equation).is_some_and(|name| self.saturation(name).is_some());
        let (lhs, kind) = self.with_wildcards(Wildcards::Silent, |this| this.infer_type(&equation.lhs, is_type_family));
        (named, lhs, kind)
    }

    /// The arguments of a family that an enclosing class instance fixes: those named like the class's variables.
    pub(super) fn shared_arguments(&self, family: &TyCon, enclosing: Enclosing) -> Vec<(usize, Type)> {
        let Some((class, arguments)) = enclosing else { return vec![] };
        let is_named = |binder: &Binder| binder.visibility != Visibility::Inferred;
        let argument =
            |own: &Binder| class.variables.iter().position(|binder| is_named(binder) && binder.name == own.name);
        let shared = family.variables.iter().enumerate().filter(|(_, own)| is_named(own));
        shared.filter_map(|(position, own)| Some((position, arguments[argument(own)?].clone()))).collect()
    }

    /// Checks that an associated instance is for the types of its class instance, which also settles its kinds.
    fn agree_with_instance(&mut self, family: &TyCon, lhs: &Type, enclosing: Enclosing, span: Span) {
        let (Shape::Con(_, arguments) | Shape::Family(_, arguments)) = lhs.split_apps().0.view() else { return };
        for (position, wanted) in self.shared_arguments(family, enclosing) {
            let mut stuck = vec![];
            arguments.get(position).into_iter().for_each(|argument| self.unify_now(argument, &wanted, &mut stuck));
            if !stuck.is_empty() {
                return self.error(
                    span,
                    None,
                    format!("this must be about {}, as the instance around it is", self.env.show(&wanted)),
                );
            }
        }
    }

    /// Every variable of a left side, the user's and the unknowns.
    fn equation_variables(&mut self, named: &[Quantified], lhs: &Type, span: Span) -> Vec<Quantified> {
        let (written, lhs) = (lhs.free_variables(), &without_synonyms(lhs));
        let mut variables = lhs.free_variables();
        let kinds = Variables::of(variables.list.iter().filter_map(|variable| Some(variable.as_variable()?.1)));
        if !self.has(Extension::PolyKinds) {
            kinds.list.iter().for_each(|kind| _ = self.default_kind(kind));
            variables = lhs.free_variables();
        }
        if let Some((name, _)) = named
            .iter()
            .find(|one| !variables.contains(&one.variable) && !written.contains(&one.variable))
            .and_then(|one| one.variable.as_variable())
        {
            self.error(span, None, format!("the type variable `{name}` is not on the left of this equation"));
        }
        let id = |variable: &Type| named.iter().find(|one| one.variable == *variable).and_then(|one| one.id);
        variables
            .list
            .iter()
            .map(|variable| Quantified {
                variable: variable.clone(),
                visibility: Visibility::Specified,
                id: id(variable),
            })
            .collect()
    }

    fn check_patterns(&mut self, arguments: &[Type], span: Span) {
        for argument in arguments {
            match family_applications(argument).first() {
                Some(inner) => {
                    return self.error(
                        span,
                        73138,
                        format!("a pattern cannot contain the family application {}", self.env.show(inner)),
                    );
                }
                None => self.validate(argument, Place::Monotype, span),
            }
        }
    }

    fn type_equation(&mut self, written: &ast::FamilyEquation<ast::Type>, enclosing: Enclosing) -> Option<Equation> {
        let (errors, span, family) = (self.error_count, written.span, self.env.tycon(family_of(written)?));
        let (named, lhs, rhs) = self.with_kinds_solved(|this| {
            let (named, lhs, kind) = this.equation_head(written, false);
            this.agree_with_instance(&family, &lhs, enclosing, span);
            (named, lhs, this.check_type(&written.rhs, &kind))
        });
        if written.forall.is_some() {
            self.check_order(&named, span);
        }
        if errors != self.error_count {
            return None;
        }
        let Shape::Family(_, arguments) = lhs.view() else {
            let arity = family.variables.iter().filter(|binder| binder.visibility == Visibility::Required).count();
            self.error(
                span,
                None,
                format!("an equation of `{}` must have {}", family.name.symbol(), counted(arity, "argument")),
            );
            return None;
        };
        let telescope = Quantified::telescope(&self.equation_variables(&named, &lhs, span));
        self.check_patterns(arguments, span);
        self.validate(&rhs, Place::Monotype, span);
        if !self.has(Extension::UndecidableInstances) {
            self.check_equation_terminates(&lhs, &rhs, span);
        }
        let result = telescope.close(&rhs);
        if let Some(unbound) =
            without_synonyms(&result).free_variables().list.iter().find(|variable| variable.as_skolem().is_some())
        {
            self.error(
                span,
                None,
                format!("{} is on the right of this equation but not on the left", self.env.show(unbound)),
            );
        }
        let result = self.without_unknowns(&result, span);
        let arguments = &arguments.iter().map(without_synonyms).collect::<Vec<_>>();
        (errors == self.error_count).then(|| Equation {
            arguments: telescope.close_all(arguments),
            result,
            variables: telescope.binders,
        })
    }

    pub fn check_equation_terminates(&mut self, lhs: &Type, rhs: &Type, span: Span) {
        let has_visible_family = |ty: &Type| {
            let mut found = false;
            for_each_leaf(&self.env, ty, &mut |leaf| found |= matches!(leaf.view(), Shape::Family(..)));
            found
        };
        let mut calls = vec![];
        for_each_leaf(&self.env, rhs, &mut |leaf| {
            calls.extend(matches!(leaf.view(), Shape::Family(..)).then(|| leaf.resolved().clone()))
        });
        for call in calls {
            let Shape::Family(name, arguments) = call.shape() else { continue };
            let problem = match self.is_smaller(&call, lhs) {
                _ if *name == known::type_error() || size(&self.env, &call) == 1 && *name == known::any() => continue,
                _ if visible_arguments(&self.env.kind(*name), arguments)
                    .iter()
                    .any(|part| has_visible_family(part)) =>
                {
                    "has another family in its arguments"
                }
                false => "is no smaller than the left side",
                true => continue,
            };
            let error = Diagnostic::error(
                span,
                format!("this equation might reduce for ever: {} {problem}", self.env.show(&call)),
            );
            return self.report(error.hint("turn on `UndecidableInstances`"));
        }
    }

    /// The family that an instance is for, if it may have one here.
    fn instantiable<T>(
        &mut self,
        written: &ast::FamilyEquation<T>,
        is_data: bool,
        enclosing: Enclosing,
    ) -> Option<Rc<TyCon>> {
        self.require(Extension::TypeFamilies, written.span, None, "an instance of a family");
        let family = self.env.find_tycon(family_of(written)?)?;
        let (code, problem) = match (&family.body, is_data) {
            (TyConBody::Family(Family { equations: Some(_), .. }), _) => {
                (None, "is closed, so it cannot have instances")
            }
            (TyConBody::Family(Family { class, .. }), false) | (TyConBody::DataFamily { class }, true) => {
                match (class, enclosing.map(|(class, _)| class.name)) {
                    (own, around) if *own == around => return Some(family),
                    (_, Some(_)) => (Some(38351), "is not associated with this class"),
                    _ => (None, "belongs to a class, so its instances must be inside the class's"),
                }
            }
            (_, true) => (None, "is not a data family"),
            (_, false) => (None, "is not a type family"),
        };
        self.error(written.span, code, format!("`{}` {problem}", family.name.symbol()));
        None
    }

    pub(super) fn type_instance(&mut self, written: &ast::FamilyEquation<ast::Type>, enclosing: Enclosing) {
        let Some(family) = self.instantiable(written, false, enclosing) else { return };
        if let Some(equation) = self.type_equation(written, enclosing) {
            self.add_family_instance(family.name, equation, written.span);
        }
    }

    pub fn add_family_instance(&mut self, family: Name, equation: Equation, span: Span) {
        let others = self.env.candidate_instances(family, &equation.arguments, Search::Unifying);
        let mut others = others.into_iter().filter_map(|name| Some((name, self.env.family_instance(name)?)));
        if let Some((other, _)) = others.find(|(_, other)| !self.are_compatible(&other.equation, &equation)) {
            let error = Diagnostic::error(
                self.declared_at(other).unwrap_or(span),
                format!("two instances of `{}` overlap and disagree", family.symbol()),
            );
            self.report(error.code(34447).label(span, "this is the later one"));
        }
        if self.env.tycon(family).as_family().is_some_and(|family| !family.injective.is_empty()) {
            self.check_injectivity(family, &equation, &self.equations_of(family), span);
        }
        let (name, arguments) = (self.generated_name(&format!("$ax{}", family.symbol())), equation.arguments.clone());
        self.instance_spans.insert(name, span);
        self.env.add_instance(
            family,
            name,
            &arguments,
            Declaration::FamilyInstance(Rc::new(FamilyInstance { family, equation })),
        );
    }

    pub(super) fn family_default(&mut self, written: &ast::FamilyEquation<ast::Type>) {
        let (Some(name), span) = (family_of(written), written.span) else { return };
        let Some(equation) = self.type_equation(written, None) else { return };
        let mut seen = FxHashSet::default();
        if !equation
            .arguments
            .iter()
            .all(|argument| matches!(argument.view(), Shape::Bound(index) if seen.insert(*index)))
        {
            return self.error(span, None, "the arguments of a default must be distinct type variables");
        }
        if self.env.tycon(name).as_family().is_none_or(|family| family.default.is_some()) {
            return self.error(span, None, format!("`{}` cannot have another default", name.symbol()));
        }
        self.change_family(name, |family| family.default = Some(equation));
    }

    /// Gives an associated family an instance for a class instance. `result` is applied to the instance's arguments.
    pub fn implied_instance(
        &mut self,
        family: &TyCon,
        enclosing: Enclosing,
        span: Span,
        result: impl FnOnce(&Self, &[Type]) -> Option<Type>,
    ) {
        self.level += 1;
        let arguments = self.metas_for(&family.variables);
        for (position, shared) in self.shared_arguments(family, enclosing) {
            self.unify_now(&arguments[position], &shared, &mut vec![]);
        }
        self.level -= 1;
        let Some(result) = result(self, &arguments) else { return };
        let variables = Variables::of(&arguments).list;
        let telescope = Telescope::new(variables.iter().map(|variable| (variable, Visibility::Specified)));
        let result = self.closed_type(&telescope.close(&result));
        self.add_family_instance(
            family.name,
            Equation { arguments: telescope.close_all(&arguments), result, variables: telescope.binders },
            span,
        );
    }

    pub(super) fn data_instance<'m>(
        &mut self,
        written: &'m ast::FamilyEquation<ast::DataDefinition>,
        enclosing: Enclosing,
        agenda: &mut Agenda<'m>,
    ) {
        let Some(family) = self.instantiable(written, true, enclosing) else { return };
        let (errors, span, data) = (self.error_count, written.span, &written.rhs);
        let (named, lhs, kind) = self.with_kinds_solved(|this| {
            let (named, lhs, kind) = this.equation_head(written, false);
            this.agree_with_instance(&family, &lhs, enclosing, span);
            let is_unlifted = data.flavour == ast::DataFlavour::Newtype && this.has(Extension::UnliftedNewtypes)
                || this.has(Extension::UnliftedDatatypes);
            let demanded = data.kind.as_ref().map(|kind| this.check_kind(kind));
            let demanded = demanded.unwrap_or_else(|| if is_unlifted { this.open_kind() } else { wired::star() });
            let (binders, body) = demanded.split_foralls();
            let demanded = body.instantiate(&this.skolems_for(binders, span));
            this.unify_kinds(lhs.clone(), &kind, &demanded, span);
            if data.flavour == ast::DataFlavour::Newtype {
                let plain = data.constructors.iter().filter(|con| con.result.is_none() && is_unlifted);
                plain.for_each(|con| _ = this.constructor_parts(con, Some(&demanded), true));
            }
            (named, lhs, kind)
        });
        kind.free_variables().list.iter().for_each(|variable| _ = self.default_representation(variable));
        let mut variables = self.equation_variables(&named, &lhs, span);
        self.level += 1;
        for one in &variables {
            if let Some(meta) = one.variable.as_meta() {
                self.force(&one.variable, self.skolem_at(self.level, meta.name, meta.kind.clone(), span));
            }
        }
        let written_count = variables.len();
        let result_kind = self.eta_expand(kind, &mut variables, span);
        let ty = lhs.apply_all(variables[written_count..].iter().map(|one| one.variable.clone())).head_normal();
        let arguments = ty.as_con().map_or(&[][..], |(_, arguments)| arguments);
        self.check_patterns(arguments, span);
        let (ty, arguments) = (without_synonyms(&ty), &arguments.iter().map(without_synonyms).collect::<Vec<_>>());
        if errors == self.error_count {
            let own = self.generated_name(&format!("$R{}", family.name.symbol()));
            let (name, telescope) =
                (Name::new(own.module(), Namespace::Type, own.symbol()), Quantified::telescope(&variables));
            let result = Type::con(name, Type::all_bound(variables.len()));
            self.add_family_instance(
                family.name,
                Equation { arguments: telescope.close_all(arguments), result, variables: telescope.binders },
                span,
            );
            let names = variables.iter().enumerate().filter_map(|(position, one)| Some((one.id?, position))).collect();
            let head = DataHead {
                name,
                kind: kind_from(&variables, &result_kind),
                variables,
                ty: ty.clone(),
                result_kind,
                span,
                names,
            };
            self.define_data(head, data, &|other| other == name, agenda);
        }
        self.level -= 1;
    }
}
