//! Control-flow analyses that do not depend on what is in the blocks: order, loops and liveness.

use crate::{BlockId, Proc};
use smallvec::SmallVec;

pub type Edges = SmallVec<[BlockId; 2]>;

pub struct Graph {
    pub successors: Vec<Edges>,
    pub predecessors: Vec<Edges>,
}

/// A natural loop.
pub struct Loop {
    pub header: BlockId,
    /// The header too.
    pub blocks: Vec<BlockId>,
}

/// The blocks that the first one reaches, each before its successors, loops aside. A block's first
/// successor follows it directly where it can.
pub fn reverse_postorder(successors: &[Edges]) -> Vec<BlockId> {
    let mut seen = vec![false; successors.len()];
    let mut order = Vec::with_capacity(successors.len());
    let mut stack = vec![(BlockId(0), successors[0].len())];
    seen[0] = true;
    while let Some((block, remaining)) = stack.last_mut() {
        if *remaining == 0 {
            order.push(*block);
            stack.pop();
            continue;
        }
        *remaining -= 1;
        let next = successors[block.index()][*remaining];
        if !std::mem::replace(&mut seen[next.index()], true) {
            stack.push((next, successors[next.index()].len()));
        }
    }
    order.reverse();
    order
}

impl Graph {
    pub fn new(successors: Vec<Edges>) -> Self {
        let mut predecessors = vec![Edges::new(); successors.len()];
        for (block, edges) in successors.iter().enumerate() {
            edges.iter().for_each(|next| predecessors[next.index()].push(BlockId(block as u32)));
        }
        Self { successors, predecessors }
    }

    pub fn of(proc: &Proc) -> Self {
        Self::new(proc.blocks.iter().map(|block| block.exit.successors()).collect())
    }

    /// The loops of a graph whose blocks are numbered in reverse postorder, outer ones first.
    pub fn loops(&self) -> Vec<Loop> {
        let mut loops = Vec::new();
        let mut marks = Vec::new();
        for (index, predecessors) in self.predecessors.iter().enumerate() {
            let header = BlockId(index as u32);
            let mut work: Edges = predecessors.iter().copied().filter(|&from| from >= header).collect();
            if work.is_empty() {
                continue;
            }
            marks.resize(self.successors.len(), None);
            let mut blocks = vec![header];
            while let Some(block) = work.pop() {
                if block > header && marks[block.index()].replace(header) != Some(header) {
                    blocks.push(block);
                    work.extend_from_slice(&self.predecessors[block.index()]);
                }
            }
            loops.push(Loop { header, blocks });
        }
        loops
    }
}

/// Collects the uses and definitions of variables, block by block and in order, to find where they are live.
pub struct Liveness {
    /// The last block that mentioned each variable, and the last that defined it.
    last: Vec<(u32, u32)>,
    /// A variable, whether this is a use that no definition in the block precedes, and the block.
    events: Vec<(u32, bool, BlockId)>,
}

impl Liveness {
    pub fn new(variables: usize) -> Self {
        Self { last: vec![(u32::MAX, u32::MAX); variables], events: Vec::new() }
    }

    pub fn uses(&mut self, block: BlockId, variable: u32) {
        if std::mem::replace(&mut self.last[variable as usize].0, block.0) != block.0 {
            self.events.push((variable, true, block));
        }
    }

    pub fn defines(&mut self, block: BlockId, variable: u32) {
        if std::mem::replace(&mut self.last[variable as usize], (block.0, block.0)).1 != block.0 {
            self.events.push((variable, false, block));
        }
    }

    /// The variables that are live on entry to each block, in ascending order. It walks back from
    /// each use, so its cost is the size of the answer.
    pub fn solve(mut self, graph: &Graph) -> Vec<SmallVec<[u32; 6]>> {
        self.events.sort_unstable();
        let mut live = vec![SmallVec::<[u32; 6]>::new(); graph.successors.len()];
        let mut defined = vec![u32::MAX; live.len()];
        let mut work = Vec::new();
        for (variable, is_use, block) in self.events {
            if !is_use {
                defined[block.index()] = variable;
                continue;
            }
            work.push(block);
            while let Some(block) = work.pop() {
                if live[block.index()].last() != Some(&variable) {
                    live[block.index()].push(variable);
                    work.extend(
                        graph.predecessors[block.index()].iter().filter(|from| defined[from.index()] != variable),
                    );
                }
            }
        }
        live
    }
}

/// The locals that are live on entry to each block. A procedure's parameters are live at its entry if they are used.
pub(crate) fn live_locals(proc: &Proc, graph: &Graph) -> Vec<SmallVec<[u32; 6]>> {
    let mut liveness = Liveness::new(proc.locals.len());
    for (index, block) in proc.blocks.iter().enumerate() {
        let id = BlockId(index as u32);
        let entry = block.return_point.iter().map(|point| (&[][..], &point.params[..]));
        let stmts = block.stmts.iter().map(|stmt| (stmt.operands(), stmt.results()));
        for (operands, results) in entry.chain(stmts).chain([(block.exit.operands(), block.exit.results())]) {
            operands.iter().for_each(|operand| operand.for_each_local(&mut |local| liveness.uses(id, local.0)));
            results.iter().for_each(|local| liveness.defines(id, local.0));
        }
    }
    liveness.solve(graph)
}
