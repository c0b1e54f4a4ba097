//! The parts of `MVar#` that involve waiting threads. `cmm/variables.cmm` does the rest.
//!
//! A value is handed straight to the first waiter, so nothing can overtake it. Readers go first.

use super::schedule::block;
use super::{State, Wait};
use crate::capability::Capability;
use crate::object::{load, store};
use rhc_abi::object::{MUT_VAR_VALUE, VARIABLE_QUEUE};

unsafe fn wait(capability: *mut Capability, mvar: usize, wait: Wait, offered: usize) -> usize {
    let threads = &mut (*capability).threads;
    let (queue, slot) = (&mut *((mvar + VARIABLE_QUEUE) as *mut usize), threads.current());
    let place =
        if wait == Wait::Read { threads.queues.push_front(queue, slot) } else { threads.queues.push_back(queue, slot) };
    threads[slot].places.push(place);
    block(capability, wait, offered)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_wait_to_take(capability: *mut Capability, mvar: usize) -> usize {
    wait(capability, mvar, Wait::Take, 0)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_wait_to_read(capability: *mut Capability, mvar: usize) -> usize {
    wait(capability, mvar, Wait::Read, 0)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_wait_to_put(capability: *mut Capability, mvar: usize, value: usize) -> usize {
    wait(capability, mvar, Wait::Put, value)
}

/// Serves the waiters of an `MVar#` that has just been filled or emptied. It does not collect.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_serve_mvar(capability: &mut Capability, mvar: usize) {
    let (queue, empty) = (load(mvar + VARIABLE_QUEUE), capability.program.empty);
    while let Some(slot) = capability.threads.queues.first(queue) {
        let (value, waiter) = (load(mvar + MUT_VAR_VALUE), &capability.threads[slot]);
        let (result, left) = match (waiter.state, value == empty) {
            (State::Waiting(Wait::Read), false) => (value, value),
            (State::Waiting(Wait::Take), false) => (value, empty),
            (State::Waiting(Wait::Put), true) => (capability.program.done, waiter.offered),
            _ => return,
        };
        capability.write_variable(mvar, left);
        capability.threads.wake(slot, result);
    }
    store(mvar + VARIABLE_QUEUE, 0);
}
