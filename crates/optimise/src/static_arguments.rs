//! The static argument transformation.
//!
//! Note [Static arguments]
//! `walk f t = .. f x .. walk f l ..` becomes `walk f t = letrec go t = .. f x .. go l .. in go t`. That is not
//! recursive, so it can be inlined where `f` is known. Only functions are worth it: any other argument is as cheap to
//! pass as to capture. Where `walk` is not inlined, lambda lifting undoes the change.

use crate::globals::Globals;
use crate::size;
use crate::term::{Head, temporary};
use rhc_core::{Arena, Binder, Binding, Expr, Inline, Node, Program, Rep};

/// A larger function would not be inlined anyway.
const MAX_SIZE: u32 = 300;

pub fn transform<'a>(program: &mut Program<'a>, globals: &Globals<'a, '_>) {
    let arena = program.arena;
    for binding in program.bindings.iter_mut().filter(|binding| !binding.is_dictionary) {
        let mut has_loops = false;
        binding.rhs.for_each_node(&mut |node| {
            has_loops |= matches!(node, Node::LetRec([only], _) if statics(Head::Local(only.binder.var), only.rhs).is_some());
        });
        if has_loops {
            binding.rhs = locals(arena, binding.rhs);
        }
        // Rules must still find the calls, and an overloaded function is copied by specialisation first.
        if binding.inline == Inline::default()
            && binding.template.is_none()
            && globals.get(binding.name).rules.is_empty()
        {
            binding.rhs = function(arena, Head::Global(binding.name), binding.rhs);
        }
    }
}

fn locals<'a>(arena: &'a Arena, expr: Expr<'a>) -> Expr<'a> {
    match expr.map_children(arena, |child| locals(arena, child)) {
        &Node::LetRec(&[Binding { binder, rhs }], body) if binder.inline == Inline::default() => {
            let (binder, rhs) = (Binder { signature: None, ..binder }, function(arena, Head::Local(binder.var), rhs));
            arena.let_rec(&[Binding { binder, rhs }], body)
        }
        other => other,
    }
}

/// For each parameter, whether it is a function that every recursive call passes on. `None` if that is of no use.
fn statics(head: Head, rhs: Expr) -> Option<Vec<bool>> {
    let (params, body) = rhs.lambdas();
    if params.len() < 2 || !size::is_below(body, MAX_SIZE) {
        return None;
    }
    let is_param = |expr: Expr, index: usize| Head::of(expr) == Some(Head::Local(params[index].var));
    let (mut is_kept, mut is_called) = (vec![true; params.len()], vec![false; params.len()]);
    let (mut mentions, mut calls) = (0, 0);
    body.for_each_node(&mut |node| match *node {
        Node::App(function, args) if Head::of(function) == Some(head) => {
            calls += 1;
            (0..params.len())
                .for_each(|index| is_kept[index] &= args.get(index).is_some_and(|arg| is_param(arg, index)));
        }
        Node::App(function, _) => (0..params.len()).for_each(|index| is_called[index] |= is_param(function, index)),
        _ => mentions += u32::from(Head::of(node) == Some(head)),
    });
    let statics: Vec<bool> = is_kept.iter().zip(is_called).map(|(&is_kept, is_called)| is_kept && is_called).collect();
    (calls > 0 && calls == mentions && statics.contains(&true) && statics.contains(&false)).then_some(statics)
}

fn function<'a>(arena: &'a Arena, head: Head, rhs: Expr<'a>) -> Expr<'a> {
    let Some(statics) = statics(head, rhs) else { return rhs };
    let (params, body) = rhs.lambdas();
    let go = temporary!(arena, "go", Rep::Lifted);
    let calls = Calls { arena, head, go: arena.var(go.var), statics: &statics };
    let outer = |(param, &is_static): (&Binder<'a>, &bool)| if is_static { *param } else { arena.rebind(param) };
    let outer = arena.collect(params.iter().zip(&statics).map(outer));
    let looping = Binding { binder: go, rhs: arena.lam(&calls.changing(params), calls.redirect(body)) };
    arena.lam(outer, arena.let_rec(&[looping], arena.app(calls.go, &calls.changing(arena.vars(outer)))))
}

struct Calls<'a, 's> {
    arena: &'a Arena,
    head: Head,
    go: Expr<'a>,
    statics: &'s [bool],
}

impl<'a> Calls<'a, '_> {
    fn changing<T: Copy>(&self, items: &[T]) -> Vec<T> {
        let changes = |(index, _): &(usize, &T)| self.statics.get(*index) != Some(&true);
        items.iter().enumerate().filter(changes).map(|(_, &item)| item).collect()
    }

    fn redirect(&self, expr: Expr<'a>) -> Expr<'a> {
        match expr.map_children(self.arena, |child| self.redirect(child)) {
            Node::App(function, args) if Head::of(function) == Some(self.head) => {
                self.arena.app(self.go, &self.changing(args))
            }
            other => other,
        }
    }
}
