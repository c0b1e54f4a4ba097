//! `case`: known constructors, what each alternative learns, and case of case.

use super::state::{Arg, CaseFrame, Cont, Definition, Env, Frame, Simplifier, Statement, Step, Subst};
use crate::size;
use crate::term::{self, ONCE, temporary};
use rhc_core::{Alt, Binder, ConKind, Expr, Join, Literal, Node, Occurrence, Pattern, Rep, Var};

/// How many excluded patterns are remembered for a variable.
const MAX_EXCLUDED: usize = 24;

/// The pattern and arguments of a constructor, tuple or sum.
fn parts<'a>(expr: Expr<'a>) -> Option<(Pattern<'a>, &'a [Expr<'a>])> {
    match expr {
        Node::Con(con, args) => Some((Pattern::Con(con), args)),
        Node::Tuple(args) => Some((Pattern::Tuple, args)),
        Node::Sum(index, _, payload) => Some((Pattern::Sum(*index), std::slice::from_ref(payload))),
        _ => None,
    }
}

/// The alternative that a value takes. Inlining can expose a value that has none, in code that cannot run.
fn taken<'a>(alts: &'a [Alt<'a>], pattern: Pattern<'a>, fields: usize) -> Option<&'a Alt<'a>> {
    alts.iter().find(|alt| alt.pattern == pattern && alt.binders.len() == fields || alt.pattern == Pattern::Default)
}

impl<'a> Simplifier<'a, '_> {
    /// Gives a shared frame an environment for this one use.
    pub fn instantiate(&mut self, frame: CaseFrame<'a>) -> CaseFrame<'a> {
        let env = if frame.is_shared { self.new_env(frame.env, None) } else { frame.env };
        CaseFrame { env, is_shared: false, ..frame }
    }

    /// An input constructor, tuple or sum. If it is only taken apart, its arguments move to where they are used.
    pub fn construct(&mut self, expr: Expr<'a>, env: Env, cont: Cont) -> Step<'a> {
        if let Frame::Case(frame) = self.frame(cont)
            && frame.binder.is_dead()
            && let Some((pattern, args)) = parts(expr)
        {
            let frame = self.instantiate(frame);
            return self.take(frame, pattern, args.iter().map(|arg| Arg::input(arg, env)));
        }
        let built = match expr {
            Node::Con(_, []) => expr,
            _ => expr.map_children(self.arena, |arg| self.lazy(Arg::input(arg, env))),
        };
        Step::Rebuild(built, cont)
    }

    fn take(
        &mut self,
        frame: CaseFrame<'a>,
        pattern: Pattern<'a>,
        args: impl ExactSizeIterator<Item = Arg<'a>>,
    ) -> Step<'a> {
        self.changed = true;
        let Some(alt) = taken(frame.alts, pattern, args.len()) else { return Step::Done(&Node::Unreachable) };
        alt.binders.iter().zip(args).for_each(|(binder, arg)| self.bind(frame.env, binder, arg));
        Step::Simplify(alt.rhs, frame.env, frame.next)
    }

    /// The pattern and trivial arguments of the output `expr`, if it is a value whose shape is known.
    pub fn known_value(&self, expr: Expr<'a>) -> Option<(Pattern<'a>, &'a [Expr<'a>])> {
        match *expr {
            Node::Lit(Literal::Integer(value, _)) => Some((Pattern::Integer(value), &[])),
            Node::Var(var) => match self.local(var).definition {
                Definition::Con(con, args) if !con.is_dictionary() => Some((Pattern::Con(con), args)),
                Definition::Tuple(args) => Some((Pattern::Tuple, args)),
                _ => None,
            },
            Node::Global(name) => {
                let info = self.global(name).info;
                parts(info.unfolding.filter(|_| !info.is_dictionary && info.is_value)?.expr)
            }
            _ => parts(expr).filter(|_| self.is_trivial(expr)),
        }
    }

    pub fn rebuild_case(&mut self, mut scrutinee: Expr<'a>, frame: CaseFrame<'a>) -> Step<'a> {
        let frame = self.instantiate(frame);
        let CaseFrame { binder, env, next, .. } = frame;
        match *scrutinee {
            Node::Unreachable => return Step::Done(scrutinee),
            Node::Con(con, _) if con.kind == ConKind::UnliftedData => {}
            _ if scrutinee.is_value() => scrutinee = self.define(binder, scrutinee),
            _ => {}
        }
        if let Some((pattern, args)) = self.known_value(scrutinee) {
            self.substitute(env, binder.var, Subst::Trivial(scrutinee));
            return self.take(frame, pattern, args.iter().map(|arg| Arg::done(arg, env)));
        }
        if let Some(step) = self.switch_on_operand(scrutinee, frame) {
            return step;
        }
        let excluded = match *scrutinee {
            Node::Var(var) if let Definition::NoneOf(excluded) = self.local(var).definition => excluded,
            _ => &[],
        };
        let alts = possible(frame.alts, excluded);
        self.changed |= alts.len() < frame.alts.len();
        let is_evaluated = self.is_evaluated(scrutinee);
        match alts[..] {
            [Alt { pattern: Pattern::Default, rhs, .. }] if is_evaluated => {
                self.substitute(env, binder.var, Subst::Trivial(scrutinee));
                Step::Simplify(rhs, env, next)
            }
            [alt] => {
                let scrutinee = self.with_named_components(scrutinee);
                let binder = self.case_binder(scrutinee, binder, env);
                let fields = self.enter_alt(scrutinee, binder, alt, env, &[]);
                let is_safe = match (*scrutinee, alt.pattern) {
                    (Node::Prim(op, args), Pattern::Default | Pattern::Tuple) => term::can_speculate(op, args),
                    // A polymorphic value has a shape only under a `Refine`, which is no variable.
                    (_, Pattern::Con(con)) => is_evaluated && con.family_size == 1,
                    _ => false,
                };
                self.statements.push(Statement::Eval { scrutinee, binder, pattern: alt.pattern, fields, is_safe });
                Step::Simplify(alt.rhs, env, next)
            }
            _ => {
                let next = if alts.is_empty() { next } else { self.share(next) };
                let binder = self.case_binder(scrutinee, binder, env);
                let alts = self.alternatives(scrutinee, binder, &alts, excluded, env, next);
                Step::Done(self.make_case(scrutinee, binder, &alts))
            }
        }
    }

    fn with_named_components(&mut self, scrutinee: Expr<'a>) -> Expr<'a> {
        match *scrutinee {
            Node::Tuple(args) => self.arena.alloc(Node::Tuple(self.name_all(args))),
            _ => scrutinee,
        }
    }

    /// The output binder of a `case`. It stays unused if the scrutinee already names the value.
    fn case_binder(&mut self, scrutinee: Expr<'a>, input: &Binder<'a>, env: Env) -> &'a Binder<'a> {
        let binder = self.fresh(input);
        let name = if self.is_evaluated(scrutinee) { scrutinee } else { self.arena.var(binder.var) };
        self.substitute(env, input.var, Subst::Trivial(name));
        let local = self.local_mut(binder.var);
        local.is_evaluated = true;
        local.definition = match *scrutinee {
            Node::Prim(op, args) if op.meaning().is_some() => Definition::Prim(op, args),
            Node::Tuple(args) => Definition::Tuple(args),
            _ => Definition::Unknown,
        };
        self.arena.alloc(binder)
    }

    /// Binds the fields of `alt`, and records what taking it says of the scrutinee.
    fn enter_alt(
        &mut self,
        scrutinee: Expr<'a>,
        binder: &Binder<'a>,
        alt: &Alt<'a>,
        env: Env,
        excluded: &[Pattern<'a>],
    ) -> &'a [Binder<'a>] {
        let fields = self.rename_all(env, alt.binders);
        let value: Var = match *scrutinee {
            Node::Var(var) if self.local(var).is_evaluated => var,
            Node::Var(var) => {
                self.assume(var, Definition::Alias(self.arena.var(binder.var)));
                binder.var
            }
            _ => binder.var,
        };
        let definition = match alt.pattern {
            // One `unsafeCoerce Refl` may prove different things in different branches, so each match on it stays.
            Pattern::Con(con) if con.is_proof() => return fields,
            Pattern::Con(con) => {
                for (field, _) in fields.iter().zip(con.fields).filter(|(_, field)| field.is_strict) {
                    self.local_mut(field.var).is_evaluated = true;
                }
                Definition::Con(con, self.arena.vars(fields))
            }
            Pattern::Tuple => Definition::Tuple(self.arena.vars(fields)),
            Pattern::Integer(value) => Definition::Alias(self.arena.lit(Literal::Integer(value, binder.rep))),
            Pattern::Default if !excluded.is_empty() => Definition::NoneOf(self.arena.slice(excluded)),
            Pattern::Default | Pattern::Sum(_) => return fields,
        };
        self.assume(value, definition);
        fields
    }

    fn alternatives(
        &mut self,
        scrutinee: Expr<'a>,
        binder: &Binder<'a>,
        alts: &[&Alt<'a>],
        excluded: &[Pattern<'a>],
        env: Env,
        next: Cont,
    ) -> Vec<Alt<'a>> {
        let tried = alts.iter().map(|alt| alt.pattern).filter(|&pattern| pattern != Pattern::Default);
        let excluded: smallvec::SmallVec<[Pattern; 4]> =
            tried.chain(excluded.iter().copied()).take(MAX_EXCLUDED).collect();
        let simplify = |alt: &&Alt<'a>| {
            let mark = self.mark();
            let binders = self.enter_alt(scrutinee, binder, alt, env, &excluded);
            let rhs = self.run(Step::Simplify(alt.rhs, env, next));
            Alt { pattern: alt.pattern, binders, rhs: self.close(mark, rhs) }
        };
        alts.iter().map(simplify).collect()
    }

    /// A continuation like `cont` that is small enough to copy: arguments get names, and alternatives become labels.
    pub fn share(&mut self, cont: Cont) -> Cont {
        match self.frame(cont) {
            Frame::Stop { .. } | Frame::Case(CaseFrame { is_shared: true, .. }) => cont,
            Frame::Apply(arg, next) => {
                let next = rhc_span::with_stack(|| self.share(next));
                let expr = self.lazy(arg);
                let named = Arg::done(self.name(expr), arg.env);
                self.push(Frame::Apply(named, next))
            }
            Frame::Case(frame) => {
                self.changed = true;
                let arena = self.arena;
                let next = rhc_span::with_stack(|| self.share(frame.next));
                let binder = self.case_binder(&Node::Unreachable, frame.binder, frame.env);
                let inputs: Vec<&Alt> = frame.alts.iter().collect();
                let alts = self.alternatives(&Node::Unreachable, binder, &inputs, &[], frame.env, next);
                let binder = self.arena.alloc(Binder { occurrence: kept(frame.binder, false), ..*binder });
                let mut is_taken = false;
                let alts = alts.into_iter().zip(frame.alts);
                let alts = alts.map(|(alt, input)| self.share_alt(binder, &mut is_taken, alt, input));
                let alts = arena.collect(alts);
                self.push(Frame::Case(CaseFrame { binder, alts, env: frame.env, next: Cont::BORING, is_shared: true }))
            }
        }
    }

    /// `is_taken` says that a label has `binder` itself as a parameter.
    fn share_alt(&mut self, binder: &Binder<'a>, is_taken: &mut bool, alt: Alt<'a>, input: &Alt<'a>) -> Alt<'a> {
        let arena = self.arena;
        // Through the case binder, the output may use fields that the input did not.
        let fields = alt.binders.iter().zip(input.binders);
        let fields = fields.map(|(field, input)| Binder { occurrence: kept(input, !binder.is_dead()), ..*field });
        let binders = arena.collect(fields);
        if is_small(alt.rhs) {
            return Alt { binders, ..alt };
        }
        let is_literal = matches!(alt.pattern, Pattern::Integer(_));
        let passed = binders.iter().chain((!is_literal).then_some(binder)).filter(|it| !it.is_dead());
        let param = |it: &Binder<'a>| Binder {
            occurrence: Occurrence::Many,
            is_evaluated: it.rep.is_lifted() && self.local(it.var).is_evaluated,
            ..*it
        };
        let mut params: Vec<Binder> = passed.map(param).collect();
        let label = self.fresh(&temporary!(arena, "j", Rep::Lifted));
        let jump = arena.jump(label.var, arena.vars(&params));
        // Each label needs a binder of its own for the value. Renaming it in the rest of a long chain would be quadratic.
        let mut body = alt.rhs;
        let keeps_binder = !size::is_below(body, 400) && !std::mem::replace(is_taken, true);
        if let Some(value) = params.last_mut().filter(|param| param.var == binder.var && !keeps_binder) {
            *value = self.fresh(value);
            body = self.alias(binder, value.var, body);
        }
        let join = arena.alloc(Join { label, params: arena.slice(&params), body });
        self.remember_label(join);
        self.statements.push(Statement::Join(join));
        let once = |it: &Binder<'a>| Binder { occurrence: if it.is_dead() { it.occurrence } else { ONCE }, ..*it };
        Alt { pattern: alt.pattern, binders: arena.collect(binders.iter().map(once)), rhs: jump }
    }

    /// `body` with `new` in place of `old`.
    fn alias(&self, old: &Binder<'a>, new: Var, body: Expr<'a>) -> Expr<'a> {
        match *body {
            Node::Var(var) if var == old.var => self.arena.var(new),
            _ => body.map_children(self.arena, |child| self.alias(old, new, child)),
        }
    }
}

fn kept(input: &Binder, is_revived: bool) -> Occurrence {
    if input.is_dead() && !is_revived { Occurrence::Dead } else { Occurrence::Many }
}

/// Whether a copy of `expr` is no bigger than a jump to it.
fn is_small(expr: Expr) -> bool {
    let are_atoms =
        |args: &[Expr]| args.len() <= 6 && args.iter().all(|arg| crate::globals::is_atom_or_boxed_literal(arg));
    match *expr {
        Node::Con(_, args) | Node::Tuple(args) | Node::Jump(_, args) => are_atoms(args),
        Node::App(function, args) => function.is_atom() && are_atoms(args),
        Node::Unreachable => true,
        _ => expr.is_atom(),
    }
}

/// The alternatives that a value with none of the `excluded` patterns can take.
fn possible<'a>(alts: &'a [Alt<'a>], excluded: &[Pattern<'a>]) -> smallvec::SmallVec<[&'a Alt<'a>; 4]> {
    let mut alts: smallvec::SmallVec<[&Alt; 4]> = alts.iter().filter(|alt| !excluded.contains(&alt.pattern)).collect();
    if let [first @ Alt { pattern: Pattern::Con(con), .. }, .., Alt { pattern: Pattern::Default, .. }] = alts[..]
        && first.pattern != Pattern::Default
        && alts.len() - 1 + excluded.len() == con.family_size as usize
    {
        alts.pop();
    }
    alts
}
