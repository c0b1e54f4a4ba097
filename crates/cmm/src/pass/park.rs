//! Parking: in a procedure with very many long-lived variables, gives them fixed stack slots.
//!
//! Note [Parked variables]
//! The derived `==` of a record with a thousand fields has two thousand variables that are live
//! across thousands of blocks. Every later pass does work for each live variable in each block, and
//! would be quadratic. So such variables become stores and loads of their own slots. All that is
//! then needed of their liveness is the bitmap of each call, which is found 64 variables at a time.

use crate::graph::Graph;
use crate::{Block, Exit, Expr, Intrinsic, Local, Proc, Reg, Stmt, Type};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A variable is long-lived if its mentions span this many blocks.
const LONG_LIFE: usize = 24;
/// Parking pays if this many long lives overlap.
const CROWD: usize = 96;

/// The blocks outside which a variable is not live.
#[derive(Clone, Copy)]
struct Life {
    local: Local,
    first: usize,
    last: usize,
    slot: u32,
}

/// The blocks are in reverse postorder. Gives the number of slots that are taken, after any pushed frame.
pub(super) fn park(proc: &mut Proc) -> u32 {
    if proc.locals.len() < CROWD || proc.blocks.len() < LONG_LIFE || !has_one_frame(proc) {
        return 0;
    }
    let graph = Graph::of(proc);
    let mut lives = long_lives(proc, &graph);
    let slots = assign_slots(&mut lives);
    if (slots as usize) < CROWD {
        return 0;
    }
    let pointers: Vec<Life> =
        lives.iter().copied().filter(|life| proc.locals[life.local.index()] == Type::Ptr).collect();
    let mentions = mentions(proc, &pointers);
    pointers.chunks(64).zip(mentions).for_each(|(batch, mentions)| mark_calls(proc, &graph, batch, &mentions));
    let mut slot_of = vec![None; proc.locals.len()];
    lives.iter().for_each(|life| slot_of[life.local.index()] = Some(life.slot));
    rewrite(proc, &slot_of);
    slots
}

/// Whether the slots are at the same place in every frame that the procedure pushes.
fn has_one_frame(proc: &Proc) -> bool {
    let mut may_push = true;
    for block in &proc.blocks {
        for stmt in &block.stmts {
            match stmt {
                Stmt::Intrinsic { op: Intrinsic::Push, .. } if std::mem::take(&mut may_push) => {}
                Stmt::Intrinsic { op: Intrinsic::Push, .. } | Stmt::SetReg(Reg::Sp, _) => return false,
                _ => {}
            }
        }
        may_push &= !matches!(block.exit, Exit::Call { .. });
    }
    proc.fields.is_empty()
}

/// Visits the mentions in a block in order, saying of each whether it is a use.
fn for_each_mention(block: &Block, mut visit: impl FnMut(Local, bool)) {
    let stmts = block.stmts.iter().map(|stmt| (stmt.operands(), stmt.results()));
    for (operands, results) in stmts.chain([(block.exit.operands(), block.exit.results())]) {
        operands.iter().for_each(|operand| operand.for_each_local(&mut |local| visit(local, true)));
        results.iter().for_each(|&local| visit(local, false));
    }
}

/// In order of their first blocks.
fn long_lives(proc: &Proc, graph: &Graph) -> Vec<Life> {
    let mut spans = vec![None; proc.locals.len()];
    proc.params.iter().for_each(|param| spans[param.index()] = Some((0, 0)));
    for (index, block) in proc.blocks.iter().enumerate() {
        for_each_mention(block, |local, _| spans[local.index()].get_or_insert((index, index)).1 = index);
    }
    let latch =
        |header: usize| graph.predecessors[header].iter().map(|from| from.index()).max().filter(|&from| from >= header);
    let loops: Vec<(usize, usize)> =
        (0..proc.blocks.len()).filter_map(|header| Some((header, latch(header)?))).collect();
    let mut lives = Vec::new();
    for (local, span) in spans.into_iter().enumerate() {
        let Some((first, mut last)) = span.filter(|(first, last)| last - first >= LONG_LIFE) else { continue };
        // What is live on entry to a loop may be live throughout it.
        for &(header, latch) in &loops[loops.partition_point(|found| found.0 <= first)..] {
            if header > last {
                break;
            }
            last = last.max(latch);
        }
        lives.push(Life { local: Local(local as u32), first, last, slot: 0 });
    }
    lives.sort_by_key(|life| life.first);
    lives
}

fn assign_slots(lives: &mut [Life]) -> u32 {
    let mut taken: BinaryHeap<Reverse<(usize, u32)>> = BinaryHeap::new();
    for life in lives {
        let is_reusable = taken.peek().is_some_and(|Reverse((last, _))| *last < life.first);
        life.slot = if is_reusable { taken.pop().map_or(0, |Reverse((_, slot))| slot) } else { taken.len() as u32 };
        taken.push(Reverse((life.last, life.slot)));
    }
    taken.len() as u32
}

/// For each batch of 64 variables, its mentions in order: the block, the variable's bit, and whether it is a use.
fn mentions(proc: &Proc, lives: &[Life]) -> Vec<Vec<(usize, u64, bool)>> {
    let mut positions = vec![None; proc.locals.len()];
    lives.iter().enumerate().for_each(|(position, life)| positions[life.local.index()] = Some(position));
    let mut batches = vec![Vec::new(); lives.len().div_ceil(64)];
    for (index, block) in proc.blocks.iter().enumerate() {
        for_each_mention(block, |local, is_use| {
            if let Some(position) = positions[local.index()] {
                batches[position / 64].push((index, 1 << (position % 64), is_use));
            }
        });
    }
    batches
}

/// Sets the bit of each variable of the batch in the calls that it outlives.
fn mark_calls(proc: &mut Proc, graph: &Graph, batch: &[Life], mentions: &[(usize, u64, bool)]) {
    let (first, last) = (batch[0].first, batch.iter().map(|life| life.last).max().unwrap_or(0));
    let (mut live_in, mut defined) = (vec![0u64; last + 1 - first], vec![0u64; last + 1 - first]);
    for &(block, bit, is_use) in mentions {
        match is_use {
            true => live_in[block - first] |= bit & !defined[block - first],
            false => defined[block - first] |= bit,
        }
    }
    let live_out = |live_in: &[u64], block: usize| {
        graph.successors[block]
            .iter()
            .filter_map(|next| live_in.get(next.index().checked_sub(first)?))
            .fold(0, |all, bits| all | bits)
    };
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for block in (first..=last).rev() {
            let through = live_out(&live_in, block) & !defined[block - first];
            has_changed |= through & !live_in[block - first] != 0;
            live_in[block - first] |= through;
        }
    }
    for block in first..=last {
        let Exit::Call { results, parked, .. } = &mut proc.blocks[block].exit else { continue };
        let mut live = live_out(&live_in, block);
        while live != 0 {
            let life = &batch[live.trailing_zeros() as usize];
            live &= live - 1;
            if !results.contains(&life.local) {
                let word = life.slot as usize / 64;
                parked.resize(parked.len().max(word + 1), 0);
                parked[word] |= 1 << (life.slot % 64);
            }
        }
    }
}

/// A parked variable is stored after each definition, and its uses become loads.
fn rewrite(proc: &mut Proc, slot_of: &[Option<u32>]) {
    let place = |local: Local| Some((proc.locals[local.index()].memory(), Expr::Slot(slot_of[local.index()]?)));
    let stores = |defined: &[Local]| -> Vec<Stmt> {
        defined
            .iter()
            .filter_map(|&local| place(local).map(|(memory, slot)| Stmt::Store(memory, [slot, local.into()])))
            .collect()
    };
    let (count, mut added) = (proc.blocks.len(), Vec::new());
    for (index, block) in proc.blocks.iter_mut().enumerate() {
        for operand in block.operands_mut() {
            operand.substitute(&mut |leaf| match *leaf {
                Expr::Local(local) => place(local).map(|(memory, slot)| slot.load(memory)),
                _ => None,
            });
        }
        for stmt in std::mem::replace(&mut block.stmts, stores(if index == 0 { &proc.params } else { &[] })) {
            let after = stores(stmt.results());
            block.stmts.push(stmt);
            block.stmts.extend(after);
        }
        if let Exit::Call { results, next, .. } = &mut block.exit {
            let exit = Exit::Goto(std::mem::replace(next, crate::BlockId((count + added.len()) as u32)));
            added.push(Block { stmts: stores(results), exit, ..Block::default() });
        }
    }
    proc.blocks.append(&mut added);
}
