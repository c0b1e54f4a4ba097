//! The scheduler. It runs inside a call from Haskell: to change threads it changes the stack in the
//! registers, and the call then returns to the other thread's top frame.
//!
//! A function that takes the capability as a raw pointer may lend it to another system thread.

use super::{Slot, State, Wait};
use crate::capability::Capability;
use crate::gate::{self, Task};
use crate::gc::Extent;
use crate::object::{header_of, is_tagged, store};
use crate::os::events;
use crate::stack::Stack;
use rhc_abi::Kind;
use rhc_abi::object::{THREAD_NUMBER, THREAD_SIZE, THREAD_SLOT};
use std::mem::take;
use std::sync::atomic::Ordering::Relaxed;

const MILLISECOND: i64 = 1_000_000;
/// While threads are busy, descriptors and blackholes are looked at this often.
const POLL_INTERVAL: i64 = MILLISECOND;
/// With a foreign call under way a deadlock is unlikely, so the collection that finds one waits this long.
const DEADLOCK_DELAY: i64 = 300 * MILLISECOND;

/// Times are in nanoseconds.
#[derive(Default)]
pub(super) struct Clock {
    slice_end: i64,
    next_poll: i64,
    /// The running thread should give way at its next pause.
    pub wants_switch: bool,
    /// Nothing has run since the last search for a deadlock.
    has_searched: bool,
    /// The bytes allocated when a thread was last charged for them.
    charged: usize,
}

/// Waits until this system thread can run some thread, and loads it. Gives what to return to its top frame.
///
/// # Safety
/// The caller holds the capability, and no thread is running.
pub unsafe fn run_next(capability: *mut Capability) -> usize {
    loop {
        let this = &mut *capability;
        this.poll_events();
        let is_threaded = this.options.is_threaded;
        if is_threaded && let Some(task) = gate::take_returning() {
            gate::lend_to(Some(task));
            continue;
        }
        let can_run = |&slot: &Slot| match this.threads[slot].caller {
            Some(_) => gate::innermost_call() == Some(slot),
            None => !is_threaded || gate::innermost_call().is_none(),
        };
        let mut candidates = this.threads.runnable.iter();
        match candidates.clone().next() {
            Some(first) if is_threaded && !can_run(first) => gate::lend_to(this.threads[*first].caller.clone()),
            _ => match candidates.position(can_run).and_then(|position| this.threads.runnable.remove(position)) {
                Some(slot) => {
                    this.load(slot);
                    return this.resume();
                }
                None => this.idle(),
            },
        }
    }
}

/// Makes the running thread wait in the queues that it has joined, unless an exception is waiting for it.
pub(super) unsafe fn block(capability: *mut Capability, wait: Wait, offered: usize) -> usize {
    let this = &mut *capability;
    let slot = this.unload();
    (this.threads[slot].state, this.threads[slot].offered) = (State::Waiting(wait), offered);
    this.threads.waiting_bytes += this.threads[slot].waiting_bytes();
    this.threads.accept_exception(slot, this.program.done);
    run_next(capability)
}

#[unsafe(no_mangle)]
pub(super) unsafe extern "C" fn rhc_yield(capability: *mut Capability) -> usize {
    let this = &mut *capability;
    let slot = this.unload();
    this.poll_events();
    this.threads.runnable.push_back(slot);
    run_next(capability)
}

/// Makes room for any number of bytes, though another thread may have taken that by the time it returns. If the stack
/// was low, at least its top two frames have moved to a new chunk.
///
/// Here a thread is preempted, and gets the exceptions that are not thrown by threads.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_make_room(capability: *mut Capability, bytes: usize) -> usize {
    let this = &mut *capability;
    // The pause may fall between a C call and the reading of its error, and polling and locking make calls too.
    let errno = crate::os::errno();
    this.make_room(bytes);
    this.check_limits();
    this.threads.share_time();
    this.poll_events();
    let threads = &mut this.threads;
    let is_slice_over = !threads.runnable.is_empty() && {
        let now = events::now();
        let is_over = now >= threads.clock.slice_end;
        if is_over {
            threads.clock.slice_end = now + this.options.time_slice;
        }
        is_over || threads.clock.wants_switch
    };
    let gives_way = is_slice_over || (this.options.is_threaded && gate::has_returning());
    crate::os::set_errno(errno);
    if gives_way { rhc_yield(capability) } else { this.resume() }
}

impl Capability {
    /// Makes a runnable thread, whose top frame is `frame`. There must be room for its `ThreadId#`.
    pub unsafe fn spawn(&mut self, frame: &[usize]) -> Slot {
        let mut stack = Stack::new(&self.program);
        stack.push(frame);
        let handle = self.allocate(THREAD_SIZE);
        let slot = self.threads.add(stack, handle);
        self.threads[slot].cost_centres = self.registers.cost_centres.load(Relaxed);
        store(handle, self.program.thread_info);
        store(handle + THREAD_SLOT, slot);
        store(handle + THREAD_NUMBER, self.threads[slot].number);
        slot
    }

    /// Makes a thread that this system thread runs next, and that returns to it.
    pub unsafe fn spawn_bound(&mut self, frame: &[usize]) -> Slot {
        let slot = self.spawn(frame);
        self.threads[slot].caller = Some(Task::current());
        self.threads.runnable.rotate_right(1);
        slot
    }

    /// Ends the running thread.
    pub unsafe fn retire(&mut self) {
        self.threads.remove_current().stack.free(&mut self.heap.blocks);
    }

    /// Takes what was allocated since the last time from the running thread's counter.
    pub(super) fn charge(&mut self) {
        let total = self.allocated();
        let bytes = total - std::mem::replace(&mut self.threads.clock.charged, total);
        let counter = &mut self.threads.current_mut().allocation_counter;
        *counter = counter.wrapping_sub(bytes as i64);
    }

    /// Takes the running thread out of the registers.
    pub(super) fn unload(&mut self) -> Slot {
        self.charge();
        let thread = self.threads.current_mut();
        thread.stack.save(&self.registers);
        (thread.masking_state, thread.errno) = (self.registers.masking_state, crate::os::errno());
        thread.cost_centres = self.registers.cost_centres.load(Relaxed);
        self.threads.running.take().expect("a thread is running")
    }

    pub unsafe fn load(&mut self, slot: Slot) {
        if let Some(previous) = self.threads.latest.replace(slot).filter(|&previous| previous != slot) {
            self.threads[previous].stack.blackhole(previous, &self.program);
            self.withdraw_transaction(previous);
        }
        self.threads.running = Some(slot);
        self.threads.touch(slot);
        self.threads.share_time();
        self.threads.clock =
            Clock { wants_switch: false, has_searched: false, charged: self.allocated(), ..self.threads.clock };
        self.threads[slot].stack.load(&mut self.registers);
        self.registers.masking_state = self.threads[slot].masking_state;
        self.registers.cost_centres.store(self.threads[slot].cost_centres, Relaxed);
        self.registers.pending_exceptions = self.threads.has_pending(slot).into();
        self.reapply_transaction();
        crate::os::set_errno(self.threads[slot].errno);
    }

    /// Prepares the running thread to go on, which is to raise an exception if it has or accepts one.
    pub(super) unsafe fn resume(&mut self) -> usize {
        let slot = self.threads.current();
        self.threads[slot].masking_state = self.registers.masking_state;
        self.threads.accept_exception(slot, self.program.done);
        self.registers.pending_exceptions = self.threads.has_pending(slot).into();
        if self.threads[slot].interruption != 0 {
            self.raise_interruption();
        } else {
            self.restart_if_doomed();
        }
        take(&mut self.threads[slot].delivered)
    }

    pub fn begin_foreign_call(&mut self) -> Slot {
        let slot = self.unload();
        self.threads[slot].state = State::InForeignCall;
        self.threads.foreign_calls += 1;
        slot
    }

    /// A loop of foreign calls may have no heap check, so a pause that is due is made as the call returns.
    pub unsafe fn end_foreign_call(&mut self, slot: Slot, errno: i32) {
        (self.threads[slot].state, self.threads[slot].errno) = (State::Runnable, errno);
        self.threads.foreign_calls -= 1;
        self.load(slot);
        if self.registers.pending_exceptions != 0 || self.registers.hp_limit.load(Relaxed) <= self.registers.hp {
            self.threads[slot].stack.push(&[self.program.pause_frame]);
            self.threads[slot].stack.load(&mut self.registers);
        }
    }

    /// Who should hold the capability next, if there is anything to do: some system thread, or any worker.
    pub fn successor(&self) -> Option<Option<Task>> {
        match self.threads.runnable.front() {
            _ if !self.options.is_threaded => None,
            Some(&slot) => Some(self.threads[slot].caller.clone()),
            None => self.has_watched_waiters().then_some(None),
        }
    }

    fn has_watched_waiters(&self) -> bool {
        let queues = &self.threads.queues;
        !self.threads.sleepers.is_empty()
            || queues.first(self.threads.on_descriptors).is_some()
            || queues.first(self.threads.on_blackholes).is_some()
    }

    /// Wakes the threads whose waits are over, without waiting itself.
    unsafe fn poll_events(&mut self) {
        if events::take_interrupt() {
            self.signal_main(self.program.user_interrupt);
        }
        if !self.has_watched_waiters() {
            return;
        }
        let now = events::now();
        while let Some(&(deadline, slot)) = self.threads.sleepers.first()
            && deadline <= now
        {
            self.threads.wake(slot, self.program.done);
            self.threads.clock.wants_switch = true;
        }
        if now >= self.threads.clock.next_poll {
            self.threads.clock.next_poll = now + POLL_INTERVAL;
            self.wake_from_blackholes();
            self.wait_for_descriptors(Some(0));
        }
    }

    unsafe fn wake_from_blackholes(&mut self) -> bool {
        let is_over = |thunk: usize| is_tagged(thunk) || header_of(thunk).kind != Kind::Blackhole;
        let waiters = self.threads.queues.threads(self.threads.on_blackholes);
        let woken: Vec<Slot> = waiters.filter(|&slot| is_over(self.threads[slot].offered)).collect();
        woken.iter().for_each(|&slot| self.threads.wake(slot, 0));
        !woken.is_empty()
    }

    /// Gives whether anything happened before the time was up.
    fn wait_for_descriptors(&mut self, timeout: Option<i64>) -> bool {
        let request = |slot| match self.threads[slot].state {
            State::Waiting(Wait::Descriptor(descriptor, writes)) => Some((slot, (descriptor, writes))),
            _ => None,
        };
        let (slots, requests): (Vec<Slot>, Vec<_>) =
            self.threads.queues.threads(self.threads.on_descriptors).filter_map(request).unzip();
        if requests.is_empty() && timeout == Some(0) {
            return false;
        }
        let Some(ready) = events::wait(&requests, timeout, || self.options.is_threaded && gate::has_returning()) else {
            return false;
        };
        ready.into_iter().for_each(|index| self.threads.wake(slots[index], self.program.done));
        true
    }

    /// Nothing can run here. Waits for something to happen, or looks for a deadlock if nothing can.
    unsafe fn idle(&mut self) {
        if self.wake_from_blackholes() {
            return;
        }
        let deadline = self.threads.sleepers.first().map(|&(deadline, _)| deadline);
        let awaits_world = deadline.is_some() || self.threads.queues.first(self.threads.on_descriptors).is_some();
        if awaits_world || self.threads.clock.has_searched || self.threads.is_empty() {
            self.wait_for_descriptors(deadline.map(|deadline| (deadline - events::now()).max(0)));
            return;
        }
        let is_calling = self.options.is_threaded && self.threads.foreign_calls > 0;
        if is_calling && self.wait_for_descriptors(Some(DEADLOCK_DELAY)) {
            return;
        }
        self.threads.clock.has_searched = true;
        let before = self.threads.runnable.len();
        self.collect(Extent::Major, 0);
        // What remains is a cycle of thunks across threads.
        if self.threads.runnable.len() == before && !is_calling {
            while let Some(slot) = self.threads.queues.first(self.threads.on_blackholes) {
                self.threads.interrupt(slot, self.program.non_termination);
            }
        }
    }
}
