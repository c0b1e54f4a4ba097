//! Dependency analysis of bindings, declarations and modules.

use petgraph::algo::TarjanScc;
use petgraph::graph::{DiGraph, NodeIndex};

/// A strongly connected component.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Component {
    /// In ascending order.
    pub members: Vec<usize>,
    pub is_cyclic: bool,
}

/// Groups the nodes `0..count`, so that each component comes after those that it depends on.
pub fn components<I: IntoIterator<Item = usize>>(
    count: usize,
    mut dependencies: impl FnMut(usize) -> I,
) -> Vec<Component> {
    let mut graph = DiGraph::<(), ()>::with_capacity(count, count);
    let mut self_loops = vec![false; count];
    for _ in 0..count {
        graph.add_node(());
    }
    for (node, self_loop) in self_loops.iter_mut().enumerate() {
        for dependency in dependencies(node) {
            *self_loop |= dependency == node;
            graph.add_edge(NodeIndex::new(node), NodeIndex::new(dependency), ());
        }
    }
    let mut found = Vec::with_capacity(count);
    // The search recurses once for each node of a chain.
    let stack = (64 << 10) + count * 512;
    stacker::maybe_grow(stack, stack, || {
        TarjanScc::new().run(&graph, |nodes| {
            let mut members: Vec<usize> = nodes.iter().map(|node| node.index()).collect();
            members.sort_unstable();
            found.push(Component { is_cyclic: members.len() > 1 || self_loops[members[0]], members });
        });
    });
    found
}
