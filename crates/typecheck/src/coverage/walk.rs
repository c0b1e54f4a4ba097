//! Finding the matches in a binding, and carrying what outer matches have found to the inner ones.

use super::Coverage;
use super::facts::Facts;
use crate::prelude::*;

impl Coverage<'_, '_> {
    pub(super) fn binding(&mut self, binding: &Binding, outer: &[Facts]) {
        match binding {
            Binding::Value { var, rhs, .. } => {
                self.expr(rhs, outer);
                if let (Var::Local(_), Expr::Con(_)) = (var, self.tables.expr(rhs)) {
                    let subject = self.subject_of(rhs, None);
                    self.subjects.alias(*var, subject);
                }
            }
            Binding::Pattern { span, pattern, rhs, .. } => {
                self.expr(rhs, outer);
                self.check_pattern_binding(*span, pattern, rhs, outer);
            }
        }
    }

    pub(super) fn groups(&mut self, groups: &[Group], outer: &[Facts]) {
        groups.iter().flat_map(|group| &group.bindings).for_each(|binding| self.binding(binding, outer));
    }

    /// Guards whose failure is no mistake, as in a comprehension.
    fn qualifiers(&mut self, guards: &[Guard], outer: &[Facts]) {
        for guard in guards {
            match guard {
                Guard::Condition(value) | Guard::Pattern(_, _, value) => self.expr(value, outer),
                Guard::Let(groups) => self.groups(groups, outer),
            }
        }
    }

    pub(super) fn unchecked_clause(&mut self, clause: &Clause, outer: &[Facts]) {
        self.groups(&clause.bindings, outer);
        for (guards, body) in &clause.alternatives {
            self.qualifiers(guards, outer);
            self.expr(body, outer);
        }
    }

    pub(super) fn expr(&mut self, expr: &Expr, outer: &[Facts]) {
        with_stack(|| match self.tables.expr(expr) {
            Expr::Prim(PrimOp::Refine, ..) => {}
            Expr::App(head, arguments) => [&**head]
                .into_iter()
                .chain(arguments.iter().map(|one| &one.value))
                .for_each(|part| self.expr(part, outer)),
            Expr::UnboxedTuple(parts) | Expr::Prim(_, parts, _) => {
                parts.iter().for_each(|part| self.expr(&part.value, outer))
            }
            Expr::List(parts) => parts.iter().for_each(|part| self.expr(part, outer)),
            Expr::Lambda(_, inner) | Expr::Evidence(_, inner) | Expr::Marked(_, inner) => self.expr(inner, outer),
            Expr::UnboxedSum(_, _, inner) | Expr::TagToEnum(_, inner) => self.expr(inner, outer),
            Expr::If(condition, yes, no) => [condition, yes, no].into_iter().for_each(|part| self.expr(part, outer)),
            Expr::Match(matched) | Expr::MarkedCalls(_, matched) => self.check_match(matched, None, outer),
            Expr::Case(scrutinee, matched) => {
                self.expr(scrutinee, outer);
                self.check_update(scrutinee, outer);
                self.check_match(matched, Some(scrutinee), outer);
            }
            Expr::Let(groups, body) => {
                self.groups(groups, outer);
                self.expr(body, outer);
            }
            Expr::Comprehension(result, qualifiers) => {
                self.qualifiers(qualifiers, outer);
                self.expr(result, outer);
            }
            Expr::Do(statements, last) => {
                for statement in statements {
                    match statement {
                        Statement::Then { action, .. } | Statement::Bind { action, .. } => self.expr(action, outer),
                        Statement::Let(groups) => self.groups(groups, outer),
                    }
                }
                self.expr(last, outer);
            }
            Expr::Var(_) | Expr::Con(_) | Expr::Literal(_) | Expr::Select(..) => {}
            Expr::Foreign(..) | Expr::Primitive(..) => {}
            Expr::Failure { .. } | Expr::Location(_) | Expr::Deferred(_) => {}
        });
    }
}
