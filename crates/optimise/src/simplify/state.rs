//! The simplifier's state: substitutions, continuations, what it knows of variables, and output not yet built.
//!
//! Note [Environments]
//! The input binds each variable once, and each part of it is simplified once. So an environment need not be copied
//! when it is extended: it is a number, and one table maps (environment, variable) to what the variable stands for.
//! Each inlined unfolding gets a new number. Every binder of the output is fresh, so a variable that the table lacks
//! is already an output variable.

use super::Options;
use crate::globals::{Global, Globals};
use crate::switches::Switch;
use rhc_core::{Alt, Arena, Binder, Binding, DataCon, Expr, Guidance, Join, Node, Pattern, PrimOp, Signature, Var};
use rhc_span::Name;
use rustc_hash::FxHashMap;

/// See Note [Environments].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Env(u32);

impl Env {
    /// For terms that bind nothing and mention only output variables.
    pub const EMPTY: Self = Self(0);
}

/// How an environment came to be.
struct Origin {
    parent: Env,
    depth: u32,
    inlined: Option<Name>,
}

/// An expression with its environment.
#[derive(Clone, Copy)]
pub struct Arg<'a> {
    pub expr: Expr<'a>,
    pub env: Env,
    /// It is output already.
    pub is_done: bool,
}

impl<'a> Arg<'a> {
    pub fn input(expr: Expr<'a>, env: Env) -> Self {
        Self { expr, env, is_done: false }
    }

    pub fn done(expr: Expr<'a>, env: Env) -> Self {
        Self { expr, env, is_done: true }
    }
}

/// What an input variable stands for.
#[derive(Clone, Copy)]
pub enum Subst<'a> {
    Trivial(Expr<'a>),
    /// It is mentioned once, and simplified there.
    Delayed(Arg<'a>),
    Label(Var),
    /// A label with one jump.
    DelayedJoin(&'a [Binder<'a>], Expr<'a>),
}

#[derive(Clone, Copy)]
pub struct Cont(u32);

impl Cont {
    pub const BORING: Self = Self(0);
    /// The right-hand side of a `let`, or an argument that a rule may match.
    pub const BOUND: Self = Self(1);
}

/// What is done with the value of the expression in hand.
#[derive(Clone, Copy)]
pub enum Frame<'a> {
    Stop { is_interesting: bool },
    Apply(Arg<'a>, Cont),
    Case(CaseFrame<'a>),
}

#[derive(Clone, Copy)]
pub struct CaseFrame<'a> {
    pub binder: &'a Binder<'a>,
    pub alts: &'a [Alt<'a>],
    pub env: Env,
    pub next: Cont,
    /// The alternatives are small output terms that have absorbed the rest of the continuation.
    pub is_shared: bool,
}

/// What the simplifier does next. Returning it keeps long chains of bindings off the Rust stack.
pub enum Step<'a> {
    Simplify(Expr<'a>, Env, Cont),
    Rebuild(Expr<'a>, Cont),
    Done(Expr<'a>),
}

/// Output whose body is still being simplified.
#[derive(Clone, Copy)]
pub enum Statement<'a> {
    Let(&'a Binding<'a>),
    LetRec(&'a [Binding<'a>]),
    Join(&'a Join<'a>),
    JoinRec(&'a [Join<'a>]),
    /// A `case` with one alternative.
    Eval {
        scrutinee: Expr<'a>,
        binder: &'a Binder<'a>,
        pattern: Pattern<'a>,
        fields: &'a [Binder<'a>],
        is_safe: bool,
    },
}

/// What is known of an output variable.
#[derive(Clone, Copy)]
pub struct Local<'a> {
    pub is_evaluated: bool,
    pub params: &'a [Binder<'a>],
    pub signature: Option<&'a Signature<'a>>,
    pub definition: Definition<'a>,
}

/// Arguments here are trivial.
#[derive(Clone, Copy)]
pub enum Definition<'a> {
    Unknown,
    /// This trivial term is better: a literal, or the variable that names the evaluated value.
    Alias(Expr<'a>),
    Con(&'a DataCon<'a>, &'a [Expr<'a>]),
    Tuple(&'a [Expr<'a>]),
    Prim(PrimOp, &'a [Expr<'a>]),
    /// An instance applied to its context.
    Dictionary(Expr<'a>),
    NoneOf(&'a [Pattern<'a>]),
    /// A function or label that may be inlined.
    Inlinable {
        body: Expr<'a>,
        guidance: Guidance<'a>,
    },
    /// A small term that each of a few branches mentions once.
    Copied(Expr<'a>),
}

/// A point to which the output and the assumptions about variables can be wound back.
#[derive(Clone, Copy)]
pub struct Mark {
    pub statements: usize,
    assumptions: usize,
}

pub struct Simplifier<'a, 'g> {
    pub arena: &'a Arena,
    pub globals: &'g Globals<'a, 'g>,
    pub options: Options,
    substitution: FxHashMap<(Env, Var), Subst<'a>>,
    origins: Vec<Origin>,
    frames: Vec<Frame<'a>>,
    pub statements: Vec<Statement<'a>>,
    first_var: usize,
    locals: Vec<Local<'a>>,
    /// What `assume` replaced.
    assumptions: Vec<(Var, Local<'a>)>,
    /// How many more times a function may be inlined or a rule fire.
    pub fuel: u32,
    /// See Note [Rules pay for the lambdas that they move].
    pub lambda_budget: u32,
    /// Another run may find more to do.
    pub changed: bool,
    /// A rule or an inlining was passed over because of the phase.
    pub awaits_phase: bool,
}

const UNKNOWN: Local = Local { is_evaluated: false, params: &[], signature: None, definition: Definition::Unknown };

impl<'a, 'g> Simplifier<'a, 'g> {
    pub fn new(globals: &'g Globals<'a, 'g>, options: Options) -> Self {
        Self {
            arena: globals.arena,
            globals,
            options,
            substitution: FxHashMap::default(),
            origins: vec![],
            frames: vec![],
            statements: vec![],
            first_var: 0,
            locals: vec![],
            assumptions: vec![],
            fuel: 0,
            lambda_budget: 0,
            changed: false,
            awaits_phase: false,
        }
    }

    /// Forgets the previous top-level binding.
    pub fn reset(&mut self) {
        // Clearing takes time in proportion to the capacity, which one large binding must not set for all.
        self.substitution.clear();
        self.substitution.shrink_to(512);
        self.origins.clear();
        self.origins.push(Origin { parent: Env::EMPTY, depth: 0, inlined: None });
        self.frames.clear();
        self.frames.extend([false, true].map(|is_interesting| Frame::Stop { is_interesting }));
        self.locals.clear();
        self.first_var = self.arena.variable_count();
        (self.changed, self.awaits_phase) = (false, false);
    }

    /// Without optimisation, nothing is known of any top-level value.
    pub fn global(&self, name: Name) -> Global<'a> {
        if self.options.optimise { self.globals.get(name) } else { self.globals.unknown }
    }

    pub fn is_one_shot(&self, binder: &Binder) -> bool {
        let trusts_state = self.options.optimise && self.globals.switches.has(Switch::StateHack);
        if trusts_state { binder.is_one_shot() } else { binder.one_shot }
    }

    pub fn is_trivial(&self, expr: Expr<'a>) -> bool {
        if self.options.optimise {
            self.globals.is_trivial(expr)
        } else {
            crate::globals::is_atom_or_boxed_literal(expr)
        }
    }

    pub fn new_env(&mut self, parent: Env, inlined: Option<Name>) -> Env {
        self.origins.push(Origin { parent, depth: self.depth(parent) + 1, inlined });
        Env(self.origins.len() as u32 - 1)
    }

    pub fn depth(&self, env: Env) -> u32 {
        self.origins[env.0 as usize].depth
    }

    /// Whether `env` arose, however indirectly, from inlining `name`.
    pub fn is_inside(&self, mut env: Env, name: Name) -> bool {
        while env != Env::EMPTY && self.origins[env.0 as usize].inlined != Some(name) {
            env = self.origins[env.0 as usize].parent;
        }
        env != Env::EMPTY
    }

    pub fn substitute(&mut self, env: Env, var: Var, subst: Subst<'a>) {
        self.substitution.insert((env, var), subst);
    }

    pub fn lookup(&self, env: Env, var: Var) -> Option<Subst<'a>> {
        self.substitution.get(&(env, var)).copied()
    }

    pub fn push(&mut self, frame: Frame<'a>) -> Cont {
        self.frames.push(frame);
        Cont(self.frames.len() as u32 - 1)
    }

    pub fn frame(&self, cont: Cont) -> Frame<'a> {
        self.frames[cont.0 as usize]
    }

    pub fn push_args(&mut self, args: impl DoubleEndedIterator<Item = Arg<'a>>, cont: Cont) -> Cont {
        args.rev().fold(cont, |next, arg| self.push(Frame::Apply(arg, next)))
    }

    /// Up to `limit` arguments, and the continuation after them.
    pub fn pop_args(&self, mut cont: Cont, limit: usize) -> (smallvec::SmallVec<[Arg<'a>; 6]>, Cont) {
        let mut args = smallvec::SmallVec::new();
        while args.len() < limit
            && let Frame::Apply(arg, next) = self.frame(cont)
        {
            args.push(arg);
            cont = next;
        }
        (args, cont)
    }

    pub fn local(&self, var: Var) -> Local<'a> {
        let index = (var.0 as usize).wrapping_sub(self.first_var);
        self.locals.get(index).copied().unwrap_or(UNKNOWN)
    }

    pub fn local_mut(&mut self, var: Var) -> &mut Local<'a> {
        let index = var.0 as usize - self.first_var;
        if index >= self.locals.len() {
            self.locals.resize(index + 1, UNKNOWN);
        }
        &mut self.locals[index]
    }

    /// An output binder like `binder`.
    pub fn fresh(&mut self, binder: &Binder<'a>) -> Binder<'a> {
        let fresh = self.arena.rebind(binder);
        let is_evaluated = binder.is_evaluated || !binder.rep.is_lifted();
        *self.local_mut(fresh.var) = Local { is_evaluated, signature: binder.signature, ..UNKNOWN };
        fresh
    }

    /// An output binder for the input `binder`, which `env` now maps to it.
    pub fn rename(&mut self, env: Env, binder: &Binder<'a>) -> Binder<'a> {
        let fresh = self.fresh(binder);
        if !binder.is_dead() {
            self.substitute(env, binder.var, Subst::Trivial(self.arena.var(fresh.var)));
        }
        fresh
    }

    pub fn rename_all(&mut self, env: Env, binders: &[Binder<'a>]) -> &'a [Binder<'a>] {
        self.arena.collect(binders.iter().map(|binder| self.rename(env, binder)))
    }

    /// Records that `var` is evaluated, with this definition, until the enclosing scope is closed.
    pub fn assume(&mut self, var: Var, definition: Definition<'a>) {
        let before = self.local(var);
        self.assumptions.push((var, before));
        *self.local_mut(var) = Local { is_evaluated: true, definition, ..before };
    }

    pub fn mark(&self) -> Mark {
        Mark { statements: self.statements.len(), assumptions: self.assumptions.len() }
    }

    /// Puts `body` under the statements since `mark`.
    pub fn close(&mut self, mark: Mark, mut body: Expr<'a>) -> Expr<'a> {
        while self.assumptions.len() > mark.assumptions
            && let Some((var, before)) = self.assumptions.pop()
        {
            *self.local_mut(var) = before;
        }
        while self.statements.len() > mark.statements
            && let Some(statement) = self.statements.pop()
        {
            body = match statement {
                Statement::Let(binding) => self.arena.alloc(Node::Let(binding, body)),
                Statement::LetRec(bindings) => self.arena.alloc(Node::LetRec(bindings, body)),
                Statement::Join(join) => self.arena.alloc(Node::Join(join, body)),
                Statement::JoinRec(joins) => self.arena.alloc(Node::JoinRec(joins, body)),
                Statement::Eval { scrutinee, binder, pattern, fields, .. } => {
                    self.make_case(scrutinee, binder, &[Alt { pattern, binders: fields, rhs: body }])
                }
            };
        }
        body
    }

    /// The best trivial term for an output variable.
    pub fn canonical(&self, mut expr: Expr<'a>) -> Expr<'a> {
        while let Node::Var(var) = *expr
            && let Definition::Alias(better) = self.local(var).definition
        {
            expr = better;
        }
        expr
    }

    /// Follows `arg` through the substitution, without simplifying anything.
    pub fn peek(&self, mut arg: Arg<'a>) -> Arg<'a> {
        while !arg.is_done
            && let Node::Var(var) = *arg.expr
        {
            arg = match self.lookup(arg.env, var) {
                Some(Subst::Delayed(delayed)) => delayed,
                Some(Subst::Trivial(expr)) => Arg::done(expr, arg.env),
                _ => Arg::done(arg.expr, arg.env),
            };
        }
        if arg.is_done { Arg { expr: self.canonical(arg.expr), ..arg } } else { arg }
    }
}
