//! Where control flow joins: choosing where the variables are, and moving them there on each edge.

use super::{LOADED, Layout, MOST_SAVED_TO_EVALUATE, Place, free_slots};
use crate::graph::Graph;
use crate::{Block, BlockId, CallKind, Exit, Expr, Local, Proc};
use rhc_abi::WORD;
use rhc_abi::capability::COLLECTOR_FRAME;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

/// The stack on entry to a block.
#[derive(Clone)]
pub(super) struct State {
    depth: u32,
    pushed: u32,
    /// One for each live variable.
    places: SmallVec<[Place; 6]>,
}

struct LoopBody {
    assigned: FxHashSet<Local>,
    calls: bool,
    evaluates: bool,
}

pub(super) struct LoopFacts {
    by_header: FxHashMap<BlockId, LoopBody>,
    is_in_loop: Vec<bool>,
    stack_check: Option<BlockId>,
}

impl LoopFacts {
    pub fn new(proc: &Proc, graph: &Graph) -> Self {
        let is_check = |block: &Block| matches!(block.exit, Exit::Branch(Expr::StackOverflow, _));
        let stack_check = proc.blocks.iter().position(is_check).map(|index| BlockId(index as u32));
        let mut facts =
            Self { by_header: FxHashMap::default(), is_in_loop: vec![false; proc.blocks.len()], stack_check };
        for found in graph.loops() {
            let mut body = LoopBody { assigned: FxHashSet::default(), calls: false, evaluates: false };
            for id in found.blocks {
                let block = &proc.blocks[id.index()];
                facts.is_in_loop[id.index()] = true;
                body.assigned.extend(block.stmts.iter().flat_map(|stmt| stmt.results()).chain(block.exit.results()));
                body.calls |= !block.is_cold && matches!(block.exit, Exit::Call { .. });
                body.evaluates |= matches!(block.exit, Exit::Call { kind: CallKind::Evaluate, .. });
            }
            facts.by_header.insert(found.header, body);
        }
        facts
    }

    pub fn precedes_stack_check(&self, block: BlockId) -> bool {
        Some(block) <= self.stack_check
    }
}

impl Layout<'_> {
    /// Leaves block `from` for `to`, and gives the block to go to.
    pub(super) fn edge(&mut self, from: BlockId, to: BlockId) -> BlockId {
        let places = self.live_in[to.index()].iter().map(|&local| self.places[local as usize]).collect();
        let state = State { depth: self.depth, pushed: self.pushed, places };
        if self.graph.predecessors[to.index()].len() == 1 {
            self.arrivals[to.index()].push((to, state));
            return to;
        }
        let is_cold = self.proc.blocks[from.index()].is_cold;
        let edge = self.proc.add_block(Block { is_cold, exit: Exit::Goto(to), ..Block::default() });
        match self.headers[to.index()].clone() {
            Some(wanted) => {
                self.conform(edge, to, &wanted);
                self.adopt(to, &state);
            }
            None => self.arrivals[to.index()].push((edge, state)),
        }
        edge
    }

    /// Chooses the state on entry to a block whose forward edges have all arrived.
    pub(super) fn start(&mut self, id: BlockId) {
        let arrivals = std::mem::take(&mut self.arrivals[id.index()]);
        if self.graph.predecessors[id.index()].len() == 1 {
            return self.adopt(id, &arrivals[0].1);
        }
        let mut state = self.agree(id, &arrivals);
        if let Some(body) = self.loops.by_header.get(&id) {
            self.prepare_for_loop(id, body, &mut state);
            self.headers[id.index()] = Some(state.clone());
        }
        let words = state.places.iter().filter_map(|place| place.slot).max().map_or(0, |slot| slot + 1);
        if words as usize * WORD > COLLECTOR_FRAME {
            self.need = self.need.max(words);
        }
        for (edge, arrival) in arrivals {
            self.adopt(id, &arrival);
            self.conform(edge, id, &state);
        }
        self.adopt(id, &state);
    }

    fn agree(&self, id: BlockId, arrivals: &[(BlockId, State)]) -> State {
        let is_hot = |edge: BlockId| !self.proc.blocks[edge.index()].is_cold;
        let any_hot = arrivals.iter().any(|&(edge, _)| is_hot(edge));
        let hot: SmallVec<[&State; 4]> =
            arrivals.iter().filter(|&&(edge, _)| is_hot(edge) || !any_hot).map(|(_, state)| state).collect();
        let place = |at: usize| {
            let slot = hot[0].places[at].slot;
            if slot.is_none() || hot.iter().any(|state| state.places[at].slot != slot) {
                return LOADED;
            }
            // Outside loops a later load is worth less than the code to load on every slow path.
            let is_loaded = match self.loops.is_in_loop[id.index()] {
                true => hot.iter().all(|state| state.places[at].is_loaded),
                false => arrivals.iter().all(|(_, state)| state.places[at].is_loaded),
            };
            Place { is_loaded, slot }
        };
        State { places: (0..hot[0].places.len()).map(place).collect(), ..*hot[0] }
    }

    /// A variable that the loop does not change is saved once, before it, if the loop makes calls.
    fn prepare_for_loop(&self, header: BlockId, body: &LoopBody, state: &mut State) {
        let live = &self.live_in[header.index()];
        let saves = body.calls || (body.evaluates && live.len() > MOST_SAVED_TO_EVALUATE + 1);
        let changes = |local: u32| body.assigned.contains(&Local(local));
        let mut kept = live.iter().zip(&state.places).map(|(&local, place)| place.slot.filter(|_| !changes(local)));
        let mut free = free_slots(state.pushed.max(self.parked.end), &mut kept);
        for (&local, place) in live.iter().zip(&mut state.places) {
            *place = match (changes(local), saves) {
                (true, _) => LOADED,
                (false, true) => Place { is_loaded: false, slot: place.slot.or_else(|| free.next()) },
                (false, false) => Place { is_loaded: true, ..*place },
            };
        }
    }

    fn adopt(&mut self, id: BlockId, state: &State) {
        (self.depth, self.pushed) = (state.depth, state.pushed);
        for (&local, &place) in self.live_in[id.index()].iter().zip(&state.places) {
            self.places[local as usize] = place;
        }
    }

    /// Fills `edge` with the code that turns the present state into `wanted`.
    fn conform(&mut self, edge: BlockId, to: BlockId, wanted: &State) {
        debug_assert_eq!(self.pushed, wanted.pushed, "frames are pushed on only some paths in {}", self.proc.label);
        let mut moved = SmallVec::<[(Local, u32); 8]>::new();
        // Every load comes before any store, which may take the slot of another variable.
        for (at, place) in wanted.places.iter().enumerate() {
            let local = Local(self.live_in[to.index()][at]);
            let new_slot = place.slot.filter(|_| place.slot != self.places[local.index()].slot);
            if place.is_loaded || new_slot.is_some() {
                self.load(local);
            }
            moved.extend(new_slot.map(|slot| (local, slot)));
        }
        moved.into_iter().for_each(|(local, slot)| self.store(local, slot));
        self.move_sp(wanted.depth);
        self.proc.blocks[edge.index()].stmts = std::mem::take(&mut self.out);
    }
}
