//! Gives each variable the lowest slot that is free, and each frame its live pointers.
//!
//! A variable is defined once, in a block that comes before all those that use it. So one pass in the order of the
//! blocks never meets a conflict.

use crate::{Block, Class, Exit, Frame, Operand, Slot, Step};
use std::collections::BTreeMap;

/// Gives the number of slots. The last is no variable's: it breaks cycles of moves, and takes unused result registers.
pub fn assign(blocks: &mut [Block], variables: u32) -> u32 {
    let live = live_on_entry(blocks, variables);
    let count = variables as usize;
    let mut state = State { places: vec![0; count], last_uses: vec![0; count], taken: Vec::new(), full: 0, most: 0 };
    for (index, block) in blocks.iter_mut().enumerate() {
        let afterwards = successors(block).into_iter().flat_map(|target| &live[target]);
        state.block(block, &live[index], afterwards);
    }
    let params: Vec<_> = blocks.iter().map(|block| block.params.clone()).collect();
    for (index, block) in blocks.iter_mut().enumerate() {
        if let Exit::Goto(target, arguments) = &mut block.exit {
            move_at_once(params[*target].iter().copied().zip(arguments.drain(..)), state.most, &mut block.steps);
        }
        block.params.retain(|_| index == 0);
    }
    state.most + 1
}

fn successors(block: &Block) -> Vec<usize> {
    let mut targets: Vec<_> = block.exit.targets().into_iter().copied().collect();
    targets.sort_unstable();
    targets.dedup();
    targets
}

fn variables(operands: Vec<&Operand>) -> impl Iterator<Item = Slot> {
    operands.into_iter().filter_map(|operand| operand.slot())
}

fn live_on_entry(blocks: &[Block], count: u32) -> Vec<Vec<Slot>> {
    let mut homes = vec![0; count as usize];
    for (index, block) in blocks.iter().enumerate() {
        let defined = block.params.iter().chain(block.steps.iter().flat_map(Step::results));
        defined.for_each(|variable| homes[variable.number as usize] = index);
    }
    let has_loop = blocks.iter().enumerate().any(|(index, block)| block.exit.targets().iter().any(|&&to| to <= index));
    let mut live = vec![Vec::new(); blocks.len()];
    loop {
        let mut has_grown = false;
        for (index, block) in blocks.iter().enumerate().skip(1).rev() {
            let used = block.steps.iter().map(Step::operands).chain([block.exit.operands()]).flat_map(variables);
            let later = successors(block).into_iter().flat_map(|target| live[target].iter().copied());
            let mut found: Vec<Slot> = used.chain(later).filter(|it| homes[it.number as usize] != index).collect();
            found.sort();
            found.dedup();
            has_grown |= found.len() > live[index].len();
            live[index] = found;
        }
        if !has_loop || !has_grown {
            return live;
        }
    }
}

struct State {
    /// The slot of each variable.
    places: Vec<u32>,
    /// For each variable of this block, the last step that needs it, counting from 1.
    last_uses: Vec<usize>,
    /// For each slot up to the last that is taken, the class of what it holds.
    taken: Vec<Option<Class>>,
    /// The slots before this one are all taken.
    full: usize,
    most: u32,
}

impl State {
    fn block<'l>(&mut self, block: &mut Block, live: &[Slot], afterwards: impl Iterator<Item = &'l Slot>) {
        self.taken.clear();
        self.full = 0;
        live.iter().for_each(|&variable| self.occupy(variable));
        let mut note = |variable: Slot, time| self.last_uses[variable.number as usize] = time;
        live.iter().chain(&block.params).for_each(|&variable| note(variable, 0));
        for (time, step) in (1..).zip(&block.steps) {
            variables(step.operands()).chain(step.results().into_iter().copied()).for_each(|it| note(it, time));
        }
        variables(block.exit.operands()).chain(afterwards.copied()).for_each(|variable| note(variable, usize::MAX));

        self.define(block.params.iter_mut().collect(), 0);
        live.iter().for_each(|&variable| self.release_if_dead(variable, 0));
        for (time, step) in (1..).zip(&mut block.steps) {
            self.rename(step.operands_mut(), time);
            if let Step::Evaluate { frame, .. } | Step::Reserve { frame, .. } | Step::Call { frame, .. } = step {
                let pointers = (0..).zip(&self.taken).filter(|(_, class)| **class == Some(Class::Pointer));
                *frame = Frame { size: self.taken.len() as u32, pointers: pointers.map(|(slot, _)| slot).collect() };
            }
            self.define(step.results_mut(), time);
        }
        self.rename(block.exit.operands_mut(), usize::MAX);
    }

    fn occupy(&mut self, variable: Slot) {
        let place = self.places[variable.number as usize] as usize;
        self.taken.resize(self.taken.len().max(place + 1), None);
        self.taken[place] = Some(variable.class);
        self.most = self.most.max(self.taken.len() as u32);
    }

    fn release_if_dead(&mut self, variable: Slot, time: usize) {
        let place = self.places[variable.number as usize] as usize;
        if self.last_uses[variable.number as usize] == time && place < self.taken.len() {
            (self.taken[place], self.full) = (None, self.full.min(place));
            while self.taken.pop_if(|last| last.is_none()).is_some() {}
        }
    }

    fn define(&mut self, variables: Vec<&mut Slot>, time: usize) {
        for variable in &variables {
            self.full += self.taken[self.full..].iter().take_while(|slot| slot.is_some()).count();
            self.places[variable.number as usize] = self.full as u32;
            self.occupy(**variable);
        }
        variables.into_iter().for_each(|variable| self.replace(variable, time));
    }

    fn rename(&mut self, operands: Vec<&mut Operand>, time: usize) {
        for operand in operands {
            if let Operand::Slot(variable) = operand {
                self.replace(variable, time);
            }
        }
    }

    fn replace(&mut self, variable: &mut Slot, time: usize) {
        self.release_if_dead(*variable, time);
        variable.number = self.places[variable.number as usize];
    }
}

/// Orders the moves so that none overwrites what another reads.
fn move_at_once(moves: impl Iterator<Item = (Slot, Operand)>, spare: u32, steps: &mut Vec<Step>) {
    let source = |from: Operand| from.slot().map(|slot| slot.number);
    let mut waiting: BTreeMap<_, _> = moves.map(|(to, from)| (to.number, (to, from))).collect();
    waiting.retain(|_, (to, from)| from.slot() != Some(*to));
    let mut readers = BTreeMap::<u32, usize>::new();
    waiting.values().filter_map(|&(_, from)| source(from)).for_each(|slot| *readers.entry(slot).or_default() += 1);
    let mut ready: Vec<_> = waiting.keys().copied().filter(|slot| !readers.contains_key(slot)).collect();
    loop {
        while let Some((to, from)) = ready.pop().and_then(|slot| waiting.remove(&slot)) {
            steps.push(Step::Move { to, from });
            if let Some((slot, count)) = source(from).and_then(|slot| Some((slot, readers.get_mut(&slot)?))) {
                *count -= 1;
                ready.extend((*count == 0 && waiting.contains_key(&slot)).then_some(slot));
            }
        }
        // Only cycles are left.
        let Some((saved, from)) = waiting.values_mut().find_map(|(_, from)| Some((from.slot()?, from))) else { return };
        let to = Slot { number: spare, ..saved };
        steps.push(Step::Move { to, from: std::mem::replace(from, to.into()) });
        ready.push(saved.number);
    }
}
