//! Chooses the bindings of a recursive group that are never inlined, so that inlining the others ends.

use rhc_core::{Expr, Inline, InlineKind, Node};

/// How much is gained by keeping a binding inlinable. The lowest in a cycle breaks it.
pub fn score(inline: Inline, rhs: Expr, is_used_once: bool) -> u8 {
    match inline.kind {
        _ if rhs.is_atom() => 5,
        InlineKind::Always(_) | InlineKind::Wrapper => 4,
        _ if matches!(rhs, Node::Con(..)) => 3,
        _ if is_used_once => 2,
        _ => u8::from(matches!(rhs, Node::Lam(..)) && crate::size::is_below(rhs, 200)),
    }
}

/// Orders `members` so that each comes after those that it may inline, and says which are loop breakers.
/// `edges` and `scores` are indexed by the numbers in `members`, which ascend.
pub fn order(members: &[usize], edges: &[Vec<usize>], scores: &[u8]) -> Vec<(usize, bool)> {
    let mut ordered = Vec::with_capacity(members.len());
    split(members, edges, scores, 0, &mut ordered);
    ordered
}

fn split(members: &[usize], edges: &[Vec<usize>], scores: &[u8], depth: u32, ordered: &mut Vec<(usize, bool)>) {
    let inside = |index: usize| edges[members[index]].iter().filter_map(|edge| members.binary_search(edge).ok());
    for component in rhc_span::components(members.len(), inside) {
        let cycle: Vec<usize> = component.members.iter().map(|&index| members[index]).collect();
        if !component.is_cyclic {
            ordered.push((cycle[0], false));
            continue;
        }
        let lowest = cycle.iter().map(|&member| scores[member]).min().unwrap_or(0);
        let mut breakers: Vec<usize> = cycle.iter().copied().filter(|&member| scores[member] == lowest).collect();
        // One at a time is best, but quadratic in a dense group.
        if lowest > 0 && depth < 4 {
            breakers.truncate(1);
        }
        let rest: Vec<usize> = cycle.into_iter().filter(|member| breakers.binary_search(member).is_err()).collect();
        split(&rest, edges, scores, depth + 1, ordered);
        ordered.extend(breakers.into_iter().map(|member| (member, true)));
    }
}
