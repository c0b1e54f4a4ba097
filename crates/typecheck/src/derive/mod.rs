//! Derived instances: their heads, and the choice of how their methods are made.

mod compare;
mod context;
mod data;
mod enumerate;
mod functor;
mod generic;
mod lift;
mod subject;
mod text;

use crate::declare::{Agenda, InstanceBody, InstanceJob};
use crate::prelude::*;
use crate::written::{Place, Quantified};
use rhc_types::{Instance, Method};

/// The `deriving` clauses of one data declaration.
pub(crate) struct DerivingSite<'m> {
    pub tycon: Name,
    /// The user's names for its variables.
    pub names: Vec<(LocalId, usize)>,
    pub clauses: &'m [ast::DerivingClause],
}

#[derive(Clone)]
pub(crate) enum Mechanism {
    Stock(Stock),
    /// The methods of this type's instance. It is under the instance's variables.
    Coerced(Type),
    /// Every method is its default.
    AnyClass,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stock {
    Eq,
    Ord,
    Enum,
    Bounded,
    Ix,
    Show,
    Read,
    Functor,
    Foldable,
    Traversable,
    Data,
    Generic,
    Generic1,
    Lift,
}

impl Stock {
    /// The class, and the extension that deriving it needs.
    fn of(class: Name) -> Option<(Self, Option<Extension>)> {
        let table = [
            (known::eq_class(), Self::Eq, None),
            (known::ord_class(), Self::Ord, None),
            (known::enum_class(), Self::Enum, None),
            (known::bounded(), Self::Bounded, None),
            (known::ix(), Self::Ix, None),
            (known::show(), Self::Show, None),
            (known::read(), Self::Read, None),
            (known::functor(), Self::Functor, Some(Extension::DeriveFunctor)),
            (known::foldable(), Self::Foldable, Some(Extension::DeriveFoldable)),
            (known::traversable(), Self::Traversable, Some(Extension::DeriveTraversable)),
            (known::data(), Self::Data, Some(Extension::DeriveDataTypeable)),
            (known::generic(), Self::Generic, Some(Extension::DeriveGeneric)),
            (known::generic1(), Self::Generic1, Some(Extension::DeriveGeneric)),
            (known::lift(), Self::Lift, Some(Extension::DeriveLift)),
        ];
        table.into_iter().find(|(name, ..)| *name == class).map(|(_, stock, extension)| (stock, extension))
    }

    fn is_functor_like(self) -> bool {
        matches!(self, Self::Functor | Self::Foldable | Self::Traversable)
    }
}

/// A request to derive an instance, whose head has been checked.
struct Request<'r> {
    instance: Instance,
    /// Under the instance's variables.
    via: Option<Type>,
    strategy: Option<&'r ast::Strategy>,
    infers_context: bool,
    span: Span,
}

/// Why an instance cannot be derived: GHC's code, and the words.
type Refusal = (u32, String);

fn arrow_count(kind: &Type) -> usize {
    match kind.view() {
        Shape::Fun(_, _, result) => 1 + arrow_count(result),
        _ => 0,
    }
}

impl Checker<'_> {
    pub fn derive_instances<'m>(&mut self, standalone: &'m [ast::StandaloneDeriving], agenda: &mut Agenda<'m>) {
        let mut requests = vec![];
        for site in std::mem::take(&mut agenda.derivings) {
            for clause in site.clauses {
                requests.extend(
                    clause
                        .classes
                        .iter()
                        .filter_map(|class| self.clause_request(&site, clause.strategy.as_ref(), class)),
                );
            }
        }
        requests.extend(standalone.iter().filter_map(|written| self.standalone_request(written)));
        let mut inferred = vec![];
        for request in requests.into_iter().filter(|request| request.instance.class != known::typeable()) {
            if !self.check_instantiable(request.instance.class, request.span) {
                continue;
            }
            let (arguments, skolems) = self.freshen(&request.instance.variables, &request.instance.arguments);
            let mechanism = match self.choose_mechanism(&request, &arguments, &skolems) {
                Ok(mechanism) => mechanism,
                Err((code, why)) => {
                    let head = self.env.show(&Type::con(request.instance.class, arguments));
                    self.error(request.span, code, format!("{head} cannot be derived: {why}"));
                    continue;
                }
            };
            let (instance, span) = (Rc::new(request.instance), request.span);
            self.derive_families(&mechanism, instance.class, &arguments, &skolems, span);
            self.add_instance(instance.clone(), span);
            // With no variables, a context can only pass on the `TypeError` of the instance that is reused.
            let has_context = !instance.variables.is_empty() || matches!(mechanism, Mechanism::Coerced(_));
            inferred.extend((request.infers_context && has_context).then_some(agenda.instances.len()));
            agenda.instances.push(InstanceJob {
                instance,
                scoped: vec![],
                span,
                body: InstanceBody::Derived(mechanism),
            });
        }
        if self.error_count == 0 {
            self.infer_contexts(&mut agenda.instances, &inferred);
        }
    }

    /// Checks the type after `via`, whose variables stay in scope.
    fn via_type(&mut self, strategy: Option<&ast::Strategy>) -> Option<(Type, Type)> {
        let Some(ast::Strategy::Via(written)) = strategy else { return None };
        self.bind_quantified(&written.implicit, &[], true);
        let mut body = &written.body;
        if let ast::TypeKind::Forall { binders, body: inner, .. } = &body.without_parens().kind {
            self.bind_quantified(&[], binders, true);
            body = inner;
        }
        Some(self.infer_type(body, false))
    }

    fn clause_request<'r>(
        &mut self,
        site: &DerivingSite,
        strategy: Option<&'r ast::Strategy>,
        class: &ast::SigType,
    ) -> Option<Request<'r>> {
        let (errors, span, tycon) = (self.error_count, class.body.span, self.env.tycon(site.tycon));
        self.forbid_inferred_binders(&class.body);
        let outcome = self.with_kinds_solved(|this| {
            // They are not skolems, since the class's kind may have to specialise theirs.
            let variables = this.metas_for(&tycon.variables);
            this.types.variables.extend(site.names.iter().map(|&(id, position)| (id, variables[position].clone())));
            let via = this.via_type(strategy);
            let (binders, written) = match &class.body.without_parens().kind {
                ast::TypeKind::Forall { binders, body, .. } => (&binders[..], &**body),
                _ => (&[][..], &class.body),
            };
            this.bind_quantified(&class.implicit, binders, true);
            let (partial, kind) = this.infer_type(written, false);
            let (Shape::Fun(_, wanted, _), 1) = (kind.view(), arrow_count(&kind)) else {
                return Err((73993, format!("{} does not take exactly one more type", this.env.show(&partial))));
            };
            let subject = this.drop_parameters(
                &tycon.as_data().map_or(partial.clone(), |data| data.head.instantiate(&variables)),
                wanted,
            )?;
            if let Some((via, kind)) = &via {
                this.unify_kinds(via.clone(), kind, wanted, span);
            }
            Ok((partial.apply(subject), via.map(|(via, _)| via)))
        });
        match outcome {
            Ok((head, via)) if errors == self.error_count => return self.request(head, via, strategy, None, span),
            Err((code, why)) if errors == self.error_count => {
                self.error(span, code, format!("this cannot be derived: {why}"))
            }
            _ => {}
        }
        None
    }

    /// The type without as many of its last parameters as give it the `wanted` kind.
    fn drop_parameters(&mut self, whole: &Type, wanted: &Type) -> Result<Type, Refusal> {
        let (mut subject, mut stuck) = (whole.clone(), vec![]);
        let ill_kinded = |this: &Self| (62016, format!("the class needs a type of kind {}", this.env.show(wanted)));
        for _ in 0..arrow_count(wanted) {
            let (rest, last) = self.env.split_application(&subject).ok_or_else(|| ill_kinded(self))?;
            if last.variable_id().is_none_or(|id| rest.mentions(id)) {
                return Err((
                    26557,
                    format!("{} does not end in enough distinct type variables", self.env.show(whole)),
                ));
            }
            subject = rest;
        }
        self.unify_now(&self.env.kind_of(&subject), wanted, &mut stuck);
        if stuck.is_empty() { Ok(subject) } else { Err(ill_kinded(self)) }
    }

    /// Quantifies over every variable of an instance's type and of the type that it is derived through.
    fn request<'r>(
        &mut self,
        ty: Type,
        via: Option<Type>,
        strategy: Option<&'r ast::Strategy>,
        overlap: Option<ast::Overlap>,
        span: Span,
    ) -> Option<Request<'r>> {
        let variables = Variables::of([&ty].into_iter().chain(&via)).list;
        let named = variables.iter().map(|variable| Quantified {
            variable: variable.clone(),
            visibility: Visibility::Specified,
            id: None,
        });
        let telescope = Quantified::telescope(&named.collect::<Vec<_>>());
        let instance = self.make_instance(&telescope.quantify(&ty), overlap, span)?;
        Some(Request { instance, via: via.map(|via| telescope.close(&via)), strategy, infers_context: true, span })
    }

    fn standalone_request<'r>(&mut self, written: &'r ast::StandaloneDeriving) -> Option<Request<'r>> {
        let (errors, span, strategy) = (self.error_count, written.span, written.strategy.as_ref());
        self.require(Extension::StandaloneDeriving, span, 86639, "a standalone `deriving`");
        self.forbid_inferred_binders(&written.ty.body);
        let (mut binders, mut body, mut infers_context) = (&[][..], &written.ty.body, false);
        if let ast::TypeKind::Forall { binders: own, body: inner, .. } = &body.kind {
            (binders, body) = (own, inner);
        }
        if let ast::TypeKind::Qualified(context, inner) = &body.kind
            && matches!(&context[..], [only] if matches!(only.without_parens().kind, ast::TypeKind::Wildcard))
        {
            self.require(Extension::PartialTypeSignatures, span, 88464, "an inferred context");
            (body, infers_context) = (inner, true);
        }
        let (ty, via) = self.with_kinds_solved(|this| {
            let via = this.via_type(strategy);
            this.bind_quantified(&written.ty.implicit, binders, true);
            let ty = this.check_type(body, &wired::constraint());
            if let (Some((via, kind)), Some((_, [.., last]))) = (&via, ty.split_context().1.as_con()) {
                this.unify_kinds(via.clone(), kind, &this.env.kind_of(last), span);
            }
            (ty, via.map(|(via, _)| via))
        });
        ty.free_variables().list.iter().for_each(|variable| _ = self.default_kind(variable));
        let request =
            (errors == self.error_count).then(|| self.request(ty, via, strategy, written.overlap, span)).flatten()?;
        let Instance { variables, context, .. } = &request.instance;
        self.validate(
            &Type::foralls(variables, Type::qualified(context, request.instance.head())),
            Place::Instance,
            span,
        );
        if request.instance.class != known::typeable() {
            self.check_instance(&request.instance, span);
        }
        (errors == self.error_count).then_some(Request { infers_context, ..request })
    }

    fn choose_mechanism(
        &mut self,
        request: &Request,
        arguments: &[Type],
        skolems: &[Type],
    ) -> Result<Mechanism, Refusal> {
        let (stock, has_any_class) = (Stock::of(request.instance.class), self.has(Extension::DeriveAnyClass));
        let has_newtype = self.has(Extension::GeneralizedNewtypeDeriving);
        let is_generic = matches!(stock, Some((Stock::Generic | Stock::Generic1, _)));
        match (request.strategy, &request.via) {
            (Some(strategy), _)
                if is_generic && self.has(Extension::Safe) && !matches!(strategy, ast::Strategy::Stock) =>
            {
                return Err((7214, "under Safe Haskell, only the `stock` strategy can give this class".into()));
            }
            (_, Some(via)) => return Ok(Mechanism::Coerced(via.clone())),
            (Some(ast::Strategy::AnyClass), _) if has_any_class => return Ok(Mechanism::AnyClass),
            (Some(ast::Strategy::AnyClass), _) => return Err((38178, "that strategy needs `DeriveAnyClass`".into())),
            (None, _) if stock.is_none() && has_any_class => {
                let subject = arguments.last().and_then(|last| self.data_type_of(last));
                if has_newtype
                    && subject.is_some_and(|(tycon, _)| tycon.as_data().is_some_and(|data| data.wrapped.is_some()))
                {
                    self.warn("deriving-defaults", 20042, request.span, |_| {
                        "this uses the class's defaults, not the wrapped type's instance; name a strategy to choose"
                            .into()
                    });
                }
                return Ok(Mechanism::AnyClass);
            }
            _ => {}
        }
        let last = arguments.last().ok_or((4956, "the class has no parameter".into()))?;
        let subject = self.subject(last, request.span).ok_or_else(|| match last.as_con() {
            Some((name, _)) if matches!(self.env.tycon(name).body, TyConBody::DataFamily { .. }) => {
                (82614, "the family has no such instance".into())
            }
            Some(_) => (54540, "the type's constructors are not known".into()),
            None => (28323, "the last argument must be a data type".into()),
        })?;
        if !subject.constructors.iter().all(|con| {
            con.name.module() == self.source.module || self.source.scope.contains(con.name) || is_syntax(con.name)
        }) {
            return Err((54540, "not all the type's constructors are in scope".into()));
        }
        let telescope = Telescope::new(skolems.iter().map(|skolem| (skolem, Visibility::Specified)));
        let wrapped = self.wrapped_type(&subject).map(|wrapped| Mechanism::Coerced(telescope.close(&wrapped)));
        let is_newtype = subject.constructors.first().is_some_and(|con| con.is_newtype);
        let not_reducible = || (26557, "the type that it wraps does not end in its last parameters".into());
        match (request.strategy, stock) {
            (Some(ast::Strategy::Newtype), _) if !is_newtype => Err((10333, "the type is not a newtype".into())),
            (Some(ast::Strategy::Newtype), _) if !has_newtype => {
                Err((82023, "that strategy needs `GeneralizedNewtypeDeriving`".into()))
            }
            (Some(ast::Strategy::Newtype), _) => wrapped.ok_or_else(not_reducible),
            (None, None) if is_newtype && has_newtype => wrapped.ok_or_else(not_reducible),
            (None, None) if is_newtype => Err((
                82023,
                "the class is not a standard one; `GeneralizedNewtypeDeriving` would reuse an instance".into(),
            )),
            (_, None) => Err((158, "the class is not a standard one; `DeriveAnyClass` would use its defaults".into())),
            (None, Some((stock, _)))
                if let Some(wrapped) = wrapped
                    && self.reuses_instance(stock, &subject) =>
            {
                Ok(wrapped)
            }
            (_, Some((_, Some(extension)))) if !self.has(extension) => {
                Err((86639, format!("that needs `{}`", extension.name())))
            }
            (_, Some((stock, _))) => {
                self.check_stock(stock, &subject, request.infers_context).map(|()| Mechanism::Stock(stock))
            }
        }
    }

    /// Whether a newtype gets a standard class from what it wraps, when no strategy is named.
    fn reuses_instance(&self, stock: Stock, subject: &subject::Subject) -> bool {
        let generalised = self.has(Extension::GeneralizedNewtypeDeriving) && !self.has(Extension::DeriveAnyClass);
        subject.constructors[0].fields[0].rep.is_lifted()
            && match stock {
                Stock::Eq | Stock::Ord | Stock::Ix | Stock::Bounded => true,
                Stock::Enum | Stock::Functor | Stock::Foldable => generalised,
                _ => false,
            }
    }

    fn derive_families(
        &mut self,
        mechanism: &Mechanism,
        class: Name,
        arguments: &[Type],
        skolems: &[Type],
        span: Span,
    ) {
        let class = self.env.tycon(class);
        match mechanism {
            Mechanism::AnyClass => self.default_families(&class, arguments, &[], span),
            Mechanism::Stock(Stock::Generic | Stock::Generic1) => {
                let subject = arguments.last().and_then(|last| self.subject(last, span));
                let representation = subject.and_then(|subject| self.generic_representation(&subject).ok());
                for &family in class.as_class().iter().flat_map(|class| &class.associated) {
                    self.implied_instance(&self.env.tycon(family), Some((&class, arguments)), span, |_, _| {
                        representation.clone()
                    });
                }
            }
            Mechanism::Stock(_) => {}
            Mechanism::Coerced(via) => {
                for &family in class.as_class().iter().flat_map(|class| &class.associated) {
                    self.coerce_family(&self.env.tycon(family), &class, arguments, &via.instantiate(skolems), span);
                }
            }
        }
    }

    /// Gives an associated family the instance `F .. T .. = F .. via ..`, where `T` is the last of `arguments`.
    fn coerce_family(&mut self, family: &TyCon, class: &TyCon, arguments: &[Type], via: &Type, span: Span) {
        let last = class.variables.last().map(|binder| binder.name);
        let position = family.variables.iter().position(|binder| Some(binder.name) == last);
        let is_in_kind = |position: usize| {
            let variables = self.skolems_for(&family.variables, span);
            let whole = Type::new(Shape::Family(family.name, variables.clone()));
            let kinds: Vec<_> = variables.iter().chain([&whole]).map(|ty| self.env.kind_of(ty)).collect();
            Variables::of(&kinds).contains(&variables[position])
        };
        let problem = match position {
            _ if family.as_family().is_none() => "is a data family",
            None => "does not take the class's last parameter",
            Some(position) if is_in_kind(position) => "has the class's last parameter in a kind",
            Some(position) => {
                let mut sides = None;
                self.implied_instance(family, Some((class, arguments)), span, |_, own| {
                    let mut others = own.to_vec();
                    others[position] = via.clone();
                    let both = [own.to_vec(), others].map(|side| Type::new(Shape::Family(family.name, side)));
                    Some(sides.insert(both)[1].clone())
                });
                if let Some([left, right]) = sides.filter(|_| !self.has(Extension::UndecidableInstances)) {
                    self.check_equation_terminates(&left, &right, span);
                }
                return;
            }
        };
        let name = family.name.symbol();
        self.error(span, 34611, format!("this cannot be derived by coercion: the associated type `{name}` {problem}"));
    }

    /// The code of one method, unless the class's default is to be used.
    pub fn derived_method(
        &mut self,
        mechanism: &Mechanism,
        instance: &Instance,
        method: &Method,
        skolems: &[Type],
        span: Span,
    ) -> Option<Expr> {
        let arguments = instantiate_all(&instance.arguments, skolems);
        let stock = match mechanism {
            Mechanism::AnyClass => return None,
            Mechanism::Stock(stock) => *stock,
            Mechanism::Coerced(via) => {
                let others = [&arguments[..arguments.len() - 1], &[via.instantiate(skolems)]].concat();
                let goal = Goal::Coercible(method.ty.instantiate(&others), method.ty.instantiate(&arguments));
                self.emit(goal, self.origin(span, Reason::Syntax("the coercion of a derived method")));
                let dictionary = self.want(Type::con(instance.class, others), span, Reason::Deriving);
                return Some(self.select(method.name, dictionary));
            }
        };
        let mut subject = self.subject(arguments.last()?, span)?;
        if stock.is_functor_like() || matches!(stock, Stock::Eq | Stock::Ord | Stock::Show | Stock::Lift) {
            self.drop_impossible_constructors(&mut subject);
        }
        match stock {
            Stock::Eq | Stock::Ord => self.comparison_method(method.name, &subject),
            Stock::Enum => self.enum_method(method.name, &subject),
            Stock::Bounded => self.bounded_method(method.name, &subject),
            Stock::Ix => self.index_method(method.name, &subject),
            Stock::Show | Stock::Read => self.text_method(method.name, &subject),
            Stock::Functor | Stock::Foldable | Stock::Traversable => self.functor_method(method.name, &subject),
            Stock::Generic | Stock::Generic1 => Some(self.generic_method(method.name, &subject)),
            Stock::Data => self.data_method(method.name, &subject),
            Stock::Lift => Some(self.lift_method(method.name, &subject)),
        }
    }
}

/// Whether a constructor is built-in syntax, which is always in scope.
fn is_syntax(name: Name) -> bool {
    builtin::tuple_arity(name).is_some() || [wired::nil(), wired::cons()].contains(&name)
}
