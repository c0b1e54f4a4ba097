//! Bindings: which are inlined at once, and what is remembered of those that stay.

use super::expr::Floating;
use super::state::{Arg, Cont, Definition, Env, Simplifier, Statement, Step, Subst};
use crate::size;
use crate::term::{Head, temporary};
use rhc_core::{Binder, Binding, Expr, Guidance, InlineKind, Join, Node, Occurrence, Rep, Var};

/// The size up to which a term is copied into each branch that needs it, and not allocated before them.
const COPY_LIMIT: u32 = 60;

impl<'a> Simplifier<'a, '_> {
    /// Makes the input `binder` stand for `arg` in `env`.
    pub fn bind(&mut self, env: Env, binder: &Binder<'a>, arg: Arg<'a>) {
        if binder.is_dead() {
            return;
        }
        let arg = self.peek(arg);
        if binder.rep.is_lifted() && !arg.expr.is_atom() && self.can_delay(binder, arg.expr) {
            self.changed = true;
            return self.substitute(env, binder.var, Subst::Delayed(arg));
        }
        let rhs = self.operand(arg, Cont::BOUND, Floating::ToExposeValue);
        let trivial = self.define(binder, rhs);
        self.substitute(env, binder.var, Subst::Trivial(trivial));
    }

    fn may_inline(&mut self, binder: &Binder) -> bool {
        let is_active = binder.inline.activation.is_active(self.options.phase);
        self.awaits_phase |= !is_active;
        is_active && binder.inline.kind != InlineKind::Opaque
    }

    /// Whether moving `rhs` to the one mention of `binder` repeats neither work nor allocation.
    fn can_delay(&mut self, binder: &Binder, rhs: Expr) -> bool {
        let Occurrence::Once { branches: 1, inside_lambda, consumed } = binder.occurrence else { return false };
        (!inside_lambda || consumed && matches!(rhs, Node::Lam(..))) && self.may_inline(binder)
    }

    /// Names the output `rhs` unless it is trivial, and returns what to say in its place.
    pub fn define(&mut self, like: &Binder<'a>, rhs: Expr<'a>) -> Expr<'a> {
        if self.is_trivial(rhs) {
            return rhs;
        }
        let binder = self.fresh(&Binder { rep: Rep::Lifted, is_evaluated: false, ..*like });
        let rhs = self.complete(like, binder.var, rhs);
        self.statements.push(Statement::Let(self.arena.alloc(Binding { binder, rhs })));
        self.arena.var(binder.var)
    }

    pub fn name(&mut self, expr: Expr<'a>) -> Expr<'a> {
        if self.is_trivial(expr) {
            return expr;
        }
        rhc_span::with_stack(|| self.define(&temporary!(self.arena, "a", Rep::Lifted), expr))
    }

    pub fn name_all(&mut self, args: &'a [Expr<'a>]) -> &'a [Expr<'a>] {
        if args.iter().all(|arg| arg.is_atom()) {
            args
        } else {
            self.arena.collect(args.iter().map(|arg| self.name(arg)))
        }
    }

    /// Puts the right-hand side of `var` in its final form, and records what it tells. `input` has its occurrences.
    fn complete(&mut self, input: &Binder<'a>, var: Var, rhs: Expr<'a>) -> Expr<'a> {
        let is_recursive = input.occurrence == Occurrence::LoopBreaker;
        let written = rhs;
        let rhs = match *rhs {
            Node::Con(con, args) => self.arena.alloc(Node::Con(con, self.name_all(args))),
            Node::Lam(..) if !is_recursive => rhs,
            _ => {
                let rhs = self.partial_application_as_lambda(rhs);
                self.eta_expand(rhs, is_recursive.then(|| self.arena.var(var)))
            }
        };
        let may_inline = !is_recursive && self.options.optimise && self.may_inline(input);
        let (params, body) = rhs.lambdas();
        let definition = match (*rhs, input.occurrence) {
            (Node::Con(con, args), _) => Definition::Con(con, args),
            (Node::App(&Node::Global(name), args), _) if self.is_instance(name, args.len()) => {
                let dictionary = self.arena.app(rhs.spine().0, self.name_all(args));
                self.local_mut(var).definition = Definition::Dictionary(dictionary);
                return dictionary;
            }
            // A call that has just been given more arguments looks small, but may inline to any size.
            _ if !may_inline || !std::ptr::eq(rhs, written) => Definition::Unknown,
            (Node::Lam(..), _) => self.inlinable(input, params, body),
            (_, Occurrence::Once { branches: 2..=8, inside_lambda: false, .. }) if size::is_below(rhs, COPY_LIMIT) => {
                Definition::Copied(rhs)
            }
            _ => Definition::Unknown,
        };
        let local = self.local_mut(var);
        local.is_evaluated = rhs.is_value();
        (local.params, local.definition) = (params, definition);
        rhs
    }

    fn inlinable(&self, input: &Binder, params: &[Binder], body: Expr<'a>) -> Definition<'a> {
        let guidance = match input.inline.kind {
            InlineKind::Always(_) | InlineKind::Wrapper => {
                Some(Guidance::Always { arity: params.len() as u16, if_boring: true })
            }
            _ => size::guidance(self.arena, params, body),
        };
        guidance.map_or(Definition::Unknown, |guidance| Definition::Inlinable { body, guidance })
    }

    pub fn let_rec(&mut self, bindings: &'a [Binding<'a>], body: Expr<'a>, env: Env, cont: Cont) -> Step<'a> {
        if bindings.iter().all(|binding| binding.binder.is_tail_called) {
            self.changed = true;
            let as_join =
                |it: &Binding<'a>| Join { label: it.binder, params: it.rhs.lambdas().0, body: it.rhs.lambdas().1 };
            return self.join_rec(self.arena.collect(bindings.iter().map(as_join)), body, env, cont);
        }
        let mut kept = vec![];
        for binding in bindings {
            if self.can_delay(&binding.binder, binding.rhs) {
                self.changed = true;
                self.substitute(env, binding.binder.var, Subst::Delayed(Arg::input(binding.rhs, env)));
            } else {
                let binder = self.rename(env, &binding.binder);
                let local = self.local_mut(binder.var);
                local.params = binding.rhs.lambdas().0;
                local.is_evaluated = !local.params.is_empty();
                kept.push((binding, binder));
            }
        }
        let mut group = vec![];
        for (input, binder) in kept {
            let mark = self.mark();
            let mut rhs = self.run(Step::Simplify(input.rhs, env, Cont::BOUND));
            let is_let = |statement: &Statement| matches!(statement, Statement::Let(_) | Statement::LetRec(_));
            if !self.is_value(rhs) || !self.statements[mark.statements..].iter().all(is_let) {
                rhs = self.close(mark, rhs);
            }
            let is_breaker = input.binder.occurrence == Occurrence::LoopBreaker;
            // Earlier members may have mentioned this one already, so it can be neither dropped nor copied.
            let occurrence = if is_breaker { Occurrence::LoopBreaker } else { Occurrence::Many };
            if !is_breaker && self.is_trivial(rhs) {
                self.substitute(env, input.binder.var, Subst::Trivial(rhs));
            } else {
                rhs = self.complete(&Binder { occurrence, ..input.binder }, binder.var, rhs);
            }
            for statement in self.statements.drain(mark.statements..) {
                match statement {
                    Statement::Let(binding) => group.push(*binding),
                    Statement::LetRec(bindings) => group.extend(bindings),
                    _ => unreachable!("only bindings float out of a recursive group"),
                }
            }
            group.push(Binding { binder, rhs });
        }
        for (index, rhs) in self.eta_expand_group(group.iter().map(|it| (Head::Local(it.binder.var), it.rhs))) {
            group[index].rhs = rhs;
            let local = self.local_mut(group[index].binder.var);
            (local.params, local.definition) = (rhs.lambdas().0, Definition::Unknown);
        }
        self.statements.push(Statement::LetRec(self.arena.slice(&group)));
        Step::Simplify(body, env, cont)
    }

    fn can_delay_join(&self, label: &Binder) -> bool {
        matches!(label.occurrence, Occurrence::Once { branches: 1, .. })
    }

    // Note [Labels absorb the continuation]
    // `case (join j x = a in if c then jump j 1 else b) of alts` becomes
    // `join j x = case a of alts in if c then jump j 1 else case b of alts`. So a jump drops its continuation.
    pub fn join(
        &mut self,
        label: &Binder<'a>,
        params: &'a [Binder<'a>],
        rhs: Expr<'a>,
        body: Expr<'a>,
        env: Env,
        cont: Cont,
    ) -> Step<'a> {
        if self.can_delay_join(label) {
            self.changed = true;
            self.substitute(env, label.var, Subst::DelayedJoin(params, rhs));
            return Step::Simplify(body, env, cont);
        }
        let cont = self.share(cont);
        let fresh = self.declare_label(env, label, params);
        let join = self.label_body(label, Join { label: fresh, params, body: rhs }, env, cont);
        self.statements.push(Statement::Join(self.arena.alloc(join)));
        Step::Simplify(body, env, cont)
    }

    pub fn join_rec(&mut self, joins: &'a [Join<'a>], body: Expr<'a>, env: Env, cont: Cont) -> Step<'a> {
        let cont = self.share(cont);
        let mut kept = vec![];
        for join in joins {
            if self.can_delay_join(&join.label) {
                self.changed = true;
                self.substitute(env, join.label.var, Subst::DelayedJoin(join.params, join.body));
            } else {
                kept.push((&join.label, Join { label: self.declare_label(env, &join.label, join.params), ..*join }));
            }
        }
        let joins = self.arena.collect(kept.into_iter().map(|(input, join)| self.label_body(input, join, env, cont)));
        self.statements.push(Statement::JoinRec(joins));
        Step::Simplify(body, env, cont)
    }

    fn declare_label(&mut self, env: Env, label: &Binder<'a>, params: &'a [Binder<'a>]) -> Binder<'a> {
        // The continuation that it absorbs makes its signature untrue.
        let fresh = self.fresh(&Binder { signature: None, ..*label });
        self.local_mut(fresh.var).params = params;
        self.substitute(env, label.var, Subst::Label(fresh.var));
        fresh
    }

    /// Simplifies the input parameters and body of `join`, whose label is output already.
    fn label_body(&mut self, input: &Binder<'a>, join: Join<'a>, env: Env, cont: Cont) -> Join<'a> {
        let params = self.rename_all(env, join.params);
        let join = Join { label: join.label, params, body: self.closed(join.body, env, cont) };
        if input.occurrence != Occurrence::LoopBreaker {
            self.remember_label(&join);
        }
        join
    }

    pub fn remember_label(&mut self, join: &Join<'a>) {
        let definition = self.inlinable(&join.label, join.params, join.body);
        let local = self.local_mut(join.label.var);
        (local.params, local.definition) = (join.params, definition);
    }
}
