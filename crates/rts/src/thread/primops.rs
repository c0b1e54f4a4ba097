//! Making, inspecting and delaying threads, for `cmm/threads.cmm`. Those that take the capability as a
//! raw pointer may change threads, and give 0 to ask that they be called again.

use super::schedule::{block, run_next};
use super::{State, Wait};
use crate::capability::Capability;
use crate::object::{load, store};
use crate::os::events;
use rhc_abi::WORD;
use rhc_abi::object::{ARRAY_LENGTH, ARRAY_PAYLOAD, BLACKHOLE_OWNER, THREAD_SIZE, THREAD_SLOT};

/// As in GHC, a thread that forks gives way soon afterwards: once it has allocated this much.
const AFTER_FORK: usize = 4096;

/// There must be room for a `ThreadId#`, below `hp` as it is stored. A negative `place` is none.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_fork(capability: &mut Capability, action: usize, place: isize) -> usize {
    capability.registers.hp -= THREAD_SIZE;
    let slot = capability.spawn(&[capability.program.action_frame, action]);
    let thread = &mut capability.threads[slot];
    (thread.masking_state, thread.pinned_to) = (capability.registers.masking_state, place.try_into().ok());
    let handle = thread.handle;
    capability.threads.clock.wants_switch = true;
    capability.threads.share_time();
    capability.pause_within(AFTER_FORK);
    handle
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_finish_thread(capability: *mut Capability) -> usize {
    (*capability).retire();
    run_next(capability)
}

#[unsafe(no_mangle)]
extern "C" fn rhc_my_thread(capability: &mut Capability) -> usize {
    capability.threads.current_mut().handle
}

/// Whether C is waiting for the running thread's result.
#[unsafe(no_mangle)]
extern "C" fn rhc_has_caller(capability: &mut Capability) -> usize {
    capability.threads.current_mut().caller.is_some().into()
}

#[unsafe(no_mangle)]
extern "C" fn rhc_is_bound(capability: &mut Capability) -> usize {
    rhc_has_caller(capability) & usize::from(capability.options.is_threaded)
}

/// In GHC's numbering.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_thread_status(capability: &mut Capability, handle: usize) -> usize {
    match capability.threads.get(load(handle + THREAD_SLOT)).map(|thread| thread.state) {
        Some(State::Runnable) => 0,
        // With -threaded, GHC's timers and descriptors are MVars.
        Some(State::Waiting(Wait::Delay(_) | Wait::Descriptor(..))) if capability.options.is_threaded => 1,
        Some(State::Waiting(Wait::Take | Wait::Put)) => 1,
        Some(State::Waiting(Wait::Blackhole)) => 2,
        Some(State::Waiting(Wait::Descriptor(_, false))) => 3,
        Some(State::Waiting(Wait::Descriptor(_, true))) => 4,
        Some(State::Waiting(Wait::Delay(_))) => 5,
        Some(State::Waiting(Wait::Transaction)) => 6,
        Some(State::InForeignCall) => 10,
        Some(State::Waiting(Wait::Throw)) => 12,
        Some(State::Waiting(Wait::Read)) => 14,
        None => 16,
    }
}

/// The capability that `forkOn` chose, or -1.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_thread_place(capability: &mut Capability, handle: usize) -> isize {
    let place = capability.threads.get(load(handle + THREAD_SLOT)).and_then(|thread| thread.pinned_to);
    place.map_or(-1, |place| (place % crate::options::rhc_capabilities()) as isize)
}

/// Gives the label, or 0, after setting it if `label` is not 0.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_thread_label(capability: &mut Capability, handle: usize, label: usize) -> usize {
    let slot = load(handle + THREAD_SLOT);
    let Some(thread) = capability.threads.get(slot) else { return 0 };
    if label == 0 {
        return thread.label;
    }
    thread.label = label;
    capability.threads.touch(slot);
    label
}

/// Gives how many threads there are, and fills a new `array` with as many of them as fit, unless it is 0.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_list_threads(capability: &mut Capability, array: usize) -> usize {
    let threads = &capability.threads;
    let length = if array == 0 { 0 } else { load(array + ARRAY_LENGTH) };
    for (index, slot) in threads.slots().take(length).enumerate() {
        store(array + ARRAY_PAYLOAD + index * WORD, threads[slot].handle);
    }
    threads.slots().count()
}

#[unsafe(no_mangle)]
extern "C" fn rhc_deadline(microseconds: i64) -> i64 {
    events::now().saturating_add(microseconds.max(0).saturating_mul(1000))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_sleep_until(capability: *mut Capability, deadline: i64) -> usize {
    let threads = &mut (*capability).threads;
    threads.sleepers.insert((deadline, threads.current()));
    block(capability, Wait::Delay(deadline), 0)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_wait_for_descriptor(capability: *mut Capability, descriptor: i32, writes: usize) -> usize {
    if descriptor < 0 || events::is_ready(descriptor, writes != 0) {
        return (*capability).program.done;
    }
    let threads = &mut (*capability).threads;
    threads.on_descriptors = threads.enqueue(threads.on_descriptors);
    block(capability, Wait::Descriptor(descriptor, writes != 0), 0)
}

/// Gives something other than 0, at once, if it is this thread that is evaluating the thunk.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_wait_for_thunk(capability: *mut Capability, thunk: usize) -> usize {
    let this = &mut *capability;
    if load(thunk + BLACKHOLE_OWNER) == this.threads.current() * WORD {
        return this.program.done;
    }
    this.threads.on_blackholes = this.threads.enqueue(this.threads.on_blackholes);
    block(capability, Wait::Blackhole, thunk)
}

/// `hp` must be stored. Gives the old value, and sets a new one if `sets` is not 0.
#[unsafe(no_mangle)]
extern "C" fn rhc_allocation_counter(capability: &mut Capability, sets: usize, value: i64) -> i64 {
    capability.charge();
    let counter = &mut capability.threads.current_mut().allocation_counter;
    if sets != 0 { std::mem::replace(counter, value) } else { *counter }
}

// These are unsafe foreign calls from the libraries, so their caller holds the capability.

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_set_allocation_limit(is_enabled: usize) {
    (*crate::start::capability()).threads.current_mut().has_allocation_limit = is_enabled != 0;
}

/// Whether a blocking system call would hold up no other thread.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_is_only_thread() -> usize {
    (*crate::start::capability()).threads.is_alone().into()
}
