//! Keeping a cost centre to its own expression.

// Note [Leaving a cost centre]
// A centre lasts until the call that entered it returns. Case of case takes that call away:
//     case (case enter "f" of outer -> e) of alts
// would charge `alts` to `f`. So it becomes
//     case enter "f" of outer -> case e of r -> case leave outer of _ -> case r of alts
// If `alts` only repack the value, as around a worker's body, nothing is added, so that a loop keeps its tail calls.

use super::state::{CaseFrame, Cont, Env, Frame, Simplifier, Step};
use crate::term::temporary;
use rhc_core::{Alt, Binder, Expr, Marker, Node, Occurrence, Pattern};

fn only_repacks(expr: Expr) -> bool {
    match *expr {
        Node::Con(_, args) | Node::Tuple(args) => args.iter().all(|arg| only_repacks(arg)),
        Node::Case(Node::Var(_), _, [alt]) => only_repacks(alt.rhs),
        _ => expr.is_atom(),
    }
}

impl<'a> Simplifier<'a, '_> {
    fn does_work(&self, mut cont: Cont) -> bool {
        loop {
            cont = match self.frame(cont) {
                Frame::Stop { .. } => return false,
                Frame::Case(CaseFrame { alts: [alt], next, .. }) if only_repacks(alt.rhs) => next,
                _ => return true,
            }
        }
    }

    /// The input `case enter of outer -> alts`. See Note [Leaving a cost centre].
    pub fn cost_centre(
        &mut self,
        enter: Expr<'a>,
        outer: &Binder<'a>,
        alts: &'a [Alt<'a>],
        env: Env,
        mut next: Cont,
    ) -> Step<'a> {
        let (arena, (args, rest)) = (self.arena, self.pop_args(next, usize::MAX));
        let outer = arena.alloc(Binder { occurrence: Occurrence::Many, ..*outer });
        if let Frame::Case(consumer) = self.frame(rest)
            && self.does_work(rest)
        {
            let binder = arena.alloc(temporary!(arena, "r", consumer.binder.rep));
            let rhs = Marker::Leave.before(arena, &[arena.var(outer.var)], arena.var(binder.var));
            let alts = arena.slice(&[Alt { pattern: Pattern::Default, binders: &[], rhs }]);
            let leave = self.push(Frame::Case(CaseFrame { binder, alts, env, next: rest, is_shared: false }));
            next = self.push_args(args.into_iter(), leave);
        }
        let frame = CaseFrame { binder: outer, alts, env, next, is_shared: false };
        Step::Simplify(enter, env, self.push(Frame::Case(frame)))
    }
}
