//! Sinking: delays each assignment until its value is needed, into the one branch that needs it or
//! into the one expression that uses it, and drops it if nothing does.
//!
//! No delayed assignment mentions a variable whose own assignment is delayed, so they can be
//! emitted in any order. Only constants are delayed past a call, because a collection moves objects.

use crate::graph::{Graph, live_locals};
use crate::{BinOp, Block, Exit, Expr, Intrinsic, Local, Proc, Reg, Stmt};
use smallvec::SmallVec;

/// These bound the work for each statement, and the registers that one expression needs.
const MOST_DELAYED: usize = 32;
const LARGEST_INLINED: usize = 24;

type Delayed = Vec<(Local, Expr)>;

pub(super) fn sink(proc: &mut Proc) {
    let graph = Graph::of(proc);
    let live_in = live_locals(proc, &graph);
    let mut inherited: Vec<Delayed> = vec![Vec::new(); proc.blocks.len()];
    let mut is_live = vec![false; proc.locals.len()];
    for (index, block) in proc.blocks.iter_mut().enumerate() {
        let successors = &graph.successors[index];
        let live_out = || successors.iter().flat_map(|next| &live_in[next.index()]);
        live_out().for_each(|&local| is_live[local as usize] = true);
        let mut last_uses = drop_dead_and_find_last_uses(block, &mut is_live);
        live_out().chain(&live_in[index]).for_each(|&local| is_live[local as usize] = false);

        let mut sinker =
            Sinker { delayed: std::mem::take(&mut inherited[index]), out: Vec::with_capacity(block.stmts.len()) };
        for stmt in std::mem::take(&mut block.stmts) {
            sinker.statement(stmt, &last_uses.pop().unwrap_or_default());
        }
        sinker.inline(block.exit.operands_mut(), &last_uses.pop().unwrap_or_default());
        for (local, value) in sinker.delayed {
            let is_needed = |next: usize| live_in[next].binary_search(&local.0).is_ok();
            let users: SmallVec<[usize; 2]> =
                successors.iter().map(|next| next.index()).filter(|&next| is_needed(next)).collect();
            if users.is_empty() || block.exit.results().contains(&local) {
                continue;
            }
            let can_move = match block.exit {
                Exit::Call { .. } => value.is_constant(),
                _ => users.len() == 1 || is_trivial(&value),
            };
            if can_move && users.iter().all(|&next| graph.predecessors[next].len() == 1) {
                users.iter().for_each(|&next| inherited[next].push((local, value.clone())));
            } else {
                sinker.out.push(Stmt::Assign(local, value));
            }
        }
        block.stmts = sinker.out;
    }
}

/// For the exit and then each statement backwards, the variables whose values are not needed afterwards.
fn drop_dead_and_find_last_uses(block: &mut Block, is_live: &mut [bool]) -> Vec<SmallVec<[Local; 4]>> {
    let step = |operands: &[Expr], results: &[Local], is_live: &mut [bool]| {
        let mut dying = SmallVec::new();
        results.iter().for_each(|local| is_live[local.index()] = false);
        for operand in operands {
            operand.for_each_local(&mut |local| {
                if !std::mem::replace(&mut is_live[local.index()], true) {
                    dying.push(local);
                }
            });
        }
        dying.sort_unstable();
        dying
    };
    let mut last_uses = Vec::with_capacity(block.stmts.len() + 1);
    last_uses.push(step(block.exit.operands(), block.exit.results(), is_live));
    block.stmts.reverse();
    block.stmts.retain(|stmt| {
        let is_needed = !matches!(stmt, Stmt::Assign(local, _) if !is_live[local.index()]);
        if is_needed {
            last_uses.push(step(stmt.operands(), stmt.results(), is_live));
        }
        is_needed
    });
    block.stmts.reverse();
    last_uses
}

/// Whether repeating it costs no more than naming it.
fn is_trivial(value: &Expr) -> bool {
    match value {
        Expr::Binary(BinOp::Add, operands) => matches!(**operands, [Expr::Reg(_), Expr::Int(_)]),
        _ => value.operands().is_empty(),
    }
}

fn size(value: &Expr) -> usize {
    1 + value.operands().iter().map(size).sum::<usize>()
}

fn reads_mutable_memory(value: &Expr) -> bool {
    value.any(&|node| matches!(node, Expr::Load(..)))
}

struct Sinker {
    delayed: Delayed,
    out: Vec<Stmt>,
}

impl Sinker {
    fn statement(&mut self, mut stmt: Stmt, dying: &[Local]) {
        self.inline(stmt.operands_mut(), dying);
        if matches!(&stmt, Stmt::Assign(local, Expr::Local(source)) if local == source) {
            self.delayed.retain(|(other, _)| other != &stmt.results()[0]);
            return;
        }
        for &result in stmt.results() {
            self.delayed.retain(|&(local, _)| local != result);
            self.emit_where(|value| value.mentions(&Expr::Local(result)));
        }
        match stmt {
            Stmt::Assign(local, value) if !value.mentions(&Expr::Local(local)) && size(&value) <= LARGEST_INLINED => {
                if self.delayed.len() >= MOST_DELAYED {
                    let (oldest, value) = self.delayed.remove(0);
                    self.out.push(Stmt::Assign(oldest, value));
                }
                return self.delayed.push((local, value));
            }
            Stmt::Assign(..) => {}
            Stmt::SetReg(reg, _) => self.emit_where(|value| value.mentions(&Expr::Reg(reg))),
            Stmt::Store(..) => self.emit_where(reads_mutable_memory),
            Stmt::Intrinsic {
                op: Intrinsic::Divide | Intrinsic::DivideUnsigned | Intrinsic::DivideWide | Intrinsic::Vector(..),
                ..
            } => {}
            Stmt::Intrinsic { .. } => {
                self.emit_where(|value| reads_mutable_memory(value) || value.mentions(&Expr::Reg(Reg::Sp)));
            }
        }
        self.out.push(stmt);
    }

    fn emit_where(&mut self, conflicts: impl Fn(&Expr) -> bool) {
        let stuck = self.delayed.extract_if(.., |(_, value)| conflicts(value));
        self.out.extend(stuck.map(|(local, value)| Stmt::Assign(local, value)));
    }

    /// Removes every mention of a delayed variable, by substituting for it or by emitting its assignment.
    fn inline(&mut self, operands: &mut [Expr], dying: &[Local]) {
        if self.delayed.is_empty() {
            return;
        }
        let mut uses: SmallVec<[u32; MOST_DELAYED]> = SmallVec::from_elem(0, self.delayed.len());
        let position = |delayed: &Delayed, local| delayed.iter().position(|entry| entry.0 == local);
        for operand in operands.iter() {
            operand
                .for_each_local(&mut |local| position(&self.delayed, local).into_iter().for_each(|at| uses[at] += 1));
        }
        if uses.iter().all(|&count| count == 0) {
            return;
        }
        let dies = |local| dying.binary_search(&local).is_ok();
        let mut uses = uses.into_iter();
        let shared = self.delayed.extract_if(.., |(local, value)| match uses.next() {
            Some(0) | None => false,
            Some(count) => !is_trivial(value) && (count > 1 || !dies(*local)),
        });
        self.out.extend(shared.map(|(local, value)| Stmt::Assign(local, value)));
        for operand in operands {
            operand.substitute(&mut |leaf| {
                let &Expr::Local(local) = leaf else { return None };
                let value = &mut self.delayed.iter_mut().find(|entry| entry.0 == local)?.1;
                Some(if is_trivial(value) { value.clone() } else { std::mem::replace(value, Expr::Undefined) })
            });
        }
        self.delayed.retain(|&(local, _)| !dies(local));
    }
}
