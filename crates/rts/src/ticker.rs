//! Making the running thread pause from outside: at the end of its time, or on Ctrl-C.
//!
//! Zeroing the heap limit makes the next heap check fail. Loops in the libraries, and in code compiled with
//! `-fno-omit-yields`, make that check even if they allocate nothing.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

const PERIOD: Duration = Duration::from_millis(10);
const STACK: usize = 64 << 10;

static HEAP_LIMIT: AtomicPtr<AtomicUsize> = AtomicPtr::new(std::ptr::null_mut());
static IS_ARMED: AtomicBool = AtomicBool::new(false);

/// # Safety
/// The limit lasts as long as the process.
pub unsafe fn watch(heap_limit: &AtomicUsize) {
    HEAP_LIMIT.store(std::ptr::from_ref(heap_limit).cast_mut(), Relaxed);
}

/// It may be called from a signal handler.
pub fn pause() {
    // SAFETY: the pointer is null, or what `watch` was promised.
    if let Some(limit) = unsafe { HEAP_LIMIT.load(Relaxed).as_ref() } {
        limit.store(0, Relaxed);
    }
}

/// Asks for one pause soon. So a program with one thread has no ticker, and an idle one is not woken.
pub fn arm() {
    static TICKER: OnceLock<Option<std::thread::Thread>> = OnceLock::new();
    if !IS_ARMED.load(Relaxed) {
        IS_ARMED.store(true, Relaxed);
        // If the system has no thread to spare, threads still change at collections.
        let start = || Some(std::thread::Builder::new().stack_size(STACK).spawn(tick).ok()?.thread().clone());
        TICKER.get_or_init(start).iter().for_each(std::thread::Thread::unpark);
    }
}

fn tick() {
    loop {
        std::thread::park();
        std::thread::sleep(PERIOD);
        IS_ARMED.store(false, Relaxed);
        pause();
    }
}
