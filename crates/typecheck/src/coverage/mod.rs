//! Pattern coverage: warns of matches that can fail and of clauses that can never be chosen.
//!
//! It follows "Lower Your Guards" (Graf, Peyton Jones and Scott, 2020). The values that can reach a point are described
//! by a list of [`Facts`], and each pattern or guard splits that list into what passes it and what does not.

mod example;
mod facts;
mod update;
mod walk;

use crate::constraint::Given;
use crate::prelude::*;
use facts::{Facts, Form, MOST_GIVENS, Subject, Subjects};

/// What the type checker knew at a match, which the elaborated tree has lost.
pub(crate) struct MatchInfo {
    pub columns: Vec<Type>,
    /// Those of the enclosing givens that may be equalities.
    pub givens: Vec<Given>,
    /// Each clause, and its alternatives.
    pub spans: Vec<(Span, Vec<Span>)>,
}

/// What is recorded for this check while types are checked.
#[derive(Default)]
pub(crate) struct Records {
    /// `None` where several matches have one span, as those from a splice do. They are not checked.
    matches: FxHashMap<Span, Option<MatchInfo>>,
    /// The types of the expressions that pattern guards and view patterns examine.
    pub types: FxHashMap<ExprId, Type>,
    /// By the place of the record.
    updates: FxHashMap<ExprId, update::UpdateInfo>,
    /// The pattern synonym that each matcher belongs to.
    pub matchers: FxHashMap<Name, Name>,
    /// This module's `COMPLETE` pragmas.
    pub complete: Vec<Vec<Name>>,
}

/// The most descriptions that are kept. Past it precision is given up, since they can double with each clause.
const MOST_MODELS: usize = 30;

type Models = Vec<Facts>;

struct Coverage<'c, 'a> {
    checker: &'c mut Checker<'a>,
    tables: &'c Tables,
    records: &'c Records,
    subjects: Subjects,
}

impl Checker<'_> {
    pub fn checks_coverage(&self) -> bool {
        ["overlapping-patterns", "incomplete-patterns", "incomplete-uni-patterns", "incomplete-record-updates"]
            .iter()
            .any(|flag| self.options.warns(flag))
    }

    pub fn record_match<'s>(
        &mut self,
        span: Span,
        columns: Vec<Type>,
        clauses: impl Iterator<Item = (Span, &'s [ast::Guarded])>,
    ) {
        if self.checks_coverage() {
            let givens = self.innermost_equalities(MOST_GIVENS);
            let spans =
                clauses.map(|(span, alternatives)| (span, alternatives.iter().map(|one| one.span).collect())).collect();
            let info = Some(MatchInfo { columns, givens, spans });
            self.coverage.matches.entry(span).and_modify(|shared| *shared = None).or_insert(info);
        }
    }

    /// Notes the type of an expression that is matched outside a `case`.
    pub fn record_subject(&mut self, expr: Expr, ty: &Type) -> Expr {
        if !self.checks_coverage() {
            return expr;
        }
        let place = self.defer(expr);
        self.coverage.types.insert(place, ty.clone());
        Expr::Deferred(place)
    }

    pub fn check_coverage(&mut self) {
        let (tables, bindings) = (std::mem::take(&mut self.program.tables), std::mem::take(&mut self.program.bindings));
        let records = std::mem::take(&mut self.coverage);
        let mut coverage =
            Coverage { checker: self, tables: &tables, records: &records, subjects: Subjects::default() };
        for binding in &bindings {
            coverage.subjects = Subjects::default();
            coverage.binding(binding, &[Facts::default()]);
        }
        (self.program.tables, self.program.bindings) = (tables, bindings);
    }
}

impl Coverage<'_, '_> {
    /// `scrutinee` is what a `case` examines.
    fn check_match(&mut self, matched: &Match, scrutinee: Option<&Expr>, outer: &[Facts]) {
        let Some(Some(info)) = self.records.matches.get(&matched.span).filter(|_| matched.site != MatchSite::Generated)
        else {
            return matched.clauses.iter().for_each(|clause| self.unchecked_clause(clause, outer));
        };
        let mut columns: Vec<_> = info.columns.iter().map(|ty| self.subjects.fresh(Some(ty.clone()))).collect();
        if let Some(scrutinee) = scrutinee {
            columns[0] = self.subject_of(scrutinee, Some(&info.columns[0]));
        }
        let mut remaining: Models = outer.iter().map(|facts| facts.inherited(&info.givens)).collect();
        if matched.clauses.is_empty() {
            remaining = remaining.into_iter().filter_map(|facts| self.evaluated(facts, columns[0])).collect();
        }
        for (clause, (span, alternatives)) in matched.clauses.iter().zip(&info.spans) {
            let backup = self.may_multiply(clause).then(|| remaining.clone());
            let mut failed = vec![];
            let pairs = clause.patterns.iter().zip(&columns);
            let mut passed =
                pairs.fold(remaining, |models, (pattern, &column)| self.pattern(pattern, column, models, &mut failed));
            self.groups(&clause.bindings, if passed.is_empty() { outer } else { &passed });
            let mut unreachable = vec![];
            for ((guards, body), span) in clause.alternatives.iter().zip(alternatives) {
                let (mut fell, before) = (vec![], (guards.len() > 1).then(|| passed.clone()));
                let chosen = guards.iter().fold(passed, |models, guard| self.guard(guard, models, outer, &mut fell));
                unreachable.extend(chosen.is_empty().then_some(*span));
                self.expr(body, if chosen.is_empty() { outer } else { &chosen });
                passed = before.filter(|_| fell.len() > MOST_MODELS).unwrap_or(fell);
            }
            failed.append(&mut passed);
            remaining = backup.filter(|backup| failed.len() > MOST_MODELS.max(backup.len())).unwrap_or(failed);
            let is_whole = unreachable.len() == alternatives.len();
            (if is_whole { vec![*span] } else { unreachable }).into_iter().for_each(|span| self.warn_unreachable(span));
        }
        let flag = if matched.site == MatchSite::Lambda { "incomplete-uni-patterns" } else { "incomplete-patterns" };
        self.warn_incomplete(flag, matched.span, &columns, &remaining);
    }

    /// Whether a clause can fail in more than one way. If not, it cannot add descriptions.
    fn may_multiply(&self, clause: &Clause) -> bool {
        fn tests(tables: &Tables, pattern: &Pattern) -> usize {
            match tables.pattern(pattern) {
                Pattern::Wildcard | Pattern::Lazy(_) => 0,
                Pattern::Literal(_) => 1,
                Pattern::Bind(_, inner) | Pattern::Bang(inner) => tests(tables, inner),
                Pattern::Con(con) => {
                    usize::from(con.constructor.family_size > 1)
                        + con.fields.iter().map(|(_, field)| tests(tables, field)).sum::<usize>()
                }
                _ => 2,
            }
        }
        let guards = usize::from(clause.alternatives.iter().any(|(guards, _)| !guards.is_empty()));
        guards + clause.patterns.iter().map(|pattern| tests(self.tables, pattern)).sum::<usize>() > 1
    }

    /// Gives the models that match, and adds those that do not to `failed`.
    fn pattern(&mut self, pattern: &Pattern, subject: Subject, models: Models, failed: &mut Models) -> Models {
        with_stack(|| match self.tables.pattern(pattern) {
            Pattern::Wildcard | Pattern::Deferred(_) => models,
            Pattern::Bind(var, inner) => {
                self.subjects.alias(*var, subject);
                self.pattern(inner, subject, models, failed)
            }
            Pattern::Lazy(_) => models,
            Pattern::Bang(inner) => {
                let models = models.into_iter().filter_map(|facts| self.evaluated(facts, subject)).collect();
                self.pattern(inner, subject, models, failed)
            }
            Pattern::Evidence(_, inner) => self.pattern(inner, subject, models, failed),
            Pattern::Con(con) => {
                let fields = con.fields.iter().map(|(position, field)| (*position, field));
                self.compound(Form::Con(con.constructor.name), fields, subject, models, failed)
            }
            Pattern::Literal(Literal::String(text)) if text.is_empty() => {
                self.split(&Form::Con(wired::nil()), subject, models, failed)
            }
            Pattern::Literal(literal) => self.split(&Form::literal(literal), subject, models, failed),
            Pattern::List(elements) => {
                let (cons, mut rest, mut models) = (Form::Con(wired::cons()), subject, models);
                for element in elements {
                    models = self.compound(cons.clone(), [(0, element)].into_iter(), rest, models, failed);
                    rest = self.field(rest, &cons, 1);
                }
                self.split(&Form::Con(wired::nil()), rest, models, failed)
            }
            Pattern::UnboxedTuple(parts) => self.compound(
                Form::Choice(0, 1),
                (0..).zip(parts.iter().map(|(part, _)| part)),
                subject,
                models,
                failed,
            ),
            Pattern::UnboxedSum(alternative, all, inner) => self.compound(
                Form::Choice(*alternative, all.len() as u32),
                [(0, &**inner)].into_iter(),
                subject,
                models,
                failed,
            ),
            Pattern::View(function, _, inner) => {
                if let Some((synonym, fields)) = self.as_synonym(function, inner) {
                    return self.compound(Form::Synonym(synonym), (0..).zip(fields), subject, models, failed);
                }
                self.expr(function, &[Facts::default()]);
                let result = self.view_of(function, subject);
                self.pattern(inner, result, models, failed)
            }
        })
    }

    /// Recognises the view pattern that a pattern synonym became. See Note [Matchers return a sum].
    fn as_synonym<'p>(&self, function: &Expr, result: &'p Pattern) -> Option<(Name, Vec<&'p Pattern>)> {
        let head = match function {
            Expr::App(head, _) => head,
            head => head,
        };
        let (Expr::Var(Var::Global(matcher)), Pattern::UnboxedSum(_, _, success)) = (head, result) else { return None };
        let (&name, Pattern::UnboxedTuple(parts)) = (self.records.matchers.get(matcher)?, &**success) else {
            return None;
        };
        let provided = self.checker.env.pattern_synonym(name)?.provided.len();
        Some((name, parts[provided..].iter().map(|(part, _)| part).collect()))
    }

    fn compound<'p>(
        &mut self,
        form: Form,
        fields: impl Iterator<Item = (u32, &'p Pattern)>,
        subject: Subject,
        models: Models,
        failed: &mut Models,
    ) -> Models {
        let models = self.split(&form, subject, models, failed);
        fields.fold(models, |models, (position, pattern)| {
            let field = self.field(subject, &form, position);
            self.pattern(pattern, field, models, failed)
        })
    }

    fn split(&mut self, form: &Form, subject: Subject, models: Models, failed: &mut Models) -> Models {
        let mut passed = vec![];
        for mut facts in models {
            facts.forget_some();
            passed.extend(self.with_form(&facts, subject, form));
            failed.extend(self.without_form(facts, subject, form));
        }
        passed
    }

    fn guard(&mut self, guard: &Guard, models: Models, outer: &[Facts], failed: &mut Models) -> Models {
        let context = if models.is_empty() { outer } else { &models };
        match guard {
            Guard::Let(groups) => (self.groups(groups, context), models).1,
            Guard::Condition(condition) => {
                self.expr(condition, context);
                let subject = self.subject_of(condition, None);
                self.split(&Form::Con(known::true_()), subject, models, failed)
            }
            Guard::Pattern(pattern, _, value) => {
                self.expr(value, context);
                let subject = self.subject_of(value, None);
                self.pattern(pattern, subject, models, failed)
            }
        }
    }

    fn check_pattern_binding(&mut self, span: Span, pattern: &Pattern, rhs: &Expr, outer: &[Facts]) {
        let Some(Some(info)) = self.records.matches.get(&Span::new(span.start, span.start)) else { return };
        let (subject, mut failed) = (self.subject_of(rhs, info.columns.first()), vec![]);
        self.pattern(pattern, subject, outer.iter().map(|facts| facts.inherited(&info.givens)).collect(), &mut failed);
        self.warn_incomplete("incomplete-uni-patterns", span, &[subject], &failed);
    }

    fn warn_unreachable(&mut self, span: Span) {
        if self.checker.options.warns("overlapping-patterns") {
            let warning = Diagnostic::warning("overlapping-patterns", span, "no value can reach this alternative");
            self.checker.report(warning.code(53633));
        }
    }

    fn warn_incomplete(&mut self, flag: &'static str, span: Span, columns: &[Subject], missing: &[Facts]) {
        if missing.is_empty() || !self.checker.options.warns(flag) {
            return;
        }
        let missing: Vec<_> = missing.iter().filter(|facts| self.is_jointly_inhabited(facts)).cloned().collect();
        let examples = self.examples(columns, &missing);
        if !examples.is_empty() {
            let what = if flag == "incomplete-record-updates" { "update" } else { "match" };
            let warning = Diagnostic::warning(flag, span, format!("this {what} can fail")).code(62161);
            self.checker.report(examples.into_iter().fold(warning, Diagnostic::note));
        }
    }
}
