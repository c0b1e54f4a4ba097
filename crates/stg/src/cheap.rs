//! Finds the thunks that are worth trying to avoid at run time.
//!
//! Note [Cheap thunks]
//! In `go (n + 1)`, with a lazy `n`, the thunk only evaluates `n`, unpacks it and adds. If `n` turns
//! out to be tagged already, doing that at once takes less time than building the thunk, cannot fail
//! or loop, and leaves a tagged pointer for the next round. So the code tests the tags, and builds
//! the thunk only if it must. The same goes for selecting a field.

use crate::{Alt, Atom, Binding, Expr, Node, Pattern, Program, Rhs, Var};
use rhc_core::Literal;
use rhc_prim::{Effect, PrimOp};
use rustc_hash::FxHashSet;

/// The most tests and operations that are repeated in line.
const MOST_STEPS: usize = 8;

pub(crate) fn find_cheap_thunks(program: &mut Program) {
    // Their pointers are never tagged.
    let mut ordinary = FxHashSet::default();
    for body in program.bindings.iter().filter_map(|binding| binding.rhs.body()) {
        body.for_each_node(&mut |node| {
            let Node::Let(bindings, _) = *node else { return };
            ordinary.extend(bindings.iter().filter(|it| matches!(it.rhs, Rhs::Thunk(_))).map(|it| it.var));
            if let [Binding { var, rhs: rhs @ Rhs::Thunk(body) }] = *bindings
                && is_cheap(body, &ordinary)
            {
                let mut is_recursive = false;
                rhs.for_each_atom(&mut |atom| is_recursive |= atom == Atom::Var(var));
                if !is_recursive {
                    ordinary.remove(&var);
                    program.cheap_thunks.insert(var);
                }
            }
        });
    }
}

fn is_cheap(mut expr: Expr, ordinary: &FxHashSet<Var>) -> bool {
    let mut steps = 0;
    while steps <= MOST_STEPS {
        steps += usize::from(matches!(expr, Node::Case(..)));
        expr = match *expr {
            Node::Case(&Node::Enter(Atom::Var(var)), [_], rest) if !ordinary.contains(&var) => rest,
            Node::Case(&Node::Prim(op, args), _, rest) if cannot_fail(op, args) => rest,
            Node::Match(_, &[Alt { pattern: Pattern::Con(con, _), rhs }]) if con.family_size == 1 => rhs,
            Node::Let(&[Binding { var, rhs: Rhs::Con(..) }], &Node::Return(&[result])) => {
                return result == Atom::Var(var);
            }
            Node::Enter(_) | Node::Return([_]) => return true,
            _ => return false,
        }
    }
    false
}

fn cannot_fail(op: PrimOp, args: &[Atom]) -> bool {
    let is_arithmetic = op.meaning().is_some() || matches!(op, PrimOp::QuotRem(_));
    is_arithmetic && (op.effect() == Effect::Pure || matches!(args, [_, Atom::Lit(Literal::Integer(1.., _))]))
}
