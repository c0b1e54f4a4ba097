//! The simplifier's walk over an expression, which carries what is done with its value inwards.

use super::state::{Arg, CaseFrame, Cont, Definition, Env, Frame, Simplifier, Statement, Step, Subst};
use crate::occurrence;
use rhc_core::{Binder, Expr, Literal, Marker, Node, Occurrence, Phase, Signature, Var};

/// Which statements may move out of a lazy position.
#[derive(Clone, Copy, PartialEq)]
pub enum Floating {
    /// Those that are safe, if that leaves a value.
    ToExposeValue,
    /// All but labels: the position is strict after all.
    Strict,
}

impl<'a> Simplifier<'a, '_> {
    /// Takes steps until the value is built. What it is under is left in `statements`.
    pub fn run(&mut self, mut step: Step<'a>) -> Expr<'a> {
        rhc_span::with_stack(|| {
            loop {
                step = match step {
                    Step::Simplify(expr, env, cont) => self.simplify(expr, env, cont),
                    Step::Rebuild(expr, cont) => self.rebuild(expr, cont),
                    Step::Done(expr) => return expr,
                };
            }
        })
    }

    /// A whole output expression.
    pub fn closed(&mut self, expr: Expr<'a>, env: Env, cont: Cont) -> Expr<'a> {
        let mark = self.mark();
        let body = self.run(Step::Simplify(expr, env, cont));
        self.close(mark, body)
    }

    /// Continues with `arg`. Output is simplified again only if the continuation can make use of it.
    pub fn enter(&mut self, arg: Arg<'a>, cont: Cont) -> Step<'a> {
        match (arg.is_done, self.frame(cont)) {
            (false, _) => Step::Simplify(arg.expr, arg.env, cont),
            (true, _) if self.is_trivial(arg.expr) => Step::Simplify(arg.expr, Env::EMPTY, cont),
            (true, Frame::Stop { .. }) => Step::Done(arg.expr),
            (true, _) => self.again(arg.expr, arg.env, cont),
        }
    }

    /// Continues with a copy of the output `expr`.
    pub fn again(&mut self, expr: Expr<'a>, parent: Env, cont: Cont) -> Step<'a> {
        Step::Simplify(occurrence::analyse(self.globals, expr), self.new_env(parent, None), cont)
    }

    /// Simplifies an argument or right-hand side. Some of its statements may stay behind, around the current point.
    pub fn operand(&mut self, arg: Arg<'a>, cont: Cont, floating: Floating) -> Expr<'a> {
        let arg = self.peek(arg);
        let mark = self.mark();
        let value = match (arg.is_done, *arg.expr) {
            (_, Node::Lit(_) | Node::Con(_, [])) => return arg.expr,
            (true, Node::Var(var)) => match self.local(var).definition {
                Definition::Copied(expr) => {
                    let step = self.copy_in(expr, arg.env, cont);
                    self.run(step)
                }
                _ => return arg.expr,
            },
            (true, Node::Let(..) | Node::Case(..)) if floating == Floating::Strict => {
                let step = self.again(arg.expr, arg.env, cont);
                self.run(step)
            }
            (true, _) => return arg.expr,
            (false, _) => self.run(Step::Simplify(arg.expr, arg.env, cont)),
        };
        let can_float = |statement: &Statement| match *statement {
            Statement::Let(_) | Statement::LetRec(_) => true,
            Statement::Eval { scrutinee, .. } if Marker::of(scrutinee) == Some(Marker::Enter) => false,
            Statement::Eval { is_safe, .. } => is_safe || floating == Floating::Strict,
            Statement::Join(_) | Statement::JoinRec(_) => false,
        };
        let is_worth_it =
            floating == Floating::Strict || self.is_value(value) || self.is_bound_since(value, mark.statements);
        if is_worth_it && self.statements[mark.statements..].iter().all(can_float) {
            value
        } else {
            self.close(mark, value)
        }
    }

    /// Whether `value` is just a variable that only `let`s lead up to, as in `letrec xs = 1 : xs in xs`.
    fn is_bound_since(&self, value: Expr<'a>, start: usize) -> bool {
        matches!(value, Node::Var(_)) && matches!(self.statements[start..], [Statement::Let(_) | Statement::LetRec(_)])
    }

    pub fn lazy(&mut self, arg: Arg<'a>) -> Expr<'a> {
        let expr = self.operand(arg, Cont::BORING, Floating::ToExposeValue);
        if self.options.phase == Phase::Final { self.partial_application_as_lambda(expr) } else { expr }
    }

    pub fn lazy_all(&mut self, args: &[Expr<'a>], env: Env) -> &'a [Expr<'a>] {
        self.arena.collect(args.iter().map(|arg| self.lazy(Arg::input(arg, env))))
    }

    /// Simplifies the arguments of a call of a function with this signature.
    pub fn arguments(&mut self, args: &[Arg<'a>], signature: Option<&Signature>, has_rules: bool) -> &'a [Expr<'a>] {
        let demands = signature.map(|it| it.args).filter(|it| it.len() <= args.len()).unwrap_or_default();
        let cont = if has_rules { Cont::BOUND } else { Cont::BORING };
        self.arena.collect(args.iter().enumerate().map(|(index, &arg)| match demands.get(index) {
            Some(demand) if demand.is_strict => self.operand(arg, cont, Floating::Strict),
            _ if has_rules => self.operand(arg, cont, Floating::ToExposeValue),
            _ => self.lazy(arg),
        }))
    }

    fn simplify(&mut self, expr: Expr<'a>, env: Env, cont: Cont) -> Step<'a> {
        let input = |&arg: &Expr<'a>| Arg::input(arg, env);
        match *expr {
            Node::Var(var) => self.variable(expr, var, env, cont),
            Node::Global(name) => self.call_global(expr, name, env, cont),
            Node::Lit(_) => Step::Rebuild(expr, cont),
            Node::App(function, args) => Step::Simplify(function, env, self.push_args(args.iter().map(input), cont)),
            Node::Lam(binders, body) => self.lambda(binders, body, env, cont),
            Node::Con(..) | Node::Tuple(_) | Node::Sum(..) => self.construct(expr, env, cont),
            Node::Prim(op, args) => self.primitive(op, args, env, cont),
            Node::Foreign(call, args) => {
                Step::Rebuild(self.arena.alloc(Node::Foreign(call, self.lazy_all(args, env))), cont)
            }
            Node::TagToEnum(cons, tag) => self.tag_to_enum(cons, Arg::input(tag, env), cont),
            Node::Select(con, index, dictionary) => self.select(con, index, Arg::input(dictionary, env), cont),
            Node::Let(binding, body) if binding.binder.is_tail_called => {
                let (params, rhs) = binding.rhs.lambdas();
                self.join(&binding.binder, params, rhs, body, env, cont)
            }
            Node::Let(binding, body) => {
                self.bind(env, &binding.binder, Arg::input(binding.rhs, env));
                Step::Simplify(body, env, cont)
            }
            Node::LetRec(bindings, body) => self.let_rec(bindings, body, env, cont),
            Node::Join(join, body) => self.join(&join.label, join.params, join.body, body, env, cont),
            Node::JoinRec(joins, body) => self.join_rec(joins, body, env, cont),
            Node::Jump(label, args) => {
                let cont = self.push_args(args.iter().map(input), cont);
                match self.lookup(env, label) {
                    Some(_) => self.variable(expr, label, env, cont),
                    None => self.jump(label, env, cont),
                }
            }
            Node::Case(scrutinee, binder, alts) if Marker::of(scrutinee) == Some(Marker::Enter) => {
                self.cost_centre(scrutinee, binder, alts, env, cont)
            }
            Node::Case(scrutinee, binder, alts) => {
                let frame = CaseFrame { binder, alts, env, next: cont, is_shared: false };
                Step::Simplify(scrutinee, env, self.push(Frame::Case(frame)))
            }
            Node::Unreachable => Step::Done(expr),
        }
    }

    fn variable(&mut self, expr: Expr<'a>, var: Var, env: Env, cont: Cont) -> Step<'a> {
        let trivial = match self.lookup(env, var) {
            None => expr,
            Some(Subst::Trivial(trivial)) => trivial,
            Some(Subst::Delayed(arg)) => return self.enter(arg, cont),
            Some(Subst::Label(label)) => return self.jump(label, env, cont),
            Some(Subst::DelayedJoin(params, body)) => {
                let (args, cont) = self.pop_args(cont, params.len());
                params.iter().zip(args).for_each(|(param, arg)| self.bind(env, param, arg));
                return Step::Simplify(body, env, cont);
            }
        };
        let trivial = self.canonical(trivial);
        match *trivial {
            Node::Var(var) => self.call_local(trivial, var, env, cont),
            _ => Step::Simplify(trivial, env, cont),
        }
    }

    fn lambda(&mut self, binders: &'a [Binder<'a>], body: Expr<'a>, env: Env, cont: Cont) -> Step<'a> {
        let (args, cont) = self.pop_args(cont, binders.len());
        let (applied, rest) = binders.split_at(args.len());
        let is_repeated = !rest.iter().all(|it| self.is_one_shot(it));
        for (binder, arg) in applied.iter().zip(args) {
            // Occurrences were counted as if all the arguments came together.
            let occurrence = match binder.occurrence {
                Occurrence::Once { branches, consumed, .. } if is_repeated => {
                    Occurrence::Once { branches, consumed, inside_lambda: true }
                }
                occurrence => occurrence,
            };
            self.changed = true;
            self.bind(env, &Binder { occurrence, is_evaluated: false, ..*binder }, arg);
        }
        if rest.is_empty() {
            return Step::Simplify(body, env, cont);
        }
        let params = self.rename_all(env, rest);
        let body = self.closed(body, env, Cont::BORING);
        Step::Rebuild(self.eta_expand(self.arena.lam(params, body), None), cont)
    }

    /// Gives the output `expr` to the continuation.
    fn rebuild(&mut self, expr: Expr<'a>, cont: Cont) -> Step<'a> {
        match self.frame(cont) {
            Frame::Stop { .. } => Step::Done(expr),
            // Only code that a type equality rules out can apply data.
            Frame::Apply(..) if matches!(expr, Node::Lit(lit) if !matches!(lit, Literal::Rubbish(_))) => {
                Step::Done(&Node::Unreachable)
            }
            Frame::Apply(..) => {
                let (args, next) = self.pop_args(cont, usize::MAX);
                Step::Rebuild(self.arena.app(expr, self.arguments(&args, None, false)), next)
            }
            Frame::Case(frame) => self.rebuild_case(expr, frame),
        }
    }
}
