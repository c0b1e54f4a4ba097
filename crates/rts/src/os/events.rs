//! What the scheduler waits for: time, descriptors, Ctrl-C, and other system threads.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// An event counter that ends a wait. It is made at the first, since most programs never wait.
static WAKER: AtomicI32 = AtomicI32::new(-1);

/// In nanoseconds.
pub fn now() -> i64 {
    super::process::rhc_os_monotonic_time()
}

/// It may be called from a signal handler.
pub fn wake() {
    let waker = WAKER.load(SeqCst);
    if waker >= 0 {
        // SAFETY: the call takes no address.
        unsafe { libc::eventfd_write(waker, 1) };
    }
}

/// The first Ctrl-C becomes an exception. A second ends the process, even in a loop that never pauses.
pub fn catch_interrupt() {
    install_handler(libc::SA_RESETHAND);
}

/// Puts back what Ctrl-C did before, when it is dropped.
pub struct Handler(libc::sigaction);

/// Every Ctrl-C becomes an exception, for a while.
pub fn catch_every_interrupt() -> Handler {
    Handler(install_handler(0))
}

impl Drop for Handler {
    fn drop(&mut self) {
        // SAFETY: the action is one that the system gave.
        unsafe { libc::sigaction(libc::SIGINT, &self.0, std::ptr::null_mut()) };
        take_interrupt();
    }
}

fn install_handler(flags: c_int) -> libc::sigaction {
    extern "C" fn note(_signal: c_int) {
        IS_INTERRUPTED.store(true, SeqCst);
        crate::ticker::pause();
        wake();
    }
    // SAFETY: zeros are a valid action with an empty mask, and the handler does only what one may.
    unsafe {
        let [mut action, mut previous]: [libc::sigaction; 2] = std::mem::zeroed();
        (action.sa_sigaction, action.sa_flags) = (note as *const () as usize, flags);
        libc::sigaction(libc::SIGINT, &action, &mut previous);
        previous
    }
}

pub fn is_interrupt_pending() -> bool {
    IS_INTERRUPTED.load(SeqCst)
}

pub fn take_interrupt() -> bool {
    is_interrupt_pending() && IS_INTERRUPTED.swap(false, SeqCst)
}

fn request(descriptor: c_int, writes: bool) -> libc::pollfd {
    libc::pollfd { fd: descriptor, events: if writes { libc::POLLOUT } else { libc::POLLIN }, revents: 0 }
}

/// A descriptor that is closed or has failed is ready, so that using it reports the error.
pub fn is_ready(descriptor: c_int, writes: bool) -> bool {
    // SAFETY: the list has the one entry that the count says.
    unsafe { libc::poll(&mut request(descriptor, writes), 1, 0) > 0 }
}

/// Waits to read or write any of some descriptors. Gives the indices of those that are ready, which may be
/// none if it was woken, or nothing if the nanoseconds ran out. `is_wanted` is asked once a call of
/// [`wake`] can no longer be missed.
pub fn wait(requests: &[(c_int, bool)], timeout: Option<i64>, is_wanted: impl FnOnce() -> bool) -> Option<Vec<usize>> {
    if WAKER.load(SeqCst) < 0 {
        // SAFETY: the call takes no address.
        WAKER.store(unsafe { libc::eventfd(0, libc::EFD_CLOEXEC | libc::EFD_NONBLOCK) }, SeqCst);
    }
    if is_interrupt_pending() || is_wanted() {
        return Some(Vec::new());
    }
    // Many threads may wait for one descriptor, and `poll` refuses more entries than there can be descriptors.
    let mut distinct = requests.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    let waker = WAKER.load(SeqCst);
    let mut list: Vec<_> =
        distinct.iter().chain(&[(waker, false)]).map(|&(descriptor, writes)| request(descriptor, writes)).collect();
    // With no descriptor left for the counter, waking has to be noticed by looking.
    let timeout = if waker < 0 { Some(timeout.unwrap_or(i64::MAX).min(1_000_000)) } else { timeout };
    let time = timeout.map(|time| libc::timespec { tv_sec: time / 1_000_000_000, tv_nsec: time % 1_000_000_000 });
    // SAFETY: the count is that of the list, the time is null or valid, and the counter's value has room.
    unsafe {
        let time = time.as_ref().map_or(std::ptr::null(), std::ptr::from_ref);
        if libc::ppoll(list.as_mut_ptr(), list.len() as libc::nfds_t, time, std::ptr::null()) == 0 {
            return None;
        }
        if list[distinct.len()].revents != 0 {
            libc::eventfd_read(waker, &mut 0);
        }
    }
    let has_event = |request| distinct.binary_search(request).is_ok_and(|at| list[at].revents != 0);
    Some((0..requests.len()).filter(|&index| has_event(&requests[index])).collect())
}
