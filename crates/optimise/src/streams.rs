//! Which code may build a stream: a lazy recursive structure, such as a list.
//!
//! Note [Sharing a stream leaks]
//! `f n = mapM_ print [1 .. 10^9]` runs in constant space, but not if the list becomes a top-level value that a second
//! call will need. So a pass that adds sharing asks first whether the shared value may be a stream. If it may, it is
//! shared only as a recomputable CAF, which the collector gives up when it grows large.

use crate::globals::Globals;
use crate::{term, unfolding};
use rhc_core::{ConKind, Expr, Literal, Node, Outcome, TopBinding, Var};
use rhc_span::Name;
use rustc_hash::FxHashSet;

pub struct Streams<'a, 'g> {
    globals: &'g Globals<'a, 'g>,
    /// This module's bindings that build none.
    free: FxHashSet<Name>,
}

impl<'a, 'g> Streams<'a, 'g> {
    pub fn find(bindings: &[TopBinding<'a>], globals: &'g Globals<'a, 'g>) -> Self {
        let mut streams = Self { globals, free: FxHashSet::default() };
        for component in term::dependency_order(bindings) {
            let members = || component.members.iter().map(|&index| &bindings[index]);
            streams.free.extend(members().map(|binding| binding.name));
            if members().any(|binding| streams.may_build(binding.rhs, &mut FxHashSet::default())) {
                members().for_each(|binding| _ = streams.free.remove(&binding.name));
            }
        }
        streams
    }

    pub fn is_free(&self, name: Name) -> bool {
        let info = self.globals.info(name);
        self.free.contains(&name)
            || info.is_stream_free
            || info.signature.is_some_and(|it| it.outcome == Outcome::Diverges)
    }

    fn may_build(&self, expr: Expr<'a>, values: &mut FxHashSet<Var>) -> bool {
        self.verdict(expr, values).unwrap_or_else(|| {
            let mut builds = false;
            rhc_span::with_stack(|| expr.for_each_child(|child| builds = builds || self.may_build(child, values)));
            builds
        })
    }

    /// Whether `expr` may build a stream, unless that depends on its parts. `values` gathers the bound constructors.
    /// A function that is passed in counts where it is written, so a call of a variable builds nothing here.
    pub fn verdict(&self, expr: Expr<'a>, values: &mut FxHashSet<Var>) -> Option<bool> {
        match *expr {
            Node::Global(name) => Some(!self.is_free(name)),
            // A string is as long as its literal.
            Node::App(Node::Global(_), [Node::Lit(Literal::Bytes(_))]) => Some(false),
            Node::Let(binding, _) => {
                values.extend(matches!(binding.rhs, Node::Con(..)).then_some(binding.binder.var));
                None
            }
            Node::Con(con, [.., rest]) if con.kind == ConKind::RecursiveData => {
                let is_built = match **rest {
                    Node::Var(var) => values.contains(&var),
                    _ => matches!(rest, Node::Con(..) | Node::Global(_)),
                };
                let is_lazy = con.fields.last().is_some_and(|field| field.rep.is_lifted() && !field.is_strict);
                (is_lazy && !is_built).then_some(true)
            }
            _ => unfolding::diverges(self.globals, expr).then_some(false),
        }
    }
}
