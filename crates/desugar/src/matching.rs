//! Pattern-match compilation.
//!
//! Note [Rows of tests]
//! A clause is a row of tests, each a pattern for one variable, in the order in which Haskell tries them. Neighbouring
//! rows whose first tests look at the same variable share one `case`; when such a run fails, it jumps to the next. So
//! no right-hand side is copied, wildcards cost nothing, and the code is linear in the patterns.

use crate::{Desugarer, constructor, known};
use rhc_core::{Alt, Binder, DataCon, Expr, Join, Node, Pattern, PrimOp, Rep, Var};
use rhc_prim::{Compare, Scalar};
use rhc_types::elaborated::{self as input, Literal, MatchSite};
use rustc_hash::FxHashMap;

/// The label to jump to when a match fails.
#[derive(Clone, Copy)]
pub struct Fail(Var);

/// What a value is tested for.
#[derive(Clone, Copy)]
enum Wanted<'p> {
    Pattern(&'p input::Pattern),
    Elements(&'p [input::Pattern]),
    /// A value in one of the compiler's own constructors, with this number as its field.
    Boxed(&'static DataCon<'static>, i64),
    Character(u32),
    Integer(i64),
}

#[derive(Clone, Copy)]
struct Test<'a, 'p> {
    value: Expr<'a>,
    rep: Rep,
    wanted: Wanted<'p>,
}

/// See Note [Rows of tests].
pub struct Row<'a, 'p> {
    clause: usize,
    /// The next test is last.
    tests: Vec<Test<'a, 'p>>,
}

impl<'a, 'p> Row<'a, 'p> {
    pub fn single(value: Expr<'a>, rep: Rep, pattern: &'p input::Pattern) -> Self {
        Self { clause: 0, tests: vec![Test { value, rep, wanted: Wanted::Pattern(pattern) }] }
    }
}

/// Gives the code of a clause whose patterns have matched.
type Body<'b, 'a, 'p> = &'b mut dyn FnMut(&mut Desugarer<'a, 'p>, usize, Fail) -> Expr<'a>;

/// A pattern's lazy bindings. They are harmless around other rows too, so they are placed as soon as they are met.
type Lets<'a> = Vec<crate::binding::Step<'a>>;

impl<'a, 'p> Desugarer<'a, 'p> {
    fn fail(&mut self, fail: Fail) -> Expr<'a> {
        self.used_labels.insert(fail.0);
        self.arena.jump(fail.0, &[])
    }

    /// `first`, falling back on `second`, which is built only if it can be reached.
    pub fn or_else(
        &mut self,
        first: impl FnOnce(&mut Self, Fail) -> Expr<'a>,
        second: impl FnOnce(&mut Self) -> Expr<'a>,
    ) -> Expr<'a> {
        let label = self.fresh(Rep::Lifted);
        let first = rhc_span::with_stack(|| first(self, Fail(label.var)));
        if !self.used_labels.remove(&label.var) {
            return first;
        }
        self.arena.join(Join { label, params: &[], body: rhc_span::with_stack(|| second(self)) }, first)
    }

    pub fn clauses(&mut self, function: &'p input::Match, args: &[Expr<'a>]) -> Expr<'a> {
        let tables = self.tables;
        let row = |(clause, it): (usize, &'p input::Clause)| {
            let tests = it.patterns.iter().zip(args).zip(&function.arguments).rev();
            let test = |((pattern, &value), &rep)| Test { value, rep: tables[rep], wanted: Wanted::Pattern(pattern) };
            Row { clause, tests: tests.map(test).collect() }
        };
        let rows = function.clauses.iter().enumerate().map(row).collect();
        let mut body = |this: &mut Self, clause: usize, fail| {
            let clause = &function.clauses[clause];
            this.groups(&clause.bindings, &mut |this| this.alternatives(&clause.alternatives, fail))
        };
        self.or_else(|this, fail| this.rows(rows, fail, &mut body), |this| this.unmatched(function))
    }

    fn unmatched(&self, function: &input::Match) -> Expr<'a> {
        let (error, text) = match function.site {
            MatchSite::Function(name) => (known::pattern_error(), &*format!("function {name}")),
            MatchSite::Lambda => (known::pattern_error(), "lambda"),
            MatchSite::Case => (known::pattern_error(), "case"),
            MatchSite::LambdaCase => (known::pattern_error(), "\\case"),
            MatchSite::LambdaCases => (known::pattern_error(), "\\cases"),
            MatchSite::MultiIf => (known::guards_error(), "multi-way if"),
            MatchSite::Guards => (known::guards_error(), ""),
            MatchSite::Generated => return &Node::Unreachable,
        };
        self.failure(error, Some(function.span), text)
    }

    fn alternatives(&mut self, alternatives: &'p [(Vec<input::Guard>, input::Expr)], fail: Fail) -> Expr<'a> {
        match alternatives {
            [] => self.fail(fail),
            [(guards, result)] => self.guards(guards, result, fail),
            [(guards, result), others @ ..] => {
                self.or_else(|this, next| this.guards(guards, result, next), |this| this.alternatives(others, fail))
            }
        }
    }

    fn guards(&mut self, guards: &'p [input::Guard], result: &'p input::Expr, fail: Fail) -> Expr<'a> {
        let Some((first, others)) = guards.split_first() else { return self.expr(result) };
        let mut rest = |this: &mut Self| rhc_span::with_stack(|| this.guards(others, result, fail));
        match first {
            input::Guard::Let(groups) => self.groups(groups, &mut rest),
            input::Guard::Condition(condition) => match *self.expr(condition) {
                Node::Global(name) if name == known::otherwise() => rest(self),
                Node::Con(con, _) if con == known::true_con() => rest(self),
                condition => {
                    let (yes, no) = (rest(self), self.fail(fail));
                    self.branch(self.arena.alloc(condition), yes, no)
                }
            },
            input::Guard::Pattern(pattern, rep, value) => {
                let (value, rep) = (self.expr(value), self.tables[*rep]);
                self.with_atom(value, rep, |this, atom| {
                    this.rows(vec![Row::single(atom, rep, pattern)], fail, &mut |this, _, _| rest(this))
                })
            }
        }
    }

    /// Tries `rows` in order.
    pub fn rows(&mut self, mut rows: Vec<Row<'a, 'p>>, fail: Fail, body: Body<'_, 'a, 'p>) -> Expr<'a> {
        let mut lets = vec![];
        rows.iter_mut().for_each(|row| self.skip_irrefutable(row, &mut lets));
        let mut rows = rows.into_iter().peekable();
        // Each run with the label by which it fails.
        let mut runs: Vec<(Expr<'a>, Binder<'a>)> = vec![];
        let mut last = loop {
            let Some(first) = rows.next() else { break self.fail(fail) };
            let mut run = vec![first];
            while let Some(row) = rows.next_if(|row| self.shares_test(&run[0], row)) {
                run.push(row);
            }
            let label = self.fresh(Rep::Lifted);
            let next = if rows.peek().is_some() { Fail(label.var) } else { fail };
            let code = rhc_span::with_stack(|| self.run(run, next, body));
            if !self.used_labels.remove(&label.var) {
                break code;
            }
            runs.push((code, label));
        };
        for (code, label) in runs.into_iter().rev() {
            last = self.arena.join(Join { label, params: &[], body: last }, code);
        }
        self.wrap(lets, last)
    }

    /// Binds the variables at the start of `row`, until its next test does some work.
    fn skip_irrefutable(&mut self, row: &mut Row<'a, 'p>, lets: &mut Lets<'a>) {
        while let Some(test) = row.tests.last_mut()
            && let Wanted::Pattern(pattern) = test.wanted
        {
            test.wanted = match self.tables.pattern(pattern) {
                input::Pattern::Wildcard => {
                    row.tests.pop();
                    continue;
                }
                input::Pattern::Lazy(inner) => {
                    self.lazy_pattern(inner, test.value, lets);
                    row.tests.pop();
                    continue;
                }
                input::Pattern::Bind(var, inner) => {
                    self.assign(*var, test.value);
                    Wanted::Pattern(inner)
                }
                input::Pattern::Evidence(id, inner) => {
                    self.tables[*id].iter().for_each(|group| self.lazy_group(group, lets));
                    Wanted::Pattern(inner)
                }
                input::Pattern::Bang(inner) if !test.rep.is_lifted() => Wanted::Pattern(inner),
                input::Pattern::List(elements) => Wanted::Elements(elements),
                &input::Pattern::Literal(Literal::Unboxed(value, rep)) => {
                    match rhc_core::Literal::integer(value, rep) {
                        rhc_core::Literal::Integer(wrapped, _) => Wanted::Integer(wrapped),
                        _ => Wanted::Integer(value),
                    }
                }
                input::Pattern::Literal(Literal::Integer(value)) if let Ok(small) = i64::try_from(value) => {
                    Wanted::Boxed(known::small_integer(), small)
                }
                input::Pattern::Literal(Literal::String(text)) if text.is_empty() => Wanted::Elements(&[]),
                input::Pattern::Literal(Literal::String(text)) if text.len() == 1 => Wanted::Character(text[0]),
                resolved => return test.wanted = Wanted::Pattern(resolved),
            };
        }
    }

    /// The alternative that a test takes, if it is one that a `case` can make.
    fn alternative(&mut self, wanted: Wanted) -> Option<Pattern<'a>> {
        Some(match wanted {
            Wanted::Pattern(input::Pattern::Con(it)) => Pattern::Con(self.data_con(&it.constructor)),
            Wanted::Pattern(input::Pattern::UnboxedTuple(_)) => Pattern::Tuple,
            Wanted::Pattern(&input::Pattern::UnboxedSum(index, ..)) => Pattern::Sum(index),
            Wanted::Pattern(input::Pattern::Bang(_)) => Pattern::Default,
            Wanted::Pattern(_) => return None,
            Wanted::Elements([]) => Pattern::Con(known::nil()),
            Wanted::Elements(_) | Wanted::Character(_) => Pattern::Con(known::cons()),
            Wanted::Boxed(con, _) => Pattern::Con(con),
            Wanted::Integer(value) => Pattern::Integer(value),
        })
    }

    fn shares_test(&mut self, first: &Row<'a, 'p>, row: &Row<'a, 'p>) -> bool {
        let (Some(a), Some(b)) = (first.tests.last(), row.tests.last()) else { return false };
        std::ptr::eq(a.value, b.value)
            && match (self.alternative(a.wanted), self.alternative(b.wanted)) {
                (Some(a), Some(b)) => std::mem::discriminant(&a) == std::mem::discriminant(&b),
                _ => false,
            }
    }

    fn run(&mut self, mut run: Vec<Row<'a, 'p>>, fail: Fail, body: Body<'_, 'a, 'p>) -> Expr<'a> {
        let Some(&test) = run[0].tests.last() else { return body(self, run[0].clause, fail) };
        if let (Wanted::Pattern(pattern), None) = (test.wanted, self.alternative(test.wanted)) {
            run[0].tests.pop();
            return self.computed_test(test, pattern, run, fail, body);
        }
        let mut positions = FxHashMap::default();
        let mut groups: Vec<(Pattern, Vec<Row>)> = vec![];
        for row in run {
            let pattern = row.tests.last().and_then(|test| self.alternative(test.wanted)).unwrap_or(Pattern::Default);
            let position = *positions.entry(pattern).or_insert(groups.len());
            if position == groups.len() {
                groups.push((pattern, vec![]));
            }
            groups[position].1.push(row);
        }
        let is_exhaustive = match (groups[0].0, test.rep) {
            (Pattern::Con(con), _) => groups.len() == con.family_size as usize,
            (Pattern::Sum(_), Rep::Sum(reps)) => groups.len() == reps.as_slice().len(),
            (pattern, _) => matches!(pattern, Pattern::Tuple | Pattern::Default),
        };
        let mut alts: Vec<Alt> =
            groups.into_iter().map(|(pattern, rows)| self.alt(pattern, test.rep, rows, fail, body)).collect();
        if !is_exhaustive {
            alts.push(Alt { pattern: Pattern::Default, binders: &[], rhs: self.fail(fail) });
        }
        self.arena.case(test.value, self.fresh(test.rep), &alts)
    }

    /// One alternative for `rows`, whose first tests it passes.
    fn alt(
        &mut self,
        pattern: Pattern<'a>,
        rep: Rep,
        mut rows: Vec<Row<'a, 'p>>,
        fail: Fail,
        body: Body<'_, 'a, 'p>,
    ) -> Alt<'a> {
        let arena = self.arena;
        let mut binders: Vec<Binder> = match (pattern, rep) {
            (Pattern::Con(con), _) => self.field_binders(con).to_vec(),
            (Pattern::Tuple, Rep::Tuple(reps)) => reps.as_slice().iter().map(|&rep| self.fresh(rep)).collect(),
            (Pattern::Sum(index), Rep::Sum(reps)) => vec![self.fresh(reps.as_slice()[index as usize])],
            _ => vec![],
        };
        let stored = arena.vars(&binders);
        let part = |index: usize, wanted| Test { value: stored[index], rep: binders[index].rep, wanted };
        let (mut lets, mut declared, mut evidence) = (vec![], None, 0);
        for row in &mut rows {
            let Some(test) = row.tests.pop() else { continue };
            let start = row.tests.len();
            match test.wanted {
                Wanted::Pattern(input::Pattern::Con(it)) => {
                    evidence = it.constructor.evidence.len();
                    let fields = &*declared
                        .get_or_insert_with(|| self.declared_fields(&it.constructor, &stored[evidence..], &mut lets));
                    it.evidence
                        .iter()
                        .zip(stored)
                        .for_each(|(&local, atom)| self.assign(input::Var::Local(local), atom));
                    it.derived
                        .iter()
                        .flat_map(|&id| &self.tables[id])
                        .for_each(|group| self.lazy_group(group, &mut lets));
                    row.tests.extend(it.fields.iter().map(|(index, pattern)| Test {
                        value: fields[*index as usize],
                        rep: it.constructor.fields[*index as usize].rep,
                        wanted: Wanted::Pattern(pattern),
                    }));
                }
                Wanted::Pattern(input::Pattern::UnboxedTuple(parts)) => {
                    // A pattern synonym's matcher gives the evidence that it provides first.
                    let is_dictionary = |pattern: &input::Pattern| matches!(*pattern, input::Pattern::Bind(input::Var::Local(it), _) if self.tables[it].is_dictionary);
                    evidence = evidence.max(parts.iter().take_while(|it| is_dictionary(&it.0)).count());
                    row.tests.extend(parts.iter().enumerate().map(|(index, it)| part(index, Wanted::Pattern(&it.0))));
                }
                Wanted::Pattern(input::Pattern::UnboxedSum(_, _, inner)) => {
                    row.tests.push(part(0, Wanted::Pattern(inner)))
                }
                Wanted::Pattern(input::Pattern::Bang(inner)) => {
                    row.tests.push(Test { wanted: Wanted::Pattern(inner), ..test })
                }
                Wanted::Elements([head, tail @ ..]) => {
                    row.tests.extend([part(0, Wanted::Pattern(head)), part(1, Wanted::Elements(tail))])
                }
                Wanted::Character(code) => {
                    row.tests
                        .extend([part(0, Wanted::Boxed(known::char(), code.into())), part(1, Wanted::Elements(&[]))]);
                }
                Wanted::Boxed(_, value) => row.tests.push(part(0, Wanted::Integer(value))),
                Wanted::Pattern(_) | Wanted::Elements([]) | Wanted::Integer(_) => {}
            }
            row.tests[start..].reverse();
        }
        binders[..evidence].iter_mut().for_each(|binder| binder.is_dictionary = binder.rep.is_lifted());
        let rhs = self.rows(rows, fail, body);
        Alt { pattern, binders: arena.slice(&binders), rhs: self.wrap(lets, rhs) }
    }

    /// An atom for each declared field. One that is unpacked is boxed again.
    fn declared_fields(
        &mut self,
        constructor: &input::Constructor,
        mut stored: &[Expr<'a>],
        lets: &mut Lets<'a>,
    ) -> Vec<Expr<'a>> {
        let field = |field: &input::FieldLayout| {
            let own;
            (own, stored) = stored.split_at(constructor::width(field));
            let Some(inner) = &field.unpack else { return own[0] };
            let (binder, con) = (self.fresh(Rep::Lifted), self.data_con(inner));
            lets.push(crate::binding::Step::Let(binder, self.arena.con(con, own)));
            self.arena.var(binder.var)
        };
        constructor.fields.iter().map(field).collect()
    }

    /// A view, or a literal that is compared by a function.
    fn computed_test(
        &mut self,
        test: Test<'a, 'p>,
        pattern: &'p input::Pattern,
        mut run: Vec<Row<'a, 'p>>,
        fail: Fail,
        body: Body<'_, 'a, 'p>,
    ) -> Expr<'a> {
        let arena = self.arena;
        let literal = match pattern {
            input::Pattern::Literal(literal) => literal,
            input::Pattern::View(function, rep, inner) => {
                let (viewed, rep) = (arena.app(self.expr(function), &[test.value]), self.tables[*rep]);
                return self.with_atom(viewed, rep, |this, value| {
                    run[0].tests.push(Test { value, rep, wanted: Wanted::Pattern(inner) });
                    this.rows(run, fail, body)
                });
            }
            _ => unreachable!("every other pattern is irrefutable or has an alternative"),
        };
        let operands = [test.value, self.literal(literal)];
        let (yes, no) = (self.rows(run, fail, body), self.fail(fail));
        let compare = |ty| {
            let alt = |pattern, rhs| Alt { pattern, binders: &[], rhs };
            let alts = [alt(Pattern::Integer(1), yes), alt(Pattern::Default, no)];
            arena.case(arena.prim(PrimOp::Compare(Compare::Eq, ty), &operands), self.fresh(Rep::Int), &alts)
        };
        match literal {
            Literal::Float(_) => compare(Scalar::Float),
            Literal::Double(_) => compare(Scalar::Double),
            Literal::Integer(_) => self.branch(self.call(known::integer_eq(), &operands), yes, no),
            Literal::Natural(_) => self.branch(self.call(known::natural_eq(), &operands), yes, no),
            Literal::String(_) => self.branch(self.call(known::eq_string(), &operands), yes, no),
            _ => compare(Scalar::Addr),
        }
    }
}
