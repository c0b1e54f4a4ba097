//! Call arity: a function gets as many parameters as all its calls have arguments.
//!
//! Note [Call arity]
//! `go t = case split t of (l, r) -> \acc -> go l (go r acc)` does work before its second lambda, so its own text
//! gives it one parameter. But if every call has two arguments, nobody shares that work, and it may take both. The same
//! goes for a thunk, if it is also called at most once: the `rest` of a left fold that was fused as a right fold.

use crate::term::{self, Head, temporary};
use rhc_core::{Arena, Binder, Binding, Expr, InlineKind, Node, Occurrence, Program, Rep, Var};
use rhc_span::Name;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::collections::BTreeSet;

/// The representations of the arguments that all calls so far have.
type Args = SmallVec<[Rep; 4]>;

/// Code that runs at most once for each entry of the node at this address.
type Region<'a> = *const Node<'a>;

pub fn expand(program: &mut Program) {
    let bindings = &program.bindings;
    let positions: FxHashMap<Name, usize> = bindings.iter().enumerate().map(|(index, it)| (it.name, index)).collect();
    let mut calls: Vec<Option<Args>> = vec![None; bindings.len()];
    let mut escape = |name: Name| _ = positions.get(&name).map(|&index| calls[index] = Some(Args::new()));
    for binding in bindings {
        if binding.is_exported || binding.inline.kind != InlineKind::Default || !matches!(binding.rhs, Node::Lam(..)) {
            escape(binding.name);
        }
        binding.template.inspect(|template| term::for_each_global(template, &mut escape));
    }
    for rule in &program.rules {
        escape(rule.head);
        rule.args.iter().chain([&rule.rhs]).for_each(|expr| term::for_each_global(expr, &mut escape));
    }
    let mut expanded: Vec<Expr> = bindings.iter().map(|binding| binding.rhs).collect();
    // Callers come last, and are taken first.
    let mut waiting: BTreeSet<usize> = (0..calls.len()).filter(|&index| calls[index].is_some()).collect();
    while let Some(index) = waiting.pop_last() {
        let args = calls[index].clone().unwrap_or_default();
        let mut analysis = Analysis::of(bindings[index].rhs, &args);
        for (name, args) in std::mem::take(&mut analysis.global_calls) {
            waiting.extend(positions.get(&name).filter(|&&callee| meet(&mut calls[callee], &args)));
        }
        expanded[index] = with_params(program.arena, analysis.rewrite(program.arena, bindings[index].rhs), &args);
    }
    program.bindings.iter_mut().zip(expanded).for_each(|(binding, rhs)| binding.rhs = rhs);
}

/// Adds a call, and returns whether that changed anything.
fn meet(calls: &mut Option<Args>, args: &[Rep]) -> bool {
    let Some(common) = calls else { return calls.replace(args.into()).is_none() };
    let (before, agreed) = (common.len(), common.iter().zip(args).take_while(|(a, b)| a == b).count());
    common.truncate(agreed);
    agreed < before
}

fn with_params<'a>(arena: &'a Arena, rhs: Expr<'a>, args: &[Rep]) -> Expr<'a> {
    let (params, body) = rhs.lambdas();
    let Some(extra @ [_, ..]) = args.get(params.len()..) else { return rhs };
    let param = |&rep: &Rep| Binder { one_shot: params.is_empty(), ..temporary!(arena, "eta", rep) };
    let extra = arena.collect(extra.iter().map(param));
    arena.lam(&[params, extra].concat(), arena.app(body, arena.vars(extra)))
}

struct Local<'a> {
    rhs: Expr<'a>,
    /// Where it is bound.
    region: Region<'a>,
    calls: Option<Args>,
    may_expand: bool,
}

/// Of one top-level binding. A right-hand side is walked at its first call, and again whenever its calls get shorter.
#[derive(Default)]
struct Analysis<'a> {
    locals: FxHashMap<Var, Local<'a>>,
    unlifted: FxHashMap<Var, Rep>,
    waiting: Vec<Var>,
    global_calls: Vec<(Name, Args)>,
}

impl<'a> Analysis<'a> {
    fn of(rhs: Expr<'a>, args: &[Rep]) -> Self {
        let mut analysis = Self::default();
        analysis.expr(rhs, args, rhs);
        while let Some(var) = analysis.waiting.pop() {
            let Local { rhs, region, ref calls, .. } = analysis.locals[&var];
            let args = calls.clone().unwrap_or_default();
            analysis.expr(rhs, &args, if matches!(rhs, Node::Lam(..)) { rhs } else { region });
        }
        analysis
    }

    fn declare(&mut self, &Binding { binder, rhs }: &Binding<'a>, is_recursive: bool, region: Region<'a>) {
        let is_once = !is_recursive && matches!(binder.occurrence, Occurrence::Once { .. });
        let may_expand = binder.inline.kind == InlineKind::Default && (is_once || matches!(rhs, Node::Lam(..)));
        let local = self.locals.entry(binder.var).or_insert(Local { rhs, region, calls: None, may_expand });
        if std::mem::replace(&mut local.region, region) != region && local.calls.is_some() {
            self.waiting.push(binder.var);
        }
    }

    fn call(&mut self, var: Var, args: &[Rep], region: Region<'a>) {
        let Some(local) = self.locals.get_mut(&var) else { return };
        let loses_no_sharing = local.may_expand && (local.region == region || matches!(local.rhs, Node::Lam(..)));
        if meet(&mut local.calls, if loses_no_sharing { args } else { &[] }) {
            self.waiting.push(var);
        }
    }

    fn rep(&self, arg: Expr) -> Rep {
        match *arg {
            Node::Var(var) => self.unlifted.get(&var).copied().unwrap_or(Rep::Lifted),
            Node::Lit(literal) => literal.rep(),
            _ => Rep::Lifted,
        }
    }

    /// The value of `expr` is applied to `args`, once.
    fn expr(&mut self, expr: Expr<'a>, args: &[Rep], region: Region<'a>) {
        match Head::of(expr) {
            Some(Head::Local(var)) => self.call(var, args, region),
            Some(Head::Global(name)) => self.global_calls.push((name, args.into())),
            None => rhc_span::with_stack(|| self.compound(expr, args, region)),
        }
    }

    fn compound(&mut self, expr: Expr<'a>, args: &[Rep], region: Region<'a>) {
        expr.for_each_binder(|it| self.unlifted.extend((!it.rep.is_lifted()).then_some((it.var, it.rep))));
        match *expr {
            Node::App(function, given) => {
                let all: Args = given.iter().map(|arg| self.rep(arg)).chain(args.iter().copied()).collect();
                self.expr(function, &all, region);
                given.iter().for_each(|arg| self.expr(arg, &[], region));
            }
            Node::Lam(params, body) => match args.get(params.len()..) {
                Some(rest) => self.expr(body, rest, region),
                None => self.expr(body, &[], expr),
            },
            Node::Let(binding, body) => {
                self.declare(binding, false, region);
                self.expr(body, args, region);
            }
            Node::LetRec(bindings, body) => {
                bindings.iter().for_each(|binding| self.declare(binding, true, region));
                self.expr(body, args, region);
            }
            Node::Join(..) => expr.for_each_child(|child| self.expr(child, args, region)),
            Node::JoinRec(joins, body) => {
                joins.iter().for_each(|join| self.expr(join.body, args, joins.as_ptr().cast()));
                self.expr(body, args, region);
            }
            Node::Case(scrutinee, _, alts) => {
                self.expr(scrutinee, &[], region);
                alts.iter().for_each(|alt| self.expr(alt.rhs, args, region));
            }
            _ => expr.for_each_child(|child| self.expr(child, &[], region)),
        }
    }

    /// The same pointer if there is nothing to do, so that the simplifier can skip the binding.
    fn rewrite(&self, arena: &'a Arena, rhs: Expr<'a>) -> Expr<'a> {
        let gains = |it: &Local| it.calls.as_ref().is_some_and(|args| args.len() > it.rhs.lambdas().0.len());
        if self.locals.values().any(gains) { self.expanded(arena, rhs) } else { rhs }
    }

    fn expanded(&self, arena: &'a Arena, expr: Expr<'a>) -> Expr<'a> {
        let expand = |it: &Binding<'a>| {
            let args = self.locals.get(&it.binder.var).and_then(|local| local.calls.as_deref());
            Binding { rhs: with_params(arena, it.rhs, args.unwrap_or_default()), ..*it }
        };
        match expr.map_children(arena, |child| self.expanded(arena, child)) {
            Node::Let(binding, body) => arena.alloc(Node::Let(arena.alloc(expand(binding)), body)),
            Node::LetRec(bindings, body) => arena.alloc(Node::LetRec(arena.collect(bindings.iter().map(expand)), body)),
            other => other,
        }
    }
}
