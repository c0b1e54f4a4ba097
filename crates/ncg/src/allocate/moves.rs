//! Moving many variables at once: into the registers that an instruction demands, and along edges.

use super::{Allocator, Place};
use crate::machine::*;
use iced_x86::Code;
use rhc_cmm::BlockId;
use smallvec::SmallVec;

/// Real registers, each with the variable that it must get.
type Moves = SmallVec<[(Reg, Reg); 8]>;

impl Allocator<'_> {
    pub(super) fn fixed(&mut self, fixed: &Fixed, dying: &[Reg]) {
        let moved = fixed.inputs.iter().filter(|&&(register, input)| self.holders[register.index()] != Some(input));
        let overwritten = moved.chain(&fixed.outputs).fold(fixed.clobbers, |all, pair| all | pair.0.bit());
        let mut moves = Moves::from_slice(&fixed.inputs);
        let mut displaced = SmallVec::<[(Reg, Option<Reg>); 8]>::new();
        let mut avoid = overwritten;
        for register in (0..REAL_REGISTERS).map(Reg).filter(|register| overwritten & register.bit() != 0) {
            let Some(variable) = self.holders[register.index()].filter(|holder| !dying.contains(holder)) else {
                continue;
            };
            let refuge = self.find_free(variable, None, avoid);
            match refuge {
                Some(refuge) => {
                    avoid |= refuge.bit();
                    moves.push((refuge, variable));
                }
                None => self.save(variable),
            }
            displaced.push((variable, refuge));
        }
        self.move_all(&moves);
        self.out.extend_from_slice(&fixed.body);
        dying.iter().for_each(|&variable| self.release(variable));
        for (variable, refuge) in displaced {
            if let Some(old) = std::mem::replace(&mut self.places[variable.index()].register, refuge) {
                self.holders[old.index()] = None;
            }
            refuge.into_iter().for_each(|refuge| self.holders[refuge.index()] = Some(variable));
        }
        fixed.outputs.iter().for_each(|&(register, variable)| self.bind(variable, register));
    }

    /// Emits the moves as if they were simultaneous, without recording them.
    fn move_all(&mut self, moves: &[(Reg, Reg)]) {
        let source = |&(to, variable): &(Reg, Reg)| Some((to, self.places[variable.index()].register?));
        let mut copies: Moves = moves.iter().filter_map(source).collect();
        loop {
            copies.retain(|(to, from)| to != from);
            if let Some(at) = copies.iter().position(|&(to, _)| copies.iter().all(|&(_, from)| from != to)) {
                let (to, from) = copies.swap_remove(at);
                self.out.push(Op::copy(to, from));
                continue;
            }
            // Only cycles are left.
            let Some((to, from)) = copies.pop() else { break };
            if to.is_xmm() {
                self.out.extend([Op::copy(xmm(15), to), Op::copy(to, from), Op::copy(from, xmm(15))]);
            } else {
                self.out.push(Op::new(Code::Xchg_rm64_r64, to, from));
            }
            copies.iter_mut().filter(|copy| copy.1 == to).for_each(|copy| copy.1 = from);
        }
        for &(to, variable) in moves {
            if self.places[variable.index()].register.is_none() {
                self.reload(to, variable);
            }
        }
    }

    /// Brings the variables to where each successor wants them. Gives the block's instructions.
    pub(super) fn leave(&mut self, id: BlockId, exit: &mut Exit, is_cold: bool) -> Vec<Op> {
        if let Exit::Goto(next) = *exit {
            self.follow_edge(next);
            return std::mem::take(&mut self.out);
        }
        let insts = std::mem::take(&mut self.out);
        let mut detours = SmallVec::<[(BlockId, BlockId); 2]>::new();
        for &next in &self.graph.successors[id.index()] {
            self.follow_edge(next);
            if !self.out.is_empty() {
                detours.push((next, BlockId((self.entries.len() + self.edges.len()) as u32)));
                self.edges.push(Block { insts: std::mem::take(&mut self.out), exit: Exit::Goto(next), is_cold });
            }
        }
        detours.sort_unstable();
        for target in exit.targets() {
            if let Ok(at) = detours.binary_search_by_key(target, |detour| detour.0) {
                *target = detours[at].1;
            }
        }
        insts
    }

    fn follow_edge(&mut self, to: BlockId) {
        let live = std::mem::take(&mut self.lifetimes.live_in[to.index()]);
        let variables = live.iter().map(|&variable| Reg(variable));
        let wanted = match self.entries[to.index()].take() {
            Some(wanted) => {
                let mut moves = Moves::new();
                for (variable, place) in variables.zip(&wanted) {
                    let store = if place.is_saved { self.store(variable) } else { None };
                    self.out.extend(store);
                    moves.extend(place.register.map(|register| (register, variable)));
                }
                self.move_all(&moves);
                wanted
            }
            None if self.graph.predecessors[to.index()].len() == 1 => {
                variables.map(|variable| self.places[variable.index()]).collect()
            }
            None => variables.map(|variable| self.settle(variable)).collect(),
        };
        self.entries[to.index()] = Some(wanted);
        self.lifetimes.live_in[to.index()] = live;
    }

    /// The place of a variable at a join, which asks as little as it can of the other edges.
    fn settle(&mut self, variable: Reg) -> Place {
        let register = self.places[variable.index()].register;
        register.into_iter().for_each(|register| self.lifetimes.prefer(variable, register));
        Place { register, is_saved: register.is_none() }
    }
}
