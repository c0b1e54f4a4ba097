//! Finds the labels and local functions that run only under type evidence which their own text does not show.
//!
//! Note [Guarded labels]
//! In `join j = fst x in case t of TPair _ -> jump j; TInt _ -> 0`, `x` is a pair only because of the match around the
//! jump. Case of case, worker/wrapper and both kinds of specialisation all make such code out of a match, or for a call
//! inside one. So a label or function that is mentioned under a match that binds evidence counts as such a match itself.

use rhc_core::{Expr, Node, Var};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

pub fn guarded(rhs: Expr) -> FxHashSet<Var> {
    let mut finder = Finder { is_stale: true, ..Finder::default() };
    while std::mem::take(&mut finder.is_stale) {
        finder.expr(rhs, 0);
    }
    finder.guarded
}

#[derive(Default)]
struct Finder {
    /// How many guards are around the binding of each label and function.
    bound: FxHashMap<Var, u32>,
    guarded: FxHashSet<Var>,
    /// A recursive group turned out to be guarded after its bodies were walked.
    is_stale: bool,
}

impl Finder {
    fn expr(&mut self, expr: Expr, guards: u32) {
        if let Node::Var(var) | Node::Jump(var, _) = *expr
            && guards > 0
            && self.bound.get(&var).is_some_and(|&outer| outer < guards)
        {
            self.guarded.insert(var);
        }
        match *expr {
            _ if expr.is_atom() => {}
            Node::Let(it, body) => self.group([(it.binder.var, it.rhs)].into_iter().collect(), body, guards),
            Node::LetRec(all, body) => self.group(all.iter().map(|it| (it.binder.var, it.rhs)).collect(), body, guards),
            Node::Join(it, body) => self.labels([(it.label.var, it.body)].into_iter().collect(), body, guards),
            Node::JoinRec(all, body) => {
                self.labels(all.iter().map(|it| (it.label.var, it.body)).collect(), body, guards);
            }
            Node::Case(scrutinee, _, alts) => rhc_span::with_stack(|| {
                self.expr(scrutinee, guards);
                alts.iter().for_each(|alt| self.expr(alt.rhs, guards + u32::from(alt.binds_evidence())));
            }),
            _ => rhc_span::with_stack(|| expr.for_each_child(|child| self.expr(child, guards))),
        }
    }

    /// A thunk is as it was written, and so suits the place where it is bound.
    fn group(&mut self, bindings: SmallVec<[(Var, Expr); 1]>, body: Expr, guards: u32) {
        let (functions, thunks): (SmallVec<_>, SmallVec<[_; 1]>) =
            bindings.into_iter().partition(|(_, rhs)| matches!(rhs, Node::Lam(..)));
        self.bound.extend(functions.iter().map(|&(var, _)| (var, guards)));
        rhc_span::with_stack(|| thunks.iter().for_each(|(_, rhs)| self.expr(rhs, guards)));
        self.labels(functions, body, guards);
    }

    fn labels(&mut self, members: SmallVec<[(Var, Expr); 1]>, body: Expr, guards: u32) {
        self.bound.extend(members.iter().map(|&(var, _)| (var, guards)));
        rhc_span::with_stack(|| {
            self.expr(body, guards);
            let is_guarded = |this: &Self| members.iter().any(|(var, _)| this.guarded.contains(var));
            let was_guarded = is_guarded(self);
            members.iter().for_each(|(_, rhs)| self.expr(rhs, guards + u32::from(was_guarded)));
            if is_guarded(self) {
                self.guarded.extend(members.iter().map(|&(var, _)| var));
                self.is_stale |= !was_guarded;
            }
        });
    }
}
