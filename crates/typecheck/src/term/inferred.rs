//! Bindings without complete signatures: inferring their types, and abstracting their code over dictionaries.

// Note [Recursive calls in an inferred group]
// While a group is being inferred its variables are monomorphic, so a recursive call needs no dictionaries:
//     count n = if n == 0 then [] else n : count (n - 1)
// becomes `count = \dEq dNum -> let count' n = ... count' (n - 1) in count'`. Several overloaded bindings share one
// function that gives a tuple of them all. With no dictionaries, erasure makes the two variables one.

use super::{Annotations, Expected, Generalisation, PatternContext, var_of};
use crate::prelude::*;
use crate::representation::rep_of_kind;
use crate::written::{Signature, Wildcards};
use ast::{BindingKind, TypeKind};

/// A variable of the group.
struct Member {
    name: ast::Ident,
    /// Its monomorphic type.
    ty: Type,
    /// What recursive uses refer to.
    place: Option<ExprId>,
}

/// What signatures with wildcards say about the context that will be inferred.
#[derive(Default)]
struct Partial {
    context: Vec<Type>,
    /// The variables that each signature names, and the place of what it is for.
    variables: Vec<(Vec<Type>, Span)>,
    is_present: bool,
    /// Whether the context ends in a `_`.
    is_open: bool,
}

/// A binding whose left side has been checked.
enum Started<'b> {
    Function(&'b ast::Ident, &'b [ast::Clause], Expected),
    Pattern(Pattern, &'b ast::Rhs, Type),
    /// A pattern binding whose right side was inferred first.
    Inferred(Pattern, Expr, Type),
}

fn rename(pattern: &mut Pattern, inner: &FxHashMap<Var, Local>) {
    match pattern {
        Pattern::Bind(var, rest) => {
            *var = inner.get(var).map_or(*var, |local| Var::Local(*local));
            rename(rest, inner);
        }
        Pattern::Lazy(rest) | Pattern::Bang(rest) | Pattern::UnboxedSum(_, _, rest) => rename(rest, inner),
        Pattern::View(_, _, rest) | Pattern::Evidence(_, rest) => rename(rest, inner),
        Pattern::Con(con) => con.fields.iter_mut().for_each(|(_, field)| rename(field, inner)),
        Pattern::List(parts) => parts.iter_mut().for_each(|part| rename(part, inner)),
        Pattern::UnboxedTuple(parts) => parts.iter_mut().for_each(|(part, _)| rename(part, inner)),
        Pattern::Wildcard | Pattern::Literal(_) | Pattern::Deferred(_) => {}
    }
}

impl Checker<'_> {
    pub(super) fn infer_bindings(
        &mut self,
        bindings: &[&ast::Binding],
        is_recursive: bool,
        annotations: &Annotations,
    ) -> Vec<Binding> {
        let mut own = FxHashSet::default();
        bindings.iter().for_each(|binding| binding.for_each_binder(&mut |name| _ = own.insert(name.target)));
        let is_fixed = |target: &Target| {
            matches!(target, Target::Global(_))
                || own.contains(target)
                || self.terms.get(target).is_some_and(|term| term.is_closed)
        };
        let is_closed = bindings.iter().all(|binding| binding.uses.iter().all(is_fixed));
        let has_partial = own.iter().any(|target| annotations.partial.contains_key(target));
        let generalises = is_closed || has_partial || !self.has(Extension::MonoLocalBinds);
        let is_simple = |binding: &&ast::Binding| match &binding.kind {
            BindingKind::Function { clauses, .. } => clauses[0].patterns.is_empty(),
            _ => true,
        };
        let (mut members, mut partial) = (vec![], Partial::default());
        if !generalises {
            let checked = self.monomorphic_bindings(bindings, is_recursive, annotations, &mut members, &mut partial);
            return self.export(checked, members, &Generalisation::default(), false, annotations);
        }
        self.enter();
        let (checked, wanted) = self
            .capture(|this| this.monomorphic_bindings(bindings, is_recursive, annotations, &mut members, &mut partial));
        for member in &mut members {
            if self.is_too_large(&member.ty, "the type of this variable", member.name.span) {
                // It is not generalised, or its uses would start to double again.
                member.ty = self.open_meta_at(self.level - 1);
            }
        }
        let is_unlifted =
            |member: &Member| rep_of_kind(&self.env.kind_of(&member.ty)).is_some_and(|rep| !rep.is_lifted());
        let is_restricted = self.has(Extension::MonomorphismRestriction) && bindings.iter().any(is_simple)
            || members.iter().any(is_unlifted);
        let types: Vec<_> = members.iter().map(|member| member.ty.clone()).collect();
        let generalisation = self.generalise_partial(wanted, types, partial, is_restricted);
        self.export(checked, members, &generalisation, is_closed, annotations)
    }

    fn generalise_partial(
        &mut self,
        wanted: Wanteds,
        mut types: Vec<Type>,
        partial: Partial,
        is_restricted: bool,
    ) -> Generalisation {
        let infers_context = if partial.is_present { partial.is_open } else { !is_restricted };
        types.splice(0..0, partial.variables.iter().flat_map(|(own, _)| own).cloned());
        let policy = super::Policy { infers_context, is_restricted: !infers_context };
        let generalisation = self.generalise(wanted, &types, partial.context, policy);
        let quantified = Variables::of(generalisation.variables.iter().map(|(variable, _)| variable));
        for (own, span) in partial.variables {
            let mut seen = FxHashSet::default();
            if !own.iter().all(|variable| seen.insert(variable.variable_id())) {
                self.error(span, 88793, "two type variables of this definition's signature would have to be the same");
            } else if !own.iter().all(|variable| quantified.contains(variable)) {
                self.error(span, 94185, "this definition is not as polymorphic as its signature says");
            }
        }
        generalisation
    }

    /// Checks a signature with wildcards. Its named variables may only stand for variables.
    fn partial_signature(&mut self, signature: &ast::SigType, span: Span, partial: &mut Partial) -> Type {
        let (explicit, mut body) = match &signature.body.kind {
            TypeKind::Forall { binders, is_visible: false, body } => (&binders[..], &**body),
            _ => (&[][..], &signature.body),
        };
        partial.is_present = true;
        self.with_wildcards(Wildcards::Reported, |this| {
            this.bind_named_wildcards(signature);
            let named = this.bind_quantified(&signature.implicit, explicit, true);
            partial.variables.push((named.into_iter().map(|one| one.variable).collect(), span));
            if let TypeKind::Qualified(context, inner) = &body.kind {
                let mut context = &context[..];
                if let [others @ .., last] = context
                    && matches!(last.without_parens().kind, TypeKind::Wildcard)
                {
                    this.wildcard("_".into(), last.span, wired::constraint());
                    (context, partial.is_open) = (others, true);
                }
                partial.context.extend(this.check_context(context));
                body = inner;
            }
            this.check_open_type(body)
        })
    }

    /// `e :: t`, where `t` has wildcards.
    pub(super) fn partially_annotated(&mut self, expr: &ast::Expr, signature: &ast::SigType) -> (Expr, Type) {
        let mut partial = Partial::default();
        self.enter();
        let ((value, ty), wanted) = self.capture(|this| {
            let ty = this.partial_signature(signature, expr.span, &mut partial);
            (this.check_expr(expr, &ty), ty)
        });
        let generalisation = self.generalise_partial(wanted, vec![ty.clone()], partial, true);
        (generalisation.around(value), generalisation.type_of(&ty))
    }

    fn monomorphic_bindings(
        &mut self,
        bindings: &[&ast::Binding],
        is_recursive: bool,
        annotations: &Annotations,
        members: &mut Vec<Member>,
        partial: &mut Partial,
    ) -> Vec<Binding> {
        let mut started = vec![];
        for binding in bindings {
            let (left, binders) = self.start_binding(binding, is_recursive, annotations, partial);
            started.push(left);
            for (name, ty) in binders {
                let place = (is_recursive && !annotations.signatures.contains_key(&name.target))
                    .then(|| self.defer(self.erroneous()));
                let term =
                    |place| Term { ty: ty.clone(), value: Expr::Deferred(place), level: self.level, is_closed: false };
                self.terms.extend(place.map(|place| (name.target, term(place))));
                members.push(Member { name, ty, place });
            }
        }
        let finish = |(left, binding): (Started, &&ast::Binding)| match left {
            Started::Function(name, clauses, expected) => {
                let check = |this: &mut Self, expected: &Expected| {
                    this.taking_blame(|this| {
                        this.function(
                            clauses,
                            MatchSite::Function(rhc_syntax::plain_spelling(name.symbol)),
                            binding.span,
                            expected,
                        )
                    })
                };
                let rhs = match &expected {
                    Expected::Check(ty) => self
                        .against_signature(&Signature::plain(ty.clone(), binding.span), |this, rho| {
                            check(this, &Expected::Check(rho.clone()))
                        }),
                    Expected::Infer(_) => {
                        let rhs = check(self, &expected);
                        members.push(Member { name: *name, ty: self.type_of(&expected), place: None });
                        rhs
                    }
                };
                Binding::Value {
                    var: var_of(name),
                    inline: annotations.inline(name.target, &rhs, clauses[0].patterns.len()),
                    rhs,
                }
            }
            Started::Inferred(pattern, rhs, ty) => {
                self.record_match(Span::new(binding.span.start, binding.span.start), vec![ty.clone()], [].into_iter());
                Binding::Pattern { span: binding.span, pattern, rep: self.rep_of(&ty, binding.span), rhs }
            }
            Started::Pattern(pattern, rhs, ty) => {
                // The binding's own span is that of its guards.
                self.record_match(Span::new(binding.span.start, binding.span.start), vec![ty.clone()], [].into_iter());
                let rhs = self.guarded_value(rhs, binding.span, &ty);
                Binding::Pattern { span: binding.span, pattern, rep: self.rep_of(&ty, binding.span), rhs }
            }
        };
        started.into_iter().zip(bindings).map(finish).collect()
    }

    /// Checks a left side. Gives the variables whose types are needed before the right side is checked.
    fn start_binding<'b>(
        &mut self,
        binding: &'b ast::Binding,
        is_recursive: bool,
        annotations: &Annotations,
        partial: &mut Partial,
    ) -> (Started<'b>, Vec<(ast::Ident, Type)>) {
        let (pattern, rhs) = match &binding.kind {
            BindingKind::Function { name, clauses } => {
                let written = annotations
                    .partial
                    .get(&name.target)
                    .map(|signature| self.partial_signature(signature, name.span, partial));
                return match written.or_else(|| is_recursive.then(|| self.open_meta())) {
                    Some(ty) => (Started::Function(name, clauses, Expected::Check(ty.clone())), vec![(*name, ty)]),
                    None => (Started::Function(name, clauses, self.to_infer()), vec![]),
                };
            }
            BindingKind::Pattern(pattern, rhs) => (pattern, rhs),
            BindingKind::Synonym(_) => unreachable!("pattern synonyms are defined apart from their groups"),
        };
        // Only the right side can tell the pattern that a component is polymorphic.
        let mut infers_first = self.has(Extension::ImpredicativeTypes) && !is_recursive;
        pattern.for_each_binder(&mut |name| {
            infers_first &=
                !annotations.signatures.contains_key(&name.target) && !annotations.partial.contains_key(&name.target);
        });
        let inferred = self.to_infer();
        let value = infers_first.then(|| self.guarded_expression(rhs, binding.span, &inferred));
        let expected = if infers_first { Expected::Check(self.type_of(&inferred)) } else { inferred };
        let (outer, mark) = (std::mem::take(&mut self.pending.let_binders), self.mark());
        let context = PatternContext::binding(self.level);
        if annotations.is_top_level && matches!(pattern.kind, ast::PatKind::Bang(_)) {
            self.error(binding.span, 48099, "a binding at the top level cannot be strict");
        }
        let checked = match annotations.is_top_level {
            true => self.pattern(pattern, &expected, &context),
            false => self.outermost_pattern(pattern, &expected, &context),
        };
        self.leave_to(mark);
        let binders = std::mem::replace(&mut self.pending.let_binders, outer);
        for (name, ty) in &binders {
            let complete = annotations.signatures.get(&name.target).map(|signature| signature.ty.clone());
            if complete.as_ref().is_some_and(|ty| ty.split_foralls().1.is_sigma())
                && self.has(Extension::MonomorphismRestriction)
            {
                self.require_unrestricted(name);
            }
            let written = annotations
                .partial
                .get(&name.target)
                .map(|signature| self.partial_signature(signature, name.span, partial));
            if let Some(declared) = complete.filter(|declared| !declared.is_sigma()).or(written) {
                self.subsume(self.erroneous(), ty, &declared, name.span);
            }
        }
        let ty = self.type_of(&expected);
        match value {
            Some(value) => (Started::Inferred(checked, value, ty), binders),
            None => (Started::Pattern(checked, rhs, ty), binders),
        }
    }

    fn require_unrestricted(&mut self, name: &ast::Ident) {
        let error = Diagnostic::error(
            name.span,
            format!("`{name}` is bound by a pattern, so its signature cannot have a context"),
        );
        self.report(error.code(16675).hint("turn on `NoMonomorphismRestriction`"));
    }

    /// Brings the group's variables into scope at their general types. See Note [Recursive calls in an inferred group].
    fn export(
        &mut self,
        mut bindings: Vec<Binding>,
        members: Vec<Member>,
        generalisation: &Generalisation,
        is_closed: bool,
        annotations: &Annotations,
    ) -> Vec<Binding> {
        let mut types = vec![];
        for Member { name, ty, .. } in &members {
            let inferred =
                if members.len() == 1 { generalisation.type_of(ty) } else { self.share_of(generalisation, ty) };
            types.push(match annotations.signatures.get(&name.target) {
                Some(signature) => signature.ty.clone(),
                None => {
                    self.check_inferred(&inferred, name.span);
                    self.bind_variable(name, inferred.clone(), is_closed && !inferred.zonk().has(Flags::VARIABLE));
                    inferred
                }
            });
        }
        let has_signature = |member: &Member| annotations.signatures.contains_key(&member.name.target);
        let has_context = |ty: &Type| ty.split_foralls().1.is_sigma();
        let changes_context =
            |(member, ty): (&Member, &Type)| has_signature(member) && (has_context(ty) || has_context(&member.ty));
        if generalisation.context.is_empty() && !members.iter().zip(&types).any(changes_context) {
            for (member, ty) in members.iter().zip(&types) {
                member.place.into_iter().for_each(|place| self.program.tables[place] = Expr::Var(var_of(&member.name)));
                if ty.is_sigma() && annotations.signatures.contains_key(&member.name.target) {
                    self.subsume(self.erroneous(), &generalisation.type_of(&member.ty), ty, member.name.span);
                }
            }
            return bindings;
        }
        let is_recursive = members.iter().any(|member| member.place.is_some());
        let inner = self.make_inner(&mut bindings, &members);
        if let ([member], [Binding::Value { inline, .. }]) = (&members[..], &mut bindings[..])
            && !has_signature(member)
        {
            let inline = inline.take().map(|(pragma, arity)| (pragma, arity + generalisation.context.len() as u16));
            let body = match bindings.pop() {
                Some(Binding::Value { rhs, .. }) if !is_recursive => rhs,
                only => let_in(vec![Group { is_recursive, bindings: only.into_iter().collect() }], var(inner[0])),
            };
            return vec![Binding::Value { var: var_of(&member.name), rhs: generalisation.around(body), inline }];
        }
        let all = if annotations.is_top_level {
            Var::Global(self.generated_name("$group"))
        } else {
            Var::Local(self.local())
        };
        let tuple = self.tuple(inner.iter().copied().map(var).collect());
        let rhs = generalisation.around(let_in(vec![Group { is_recursive: true, bindings }], tuple));
        let telescope = generalisation.telescope();
        let mut exported = vec![Binding::Value { var: all, rhs, inline: None }];
        for (position, (member, ty)) in members.iter().zip(&types).enumerate() {
            let span = member.name.span;
            let rhs = self.against_signature(&Signature::plain(ty.clone(), span), |this, rho| {
                let reason = Reason::Syntax("another binding of this recursive group");
                let instance = this.metas_for(&telescope.binders);
                let need =
                    |constraint| this.want(telescope.close(constraint).instantiate(&instance), span, reason.clone());
                let tuple = app(Expr::Var(all), generalisation.context.iter().map(need).collect::<Vec<_>>());
                let component = app(this.component(position, members.len()), [tuple]);
                this.subsume(component, &telescope.close(&member.ty).instantiate(&instance), rho, span)
            });
            exported.push(Binding::Value { var: var_of(&member.name), rhs, inline: None });
        }
        exported
    }

    /// Makes the bindings, and their recursive uses, refer to new monomorphic variables.
    fn make_inner(&mut self, bindings: &mut [Binding], members: &[Member]) -> Vec<Local> {
        let mut make = |member: &Member| {
            let rep = self.rep_of(&member.ty, member.name.span);
            self.must_be_lifted(rep, member.name.span, super::binding::MustBeLifted::Overloaded);
            let local = self.local_with(LocalInfo { name: member.name.symbol, rep, is_dictionary: false });
            member.place.into_iter().for_each(|place| self.program.tables[place] = var(local));
            local
        };
        let locals: Vec<_> = members.iter().map(&mut make).collect();
        let inner: FxHashMap<_, _> =
            members.iter().map(|member| var_of(&member.name)).zip(locals.iter().copied()).collect();
        for (outer, place) in self.pending.viewed.extract_if(.., |(outer, _)| inner.contains_key(outer)) {
            self.program.tables[place] = var(inner[&outer]);
        }
        for binding in bindings {
            match binding {
                Binding::Value { var, .. } => *var = Var::Local(inner[var]),
                Binding::Pattern { pattern, .. } => rename(pattern, &inner),
            }
        }
        locals
    }
}
