//! Pattern synonyms: their types, their matchers, and their uses as patterns.

// Note [Matchers return a sum]
// `pattern P x <- Just (MkShow x)` has the matcher `\required v -> case v of Just (MkShow d x) -> (# | (# d, x #) #);
// _ -> (# (# #) | #)`. A use of `P` is a view pattern of that, so nothing after the checker knows of synonyms.

use super::builder_type;
use crate::constraint::Given;
use crate::prelude::*;
use crate::term::{Expected, PatternContext, Policy};
use crate::written::{Place, Quantified};
use ast::{Direction, ExprKind, PatKind};
use rhc_types::{FieldLabel, PatternSynonym};

/// A use of a synonym, whose existential variables and provided context are in scope.
pub(crate) struct OpenedSynonym {
    pub types: Vec<Type>,
    pub fields: Vec<Type>,
    matcher: Expr,
    provided: Vec<Local>,
    scope: Option<EvidenceId>,
}

fn matcher_name(synonym: Name) -> Name {
    synonym.derived("$m")
}

fn labels(written: &ast::PatternSynonym) -> Vec<FieldLabel> {
    written.fields.iter().flatten().map(|field| FieldLabel { text: field.symbol, selector: field.name() }).collect()
}

fn for_each_constructor(pattern: &ast::Pat, visit: &mut impl FnMut(Target)) {
    match &pattern.kind {
        PatKind::Con(con) => {
            visit(con.constructor.target);
            match &con.args {
                ast::ConArgs::Positional(parts) => parts.iter().for_each(|part| for_each_constructor(part, visit)),
                ast::ConArgs::Record(record) => {
                    record.fields.iter().for_each(|field| for_each_constructor(&field.value, visit))
                }
            }
        }
        PatKind::Tuple(_, parts) | PatKind::List(parts) => {
            parts.iter().for_each(|part| for_each_constructor(part, visit))
        }
        PatKind::Paren(inner)
        | PatKind::Lazy(inner)
        | PatKind::Bang(inner)
        | PatKind::As(_, inner)
        | PatKind::View(_, inner)
        | PatKind::Typed(inner, _)
        | PatKind::Sum { value: inner, .. } => for_each_constructor(inner, visit),
        _ => {}
    }
}

/// A leading `forall` and context of a written type, and the rest.
fn split_sigma(mut ty: &ast::Type) -> (&[ast::TypeBinder], &[ast::Type], &ast::Type) {
    let (mut variables, mut constraints) = (&[][..], &[][..]);
    if let ast::TypeKind::Forall { binders, is_visible: false, body } = &ty.kind {
        (variables, ty) = (binders, body);
    }
    if let ast::TypeKind::Qualified(context, body) = &ty.kind {
        (constraints, ty) = (context, body);
    }
    (variables, constraints, ty)
}

impl Checker<'_> {
    pub(super) fn synonym_signatures(&mut self, bindings: &ast::Bindings) {
        self.forbid_recursive_synonyms(bindings);
        let mut signatures = FxHashMap::default();
        for signature in &bindings.signatures {
            if let ast::SignatureKind::Synonym(names, ty) = &signature.kind {
                signatures.extend(names.iter().map(|name| (name.target, ty)));
            } else if let ast::SignatureKind::Complete(names, _) = &signature.kind {
                if names.iter().all(|name| name.name().module() != self.source.module) {
                    self.error(signature.span, None, "a `COMPLETE` pragma must name something that its module defines");
                }
                self.coverage.complete.push(names.iter().map(ast::Ident::name).collect());
            }
        }
        for binding in bindings.iter() {
            if let ast::BindingKind::Synonym(written) = &binding.kind
                && let Some(ty) = signatures.get(&written.name.target)
                && let Some(synonym) = self.synonym_signature(written, ty, binding.span)
            {
                self.declare_synonym(synonym);
            }
        }
    }

    fn forbid_recursive_synonyms(&mut self, bindings: &ast::Bindings) {
        let synonyms: Vec<_> = bindings
            .iter()
            .filter_map(|binding| match &binding.kind {
                ast::BindingKind::Synonym(written) => Some((written, binding.span)),
                _ => None,
            })
            .collect();
        let positions: FxHashMap<_, _> =
            synonyms.iter().enumerate().map(|(position, (written, _))| (written.name.target, position)).collect();
        let uses = |position: usize| {
            let mut used = vec![];
            for_each_constructor(&synonyms[position].0.pattern, &mut |name| used.extend(positions.get(&name)));
            used
        };
        for cycle in rhc_span::components(synonyms.len(), uses).into_iter().filter(|component| component.is_cyclic) {
            let (written, span) = synonyms[cycle.members[0]];
            self.error(span, 72489, format!("the pattern of `{}` contains itself", written.name));
        }
    }

    fn synonym_signature(
        &mut self,
        written: &ast::PatternSynonym,
        signature: &ast::SigType,
        span: Span,
    ) -> Option<PatternSynonym> {
        let errors = self.error_count;
        let (universal, required, rest) = split_sigma(&signature.body);
        let (existential, provided, body) = split_sigma(rest);
        let (named, required, hidden, provided, body) = self.with_kinds_solved(|this| {
            let (named, required) =
                (this.bind_quantified(&signature.implicit, universal, false), this.check_context(required));
            (
                named,
                required,
                this.bind_quantified(&[], existential, false),
                this.check_context(provided),
                this.check_open_type(body),
            )
        });
        let (mut fields, mut result) = (vec![], body.clone());
        while fields.len() < written.parameters.len()
            && let Shape::Fun(multiplicity, field, rest) = result.clone().view()
        {
            if !multiplicity.is_con(wired::many_constructor()) {
                self.error(signature.body.span, 15172, "a pattern synonym cannot have a linear field");
            }
            fields.push(field.clone());
            result = rest.clone();
        }
        let mut outside = Variables::of(required.iter().chain([&result]));
        named.iter().skip(signature.implicit.len()).for_each(|one| outside.add(&one.variable));
        if fields.len() < written.parameters.len() {
            self.error(span, None, format!("`{}` has more parameters than its signature has arguments", written.name));
        } else if hidden.iter().any(|one| outside.contains(&one.variable)) {
            self.error(span, None, format!("the result type of `{}` mentions an existential variable", written.name));
        }
        let all = self.generalise_kinds([named, hidden].concat(), required.iter().chain(&provided).chain([&body]));
        for part in fields.iter().chain([&result]) {
            if errors == self.error_count && self.known_rep(part).is_none() {
                self.report_unfixed_rep(part, signature.body.span, 18478);
            }
        }
        let (mut variables, hidden): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|one| outside.contains(&one.variable));
        let universal_count = variables.len();
        variables.extend(hidden);
        self.synonym_names.insert(written.name.name(), variables[..universal_count].iter().map(|one| one.id).collect());
        let synonym = close_synonym(
            written,
            &Quantified::telescope(&variables),
            universal_count,
            [&required, &provided, &fields],
            &result,
        );
        if errors == self.error_count {
            self.validate(&builder_type(&synonym), Place::Term, signature.body.span);
        }
        (errors == self.error_count).then_some(synonym)
    }

    fn declare_synonym(&mut self, mut synonym: PatternSynonym) {
        synonym.complete = self.coverage.complete.iter().filter(|set| set.contains(&synonym.name)).cloned().collect();
        let (universal, hidden) =
            (&synonym.variables[..synonym.universal_count], synonym.variables.len() - synonym.universal_count);
        // With the existential variables gone, the others move down to be under the universal ones alone.
        let erased = vec![wired::star(); hidden];
        for (label, field) in synonym.labels.iter().zip(&synonym.fields) {
            let has_selector = !(0..hidden as u32).any(|index| field.mentions_bound(index));
            let ty = Type::qualified(&synonym.required, Type::function(synonym.result.clone(), field.clone()))
                .instantiate(&erased);
            self.env.declare_value(
                label.selector,
                Type::foralls(universal, ty),
                ValueSort::Field { constructors: vec![synonym.name], has_selector },
            );
        }
        self.env.declare(synonym.name, Declaration::PatternSynonym(Rc::new(synonym)));
    }

    /// Checks or infers a synonym's pattern, and defines its matcher and selectors.
    pub fn define_synonym(&mut self, written: &ast::PatternSynonym, span: Span) {
        let name = written.name.name();
        let matcher = self.taking_blame(|this| match this.env.pattern_synonym(name) {
            Some(synonym) => this.check_matcher(written, &synonym, span),
            None => this.infer_matcher(written, span),
        });
        self.define(matcher_name(name), matcher);
        self.program.implicit_exports.push(matcher_name(name));
        let Some(synonym) = self.env.pattern_synonym(name) else { return };
        for (position, label) in synonym.labels.iter().enumerate() {
            self.enter();
            let (dictionaries, universal) = self.universal_skolems(&synonym, span);
            let result = synonym.result.instantiate(&self.extend_types(&synonym, universal.clone(), |_, kind| kind));
            let body = self.scoped(|this| {
                let (opened, argument) = (this.open_synonym_at(&synonym, universal, span), this.rep_of(&result, span));
                let rep = this.rep_of(&opened.fields[position], span);
                let (field, mut fields) = (this.local_of(rep), vec![Pattern::Wildcard; opened.fields.len()]);
                fields[position] = bind(field);
                let failure =
                    Expr::Failure { function: known::selector_error(), span: None, text: label.text.to_string() };
                let clauses = vec![
                    clause([this.match_synonym(opened, fields, span)], var(field)),
                    clause([Pattern::Wildcard], failure),
                ];
                Expr::Match(Box::new(Match { span, site: MatchSite::Generated, arguments: vec![argument], clauses }))
            });
            let selector = self.leave_around(dictionaries, body);
            self.define(label.selector, selector);
        }
    }

    /// The types for all the variables, given those of the universal ones.
    fn extend_types(
        &self,
        synonym: &PatternSynonym,
        mut types: Vec<Type>,
        make: impl Fn(&Binder, Type) -> Type,
    ) -> Vec<Type> {
        for binder in &synonym.variables[synonym.universal_count..] {
            types.push(make(binder, binder.kind.instantiate(&types)));
        }
        types
    }

    /// Skolemises the universal variables and assumes what the synonym requires.
    fn universal_skolems(&mut self, synonym: &PatternSynonym, span: Span) -> (Vec<Local>, Vec<Type>) {
        let scoped = self.synonym_names.get(&synonym.name).cloned().unwrap_or_default();
        let types = self.skolems_in_scope(
            &synonym.variables[..synonym.universal_count].iter().collect::<Vec<_>>(),
            &scoped,
            span,
        );
        (self.assume_all(&synonym.required, &self.extend_types(synonym, types.clone(), |_, kind| kind)), types)
    }

    fn check_matcher(&mut self, written: &ast::PatternSynonym, synonym: &PatternSynonym, span: Span) -> Expr {
        self.enter();
        let (dictionaries, universal) = self.universal_skolems(synonym, span);
        let result = synonym.result.instantiate(&self.extend_types(synonym, universal.clone(), |_, kind| kind));
        let matcher = self.scoped(|this| {
            let pattern = this.pattern(
                &written.pattern,
                &Expected::Check(result.clone()),
                &PatternContext::lambda(wired::many()),
            );
            let types = this.extend_types(synonym, universal, |binder, kind| {
                this.meta_at(this.level, Flavour::Monotype, binder.name, kind)
            });
            let (provided, fields) =
                (instantiate_all(&synonym.provided, &types), instantiate_all(&synonym.fields, &types));
            this.matcher(written, pattern, &result, &provided, &fields, span)
        });
        self.leave_around(dictionaries, matcher)
    }

    fn infer_matcher(&mut self, written: &ast::PatternSynonym, span: Span) -> Expr {
        self.enter();
        let (result, level) = (self.open_meta(), self.level);
        let ((matcher, provided, fields), wanted) = self.capture(|this| {
            this.scoped(|this| {
                let pattern = this.pattern(
                    &written.pattern,
                    &Expected::Check(result.clone()),
                    &PatternContext::lambda(wired::many()),
                );
                let constraint = |given| match given {
                    Given::Equal(left, right) => this.equality_constraint(wired::equality(), &left, &right),
                    Given::Holds(constraint, _) => constraint,
                };
                let provided: Vec<_> = this.enclosing_givens().into_iter().map(constraint).collect();
                let fields: Vec<_> = written
                    .parameters
                    .iter()
                    .filter_map(|name| Some(this.terms.get(&name.target)?.ty.clone()))
                    .collect();
                (this.matcher(written, pattern, &result, &provided, &fields, span), provided, fields)
            })
        });
        let is_hidden = |variable: &&Type| variable.as_skolem().is_some_and(|skolem| skolem.level > level);
        let mentioned = Variables::of(provided.iter().chain(&fields)).list;
        let types: Vec<_> =
            [&result].into_iter().chain(mentioned.iter().filter(|variable| !is_hidden(variable))).cloned().collect();
        let generalisation =
            self.generalise(wanted, &types, vec![], Policy { infers_context: true, is_restricted: false });
        let mut telescope = generalisation.telescope();
        mentioned.iter().filter(is_hidden).for_each(|variable| telescope.push(variable, Visibility::Inferred));
        let mut synonym = close_synonym(
            written,
            &telescope,
            generalisation.variables.len(),
            [&generalisation.context, &provided, &fields],
            &result,
        );
        let kinds = synonym.variables.iter_mut().map(|binder| &mut binder.kind);
        for ty in kinds
            .chain(&mut synonym.required)
            .chain(&mut synonym.provided)
            .chain(&mut synonym.fields)
            .chain([&mut synonym.result])
        {
            *ty = self.closed_type(ty);
        }
        self.declare_synonym(synonym);
        generalisation.around(matcher)
    }

    /// The representations of failure and success, and of the parts of success. See Note [Matchers return a sum].
    fn outcome_reps(&mut self, provided: usize, fields: &[Type], span: Span) -> (RepId, Vec<RepId>, Vec<RepId>) {
        let parts = [vec![tuple_type(vec![]); provided], fields.to_vec()].concat();
        let alternatives = [&[][..], &parts]
            .map(|parts| self.env.unboxed(builtin::unboxed_tuple(Namespace::Type, parts.len()), parts));
        let whole = self.env.unboxed(wired::unboxed_sum(2), &alternatives);
        let mut reps = |types: &[Type]| types.iter().map(|ty| self.rep_of(ty, span)).collect::<Vec<_>>();
        (reps(&[whole])[0], reps(&alternatives), reps(&parts))
    }

    fn matcher(
        &mut self,
        written: &ast::PatternSynonym,
        pattern: Pattern,
        result: &Type,
        provided: &[Type],
        fields: &[Type],
        span: Span,
    ) -> Expr {
        let reason = Reason::Syntax("what this pattern synonym provides");
        let mut parts: Vec<_> =
            provided.iter().map(|constraint| lifted(self.want(constraint.clone(), span, reason.clone()))).collect();
        for (name, ty) in written.parameters.iter().zip(fields) {
            parts.push(self.check_value(&ast::Expr::new(name.span, ExprKind::Var(*name)), ty));
        }
        let (_, alternatives, _) = self.outcome_reps(provided.len(), fields, span);
        let outcome = |alternative, parts| {
            Expr::UnboxedSum(alternative, alternatives.clone(), Box::new(Expr::UnboxedTuple(parts)))
        };
        let clauses = vec![clause([pattern], outcome(1, parts)), clause([Pattern::Wildcard], outcome(0, vec![]))];
        Expr::Match(Box::new(Match {
            span,
            site: MatchSite::Generated,
            arguments: vec![self.rep_of(result, span)],
            clauses,
        }))
    }

    /// Starts a use of a synonym as a pattern for a value of type `subject`.
    pub fn open_synonym(&mut self, synonym: &PatternSynonym, subject: &Type, span: Span) -> OpenedSynonym {
        let universal = self.metas_for(&synonym.variables[..synonym.universal_count]);
        let outer = self.extend_types(synonym, universal.clone(), |_, kind| kind);
        self.unify(&synonym.result.instantiate(&outer), subject, span);
        self.open_synonym_at(synonym, universal, span)
    }

    fn open_synonym_at(&mut self, synonym: &PatternSynonym, universal: Vec<Type>, span: Span) -> OpenedSynonym {
        let outer = self.extend_types(synonym, universal.clone(), |_, kind| kind);
        let need =
            |constraint: &Type| self.want(constraint.instantiate(&outer), span, Reason::Use(synonym.name.symbol()));
        let matcher = call(matcher_name(synonym.name), synonym.required.iter().map(need).collect::<Vec<_>>());
        self.coverage.matchers.insert(matcher_name(synonym.name), synonym.name);
        if outer.len() > universal.len() || !synonym.provided.is_empty() {
            self.enter();
        }
        let types =
            self.extend_types(synonym, universal, |binder, kind| self.skolem_at(self.level, binder.name, kind, span));
        let provided = self.assume_all(&synonym.provided, &types);
        let scope = (!provided.is_empty()).then(|| self.current_scope());
        OpenedSynonym { fields: instantiate_all(&synonym.fields, &types), types, matcher, provided, scope }
    }

    pub fn match_synonym(&mut self, opened: OpenedSynonym, fields: Vec<Pattern>, span: Span) -> Pattern {
        let (whole, alternatives, reps) = self.outcome_reps(opened.provided.len(), &opened.fields, span);
        let mut parts: Vec<_> = opened.provided.iter().copied().map(bind).chain(fields).collect();
        if let (Some(scope), Some(&last)) = (opened.scope, opened.provided.last()) {
            parts[opened.provided.len() - 1] =
                Pattern::Bind(Var::Local(last), Box::new(Pattern::Evidence(scope, Box::new(Pattern::Wildcard))));
        }
        let success = Pattern::UnboxedSum(
            1,
            alternatives,
            Box::new(Pattern::UnboxedTuple(parts.into_iter().zip(reps).collect())),
        );
        Pattern::View(Box::new(opened.matcher), whole, Box::new(success))
    }
}

fn close_synonym(
    written: &ast::PatternSynonym,
    telescope: &Telescope,
    universal_count: usize,
    parts: [&[Type]; 3],
    result: &Type,
) -> PatternSynonym {
    let [required, provided, fields] = parts.map(|types| telescope.close_all(types));
    PatternSynonym {
        name: written.name.name(),
        variables: telescope.binders.clone(),
        universal_count,
        required,
        provided,
        fields,
        labels: labels(written),
        result: telescope.close(result),
        complete: vec![],
        has_builder: !matches!(written.direction, Direction::MatchOnly),
    }
}
