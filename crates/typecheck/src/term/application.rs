//! Applications: the head's type is instantiated along all its arguments, and the result is unified before they are checked.

use super::Expected;
use crate::prelude::*;
use crate::written::{Place, Wildcards, has_wildcard};
use ast::ExprKind;

#[derive(Clone)]
pub(crate) enum Argument<'e> {
    Value(&'e ast::Expr),
    Type(&'e ast::Type),
    /// A type argument that the compiler supplies.
    Known(Type),
    /// A field that a record construction leaves out, and what stands for it.
    Omitted(Expr),
    /// A value that the compiler supplies, with its type.
    Checked(Expr, Type),
}

/// The head of an application.
pub(crate) struct Callee {
    pub ty: Type,
    code: Code,
    /// Why its constraints are wanted.
    reason: Reason,
    span: Span,
}

enum Code {
    Expr(Expr),
    Method(Name),
    /// A newtype's constructor or field, or `coerce`: the first value argument itself.
    Identity,
    /// These have no closure, so they are saturated here.
    Prim(PrimOp),
    UnboxedTuple(usize),
}

/// An argument whose type is known, and the type of the application up to it.
enum Step<'e> {
    Evidence(Expr),
    Value { argument: Argument<'e>, multiplicity: Type, ty: Type, result: Type },
}

/// Takes an expression apart into its head and arguments. `f $ x` is `f x`, which also lets `x` be polymorphic.
pub(super) fn flatten<'e>(mut head: &'e ast::Expr, arguments: &mut Vec<Argument<'e>>) -> &'e ast::Expr {
    arguments.reverse();
    loop {
        head = match &head.kind {
            ExprKind::Paren(inner) => inner,
            ExprKind::App(function, own) => {
                arguments.extend(own.iter().rev().map(|argument| match argument {
                    ast::Arg::Value(value) => Argument::Value(value),
                    ast::Arg::Type(ty) => Argument::Type(ty),
                }));
                function
            }
            ExprKind::Infix(infix) => {
                arguments.push(Argument::Value(&infix.right));
                if matches!(&infix.operator.kind, ExprKind::Var(name) if name.target == Target::Global(known::dollar()))
                {
                    &infix.left
                } else {
                    arguments.push(Argument::Value(&infix.left));
                    &infix.operator
                }
            }
            _ => break,
        }
    }
    arguments.reverse();
    head
}

impl Checker<'_> {
    pub fn application<'e>(
        &mut self,
        expr: &'e ast::Expr,
        mut arguments: Vec<Argument<'e>>,
        span: Span,
        expected: &Expected,
    ) -> Expr {
        let head = flatten(expr, &mut arguments);
        let plain =
            |(expr, ty), what| Callee { ty, code: Code::Expr(expr), reason: Reason::Syntax(what), span: head.span };
        let has_type_argument = arguments.iter().any(|argument| matches!(argument, Argument::Type(_)));
        let callee = match &head.kind {
            _ if has_type_argument && let Some((conversion, own)) = self.as_conversion(head) => {
                arguments.splice(0..0, own);
                self.syntax_callee(conversion, head.span)
            }
            ExprKind::Var(name) => self.variable(name.target, name.symbol, name.span),
            ExprKind::Con(name) => self
                .constructor(name, arguments.iter().filter(|argument| matches!(argument, Argument::Value(_))).count()),
            ExprKind::Typed(inner, _) if self.pending.is_erasing => plain(self.infer_expr(inner), "this expression"),
            ExprKind::Typed(inner, signature) => plain(self.annotated(inner, signature), "this signature"),
            _ => plain(self.infer_expr(head), "this expression"),
        };
        // A hole has no type to apply, and its own error says all there is to say.
        if self.pending.is_erasing || matches!(head.kind, ExprKind::Hole(_)) {
            arguments.retain(|argument| !matches!(argument, Argument::Type(_)));
        }
        self.apply_callee(callee, &arguments, span, expected)
    }

    /// The call that a label, or a literal or list under `RebindableSyntax`, stands for.
    fn as_conversion<'e>(&mut self, head: &ast::Expr) -> Option<(Name, Vec<Argument<'e>>)> {
        match &head.kind {
            ExprKind::Label(label) => Some((known::from_label(), vec![Argument::Known(Type::symbol(*label))])),
            ExprKind::Literal(literal) => {
                let (conversion, raw, ty) = self.rebound_literal(literal, head.span)?;
                Some((conversion, vec![Argument::Checked(raw, ty)]))
            }
            ExprKind::List(items)
                if self.has(Extension::OverloadedLists) && self.is_rebound(known::from_list_n(), head.span) =>
            {
                let element = self.lifted_meta();
                let length = Argument::Checked(self.int(items.len() as i64), Type::constant(known::int()));
                let list = Expr::List(items.iter().map(|item| self.check_expr(item, &element)).collect());
                Some((known::from_list_n(), vec![length, Argument::Checked(list, wired::list_of(element))]))
            }
            _ => None,
        }
    }

    fn annotated(&mut self, expr: &ast::Expr, signature: &ast::SigType) -> (Expr, Type) {
        if has_wildcard(signature) {
            return self.partially_annotated(expr, signature);
        }
        let signature = self.check_signature(signature, None, Place::Term);
        (
            self.against_signature(&signature, |this, rho| this.expression(expr, &Expected::Check(rho.clone()))),
            signature.ty,
        )
    }

    fn failed_callee(&self, span: Span) -> Callee {
        Callee { ty: self.open_meta(), code: Code::Expr(self.erroneous()), reason: Reason::Syntax("an error"), span }
    }

    /// The type of a variable, without counting that as a use.
    pub fn type_of_variable(&self, target: Target) -> Option<Type> {
        match (self.terms.get(&target), target) {
            (Some(term), _) => Some(term.ty.clone()),
            (_, Target::Global(name)) => Some(self.env.value(name)?.ty.clone()),
            _ => None,
        }
    }

    pub fn variable(&mut self, target: Target, symbol: Symbol, span: Span) -> Callee {
        let reason = Reason::Use(symbol);
        if let Some(term) = self.terms.get(&target).cloned() {
            self.usages.count(target);
            self.sites.iter_mut().for_each(|sites| sites.note_use(target, symbol));
            if let (Some(used), Target::Local(id)) = (&mut self.pending.used, target) {
                used.push(Local(id.0));
            }
            return Callee { ty: term.ty.clone(), code: Code::Expr(self.use_term(term)), reason, span };
        }
        let Target::Global(mut name) = target else {
            self.error(span, 88464, format!("`{symbol}` is not in scope"));
            return self.failed_callee(span);
        };
        if name == known::assert() && !self.options.ignore_asserts && self.env.value(known::assert_error()).is_some() {
            name = known::assert_error();
        }
        let Some(value) = self.env.value(name) else {
            self.report_unavailable(name, span);
            return self.failed_callee(span);
        };
        let code = match &value.sort {
            ValueSort::Ordinary => Code::Expr(global(name)),
            ValueSort::Method { .. } => Code::Method(name),
            ValueSort::Primitive => match PrimOp::from_name(name.symbol().as_str()) {
                Some(PrimOp::Coerce) => Code::Identity,
                op => op.map_or(Code::Expr(global(name)), Code::Prim),
            },
            ValueSort::Field { has_selector: false, .. } => {
                let error =
                    Diagnostic::error(span, format!("`{symbol}` cannot be a function: its type is existential"));
                self.report(error.code(55876).hint("match on the constructor instead"));
                return self.failed_callee(span);
            }
            ValueSort::Field { constructors, .. } => match self.env.data_con(constructors[0]) {
                Some(con) if con.is_newtype => Code::Identity,
                _ => Code::Expr(global(name)),
            },
        };
        self.erased(Callee { ty: value.ty.clone(), code, reason, span })
    }

    /// Once types are erased, `coerce` and a newtype's constructor are the identity function.
    fn erased(&self, callee: Callee) -> Callee {
        if !(self.pending.is_erasing && matches!(callee.code, Code::Identity)) {
            return callee;
        }
        let ty = self.open_meta();
        Callee { ty: Type::function(ty.clone(), ty), ..callee }
    }

    pub fn report_unavailable(&mut self, name: Name, span: Span) {
        let message = match name.module() == self.source.module {
            // The code of a splice is a module with the same name, in a unit of its own.
            false if name.module().name() == self.source.module.name() => {
                format!("a splice cannot use `{}`, as its declaration group has not been checked yet", name.symbol())
            }
            true => format!("`{}` is used while it is being defined, so it needs a signature", name.symbol()),
            false => format!("this needs `{}`, but `{}` is not imported", name.symbol(), name.module()),
        };
        self.error(span, None, message);
    }

    /// `supplied` arguments follow. A linear field that gets none may become an argument of either multiplicity.
    pub(super) fn constructor(&mut self, name: &ast::Ident, supplied: usize) -> Callee {
        let (reason, span) = (Reason::Use(name.symbol), name.span);
        if let Some(arity) = builtin::unboxed_tuple_arity(name.name()) {
            let parts: Vec<_> = (0..arity).map(|_| self.open_meta()).collect();
            let whole = self.env.unboxed(builtin::unboxed_tuple(Namespace::Type, arity), &parts);
            return Callee { ty: Type::functions(parts, whole), code: Code::UnboxedTuple(arity), reason, span };
        }
        let Some(con) = self.env.data_con(name.name()) else {
            let builder = self.synonym_builder(name);
            return builder.map_or(self.failed_callee(span), |(expr, ty)| Callee {
                ty,
                code: Code::Expr(expr),
                reason,
                span,
            });
        };
        let arrow = |result, (position, field): (usize, &rhc_types::Field)| {
            let is_open = position >= supplied && field.multiplicity.is_con(wired::one_constructor());
            let multiplicity = if is_open || !self.has(Extension::LinearTypes) {
                self.unknown_multiplicity()
            } else {
                field.multiplicity.clone()
            };
            Type::new(Shape::Fun(multiplicity, field.ty.clone(), result))
        };
        let function = con.fields.iter().enumerate().rev().fold(con.result.clone(), arrow);
        let context = [&con.datatype_context[..], &con.context].concat();
        let ty = Type::foralls(&con.variables, Type::qualified(&context, function));
        if con.is_newtype {
            return self.erased(Callee { ty, code: Code::Identity, reason, span });
        }
        let token = (!con.equalities.is_empty()).then(|| self.equality_token());
        let ignored: Vec<_> = con.datatype_context.iter().map(|_| self.local()).collect();
        let expr = lambda(ignored, apply(self.con(con.name, []), token.into_iter().collect()));
        Callee { ty, code: Code::Expr(expr), reason, span }
    }

    /// What `RebindableSyntax` or `QualifiedDo` has put in the place of a standard function.
    pub(super) fn rebound_callee(&mut self, symbol: Symbol, span: Span) -> Option<Callee> {
        let target = *self.source.rebound.get(&(span, symbol))?;
        Some(self.variable(target, symbol, span))
    }

    pub fn is_rebound(&self, standard: Name, span: Span) -> bool {
        !self.source.rebound.is_empty() && self.source.rebound.contains_key(&(span, standard.symbol()))
    }

    pub(super) fn syntax_callee(&mut self, standard: Name, span: Span) -> Callee {
        let callee = self.rebound_callee(standard.symbol(), span);
        let callee = callee.unwrap_or_else(|| self.variable(Target::Global(standard), standard.symbol(), span));
        Callee { reason: Reason::Syntax("this syntax"), ..callee }
    }

    /// The function that some syntax stands for, at the given type.
    pub fn syntax(&mut self, standard: Name, arguments: &[Type], result: &Type, span: Span) -> Expr {
        let callee = self.syntax_callee(standard, span);
        let arrow =
            |result, argument: &Type| Type::new(Shape::Fun(self.unknown_multiplicity(), argument.clone(), result));
        let ty = arguments.iter().rev().fold(result.clone(), arrow);
        self.apply_callee(callee, &[], span, &Expected::Check(ty))
    }

    /// An application of the function that some syntax stands for.
    pub(super) fn call_syntax(
        &mut self,
        standard: Name,
        arguments: &[&ast::Expr],
        span: Span,
        expected: &Expected,
    ) -> Expr {
        let callee = self.syntax_callee(standard, span);
        let arguments: Vec<_> = arguments.iter().map(|argument| Argument::Value(argument)).collect();
        self.apply_callee(callee, &arguments, span, expected)
    }

    pub fn apply_callee(&mut self, callee: Callee, arguments: &[Argument], span: Span, expected: &Expected) -> Expr {
        let mut unknowns = vec![];
        let Some((steps, result)) = self.instantiate_along(&callee, arguments, &mut unknowns, span) else {
            return self.erroneous();
        };
        if !unknowns.is_empty() {
            if let Expected::Check(ty) = expected {
                self.quick_unify(&result, ty);
            }
            super::quick_look::finish(&unknowns);
        }
        if let (Code::Expr(Expr::Var(Var::Global(name))) | Code::Method(name), Reason::Use(_)) =
            (&callee.code, &callee.reason)
        {
            self.suspect_conversion(*name, callee.span, || {
                match steps.iter().find(|step| matches!(step, Step::Value { .. })) {
                    Some(Step::Value { ty, result, .. }) => Type::function(ty.clone(), result.clone()),
                    _ => result.clone(),
                }
            });
        }
        let is_deep = self.needs_deep_subsumption(&result, expected);
        if !is_deep {
            self.fulfil(&result, expected, span);
        }
        let expr = self.build_call(callee, steps, &result, span);
        if is_deep { self.conform(expr, &result, expected, span) } else { expr }
    }

    /// Walks the callee's type and its arguments together. `unknowns` receives what Quick Look may make polymorphic.
    fn instantiate_along<'e>(
        &mut self,
        callee: &Callee,
        mut arguments: &[Argument<'e>],
        unknowns: &mut Vec<Type>,
        span: Span,
    ) -> Option<(Vec<Step<'e>>, Type)> {
        let is_impredicative = self.has(Extension::ImpredicativeTypes);
        let (mut ty, mut steps, mut bound) = (callee.ty.clone(), Vec::with_capacity(arguments.len()), vec![]);
        loop {
            if let Shape::Forall(binder, body) = ty.view() {
                let kind = binder.kind.instantiate(&bound);
                let chosen = match arguments.first().filter(|_| binder.visibility != Visibility::Inferred) {
                    Some(Argument::Type(written)) => Some(self.type_argument(written, &kind)),
                    Some(Argument::Known(known)) => {
                        Some(self.unify_kinds(known.clone(), &self.env.kind_of(known), &kind, span))
                    }
                    _ => None,
                };
                arguments = &arguments[usize::from(chosen.is_some())..];
                let flavour = if is_impredicative { Flavour::Instantiation } else { Flavour::Monotype };
                bound.push(chosen.unwrap_or_else(|| self.meta_at(self.level, flavour, binder.name, kind)));
                unknowns.extend(bound.last().filter(|_| is_impredicative).cloned());
                ty = body.clone();
                continue;
            }
            if !bound.is_empty() {
                ty = ty.instantiate(&std::mem::take(&mut bound));
                continue;
            }
            ty = match (ty.view(), arguments.split_first()) {
                (Shape::Qualified(constraint, body), _) => {
                    steps.push(Step::Evidence(self.want(constraint.clone(), callee.span, callee.reason.clone())));
                    body.clone()
                }
                (_, None) => return Some((steps, ty)),
                (_, Some((Argument::Type(_) | Argument::Known(_), _))) => {
                    let message = format!("an expression of type {} takes no type argument", self.env.show(&ty));
                    self.error(span, 95781, message);
                    return None;
                }
                (_, Some((argument, rest))) => {
                    self.quick_arrow(&ty, unknowns);
                    let (multiplicity, parameter, result) = self.expect_arrow(&ty, span);
                    if let (true, Argument::Value(value)) = (is_impredicative, argument) {
                        self.quick_look(value, &parameter, unknowns);
                    }
                    steps.push(Step::Value {
                        argument: argument.clone(),
                        multiplicity,
                        ty: parameter,
                        result: result.clone(),
                    });
                    arguments = rest;
                    result
                }
            };
        }
    }

    pub(super) fn type_argument(&mut self, written: &ast::Type, kind: &Type) -> Type {
        let ty = self.with_wildcards(Wildcards::Silent, |this| this.check_type(written, kind));
        self.validate(&ty, Place::TypeArgument, written.span);
        ty
    }

    fn check_argument(&mut self, argument: Argument, multiplicity: &Type, ty: &Type, span: Span) -> Arg {
        let value = match argument {
            Argument::Value(value) => value,
            Argument::Omitted(failure) => return Arg { value: failure, rep: self.eventual_rep(ty, None) },
            Argument::Checked(value, own) => return lifted(self.subsume(value, &own, ty, span)),
            Argument::Type(_) | Argument::Known(_) => return lifted(self.erroneous()),
        };
        // The most general type of a rule's variable is that of the place where it stands.
        if let (true, ExprKind::Var(name)) = (self.pending.is_erasing && ty.is_sigma(), &value.kind)
            && let Some(term) = self.terms.get_mut(&name.target).filter(|term| term.ty.as_meta().is_some())
        {
            term.ty = ty.clone();
        }
        let start = self.usages.now();
        let argument = self.check_value(value, ty);
        self.usages.scale(start, multiplicity);
        argument
    }

    fn build_call(&mut self, callee: Callee, steps: Vec<Step>, result: &Type, span: Span) -> Expr {
        let (mut arguments, mut results, mut position) = (Vec::with_capacity(steps.len()), vec![], 0);
        for step in steps {
            match step {
                Step::Evidence(_) if matches!(callee.code, Code::Identity) && arguments.is_empty() => {}
                Step::Evidence(evidence) => arguments.push(lifted(evidence)),
                Step::Value { argument, multiplicity, ty, result } => {
                    position += 1;
                    let check = |this: &mut Self| this.check_argument(argument, &multiplicity, &ty, span);
                    arguments.push(self.demanding(&ty, callee.span, Demand::Argument(position), check));
                    results.extend(matches!(callee.code, Code::Prim(_)).then_some(result));
                }
            }
        }
        let arity = match callee.code {
            Code::Expr(function) => return apply(function, arguments),
            Code::Method(name) => {
                let dictionary = arguments.remove(0).value;
                return apply(self.select(name, dictionary), arguments);
            }
            Code::Identity => 1,
            Code::Prim(op) => op.arity(),
            Code::UnboxedTuple(arity) => arity,
        };
        if arguments.len() >= arity {
            let extra = arguments.split_off(arity);
            let own_result = arity.checked_sub(1).and_then(|last| results.get(last)).unwrap_or(result);
            return apply(self.saturated(&callee.code, arguments, own_result, span), extra);
        }
        let given: Vec<_> = arguments.iter().map(|argument| self.local_of(argument.rep)).collect();
        let (mut missing, mut result) = (vec![], result.clone());
        while given.len() + missing.len() < arity {
            let (_, parameter, rest) = self.expect_arrow(&result, span);
            let rep = self.rep_of(&parameter, span);
            missing.push(self.local_of(rep));
            result = rest;
        }
        let all = given.iter().chain(&missing).map(|&local| self.argument(local)).collect();
        let body = lambda(missing, self.saturated(&callee.code, all, &result, span));
        let_in(given.into_iter().zip(arguments).map(|(local, argument)| single(local, argument.value)).collect(), body)
    }

    fn saturated(&mut self, code: &Code, mut arguments: Vec<Arg>, result: &Type, span: Span) -> Expr {
        match code {
            Code::Prim(PrimOp::TagToEnum) => {
                let place = self.defer(arguments.remove(0).value);
                self.pending.enumerations.push((place, result.clone(), span));
                Expr::Deferred(place)
            }
            Code::Prim(op) => Expr::Prim(*op, arguments, self.eventual_rep(result, None)),
            Code::UnboxedTuple(_) => Expr::UnboxedTuple(arguments),
            _ => arguments.remove(0).value,
        }
    }

    /// The constructors of an enumeration.
    pub fn enumeration(&self, tycon: &TyCon) -> Option<Rc<[Rc<Constructor>]>> {
        let data = tycon.as_data().filter(|data| data.is_enumeration)?;
        Some(data.constructors.iter().map(|&name| self.env.layout(name)).collect())
    }

    pub(super) fn finish_enumerations(&mut self) {
        for (place, ty, span) in std::mem::take(&mut self.pending.enumerations) {
            let ty = self.rewrite(&ty);
            match self.data_type_of(&ty).and_then(|(tycon, _)| self.enumeration(&tycon)) {
                Some(constructors) => {
                    let tag = std::mem::replace(&mut self.program.tables[place], Expr::List(vec![]));
                    self.program.tables[place] = Expr::TagToEnum(constructors, Box::new(tag));
                }
                None => {
                    let code = if ty.as_con().is_some() { 49356 } else { 8522 };
                    self.error(
                        span,
                        code,
                        format!("`tagToEnum#` must give an enumeration, not {}", self.env.show(&ty)),
                    );
                }
            }
        }
    }
}
