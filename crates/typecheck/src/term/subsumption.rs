//! Instantiating and skolemising polymorphic types, and using a term at a less general type.

use super::Expected;
use crate::prelude::*;
use crate::written::Signature;

/// Whether there is a `forall` or a context to the right of an arrow.
fn has_nested_sigma(mut ty: &Type) -> bool {
    while let Shape::Fun(_, _, result) = ty.view() {
        ty = result;
    }
    ty.is_sigma()
}

fn is_just(expr: &Expr, local: Local) -> bool {
    matches!(expr, Expr::Var(Var::Local(own)) if *own == local)
}

impl Checker<'_> {
    /// Replaces the outer variables of a type by metavariables, and applies the term to the evidence that it needs.
    pub fn instantiate(&mut self, mut expr: Expr, ty: &Type, span: Span, reason: &Reason) -> (Expr, Type) {
        let mut ty = ty.clone();
        while ty.is_sigma() {
            let (binders, body) = ty.split_foralls();
            let body = body.instantiate(&self.metas_for(binders));
            let (context, rest) = body.split_context();
            let evidence: Vec<_> =
                context.into_iter().map(|constraint| self.want(constraint, span, reason.clone())).collect();
            (expr, ty) = (app(expr, evidence), rest.clone());
        }
        (expr, ty)
    }

    /// Replaces the outer variables of a type by skolems of the current level, and assumes its context.
    pub fn skolemise(&mut self, ty: &Type, mut scoped: &[Option<LocalId>], span: Span) -> (Vec<Local>, Type) {
        let (mut ty, mut dictionaries) = (ty.clone(), vec![]);
        while ty.is_sigma() {
            let (binders, body) = ty.split_foralls();
            let body = body.instantiate(&self.skolems_in_scope(&binders, std::mem::take(&mut scoped), span));
            let (context, rest) = body.split_context();
            dictionaries.extend(self.assume_all(&context, &[]));
            ty = rest.clone();
        }
        (dictionaries, ty)
    }

    /// Checks something against a polymorphic type: `check` is given what is under its variables and context.
    pub fn against_signature(&mut self, signature: &Signature, check: impl FnOnce(&mut Self, &Type) -> Expr) -> Expr {
        let Signature { ty, scoped, span } = signature;
        let is_deep = self.has(Extension::DeepSubsumption);
        if !(ty.is_sigma() || is_deep && has_nested_sigma(ty)) {
            return check(self, ty);
        }
        self.enter();
        let (mut parameters, mut rho) = self.skolemise(ty, scoped, *span);
        let (outer, mut arrows, mut arguments) = (parameters.len(), vec![], vec![]);
        while is_deep
            && has_nested_sigma(&rho)
            && let Shape::Fun(multiplicity, argument, result) = rho.view()
        {
            arguments.push(parameters.len());
            parameters.push(Local(0));
            arrows.push((multiplicity.clone(), argument.clone()));
            let (dictionaries, rest) = self.skolemise(result, &[], *span);
            parameters.extend(dictionaries);
            rho = rest;
        }
        let arrow = |result, (multiplicity, argument): &(Type, Type)| {
            Type::new(Shape::Fun(multiplicity.clone(), argument.clone(), result))
        };
        let mut body = check(self, &arrows.iter().rev().fold(rho, arrow));
        if parameters.len() == outer + arguments.len() {
            parameters.truncate(outer);
        } else {
            // A dictionary comes after a value argument, so the term is eta-expanded to reach it.
            for (&position, (_, ty)) in arguments.iter().zip(&arrows) {
                let rep = self.rep_of(ty, *span);
                parameters[position] = self.local_of(rep);
                body = apply(body, vec![self.argument(parameters[position])]);
            }
        }
        self.leave_around(parameters, body)
    }

    /// Uses a term of one polymorphic type at another.
    pub fn subsume(&mut self, expr: Expr, actual: &Type, expected: &Type, span: Span) -> Expr {
        self.against_signature(&Signature::plain(expected.clone(), span), |this, rho| {
            let (expr, actual) = this.instantiate(expr, actual, span, &Reason::Syntax("this signature"));
            this.conform(expr, &actual, &Expected::Check(rho.clone()), span)
        })
    }

    /// Whether `conform` may do more than unify.
    pub fn needs_deep_subsumption(&self, actual: &Type, expected: &Expected) -> bool {
        let is_higher_rank = |ty: &Type| matches!(ty.view(), Shape::Fun(..)) && ty.is_polytype();
        self.has(Extension::DeepSubsumption)
            && matches!(expected, Expected::Check(expected) if is_higher_rank(actual) || is_higher_rank(expected))
    }

    /// Uses a term whose type has no outer `forall` where another such type is expected.
    pub fn conform(&mut self, expr: Expr, actual: &Type, expected: &Expected, span: Span) -> Expr {
        if !self.needs_deep_subsumption(actual, expected) {
            self.fulfil(actual, expected, span);
            return expr;
        }
        let expected = self.type_of(expected);
        let ((own_multiplicity, parameter, result), (multiplicity, argument, wanted)) =
            (self.expect_arrow(actual, span), self.expect_arrow(&expected, span));
        self.require_usage(&own_multiplicity, &multiplicity, span, self.anonymous);
        let rep = self.rep_of(&argument, span);
        let (function, local) = (self.local(), self.local_of(rep));
        let passed = self.subsume(var(local), &argument, &parameter, span);
        let is_passed_unchanged = is_just(&passed, local);
        let body = self.subsume(apply(var(function), vec![Arg { value: passed, rep }]), &result, &wanted, span);
        match &body {
            Expr::App(_, arguments) if is_passed_unchanged && arguments.len() == 1 => expr,
            _ => app(lambda([function], lambda([local], body)), [expr]),
        }
    }

    /// The multiplicity, argument and result of what must be a function.
    pub fn expect_arrow(&mut self, ty: &Type, span: Span) -> (Type, Type, Type) {
        if let Shape::Fun(multiplicity, argument, result) = ty.head_normal().shape() {
            return (multiplicity.clone(), argument.clone(), result.clone());
        }
        let parts = (self.unknown_multiplicity(), self.open_meta(), self.open_meta());
        self.unify(ty, &Type::new(Shape::Fun(parts.0.clone(), parts.1.clone(), parts.2.clone())), span);
        parts
    }

    /// The arguments of what must be an application of a constructor whose variables are all of kind `Type`.
    pub fn expect_con(&mut self, name: Name, arity: usize, expected: &Expected, span: Span) -> Vec<Type> {
        match expected.known().and_then(Type::as_con) {
            Some((found, arguments))
                if found == name && arguments.len() == arity && matches!(expected, Expected::Check(_)) =>
            {
                arguments.to_vec()
            }
            _ => {
                let arguments: Vec<_> = (0..arity).map(|_| self.lifted_meta()).collect();
                self.fulfil(&Type::con(name, arguments.clone()), expected, span);
                arguments
            }
        }
    }
}
