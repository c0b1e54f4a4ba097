//! Splits procedures for back ends whose functions have one entry: each return point becomes a procedure.

// Note [Slow paths have their own copy]
// A block that two entries reach must be a procedure too, a proc point. After `x = evaluate(x)` the cold return joins
// the usual path, so that rule alone would cut the usual path at every evaluation and heap check. So proc points are
// found twice. The hot entries and the loops alone decide where the main copy of the code is cut. Then the cold
// returns get a second copy, cut at every join, which hands back to the first at its next call or loop.

use crate::graph::{Graph, live_locals};
use crate::{Block, BlockId, Convention, Exit, Expr, Label, Local, Location, Proc, Stmt, convention};
use smallvec::SmallVec;

/// A block this small that only leaves is copied, not shared.
const MOST_COPIED: usize = 6;

struct Splitter<'p> {
    proc: &'p Proc,
    live: Vec<SmallVec<[u32; 6]>>,
    /// The blocks that start a procedure in the main copy, and in either.
    coarse: Vec<bool>,
    fine: Vec<bool>,
    /// The proc points that something jumps to, and which of those have been made.
    wanted: Vec<BlockId>,
    is_wanted: Vec<bool>,
}

/// Where control goes without a call.
fn branches(block: &Block) -> SmallVec<[BlockId; 2]> {
    if matches!(block.exit, Exit::Jump { .. }) { SmallVec::new() } else { block.exit.successors() }
}

/// Adds to `points` each block that two of them reach. The blocks are in reverse postorder.
fn close(blocks: &[Block], points: &mut [bool]) {
    loop {
        let (mut owners, mut is_settled) = (vec![None; blocks.len()], true);
        for (index, block) in blocks.iter().enumerate() {
            let Some(owner) = (if points[index] { Some(index) } else { owners[index] }) else { continue };
            for next in branches(block).into_iter().map(BlockId::index) {
                let is_small =
                    blocks[next].stmts.len() <= MOST_COPIED && matches!(blocks[next].exit, Exit::Jump { .. });
                if !points[next] && !is_small && *owners[next].get_or_insert(owner) != owner {
                    points[next] = true;
                    is_settled &= next > index;
                }
            }
        }
        if is_settled {
            return;
        }
    }
}

/// `proc` has been through stack layout.
pub(super) fn split(proc: Proc) -> Vec<Proc> {
    let is_return = |block: &Block| block.return_point.is_some();
    if !proc.blocks.iter().any(is_return) {
        return vec![proc];
    }
    let graph = Graph::of(&proc);
    let mut coarse: Vec<_> = proc.blocks.iter().map(|block| is_return(block) && !block.is_cold).collect();
    coarse[0] = true;
    for cycle in graph.loops() {
        coarse[cycle.header.index()] |= cycle.blocks.iter().any(|block| is_return(&proc.blocks[block.index()]));
    }
    close(&proc.blocks, &mut coarse);
    let mut fine: Vec<_> = proc.blocks.iter().zip(&coarse).map(|(block, &is)| is || is_return(block)).collect();
    close(&proc.blocks, &mut fine);

    let (live, is_wanted) = (live_locals(&proc, &graph), vec![false; proc.blocks.len()]);
    let mut splitter = Splitter { proc: &proc, live, coarse, fine, wanted: vec![BlockId(0)], is_wanted };
    let mut procs = Vec::new();
    while let Some(&entry) = splitter.wanted.get(procs.len()) {
        procs.push(splitter.extract(entry));
    }
    procs
}

impl Splitter<'_> {
    fn label(&mut self, block: BlockId) -> Label {
        if block.index() == 0 {
            return self.proc.label;
        }
        if !std::mem::replace(&mut self.is_wanted[block.index()], true) {
            self.wanted.push(block);
        }
        Label::named(&format!("{}_{block}", self.proc.label))
    }

    /// What a proc point is passed: each live variable, in a register or else at an address.
    fn passed(&self, block: BlockId) -> Vec<(Local, Option<Expr>)> {
        let mut convention = Convention::default();
        let place = |&local: &u32| match convention.assign(self.proc.locals[local as usize]) {
            Location::Overflow(index) => (Local(local), Some(convention::overflow_address(index))),
            _ => (Local(local), None),
        };
        self.live[block.index()].iter().map(place).collect()
    }

    fn jump_to(&mut self, block: BlockId) -> Block {
        let (mut stmts, mut args) = (Vec::new(), Vec::new());
        for (local, address) in self.passed(block) {
            match address {
                Some(address) => {
                    stmts.push(Stmt::Store(self.proc.locals[local.index()].memory(), [address, local.into()]))
                }
                None => args.push(local.into()),
            }
        }
        let is_cold = self.proc.blocks[block.index()].is_cold;
        Block { return_point: None, is_cold, line: None, stmts, exit: Exit::jump(self.label(block), args) }
    }

    fn extract(&mut self, entry: BlockId) -> Proc {
        let (proc, mut first) = (self.proc, Block { exit: Exit::Goto(BlockId(1)), ..Block::default() });
        let (info, params) = match &proc.blocks[entry.index()].return_point {
            Some(point) => (Some(point.info.clone()), point.params.clone()),
            None if entry.index() == 0 => (proc.info.clone(), proc.params.clone()),
            None => {
                let mut params = Vec::new();
                for (local, address) in self.passed(entry) {
                    let load = |address: Expr| Stmt::Assign(local, address.load(proc.locals[local.index()].memory()));
                    params.extend(address.is_none().then_some(local));
                    first.stmts.extend(address.map(load));
                }
                (None, params)
            }
        };
        let (mut blocks, mut sources) = (vec![first], vec![entry]);
        let mut numbers = rustc_hash::FxHashMap::from_iter([(entry, BlockId(1))]);
        while let Some(&source) = sources.get(blocks.len() - 1) {
            let points = if self.coarse[entry.index()] { &self.coarse } else { &self.fine };
            if source != entry && points[source.index()] {
                blocks.push(self.jump_to(source));
                continue;
            }
            let mut block = Block { return_point: None, ..proc.blocks[source.index()].clone() };
            if let Exit::Jump { returns_to, .. } = &mut block.exit {
                *returns_to = None;
            }
            for operand in block.operands_mut() {
                operand.substitute(&mut |leaf| {
                    if let Expr::ReturnAddress(point) = *leaf { Some(self.label(point).into()) } else { None }
                });
            }
            block.exit.retarget(|next| {
                *numbers.entry(next).or_insert_with(|| {
                    sources.push(next);
                    BlockId(sources.len() as u32)
                })
            });
            blocks.push(block);
        }
        let (label, is_exported) = (self.label(entry), proc.is_exported && entry.index() == 0);
        with_own_locals(Proc { label, is_exported, info, fields: Vec::new(), params, locals: Vec::new(), blocks }, proc)
    }
}

/// Renumbers the variables of `whole` that `part` uses, so that its size does not depend on the rest.
fn with_own_locals(mut part: Proc, whole: &Proc) -> Proc {
    let (mut numbers, Proc { params, locals, blocks, .. }) = (rustc_hash::FxHashMap::default(), &mut part);
    let mut own = |local: Local| {
        *numbers.entry(local).or_insert_with(|| {
            locals.push(whole.locals[local.index()]);
            Local(locals.len() as u32 - 1)
        })
    };
    params.iter_mut().for_each(|local| *local = own(*local));
    for block in blocks {
        for operand in block.operands_mut() {
            operand.substitute(&mut |leaf| if let Expr::Local(local) = *leaf { Some(own(local).into()) } else { None });
        }
        for stmt in &mut block.stmts {
            match stmt {
                Stmt::Assign(local, _) => *local = own(*local),
                Stmt::Intrinsic { results, .. } => results.iter_mut().for_each(|local| *local = own(*local)),
                Stmt::SetReg(..) | Stmt::Store(..) => {}
            }
        }
    }
    part
}
