//! Tracing threads, and finding those that nothing can wake. See Note [Queues are outside the heap].

use super::Collector;
use crate::object::load;
use crate::thread::{Slot, State, Threads, Wait};
use rhc_abi::Kind;
use rhc_abi::object::{THREAD_SLOT, VARIABLE_QUEUE};
use std::mem::take;

impl<const MAJOR: bool> Collector<'_, MAJOR> {
    /// Notes the threads that an object leads to.
    pub(super) unsafe fn reach_threads(&mut self, object: usize, kind: Kind) {
        match kind {
            Kind::Thread if MAJOR => self.threads_pending.push(load(object + THREAD_SLOT)),
            Kind::MVar if MAJOR && load(object + VARIABLE_QUEUE) != 0 => {
                self.queues_pending.push(load(object + VARIABLE_QUEUE))
            }
            _ => {}
        }
    }

    /// A minor collection starts from the threads that have changed, and a major one from those that can run.
    pub(super) unsafe fn scan_root_threads(&mut self, threads: &mut Threads) {
        let dirty = take(&mut threads.dirty);
        if MAJOR {
            for slot in threads.slots().collect::<Vec<_>>() {
                let thread = &mut threads[slot];
                (thread.is_dirty, thread.is_unreached, thread.stack.first_dirty) = (false, true, 0);
                self.threads_pending.extend(thread.is_root().then_some(slot));
            }
        } else {
            // A slot that was used again is listed twice.
            let is_listed = |&slot: &Slot| threads.get(slot).is_some_and(|thread| take(&mut thread.is_dirty));
            for slot in dirty.into_iter().filter(is_listed).collect::<Vec<_>>() {
                self.scan_thread(threads, slot);
            }
        }
    }

    /// What a thread that is not running points to is promoted, so that it is scanned once.
    unsafe fn scan_thread(&mut self, threads: &mut Threads, slot: Slot) {
        let is_latest = threads.latest == Some(slot);
        let thread = &mut threads[slot];
        let mut holds_young = self.scan_stack(&mut thread.stack, !is_latest);
        for root in thread.roots() {
            *root = self.evacuate(*root, !is_latest);
            holds_young |= self.survivors.contains(*root);
        }
        if holds_young || is_latest {
            threads.touch(slot);
        }
    }

    /// Scans until neither an object nor a thread that was reached is unscanned.
    pub(super) unsafe fn settle_threads(&mut self, threads: &mut Threads) {
        loop {
            self.drain();
            if let Some(queue) = self.queues_pending.pop() {
                self.threads_pending.extend(threads.queues.threads(queue));
            } else if let Some(slot) = self.threads_pending.pop() {
                if threads.get(slot).is_some_and(|thread| take(&mut thread.is_unreached)) {
                    self.queues_pending.push(threads[slot].throwers);
                    self.scan_thread(threads, slot);
                }
            } else if self.recomputable.is_empty() {
                return;
            } else {
                self.settle_recomputable();
            }
        }
    }

    /// Keeps the threads that were not reached, and tells them that they would wait for ever.
    pub(super) unsafe fn resurrect_threads(&mut self, threads: &mut Threads) {
        let unreached: Vec<Slot> = threads.slots().filter(|&slot| threads[slot].is_unreached).collect();
        self.threads_pending.extend(&unreached);
        self.settle_threads(threads);
        for slot in unreached {
            match threads[slot].state {
                // Its target is among them, and will accept or finish.
                State::Waiting(Wait::Throw) => {}
                State::Waiting(Wait::Transaction) => threads.interrupt(slot, self.program.blocked_on_stm),
                _ => threads.interrupt(slot, self.program.blocked_on_mvar),
            }
        }
    }
}
