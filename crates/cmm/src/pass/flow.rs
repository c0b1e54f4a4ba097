//! Control-flow clean-up. Afterwards every block is reachable, blocks are numbered in reverse
//! postorder, nothing goes to the entry, and a block that only cold blocks reach is cold.

use crate::graph::{Edges, reverse_postorder};
use crate::{Block, BlockId, Exit, Expr, Proc};

pub(super) fn clean(proc: &mut Proc) {
    let blocks = &mut proc.blocks;
    if blocks.len() == 1 && blocks[0].exit.successors().is_empty() {
        return;
    }
    blocks.iter_mut().for_each(|block| decide(&mut block.exit));
    let destinations = destinations(blocks);
    for block in blocks.iter_mut() {
        block.exit.retarget(|target| destinations[target.index()]);
    }
    for index in 0..blocks.len() {
        if let Exit::Branch(_, [one, other]) = blocks[index].exit {
            let is_dead_end = |id: BlockId| {
                blocks[id.index()].stmts.is_empty() && matches!(blocks[id.index()].exit, Exit::Unreachable)
            };
            if one == other || is_dead_end(other) {
                blocks[index].exit = Exit::Goto(one);
            } else if is_dead_end(one) {
                blocks[index].exit = Exit::Goto(other);
            }
        }
    }
    let successors: Vec<Edges> = blocks.iter().map(|block| block.exit.successors()).collect();
    let order = merge_chains(blocks, &successors, reverse_postorder(&successors));
    renumber(proc, &order);
}

fn decide(exit: &mut Exit) {
    match *exit {
        Exit::Branch(Expr::Int(n), targets) => *exit = Exit::Goto(targets[usize::from(n == 0)]),
        Exit::Switch { value: Expr::Int(n), ref cases, default } => {
            let target = cases.iter().find(|case| case.0 == n).map(|case| case.1).or(default);
            *exit = target.map_or(Exit::Unreachable, Exit::Goto);
        }
        _ => {}
    }
}

/// For each block, the first one from there on that does something.
fn destinations(blocks: &[Block]) -> Vec<BlockId> {
    let mut destinations: Vec<Option<BlockId>> = vec![None; blocks.len()];
    let mut chain = Vec::new();
    for start in 0..blocks.len() as u32 {
        let mut at = BlockId(start);
        let end = loop {
            if let Some(end) = destinations[at.index()] {
                break end;
            }
            // Marking the block first ends a cycle of empty blocks.
            destinations[at.index()] = Some(at);
            match blocks[at.index()] {
                Block { exit: Exit::Goto(next), return_point: None, ref stmts, is_cold, line: None }
                    if stmts.is_empty() && (!is_cold || blocks[next.index()].is_cold) =>
                {
                    chain.push(std::mem::replace(&mut at, next));
                }
                _ => break at,
            }
        };
        chain.drain(..).for_each(|block| destinations[block.index()] = Some(end));
    }
    destinations.into_iter().flatten().collect()
}

/// Appends each block to its only predecessor, if that just goes there. Gives the blocks that remain.
fn merge_chains(blocks: &mut [Block], successors: &[Edges], mut order: Vec<BlockId>) -> Vec<BlockId> {
    let mut predecessors = vec![0u32; blocks.len()];
    let mut is_hot = vec![false; blocks.len()];
    (predecessors[0], is_hot[0]) = (1, true);
    for id in &order {
        let block = &mut blocks[id.index()];
        block.is_cold |= !is_hot[id.index()];
        for next in &successors[id.index()] {
            predecessors[next.index()] += 1;
            is_hot[next.index()] |= !block.is_cold;
        }
    }
    order.retain(|id| {
        if predecessors[id.index()] == 0 {
            return false;
        }
        while let Exit::Goto(next) = blocks[id.index()].exit
            && predecessors[next.index()] == 1
        {
            predecessors[next.index()] = 0;
            let mut tail = std::mem::take(&mut blocks[next.index()]);
            let block = &mut blocks[id.index()];
            block.stmts.append(&mut tail.stmts);
            (block.exit, block.line) = (tail.exit, block.line.or(tail.line));
        }
        true
    });
    order
}

fn renumber(proc: &mut Proc, order: &[BlockId]) {
    let entry_is_target = order.iter().any(|id| proc.blocks[id.index()].exit.successors().contains(&BlockId(0)));
    let mut blocks = Vec::with_capacity(order.len() + 1);
    if entry_is_target {
        blocks.push(Block { exit: Exit::Goto(BlockId(1)), line: proc.blocks[0].line, ..Block::default() });
    }
    let mut numbers = vec![BlockId(0); proc.blocks.len()];
    for (position, id) in order.iter().enumerate() {
        numbers[id.index()] = BlockId((blocks.len() + position) as u32);
    }
    for id in order {
        let mut block = std::mem::take(&mut proc.blocks[id.index()]);
        block.exit.retarget(|target| numbers[target.index()]);
        if let Exit::Jump { returns_to: Some(point), .. } = block.exit {
            for operand in block.operands_mut() {
                if let Expr::ReturnAddress(address) = operand {
                    *address = point;
                }
            }
        }
        blocks.push(block);
    }
    proc.blocks = blocks;
}
