//! Exceptions: unwinding for those that a thread raises, and the delivery of those thrown to it.
//!
//! A thread accepts an exception when it is unmasked, or waits while masked interruptibly. Until then
//! the thrower waits. Having accepted one, it is masked, and raises it as soon as it runs.

use super::schedule::block;
use super::{FINISHED, Slot, State, Threads, Wait};
use crate::capability::Capability;
use crate::object::{header_of, load};
use crate::os::process;
use rhc_abi::Kind;
use rhc_abi::capability::{MASKED, MASKED_UNINTERRUPTIBLY, UNMASKED};
use rhc_abi::object::{THREAD_SLOT, THUNK_PAYLOAD, UPDATE_FRAME_THUNK};

/// What a thread that has passed its allocation limit may allocate before it is told again.
const ALLOCATION_GRACE: i64 = 100 << 10;

impl Threads {
    pub(super) fn has_pending(&self, slot: Slot) -> bool {
        !self[slot].signalled.is_empty() || self.queues.first(self[slot].throwers).is_some()
    }

    fn is_receptive(&self, slot: Slot) -> bool {
        matches!(
            (self[slot].masking_state, self[slot].state),
            (UNMASKED, State::Runnable) | (UNMASKED | MASKED, State::Waiting(_))
        )
    }

    /// Takes the first exception that waits for a thread, if it may.
    pub(super) fn accept_exception(&mut self, slot: Slot, done: usize) {
        if !self.is_receptive(slot) {
            return;
        }
        if let Some(exception) = self[slot].signalled.pop_front() {
            self.interrupt(slot, exception);
        } else if let Some(thrower) = self.queues.first(self[slot].throwers) {
            let exception = self[thrower].offered;
            self.wake(thrower, done);
            self.interrupt(slot, exception);
        }
    }

    /// Makes a thread raise an exception, whatever its masking state.
    pub fn interrupt(&mut self, slot: Slot, exception: usize) {
        if let State::Waiting(_) = self[slot].state {
            self.wake(slot, 0);
        }
        (self[slot].interruption, self[slot].masking_state) = (exception, MASKED_UNINTERRUPTIBLY);
        self.touch(slot);
    }
}

impl Capability {
    /// Throws one of the runtime's own exceptions, which are static.
    fn signal(&mut self, slot: Slot, exception: usize) {
        if !self.threads[slot].signalled.contains(&exception) {
            self.threads[slot].signalled.push_back(exception);
        }
        if self.threads.running == Some(slot) {
            self.registers.pending_exceptions = 1;
            self.pause_within(0);
        } else {
            self.threads.accept_exception(slot, self.program.done);
            self.threads.clock.wants_switch = true;
        }
    }

    /// Gives whether there is a main thread.
    pub fn signal_main(&mut self, exception: usize) -> bool {
        self.threads.main.map(|main| self.signal(main, exception)).is_some()
    }

    /// Of the running thread's stack and allocation.
    pub(super) fn check_limits(&mut self) {
        self.charge();
        let (slot, limit) = (self.threads.current(), self.options.stack_limit);
        let thread = &mut self.threads[slot];
        let is_over_allocation = thread.has_allocation_limit && thread.allocation_counter < 0;
        if is_over_allocation {
            thread.allocation_counter = ALLOCATION_GRACE;
        }
        let stack = thread.stack.bytes();
        let mut due = |is_due: bool, exception| {
            if is_due && !thread.signalled.contains(&exception) {
                thread.signalled.push_back(exception);
            }
        };
        due(is_over_allocation, self.program.allocation_limit_exceeded);
        due(stack > limit, self.program.stack_overflow);
        // A masked thread goes on growing, but not until the system has to kill it.
        if stack > limit && stack > process::physical_memory() / 10 * 9 {
            process::fail("stack overflow", 2);
        }
    }

    /// Leaves the running thread about to raise the exception that it accepted, just inside its handler.
    pub(super) unsafe fn raise_interruption(&mut self) {
        self.registers.masking_state = MASKED_UNINTERRUPTIBLY;
        self.suspend_until(|kind| kind == Kind::Catch);
        let thread = self.threads.current_mut();
        thread.signalled.retain(|&exception| exception != self.program.stack_overflow);
        thread.stack.push(&[self.program.raise_frame, std::mem::take(&mut thread.interruption)]);
        thread.stack.load(&mut self.registers);
    }
}

/// Gives 0 if the thrower must try again. It may change threads.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_throw_to(capability: *mut Capability, handle: usize, exception: usize) -> usize {
    let this = &mut *capability;
    let (target, current) = (load(handle + THREAD_SLOT), this.threads.current());
    if target == current {
        this.registers.masking_state = MASKED_UNINTERRUPTIBLY;
        this.threads.interrupt(current, exception);
        return this.resume();
    }
    if target != FINISHED {
        if !this.threads.is_receptive(target) {
            this.threads[target].throwers = this.threads.enqueue(this.threads[target].throwers);
            return block(capability, Wait::Throw, exception);
        }
        this.threads.interrupt(target, exception);
    }
    this.program.done
}

/// For a thread that has just been unmasked. It may collect.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_accept_exception(capability: &mut Capability) -> usize {
    capability.resume()
}

/// Pops frames until `sp` is at one that handles exceptions, or at the last. The thunks that were being
/// evaluated become `raiser`, a thunk that raises the same exception. It does not collect.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_unwind(capability: &mut Capability, raiser: usize) {
    if capability.options.profile.shows_exceptions {
        capability.show_exception(load(raiser + THUNK_PAYLOAD));
    }
    loop {
        let frame = capability.registers.sp;
        match header_of(frame).kind {
            Kind::Catch | Kind::Stop => return,
            Kind::CatchStm => return capability.roll_back_to(frame),
            Kind::Atomically => capability.abort_transaction(),
            Kind::Update => capability.update(load(frame + UPDATE_FRAME_THUNK), raiser),
            _ => {}
        }
        capability.pop_frame();
    }
}
