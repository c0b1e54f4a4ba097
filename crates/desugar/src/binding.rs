//! Local and top-level bindings, and pattern bindings.

use crate::matching::{Fail, Row};
use crate::pragma::inline;
use crate::{Desugarer, known};
use rhc_core::{Alt, Binder, Binding, Expr, Pattern, Rep, TopBinding};
use rhc_span::{Name, Namespace, Span, builtin};
use rhc_types::elaborated as input;

/// Code that goes around an expression.
pub enum Step<'a> {
    Let(Binder<'a>, Expr<'a>),
    LetRec(Vec<Binding<'a>>),
    Force(Expr<'a>),
}

/// A pattern binding whose right-hand side is desugared.
struct LazyMatch<'a, 'p> {
    pattern: &'p input::Pattern,
    rep: Rep,
    rhs: Expr<'a>,
    span: Option<Span>,
}

impl<'a, 'p> Desugarer<'a, 'p> {
    pub fn wrap(&self, steps: Vec<Step<'a>>, body: Expr<'a>) -> Expr<'a> {
        steps.into_iter().rev().fold(body, |body, step| match step {
            Step::Let(binder, rhs) => self.arena.bind(binder, rhs, body),
            Step::LetRec(bindings) => self.arena.let_rec(&bindings, body),
            Step::Force(value) => self.arena.eval(value, self.fresh(Rep::Lifted), body),
        })
    }

    pub fn groups(&mut self, groups: &'p [input::Group], body: &mut dyn FnMut(&mut Self) -> Expr<'a>) -> Expr<'a> {
        let mut steps = vec![];
        for (index, group) in groups.iter().enumerate() {
            if let (false, [input::Binding::Pattern { span, pattern, rep, rhs }]) =
                (group.is_recursive, &group.bindings[..])
                && self.is_strict(pattern)
            {
                let strict = LazyMatch { pattern, rep: self.tables[*rep], rhs: self.expr(rhs), span: Some(*span) };
                let matched = self.match_once(&strict, &mut |this| this.groups(&groups[index + 1..], body));
                return self.wrap(steps, matched);
            }
            self.lazy_group(group, &mut steps);
        }
        let body = body(self);
        self.wrap(steps, body)
    }

    fn is_strict(&self, pattern: &'p input::Pattern) -> bool {
        self.is_banged(pattern) || self.variables(pattern).iter().any(|&var| !self.tables.rep_of(var).is_lifted())
    }

    fn is_banged(&self, pattern: &input::Pattern) -> bool {
        match self.tables.pattern(pattern) {
            input::Pattern::Evidence(_, inner) => self.is_banged(inner),
            pattern => matches!(pattern, input::Pattern::Bang(_)),
        }
    }

    fn variables(&self, pattern: &'p input::Pattern) -> Vec<input::Var> {
        use input::Pattern as P;
        let (mut found, mut waiting) = (vec![], vec![pattern]);
        while let Some(pattern) = waiting.pop() {
            match self.tables.pattern(pattern) {
                P::Wildcard | P::Literal(_) | P::Deferred(_) => {}
                P::Bind(var, inner) => {
                    found.push(*var);
                    waiting.push(inner);
                }
                P::Lazy(inner)
                | P::Bang(inner)
                | P::UnboxedSum(_, _, inner)
                | P::View(_, _, inner)
                | P::Evidence(_, inner) => {
                    waiting.push(inner);
                }
                P::Con(it) => waiting.extend(it.fields.iter().rev().map(|(_, field)| field)),
                P::List(elements) => waiting.extend(elements.iter().rev()),
                P::UnboxedTuple(parts) => waiting.extend(parts.iter().rev().map(|(part, _)| part)),
            }
        }
        found
    }

    fn declare_all(&mut self, vars: &[input::Var]) -> Vec<Binder<'a>> {
        let declare = |var: &input::Var| match *var {
            input::Var::Local(local) => self.declare(local),
            input::Var::Global(name) => self.arena.binder(name.symbol(), Rep::Lifted),
        };
        vars.iter().map(declare).collect()
    }

    pub fn lazy_group(&mut self, group: &'p input::Group, steps: &mut Vec<Step<'a>>) {
        let declare = |binding: &'p input::Binding| match binding {
            input::Binding::Value { var, .. } => self.declare_all(&[*var]),
            input::Binding::Pattern { pattern, .. } => self.declare_all(&self.variables(pattern)),
        };
        let declared: Vec<Vec<Binder>> = group.bindings.iter().map(declare).collect();
        let (mut bindings, mut forced) = (vec![], vec![]);
        for (binding, binders) in group.bindings.iter().zip(declared) {
            match binding {
                input::Binding::Value { rhs, inline: pragma, .. } => {
                    bindings.push(Binding {
                        binder: Binder { inline: inline(*pragma), ..binders[0] },
                        rhs: self.expr(rhs),
                    });
                }
                input::Binding::Pattern { span, pattern, rep, rhs } => {
                    let lazy = LazyMatch { pattern, rep: self.tables[*rep], rhs: self.expr(rhs), span: Some(*span) };
                    let whole = self.local_selectors(&lazy, &binders, &mut bindings);
                    forced.extend(self.is_banged(pattern).then_some(Step::Force(whole)));
                }
            }
        }
        if group.is_recursive {
            steps.push(Step::LetRec(bindings));
        } else {
            steps.extend(bindings.into_iter().map(|binding| Step::Let(binding.binder, binding.rhs)));
        }
        steps.extend(forced);
    }

    /// `~pattern`
    pub fn lazy_pattern(&mut self, pattern: &'p input::Pattern, value: Expr<'a>, steps: &mut Vec<Step<'a>>) {
        let vars = self.variables(pattern);
        let (binders, mut bindings) = (self.declare_all(&vars), vec![]);
        self.local_selectors(&LazyMatch { pattern, rep: Rep::Lifted, rhs: value, span: None }, &binders, &mut bindings);
        steps.extend(bindings.into_iter().map(|binding| Step::Let(binding.binder, binding.rhs)));
    }

    /// Binds `binders` to the variables of the pattern, and returns the value whose evaluation matches it.
    fn local_selectors(
        &mut self,
        lazy: &LazyMatch<'a, 'p>,
        binders: &[Binder<'a>],
        bindings: &mut Vec<Binding<'a>>,
    ) -> Expr<'a> {
        let binder = self.fresh(Rep::Lifted);
        let whole = self.arena.var(binder.var);
        let (rhs, selectors) = self.selectors(lazy, whole);
        bindings.push(Binding { binder, rhs });
        for ((&binder, rhs), var) in binders.iter().zip(selectors).zip(self.variables(lazy.pattern)) {
            bindings.push(Binding { binder, rhs });
            self.assign(var, self.arena.var(binder.var));
        }
        whole
    }

    /// What `whole` is bound to, and how each variable is got from it. Each is a plain selection of a field, which the
    /// collector can do itself, so that `(a, b) = span p xs` does not keep `a` alive through `b`.
    fn selectors(&mut self, lazy: &LazyMatch<'a, 'p>, whole: Expr<'a>) -> (Expr<'a>, Vec<Expr<'a>>) {
        let vars = self.variables(lazy.pattern);
        let value_of = |this: &mut Self, var| match var {
            input::Var::Local(local) => this.local(local),
            input::Var::Global(name) => this.matched_globals[&name],
        };
        let is_single = vars.len() == 1 && !self.is_banged(lazy.pattern);
        if lazy.rep.is_lifted() && (is_single || self.is_flat(lazy.pattern)) {
            let again = LazyMatch { rhs: whole, ..*lazy };
            return (
                lazy.rhs,
                vars.iter().map(|&var| self.match_once(&again, &mut |this| value_of(this, var))).collect(),
            );
        }
        let matched = self.match_once(lazy, &mut |this| {
            let values: Vec<Expr> = vars.iter().map(|&var| value_of(this, var)).collect();
            this.bundle(&values)
        });
        (matched, (0..vars.len()).map(|index| self.unbundle(whole, index, vars.len())).collect())
    }

    /// Whether `pattern` is a constructor of a few variables, and as cheap to match again as a tuple of them.
    fn is_flat(&self, pattern: &input::Pattern) -> bool {
        let is_variable = |pattern| match self.tables.pattern(pattern) {
            input::Pattern::Bind(_, inner) => matches!(self.tables.pattern(inner), input::Pattern::Wildcard),
            pattern => matches!(pattern, input::Pattern::Wildcard),
        };
        matches!(self.tables.pattern(pattern), input::Pattern::Con(it)
            if it.fields.len() <= builtin::MAX_TUPLE && it.fields.iter().all(|(_, field)| is_variable(field)))
    }

    /// Values in a tuple, or in a balanced tree of them if they do not fit. There is no tuple of one.
    fn bundle(&self, values: &[Expr<'a>]) -> Expr<'a> {
        match values {
            &[only] => self.bundle(&[only, only]),
            _ if values.len() <= builtin::MAX_TUPLE => self.arena.con(self.tuple_con(values.len()), values),
            _ => self.bundle(&values.chunks(builtin::MAX_TUPLE).map(|chunk| self.bundle(chunk)).collect::<Vec<_>>()),
        }
    }

    fn unbundle(&self, bundle: Expr<'a>, index: usize, count: usize) -> Expr<'a> {
        if count > builtin::MAX_TUPLE {
            let (chunk, place) = (index / builtin::MAX_TUPLE, index % builtin::MAX_TUPLE);
            let inner = self.unbundle(bundle, chunk, count.div_ceil(builtin::MAX_TUPLE));
            return self.unbundle(inner, place, builtin::MAX_TUPLE.min(count - (index - place)));
        }
        let con = self.tuple_con(count.max(2));
        let binders = self.field_binders(con);
        let rhs = self.arena.var(binders[index].var);
        self.arena.case(bundle, self.fresh(Rep::Lifted), &[Alt { pattern: Pattern::Con(con), binders, rhs }])
    }

    fn match_once(&mut self, binding: &LazyMatch<'a, 'p>, body: &mut dyn FnMut(&mut Self) -> Expr<'a>) -> Expr<'a> {
        self.with_atom(binding.rhs, binding.rep, |this, value| {
            let row = Row::single(value, binding.rep, binding.pattern);
            this.or_else(
                |this, fail: Fail| this.rows(vec![row], fail, &mut |this, _, _| body(this)),
                |this| match binding.span {
                    Some(span) => this.failure(known::pattern_error(), Some(span), &this.pattern_text(span)),
                    None => this.failure(known::pattern_error(), None, &format!("{}|a lazy pattern", this.module)),
                },
            )
        })
    }

    /// The left-hand side of the binding at `span`, on one line.
    fn pattern_text(&self, span: Span) -> String {
        let words = self.source.text().get(span.range()).unwrap_or_default().split_whitespace();
        words.take_while(|&word| word != "=" && word != "|").collect::<Vec<_>>().join(" ")
    }

    pub fn top_binding(&mut self, binding: &'p input::Binding, bindings: &mut Vec<TopBinding<'a>>) {
        let name_of = |var| match var {
            input::Var::Global(name) => name,
            input::Var::Local(_) => unreachable!("a top-level binding binds a local variable"),
        };
        match binding {
            input::Binding::Value { var, rhs, inline: pragma } => {
                bindings.push(TopBinding { inline: inline(*pragma), ..TopBinding::new(name_of(*var), self.expr(rhs)) });
            }
            input::Binding::Pattern { span, pattern, rep, rhs } => {
                let whole =
                    Name::new(self.module, Namespace::Value, format!("$pattern{}", bindings.len()).as_str().into());
                let lazy = LazyMatch { pattern, rep: self.tables[*rep], rhs: self.expr(rhs), span: Some(*span) };
                let (rhs, selectors) = self.selectors(&lazy, self.arena.global(whole));
                bindings.push(TopBinding::new(whole, rhs));
                let vars = self.variables(pattern).into_iter();
                bindings.extend(vars.zip(selectors).map(|(var, rhs)| TopBinding::new(name_of(var), rhs)));
            }
        }
    }
}
