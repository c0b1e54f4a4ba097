//! Expressions and `do` blocks.

use crate::matching::{Fail, Row};
use crate::{Desugarer, constructor, known};
use rhc_core::{Alt, Binder, Expr, ForeignCall, ForeignTarget, Literal, Node, Pattern, PrimOp, Rep};
use rhc_prim::Reps;
use rhc_types::elaborated as input;

impl<'a, 'p> Desugarer<'a, 'p> {
    pub fn expr(&mut self, expr: &'p input::Expr) -> Expr<'a> {
        match self.tables.expr(expr) {
            &input::Expr::Var(input::Var::Local(local)) => self.local(local),
            &input::Expr::Var(input::Var::Global(name)) => self.arena.global(name),
            input::Expr::Literal(literal) => self.literal(literal),
            expr => rhc_span::with_stack(|| self.compound(expr)),
        }
    }

    fn compound(&mut self, expr: &'p input::Expr) -> Expr<'a> {
        use input::Expr as E;
        let (arena, tables) = (self.arena, self.tables);
        match expr {
            E::Var(_) | E::Literal(_) | E::Deferred(_) => self.expr(expr),
            E::Con(_) | E::App(..) => self.application(expr),
            E::Lambda(locals, body) => {
                let binders: Vec<Binder> = locals.iter().map(|&local| self.declare(local)).collect();
                arena.lam(&binders, self.expr(body))
            }
            E::Match(function) => self.function(function, &[]),
            E::MarkedCalls(marks, function) => self.function(function, marks),
            E::Case(scrutinee, function) => {
                let (scrutinee, rep) = (self.expr(scrutinee), tables[function.arguments[0]]);
                if function.clauses.is_empty() {
                    return arena.eval(scrutinee, self.fresh(rep), self.clauses(function, &[]));
                }
                self.with_atom(scrutinee, rep, |this, atom| this.clauses(function, &[atom]))
            }
            E::If(condition, yes, no) => {
                let (condition, yes, no) = (self.expr(condition), self.expr(yes), self.expr(no));
                self.branch(condition, yes, no)
            }
            E::Let(groups, body) => self.groups(groups, &mut |this| this.expr(body)),
            E::Evidence(id, body) => self.groups(&tables[*id], &mut |this| this.expr(body)),
            E::Do(statements, last) => self.statements(statements, last),
            E::Comprehension(result, qualifiers) => self.comprehension(result, qualifiers),
            E::List(elements) => self.list(elements),
            E::UnboxedTuple(args) => self.with_args(args, |_, args| arena.tuple(args)),
            E::UnboxedSum(index, reps, payload) => {
                let (reps, payload) = (self.reps(reps), self.expr(payload));
                self.with_atom(payload, reps.as_slice()[*index as usize], |_, atom| {
                    arena.alloc(Node::Sum(*index, reps, atom))
                })
            }
            E::Select(class, _, value) if class.name == known::implicit_parameter() => self.expr(value),
            E::Select(constructor, index, from) => {
                let from = self.expr(from);
                self.select(constructor, *index as usize, from)
            }
            E::Prim(op, args, _) => self.primitive(*op, args),
            E::TagToEnum(constructors, tag) => {
                let (cons, tag) = (arena.collect(constructors.iter().map(|it| *self.data_con(it))), self.expr(tag));
                self.with_atom(tag, Rep::Int, |_, tag| arena.alloc(Node::TagToEnum(cons, tag)))
            }
            E::Foreign(call, args) => {
                let target = call.symbol.map_or(ForeignTarget::Dynamic, ForeignTarget::Symbol);
                let call = arena.alloc(ForeignCall { target, is_safe: call.is_safe, result: call.result });
                self.with_args(args, |_, args| arena.alloc(Node::Foreign(call, arena.slice(args))))
            }
            E::Primitive(symbol, args, result) => {
                let (target, result) = (ForeignTarget::Primitive(*symbol), Some(*result));
                let call = arena.alloc(ForeignCall { target, is_safe: true, result });
                self.with_args(args, |_, args| arena.alloc(Node::Foreign(call, arena.slice(args))))
            }
            E::Failure { function, span, text } => self.failure(*function, *span, text),
            E::Location(span) => self.location(*span),
            E::Marked(marks, body) => {
                let body = self.expr(body);
                self.marked(marks, body)
            }
        }
    }

    fn function(&mut self, function: &'p input::Match, marks: &[input::Mark]) -> Expr<'a> {
        let params: Vec<Binder> = (0..function.arguments.len()).map(|index| self.parameter(function, index)).collect();
        let body = self.clauses(function, self.arena.vars(&params));
        self.arena.lam(&params, self.marked(marks, body))
    }

    pub fn reps(&self, reps: &[input::RepId]) -> Reps {
        Reps::new(&reps.iter().map(|&rep| self.tables[rep]).collect::<Vec<_>>())
    }

    /// Named after the first clause's variable, to keep dumps readable.
    fn parameter(&self, function: &input::Match, index: usize) -> Binder<'a> {
        let binder = self.fresh(self.tables[function.arguments[index]]);
        match function.clauses.first().map(|clause| self.tables.pattern(&clause.patterns[index])) {
            Some(&input::Pattern::Bind(input::Var::Local(local), _)) => {
                Binder { name: self.tables[local].name, ..binder }
            }
            _ => binder,
        }
    }

    pub fn branch(&self, condition: Expr<'a>, yes: Expr<'a>, no: Expr<'a>) -> Expr<'a> {
        let alt = |con, rhs| Alt { pattern: Pattern::Con(con), binders: &[], rhs };
        self.arena.case(condition, self.fresh(Rep::Lifted), &[alt(known::false_con(), no), alt(known::true_con(), yes)])
    }

    /// Computes the unlifted arguments, from left to right, around what `build` makes of them all.
    fn with_args(
        &mut self,
        args: impl IntoIterator<Item = &'p input::Arg>,
        build: impl FnOnce(&mut Self, &[Expr<'a>]) -> Expr<'a>,
    ) -> Expr<'a> {
        let (mut values, mut computed) = (vec![], vec![]);
        for arg in args {
            let (value, rep) = (self.expr(&arg.value), self.tables[arg.rep]);
            if rep.is_lifted() || value.is_atom() {
                values.push(value);
            } else {
                let binder = self.fresh(rep);
                values.push(self.arena.var(binder.var));
                computed.push((value, binder));
            }
        }
        let built = build(self, &values);
        computed.into_iter().rev().fold(built, |body, (value, binder)| self.arena.eval(value, binder, body))
    }

    fn application(&mut self, mut head: &'p input::Expr) -> Expr<'a> {
        let mut groups = vec![];
        while let input::Expr::App(function, args) = head {
            groups.push(args);
            head = self.tables.expr(function);
        }
        self.with_args(groups.into_iter().rev().flatten(), |this, args| match head {
            input::Expr::Con(it) if args.len() >= constructor::arity(it) => {
                let (fields, rest) = args.split_at(constructor::arity(it));
                this.arena.app(this.construct(it, fields), rest)
            }
            input::Expr::Con(it) => this.call(it.name, args),
            _ => this.arena.app(this.expr(head), args),
        })
    }

    fn primitive(&mut self, op: PrimOp, args: &'p [input::Arg]) -> Expr<'a> {
        let arena = self.arena;
        match (op, args) {
            (PrimOp::Seq, [first, second]) => {
                let first = self.expr(&first.value);
                arena.eval(first, self.fresh(Rep::Lifted), self.expr(&second.value))
            }
            // Only a pointer has a shape to hide, and only a token passes on what it depends on.
            (PrimOp::Refine, [_, value])
                if !self.tables[value.rep].is_pointer() && self.tables[value.rep] != Rep::Token =>
            {
                self.expr(&value.value)
            }
            (PrimOp::Void, _) => arena.tuple(&[]),
            (PrimOp::Proxy, _) => arena.lit(Literal::Void(Rep::Token)),
            (PrimOp::RealWorld, _) => arena.lit(Literal::Void(Rep::State)),
            (PrimOp::NullAddr, _) => arena.lit(Literal::Integer(0, Rep::Addr)),
            _ => self.with_args(args, |_, args| arena.prim(op, args)),
        }
    }

    fn statements(&mut self, statements: &'p [input::Statement], last: &'p input::Expr) -> Expr<'a> {
        let arena = self.arena;
        let Some((first, others)) = statements.split_first() else { return self.expr(last) };
        let mut rest = |this: &mut Self| rhc_span::with_stack(|| this.statements(others, last));
        match first {
            input::Statement::Let(groups) => self.groups(groups, &mut rest),
            input::Statement::Then { operator, action } => {
                arena.app(self.expr(operator), &[self.expr(action), rest(self)])
            }
            input::Statement::Bind { span, operator, action, pattern, fail } => {
                let (operator, action) = (self.expr(operator), self.expr(action));
                let result = self.fresh(Rep::Lifted);
                let row = Row::single(arena.var(result.var), Rep::Lifted, pattern);
                let body = self.or_else(
                    |this, fail: Fail| this.rows(vec![row], fail, &mut |this, _, _| rest(this)),
                    |this| match fail {
                        Some(fail) => {
                            let message =
                                format!("Pattern match failure in `do' block at {}", this.source.describe(*span));
                            arena.app(this.expr(fail), &[this.text(&message)])
                        }
                        None => this.failure(known::pattern_error(), Some(*span), "'do' block"),
                    },
                );
                arena.app(operator, &[action, arena.lam(&[result], body)])
            }
        }
    }
}
