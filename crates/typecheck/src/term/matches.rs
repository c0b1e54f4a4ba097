//! Functions, `case` alternatives and guards.

use super::{Expected, PatternContext};
use crate::prelude::*;

/// What a column of patterns is matched against.
pub(super) struct Column {
    pub expected: Expected,
    pub multiplicity: Type,
}

impl Checker<'_> {
    /// Checks the clauses of a function, lambda or `\case`. With no clauses there is one argument.
    pub fn function(&mut self, clauses: &[ast::Clause], site: MatchSite, span: Span, expected: &Expected) -> Expr {
        let arity = clauses.first().map_or(1, |clause| clause.patterns.len());
        let Expected::Check(ty) = expected else {
            let column = |_| Column { expected: self.to_infer(), multiplicity: self.unknown_multiplicity() };
            let (columns, result): (Vec<_>, _) = ((0..arity).map(column).collect(), self.to_infer());
            let matched = self.clauses(clauses, &columns, site, span, &result);
            let arrow = |result, column: &Column| {
                Type::new(Shape::Fun(column.multiplicity.clone(), self.type_of(&column.expected), result))
            };
            self.fulfil(&columns.iter().rev().fold(self.type_of(&result), arrow), expected, span);
            return matched;
        };
        // A `forall` or context after an arrow is opened on the way: `layers` says after how many arguments.
        let (mut columns, mut layers, mut rest) = (vec![], vec![], ty.clone());
        for position in 1..=arity {
            let (multiplicity, argument, result) = self.expect_parameter(&rest, arity - position, span);
            columns.push(Column { expected: Expected::Check(argument), multiplicity });
            rest = result;
            if rest.is_sigma() {
                self.enter();
                let (dictionaries, rho) = self.skolemise(&rest, &[], span);
                layers.push((position, dictionaries));
                rest = rho;
            }
        }
        let check = |this: &mut Self| this.clauses(clauses, &columns, site, span, &Expected::Check(rest.clone()));
        let matched = match self.source_of(ty) {
            Some((source, demand)) => self.demanding(&rest, source, demand, check),
            None => check(self),
        };
        if layers.iter().all(|(_, dictionaries)| dictionaries.is_empty()) {
            layers.iter().for_each(|_| _ = self.leave());
            return matched;
        }
        let reps: Vec<_> = columns.iter().map(|column| self.rep_of(&self.type_of(&column.expected), span)).collect();
        let mut parameters: Vec<_> = reps.into_iter().map(|rep| self.local_of(rep)).collect();
        let mut body = apply(matched, parameters.iter().map(|&local| self.argument(local)).collect());
        for (position, dictionaries) in layers.into_iter().rev() {
            body = self.leave_around(dictionaries, lambda(parameters.split_off(position), body));
        }
        lambda(parameters, body)
    }

    /// As `expect_arrow`, but a mismatch shows the function as what was found.
    fn expect_parameter(&mut self, ty: &Type, more: usize, span: Span) -> (Type, Type, Type) {
        if !matches!(ty.head_normal().shape(), Shape::Fun(..)) {
            let arrow = |result, _| Type::new(Shape::Fun(self.unknown_multiplicity(), self.open_meta(), result));
            let function = (0..=more).fold(self.open_meta(), arrow);
            self.unify(&function, ty, span);
            return self.expect_arrow(&function, span);
        }
        self.expect_arrow(ty, span)
    }

    fn clauses(
        &mut self,
        clauses: &[ast::Clause],
        columns: &[Column],
        site: MatchSite,
        span: Span,
        result: &Expected,
    ) -> Expr {
        let takes_arguments = !columns.is_empty() && !clauses.is_empty();
        self.as_marked_function(site, span, takes_arguments, |this| {
            let check = |this: &mut Self| this.check_match(clauses, columns, site, span, result);
            let matched = match site {
                MatchSite::Function(name) => this.within_definition(name, check),
                _ => check(this),
            };
            this.simplest_form(matched)
        })
    }

    fn simplest_form(&mut self, matched: Box<Match>) -> Expr {
        match &matched.clauses[..] {
            [] => {
                let subject = self.local_of(matched.arguments[0]);
                lambda([subject], Expr::Case(Box::new(var(subject)), matched))
            }
            [only] if matched.arguments.is_empty() && only.alternatives[0].0.is_empty() => {
                let Clause { bindings, mut alternatives, .. } = { matched }.clauses.remove(0);
                let_in(bindings, alternatives.swap_remove(0).1)
            }
            _ => Expr::Match(matched),
        }
    }

    fn check_match(
        &mut self,
        clauses: &[ast::Clause],
        columns: &[Column],
        site: MatchSite,
        span: Span,
        result: &Expected,
    ) -> Box<Match> {
        self.note_results(clauses.iter().flat_map(|clause| &clause.rhs.alternatives));
        let mut starts = vec![];
        let check = |clause: &ast::Clause| {
            starts.push(self.usages.now());
            self.scoped(|this| {
                let check = |(pattern, column): (&ast::Pat, &Column)| {
                    this.outermost_pattern(
                        pattern,
                        &column.expected,
                        &PatternContext::lambda(column.multiplicity.clone()),
                    )
                };
                let patterns = clause.patterns.iter().zip(columns).map(check).collect();
                this.right_hand_side(patterns, &clause.rhs, result)
            })
        };
        let checked = clauses.iter().map(check).collect();
        self.usages.merge(&starts);
        if clauses.is_empty() {
            self.usages.diverge();
        }
        if self.checks_coverage() {
            let types = columns.iter().map(|column| self.type_of(&column.expected)).collect();
            self.record_match(span, types, clauses.iter().map(|clause| (clause.span, &clause.rhs.alternatives[..])));
        }
        let place = |position: usize| clauses.first().map_or(span, |clause| clause.patterns[position].span);
        let rep = |(position, column): (usize, &Column)| self.rep_of(&self.type_of(&column.expected), place(position));
        Box::new(Match { span, site, arguments: columns.iter().enumerate().map(rep).collect(), clauses: checked })
    }

    fn right_hand_side(&mut self, patterns: Vec<Pattern>, rhs: &ast::Rhs, expected: &Expected) -> Clause {
        let bindings = rhs.bindings.as_ref().map_or(vec![], |bindings| self.local_bindings(bindings));
        Clause { patterns, bindings, alternatives: self.guarded(&rhs.alternatives, expected) }
    }

    /// The right side of a pattern binding.
    pub(super) fn guarded_value(&mut self, rhs: &ast::Rhs, span: Span, ty: &Type) -> Expr {
        self.against_signature(&crate::written::Signature::plain(ty.clone(), span), |this, rho| {
            this.guarded_expression(rhs, span, &Expected::Check(rho.clone()))
        })
    }

    pub(super) fn guarded_expression(&mut self, rhs: &ast::Rhs, span: Span, expected: &Expected) -> Expr {
        let check = |this: &mut Self| this.scoped(|this| this.right_hand_side(vec![], rhs, expected));
        let mut clause = self.within_pattern_binding(|this| this.within_definition("(...)".into(), check));
        if clause.alternatives[0].0.is_empty() {
            return let_in(clause.bindings, clause.alternatives.swap_remove(0).1);
        }
        self.record_match(span, vec![], [(span, &rhs.alternatives[..])].into_iter());
        Expr::Match(Box::new(Match { span, site: MatchSite::Guards, arguments: vec![], clauses: vec![clause] }))
    }

    pub(super) fn guarded(&mut self, alternatives: &[ast::Guarded], expected: &Expected) -> Vec<(Vec<Guard>, Expr)> {
        self.note_results(alternatives.iter());
        let mut starts = vec![];
        let check = |alternative: &ast::Guarded| {
            starts.push(self.usages.now());
            self.sites.iter_mut().for_each(|sites| sites.place_guarded(alternative));
            self.scoped(|this| {
                let start = this.usages.now();
                let guards = alternative.guards.iter().map(|guard| this.guard(guard, Test::Guard)).collect();
                this.usages.unrestrict(start);
                (guards, this.expression(&alternative.body, expected))
            })
        };
        let checked = alternatives.iter().map(check).collect();
        self.usages.merge(&starts);
        checked
    }

    pub(super) fn guard(&mut self, guard: &ast::Stmt, test: Test) -> Guard {
        match &guard.kind {
            ast::StmtKind::Expr(condition) => Guard::Condition(self.check_condition(condition, test)),
            ast::StmtKind::Let(bindings) => Guard::Let(self.local_bindings(bindings)),
            ast::StmtKind::Bind(pattern, value) => {
                let (value, ty) = self.infer_expr(value);
                let rep = self.rep_of(&ty, guard.span);
                let value = self.record_subject(value, &ty);
                Guard::Pattern(self.unrestricted_pattern(pattern, &ty), rep, value)
            }
            _ => {
                self.error(guard.span, 42026, "this kind of statement is not allowed here");
                Guard::Let(vec![])
            }
        }
    }

    pub(super) fn case_expr(
        &mut self,
        scrutinee: &ast::Expr,
        clauses: &[ast::Clause],
        span: Span,
        expected: &Expected,
    ) -> Expr {
        let (start, multiplicity) = (self.usages.now(), self.unknown_multiplicity());
        let (value, ty) = self.infer_expr(scrutinee);
        self.usages.scale(start, &multiplicity);
        let columns = [Column { expected: Expected::Check(ty), multiplicity }];
        Expr::Case(Box::new(value), self.check_match(clauses, &columns, MatchSite::Case, span, expected))
    }
}
