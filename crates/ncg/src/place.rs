//! Block placement: loops stay together with their test at the bottom, and cold code goes last.

use crate::machine::{Block, Exit, Op};
use rhc_cmm::BlockId;
use rhc_cmm::graph::{Edges, Graph, reverse_postorder};

/// The most instructions of a loop's test that are copied to the end of the loop.
const LONGEST_COPIED_TEST: usize = 4;
/// This bounds the walk through a cycle of empty blocks.
const MOST_SKIPPED: usize = 8;

/// The blocks that are needed, in order. `graph` is from before register allocation.
pub fn place(blocks: &mut [Block<Op>], graph: &Graph) -> Vec<BlockId> {
    if blocks.len() == 1 {
        return vec![BlockId(0)];
    }
    let mut depths = vec![0u32; blocks.len()];
    graph.loops().iter().flat_map(|found| &found.blocks).for_each(|block| depths[block.index()] += 1);
    for index in graph.successors.len()..blocks.len() {
        if let Exit::Goto(next) = blocks[index].exit {
            depths[index] = depths[next.index()];
            blocks[index].is_cold |= blocks[next.index()].is_cold;
        }
    }
    skip_empty_blocks(blocks);
    let likeliest_first = |block: &Block<Op>| {
        let mut successors = block.exit.successors();
        successors.sort_by_key(|next| (blocks[next.index()].is_cold, std::cmp::Reverse(depths[next.index()])));
        successors
    };
    let mut order = reverse_postorder(&blocks.iter().map(likeliest_first).collect::<Vec<Edges>>());
    order[1..].sort_by_key(|id| blocks[id.index()].is_cold);
    rotate_loops(blocks, &order);
    order
}

fn skip_empty_blocks(blocks: &mut [Block<Op>]) {
    let step = |id: &BlockId| match blocks[id.index()] {
        Block { exit: Exit::Goto(next), ref insts, .. } if insts.is_empty() => Some(next),
        _ => None,
    };
    let destination = |start: u32| std::iter::successors(Some(BlockId(start)), step).take(MOST_SKIPPED).last();
    let destinations: Vec<BlockId> = (0..blocks.len() as u32).filter_map(destination).collect();
    // A return point is needed for its address, even when it is empty.
    for block in blocks.iter_mut().filter(|block| !matches!(block.exit, Exit::Left(_))) {
        block.exit.targets().iter_mut().for_each(|target| *target = destinations[target.index()]);
    }
}

/// Replaces a jump back to a short test by the test itself, which saves a jump in each iteration.
fn rotate_loops(blocks: &mut [Block<Op>], order: &[BlockId]) {
    let mut is_placed = vec![false; blocks.len()];
    for (position, id) in order.iter().enumerate() {
        is_placed[id.index()] = true;
        if let Block { exit: Exit::Goto(header), is_cold: false, .. } = blocks[id.index()]
            && is_placed[header.index()]
            && let Block { exit: Exit::Branch(_, targets), insts, .. } = &blocks[header.index()]
            && insts.len() <= LONGEST_COPIED_TEST
            && order.get(position + 1).is_some_and(|next| targets.contains(next))
        {
            let Block { insts, exit, .. } = blocks[header.index()].clone();
            blocks[id.index()].insts.extend(insts);
            blocks[id.index()].exit = exit;
        }
    }
}
