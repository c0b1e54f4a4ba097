//! Which well-kinded types the module's language allows, and the ambiguity check.

use crate::prelude::*;
use crate::report::{custom_error, render_custom_error};
use crate::solve::as_equality;
use rhc_types::visible_arguments;

/// Where a type is written.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    /// The type of a variable, expression or constructor.
    Term,
    /// Its ambiguity is checked later, with its class's constraint.
    Method,
    /// Not written at all, so only its ambiguity matters.
    Inferred,
    /// As `Inferred`, and the language must allow its rank and its class constraints.
    InferredBinding,
    Kind,
    Synonym,
    TypeArgument,
    /// In an equation of a family.
    Monotype,
    /// The whole type of an instance.
    Instance,
    Superclass,
}

#[derive(Clone, Copy, PartialEq)]
enum Rank {
    /// The outermost part of a signature, where Haskell 98 allows a context.
    Outermost,
    /// Where `RankNTypes` allows one.
    Nested,
    /// An argument of a constructor, where `ImpredicativeTypes` allows one.
    Argument,
    /// As `Argument`, but a synonym here is judged by where it ends up.
    SynonymArgument,
    Never,
}

struct Problem {
    code: Option<u32>,
    message: String,
    cure: Option<Extension>,
}

fn problem<T>(code: impl Into<Option<u32>>, message: impl Into<String>, cure: Option<Extension>) -> Result<T, Problem> {
    Err(Problem { code: code.into(), message: message.into(), cure })
}

/// Whether a variable occurs outside the arguments of families, so that the type determines it.
fn determines(ty: &Type, variable: &Type) -> bool {
    let mut found = ty == variable;
    match ty.view() {
        Shape::Family(..) => {}
        Shape::Qualified(_, body) => found = determines(body, variable),
        Shape::Skolem(skolem) => found = found || determines(&skolem.kind, variable),
        shape => with_stack(|| {
            shape.for_each_child(|part, _| found = found || part.has(Flags::SKOLEM) && determines(part, variable))
        }),
    }
    found
}

impl Checker<'_> {
    pub fn validate(&mut self, ty: &Type, place: Place, span: Span) {
        let outcome = match place {
            Place::Term | Place::Instance | Place::Kind => self.valid_type(ty, Rank::Outermost, place),
            Place::Method => self.valid_type(ty, Rank::Outermost, Place::Term),
            Place::Synonym => self.valid_type(ty, Rank::Nested, place),
            Place::TypeArgument => self.valid_type(ty, Rank::Argument, place),
            Place::Monotype => self.valid_type(ty, Rank::Never, place),
            Place::Superclass => self.valid_constraint(ty, place),
            Place::Inferred => Ok(()),
            Place::InferredBinding => self.valid_type(&ty.zonk(), Rank::Outermost, place),
        };
        if let Err(Problem { code, message, cure }) = outcome {
            let mut error = Diagnostic { code, ..Diagnostic::error(span, message) };
            error.hints.extend(cure.map(|extension| format!("turn on `{}`", extension.name())));
            return self.report(error);
        }
        if place == Place::Term {
            self.report_custom_error(ty, span);
        }
        if matches!(place, Place::Term | Place::Instance | Place::Inferred | Place::InferredBinding)
            && !self.has(Extension::AllowAmbiguousTypes)
        {
            self.check_ambiguity(ty, ty, span);
        }
    }

    fn report_custom_error(&mut self, ty: &Type, span: Span) {
        /// Only one that is written counts. Under another family, the error may never be reached.
        fn search(ty: &Type) -> Option<Type> {
            let mut found = None;
            match ty.view() {
                Shape::Family(name, _) => found = (*name == known::type_error()).then(|| custom_error(ty)).flatten(),
                Shape::Qualified(_, body) => found = search(body),
                shape => shape.for_each_child(|part, _| found = found.take().or_else(|| search(part))),
            }
            found
        }
        if ty.has_family()
            && let Some(message) = search(ty)
        {
            let message = self.env.printing(|printer| render_custom_error(&message, printer));
            self.error(span, 47403, message);
        }
    }

    fn valid_type(&self, ty: &Type, rank: Rank, place: Place) -> Result<(), Problem> {
        let inner = match rank {
            Rank::Outermost => Rank::Nested,
            other => other,
        };
        let argument = if matches!(rank, Rank::Never | Rank::SynonymArgument) { rank } else { Rank::Argument };
        let all = |types: &[Type], rank| types.iter().try_for_each(|part| self.valid_type(part, rank, place));
        with_stack(|| match ty.followed().shape() {
            Shape::Forall(..) | Shape::Qualified(..) => self.valid_polytype(ty, rank, place),
            Shape::Fun(multiplicity, ..) if place == Place::Kind && multiplicity.is_con(wired::one_constructor()) => {
                problem(13218, "a kind cannot have a linear arrow", None)
            }
            Shape::Fun(_, a, b) => [a, b].into_iter().try_for_each(|part| self.valid_type(part, inner, place)),
            Shape::App(a, b) => [a, b].into_iter().try_for_each(|part| self.valid_type(part, argument, place)),
            Shape::Cast(part, _) => self.valid_type(part, rank, place),
            Shape::Family(_, arguments) => all(arguments, Rank::Never),
            Shape::Synonym(_, arguments, _) => {
                all(arguments, Rank::SynonymArgument)?;
                // What a synonym's own module allowed in it needs no extension here, but it must fit its place.
                let place = if place == Place::Term { Place::Synonym } else { place };
                let may_be_linear = place == Place::Kind && self.has(Extension::LinearTypes);
                if (ty.has(Flags::POLYTYPE) || may_be_linear) && rank != Rank::SynonymArgument {
                    self.valid_type(ty.resolved(), rank, place)
                } else {
                    Ok(())
                }
            }
            Shape::Con(name, arguments) => match self.saturation(*name) {
                Some(tycon) => {
                    let needed =
                        tycon.variables.iter().filter(|binder| binder.visibility == Visibility::Required).count();
                    let (needed, given) =
                        (counted(needed, "argument"), visible_arguments(&tycon.kind, arguments).len());
                    problem(None, format!("`{}` must be given {needed}, but has {given}", name.symbol()), None)
                }
                None if builtin::unboxed_tuple_arity(*name).is_some() => all(arguments, argument),
                None if wired::constraint_tuple_arity(*name).is_some() => self.valid_constraint(ty, Place::Synonym),
                None => all(arguments, argument),
            },
            _ => Ok(()),
        })
    }

    fn valid_polytype(&self, ty: &Type, rank: Rank, place: Place) -> Result<(), Problem> {
        let is_constraint = || crate::representation::is_constraint_kind(&self.env.kind_of(ty));
        let cure = match rank {
            Rank::Outermost => None,
            Rank::Nested if place == Place::Synonym && is_constraint() => Some(Extension::QuantifiedConstraints),
            Rank::Nested => Some(Extension::RankNTypes),
            Rank::Argument | Rank::SynonymArgument | Rank::Never => Some(Extension::ImpredicativeTypes),
        };
        if rank == Rank::Never || cure.is_some_and(|extension| !self.has(extension)) {
            let message = format!("the polymorphic type {} is not allowed here", self.env.show(ty));
            return problem(91510, message, cure.filter(|_| rank != Rank::Never));
        }
        let mut body = ty;
        while let Shape::Forall(binder, inner) = body.followed().shape() {
            if binder.visibility == Visibility::Required
                && matches!(place, Place::Term | Place::Instance | Place::TypeArgument)
            {
                return problem(51580, "`forall a ->` is only allowed in a kind", None);
            }
            body = inner;
        }
        while let Shape::Qualified(constraint, inner) = body.followed().shape() {
            if place == Place::Kind && as_equality(constraint).is_none() {
                return problem(1259, "a kind cannot have a class constraint", None);
            }
            self.valid_constraint(constraint, place)?;
            body = inner;
        }
        // Quantifiers that follow each other, as in `forall a. Lens a b`, do not raise the rank.
        self.valid_type(body, if rank == Rank::Outermost { rank } else { Rank::Nested }, place)
    }

    fn valid_constraint(&self, constraint: &Type, place: Place) -> Result<(), Problem> {
        let is_written = !matches!(constraint.followed().shape(), Shape::Synonym(..)) && place != Place::Synonym;
        let needs = |extension| is_written && !self.has(extension);
        match constraint.view() {
            Shape::Forall(..) | Shape::Qualified(..) if needs(Extension::QuantifiedConstraints) => {
                problem(91510, "a constraint cannot be polymorphic", Some(Extension::QuantifiedConstraints))
            }
            Shape::Forall(binder, _) if binder.visibility == Visibility::Required => {
                problem(51580, "`forall a ->` is only allowed in a kind", None)
            }
            Shape::Forall(..) | Shape::Qualified(..) => {
                let (context, head) = constraint.split_foralls().1.split_context();
                if matches!(head.split_apps().0.view(), Shape::Family(..)) || head.is_con(wired::implicit_parameter()) {
                    return problem(2550, "a quantified constraint must end in a class or a type variable", None);
                }
                if head.as_con().is_some_and(|(name, _)| wired::constraint_tuple_arity(name).is_some()) {
                    return problem(69012, "a quantified constraint cannot end in a tuple", None);
                }
                let is_class = as_equality(head).is_none() && !head.is_con(wired::coercible());
                if is_class
                    && needs(Extension::UndecidableInstances)
                    && !context.iter().all(|one| self.terminates(one, head))
                {
                    let message = "solving this quantified constraint might never end: what it needs is no smaller than what it gives";
                    return problem(None, message, Some(Extension::UndecidableInstances));
                }
                context.iter().chain([head]).try_for_each(|part| self.valid_constraint(part, place))
            }
            Shape::Con(name, parts) if wired::constraint_tuple_arity(*name).is_some() => {
                if needs(Extension::ConstraintKinds) {
                    return problem(77539, "a tuple of constraints cannot be nested", Some(Extension::ConstraintKinds));
                }
                let place = if is_written || place != Place::Term { place } else { Place::Synonym };
                parts.iter().try_for_each(|part| self.valid_constraint(part, place))
            }
            Shape::Con(name, _) if *name == wired::implicit_parameter() => match place {
                Place::Instance | Place::Superclass => {
                    problem(75863, "a class or instance cannot need an implicit parameter", None)
                }
                _ => self.valid_type(constraint.resolved(), Rank::Nested, place),
            },
            Shape::Con(name, arguments) if as_equality(constraint).is_none() => {
                let is_simple = |argument: &&Type| {
                    matches!(argument.split_apps().0.view(), Shape::Bound(_) | Shape::Skolem(_) | Shape::Meta(_))
                };
                if needs(Extension::FlexibleContexts)
                    && !visible_arguments(&self.env.kind(*name), arguments).iter().all(is_simple)
                {
                    let message =
                        format!("the arguments of a constraint on `{}` must be type variables", name.symbol());
                    return problem(80003, message, Some(Extension::FlexibleContexts));
                }
                self.valid_type(constraint.resolved(), Rank::Argument, place)
            }
            _ => self.valid_type(constraint.resolved(), Rank::Argument, place),
        }
    }

    /// Asks that each polymorphic part of a type be usable at its own type, unless it plainly is.
    fn check_ambiguity(&mut self, ty: &Type, whole: &Type, span: Span) {
        if let Shape::Fun(_, argument, result) = ty.view() {
            // Without deep subsumption a nested `forall` is only ever compared, never instantiated, by this check.
            let is_deep = self.has(Extension::DeepSubsumption);
            let parts = [argument, result].into_iter().filter(|part| is_deep && part.has(Flags::POLYTYPE));
            return with_stack(|| parts.for_each(|part| self.check_ambiguity(part, whole, span)));
        }
        let (binders, body) = ty.split_foralls();
        if !ty.is_sigma() || !body.has(Flags::POLYTYPE.or(Flags::FAMILY)) {
            return;
        }
        self.enter();
        let skolems = self.skolems_for(binders.iter().copied(), span);
        let opened = body.instantiate(&skolems);
        let (context, rho) = opened.split_context();
        let is_doubtful =
            |skolem: &Type| !determines(rho, skolem) && skolem.variable_id().is_some_and(|id| opened.mentions(id));
        let needs_check = skolems.iter().any(is_doubtful) && !rho.is_sigma();
        if needs_check || rho.has(Flags::POLYTYPE) {
            self.assume_all(&context, &[]);
        }
        if needs_check {
            let instance = body.instantiate(&self.metas_for(binders));
            let (needed, result) = instance.split_context();
            self.unify_because(result, rho, span, || Reason::Ambiguity(whole.clone()));
            for constraint in needed {
                let proof = self.proofs.add(Evidence::Unsolved);
                self.emit(Goal::Holds(constraint, proof), self.origin(span, Reason::Ambiguity(whole.clone())));
            }
        }
        self.check_ambiguity(rho, whole, span);
        self.leave();
    }
}
