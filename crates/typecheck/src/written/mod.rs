//! Checking the kinds of types as the user wrote them.

mod signature;
mod validity;

pub(crate) use signature::{Quantified, Signature, has_wildcard};
pub(crate) use validity::Place;

use crate::constraint::Hole;
use crate::prelude::*;
use crate::representation::is_constraint_kind;
use crate::solve::any_type;
use ast::TypeKind;
use rhc_types::Definition;

#[derive(Default)]
pub(crate) struct TypeScope {
    pub variables: FxHashMap<LocalId, Type>,
    pub wildcards: Wildcards,
    /// In a kind, arrows join only types of kind `Type`.
    is_kind: bool,
}

/// What a `_` does.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Wildcards {
    #[default]
    Forbidden,
    /// It is inferred: in a type application, or a family's pattern.
    Silent,
    /// It is inferred, and the user is told the answer.
    Reported,
}

enum Argument<'t> {
    Visible(&'t ast::Type),
    Kind(&'t ast::Type),
}

/// What an application's arguments are being given to.
enum Applied {
    Named(Name),
    Other(Type),
}

fn invisible_count(kind: &Type) -> usize {
    kind.split_foralls().0.len()
}

impl Checker<'_> {
    pub fn with_wildcards<T>(&mut self, wildcards: Wildcards, action: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.types.wildcards, wildcards);
        let result = action(self);
        self.types.wildcards = outer;
        result
    }

    pub fn in_kind<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.types.is_kind, true);
        let result = action(self);
        self.types.is_kind = outer;
        result
    }

    pub fn check_kind(&mut self, kind: &ast::Type) -> Type {
        let checked = self.in_kind(|this| this.check_type(kind, &wired::star()));
        self.validate(&checked, Place::Kind, kind.span);
        checked
    }

    /// Brings a type variable into scope. A flexible one may yet be found to be another variable.
    pub fn bind_type_variable(&mut self, name: &ast::Ident, kind: Option<&ast::Type>, is_flexible: bool) -> Type {
        let kind = match kind {
            Some(kind) => self.check_kind(kind),
            None => self.kind_meta(),
        };
        let symbol = rhc_syntax::plain_spelling(name.symbol);
        let variable = match is_flexible {
            true => self.meta_at(self.level, Flavour::Variable, symbol, kind),
            false => self.skolem_at(self.level, symbol, kind, name.span),
        };
        self.types.variables.insert(name.local_id(), variable.clone());
        variable
    }

    pub fn kind_meta(&self) -> Type {
        self.meta_at(self.level, Flavour::Monotype, "k".into(), wired::star())
    }

    pub fn check_context(&mut self, context: &[ast::Type]) -> Vec<Type> {
        let is_partial = self.types.wildcards == Wildcards::Reported;
        let check = |constraint: &ast::Type| match &constraint.without_parens().kind {
            _ if !is_partial => self.check_type(constraint, &wired::constraint()),
            TypeKind::Var(name) if self.has(Extension::NamedWildCards) && self.is_wildcard(name) => {
                self.error(name.span, 65507, "the wildcard for the rest of a context cannot have a name");
                self.meta(wired::constraint())
            }
            _ => self.with_wildcards(Wildcards::Forbidden, |this| this.check_type(constraint, &wired::constraint())),
        };
        context.iter().map(check).collect()
    }

    fn is_wildcard(&self, name: &ast::Ident) -> bool {
        let meta = self.types.variables.get(&name.local_id()).and_then(Type::as_meta);
        name.symbol.as_str().starts_with('_') && meta.is_some_and(|meta| meta.flavour.get() == Flavour::Monotype)
    }

    /// Checks a type of values, of any representation.
    pub fn check_open_type(&mut self, ty: &ast::Type) -> Type {
        match &ty.kind {
            _ if self.types.is_kind => self.check_type(ty, &wired::star()),
            TypeKind::Paren(inner) => self.check_open_type(inner),
            TypeKind::Function(..) | TypeKind::List(_) | TypeKind::Tuple(ast::Boxity::Boxed, _) => {
                self.check_type(ty, &wired::star())
            }
            TypeKind::Con(_) | TypeKind::Var(_) | TypeKind::App(..) => {
                let (checked, kind) = self.infer_application(ty, 0);
                if kind.is_con(wired::type_constructor()) {
                    return checked;
                }
                self.unify_kinds(checked, &kind, &self.open_kind(), ty.span)
            }
            _ => self.check_type(ty, &self.open_kind()),
        }
    }

    /// Infers a kind, which may start with a `forall` if `keeps_foralls`.
    pub fn infer_type(&mut self, ty: &ast::Type, keeps_foralls: bool) -> (Type, Type) {
        match &ty.without_parens().kind {
            TypeKind::Con(_) | TypeKind::Var(_) | TypeKind::App(..) | TypeKind::KindApp(..) | TypeKind::Kinded(..) => {
                self.infer_application(ty, if keeps_foralls { usize::MAX } else { 0 })
            }
            _ => {
                let kind = self.kind_meta();
                (self.check_type(ty, &kind), kind)
            }
        }
    }

    pub fn check_type(&mut self, ty: &ast::Type, expected: &Type) -> Type {
        let (checked, kind) = with_stack(|| self.elaborate_type(ty, expected));
        self.unify_kinds(checked, &kind, expected, ty.span)
    }

    fn elaborate_type(&mut self, ty: &ast::Type, expected: &Type) -> (Type, Type) {
        let literal = |literal, kind| (Type::new(Shape::Literal(literal)), Type::constant(kind));
        match &ty.kind {
            TypeKind::Paren(inner) => (self.check_type(inner, expected), expected.clone()),
            TypeKind::Con(name) if name.name() == builtin::unit_type() => self.check_tuple(&[], expected),
            TypeKind::Star => (wired::star(), wired::star()),
            TypeKind::Wildcard => (self.wildcard("_".into(), ty.span, expected.clone()), expected.clone()),
            TypeKind::Function(argument, multiplicity, result) => {
                let (argument, multiplicity) = (self.check_open_type(argument), self.check_multiplicity(multiplicity));
                (Type::new(Shape::Fun(multiplicity, argument, self.check_open_type(result))), wired::star())
            }
            TypeKind::Forall { binders, is_visible, body } => {
                (self.check_forall(binders, *is_visible, body, expected, ty.span), expected.clone())
            }
            TypeKind::Qualified(context, body) if context.is_empty() => self.elaborate_type(body, expected),
            TypeKind::Qualified(context, body) => {
                let context = self.check_context(context);
                match is_constraint_kind(expected) {
                    true => (Type::qualified(&context, self.check_type(body, expected)), expected.clone()),
                    false => (Type::qualified(&context, self.check_open_type(body)), wired::star()),
                }
            }
            TypeKind::List(element) => (wired::list_of(self.check_type(element, &wired::star())), wired::star()),
            TypeKind::Tuple(ast::Boxity::Boxed, parts) => self.check_tuple(parts, expected),
            TypeKind::Tuple(_, parts) => {
                self.check_unboxed(builtin::unboxed_tuple(Namespace::Type, parts.len()), parts)
            }
            TypeKind::Sum(parts) => self.check_unboxed(wired::unboxed_sum(parts.len()), parts),
            TypeKind::PromotedList(elements) => {
                let kind = match expected.as_con() {
                    Some((name, [element])) if name == wired::list() => element.clone(),
                    _ => self.kind_meta(),
                };
                let elements = elements.iter().map(|element| self.check_type(element, &kind)).collect();
                (wired::promoted_list(&kind, elements), wired::list_of(kind))
            }
            TypeKind::PromotedTuple(parts) => {
                let (types, kinds): (Vec<_>, Vec<_>) = parts.iter().map(|part| self.infer_type(part, false)).unzip();
                let name = builtin::tuple(Namespace::Constructor, parts.len());
                (Type::con(name, [kinds.clone(), types].concat()), tuple_type(kinds))
            }
            TypeKind::Natural(value) => {
                let value = value.clone().try_into().unwrap_or_else(|_| {
                    self.error(ty.span, 93632, "a number in a type cannot be negative");
                    dashu_int::UBig::ZERO
                });
                literal(TypeLiteral::Natural(value), known::natural())
            }
            TypeKind::String(text) => {
                let text: String = text.iter().map(|&code| char::from_u32(code).unwrap_or('\u{fffd}')).collect();
                literal(TypeLiteral::Symbol(text.as_str().into()), wired::symbol())
            }
            TypeKind::Char(code) => literal(TypeLiteral::Char(*code), known::char()),
            TypeKind::ImplicitParam(name, inner) => {
                (implicit_parameter(*name, self.check_type(inner, &wired::star())), wired::constraint())
            }
            TypeKind::Splice(_) | TypeKind::Promoted(_) | TypeKind::Operators(_) | TypeKind::Annotated(..) => {
                self.unsupported(ty.span, "this form of type");
                (self.meta(expected.clone()), expected.clone())
            }
            _ => self.infer_application(ty, invisible_count(expected)),
        }
    }

    pub fn check_multiplicity(&mut self, multiplicity: &ast::Multiplicity) -> Type {
        match multiplicity {
            ast::Multiplicity::Unrestricted => wired::many(),
            ast::Multiplicity::Linear => wired::one(),
            ast::Multiplicity::Explicit(ty) => self.check_type(ty, &Type::constant(wired::multiplicity())),
        }
    }

    pub fn wildcard(&mut self, name: Symbol, span: Span, kind: Type) -> Type {
        let ty = self.meta_at(self.level, Flavour::Monotype, "w".into(), kind);
        match self.types.wildcards {
            Wildcards::Forbidden => self.error(span, 65507, "a wildcard is not allowed in this type"),
            Wildcards::Silent => {}
            Wildcards::Reported => {
                let hole = Rc::new(Hole { name, ty: ty.clone(), candidates: None });
                self.emit(Goal::Hole(hole), self.origin(span, Reason::Syntax("a wildcard")));
            }
        }
        ty
    }

    fn check_unboxed(&mut self, name: Name, parts: &[ast::Type]) -> (Type, Type) {
        let parts: Vec<_> = parts.iter().map(|part| self.check_type(part, &self.open_kind())).collect();
        let ty = self.env.unboxed(name, &parts);
        let kind = self.env.kind_of(&ty);
        (ty, kind)
    }

    /// The same brackets make tuples of types and of constraints. The expected kind decides, or else the components.
    fn check_tuple(&mut self, parts: &[ast::Type], expected: &Type) -> (Type, Type) {
        let kind_for = |is_constraint| if is_constraint { wired::constraint() } else { wired::star() };
        let (types, is_constraint): (Vec<_>, _) = if expected.as_con().is_some() {
            let kind = kind_for(is_constraint_kind(expected));
            (parts.iter().map(|part| self.check_type(part, &kind)).collect(), is_constraint_kind(expected))
        } else {
            let inferred: Vec<_> = parts.iter().map(|part| self.infer_type(part, false)).collect();
            let is_constraint = inferred.iter().any(|(_, kind)| is_constraint_kind(kind));
            let conform = |((ty, kind), part): ((Type, Type), &ast::Type)| {
                self.unify_kinds(ty, &kind, &kind_for(is_constraint), part.span)
            };
            (inferred.into_iter().zip(parts).map(conform).collect(), is_constraint)
        };
        let ty = if is_constraint { Type::con(wired::constraint_tuple(types.len()), types) } else { tuple_type(types) };
        (ty, kind_for(is_constraint))
    }

    fn check_forall(
        &mut self,
        binders: &[ast::TypeBinder],
        is_visible: bool,
        body: &ast::Type,
        kind: &Type,
        span: Span,
    ) -> Type {
        if let (true, Some(binder)) = (is_visible, binders.iter().find(|binder| binder.is_inferred)) {
            self.error(binder.name.span, 57342, "a variable of `forall a ->` cannot be in braces");
        }
        if self.types.is_kind {
            self.require(Extension::PolyKinds, span, 12875, "a `forall` in a kind");
        }
        self.level += 1;
        let ((variables, body), wanted) = self.capture(|this| {
            let bind = |binder: &ast::TypeBinder| this.bind_type_variable(&binder.name, binder.kind.as_ref(), false);
            (binders.iter().map(bind).collect::<Vec<_>>(), this.check_type(body, kind))
        });
        // Once the binders are indices, nothing can be unified with them.
        let residual = self.solve(wanted);
        self.wanted.append(residual);
        self.level -= 1;
        let (level, mut is_uninferrable) = (self.level, false);
        let is_own = |ty: &Type| ty.as_skolem().is_some_and(|skolem| skolem.level > level);
        for variable in Variables::of(variables.iter().chain([&body])).list {
            let Some(meta) = variable.as_meta().filter(|meta| meta.level.get() > self.level) else { continue };
            meta.level.set(self.level);
            if meta.kind.free_variables().list.iter().any(is_own) {
                is_uninferrable |= meta.value.set(any_type(meta.kind.clone())).is_ok();
            }
        }
        if is_uninferrable && self.wanted.is_empty() {
            self.report_uninferrable(span);
        }
        let visibility = |binder: &ast::TypeBinder| match (is_visible, binder.is_inferred) {
            (true, _) => Visibility::Required,
            (_, true) => Visibility::Inferred,
            _ => Visibility::Specified,
        };
        let telescope = Telescope::new(variables.iter().zip(binders.iter().map(visibility)));
        self.check_telescope(&telescope, &variables, span);
        telescope.quantify(&body)
    }

    pub fn report_uninferrable(&mut self, span: Span) {
        let error =
            Diagnostic::error(span, "this type has an unknown part whose kind mentions one of its own variables");
        self.report(error.code(46956).hint("bind that part with the `forall`, and give it by a kind application"));
    }

    /// As `check_telescope`, for the `forall` of a constructor or an equation.
    pub fn check_order(&mut self, written: &[Quantified], span: Span) {
        let variables: Vec<_> = written.iter().map(|one| one.variable.clone()).collect();
        self.check_telescope(&Quantified::telescope(written), &variables, span);
    }

    /// Reports a variable that is used in the kind of one that is bound before it.
    fn check_telescope(&mut self, telescope: &Telescope, variables: &[Type], span: Span) {
        let mentions = |binder: &Binder, variable: &Type| binder.kind.free_variables().contains(variable);
        let mut binders = telescope.binders.iter().filter(|binder| binder.kind.has(Flags::VARIABLE));
        if let Some(early) = binders.find(|binder| variables.iter().any(|variable| mentions(binder, variable))) {
            self.error(span, 97739, format!("the kind of `{}` mentions a variable that is bound after it", early.name));
        }
    }

    fn infer_head(&mut self, head: &ast::Type) -> (Applied, Type) {
        let ty = match &head.kind {
            TypeKind::Con(name) => match self.kind_of_occurrence(name) {
                Some(kind) => return (Applied::Named(name.name()), kind),
                None => self.meta(self.kind_meta()),
            },
            TypeKind::Var(name) if self.types.is_kind && !self.has(Extension::PolyKinds) => {
                self.require(Extension::PolyKinds, name.span, 12875, "a kind variable");
                self.meta(self.kind_meta())
            }
            TypeKind::Var(name) => self.types.variables.get(&name.local_id()).cloned().unwrap_or_else(|| {
                self.error(name.span, 76329, format!("the type variable `{name}` cannot be used here"));
                self.meta(self.kind_meta())
            }),
            TypeKind::PromotedList(elements) if elements.is_empty() => Type::constant(wired::nil()),
            TypeKind::Arrow => Type::con(wired::function(), vec![wired::many()]),
            TypeKind::Kinded(inner, kind) => {
                let kind = self.check_kind(kind);
                return (Applied::Other(self.check_type(inner, &kind)), kind);
            }
            _ => self.infer_type(head, false).0,
        };
        let kind = self.env.kind_of(&ty);
        (Applied::Other(ty), kind)
    }

    fn kind_of_occurrence(&mut self, name: &ast::Ident) -> Option<Type> {
        let con = (name.name().namespace() == Namespace::Constructor).then(|| self.env.data_con(name.name())).flatten();
        let problem = match self.env.find_kind(name.name()) {
            Some(_) if con.as_ref().is_some_and(|con| !con.result.is_con(con.parent)) => {
                "it belongs to a data instance"
            }
            Some(_) if con.is_some_and(|con| con.context.iter().any(|c| crate::solve::as_equality(c).is_none())) => {
                "it has a class constraint"
            }
            Some(kind) => return Some(kind),
            None if self.env.pattern_synonym(name.name()).is_some() => "it is a pattern synonym",
            None => "it is defined in the same recursive group, or a later one",
        };
        self.error(name.span, 88634, format!("`{name}` cannot be used in this type: {problem}"));
        None
    }

    /// Checks a head and its arguments, then instantiates all but `kept` of the invisible binders of its kind.
    fn infer_application(&mut self, whole: &ast::Type, kept: usize) -> (Type, Type) {
        let (mut head, mut written) = (whole, vec![]);
        loop {
            head = match &head.kind {
                TypeKind::Paren(inner) => inner,
                TypeKind::App(function, argument) => (written.push(Argument::Visible(argument)), function).1,
                TypeKind::KindApp(function, argument) => (written.push(Argument::Kind(argument)), function).1,
                _ => break,
            }
        }
        let (mut applied, mut kind) = self.infer_head(head);
        let mut arguments = vec![];
        while let Some(next) = written.last() {
            let is_invisible = |binder: &Binder| match next {
                Argument::Visible(_) => binder.visibility != Visibility::Required,
                Argument::Kind(_) => binder.visibility == Visibility::Inferred,
            };
            let (argument, rest) = match (kind.view(), next) {
                (Shape::Forall(binder, _), _) if is_invisible(binder) => {
                    kind = self.instantiate_kind(&kind, &mut arguments, whole.span);
                    continue;
                }
                (Shape::Qualified(..), _) => {
                    kind = self.instantiate_kind(&kind, &mut arguments, whole.span);
                    continue;
                }
                (Shape::Fun(_, parameter, result), Argument::Visible(ty)) => {
                    (self.check_type(ty, parameter), result.clone())
                }
                (Shape::Forall(binder, body), Argument::Visible(ty)) => self.dependent_argument(ty, binder, body),
                (Shape::Forall(binder, body), Argument::Kind(ty)) if binder.visibility == Visibility::Specified => {
                    self.with_wildcards(Wildcards::Silent, |this| this.dependent_argument(ty, binder, body))
                }
                (_, Argument::Kind(ty)) => {
                    let message = format!("a type of kind {} takes no kind argument here", self.env.show(&kind));
                    self.error(ty.span, 20967, message);
                    return (self.meta(kind.clone()), kind);
                }
                (_, Argument::Visible(_)) => {
                    let (function, arrow) = (
                        self.build_application(applied, arguments),
                        Type::function(self.kind_meta(), self.kind_meta()),
                    );
                    let reduced = self.rewrite(&kind);
                    let function =
                        if reduced == kind { function } else { Type::new(Shape::Cast(function, reduced.clone())) };
                    applied = Applied::Other(self.unify_kinds(function, &reduced, &arrow, whole.span));
                    (kind, arguments) = (arrow, vec![]);
                    continue;
                }
            };
            written.pop();
            arguments.push(argument);
            kind = rest;
        }
        let arity = match &applied {
            Applied::Named(name) if kind.is_sigma() => self.saturation(*name).map_or(0, |tycon| tycon.variables.len()),
            _ => 0,
        };
        while kind.is_sigma()
            && (arguments.len() < arity || invisible_count(&kind) > kept || invisible_count(&kind) == 0)
        {
            kind = self.instantiate_kind(&kind, &mut arguments, whole.span);
        }
        (self.build_application(applied, arguments), kind)
    }

    fn dependent_argument(&mut self, ty: &ast::Type, binder: &Binder, body: &Type) -> (Type, Type) {
        let argument = self.check_type(ty, &binder.kind);
        (argument.clone(), body.instantiate(&[argument]))
    }

    /// Fills in one invisible argument, or asks for one constraint of a promoted constructor.
    fn instantiate_kind(&mut self, kind: &Type, arguments: &mut Vec<Type>, span: Span) -> Type {
        match kind.view() {
            Shape::Forall(binder, body) => {
                let meta = self.meta_at(self.level, Flavour::Monotype, binder.name, binder.kind.clone());
                arguments.push(meta.clone());
                body.instantiate(&[meta])
            }
            Shape::Qualified(constraint, body) => {
                if let Some((left, right)) = crate::solve::as_equality(constraint) {
                    self.unify(left, right, span);
                }
                body.clone()
            }
            _ => kind.clone(),
        }
    }

    /// The declaration of a synonym or family, which must be given all its arguments.
    pub fn saturation(&self, name: Name) -> Option<Rc<TyCon>> {
        self.env.find_tycon(name).filter(|tycon| matches!(tycon.body, TyConBody::Synonym(_) | TyConBody::Family(_)))
    }

    fn build_application(&self, applied: Applied, arguments: Vec<Type>) -> Type {
        match applied {
            Applied::Named(name) => self.named_application(name, arguments),
            Applied::Other(function) => function.apply_all(arguments),
        }
    }

    /// With too few arguments a synonym or family stays a `Con`, which the validity check reports.
    pub fn named_application(&self, name: Name, mut arguments: Vec<Type>) -> Type {
        let Some(tycon) = self.saturation(name).filter(|tycon| arguments.len() >= tycon.variables.len()) else {
            return Type::con(name, arguments);
        };
        let extra = arguments.split_off(tycon.variables.len());
        let saturated = match &tycon.body {
            TyConBody::Synonym(body) if self.has(Extension::LiberalTypeSynonyms) && !arguments.is_empty() => {
                self.resaturate(&body.instantiate(&arguments))
            }
            TyConBody::Synonym(body) => Type::new(Shape::Synonym(name, arguments, Definition::new(body.clone()))),
            _ => Type::new(Shape::Family(name, arguments)),
        };
        saturated.apply_all(extra)
    }

    /// Expands the synonyms that were passed unsaturated and have now been applied.
    fn resaturate(&self, ty: &Type) -> Type {
        let ty = ty.resolved().map_children(|part, _| self.resaturate(part));
        match ty.shape() {
            Shape::Con(name, arguments) => self.named_application(*name, arguments.clone()),
            _ => ty,
        }
    }
}

pub(crate) fn implicit_parameter(name: Symbol, ty: Type) -> Type {
    Type::con(wired::implicit_parameter(), vec![Type::symbol(name), ty])
}
