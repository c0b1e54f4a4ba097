//! Demand analysis. It gives every function a signature, and evaluates at once what would surely be evaluated later.

mod lattice;
mod result;
mod usage;

use crate::globals::Globals;
use crate::guards;
use crate::term::{self, temporary};
use rhc_core::{
    Alt, Binder, Binding, Demand, Expr, InlineKind, Literal, Node, Outcome, Pattern, Program, Rep, ResultShape, Shape,
    Signature, TopBinding, ValueInfo, Var,
};
use rustc_hash::{FxHashMap, FxHashSet};
use usage::MAX_ROUNDS;

/// What the analyses found inside one top-level binding.
#[derive(Default)]
struct Findings<'a> {
    signatures: FxHashMap<Var, Signature<'a>>,
    /// On the variables of non-recursive thunks.
    demands: FxHashMap<Var, Demand<'a>>,
    /// See Note [Guarded labels].
    guarded: FxHashSet<Var>,
}

pub fn analyse<'a>(program: &mut Program<'a>, globals: &Globals<'a, '_>) {
    for component in term::dependency_order(&program.bindings) {
        let members = component.members.iter().copied().filter(|&index| !program.bindings[index].is_dictionary);
        let members: Vec<usize> = members.collect();
        let start = |it: TopBinding<'a>| (it, Findings { guarded: guards::guarded(it.rhs), ..Findings::default() });
        let mut group: Vec<_> = members.iter().map(|&index| start(program.bindings[index])).collect();
        find_usage(&mut group, component.is_cyclic, globals);
        find_results(&mut group, component.is_cyclic, globals);
        for (index, (binding, findings)) in members.into_iter().zip(group) {
            let rhs = Rewriter { globals, findings: &findings }.expr(binding.rhs);
            program.bindings[index] = TopBinding { rhs, ..binding };
        }
    }
}

fn publish<'a>(binding: &mut TopBinding<'a>, signature: Signature<'a>, globals: &Globals<'a, '_>) -> bool {
    if binding.inline.kind == InlineKind::Opaque || binding.signature == Some(&signature) {
        return false;
    }
    binding.signature = Some(globals.arena.alloc(signature));
    globals.set_info(binding.name, ValueInfo { signature: binding.signature, ..*globals.info(binding.name) });
    true
}

fn find_usage<'a>(group: &mut [(TopBinding<'a>, Findings<'a>)], is_recursive: bool, globals: &Globals<'a, '_>) {
    let arena = globals.arena;
    for round in 0..=MAX_ROUNDS {
        let start = match round {
            0 => Some(usage::bottom_signature as fn(_, _) -> _),
            MAX_ROUNDS => Some(usage::top_signature as fn(_, _) -> _),
            _ => None,
        };
        for (binding, _) in group.iter_mut() {
            start.map(|start| publish(binding, start(arena, binding.rhs.lambdas().0.len()), globals));
        }
        let mut changed = false;
        for (binding, findings) in group.iter_mut() {
            let (params, body) = binding.rhs.lambdas();
            let shape = if params.is_empty() { Shape::Any } else { Shape::Fields };
            let (signature, _) = usage::Analyser::new(globals, findings).function(params, body, shape);
            changed |= round < MAX_ROUNDS && publish(binding, signature, globals);
        }
        if !changed || !is_recursive {
            break;
        }
    }
    for (binding, _) in group {
        binding.signature.map(|&signature| publish(binding, usage::published(arena, signature), globals));
    }
}

fn find_results<'a>(group: &mut [(TopBinding<'a>, Findings<'a>)], is_recursive: bool, globals: &Globals<'a, '_>) {
    for round in 0.. {
        let mut changed = false;
        for (binding, findings) in group.iter_mut() {
            let (params, body) = binding.rhs.lambdas();
            let mut analyser = result::Analyser::new(globals, findings);
            let found = analyser.function(params, binding.signature.map_or(&[], |it| it.args), body);
            if let Some(&signature) = binding.signature {
                let is_known = round < MAX_ROUNDS && !params.is_empty();
                let result = if is_known { analyser.either(signature.result, found) } else { ResultShape::Unknown };
                changed |= publish(binding, Signature { result, ..signature }, globals);
            }
        }
        if !changed || !is_recursive {
            return;
        }
    }
}

/// Puts signatures on binders, and turns strict thunks and arguments into `case`s.
struct Rewriter<'a, 'g> {
    globals: &'g Globals<'a, 'g>,
    findings: &'g Findings<'a>,
}

impl<'a> Rewriter<'a, '_> {
    fn expr(&self, expr: Expr<'a>) -> Expr<'a> {
        let arena = self.globals.arena;
        match *expr {
            Node::Let(Binding { binder, rhs }, body) if let Some(demand) = self.findings.demands.get(&binder.var) => {
                let body = rhc_span::with_stack(|| self.expr(body));
                match demand.shape {
                    // What it mentions may be absent too, so it must never be evaluated, not even early.
                    Shape::Absent => arena.let_in(*binder, arena.lit(Literal::Rubbish(Rep::Lifted)), body),
                    _ if self.is_eager(rhs, demand) => self.evaluate(self.expr(rhs), *binder, demand, body),
                    _ => arena.let_in(*binder, self.expr(rhs), body),
                }
            }
            Node::App(head, args) => {
                let signature = match *head {
                    Node::Var(var) => self.findings.signatures.get(&var),
                    Node::Global(name) => self.globals.signature(name),
                    _ => None,
                };
                self.call(signature, args, |args| arena.app(self.expr(head), args))
            }
            Node::Jump(label, args) => {
                self.call(self.findings.signatures.get(&label), args, |args| arena.jump(label, args))
            }
            Node::Let(..) | Node::LetRec(..) | Node::Join(..) | Node::JoinRec(..) => {
                let annotate = |binder: &Binder<'a>| {
                    let signature = self.findings.signatures.get(&binder.var);
                    Binder { signature: signature.map(|&it| arena.alloc(usage::published(arena, it))), ..*binder }
                };
                expr.map_binders(arena, annotate).map_children(arena, |child| self.expr(child))
            }
            _ => expr.map_children(arena, |child| self.expr(child)),
        }
    }

    fn is_eager(&self, expr: Expr<'a>, demand: &Demand) -> bool {
        demand.is_strict && !matches!(expr, Node::Con(..) | Node::Lam(..)) && !self.globals.is_trivial(expr)
    }

    fn call(
        &self,
        signature: Option<&Signature<'a>>,
        args: &[Expr<'a>],
        build: impl FnOnce(&[Expr<'a>]) -> Expr<'a>,
    ) -> Expr<'a> {
        let arena = self.globals.arena;
        let signature = signature.filter(|it| it.args.len() <= args.len() && it.outcome != Outcome::Diverges);
        let mut args: smallvec::SmallVec<[Expr; 6]> =
            args.iter().map(|arg| rhc_span::with_stack(|| self.expr(arg))).collect();
        let mut eager = vec![];
        for (arg, demand) in args.iter_mut().zip(signature.map_or(&[][..], |it| it.args)) {
            if demand.shape == Shape::Absent && !arg.is_atom() {
                *arg = arena.lit(Literal::Rubbish(Rep::Lifted));
            } else if self.is_eager(arg, demand) {
                let binder = temporary!(arena, "v", Rep::Lifted);
                eager.push((std::mem::replace(arg, arena.var(binder.var)), binder, demand));
            }
        }
        eager
            .into_iter()
            .rev()
            .fold(build(&args), |body, (arg, binder, demand)| self.evaluate(arg, binder, demand, body))
    }

    /// Where the box is not needed, the `case` takes it apart, so that the branches of `rhs` need not build it.
    fn evaluate(&self, rhs: Expr<'a>, binder: Binder<'a>, demand: &Demand<'a>, body: Expr<'a>) -> Expr<'a> {
        let arena = self.globals.arena;
        match demand.shape {
            Shape::Product { con, boxed, .. } if !boxed || matches!(con.fields, [only] if !only.rep.is_lifted()) => {
                let binders = arena.field_binders(binder.name, con);
                let rebuilt = arena.let_in(binder, arena.con(con, arena.vars(binders)), body);
                arena.case(rhs, arena.rebind(&binder), &[Alt { pattern: Pattern::Con(con), binders, rhs: rebuilt }])
            }
            _ => arena.eval(rhs, binder, body),
        }
    }
}
