//! The backward analysis that finds how each variable is used.

use super::Findings;
use super::lattice::{self, ABSENT, BOTTOM, Combine, LAZY, Usage};
use crate::globals::Globals;
use crate::term;
use rhc_core::{
    Alt, Arena, Binder, Binding, ConKind, Demand, Expr, Join, Node, Outcome, Pattern, PrimOp, ResultShape, Shape,
    Signature, Var,
};
use rhc_prim::{Code, Effect};
use rustc_hash::FxHashMap;

/// The most arguments that unboxing may give a worker.
const MAX_WORKER_ARGS: usize = 10;
/// Of the free variables in which a function is strict, only this many of the latest count. Long chains of labels stay cheap.
const MAX_FREE_USES: usize = 100;
const MAX_DEPTH: u32 = 3;
pub const MAX_ROUNDS: u32 = 10;

/// A function or label.
#[derive(Clone, Copy)]
struct Function<'a> {
    var: Var,
    params: &'a [Binder<'a>],
    body: Expr<'a>,
}

pub struct Analyser<'a, 'g> {
    arena: &'a Arena,
    globals: &'g Globals<'a, 'g>,
    findings: &'g mut Findings<'a>,
    /// What a call of a local function surely does with the function's free variables.
    free_uses: FxHashMap<Var, Vec<(Var, Demand<'a>)>>,
}

pub fn bottom_signature<'a>(arena: &'a Arena, arity: usize) -> Signature<'a> {
    let args = arena.collect((0..arity).map(|_| BOTTOM));
    Signature { args, outcome: Outcome::Diverges, has_effects: false, result: ResultShape::None }
}

pub fn top_signature<'a>(arena: &'a Arena, arity: usize) -> Signature<'a> {
    let args = arena.collect((0..arity).map(|_| LAZY));
    Signature { args, outcome: Outcome::MayReturn, has_effects: true, result: ResultShape::None }
}

fn strict(shape: Shape) -> Demand {
    Demand { is_strict: true, shape: if shape == Shape::Absent { Shape::Head } else { shape } }
}

impl<'a, 'g> Analyser<'a, 'g> {
    pub fn new(globals: &'g Globals<'a, 'g>, findings: &'g mut Findings<'a>) -> Self {
        Self { arena: globals.arena, globals, findings, free_uses: FxHashMap::default() }
    }

    /// The signature of `\params -> body`, and what a call does with its free variables.
    pub fn function(&mut self, params: &[Binder], body: Expr<'a>, shape: Shape<'a>) -> (Signature<'a>, Usage<'a>) {
        let mut usage = self.expr(body, shape);
        let mut budget = MAX_WORKER_ARGS.saturating_sub(params.iter().filter(|it| !it.rep.is_void()).count());
        let args = self.arena.collect(params.iter().map(|param| self.settle(usage.take(param.var), 0, &mut budget)));
        let Usage { outcome, has_effects, .. } = usage;
        (Signature { args, outcome, has_effects, result: ResultShape::None }, usage)
    }

    /// Decides whether an argument is unboxed. In a signature, `Product` means that it is.
    fn settle(&self, demand: Demand<'a>, depth: u32, budget: &mut usize) -> Demand<'a> {
        let shape = match demand.shape {
            Shape::Product { con, fields, boxed } => {
                let added = fields.iter().filter(|field| field.shape != Shape::Absent).count().saturating_sub(1);
                let is_cheap_to_rebox = matches!(con.fields, [only] if !only.rep.is_lifted());
                let is_finite = depth < if con.kind == ConKind::RecursiveData { 1 } else { MAX_DEPTH };
                if demand.is_strict && (!boxed || is_cheap_to_rebox) && is_finite && added <= *budget {
                    *budget -= added;
                    let field = |(&demand, field): (&Demand<'a>, &rhc_core::Field)| {
                        let is_strict = demand.is_strict || field.is_strict && demand.shape != Shape::Absent;
                        self.settle(Demand { is_strict, ..demand }, depth + 1, budget)
                    };
                    Shape::Product {
                        con,
                        fields: self.arena.collect(fields.iter().zip(con.fields).map(field)),
                        boxed: false,
                    }
                } else {
                    Shape::Any
                }
            }
            shape => shape,
        };
        Demand { shape, ..demand }
    }

    /// Adds to `usage` that `expr` is used as `demand` says.
    fn operand(&mut self, usage: &mut Usage<'a>, expr: Expr<'a>, demand: Demand<'a>) {
        match *expr {
            Node::Lit(_) | Node::Con(_, []) => {}
            Node::Global(_) if !demand.is_strict => {}
            _ if demand.shape == Shape::Absent => {}
            Node::Var(var) if !self.free_uses.contains_key(&var) => usage.add(self.arena, var, demand),
            _ if demand.is_strict => {
                usage.both(self.arena, Usage { has_effects: false, ..self.expr(expr, demand.shape) })
            }
            _ => usage.both(self.arena, self.expr(expr, demand.shape).suspended(self.arena, lattice::lazy)),
        }
    }

    fn operands(&mut self, mut usage: Usage<'a>, args: &[Expr<'a>], demands: &[Demand<'a>]) -> Usage<'a> {
        for (index, arg) in args.iter().enumerate() {
            self.operand(&mut usage, arg, demands.get(index).copied().unwrap_or(LAZY));
        }
        usage
    }

    /// What evaluating `expr` does, when its value is then used as `shape` says.
    fn expr(&mut self, expr: Expr<'a>, shape: Shape<'a>) -> Usage<'a> {
        rhc_span::with_stack(|| match *expr {
            Node::Var(_) | Node::Global(_) => self.call(expr, &[], shape),
            Node::Lit(_) => Usage::nothing(),
            Node::Unreachable => Usage::new(Outcome::Diverges),
            Node::App(function, args) => self.call(function, args, shape),
            Node::Jump(label, args) => self.call(self.arena.var(label), args, shape),
            Node::Lam(params, body) => {
                let (_, usage) = self.function(params, body, Shape::Any);
                let is_once = matches!(shape, Shape::Call { args, once: true } if args as usize >= params.len());
                usage.suspended(self.arena, if is_once { lattice::lazy } else { lattice::repeated })
            }
            Node::Con(con, args) => {
                let demands = con.fields.iter().enumerate().map(|(index, field)| {
                    let demand = match shape {
                        Shape::Product { con: wanted, fields, .. } if wanted == con => fields[index],
                        _ => LAZY,
                    };
                    if field.is_strict { strict(demand.shape) } else { demand }
                });
                self.operands(Usage::nothing(), args, &demands.collect::<smallvec::SmallVec<[_; 4]>>())
            }
            Node::Tuple(args) => self.operands(Usage::nothing(), args, &[]),
            Node::Sum(_, _, inner) | Node::TagToEnum(_, inner) => self.operands(Usage::nothing(), &[inner], &[]),
            Node::Select(_, _, dictionary) => self.operands(Usage::nothing(), &[dictionary], &[strict(Shape::Any)]),
            Node::Prim(op, args) => self.primitive(op, args),
            Node::Foreign(_, args) => self.operands(Usage { has_effects: true, ..Usage::nothing() }, args, &[]),
            Node::Let(binding, body) if !matches!(binding.rhs, Node::Lam(..)) => self.thunk(binding, body, shape),
            Node::Let(binding, body) => self.bindings(std::slice::from_ref(binding), false, body, shape),
            Node::LetRec(bindings, body) => self.bindings(bindings, true, body, shape),
            Node::Join(join, body) => self.joins(std::slice::from_ref(join), false, body, shape),
            Node::JoinRec(joins, body) => self.joins(joins, true, body, shape),
            Node::Case(scrutinee, binder, alts) => self.case(scrutinee, binder, alts, shape),
        })
    }

    fn call(&mut self, head: Expr<'a>, args: &[Expr<'a>], shape: Shape<'a>) -> Usage<'a> {
        let unknown = Usage { has_effects: !args.is_empty(), ..Usage::nothing() };
        let shape = if args.is_empty() { shape } else { Shape::Call { args: args.len() as u32, once: true } };
        let (signature, free_uses) = match *head {
            Node::Global(name) => (self.globals.signature(name).copied(), vec![]),
            Node::Var(var) if let Some(uses) = self.free_uses.get(&var) => {
                (Some(self.findings.signatures[&var]), uses.clone())
            }
            Node::Var(var) => {
                return self.operands(Usage { demands: vec![(var, strict(shape))], ..unknown }, args, &[]);
            }
            _ => {
                let mut usage = self.expr(head, shape);
                usage.has_effects = true;
                return self.operands(usage, args, &[]);
            }
        };
        match signature {
            Some(Signature { args: demands, outcome, has_effects, .. }) if demands.len() <= args.len() => {
                let has_effects = has_effects || demands.len() < args.len() && outcome != Outcome::Diverges;
                self.operands(Usage { demands: free_uses, outcome, has_effects }, args, demands)
            }
            Some(_) => {
                let usage = Usage { demands: free_uses, ..unknown }.suspended(self.arena, lattice::repeated);
                self.operands(usage, args, &[])
            }
            None => self.operands(unknown, args, &[]),
        }
    }

    fn primitive(&mut self, op: PrimOp, args: &[Expr<'a>]) -> Usage<'a> {
        let info = op.info();
        let (outcome, demands): (_, &[Demand]) = match op {
            PrimOp::RaiseIO => (Outcome::Throws, &[]),
            _ if info.effect == Effect::Throws => (Outcome::Diverges, &[]),
            // Strictness passes through these, but not shape: the argument may be of another type.
            PrimOp::Refine => (Outcome::MayReturn, &[LAZY, Demand { is_strict: true, shape: Shape::Any }]),
            PrimOp::UnsafeCoerce | PrimOp::DataToTag => {
                (Outcome::MayReturn, &[Demand { is_strict: true, shape: Shape::Any }])
            }
            _ => (Outcome::MayReturn, &[]),
        };
        let mut usage = Usage::new(outcome);
        usage.has_effects |=
            info.effect == Effect::Writes && info.code != Code::Inline && !matches!(op, PrimOp::Array(..));
        self.operands(usage, args, demands)
    }

    fn thunk(&mut self, binding: &Binding<'a>, body: Expr<'a>, shape: Shape<'a>) -> Usage<'a> {
        let mut usage = self.expr(body, shape);
        let mut demand = usage.take(binding.binder.var);
        // Which error a failing path reports is best left as it was written.
        if usage.outcome == Outcome::Diverges {
            demand = lattice::lazy(self.arena, demand);
        }
        self.findings.demands.insert(binding.binder.var, demand);
        if demand.shape == Shape::Absent {
            // Everything below needs its findings, although none of it runs.
            self.expr(binding.rhs, Shape::Any);
        }
        self.operand(&mut usage, binding.rhs, demand);
        usage
    }

    fn bindings(
        &mut self,
        bindings: &[Binding<'a>],
        is_recursive: bool,
        body: Expr<'a>,
        shape: Shape<'a>,
    ) -> Usage<'a> {
        let (functions, thunks): (Vec<&Binding>, Vec<_>) =
            bindings.iter().partition(|it| matches!(it.rhs, Node::Lam(..)));
        let function =
            |it: &&Binding<'a>| Function { var: it.binder.var, params: it.rhs.lambdas().0, body: it.rhs.lambdas().1 };
        let functions: Vec<Function> = functions.iter().map(function).collect();
        let lazy_uses = self.solve(&functions, is_recursive, Shape::Fields);
        let mut usage = self.expr(body, shape);
        usage.both(self.arena, lazy_uses);
        thunks.iter().for_each(|thunk| self.operand(&mut usage, thunk.rhs, LAZY));
        for thunk in thunks {
            usage.take(thunk.binder.var);
        }
        usage
    }

    fn joins(&mut self, joins: &[Join<'a>], is_recursive: bool, body: Expr<'a>, shape: Shape<'a>) -> Usage<'a> {
        let functions: Vec<_> =
            joins.iter().map(|it| Function { var: it.label.var, params: it.params, body: it.body }).collect();
        let lazy_uses = self.solve(&functions, is_recursive, shape);
        let mut usage = self.expr(body, shape);
        usage.both(self.arena, lazy_uses);
        usage
    }

    /// Finds the signatures of a group. Strict uses of free variables count at each call; the rest, returned, count once.
    fn solve(&mut self, functions: &[Function<'a>], is_recursive: bool, shape: Shape<'a>) -> Usage<'a> {
        // A nested group starts from its previous answer, or nesting would take exponential time.
        for function in functions {
            if !self.free_uses.contains_key(&function.var) {
                self.record(function.var, bottom_signature(self.arena, function.params.len()), vec![]);
            }
        }
        for round in 0.. {
            let gives_up = round == MAX_ROUNDS;
            if gives_up {
                functions
                    .iter()
                    .for_each(|it| _ = self.record(it.var, top_signature(self.arena, it.params.len()), vec![]));
            }
            let (mut lazy_uses, mut changed) = (Usage::nothing(), false);
            for function in functions {
                let (signature, usage) = self.function(function.params, function.body, shape);
                let mut room = if gives_up { 0 } else { MAX_FREE_USES };
                let is_kept = |(_, demand): &(Var, Demand)| {
                    demand.is_strict && room > 0 && {
                        room -= 1;
                        true
                    }
                };
                let (mut strict, mut lazy): (Vec<_>, Vec<_>) = usage.demands.into_iter().rev().partition(is_kept);
                strict.reverse();
                lazy.reverse();
                let mut lazy = Usage { demands: lazy, ..Usage::nothing() };
                if self.findings.guarded.contains(&function.var) {
                    lazy.forget_products();
                }
                lazy_uses.both(self.arena, lazy.suspended(self.arena, lattice::repeated));
                changed |= !gives_up && self.record(function.var, signature, strict);
            }
            if !changed || !is_recursive {
                return lazy_uses;
            }
        }
        unreachable!("the last round changes nothing")
    }

    /// Returns whether this differs from what was recorded before.
    fn record(&mut self, var: Var, signature: Signature<'a>, free_uses: Vec<(Var, Demand<'a>)>) -> bool {
        let changed = self.findings.signatures.insert(var, signature) != Some(signature)
            || self.free_uses.get(&var) != Some(&free_uses);
        self.free_uses.insert(var, free_uses);
        changed
    }

    fn case(&mut self, scrutinee: Expr<'a>, binder: &Binder, alts: &[Alt<'a>], shape: Shape<'a>) -> Usage<'a> {
        let arena = self.arena;
        let mut taken_apart = Shape::Head;
        let mut merged: Option<Usage> = None;
        for alt in alts {
            let mut usage = self.expr(alt.rhs, shape);
            // The last first, since taking one moves all that follow it.
            let mut fields: smallvec::SmallVec<[_; 4]> =
                alt.binders.iter().rev().map(|it| usage.take(it.var)).collect();
            fields.reverse();
            let fields = arena.slice(&fields);
            if alt.binds_evidence() {
                usage.forget_products();
            }
            taken_apart = match alt.pattern {
                Pattern::Con(con) if con.family_size == 1 && con.kind != ConKind::UnliftedData && !con.is_proof() => {
                    Shape::Product { con, fields, boxed: false }
                }
                Pattern::Default => taken_apart,
                _ => Shape::Any,
            };
            merged = Some(match merged {
                Some(merged) => usage.either(arena, merged),
                None => usage,
            });
        }
        let mut usage = merged.unwrap_or(Usage::new(Outcome::Diverges));
        let scrutinised = lattice::shapes(arena, Combine::Both, taken_apart, usage.take(binder.var).shape);
        let mut first = self.expr(scrutinee, if binder.rep.is_lifted() { scrutinised } else { Shape::Any });
        first.has_effects &= term::holds_state(binder.rep);
        if first.has_effects {
            usage = usage.after_effects(arena);
        }
        usage.both(arena, first);
        usage
    }
}

/// Makes a signature fit to publish. Arguments of a failing call stay lazy, and so keep the error that was written.
pub fn published<'a>(arena: &'a Arena, signature: Signature<'a>) -> Signature<'a> {
    let lazy = |demand: &Demand| if demand.shape == Shape::Absent { ABSENT } else { LAZY };
    match signature.outcome {
        Outcome::Diverges => Signature { args: arena.collect(signature.args.iter().map(lazy)), ..signature },
        _ => signature,
    }
}
