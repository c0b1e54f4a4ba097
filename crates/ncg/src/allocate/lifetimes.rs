//! What the allocator knows beforehand: where each variable is live, and where it would like to be.

use crate::machine::{Function, Inst, Reg};
use rhc_cmm::BlockId;
use rhc_cmm::graph::{Graph, Liveness};
use smallvec::SmallVec;

/// How many copies a preference is followed through.
const LONGEST_CHAIN: usize = 6;

pub(super) struct Step {
    pub inst: Inst,
    /// The operands whose values are not needed afterwards.
    pub dying: SmallVec<[Reg; 4]>,
    /// The results that are never read.
    pub unused: SmallVec<[Reg; 4]>,
    /// The register in which this block next needs the result.
    pub wanted: Option<Reg>,
}

pub(super) struct Lifetimes {
    pub live_in: Vec<SmallVec<[u32; 6]>>,
    /// For each variable, a real register, or a variable that it goes on to be.
    hints: Vec<Option<Reg>>,
    last_blocks: Vec<Option<BlockId>>,
    /// All false between blocks.
    is_live: Vec<bool>,
    /// While a block is scanned backwards, where it next needs each variable.
    wanted: Vec<Option<Reg>>,
}

impl Lifetimes {
    pub fn new(function: &Function, graph: &Graph) -> Self {
        let registers = function.is_float.len();
        let (mut liveness, mut hints) = (Liveness::new(registers), vec![None; registers]);
        for (index, block) in function.blocks.iter().enumerate() {
            for inst in &block.insts {
                inst.for_each_use(|variable| liveness.uses(BlockId(index as u32), variable.0));
                inst.for_each_definition(|variable| liveness.defines(BlockId(index as u32), variable.0));
            }
        }
        for is_cold in [true, false] {
            for inst in
                function.blocks.iter().rev().filter(|block| block.is_cold == is_cold).flat_map(|block| &block.insts)
            {
                match *inst {
                    Inst::Fixed(ref fixed) => {
                        fixed.inputs.iter().for_each(|&(real, input)| hints[input.index()] = Some(real))
                    }
                    Inst::Copy(to, from) => hints[from.index()] = Some(to),
                    Inst::Modify { mut op, from, .. } if op.operands[0] != from.into() => {
                        hints[from.index()].get_or_insert(*op.destination());
                    }
                    _ => {}
                }
            }
        }
        let live_in = liveness.solve(graph);
        let mut last_blocks = vec![None; registers];
        for (index, live) in live_in.iter().enumerate() {
            let last = graph.predecessors[index].iter().copied().chain([BlockId(index as u32)]).max();
            live.iter().for_each(|&variable| last_blocks[variable as usize] = last.max(last_blocks[variable as usize]));
        }
        // A variable may be set and used again, within one block, after it was last live across any.
        for (index, block) in function.blocks.iter().enumerate() {
            for inst in &block.insts {
                inst.for_each_definition(|variable| {
                    last_blocks[variable.index()].iter_mut().for_each(|last| *last = BlockId(index as u32).max(*last));
                });
            }
        }
        Self { live_in, hints, last_blocks, is_live: vec![false; registers], wanted: vec![None; registers] }
    }

    /// The last block in which `variable` is live, or `None` if it never outlives a block.
    pub fn last_block(&self, variable: Reg) -> Option<BlockId> {
        self.last_blocks[variable.index()]
    }

    pub fn prefer(&mut self, variable: Reg, register: Reg) {
        self.hints[variable.index()] = Some(register);
    }

    pub fn preference(&self, variable: Reg) -> Option<Reg> {
        let chain = std::iter::successors(Some(variable), |next| self.hints[next.index()]);
        chain.take(LONGEST_CHAIN).find(|reg| !reg.is_virtual())
    }

    /// The instructions of a block that are needed, each with the variables that end there.
    pub fn steps(&mut self, id: BlockId, insts: Vec<Inst>, graph: &Graph) -> Vec<Step> {
        let is_live = &mut self.is_live;
        let live_out = || graph.successors[id.index()].iter().flat_map(|next| &self.live_in[next.index()]);
        live_out().for_each(|&variable| is_live[variable as usize] = true);
        let mut steps = Vec::with_capacity(insts.len());
        for inst in insts.into_iter().rev() {
            let (mut dying, mut unused, mut wanted) = (SmallVec::new(), SmallVec::new(), None);
            inst.for_each_definition(|variable| {
                wanted = self.wanted[variable.index()].take();
                if !std::mem::take(&mut is_live[variable.index()]) {
                    unused.push(variable);
                }
            });
            if !unused.is_empty() && !matches!(inst, Inst::Fixed(_) | Inst::Modify { for_flags: true, .. }) {
                continue;
            }
            inst.for_each_use(|variable| {
                if !std::mem::replace(&mut is_live[variable.index()], true) {
                    dying.push(variable);
                }
            });
            match inst {
                Inst::Fixed(ref fixed) => {
                    fixed.inputs.iter().for_each(|&(real, input)| self.wanted[input.index()] = Some(real))
                }
                Inst::Copy(_, from) | Inst::Modify { from, .. } if dying.contains(&from) => {
                    self.wanted[from.index()] = wanted
                }
                _ => {}
            }
            steps.push(Step { inst, dying, unused, wanted });
        }
        for &variable in live_out().chain(&self.live_in[id.index()]) {
            (is_live[variable as usize], self.wanted[variable as usize]) = (false, None);
        }
        steps.reverse();
        steps
    }
}
