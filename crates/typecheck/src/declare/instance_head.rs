//! The heads of class instances: what the language allows, termination, coverage and conflicts.

use super::family::family_applications;
use crate::environment::{Environment, Search, top_constructor};
use crate::matching::Unifier;
use crate::prelude::*;
use crate::solve::{as_equality, pick};
use rhc_types::{Instance, Overlap, visible_arguments};

/// Visits the constructors and variables that the user would write in a type.
pub(crate) fn for_each_leaf(env: &Environment, ty: &Type, visit: &mut impl FnMut(&Type)) {
    match ty.view() {
        Shape::Con(name, arguments) | Shape::Family(name, arguments) => {
            visit(ty);
            // `(->) a` is `FUN 'Many a`, whose multiplicity the user does not write.
            let unwritten = usize::from(*name == wired::function());
            visible_arguments(&env.kind(*name), arguments)
                .into_iter()
                .skip(unwritten)
                .for_each(|part| for_each_leaf(env, part, visit));
        }
        Shape::Fun(_, a, b) => {
            visit(ty);
            [a, b].into_iter().for_each(|part| for_each_leaf(env, part, visit));
        }
        Shape::App(a, b) | Shape::Qualified(a, b) => {
            [a, b].into_iter().for_each(|part| for_each_leaf(env, part, visit))
        }
        Shape::Forall(_, body) => for_each_leaf(env, body, visit),
        _ => visit(ty),
    }
}

pub(crate) fn size(env: &Environment, ty: &Type) -> usize {
    let mut size = 0;
    for_each_leaf(env, ty, &mut |_| size += 1);
    size
}

impl Checker<'_> {
    /// Paterson's conditions: fewer constructors and variables, and no variable more often.
    pub fn is_smaller(&self, part: &Type, whole: &Type) -> bool {
        let is_variable = |leaf: &Type| leaf.variable_id().is_some() || matches!(leaf.view(), Shape::Bound(_));
        let mut balance = FxHashMap::<Type, i32>::default();
        for_each_leaf(&self.env, whole, &mut |leaf| {
            if is_variable(leaf) {
                *balance.entry(leaf.clone()).or_default() += 1;
            }
        });
        // A variable may be hidden in the whole's kinds.
        let bound = (0..whole.loose()).filter(|&index| whole.mentions_bound(index));
        for variable in bound.map(|index| Type::bound(index as usize)).chain(whole.free_variables().list) {
            balance.entry(variable).or_insert(1);
        }
        for_each_leaf(&self.env, part, &mut |leaf| {
            if is_variable(leaf) {
                *balance.entry(leaf.clone()).or_default() -= 1;
            }
        });
        // As in GHC 9.6, the whole's kind arguments count and the part's do not, unless the two are alike.
        let kinds = match (whole.view(), part.view()) {
            (Shape::Family(name, _), Shape::Family(other, _)) if name == other => 0,
            (Shape::Con(name, all) | Shape::Family(name, all), _) => {
                all.len() - visible_arguments(&self.env.kind(*name), all).len()
            }
            _ => 0,
        };
        balance.values().all(|count| *count >= 0) && size(&self.env, part) < size(&self.env, whole) + kinds
    }

    pub fn declared_at(&self, instance: Name) -> Option<Span> {
        self.instance_spans.get(&instance).copied()
    }

    /// Takes the type of an instance apart, and names it.
    pub fn make_instance(&mut self, ty: &Type, overlap: Option<ast::Overlap>, span: Span) -> Option<Instance> {
        let ty = self.closed_type(ty);
        let (variables, body) = ty.split_foralls();
        let (context, head) = body.split_context();
        let is_class = |(name, _): &(Name, _)| self.env.tycon(*name).as_class().is_some() || self.options.is_boot;
        let Some((class, arguments)) = head.as_con().filter(is_class) else {
            self.error(
                span,
                if head.as_con().is_some() { 53946 } else { 56538 },
                "the head of an instance must be a class",
            );
            return None;
        };
        let has = |wanted: &[ast::Overlap]| match overlap {
            Some(written) => wanted.contains(&written) || written == ast::Overlap::Incoherent,
            None => {
                self.has(Extension::IncoherentInstances)
                    || !wanted.is_empty() && self.has(Extension::OverlappingInstances)
            }
        };
        use ast::Overlap::{Overlappable, Overlapping, Overlaps};
        let overlap = Overlap {
            overlappable: has(&[Overlappable, Overlaps]),
            overlapping: has(&[Overlapping, Overlaps]),
            incoherent: has(&[]),
        };
        let tops = visible_arguments(&self.env.kind(class), arguments).into_iter().filter_map(top_constructor);
        let name =
            self.generated_name(&tops.fold(format!("$f{}", class.symbol()), |stem, top| stem + top.symbol().as_str()));
        Some(Instance {
            name,
            variables: variables.into_iter().cloned().collect(),
            context,
            class,
            arguments: arguments.to_vec(),
            overlap,
        })
    }

    /// Checks an instance that the user wrote out.
    pub fn check_instance(&mut self, instance: &Instance, span: Span) {
        let (arguments, skolems) = self.freshen(&instance.variables, &instance.arguments);
        let (context, head) =
            (instantiate_all(&instance.context, &skolems), Type::con(instance.class, arguments.clone()));
        let errors = self.error_count;
        self.check_instance_head(instance.class, &arguments, span);
        if errors != self.error_count {
            return;
        }
        let is_undecidable = self.has(Extension::UndecidableInstances);
        if let Some(large) = context.iter().find(|constraint| !is_undecidable && !self.terminates(constraint, &head)) {
            let message =
                format!("solving this instance might never end: {} is no smaller than its head", self.env.show(large));
            return self.report(Diagnostic::error(span, message).hint("turn on `UndecidableInstances`"));
        }
        for dependency in self.env.tycon(instance.class).as_class().iter().flat_map(|class| &class.dependencies) {
            let mut known = Variables::of(dependency.from.iter().map(|&position| &arguments[position]));
            let covers = |known: &Variables| dependency.to.iter().all(|&position| known.covers(&arguments[position]));
            let is_covered = covers(&known);
            self.close_over_dependencies(&mut known, &context);
            if !(is_covered || is_undecidable && covers(&known)) {
                let mut error = Diagnostic::error(
                    span,
                    format!("{} does not determine what its functional dependency says it does", self.env.show(&head)),
                );
                error.hints.extend(
                    covers(&known).then(|| "turn on `UndecidableInstances` to take the context into account".into()),
                );
                return self.report(error);
            }
        }
    }

    pub fn terminates(&self, constraint: &Type, head: &Type) -> bool {
        match constraint.as_con() {
            Some((name, parts)) if wired::constraint_tuple_arity(name).is_some() => {
                parts.iter().all(|part| self.terminates(part, head))
            }
            Some((name, _))
                if [known::typeable(), wired::coercible()].contains(&name) || as_equality(constraint).is_some() =>
            {
                true
            }
            _ if constraint.is_sigma() => true,
            _ => !constraint.has_family() && self.is_smaller(constraint, head),
        }
    }

    /// Reports a class whose constraints only the compiler may solve.
    pub fn check_instantiable(&mut self, class: Name, span: Span) -> bool {
        let equalities = [wired::equality(), wired::heterogeneous_equality(), wired::coercible()];
        let literals = [known::known_nat(), known::known_symbol(), known::known_char()];
        let others = [known::typeable(), known::with_dict_class()];
        if wired::constraint_tuple_arity(class).is_some() {
            self.error(span, 69012, "a tuple of constraints cannot have an instance");
        } else if equalities.iter().chain(&literals).chain(&others).any(|own| *own == class) {
            self.error(span, 97044, format!("only the compiler makes instances of `{}`", class.symbol()));
        } else {
            return true;
        }
        false
    }

    /// Why an instance of `HasField` could clash with one that the compiler makes for a real field.
    fn field_instance_problem(&self, class: Name, arguments: &[Type]) -> Option<String> {
        let [.., label, record, _] = arguments else { return None };
        if class != known::has_field() {
            return None;
        }
        let Some(tycon) = top_constructor(record).map(|name| self.env.tycon(name)) else {
            return Some("its record type must start with a constructor".into());
        };
        if let TyConBody::DataFamily { .. } = tycon.body {
            return Some("its record type is a data family".into());
        }
        let constructors = self.env.constructors_of(&tycon);
        let mut fields = constructors.iter().flat_map(|con| &con.fields).filter_map(|field| Some(field.label?.text));
        let clash = fields.find(|&text| Unifier::free(&self.env).one(label, &Type::symbol(text)))?;
        Some(format!("`{}` has the field `{clash}`", tycon.name.symbol()))
    }

    fn check_instance_head(&mut self, class: Name, arguments: &[Type], span: Span) {
        if !self.check_instantiable(class, span) {
            return;
        }
        if let Some(problem) = self.field_instance_problem(class, arguments) {
            return self.error(span, None, format!("this instance of `HasField` is not allowed: {problem}"));
        }
        if let Some(inner) = arguments.iter().flat_map(family_applications).next() {
            return self.error(
                span,
                73138,
                format!("an instance cannot be for the family application {}", self.env.show(&inner)),
            );
        }
        if arguments.iter().any(Type::is_polytype) {
            return self.error(span, 91510, "an instance cannot be for a polymorphic type");
        }
        let visible = visible_arguments(&self.env.kind(class), arguments);
        let is_plain = |ty: &&Type| {
            let (mut leaves, mut seen) = (vec![], FxHashSet::default());
            for_each_leaf(&self.env, ty, &mut |leaf| leaves.push(leaf.variable_id()));
            top_constructor(ty).is_some() && leaves[1..].iter().all(|id| id.is_some_and(|id| seen.insert(id)))
        };
        if visible.iter().any(|ty| matches!(ty.followed().shape(), Shape::Synonym(..)))
            && !self.has(Extension::TypeSynonymInstances)
        {
            self.require(Extension::TypeSynonymInstances, span, None, "an instance for a synonym");
        } else if !visible.iter().all(is_plain) && !self.has(Extension::FlexibleInstances) {
            self.require(
                Extension::FlexibleInstances,
                span,
                None,
                "an instance for anything but a constructor applied to distinct variables",
            );
        } else if visible.len() != 1 && !(visible.is_empty() && self.has(Extension::NullaryTypeClasses)) {
            self.require(Extension::MultiParamTypeClasses, span, None, "an instance for other than one type");
        }
    }

    /// Adds an instance to the module, unless it repeats or contradicts another.
    pub fn add_instance(&mut self, instance: Rc<Instance>, span: Span) {
        let (own, tycon) = (self.freshen(&instance.variables, &instance.arguments).0, self.env.tycon(instance.class));
        let dependencies = tycon.as_class().map_or(&[][..], |class| &class.dependencies);
        let is_duplicate = |other: &&Rc<Instance>| {
            other.name != instance.name
                && !self.replaces(&instance, other)
                && self.is_instance_of(other, &instance)
                && self.is_instance_of(&instance, other)
        };
        let mut clash = self
            .instances_of(instance.class, &own, Search::Matching)
            .iter()
            .find(is_duplicate)
            .map(|other| (other.name, 59692, "is declared twice"));
        for dependency in dependencies {
            let blank =
                |position| if dependency.from.contains(&position) { own[position].clone() } else { Type::bound(0) };
            let disagrees = |other: &&Rc<Instance>| {
                let (others, mut unifier) =
                    (self.freshen(&other.variables, &other.arguments).0, Unifier::free(&self.env));
                let mut agree_on = |positions: &[usize]| {
                    unifier.all(&pick(&own, positions), &pick(&others, positions)) && !unifier.is_infinite
                };
                agree_on(&dependency.from) && !agree_on(&dependency.to)
            };
            let others =
                self.instances_of(instance.class, &(0..own.len()).map(blank).collect::<Vec<_>>(), Search::Unifying);
            clash = clash.or(others
                .iter()
                .find(disagrees)
                .map(|other| (other.name, 46208, "breaks a functional dependency with another")));
        }
        if let Some((other, code, problem)) = clash {
            let message = format!("the instance {} {problem}", self.env.show(&Type::con(instance.class, own)));
            let error =
                Diagnostic::error(self.declared_at(other).map_or(span, |other| other.min(span)), message).code(code);
            return self.report(match self.declared_at(other) {
                Some(other) => error.label(other.max(span), "this is the later one"),
                None => error.note(format!("the other is in `{}`", other.module())),
            });
        }
        self.instance_spans.insert(instance.name, span);
        self.env.add_instance(
            instance.class,
            instance.name,
            &instance.arguments,
            Declaration::Instance(instance.clone()),
        );
    }
}
