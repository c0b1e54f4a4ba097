//! `ApplicativeDo`: statements that do not depend on each other are joined with `<*>`.

use super::application::{Argument, flatten};
use crate::prelude::*;
use ast::{ExprKind, PatKind, StmtKind};

/// A checked statement, with what decides where it can go.
struct Step {
    form: Form,
    defines: Vec<Local>,
    uses: Vec<Local>,
    /// Its pattern must be matched before anything after it can run.
    is_strict: bool,
    span: Span,
}

enum Form {
    Action { action: Expr, pattern: Pattern, fail: Option<Expr> },
    Let(Vec<Group>),
}

/// How some statements end.
enum Ending {
    Value(Expr),
    Action(Expr),
}

/// The functor that a block runs in, and a place in the block by which its operators are rebound.
struct Medium {
    functor: Type,
    span: Span,
}

fn is_strict(pattern: &ast::Pat) -> bool {
    match &pattern.kind {
        PatKind::Wildcard | PatKind::Var(_) | PatKind::Lazy(_) => false,
        PatKind::Paren(inner) | PatKind::As(_, inner) | PatKind::View(_, inner) | PatKind::Typed(inner, _) => {
            is_strict(inner)
        }
        _ => true,
    }
}

/// The `e` of `return e`, `pure e` or `pure $ e`.
fn returned(last: &ast::Expr) -> Option<&ast::Expr> {
    let mut arguments = vec![];
    match (&flatten(last, &mut arguments).kind, &arguments[..]) {
        (ExprKind::Var(name), [Argument::Value(value)]) => {
            [known::return_(), known::pure()].iter().any(|standard| standard.symbol() == name.symbol).then_some(value)
        }
        _ => None,
    }
}

pub(super) fn is_return(last: &ast::Expr) -> bool {
    returned(last).is_some()
}

/// Splits statements at every point that no dependency crosses.
fn segments(steps: Vec<Step>) -> Vec<Vec<Step>> {
    let mut needed: FxHashSet<Local> = FxHashSet::default();
    let own: FxHashSet<_> = steps.iter().flat_map(|step| step.defines.iter().copied()).collect();
    let mut found: Vec<Vec<Step>> = vec![];
    for step in steps.into_iter().rev() {
        let is_separate = needed.is_empty() && !step.is_strict && matches!(step.form, Form::Action { .. });
        let is_only_lets = found.last().is_some_and(|later| later.iter().all(|step| matches!(step.form, Form::Let(_))));
        if found.is_empty() || is_separate && !is_only_lets {
            found.push(vec![]);
        }
        needed.extend(step.uses.iter().filter(|local| own.contains(local)));
        step.defines.iter().for_each(|local| _ = needed.remove(local));
        found.last_mut().into_iter().zip([step]).for_each(|(segment, step)| segment.push(step));
    }
    found.iter_mut().for_each(|segment| segment.reverse());
    found.into_iter().rev().collect()
}

/// How many of the first statements are independent actions.
fn independent_prefix(steps: &[Step]) -> usize {
    let mut defined: FxHashSet<Local> = FxHashSet::default();
    let is_independent = |step: &&Step| {
        let is_free = matches!(step.form, Form::Action { .. })
            && !step.is_strict
            && !step.uses.iter().any(|local| defined.contains(local));
        defined.extend(&step.defines);
        is_free
    };
    steps.iter().take_while(is_independent).count()
}

impl Checker<'_> {
    pub(super) fn applicative_block(&mut self, statements: &[ast::Stmt], last: &ast::Expr, ty: &Type) -> Expr {
        let medium = Medium {
            functor: self.meta(Type::function(wired::star(), wired::star())),
            span: statements.first().map_or(last.span, |first| first.span),
        };
        let value = self.lifted_meta();
        self.unify(&medium.functor.apply(value.clone()), ty, medium.span);
        let (steps, ending) = self.scoped(|this| {
            let steps = statements.iter().map(|statement| this.step(statement, &medium)).collect();
            (
                steps,
                match returned(last) {
                    Some(result) => Ending::Value(this.check_expr(result, &value)),
                    None => Ending::Action(this.check_expr(last, ty)),
                },
            )
        });
        self.arrange(steps, ending, &medium)
    }

    fn step(&mut self, statement: &ast::Stmt, medium: &Medium) -> Step {
        let (outer, start, value) = (self.pending.used.replace(vec![]), self.pending.visible.len(), self.lifted_meta());
        let (ty, span) = (medium.functor.apply(value.clone()), statement.span);
        let (form, is_strict) = match &statement.kind {
            StmtKind::Bind(pattern, action) => {
                let action = self.check_expr(action, &ty);
                let fail =
                    (!self.is_irrefutable(pattern)).then(|| self.syntax(known::fail(), &[string_type()], &ty, span));
                (
                    Form::Action { action, pattern: self.unrestricted_pattern(pattern, &value), fail },
                    is_strict(pattern) || self.has(Extension::Strict),
                )
            }
            StmtKind::Let(bindings) => (Form::Let(self.local_bindings(bindings)), false),
            StmtKind::Expr(action) => {
                (Form::Action { action: self.check_expr(action, &ty), pattern: Pattern::Wildcard, fail: None }, false)
            }
            _ => (Form::Let(vec![]), false),
        };
        let uses = std::mem::replace(&mut self.pending.used, outer).unwrap_or_default();
        self.pending.used.iter_mut().for_each(|outer| outer.extend(&uses));
        let defines = self.pending.visible[start..].iter().map(|name| Local(name.local_id().0)).collect();
        Step { form, defines, uses, is_strict, span }
    }

    /// An operator of the block's functor. The types of its values are erased, so they are left unknown.
    fn operator_of(&mut self, name: Name, arity: usize, medium: &Medium) -> Expr {
        let parameters: Vec<_> = (0..arity).map(|_| self.lifted_meta()).collect();
        self.syntax(name, &parameters, &medium.functor.apply(self.lifted_meta()), medium.span)
    }

    fn arrange(&mut self, steps: Vec<Step>, ending: Ending, medium: &Medium) -> Expr {
        let mut parts = segments(steps);
        let Some(mut steps) = (parts.len() < 2).then(|| parts.pop().unwrap_or_default()) else {
            return self.in_parallel(parts, ending, medium);
        };
        let rest = match (&steps[..], ending) {
            ([], Ending::Action(action)) => return action,
            ([], Ending::Value(value)) => return app(self.operator_of(known::pure(), 1, medium), [value]),
            ([Step { form: Form::Action { .. }, is_strict: false, .. }], ending @ Ending::Value(_)) => {
                return self.in_parallel(vec![steps], ending, medium);
            }
            ([.., Step { form: Form::Let(_), .. }], Ending::Value(value)) => {
                let Some(Step { form: Form::Let(groups), .. }) = steps.pop() else { return value };
                return self.arrange(steps, Ending::Value(let_in(groups, value)), medium);
            }
            (_, ending) => {
                let later = steps.split_off(independent_prefix(&steps).max(1));
                with_stack(|| self.arrange(later, ending, medium))
            }
        };
        if steps.len() > 1 {
            return self.in_parallel(steps.into_iter().map(|step| vec![step]).collect(), Ending::Action(rest), medium);
        }
        let Step { form, span, .. } = steps.remove(0);
        match form {
            Form::Let(groups) => let_in(groups, rest),
            Form::Action { action, pattern, fail } => {
                let operator = self.operator_of(known::bind(), 2, medium);
                Expr::Do(vec![Statement::Bind { span, operator, action, pattern, fail }], Box::new(rest))
            }
        }
    }

    /// `(\patterns -> ending) <$> first <*> second ...`, under a `join` if the ending is an action.
    fn in_parallel(&mut self, parts: Vec<Vec<Step>>, ending: Ending, medium: &Medium) -> Expr {
        let (mut patterns, mut actions) = (vec![], vec![]);
        for mut steps in parts {
            if let [Step { form: Form::Action { .. }, is_strict: false, .. }] = &steps[..]
                && let Form::Action { action, pattern, .. } = steps.remove(0).form
            {
                patterns.push(pattern);
                actions.push(action);
                continue;
            }
            let defined: Vec<_> = steps.iter().flat_map(|step| step.defines.iter().copied()).collect();
            patterns.push(self.match_tuple(defined.iter().copied().map(bind).collect()));
            actions.push(self.arrange(
                steps,
                Ending::Value(self.tuple(defined.into_iter().map(var).collect())),
                medium,
            ));
        }
        let needs_join = matches!(ending, Ending::Action(_));
        let (Ending::Value(body) | Ending::Action(body)) = ending;
        let mut whole = function(vec![clause(patterns, body)]);
        for (position, action) in actions.into_iter().enumerate() {
            whole = app(
                self.operator_of(if position == 0 { known::fmap() } else { known::ap() }, 2, medium),
                [whole, action],
            );
        }
        if needs_join { app(self.operator_of(known::join(), 1, medium), [whole]) } else { whole }
    }
}
