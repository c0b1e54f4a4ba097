//! Stack layout: saves live variables around calls, describes the frames, and resolves stack checks.
//!
//! Slot `n` is the word `n + 1` below where Sp was on entry. A variable is saved at the first call
//! that it outlives, keeps its slot until it is assigned or dies, and is loaded when it is next
//! used. Sp moves only when a call or jump needs it to.
//!
//! Note [The slow path pays]
//! In `case x of ...` the pointer is usually tagged already. GHC saves the live variables before it
//! tests the tag. Here the cold block that enters `x` saves them and loads them again, so the usual
//! path stays in registers. With many variables that would repeat a lot of code, as in the derived
//! `==` of a wide record, so above a threshold they are saved before the test, once.

mod check;
mod join;

use crate::convention::{Convention, Location, overflow_address};
use crate::graph::{Graph, live_locals};
use crate::{
    Block, BlockId, CallKind, Exit, Expr, Info, Intrinsic, Label, Local, Memory, Proc, Reg, ReturnPoint, Stmt, Type,
};
use join::{LoopFacts, State};
use rhc_abi::capability::{BASE_HP, BASE_SP, BASE_SP_LIMIT, COLLECTOR_FRAME, OVERFLOW_WORDS};
use rhc_abi::{Kind, WORD, symbols};
use smallvec::SmallVec;
use std::ops::Range;

/// How many variables a slow path may save and load again. See Note [The slow path pays].
const MOST_SAVED_TO_EVALUATE: usize = 6;
const MOST_SAVED_TO_COLLECT: usize = 12;

/// Where the value of a variable is.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Place {
    is_loaded: bool,
    slot: Option<u32>,
}

const LOADED: Place = Place { is_loaded: true, slot: None };

struct Layout<'p> {
    proc: &'p mut Proc,
    graph: Graph,
    live_in: Vec<SmallVec<[u32; 6]>>,
    loops: LoopFacts,
    /// The edges into each block that wait for its state to be chosen: an empty block on each, and the state there.
    arrivals: Vec<Vec<(BlockId, State)>>,
    /// The state on entry to each loop header, for its back edges.
    headers: Vec<Option<State>>,
    /// The most words of stack that this procedure must check for.
    need: u32,
    /// The slots of parked variables. Others come after them.
    parked: Range<u32>,

    places: Vec<Place>,
    /// How many words Sp is below where it was on entry.
    depth: u32,
    /// How many of those belong to pushed frames.
    pushed: u32,
    out: Vec<Stmt>,
}

pub(super) fn lay_out(proc: &mut Proc, parked: u32) -> Result<(), String> {
    let graph = Graph::of(proc);
    let live_in = live_locals(proc, &graph);
    let loops = LoopFacts::new(proc, &graph);
    let count = proc.blocks.len();
    let is_frame = proc.info.as_ref().is_some_and(|info| info.header.kind.is_frame());
    let fields = std::mem::take(&mut proc.fields);
    let mut places = vec![LOADED; proc.locals.len()];
    for (slot, field) in fields.iter().rev().enumerate() {
        places[field.index()] = Place { is_loaded: false, slot: Some(slot as u32) };
    }
    let depth = if is_frame { fields.len() as u32 + 1 } else { 0 };
    let parked = if parked == 0 { 0..0 } else { pushed_words(proc)..pushed_words(proc) + parked };
    let (arrivals, headers) = (vec![Vec::new(); count], vec![None; count]);
    let mut layout = Layout {
        proc,
        graph,
        live_in,
        loops,
        arrivals,
        headers,
        need: parked.end,
        parked,
        places,
        depth,
        pushed: 0,
        out: vec![],
    };
    let params = std::mem::take(&mut layout.proc.params);
    layout.proc.params = layout.receive(params);
    for index in 0..count {
        layout.block(BlockId(index as u32))?;
    }
    let need = layout.need as usize * WORD;
    check::resolve(proc, need, is_frame)
}

fn pushed_words(proc: &Proc) -> u32 {
    let pushes = proc
        .blocks
        .iter()
        .flat_map(|block| &block.stmts)
        .filter(|stmt| matches!(stmt, Stmt::Intrinsic { op: Intrinsic::Push, .. }));
    pushes.map(|push| push.operands().len() as u32).sum()
}

impl Layout<'_> {
    fn block(&mut self, id: BlockId) -> Result<(), String> {
        if id.index() > 0 {
            self.start(id);
        }
        let block = &mut self.proc.blocks[id.index()];
        let (stmts, mut exit) = (std::mem::take(&mut block.stmts), std::mem::take(&mut block.exit));
        self.out.reserve(stmts.len());
        stmts.into_iter().for_each(|stmt| self.statement(id, stmt));
        let leaves = matches!(exit, Exit::Call { .. } | Exit::Jump { .. } | Exit::Return(_));
        self.prepare(exit.operands_mut());
        // Sp is about to move.
        for operand in exit.operands_mut().iter_mut().filter(|operand| leaves && operand.mentions(&Expr::Reg(Reg::Sp)))
        {
            self.name(operand);
        }
        match exit {
            Exit::Call { .. } => return self.call(id, exit),
            Exit::Jump { operands, .. } => self.leave(id, operands, self.pushed, None)?,
            Exit::Return(mut operands) => {
                operands.insert(0, Expr::Reg(Reg::Sp).load(Memory::Word));
                self.leave(id, operands, self.pushed, None)?;
            }
            mut exit => {
                let successors = self.graph.successors[id.index()].clone();
                successors.iter().for_each(|&next| self.save_before_slow_path(next));
                self.proc.blocks[id.index()].stmts = std::mem::take(&mut self.out);
                let mut edges: SmallVec<[_; 2]> = successors.iter().map(|&next| (next, self.edge(id, next))).collect();
                edges.sort_unstable();
                exit.retarget(|target| edges[edges.partition_point(|edge| edge.0 < target)].1);
                self.proc.blocks[id.index()].exit = exit;
            }
        }
        Ok(())
    }

    fn statement(&mut self, id: BlockId, mut stmt: Stmt) {
        self.prepare(stmt.operands_mut());
        if matches!(stmt, Stmt::SetReg(Reg::Sp, _) | Stmt::Intrinsic { op: Intrinsic::Push, .. }) {
            for local in self.live_in[id.index()].clone() {
                self.load(Local(local));
                self.places[local as usize] = LOADED;
            }
        }
        match stmt {
            Stmt::Intrinsic { op: Intrinsic::Push, args, .. } => {
                for value in args.into_iter().rev() {
                    let memory = value.ty(&self.proc.locals).memory();
                    self.out.push(Stmt::Store(memory, [self.address(self.pushed), value]));
                    self.pushed += 1;
                }
                self.need = self.need.max(self.pushed);
            }
            _ => {
                if let Stmt::SetReg(Reg::Sp, _) = stmt {
                    self.move_sp(self.pushed);
                }
                stmt.results().iter().for_each(|local| self.places[local.index()] = LOADED);
                self.out.push(stmt);
            }
        }
    }

    /// Makes the variables and the Sp that `operands` mention valid.
    fn prepare(&mut self, operands: &mut [Expr]) {
        for operand in &*operands {
            operand.visit(&mut |node| match *node {
                Expr::Local(local) => self.load(local),
                Expr::Reg(Reg::Sp) => self.move_sp(self.pushed),
                _ => {}
            });
        }
        for operand in operands.iter_mut().filter(|_| !self.parked.is_empty()) {
            operand.substitute(&mut |leaf| {
                if let Expr::Slot(slot) = *leaf { Some(self.address(self.parked.start + slot)) } else { None }
            });
        }
    }

    /// Computes an operand now.
    fn name(&mut self, operand: &mut Expr) {
        let local = self.new_local(operand.ty(&self.proc.locals));
        self.out.push(Stmt::Assign(local, std::mem::replace(operand, local.into())));
    }

    fn address(&self, slot: u32) -> Expr {
        Expr::Reg(Reg::Sp) + (i64::from(self.depth) - i64::from(slot) - 1) * WORD as i64
    }

    fn move_sp(&mut self, depth: u32) {
        if depth != self.depth {
            let bytes = (i64::from(self.depth) - i64::from(depth)) * WORD as i64;
            self.out.push(Stmt::SetReg(Reg::Sp, Expr::Reg(Reg::Sp) + bytes));
            self.depth = depth;
        }
    }

    fn load(&mut self, local: Local) {
        if let Place { is_loaded: false, slot: Some(slot) } = self.places[local.index()] {
            self.out.push(Stmt::Assign(local, self.address(slot).load(self.proc.locals[local.index()].memory())));
            self.places[local.index()].is_loaded = true;
        }
    }

    fn store(&mut self, local: Local, slot: u32) {
        self.out.push(Stmt::Store(self.proc.locals[local.index()].memory(), [self.address(slot), local.into()]));
        self.places[local.index()].slot = Some(slot);
    }

    /// Gives a slot to each of `wanted`, sparing the slots of `live`. Returns how many words are then in use.
    fn save(&mut self, wanted: &[Local], live: impl Iterator<Item = Local>) -> u32 {
        let mut top = self.pushed.max(self.parked.end);
        let mut free = free_slots(top, &mut live.map(|local| self.places[local.index()].slot));
        for &local in wanted {
            if self.places[local.index()].slot.is_none()
                && let Some(slot) = free.next()
            {
                self.store(local, slot);
            }
            top = top.max(self.places[local.index()].slot.map_or(0, |slot| slot + 1));
        }
        top
    }

    fn live_across(&self, results: &[Local], next: BlockId) -> SmallVec<[Local; 8]> {
        self.live_in[next.index()].iter().map(|&local| Local(local)).filter(|local| !results.contains(local)).collect()
    }

    /// See Note [The slow path pays].
    fn save_before_slow_path(&mut self, slow: BlockId) {
        let cold_call = |id: &BlockId| match &self.proc.blocks[id.index()] {
            Block {
                is_cold: true,
                exit: Exit::Call { kind: CallKind::Evaluate | CallKind::Collect, results, next, .. },
                stmts,
                ..
            } => stmts.is_empty().then_some((results, next)),
            _ => None,
        };
        let [from] = self.graph.predecessors[slow.index()][..] else { return };
        let Block { is_cold: true, stmts, .. } = &self.proc.blocks[slow.index()] else { return };
        // An evaluation first looks for an indirection.
        let mut nearby = std::iter::once(&slow).chain(&self.graph.successors[slow.index()]);
        let Some((results, next)) = nearby.find_map(cold_call) else { return };
        let most = if results.is_empty() { MOST_SAVED_TO_COLLECT } else { MOST_SAVED_TO_EVALUATE };
        // Before the stack check has passed there may be no room.
        if self.loops.precedes_stack_check(from) || !stmts.is_empty() || self.live_in[next.index()].len() <= most {
            return;
        }
        let wanted = self.live_across(results, *next);
        if wanted.iter().filter(|local| self.places[local.index()].slot.is_none()).count() > most {
            let successors = &self.graph.successors[from.index()];
            let live: Vec<u32> = successors.iter().flat_map(|next| &self.live_in[next.index()]).copied().collect();
            self.save(&wanted, live.into_iter().map(Local));
        }
    }

    fn call(&mut self, id: BlockId, call: Exit) -> Result<(), String> {
        let Exit::Call { kind, mut operands, results, next, parked } = call else { unreachable!("this is not a call") };
        let is_foreign = matches!(kind, CallKind::Runtime | CallKind::Safe);
        // Once the capability is released, objects may move.
        for operand in operands.iter_mut().filter(|operand| is_foreign && !operand.operands().is_empty()) {
            self.name(operand);
        }
        let live = self.live_across(&results, next);
        let top = self.save(&live, live.iter().copied());
        let is_checked_by_callee = matches!(kind, CallKind::Evaluate | CallKind::Collect);
        if !is_checked_by_callee || (top as usize + 1) * WORD > COLLECTOR_FRAME {
            self.need = self.need.max(top + 1);
        }
        let pointers = live.iter().filter(|local| self.proc.locals[local.index()] == Type::Ptr);
        let parked = (0..parked.len() as u32 * 64).filter(|slot| parked[*slot as usize / 64] >> (slot % 64) & 1 != 0);
        let slots = pointers
            .filter_map(|local| self.places[local.index()].slot)
            .chain(parked.map(|slot| self.parked.start + slot));
        let positions = slots.map(|slot| (top - 1 - slot) as usize);
        let info = Info::frame(Kind::Return, (top - self.pushed) as usize, positions)?;

        let is_cold = self.proc.blocks[id.index()].is_cold;
        let point = self.proc.add_block(Block { is_cold, ..Block::default() });
        self.out.push(Stmt::Store(Memory::Word, [self.address(top), Expr::ReturnAddress(point)]));
        if is_foreign {
            self.move_sp(top + 1);
            operands = self.foreign_call(kind, operands, &results);
        }
        self.leave(id, operands, top + 1, Some(point))?;

        live.iter().for_each(|local| self.places[local.index()].is_loaded = false);
        let params = self.receive(results);
        let stmts = std::mem::take(&mut self.out);
        let exit = Exit::Goto(self.edge(id, next));
        self.proc.blocks[point.index()] =
            Block { return_point: Some(Box::new(ReturnPoint { info, params })), is_cold, line: None, stmts, exit };
        Ok(())
    }

    /// Calls C with the registers in their table. Gives the operands of the jump that returns the result.
    fn foreign_call(&mut self, kind: CallKind, args: Vec<Expr>, results: &[Local]) -> Vec<Expr> {
        let ccall = |results: &[Local], args| Stmt::Intrinsic { op: Intrinsic::CCall, results: results.to_vec(), args };
        for (reg, offset) in [(Reg::Sp, BASE_SP), (Reg::Hp, BASE_HP)] {
            self.out.push(Stmt::Store(Memory::Word, [Expr::base(offset), reg.into()]));
        }
        if kind == CallKind::Safe {
            let token = self.new_local(Type::Word);
            self.out.extend([
                ccall(&[token], vec![Label::external(symbols::SUSPEND).into(), Reg::Base.into()]),
                ccall(results, args),
                ccall(&[token], vec![Label::external(symbols::RESUME).into(), token.into()]),
                Stmt::SetReg(Reg::Base, token.into()),
            ]);
        } else {
            self.out.push(ccall(results, args));
        }
        for (reg, offset) in [(Reg::Sp, BASE_SP), (Reg::SpLim, BASE_SP_LIMIT), (Reg::Hp, BASE_HP)] {
            self.out.push(Stmt::SetReg(reg, Expr::base(offset).load(Memory::Word)));
        }
        std::iter::once(Expr::Reg(Reg::Sp).load(Memory::Word))
            .chain(results.iter().map(|&result| result.into()))
            .collect()
    }

    fn new_local(&mut self, ty: Type) -> Local {
        self.places.push(LOADED);
        self.proc.new_local(ty)
    }

    /// Ends the block with a jump, with Sp at `depth`.
    fn leave(&mut self, id: BlockId, all: Vec<Expr>, depth: u32, returns_to: Option<BlockId>) -> Result<(), String> {
        let mut convention = Convention::default();
        let mut operands = Vec::with_capacity(all.len());
        for operand in all {
            let ty = operand.ty(&self.proc.locals);
            match (!operands.is_empty()).then(|| convention.assign(ty)) {
                Some(Location::Overflow(OVERFLOW_WORDS)) => {
                    return Err(format!("a call has more than {OVERFLOW_WORDS} arguments or results"));
                }
                Some(Location::Overflow(_)) if operand == Expr::Undefined => {}
                Some(Location::Overflow(index)) => {
                    self.out.push(Stmt::Store(ty.memory(), [overflow_address(index), operand]))
                }
                _ => operands.push(operand),
            }
        }
        self.move_sp(depth);
        let block = &mut self.proc.blocks[id.index()];
        block.stmts = std::mem::take(&mut self.out);
        block.exit = Exit::Jump { operands, returns_to };
        Ok(())
    }

    /// Loads the parameters that do not arrive in registers, and gives the others.
    fn receive(&mut self, mut params: Vec<Local>) -> Vec<Local> {
        let mut convention = Convention::default();
        params.retain(|&local| {
            let ty = self.proc.locals[local.index()];
            self.places[local.index()] = LOADED;
            let Location::Overflow(index) = convention.assign(ty) else { return true };
            self.out.push(Stmt::Assign(local, overflow_address(index).load(ty.memory())));
            false
        });
        params
    }
}

/// The slots that none of `live` is in, lowest first.
fn free_slots(first: u32, live: &mut dyn Iterator<Item = Option<u32>>) -> impl Iterator<Item = u32> + use<> {
    let mut taken = SmallVec::<[bool; 32]>::new();
    for slot in live.flatten() {
        taken.resize(taken.len().max(slot as usize + 1), false);
        taken[slot as usize] = true;
    }
    (first..).filter(move |&slot| taken.get(slot as usize) != Some(&true))
}
