//! Register allocation, in one walk over the blocks in reverse postorder.
//!
//! A variable is in a register, in its spill slot, or in both, and may move at any instruction: live
//! ranges are split wherever that is needed. When registers run out, the variable whose next use is
//! furthest away is spilled. The first edge into a block decides where its variables are, and later
//! edges move them there, so cold paths and C calls pay for themselves. Hints flow backwards from
//! calls, copies and loop headers, which removes most moves.

mod lifetimes;
mod moves;

use crate::machine::*;
use iced_x86::Code;
use lifetimes::{Lifetimes, Step};
use rhc_abi::WORD;
use rhc_abi::capability::SPILL_BYTES;
use rhc_cmm::BlockId;
use rhc_cmm::graph::Graph;
use smallvec::SmallVec;

/// Those that carry no argument come first. xmm15 is kept for exchanges.
const GENERAL: [Reg; 11] = [RAX, RCX, RDX, R10, R11, R9, R8, RDI, RSI, R14, RBX];
const FLOAT: [Reg; 15] = [
    xmm(0),
    xmm(7),
    xmm(6),
    xmm(5),
    xmm(4),
    xmm(3),
    xmm(2),
    xmm(1),
    xmm(8),
    xmm(9),
    xmm(10),
    xmm(11),
    xmm(12),
    xmm(13),
    xmm(14),
];
/// How many instructions ahead the choice of what to spill looks.
const LOOKAHEAD: usize = 48;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Place {
    register: Option<Reg>,
    is_saved: bool,
}

struct Allocator<'f> {
    graph: &'f Graph,
    is_float: &'f [bool],
    lifetimes: Lifetimes,
    /// For each block that has been reached, a place for each live variable.
    entries: Vec<Option<SmallVec<[Place; 6]>>>,
    /// The blocks that are added on edges.
    edges: Vec<Block<Op>>,

    places: Vec<Place>,
    holders: [Option<Reg>; REAL_REGISTERS as usize],
    /// The real registers that the present instruction reads.
    locked: u32,
    out: Vec<Op>,

    slots: Vec<Option<i32>>,
    free_slots: Vec<i32>,
    slot_bytes: usize,
    /// The variables whose slots are free after each block.
    expiring: Vec<SmallVec<[Reg; 2]>>,
}

/// The result has the same blocks, followed by those added on edges.
pub fn allocate(function: &mut Function, graph: &Graph) -> Result<Vec<Block<Op>>, String> {
    let (count, registers) = (function.blocks.len(), function.is_float.len());
    let mut allocator = Allocator {
        graph,
        is_float: &function.is_float,
        lifetimes: Lifetimes::new(function, graph),
        entries: vec![None; count],
        edges: Vec::new(),
        places: vec![Place::default(); registers],
        holders: Default::default(),
        locked: 0,
        out: Vec::new(),
        slots: vec![None; registers],
        free_slots: Vec::new(),
        slot_bytes: function.outgoing_bytes,
        expiring: vec![SmallVec::new(); count],
    };
    let blocks = std::mem::take(&mut function.blocks).into_iter().enumerate();
    let mut blocks: Vec<_> = blocks.map(|(index, block)| allocator.block(BlockId(index as u32), block)).collect();
    blocks.append(&mut allocator.edges);
    if allocator.slot_bytes > SPILL_BYTES {
        return Err(format!("more than {} values are needed at once between two calls", SPILL_BYTES / WORD));
    }
    Ok(blocks)
}

impl Allocator<'_> {
    fn block(&mut self, id: BlockId, block: Block<Inst>) -> Block<Op> {
        self.holders = Default::default();
        for (&variable, &place) in
            self.lifetimes.live_in[id.index()].iter().zip(self.entries[id.index()].iter().flatten())
        {
            self.places[variable as usize] = place;
            if let Some(register) = place.register {
                self.holders[register.index()] = Some(Reg(variable));
            }
        }
        let steps = self.lifetimes.steps(id, block.insts, self.graph);
        self.out.reserve(steps.len() + 2);
        for (at, step) in steps.iter().enumerate() {
            self.locked = 0;
            self.instruction(step, &steps[at + 1..steps.len().min(at + LOOKAHEAD)]);
            step.unused.iter().for_each(|&variable| self.release(variable));
        }
        let mut exit = block.exit;
        let insts = self.leave(id, &mut exit, block.is_cold);
        for variable in std::mem::take(&mut self.expiring[id.index()]) {
            self.free_slots.extend(self.slots[variable.index()].take());
        }
        Block { insts, exit, is_cold: block.is_cold }
    }

    fn instruction(&mut self, step: &Step, ahead: &[Step]) {
        if let Inst::Fixed(fixed) = &step.inst {
            return self.fixed(fixed, &step.dying);
        }
        step.inst.for_each_use(|variable| self.locked |= self.places[variable.index()].register.map_or(0, Reg::bit));
        step.inst.for_each_use(|variable| self.load(variable, ahead));
        let mut op = match step.inst {
            Inst::Copy(to, from) => {
                let source = self.register_of(from);
                let register = if step.dying.is_empty() { self.choose(to, step.wanted, ahead) } else { source };
                self.out.extend((register != source).then(|| Op::copy(register, source)));
                step.dying.iter().for_each(|&variable| self.release(variable));
                return self.bind(to, register);
            }
            Inst::Define(op) | Inst::Modify { op, .. } | Inst::Effect(op) => op,
            Inst::Fixed(_) => return,
        };
        let reads = if matches!(step.inst, Inst::Effect(_)) { &mut op.operands[..] } else { &mut op.operands[1..] };
        for_each_reg(reads, |reg| *reg = self.register_of(*reg));
        let register = match step.inst {
            Inst::Modify { from, commutes, for_flags, .. } => {
                Some(self.modify(&mut op, from, commutes, for_flags, step, ahead))
            }
            _ => None,
        };
        step.dying.iter().for_each(|&variable| self.release(variable));
        if !matches!(step.inst, Inst::Effect(_)) {
            self.locked = 0;
            let register = register.unwrap_or_else(|| self.choose(*op.destination(), step.wanted, ahead));
            self.bind(std::mem::replace(op.destination(), register), register);
        }
        self.out.push(op);
    }

    /// Chooses the register for a two-address instruction, and gets its first operand there.
    fn modify(&mut self, op: &mut Op, from: Reg, commutes: bool, for_flags: bool, step: &Step, ahead: &[Step]) -> Reg {
        let (to, mut source) = (*op.destination(), self.register_of(from));
        let preferred = step.wanted.or_else(|| self.lifetimes.preference(to));
        let is_spent =
            |register: Reg| self.holders[register.index()].is_some_and(|holder| step.dying.contains(&holder));
        if let Operand::Reg(other, _) = &mut op.operands[1]
            && commutes
            && is_spent(*other)
            && (!is_spent(source) || preferred == Some(*other))
        {
            std::mem::swap(other, &mut source);
        }
        let sum = match (op.code, op.operands[1]) {
            _ if for_flags => None,
            (Code::Add_r64_rm64, Operand::Reg(other, _)) => {
                Some(Address { index: Some((other, 1)), ..Address::at(source, 0) })
            }
            (Code::Add_rm64_imm8 | Code::Add_rm64_imm32, Operand::Immediate(n)) => Some(Address::at(source, n as i32)),
            _ => None,
        };
        let has_better_home =
            sum.is_some() && preferred.is_some_and(|register| self.holders[register.index()].is_none());
        if is_spent(source) && !has_better_home {
            return source;
        }
        let register = self.choose(to, step.wanted, ahead);
        match sum {
            Some(address) => *op = Op::new(Code::Lea_r64_m, to, address),
            None => self.out.push(Op::copy(register, source)),
        }
        register
    }

    /// Of an operand of the present instruction.
    fn register_of(&self, reg: Reg) -> Reg {
        self.places[reg.index()].register.unwrap_or(reg)
    }

    fn class(&self, variable: Reg) -> &'static [Reg] {
        if self.is_float[variable.index()] { &FLOAT } else { &GENERAL }
    }

    /// An empty register for `variable`, outside `avoid`.
    fn find_free(&self, variable: Reg, wanted: Option<Reg>, avoid: u32) -> Option<Reg> {
        let hints = wanted.into_iter().chain(self.lifetimes.preference(variable));
        let mut candidates = hints.chain(self.class(variable).iter().copied());
        candidates.find(|register| self.holders[register.index()].is_none() && avoid & register.bit() == 0)
    }

    /// An empty register that is not locked, spilling if need be.
    fn choose(&mut self, variable: Reg, wanted: Option<Reg>, ahead: &[Step]) -> Reg {
        if let Some(register) = self.find_free(variable, wanted, self.locked) {
            return register;
        }
        let mut distances = [usize::MAX; REAL_REGISTERS as usize];
        for (distance, step) in ahead.iter().enumerate().rev() {
            step.inst.for_each_use(|used| {
                if let Some(register) = self.places[used.index()].register {
                    distances[register.index()] = distance;
                }
            });
        }
        let occupied =
            self.class(variable).iter().filter_map(|&register| Some((register, self.holders[register.index()]?)));
        let (register, victim) = occupied
            .filter(|(register, _)| self.locked & register.bit() == 0)
            .max_by_key(|&(register, holder)| (distances[register.index()], self.places[holder.index()].is_saved))
            .expect("no instruction reads every register");
        self.save(victim);
        self.holders[register.index()] = None;
        self.places[victim.index()].register = None;
        register
    }

    fn bind(&mut self, variable: Reg, register: Reg) {
        // Its old value lingers if only a dropped instruction read it.
        if let Some(old) = self.places[variable.index()].register {
            self.holders[old.index()].take_if(|holder| *holder == variable);
        }
        self.holders[register.index()] = Some(variable);
        self.places[variable.index()] = Place { register: Some(register), is_saved: false };
    }

    fn release(&mut self, variable: Reg) {
        if let Some(register) = std::mem::take(&mut self.places[variable.index()]).register {
            self.holders[register.index()] = None;
        }
        if self.lifetimes.last_block(variable).is_none() {
            self.free_slots.extend(self.slots[variable.index()].take());
        }
    }

    fn slot(&mut self, variable: Reg) -> Address {
        let offset = *self.slots[variable.index()].get_or_insert_with(|| {
            self.lifetimes.last_block(variable).into_iter().for_each(|last| self.expiring[last.index()].push(variable));
            self.free_slots.pop().unwrap_or_else(|| {
                self.slot_bytes += WORD;
                (self.slot_bytes - WORD) as i32
            })
        });
        Address::at(RSP, offset)
    }

    /// The instruction that puts `variable` in its slot, unless it is there.
    fn store(&mut self, variable: Reg) -> Option<Op> {
        let Place { register: Some(register), is_saved: false } = self.places[variable.index()] else { return None };
        let code = if register.is_xmm() { Code::Movsd_xmmm64_xmm } else { Code::Mov_rm64_r64 };
        Some(Op::new(code, self.slot(variable), register))
    }

    fn save(&mut self, variable: Reg) {
        let store = self.store(variable);
        self.out.extend(store);
        self.places[variable.index()].is_saved = true;
    }

    fn reload(&mut self, register: Reg, variable: Reg) {
        let code = if register.is_xmm() { Code::Movsd_xmm_xmmm64 } else { Code::Mov_r64_rm64 };
        let slot = self.slot(variable);
        self.out.push(Op::new(code, register, slot));
    }

    fn load(&mut self, variable: Reg, ahead: &[Step]) {
        if self.places[variable.index()].register.is_none() {
            let register = self.choose(variable, None, ahead);
            self.reload(register, variable);
            self.bind(variable, register);
            self.places[variable.index()].is_saved = true;
            self.locked |= register.bit();
        }
    }
}
