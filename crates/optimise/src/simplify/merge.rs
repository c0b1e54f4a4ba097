//! Building an output `case`: nested ones merge, equal alternatives merge, and one that changes nothing goes.

use super::state::Simplifier;
use crate::term::same;
use rhc_core::{Alt, Binder, Expr, Node, Pattern};
use rustc_hash::FxHashSet;

impl<'a> Simplifier<'a, '_> {
    pub fn make_case(&mut self, scrutinee: Expr<'a>, binder: &'a Binder<'a>, alts: &[Alt<'a>]) -> Expr<'a> {
        let mut kept: smallvec::SmallVec<[Alt; 4]> =
            alts.iter().filter(|alt| !matches!(alt.rhs, Node::Unreachable)).copied().collect();
        let is_value = |expr: Expr<'a>| match *expr {
            Node::Var(var) => var == binder.var || same(expr, scrutinee) && self.local(var).is_evaluated,
            _ => false,
        };
        if !kept.is_empty() && kept.iter().all(|alt| is_value(alt.rhs) || rebuilds_its_pattern(alt)) {
            return scrutinee;
        }
        // The inner binder is unused, because its scrutinee was known to be evaluated.
        if let Some(&Alt { pattern: Pattern::Default, rhs: &Node::Case(inner, _, more), .. }) = kept.last()
            && is_value(inner)
        {
            kept.pop();
            let tried: FxHashSet<Pattern> = kept.iter().map(|alt| alt.pattern).collect();
            kept.extend(more.iter().filter(|alt| !tried.contains(&alt.pattern)).copied());
        }
        if let [.., _, last] = kept[..]
            && (last.pattern == Pattern::Default
                || last.binders.is_empty() && kept.iter().all(|it| same(it.rhs, last.rhs)))
        {
            kept.retain(|alt| !same(alt.rhs, last.rhs) && alt.pattern != Pattern::Default);
            kept.push(Alt { pattern: Pattern::Default, ..last });
            self.changed |= kept.len() == 1;
        }
        self.arena.alloc(Node::Case(scrutinee, binder, self.arena.slice(&kept)))
    }
}

/// As in `Just x -> Just x`.
fn rebuilds_its_pattern(alt: &Alt) -> bool {
    let are_fields = |args: &[Expr]| {
        let is_field = |(arg, field): (&Expr, &Binder)| matches!(**arg, Node::Var(var) if var == field.var);
        args.len() == alt.binders.len() && args.iter().zip(alt.binders).all(is_field)
    };
    match (alt.pattern, *alt.rhs) {
        (Pattern::Con(matched), Node::Con(built, args)) => matched.name == built.name && are_fields(args),
        (Pattern::Tuple, Node::Tuple(args)) => are_fields(args),
        _ => false,
    }
}
