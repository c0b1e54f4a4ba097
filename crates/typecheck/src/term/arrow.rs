//! Arrow notation, translated to the combinators as it is checked.

// Note [Commands are arrows from an environment]
// A command is an arrow whose input is a pair: a tuple of the variables that `proc` and its commands have bound, and a
// stack of arguments as nested pairs. `proc x -> f -< x + 1` is `arr (\x -> (x, ())) >>> arr (\(x, _) -> x + 1) >>> f`.
// The functions under `arr` are siblings, so each can bind the same variables again.

use super::Expected;
use crate::prelude::*;
use ast::{ExprKind, StmtKind};

/// Where a command stands.
#[derive(Clone)]
struct Place {
    arrow: Type,
    environment: Vec<Local>,
    stack: Type,
    /// That of the whole `proc`, by which its combinators are rebound.
    span: Span,
}

/// The branches of a choice, and the places where each must be injected into the sum of them all.
type Branches = Vec<(Expr, ExprId)>;

fn pair_type(first: Type, second: Type) -> Type {
    tuple_type(vec![first, second])
}

impl Place {
    fn arrow_type(&self, from: &Type, to: &Type) -> Type {
        self.arrow.apply_all([from.clone(), to.clone()])
    }

    fn with_stack(&self, stack: Type) -> Self {
        Self { stack, ..self.clone() }
    }
}

impl Checker<'_> {
    pub(super) fn procedure(
        &mut self,
        pattern: &ast::Pat,
        command: &ast::Expr,
        span: Span,
        expected: &Expected,
    ) -> Expr {
        let (input, output) = (self.lifted_meta(), self.lifted_meta());
        let place = Place { arrow: self.arrow_meta(), environment: vec![], stack: tuple_type(vec![]), span };
        self.fulfil(&place.arrow_type(&input, &output), expected, span);
        self.scoped(|this| {
            let (pattern, inner) = this.extending(&place, |this| this.command_pattern(pattern, &input));
            let start = this.input_of(&inner, this.tuple(vec![]));
            let (start, rest) = (this.pure_arrow(&place, pattern, start), this.command(command, &inner, &output));
            this.then(&place, start, rest)
        })
    }

    fn arrow_meta(&self) -> Type {
        self.meta(Type::functions([wired::star(), wired::star()], wired::star()))
    }

    /// A combinator, applied. The types of what flows through it are erased, so it is asked for at `()`.
    fn combinator(&mut self, name: Name, place: &Place, arguments: Vec<Expr>) -> Expr {
        let unknown = |this: &Self| place.arrow_type(&this.lifted_meta(), &this.lifted_meta());
        let parameter = |_| {
            if name == known::arr() { Type::function(self.lifted_meta(), self.lifted_meta()) } else { unknown(self) }
        };
        let parameters: Vec<_> = arguments.iter().map(parameter).collect();
        app(self.syntax(name, &parameters, &unknown(self), place.span), arguments)
    }

    fn then(&mut self, place: &Place, first: Expr, second: Expr) -> Expr {
        self.combinator(known::compose_arrows(), place, vec![first, second])
    }

    fn pure_arrow(&mut self, place: &Place, pattern: Pattern, result: Expr) -> Expr {
        let (span, clauses) = (place.span, vec![clause([pattern], result)]);
        let function = Match { span, site: MatchSite::Lambda, arguments: vec![RepId::LIFTED], clauses };
        self.combinator(known::arr(), place, vec![Expr::Match(Box::new(function))])
    }

    fn environment(&self, place: &Place) -> Expr {
        self.tuple(place.environment.iter().copied().map(var).collect())
    }

    fn match_environment(&self, place: &Place) -> Pattern {
        self.match_tuple(place.environment.iter().copied().map(bind).collect())
    }

    fn input_of(&self, place: &Place, stack: Expr) -> Expr {
        self.tuple(vec![self.environment(place), stack])
    }

    /// `arr (\(environment, stack) -> result) >>> rest`
    fn prepare(&mut self, place: &Place, stack: Pattern, result: Expr, rest: Expr) -> Expr {
        let first = self.pure_arrow(place, self.match_tuple(vec![self.match_environment(place), stack]), result);
        self.then(place, first, rest)
    }

    /// The environment carries no dictionaries, so a constructor's context is not given to the commands after it.
    fn command_pattern(&mut self, pattern: &ast::Pat, ty: &Type) -> Pattern {
        let (mark, before) = (self.mark(), (self.solver.opaque.len(), self.nesting.refinement));
        let checked = self.unrestricted_pattern(pattern, ty);
        if before != (self.solver.opaque.len(), self.nesting.refinement) {
            self.error(pattern.span, 64525, "a command cannot match on existential types or equalities");
        } else {
            self.leave_to(mark);
        }
        checked
    }

    /// Runs `action`, and adds the variables that it brings into scope to the environment.
    fn extending<T>(&mut self, place: &Place, action: impl FnOnce(&mut Self) -> T) -> (T, Place) {
        let (start, mark, errors) = (self.pending.visible.len(), self.mark(), self.error_count);
        let (result, mut inner) = (action(self), place.clone());
        if mark != self.mark() && errors == self.error_count {
            self.error(place.span, 64525, "a command cannot bind implicit parameters, or types in a guard");
        }
        for position in start..self.pending.visible.len() {
            let name = self.pending.visible[position];
            let local = Local(name.local_id().0);
            self.must_be_lifted(self.program.tables[local].rep, name.span, super::binding::MustBeLifted::InCommand);
            inner.environment.push(local);
        }
        (result, inner)
    }

    /// See Note [Commands are arrows from an environment].
    fn command(&mut self, command: &ast::Expr, place: &Place, result: &Type) -> Expr {
        let (span, stack) = (command.span, self.local());
        with_stack(|| match &command.kind {
            ExprKind::Paren(inner) => self.command(inner, place, result),
            ExprKind::ArrowApp { arrow, input, is_higher_order } => {
                let ty = self.lifted_meta();
                let (arrow, input) =
                    (self.check_expr(arrow, &place.arrow_type(&ty, result)), self.check_expr(input, &ty));
                if !is_higher_order {
                    return self.prepare(place, Pattern::Wildcard, input, arrow);
                }
                let apply = self.combinator(known::apply_arrow(), place, vec![]);
                self.prepare(place, Pattern::Wildcard, self.tuple(vec![arrow, input]), apply)
            }
            ExprKind::App(inner, arguments) => {
                let (mut pushed, mut ty) = (var(stack), place.stack.clone());
                for argument in arguments.iter().rev() {
                    let (ast::Arg::Value(argument), own) = (argument, self.lifted_meta()) else {
                        return self.not_a_command(span);
                    };
                    let value = self.check_expr(argument, &own);
                    (pushed, ty) = (self.tuple(vec![value, pushed]), pair_type(own, ty));
                }
                let rest = self.command(inner, &place.with_stack(ty), result);
                self.prepare(place, bind(stack), self.input_of(place, pushed), rest)
            }
            ExprKind::Lambda(clause) => {
                self.popping(std::slice::from_ref(clause), MatchSite::Lambda, place, result, span)
            }
            ExprKind::LambdaCase(clauses) => self.popping(clauses, MatchSite::LambdaCase, place, result, span),
            ExprKind::LambdaCases(clauses) => self.popping(clauses, MatchSite::LambdaCases, place, result, span),
            ExprKind::Case(scrutinee, clauses) => {
                let ty = self.lifted_meta();
                let scrutinee = self.check_expr(scrutinee, &ty);
                let (clauses, rest) = self.choice(clauses, &[ty], place, stack, result);
                let matched = Match { span, site: MatchSite::Case, arguments: vec![RepId::LIFTED], clauses };
                self.prepare(place, bind(stack), Expr::Case(Box::new(scrutinee), Box::new(matched)), rest)
            }
            ExprKind::If(condition, yes, no) => {
                let (condition, mut branches) = (self.check_condition(condition, Test::If), vec![]);
                let [yes, no] = [yes, no].map(|command| self.branch(command, place, stack, result, &mut branches));
                let rest = self.join_branches(place, branches);
                self.prepare(place, bind(stack), if_then(condition, yes, no), rest)
            }
            ExprKind::Let(bindings, body) => self.scoped(|this| {
                let (groups, inner) = this.extending(place, |this| this.local_bindings(bindings));
                let rest = this.command(body, &inner, result);
                this.prepare(place, bind(stack), let_in(groups, this.input_of(&inner, var(stack))), rest)
            }),
            ExprKind::Do(block) if block.qualifier.is_none() => {
                let Some((ast::Stmt { kind: StmtKind::Expr(last), .. }, others)) = block.statements.split_last() else {
                    return self.not_a_command(span);
                };
                self.unify(&tuple_type(vec![]), &place.stack, span);
                self.scoped(|this| {
                    this.command_statements(others, place, &mut |this, inner| this.command(last, inner, result))
                })
            }
            ExprKind::ArrowForm(operator, commands) => {
                self.form(operator, &commands.iter().collect::<Vec<_>>(), place, result)
            }
            ExprKind::Infix(infix) => self.form(&infix.operator, &[&infix.left, &infix.right], place, result),
            _ => self.not_a_command(span),
        })
    }

    fn not_a_command(&mut self, span: Span) -> Expr {
        self.report(
            Diagnostic::error(span, "expected a command, found an expression")
                .hint("feed an arrow its input with `-<`"),
        );
        self.erroneous()
    }

    /// A command whose patterns take their values from the stack.
    fn popping(&mut self, clauses: &[ast::Clause], site: MatchSite, place: &Place, result: &Type, span: Span) -> Expr {
        let arity = clauses.first().map_or(1, |clause| clause.patterns.len());
        let (types, values): (Vec<_>, Vec<_>) = (0..arity).map(|_| (self.lifted_meta(), self.local())).unzip();
        let (inner, stack) = (place.with_stack(self.lifted_meta()), self.local());
        self.unify(
            &types.iter().rev().fold(inner.stack.clone(), |rest, ty| pair_type(ty.clone(), rest)),
            &place.stack,
            span,
        );
        let (clauses, rest) = self.choice(clauses, &types, &inner, stack, result);
        let popped = values.iter().rev().fold(bind(stack), |rest, &value| self.match_tuple(vec![bind(value), rest]));
        let matched = Match { span, site, arguments: vec![RepId::LIFTED; arity], clauses };
        self.prepare(place, popped, app(Expr::Match(Box::new(matched)), values.into_iter().map(var)), rest)
    }

    /// Clauses that give the input of the chosen branch, and the arrow that runs it.
    fn choice(
        &mut self,
        clauses: &[ast::Clause],
        types: &[Type],
        place: &Place,
        stack: Local,
        result: &Type,
    ) -> (Vec<Clause>, Expr) {
        let mut branches = vec![];
        let check = |clause: &ast::Clause| {
            self.scoped(|this| {
                let ((patterns, bindings), inner) = this.extending(place, |this| {
                    let patterns = clause
                        .patterns
                        .iter()
                        .zip(types)
                        .map(|(pattern, ty)| this.command_pattern(pattern, ty))
                        .collect();
                    (patterns, clause.rhs.bindings.as_ref().map_or(vec![], |bindings| this.local_bindings(bindings)))
                });
                let alternative = |guarded: &ast::Guarded| {
                    this.scoped(|this| {
                        let (guards, inner) = this.extending(&inner, |this| {
                            guarded.guards.iter().map(|guard| this.guard(guard, Test::Guard)).collect()
                        });
                        (guards, this.branch(&guarded.body, &inner, stack, result, &mut branches))
                    })
                };
                Clause { patterns, bindings, alternatives: clause.rhs.alternatives.iter().map(alternative).collect() }
            })
        };
        (clauses.iter().map(check).collect(), self.join_branches(place, branches))
    }

    fn branch(
        &mut self,
        command: &ast::Expr,
        place: &Place,
        stack: Local,
        result: &Type,
        branches: &mut Branches,
    ) -> Expr {
        let input = self.defer(self.input_of(place, var(stack)));
        branches.push((self.command(command, place, result), input));
        Expr::Deferred(input)
    }

    fn join_branches(&mut self, place: &Place, mut branches: Branches) -> Expr {
        if branches.len() < 2 {
            return branches.pop().map_or_else(
                || self.pure_arrow(place, Pattern::Bang(Box::new(Pattern::Wildcard)), self.erroneous()),
                |(only, _)| only,
            );
        }
        let right = branches.split_off(branches.len() / 2);
        let inputs = [(known::left(), &branches), (known::right(), &right)]
            .map(|(side, half)| (side, half.iter().map(|(_, input)| *input).collect::<Vec<_>>()));
        let halves = vec![self.join_branches(place, branches), self.join_branches(place, right)];
        for (side, input) in
            inputs.into_iter().flat_map(|(side, inputs)| inputs.into_iter().map(move |input| (side, input)))
        {
            self.program.tables[input] = self.con(side, [self.program.tables[input].clone()]);
        }
        self.combinator(known::choose_arrow(), place, halves)
    }

    /// `(| operator commands |)`. The operator must work whatever the environment is.
    fn form(&mut self, operator: &ast::Expr, commands: &[&ast::Expr], place: &Place, result: &Type) -> Expr {
        let over_any =
            |place: &Place, result: &Type| place.arrow_type(&pair_type(Type::bound(0), place.stack.clone()), result);
        let inner =
            |_| (Place { arrow: self.arrow_meta(), stack: self.lifted_meta(), ..place.clone() }, self.lifted_meta());
        let parts: Vec<_> = commands.iter().map(inner).collect();
        let ty = Type::functions(parts.iter().map(|(place, result)| over_any(place, result)), over_any(place, result));
        let binder = Binder { name: "w".into(), kind: wired::star(), visibility: Visibility::Inferred };
        let operator = self.check_expr(operator, &Type::foralls(&[binder], ty));
        app(
            operator,
            commands
                .iter()
                .zip(&parts)
                .map(|(command, (place, result))| self.command(command, place, result))
                .collect::<Vec<_>>(),
        )
    }

    /// Statements, and then what `last` makes of the environment that they leave.
    fn command_statements(
        &mut self,
        statements: &[ast::Stmt],
        place: &Place,
        last: &mut dyn FnMut(&mut Self, &Place) -> Expr,
    ) -> Expr {
        let Some((statement, others)) = statements.split_first() else { return last(self, place) };
        let (value, unit) = (self.lifted_meta(), self.tuple(vec![]));
        let (action, pattern, inner) = match &statement.kind {
            StmtKind::Let(bindings) => {
                let (groups, inner) = self.extending(place, |this| this.local_bindings(bindings));
                let rest = with_stack(|| self.command_statements(others, &inner, last));
                return self.prepare(place, Pattern::Wildcard, let_in(groups, self.input_of(&inner, unit)), rest);
            }
            StmtKind::Expr(command) => (self.command(command, place, &value), Pattern::Wildcard, place.clone()),
            StmtKind::Bind(pattern, command) => {
                let action = self.command(command, place, &value);
                let (pattern, inner) = self.extending(place, |this| this.command_pattern(pattern, &value));
                (action, pattern, inner)
            }
            StmtKind::Rec(rec) => self.feedback(rec, place, statement.span),
            _ => return self.not_a_command(statement.span),
        };
        let rest = with_stack(|| self.command_statements(others, &inner, last));
        let carry = self.pure_arrow(
            place,
            self.match_tuple(vec![pattern, self.match_environment(place)]),
            self.input_of(&inner, unit.clone()),
        );
        let (beside, rest) = (self.combinator(known::first(), place, vec![action]), self.then(place, carry, rest));
        let rest = self.then(place, beside, rest);
        self.prepare(
            place,
            Pattern::Wildcard,
            self.tuple(vec![self.input_of(place, unit), self.environment(place)]),
            rest,
        )
    }

    /// A `rec`, as a command that gives the tuple of its variables, with the pattern for that and the place after it.
    fn feedback(&mut self, rec: &ast::Rec, place: &Place, span: Span) -> (Expr, Pattern, Place) {
        let types = self.types_for(&rec.binders);
        let rebind = |this: &mut Self| {
            let (locals, mut inner) = (this.unpack(&rec.binders, &types), place.clone());
            inner.environment.extend(&locals);
            (this.match_tuple(locals.into_iter().map(bind).collect()), inner)
        };
        let ((fed_back, inner), both) = (rebind(self), self.local());
        let body = self.scoped(|this| {
            this.command_statements(&rec.statements, &inner, &mut |this, end| {
                let values = let_in(
                    vec![single(both, this.pack(&rec.binders, &types, span))],
                    this.tuple(vec![var(both), var(both)]),
                );
                this.pure_arrow(end, this.match_tuple(vec![this.match_environment(end), Pattern::Wildcard]), values)
            })
        });
        let input = self.match_tuple(vec![self.match_environment(place), Pattern::Wildcard]);
        let start = self.pure_arrow(
            place,
            self.match_tuple(vec![input, Pattern::Lazy(Box::new(fed_back))]),
            self.input_of(&inner, self.tuple(vec![])),
        );
        let (body, (pattern, after)) = (self.then(place, start, body), rebind(self));
        (self.combinator(known::loop_arrow(), place, vec![body]), pattern, after)
    }
}
