//! Software transactional memory.
//!
//! Note [Transactions write in place]
//! Only one thread runs at a time, so a transaction reads and writes its variables directly, and logs
//! what it found. If another thread runs before it ends, its writes are taken back, and made again when
//! it goes on, provided that every variable is still as it found it. If not, it starts again. So a
//! transaction never sees an inconsistent state, and most commit without any check.

use super::schedule::block;
use super::{Slot, Wait};
use crate::capability::Capability;
use crate::object::{header_of, load, store};
use rhc_abi::Kind;
use rhc_abi::object::{MUT_VAR_VALUE, STM_FRAME_POSITION, VARIABLE_QUEUE};
use rustc_hash::FxHashMap;

/// A log no longer than this is never compacted.
const SHORT_LOG: usize = 4096;

#[derive(Clone, Copy)]
pub(super) struct Access {
    variable: usize,
    before: usize,
    after: usize,
}

#[derive(Default)]
pub(super) struct Transaction {
    log: Vec<Access>,
    /// How far beyond [`SHORT_LOG`] the log may grow before it is compacted.
    allowance: usize,
    /// Its writes have been taken back.
    is_withdrawn: bool,
    /// They could not be made again.
    is_doomed: bool,
}

impl Transaction {
    pub fn roots(&mut self) -> impl Iterator<Item = &mut usize> {
        self.log.iter_mut().flat_map(|Access { variable, before, after }| [variable, before, after])
    }
}

/// Adds one access for each variable, which does what all of its accesses did.
fn merge(accesses: &[Access], log: &mut Vec<Access>) {
    let mut positions = FxHashMap::default();
    for &access in accesses {
        let position = *positions.entry(access.variable).or_insert(log.len());
        match log.get_mut(position) {
            Some(first) => first.after = access.after,
            None => log.push(access),
        }
    }
}

impl Capability {
    unsafe fn undo(&mut self, log: &[Access]) {
        let writes = log.iter().rev().filter(|access| access.before != access.after);
        writes.for_each(|access| self.write_variable(access.variable, access.before));
    }

    /// Lends a thread's transaction, if it has one.
    fn with_transaction(&mut self, slot: Slot, action: impl FnOnce(&mut Self, &mut Transaction)) {
        if let Some(mut transaction) = self.threads[slot].transaction.take() {
            action(self, &mut transaction);
            self.threads[slot].transaction = Some(transaction);
        }
    }

    pub(super) unsafe fn withdraw_transaction(&mut self, slot: Slot) {
        self.with_transaction(slot, |this, transaction| {
            this.undo(&transaction.log);
            transaction.is_withdrawn = true;
        });
    }

    pub(super) unsafe fn reapply_transaction(&mut self) {
        self.with_transaction(self.threads.current(), |this, transaction| {
            if !std::mem::take(&mut transaction.is_withdrawn) {
                return;
            }
            for (done, access) in transaction.log.iter().enumerate() {
                if load(access.variable + MUT_VAR_VALUE) != access.before {
                    this.undo(&transaction.log[..done]);
                    return *transaction = Transaction { is_doomed: true, ..Transaction::default() };
                }
                this.write_variable(access.variable, access.after);
            }
        });
    }

    /// Ends the running thread's transaction without effect.
    pub(super) unsafe fn abort_transaction(&mut self) {
        if let Some(transaction) = self.threads.current_mut().transaction.take() {
            self.undo(&transaction.log);
        }
    }

    /// The frame of `atomically#` runs its action again when it is given no result.
    pub(super) unsafe fn restart_if_doomed(&mut self) -> bool {
        let is_doomed =
            self.threads.current_mut().transaction.as_ref().is_some_and(|transaction| transaction.is_doomed);
        if is_doomed {
            self.suspend_until(|kind| kind == Kind::Atomically);
            self.abort_transaction();
        }
        is_doomed
    }

    /// Takes back what was written since a `catchSTM#` or `catchRetry#` frame was pushed. Those
    /// variables still count as read.
    pub(super) unsafe fn roll_back_to(&mut self, frame: usize) {
        self.with_transaction(self.threads.current(), |this, transaction| {
            let start = load(frame + STM_FRAME_POSITION).min(transaction.log.len());
            this.undo(&transaction.log[start..]);
            for access in &mut transaction.log[start..] {
                let value = load(access.variable + MUT_VAR_VALUE);
                (access.before, access.after) = (value, value);
            }
        });
    }

    /// `sp` must be stored.
    unsafe fn log(&mut self, variable: usize, after: usize) {
        if let Some(transaction) = &mut self.threads.current_mut().transaction {
            transaction.log.push(Access { variable, before: load(variable + MUT_VAR_VALUE), after });
            if transaction.log.len() > SHORT_LOG + transaction.allowance {
                self.compact_log();
            }
        }
    }

    /// So a loop over a few variables runs in constant space. Accesses on either side of a position that a frame may roll
    /// back to stay apart.
    #[cold]
    unsafe fn compact_log(&mut self) {
        let thread = self.threads.current_mut();
        thread.stack.save(&self.registers);
        let Some(Transaction { log, allowance, .. }) = &mut thread.transaction else { return };
        let frames: Vec<_> =
            thread.stack.all_frames().take_while(|&it| header_of(it).kind != Kind::Atomically).collect();
        let (old, mut start) = (std::mem::take(log), 0);
        for &frame in frames.iter().rev().filter(|&&it| matches!(header_of(it).kind, Kind::CatchRetry | Kind::CatchStm))
        {
            let end = load(frame + STM_FRAME_POSITION).clamp(start, old.len());
            merge(&old[std::mem::replace(&mut start, end)..end], log);
            store(frame + STM_FRAME_POSITION, log.len());
        }
        merge(&old[start..], log);
        // The accesses before the next time pay for this work.
        *allowance = 2 * log.len() + frames.len();
    }
}

/// Gives 0 if a transaction is under way already.
#[unsafe(no_mangle)]
extern "C" fn rhc_begin_transaction(capability: &mut Capability) -> usize {
    let log = std::mem::take(&mut capability.threads.spare_log);
    let transaction = &mut capability.threads.current_mut().transaction;
    let is_new = transaction.is_none();
    transaction.get_or_insert(Transaction { log, ..Transaction::default() });
    is_new.into()
}

#[unsafe(no_mangle)]
extern "C" fn rhc_transaction_position(capability: &mut Capability) -> usize {
    capability.threads.current_mut().transaction.as_ref().map_or(0, |transaction| transaction.log.len())
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_read_tvar(capability: &mut Capability, variable: usize) -> usize {
    let value = load(variable + MUT_VAR_VALUE);
    capability.log(variable, value);
    value
}

/// `readTVarIO#` must not see what the thread's own transaction has yet to commit.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_read_committed(capability: &mut Capability, variable: usize) -> usize {
    let mut log = capability.threads.current_mut().transaction.iter().flat_map(|transaction| &transaction.log);
    log.find(|access| access.variable == variable).map_or(load(variable + MUT_VAR_VALUE), |first| first.before)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_write_tvar(capability: &mut Capability, variable: usize, value: usize) {
    capability.log(variable, value);
    capability.write_variable(variable, value);
}

/// Wakes the threads that wait for what was written. Gives 0 if the transaction must be run again.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_commit(capability: &mut Capability) -> usize {
    let mut transaction = capability.threads.current_mut().transaction.take().unwrap_or_default();
    if transaction.is_doomed {
        capability.undo(&transaction.log);
        return 0;
    }
    for access in transaction.log.drain(..).filter(|access| access.before != access.after) {
        let queue = load(access.variable + VARIABLE_QUEUE);
        store(access.variable + VARIABLE_QUEUE, 0);
        while queue != 0
            && let Some(slot) = capability.threads.queues.first(queue)
        {
            capability.threads.wake(slot, 0);
        }
    }
    capability.threads.spare_log = transaction.log;
    1
}

/// Goes back to the nearest `catchRetry#` frame or, with none, waits for a change in what was read.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_retry(capability: *mut Capability) -> usize {
    let this = &mut *capability;
    if this.restart_if_doomed() {
        return 0;
    }
    this.suspend_until(|kind| matches!(kind, Kind::CatchRetry | Kind::Atomically));
    if header_of(this.registers.sp).kind == Kind::CatchRetry {
        this.roll_back_to(this.registers.sp);
        return 0;
    }
    let Transaction { log, .. } = this.threads.current_mut().transaction.take().unwrap_or_default();
    this.undo(&log);

    for access in log {
        let queue = access.variable + VARIABLE_QUEUE;
        store(queue, this.threads.enqueue(load(queue)));
    }
    block(capability, Wait::Transaction, 0)
}
