//! Splits each strict function into a worker on unboxed values, and a wrapper that inlines.

use crate::globals::Globals;
use crate::size;
use crate::term::temporary;
use rhc_core::{
    Activation, Alt, Arena, Binder, Binding, Demand, Expr, Guidance, Inline, InlineKind, Join, Literal, Node, Outcome,
    Pattern, Program, Rep, ResultShape, Shape, Signature, TopBinding,
};

const WRAPPER: Inline = Inline { kind: InlineKind::Wrapper, activation: Activation::Always };

pub fn split<'a>(program: &mut Program<'a>, globals: &Globals<'a, '_>) {
    let arena = program.arena;
    for mut binding in std::mem::take(&mut program.bindings) {
        binding.rhs = locals(arena, binding.rhs);
        let (params, body) = binding.rhs.lambdas();
        let will_inline = globals.info(binding.name).unfolding.is_some_and(|unfolding| match unfolding.guidance {
            Guidance::BySize { size, .. } => size <= size::USE_THRESHOLD,
            _ => true,
        });
        let signature = binding.signature.filter(|_| !will_inline && !params.is_empty());
        if let Some(split) = signature.and_then(|signature| Split::new(arena, params, body, signature, true)) {
            let name = globals.fresh_name("$w", binding.name.symbol());
            let is_hidden = binding.inline.activation == Activation::Never;
            let inline = Inline {
                activation: if is_hidden { Activation::Never } else { Activation::Always },
                ..Inline::default()
            };
            program.bindings.push(TopBinding { inline, ..TopBinding::new(name, arena.lam(&split.params, split.body)) });
            let (params, body) = split.wrapper(|args| arena.app(arena.global(name), args));
            binding.rhs = arena.lam(params, body);
            // Rules get their chance at the original call first.
            let activation = match binding.inline.activation {
                Activation::From(phase) => Activation::From(phase),
                Activation::Never => Activation::From(0),
                _ => Activation::From(2),
            };
            binding.inline = Inline { kind: InlineKind::Wrapper, activation };
            binding.template = binding.template.filter(|_| !is_hidden);
        }
        program.bindings.push(binding);
    }
}

fn locals<'a>(arena: &'a Arena, expr: Expr<'a>) -> Expr<'a> {
    let expr = expr.map_children(arena, |child| locals(arena, child));
    match *expr {
        Node::Let(binding, body) => {
            function(arena, binding).iter().rev().fold(body, |body, it| arena.let_in(it.binder, it.rhs, body))
        }
        Node::LetRec(bindings, body) => {
            arena.let_rec(&bindings.iter().flat_map(|binding| function(arena, binding)).collect::<Vec<_>>(), body)
        }
        Node::Join(join, body) => label(arena, join).iter().rev().fold(body, |body, &join| arena.join(join, body)),
        Node::JoinRec(joins, body) => {
            let joins: Vec<Join> = joins.iter().flat_map(|join| label(arena, join)).collect();
            arena.alloc(Node::JoinRec(arena.slice(&joins), body))
        }
        _ => expr,
    }
}

type OneOrTwo<T> = smallvec::SmallVec<[T; 2]>;

fn worker_binder<'a>(arena: &'a Arena, original: &Binder<'a>) -> Binder<'a> {
    Binder { signature: None, inline: Inline::default(), ..arena.rebind(original) }
}

/// The worker, if there is one, and then what keeps the name.
fn function<'a>(arena: &'a Arena, binding: &Binding<'a>) -> OneOrTwo<Binding<'a>> {
    let (params, body) = binding.rhs.lambdas();
    let signature = binding.binder.signature.filter(|_| binding.binder.inline.kind != InlineKind::Wrapper);
    let Some(split) = signature.and_then(|signature| Split::new(arena, params, body, signature, true)) else {
        return smallvec::smallvec![*binding];
    };
    let worker = Binding { binder: worker_binder(arena, &binding.binder), rhs: arena.lam(&split.params, split.body) };
    let (params, body) = split.wrapper(|args| arena.app(arena.var(worker.binder.var), args));
    smallvec::smallvec![
        worker,
        Binding { binder: Binder { inline: WRAPPER, ..binding.binder }, rhs: arena.lam(params, body) }
    ]
}

fn label<'a>(arena: &'a Arena, join: &Join<'a>) -> OneOrTwo<Join<'a>> {
    let Some(split) = join.label.signature.and_then(|it| Split::new(arena, join.params, join.body, it, false)) else {
        return smallvec::smallvec![*join];
    };
    let worker =
        Join { label: worker_binder(arena, &join.label), params: arena.slice(&split.params), body: split.body };
    let (params, body) = split.wrapper(|args| arena.jump(worker.label.var, args));
    smallvec::smallvec![worker, Join { label: Binder { inline: WRAPPER, ..join.label }, params, body }]
}

/// A `case` of one alternative: its scrutinee, pattern and fields.
type Unpack<'a> = (Binder<'a>, Pattern<'a>, &'a [Binder<'a>]);

struct Split<'a> {
    arena: &'a Arena,
    /// The worker's.
    params: Vec<Binder<'a>>,
    body: Expr<'a>,
    wrapper_params: &'a [Binder<'a>],
    /// How the wrapper takes its arguments apart, and what it passes on.
    unpacks: Vec<Unpack<'a>>,
    args: Vec<Expr<'a>>,
    result: ResultShape<'a>,
    is_useful: bool,
}

impl<'a> Split<'a> {
    /// A label keeps its result, which is its context's, and needs no argument to stay a function.
    fn new(
        arena: &'a Arena,
        params: &[Binder<'a>],
        body: Expr<'a>,
        signature: &Signature<'a>,
        is_function: bool,
    ) -> Option<Self> {
        if signature.args.len() != params.len() || signature.outcome == Outcome::Diverges {
            return None;
        }
        let result = match signature.result {
            ResultShape::Con(..) if is_function => signature.result,
            ResultShape::Tuple(parts) if is_function && parts.iter().any(|it| matches!(it.1, ResultShape::Con(..))) => {
                signature.result
            }
            _ => ResultShape::Unknown,
        };
        let is_useful = result != ResultShape::Unknown;
        let wrapper_params = arena.collect(params.iter().map(|param| arena.rebind(param)));
        let mut split =
            Self { arena, params: vec![], body, wrapper_params, unpacks: vec![], args: vec![], result, is_useful };
        if is_useful {
            split.body = split.unbox_result(body);
        }
        for ((param, outer), demand) in params.iter().zip(wrapper_params).zip(signature.args) {
            split.argument(*param, *outer, demand);
        }
        if is_function && split.params.is_empty() {
            split.params.push(temporary!(arena, "void", Rep::Token));
            split.args.push(arena.lit(Literal::Void(Rep::Token)));
        }
        split.is_useful.then_some(split)
    }

    /// Makes the worker's `inner` hold what the wrapper's `outer` does.
    fn argument(&mut self, inner: Binder<'a>, outer: Binder<'a>, demand: &Demand<'a>) {
        let arena = self.arena;
        match demand.shape {
            Shape::Absent if !inner.rep.is_void() && !matches!(inner.rep, Rep::Tuple(_) | Rep::Sum(_)) => {
                self.is_useful = true;
                self.body = arena.bind(inner, arena.lit(Literal::Rubbish(inner.rep)), self.body);
            }
            Shape::Product { con, fields, .. } if inner.rep.is_lifted() => {
                self.is_useful = true;
                let [inside, outside] = [(); 2].map(|()| arena.field_binders(inner.name, con));
                self.unpacks.push((outer, Pattern::Con(con), outside));
                self.body = arena.let_in(inner, arena.con(con, arena.vars(inside)), self.body);
                for ((inner, outer), demand) in inside.iter().zip(outside).zip(fields) {
                    self.argument(*inner, *outer, demand);
                }
            }
            _ => {
                self.params.push(Binder { one_shot: false, ..inner });
                self.args.push(arena.var(outer.var));
            }
        }
    }

    fn unpack(&self, scrutinee: Expr<'a>, (like, pattern, binders): Unpack<'a>, rhs: Expr<'a>) -> Expr<'a> {
        self.arena.case(scrutinee, self.arena.rebind(&like), &[Alt { pattern, binders, rhs }])
    }

    /// Fresh binders for the parts of a result: the `case`s that reach them, and the leaves that the worker returns.
    fn result_parts(&self) -> (Vec<Unpack<'a>>, Vec<Binder<'a>>) {
        let rep = match self.result {
            ResultShape::Tuple(parts) => Rep::tuple(&parts.iter().map(|part| part.0).collect::<Vec<_>>()),
            _ => Rep::Lifted,
        };
        let (mut unpacks, mut leaves) = (vec![], vec![]);
        let mut waiting = vec![(temporary!(self.arena, "r", rep), self.result)];
        while let Some((binder, shape)) = waiting.pop() {
            let (pattern, parts): (_, Vec<_>) = match shape {
                ResultShape::Con(con, shapes) => (
                    Pattern::Con(con),
                    self.arena.field_binders(binder.name, con).iter().copied().zip(shapes.iter().copied()).collect(),
                ),
                ResultShape::Tuple(parts) if unpacks.is_empty() => (
                    Pattern::Tuple,
                    parts.iter().map(|&(rep, shape)| (self.arena.binder(binder.name, rep), shape)).collect(),
                ),
                _ => {
                    leaves.push(binder);
                    continue;
                }
            };
            unpacks.push((binder, pattern, self.arena.collect(parts.iter().map(|part| part.0))));
            waiting.extend(parts.into_iter().rev());
        }
        (unpacks, leaves)
    }

    fn unbox_result(&self, body: Expr<'a>) -> Expr<'a> {
        let arena = self.arena;
        let (unpacks, leaves) = self.result_parts();
        let returned = match leaves[..] {
            [only] if !only.rep.is_lifted() => arena.var(only.var),
            _ => arena.tuple(arena.vars(&leaves)),
        };
        let nest = |rhs, (index, unpack): (usize, Unpack<'a>)| {
            self.unpack(if index == 0 { body } else { arena.var(unpack.0.var) }, unpack, rhs)
        };
        unpacks.into_iter().enumerate().rev().fold(returned, nest)
    }

    fn rebox_result(&self, call: Expr<'a>) -> Expr<'a> {
        let arena = self.arena;
        let (unpacks, leaves) = self.result_parts();
        let build = |&(_, pattern, parts): &Unpack<'a>| match pattern {
            Pattern::Con(con) => arena.con(con, arena.vars(parts)),
            _ => arena.tuple(arena.vars(parts)),
        };
        let rebuilt =
            unpacks[1..].iter().fold(build(&unpacks[0]), |body, part| arena.let_in(part.0, build(part), body));
        match leaves[..] {
            [only] if !only.rep.is_lifted() => arena.eval(call, only, rebuilt),
            _ => {
                let rep = Rep::tuple(&leaves.iter().map(|leaf| leaf.rep).collect::<Vec<_>>());
                self.unpack(call, (temporary!(arena, "r", rep), Pattern::Tuple, arena.slice(&leaves)), rebuilt)
            }
        }
    }

    fn wrapper(&self, call_worker: impl FnOnce(&[Expr<'a>]) -> Expr<'a>) -> (&'a [Binder<'a>], Expr<'a>) {
        let call = call_worker(&self.args);
        let body = if self.result == ResultShape::Unknown { call } else { self.rebox_result(call) };
        let nest = |rhs, &unpack: &Unpack<'a>| self.unpack(self.arena.var(unpack.0.var), unpack, rhs);
        (self.wrapper_params, self.unpacks.iter().rev().fold(body, nest))
    }
}
