//! `ApplicativeDo`: statements that do not depend on each other are joined with `<*>`.

use super::application::{Argument, flatten};
use crate::prelude::*;
use ast::{ExprKind, PatKind, StmtKind};

/// A checked statement, with what decides where it can go.
struct Step {
    position: usize,
    form: Form,
    defines: Vec<Local>,
    uses: Vec<Local>,
    /// Its pattern must be matched before anything after it can run.
    is_strict: bool,
    /// It binds dictionaries or implicit parameters, which anything after it may use.
    gives_evidence: bool,
    span: Span,
}

enum Form {
    Action { action: Action, pattern: Pattern, can_fail: bool },
    Let(Vec<Group>),
}

/// Some code, and the functor that it runs in.
struct Action {
    code: Expr,
    functor: Type,
}

/// How some statements end.
enum Ending {
    Value(Expr),
    Action(Action),
}

/// What a block runs in.
struct Medium {
    /// The functor of every statement. Rebound operators may join different ones, so then there is none.
    functor: Option<Type>,
    level: Level,
    /// The position of the last statement that uses each variable.
    last_uses: FxHashMap<Local, usize>,
    /// A place in the block, by which its operators are rebound.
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

/// Splits statements at every point that no dependency crosses. A part that has only `let`s joins the next.
fn segments(steps: Vec<Step>) -> Vec<Vec<Step>> {
    let mut needed: FxHashSet<Local> = FxHashSet::default();
    let own: FxHashSet<_> = steps.iter().flat_map(|step| step.defines.iter().copied()).collect();
    let mut found: Vec<Vec<Step>> = vec![];
    for step in steps.into_iter().rev() {
        if found.is_empty() || needed.is_empty() && !step.is_strict {
            found.push(vec![]);
        }
        needed.extend(step.uses.iter().filter(|local| own.contains(local)));
        step.defines.iter().for_each(|local| _ = needed.remove(local));
        found.last_mut().into_iter().zip([step]).for_each(|(segment, step)| segment.push(step));
    }
    let (mut joined, mut current) = (vec![], vec![]);
    for segment in found.into_iter().rev() {
        let has_action = segment.iter().any(|step| matches!(step.form, Form::Action { .. }));
        current.extend(segment.into_iter().rev());
        joined.extend(has_action.then(|| std::mem::take(&mut current)));
    }
    joined.extend((!current.is_empty()).then_some(current));
    joined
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
        let span = statements.first().map_or(last.span, |first| first.span);
        let mut medium = Medium { functor: None, level: self.level, last_uses: FxHashMap::default(), span };
        let (functor, value) = (self.functor_in(&medium), self.lifted_meta());
        medium.functor = (!self.is_rebound(known::ap(), span)).then(|| functor.clone());
        self.unify(&functor.apply(value.clone()), ty, span);
        let (steps, (ending, final_uses)) = self.scoped(|this| {
            let steps: Vec<_> =
                statements.iter().enumerate().map(|(position, it)| this.step(position, it, &medium)).collect();
            let ending = this.with_uses(|this| match returned(last) {
                Some(result) => Ending::Value(this.check_expr(result, &value)),
                None => Ending::Action(this.action(last, &value, &medium)),
            });
            (steps, ending)
        });
        let uses = steps.iter().flat_map(|step| step.uses.iter().map(|&local| (local, step.position)));
        medium.last_uses = uses.chain(final_uses.into_iter().map(|local| (local, steps.len()))).collect();
        let whole = self.arrange(steps, ending, &medium);
        self.unify(&whole.functor, &functor, span);
        whole.code
    }

    fn functor_in(&self, medium: &Medium) -> Type {
        let kind = Type::function(wired::star(), wired::star());
        medium.functor.clone().unwrap_or_else(|| self.meta_at(medium.level, Flavour::Monotype, "f".into(), kind))
    }

    fn action(&mut self, expr: &ast::Expr, value: &Type, medium: &Medium) -> Action {
        let functor = self.functor_in(medium);
        Action { code: self.check_expr(expr, &functor.apply(value.clone())), functor }
    }

    /// Also gives the variables that `check` uses.
    fn with_uses<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> (T, Vec<Local>) {
        let outer = self.pending.used.replace(vec![]);
        let result = check(self);
        let uses = std::mem::replace(&mut self.pending.used, outer).unwrap_or_default();
        self.pending.used.iter_mut().for_each(|outer| outer.extend(&uses));
        (result, uses)
    }

    fn step(&mut self, position: usize, statement: &ast::Stmt, medium: &Medium) -> Step {
        let (start, level) = (self.pending.visible.len(), self.level);
        let ((form, is_strict), uses) = self.with_uses(|this| this.form_of_step(statement, medium));
        let defines = self.pending.visible[start..].iter().map(|name| Local(name.local_id().0)).collect();
        Step { position, form, defines, uses, is_strict, gives_evidence: self.level > level, span: statement.span }
    }

    /// With whether it is strict.
    fn form_of_step(&mut self, statement: &ast::Stmt, medium: &Medium) -> (Form, bool) {
        let value = self.lifted_meta();
        match &statement.kind {
            StmtKind::Bind(pattern, action) => {
                let (action, can_fail) = (self.action(action, &value, medium), !self.is_irrefutable(pattern));
                (
                    Form::Action { action, pattern: self.unrestricted_pattern(pattern, &value), can_fail },
                    is_strict(pattern) || self.has(Extension::Strict),
                )
            }
            StmtKind::Let(bindings) => (Form::Let(self.local_bindings(bindings)), false),
            StmtKind::Expr(action) => (
                Form::Action {
                    action: self.action(action, &value, medium),
                    pattern: Pattern::Wildcard,
                    can_fail: false,
                },
                false,
            ),
            _ => (Form::Let(vec![]), false),
        }
    }

    /// The type of an action. The types of values are erased, so they are left unknown.
    fn running_in(&self, functor: &Type) -> Type {
        functor.apply(self.lifted_meta())
    }

    /// One of the block's operators, applied to as many arguments as are given.
    fn operate(&mut self, name: Name, parameters: &[Type], arguments: Vec<Expr>, medium: &Medium) -> Action {
        let functor = self.functor_in(medium);
        let operator = self.syntax(name, parameters, &self.running_in(&functor), medium.span);
        Action { code: app(operator, arguments), functor }
    }

    fn arrange(&mut self, mut steps: Vec<Step>, ending: Ending, medium: &Medium) -> Action {
        if let Some(giver) = steps.iter().position(|step| step.gives_evidence) {
            let later = steps.split_off(giver + 1);
            let rest = with_stack(|| self.arrange(later, ending, medium));
            let rest = self.in_sequence(steps.remove(giver), rest, medium);
            return self.arrange(steps, Ending::Action(rest), medium);
        }
        let mut parts = segments(steps);
        let Some(mut steps) = (parts.len() < 2).then(|| parts.pop().unwrap_or_default()) else {
            return self.in_parallel(parts, ending, medium);
        };
        let rest = match (&steps[..], ending) {
            ([], Ending::Action(action)) => return action,
            ([], Ending::Value(value)) => {
                return self.operate(known::pure(), &[self.lifted_meta()], vec![value], medium);
            }
            ([Step { form: Form::Action { .. }, is_strict: false, .. }], ending @ Ending::Value(_)) => {
                return self.in_parallel(vec![steps], ending, medium);
            }
            ([.., Step { form: Form::Let(_), .. }], Ending::Value(value)) => {
                let groups = match steps.pop() {
                    Some(Step { form: Form::Let(groups), .. }) => groups,
                    _ => vec![],
                };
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
        self.in_sequence(steps.remove(0), rest, medium)
    }

    fn in_sequence(&mut self, Step { form, span, .. }: Step, rest: Action, medium: &Medium) -> Action {
        match form {
            Form::Let(groups) => Action { code: let_in(groups, rest.code), ..rest },
            Form::Action { action, pattern, can_fail } => {
                let later = self.running_in(&rest.functor);
                let fail = can_fail.then(|| self.syntax(known::fail(), &[string_type()], &later, span));
                let continuation = Type::new(Shape::Fun(self.unknown_multiplicity(), self.lifted_meta(), later));
                let Action { code: operator, functor } =
                    self.operate(known::bind(), &[self.running_in(&action.functor), continuation], vec![], medium);
                let statement = Statement::Bind { span, operator, action: action.code, pattern, fail };
                Action { code: Expr::Do(vec![statement], Box::new(rest.code)), functor }
            }
        }
    }

    /// The variables that some statements give to the rest of the block, in a tuple.
    fn passed_on(&mut self, steps: &[Step], medium: &Medium) -> Vec<Local> {
        let (end, mut passed) = (steps.last().map(|last| last.position), vec![]);
        for step in steps {
            for &local in &step.defines {
                let rep = self.program.tables[local].rep;
                if rep == RepId::LIFTED || medium.last_uses.get(&local).copied() > end {
                    self.must_be_lifted(rep, step.span, super::binding::MustBeLifted::InApplicative);
                    passed.push(local);
                }
            }
        }
        passed
    }

    /// `(\patterns -> ending) <$> first <*> second ...`, under a `join` if the ending is an action.
    fn in_parallel(&mut self, parts: Vec<Vec<Step>>, ending: Ending, medium: &Medium) -> Action {
        let (mut patterns, mut actions) = (vec![], vec![]);
        for mut steps in parts {
            if let [Step { form: Form::Action { .. }, is_strict: false, .. }] = &steps[..]
                && let Form::Action { action, pattern, .. } = steps.remove(0).form
            {
                patterns.push(pattern);
                actions.push(action);
                continue;
            }
            let defined = self.passed_on(&steps, medium);
            patterns.push(self.match_tuple(defined.iter().copied().map(bind).collect()));
            actions.push(self.arrange(
                steps,
                Ending::Value(self.tuple(defined.into_iter().map(var).collect())),
                medium,
            ));
        }
        let (body, inner) = match ending {
            Ending::Value(value) => (value, None),
            Ending::Action(action) => (action.code, Some(action.functor)),
        };
        let mut whole = Action { code: function(vec![clause(patterns, body)]), functor: self.functor_in(medium) };
        for (position, action) in actions.into_iter().enumerate() {
            let (operator, left) = match position {
                0 => (known::fmap(), self.lifted_meta()),
                _ => (known::ap(), self.running_in(&whole.functor)),
            };
            let parameters = [left, self.running_in(&action.functor)];
            whole = self.operate(operator, &parameters, vec![whole.code, action.code], medium);
        }
        let Some(inner) = inner else { return whole };
        self.operate(known::join(), &[whole.functor.apply(self.running_in(&inner))], vec![whole.code], medium)
    }
}
