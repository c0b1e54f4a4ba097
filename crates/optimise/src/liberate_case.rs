//! Liberate-case: peels the first round off a loop that takes apart a variable from outside it.
//!
//! Note [Liberating a case]
//! `go i = if i > n then 0 else case v of Pair a b -> .. go (i + 1)` is lazy in `v`, and so looks at it in every round.
//! With a copy of `go` inside the alternative, for the later rounds, the simplifier knows `a` and `b` there.

use crate::size;
use crate::term;
use rhc_core::{Alt, Arena, Binder, Binding, Expr, Join, Node, Pattern, Program, Var};
use rustc_hash::FxHashSet;

/// Each loop at most doubles, and only up to twice this, however loops are nested.
const MAX_SIZE: u32 = 600;

pub fn liberate(program: &mut Program) {
    for binding in &mut program.bindings {
        let mut has_work = false;
        binding.rhs.for_each_node(&mut |node| has_work = has_work || Loop::of(node).and_then(|it| it.site()).is_some());
        if has_work {
            binding.rhs = expr(program.arena, binding.rhs);
        }
    }
}

fn expr<'a>(arena: &'a Arena, node: Expr<'a>) -> Expr<'a> {
    let node = node.map_children(arena, |child| expr(arena, child));
    let Some((original, site)) = Loop::of(node).and_then(|it| Some((it, it.site()?))) else { return node };
    let name = arena.rebind(&original.name);
    let copy = |expr| term::copy(arena, expr, &mut [(original.name.var, arena.var(name.var))].into_iter().collect());
    let (params, body) = copy(arena.alloc(Node::Lam(original.params, original.body))).lambdas();
    let later_rounds = Loop { name, params, body, scope: copy(site.rhs), ..original }.build(arena);
    Loop { body: replace(arena, original.body, site, later_rounds), ..original }.build(arena)
}

fn replace<'a>(arena: &'a Arena, expr: Expr<'a>, site: &Alt<'a>, rhs: Expr<'a>) -> Expr<'a> {
    match *expr {
        Node::Case(scrutinee, binder, alts) if alts.as_ptr_range().contains(&std::ptr::from_ref(site)) => {
            let alt = |alt: &Alt<'a>| if std::ptr::eq(alt, site) { Alt { rhs, ..*alt } } else { *alt };
            arena.alloc(Node::Case(scrutinee, binder, arena.collect(alts.iter().map(alt))))
        }
        _ => expr.map_children(arena, |child| replace(arena, child, site, rhs)),
    }
}

/// A small local function or label that calls only itself.
#[derive(Clone, Copy)]
struct Loop<'a> {
    name: Binder<'a>,
    params: &'a [Binder<'a>],
    body: Expr<'a>,
    scope: Expr<'a>,
    is_label: bool,
}

impl<'a> Loop<'a> {
    fn of(expr: Expr<'a>) -> Option<Self> {
        let found = match *expr {
            Node::LetRec(&[Binding { binder: name, rhs: &Node::Lam(params, body) }], scope) => {
                Self { name, params, body, scope, is_label: false }
            }
            Node::JoinRec(&[Join { label: name, params, body }], scope) => {
                Self { name, params, body, scope, is_label: true }
            }
            _ => return None,
        };
        size::is_below(found.body, MAX_SIZE).then_some(found)
    }

    fn build(self, arena: &'a Arena) -> Expr<'a> {
        let Self { name, params, body, scope, is_label } = self;
        match is_label {
            true => arena.alloc(Node::JoinRec(arena.slice(&[Join { label: name, params, body }]), scope)),
            false => arena.let_rec(&[Binding { binder: name, rhs: arena.lam(params, body) }], scope),
        }
    }

    fn mentions(&self, expr: Expr<'a>) -> usize {
        let mut count = 0;
        expr.for_each_node(&mut |node| {
            count += usize::from(matches!(*node, Node::Var(var) | Node::Jump(var, _) if var == self.name.var));
        });
        count
    }

    /// The innermost alternative that takes a free variable apart and holds every recursive call.
    fn site(&self) -> Option<&'a Alt<'a>> {
        let mut bound: FxHashSet<Var> = self.params.iter().map(|param| param.var).collect();
        let (all, mut site) = (self.mentions(self.body), None);
        self.body.for_each_node(&mut |node| {
            node.for_each_binder(|binder| _ = bound.insert(binder.var));
            if let Node::Case(Node::Var(var), _, alts) = *node
                && !bound.contains(var)
            {
                let suits = |alt: &&Alt<'a>| matches!(alt.pattern, Pattern::Con(_)) && self.mentions(alt.rhs) == all;
                site = alts.iter().find(suits).or(site);
            }
        });
        site.filter(|_| all > 0)
    }
}
